#include <gallai/problems/geography/board.hpp>

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <map>
#include <set>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/graph.hpp>
#include <gallai/core/wording.hpp>

namespace gallai {
namespace {

using Cell = Board::Cell;

std::vector<Cell> cells_by_name(const RawGraph& graph) {
  std::vector<Cell> cells;
  for (Vertex v = 0; v < graph.vertex_count; ++v) {
    const std::string name = graph.name(v);
    const char* const end = name.data() + name.size();
    auto& [row, column] = cells.emplace_back();
    const char* const comma = std::from_chars(name.data(), end, row).ptr;
    const bool is_pair =
        comma != end && *comma == ',' && std::from_chars(comma + 1, end, column).ptr == end;
    if (!is_pair || row == 0 || column == 0) return {};
  }
  return cells;
}

std::vector<Vertex> distances_from(const Graph& graph, Vertex root) {
  std::vector<Vertex> distance(graph.vertex_count(), no_vertex);
  distance[root] = 0;
  std::vector<Vertex> queue{root};
  for (std::size_t head = 0; head < queue.size(); ++head) {
    for (const Vertex next : graph.neighbours(queue[head])) {
      if (distance[next] != no_vertex) continue;
      distance[next] = distance[queue[head]] + 1;
      queue.push_back(next);
    }
  }
  return distance;
}

/// In a whole grid, the distances from the two top corners give a cell's row and column.
std::vector<Cell> cells_by_distance(const Graph& graph) {
  std::vector<Vertex> corners;
  for (Vertex v = 0; v < graph.vertex_count(); ++v) {
    if (graph.degree(v) == 2) corners.push_back(v);
  }
  if (corners.size() != 4) return {};
  const std::vector<Vertex> from_left = distances_from(graph, corners[0]);
  const Vertex farthest = std::ranges::max(from_left);
  if (farthest == no_vertex) return {};
  const Vertex top_right = corners[from_left[corners[1]] == farthest ? 2 : 1];
  const std::vector<Vertex> from_right = distances_from(graph, top_right);
  std::vector<Cell> cells;
  for (Vertex v = 0; v < graph.vertex_count(); ++v) {
    const Vertex column = (from_left[v] + from_left[top_right] - from_right[v]) / 2;
    cells.push_back({from_left[v] - column, column});
  }
  return cells;
}

/// The board, if the cells are distinct and each edge joins two that touch.
std::optional<Board> board_of(std::vector<Cell> cells, const RawGraph& graph) {
  std::vector<Cell> sorted = cells;
  std::ranges::sort(sorted);
  if (cells.empty() || std::ranges::adjacent_find(sorted) != sorted.end()) return {};
  const auto gap = [](Vertex a, Vertex b) { return std::max(a, b) - std::min(a, b); };
  for (const auto [u, v] : graph.edges) {
    if (gap(cells[u].row, cells[v].row) > 1 || gap(cells[u].column, cells[v].column) > 1) return {};
  }
  const Vertex top = std::ranges::min(cells, {}, &Cell::row).row;
  const Vertex left = std::ranges::min(cells, {}, &Cell::column).column;
  Board board{.corner = Cell{top, left}};
  for (Cell& cell : cells) {
    cell = {cell.row - top, cell.column - left};
    board.rows = std::max(board.rows, cell.row + 1);
    board.columns = std::max(board.columns, cell.column + 1);
  }
  board.cells = std::move(cells);
  return board;
}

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

std::optional<Board> as_board(const RawGraph& graph) {
  if (auto named = board_of(cells_by_name(graph), graph)) return named;
  const Graph simple(graph.vertex_count, graph.edges);
  std::optional<Board> board = board_of(cells_by_distance(simple), graph);
  if (!board) return std::nullopt;
  board->corner.reset();
  const std::uint64_t squares = std::uint64_t{board->rows} * board->columns;
  const bool is_whole = squares == simple.vertex_count() &&
                        simple.edge_count() == 2 * squares - board->rows - board->columns;
  return is_whole && std::min(board->rows, board->columns) >= 3 ? board : std::nullopt;
}

std::string board_text(const Board& board, const RawGraph& left, std::span<const Vertex> trail,
                       GeographyRule rule) {
  return BoardView(board, left, trail, rule).text();
}

}  // namespace gallai
