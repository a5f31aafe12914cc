#pragma once

#include <gallai/core/graph.hpp>

/// What a glance at a graph shows, for choosing a start. A wrong answer costs only time. All but
/// `count_of_degree` look at a small sample, the same in every run.
namespace gallai::solver {

/// Here the simplest start and one search cost less than choosing between better ones.
[[nodiscard]] inline bool is_tiny(const Graph& graph) { return graph.vertex_count() <= 64; }

/// A mean degree of 8 or more, at which most augmenting paths are short.
[[nodiscard]] inline bool is_rich(const Graph& graph) {
  return graph.edge_count() / 4 >= graph.vertex_count();
}

/// Rich, but not so dense that the order of its vertices matters, and too small for trials to pay.
[[nodiscard]] inline bool is_small_and_ample(const Graph& graph) {
  return graph.vertex_count() <= 2048 && is_rich(graph) &&
         graph.edge_count() / 10 < graph.vertex_count();
}

/// As small, and so sparse that it falls into tiny pieces.
[[nodiscard]] inline bool is_small_and_bare(const Graph& graph) {
  return graph.vertex_count() <= 2048 && graph.edge_count() <= graph.vertex_count() / 4 * 3;
}

[[nodiscard]] Vertex count_of_degree(const Graph& graph, Vertex degree);

/// The graph seems to list two sides, and one is at least one and a half times the other.
[[nodiscard]] bool is_lopsided(const Graph& graph);

/// Most arcs end at vertices of high degree, as in a dense graph or a social network.
[[nodiscard]] bool is_skewed(const Graph& graph);

/// Most vertices have a neighbour near one of the next vertex, as in a mesh listed row by row.
[[nodiscard]] bool is_in_local_order(const Graph& graph);

/// Few vertices lie within several steps of most vertices, as in a long band in any order.
[[nodiscard]] bool is_narrow(const Graph& graph);

/// Sparse, with little to peel or fold, and too large for the cache; laid out like a mesh or a
/// broad band, but not numbered so. There augmenting paths are long, and each step is a cache miss.
[[nodiscard]] bool is_scattered_sheet(const Graph& graph);

/// As large and as badly numbered, but made of a few long chains, with no leaf to peel them from.
[[nodiscard]] bool is_scattered_ring(const Graph& graph);

}  // namespace gallai::solver
