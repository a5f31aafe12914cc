#include <gallai/problems/geography/board.hpp>

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <string>
#include <utility>

#include <gallai/core/graph.hpp>

namespace gallai {
namespace {

std::optional<Board::Cell> cell_named(const std::string& name) {
  const char* const end = name.data() + name.size();
  Board::Cell cell;
  const char* const comma = std::from_chars(name.data(), end, cell.row).ptr;
  if (comma == end || *comma != ',' || std::from_chars(comma + 1, end, cell.column).ptr != end ||
      cell.row == 0 || cell.column == 0) {
    return std::nullopt;
  }
  return cell;
}

std::vector<Board::Cell> cells_by_name(const RawGraph& graph) {
  std::vector<Board::Cell> cells;
  for (Vertex v = 0; v < graph.vertex_count; ++v) {
    const std::optional<Board::Cell> cell = cell_named(graph.name(v));
    if (!cell) return {};
    cells.push_back(*cell);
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
std::vector<Board::Cell> cells_by_distance(const Graph& graph) {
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
  std::vector<Board::Cell> cells;
  for (Vertex v = 0; v < graph.vertex_count(); ++v) {
    const Vertex column = (from_left[v] + from_left[top_right] - from_right[v]) / 2;
    cells.push_back({from_left[v] - column, column});
  }
  return cells;
}

/// The board, if the cells are distinct and each edge joins two that touch.
std::optional<Board> board_of(std::vector<Board::Cell> cells, const RawGraph& graph) {
  std::vector<Board::Cell> sorted = cells;
  std::ranges::sort(sorted);
  if (cells.empty() || std::ranges::adjacent_find(sorted) != sorted.end()) return {};
  const auto gap = [](Vertex a, Vertex b) { return std::max(a, b) - std::min(a, b); };
  for (const auto [u, v] : graph.edges) {
    if (gap(cells[u].row, cells[v].row) > 1 || gap(cells[u].column, cells[v].column) > 1) return {};
  }
  const Vertex top = std::ranges::min(cells, {}, &Board::Cell::row).row;
  const Vertex left = std::ranges::min(cells, {}, &Board::Cell::column).column;
  Board board{.corner = Board::Cell{top, left}};
  for (Board::Cell& cell : cells) {
    cell = {cell.row - top, cell.column - left};
    board.rows = std::max(board.rows, cell.row + 1);
    board.columns = std::max(board.columns, cell.column + 1);
  }
  board.cells = std::move(cells);
  return board;
}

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

}  // namespace gallai
