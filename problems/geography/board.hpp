#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include <gallai/core/geography_variant.hpp>
#include <gallai/core/raw_graph.hpp>

namespace gallai {

/// A graph whose vertices are cells of a board, and whose edges join neighbouring cells.
struct Board {
  struct Cell {
    Vertex row = 0;  ///< From 0, at the top.
    Vertex column = 0;
    auto operator<=>(const Cell&) const = default;
  };

  Vertex rows = 0;
  Vertex columns = 0;
  std::vector<Cell> cells;     ///< Of each vertex.
  std::optional<Cell> corner;  ///< The top left cell's name, if the names are `row,column`.
};

/// The board, if the vertices are named `row,column` or the graph is a whole grid of at least 3 by
/// 3, under any names. It is no larger than its cells need.
[[nodiscard]] std::optional<Board> as_board(const RawGraph& graph);

/// The board round the token, which stands at the end of its `trail`, with a key. `left` has the
/// edges that remain, which are drawn under the edge rule.
[[nodiscard]] std::string board_text(const Board& board, const RawGraph& left,
                                     std::span<const Vertex> trail, GeographyRule rule);

}  // namespace gallai
