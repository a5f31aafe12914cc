#pragma once

#include <string_view>
#include <vector>

#include <gallai/core/raw_graph.hpp>

namespace gallai::formats {

/// Whether the text begins with rows of "." and "#", perhaps under their size.
[[nodiscard]] bool looks_like_grid(std::string_view head);

/// The pairs of free cells that share a side, in ascending order.
[[nodiscard]] std::vector<Edge> grid_edges(const GridNames& grid);

}  // namespace gallai::formats
