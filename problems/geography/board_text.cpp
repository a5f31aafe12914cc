#include <gallai/problems/geography/board_text.hpp>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/wording.hpp>

namespace gallai {
namespace {

using Cell = Board::Cell;

/// The rows or the columns that are shown.
struct Window {
  Window(Vertex count, Vertex token)
      : begin(std::min(token - std::min(token, most / 2), count - std::min(count, most))),
        end(std::min(count, begin + most)) {}

  [[nodiscard]] bool has(Vertex line) const { return begin <= line && line < end; }

  static constexpr Vertex most = 19;
  Vertex begin;
  Vertex end;
};

class BoardView {
 public:
  BoardView(const Board& board, const RawGraph& left, std::span<const Vertex> trail,
            GeographyRule rule)
      : board_(board),
        rows_(board.rows, board.cells[trail.back()].row),
        columns_(board.columns, board.cells[trail.back()].column),
        draws_edges_(rule == GeographyRule::edge) {
    const auto shows = [&](Vertex v) {
      return rows_.has(board.cells[v].row) && columns_.has(board.cells[v].column);
    };
    for (Vertex v = 0; v < left.vertex_count; ++v) {
      if (shows(v)) marks_[board.cells[v]] = board.corner ? "." : printable(left.name(v));
    }
    if (board.corner) width_ = std::to_string(board.corner->column + columns_.end).size();
    for (const auto& [cell, mark] : marks_) width_ = std::max(width_, mark.size());
    for (const Vertex v : trail) {
      if (!draws_edges_ && shows(v)) marks_[board.cells[v]] = "x";
    }
    marks_[board.cells[trail.back()]] = "@";
    for (const auto [u, v] : left.edges) {
      if (draws_edges_ && shows(u) && shows(v))
        edges_.insert(std::minmax(board.cells[u], board.cells[v]));
    }
  }

  [[nodiscard]] std::string text() const {
    std::string text;
    if (board_.corner) {
      text =
          line("", [&](Vertex column) { return std::to_string(board_.corner->column + column); });
    }
    for (Vertex row = rows_.begin; row < rows_.end; ++row) {
      const auto mark = [&](Vertex column) {
        const auto found = marks_.find({row, column});
        return found == marks_.end() ? "#" : found->second;
      };
      const auto edge_down = [&](Vertex column) {
        return std::string(edges_.contains({{row, column}, {row + 1, column}}) ? "|" : "");
      };
      text += line(board_.corner ? std::to_string(board_.corner->row + row) : "", mark, row);
      if (draws_edges_ && row + 1 < rows_.end) text += line("", edge_down);
    }
    const bool is_part =
        rows_.end - rows_.begin < board_.rows || columns_.end - columns_.begin < board_.columns;
    return text + fmt::format("(@ the token, {}, # a wall{})\n",
                              draws_edges_ ? "- and | the edges left" : "x visited",
                              is_part ? "; only a part of the board is shown" : "");
  }

 private:
  template <typename Mark>
  [[nodiscard]] std::string line(const std::string& label, Mark mark,
                                 Vertex row = no_vertex) const {
    const std::size_t margin =
        std::to_string(board_.corner.value_or(Cell{}).row + rows_.end).size();
    std::string text = fmt::format("{:>{}}", label, margin);
    for (Vertex column = columns_.begin; column < columns_.end; ++column) {
      const bool joined = edges_.contains({{row, column - 1}, {row, column}});
      const std::string shown = mark(column);
      text.append(width_ + (draws_edges_ ? 2 : 1) - std::min(width_, shown.size()),
                  joined ? '-' : ' ');
      text += shown;
    }
    return text.erase(text.find_last_not_of(' ') + 1) + '\n';
  }

  const Board& board_;
  Window rows_;
  Window columns_;
  bool draws_edges_;
  std::size_t width_ = 1;
  std::map<Cell, std::string> marks_;
  std::set<std::pair<Cell, Cell>> edges_;
};

}  // namespace

std::string board_text(const Board& board, const RawGraph& left, std::span<const Vertex> trail,
                       GeographyRule rule) {
  return BoardView(board, left, trail, rule).text();
}

}  // namespace gallai
