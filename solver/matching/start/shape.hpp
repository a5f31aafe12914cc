#pragma once

#include <gallai/solver/matching/decompose.hpp>

/// What a glance at a graph shows, for choosing a start. A wrong answer costs only time. All but
/// `count_leaves` look at a small sample, the same in every run.
namespace gallai::solver {

/// Here the simplest start and one search cost less than choosing between better ones.
[[nodiscard]] inline bool is_tiny(const Graph& graph) { return graph.vertex_count() <= 64; }

/// A mean degree of at most 2.5, so that most vertices lie on chains or are leaves.
[[nodiscard]] inline bool is_thin(const Graph& graph) {
  return graph.edge_count() <= std::size_t{graph.vertex_count()} / 4 * 5;
}

/// Too small for trial sweeps to pay, and easy for greedy: so sparse that it falls into tiny
/// pieces, or dense, but not so dense that the order of its vertices matters.
[[nodiscard]] bool is_small_and_easy(const Graph& graph);

[[nodiscard]] Vertex count_leaves(const Graph& graph);

/// The graph seems to list two sides, and one is at least one and a half times the other.
[[nodiscard]] bool is_lopsided(const Graph& graph);

/// Most arcs end at vertices of high degree, as in a dense graph or a social network.
[[nodiscard]] bool is_skewed(const Graph& graph);

/// Most vertices have a neighbour near one of the next vertex, as in a mesh listed row by row.
[[nodiscard]] bool is_in_local_order(const Graph& graph);

/// A breadth-first search meets only a few vertices at each level, and few of them have degree 2.
[[nodiscard]] bool is_narrow_band(const Graph& graph);

/// The layout of a sparse graph that is too large for the cache, unless it is numbered to match.
/// There paths are long, and each step on one is a cache miss. Any other graph gets `automatic`.
[[nodiscard]] Plan::Layout scattered_layout(const Graph& graph);

}  // namespace gallai::solver
