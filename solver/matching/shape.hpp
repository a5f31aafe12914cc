#pragma once

#include <gallai/core/graph.hpp>

/// What a glance at a graph shows, for choosing a start. A wrong answer costs only time. All but
/// `count_of_degree` look at a small sample, the same in every run.
namespace gallai::solver {

/// Here the simplest start and one search cost less than choosing between better ones.
[[nodiscard]] inline bool is_tiny(const Graph& graph) { return graph.vertex_count() <= 64; }

/// Too small for trial sweeps to pay, and easy for greedy: so sparse that it falls into tiny
/// pieces, or dense, but not so dense that the order of its vertices matters.
[[nodiscard]] bool is_small_and_easy(const Graph& graph);

[[nodiscard]] Vertex count_of_degree(const Graph& graph, Vertex degree);

/// The graph seems to list two sides, and one is at least one and a half times the other.
[[nodiscard]] bool is_lopsided(const Graph& graph);

/// Most arcs end at vertices of high degree, as in a dense graph or a social network.
[[nodiscard]] bool is_skewed(const Graph& graph);

/// Most vertices have a neighbour near one of the next vertex, as in a mesh listed row by row.
[[nodiscard]] bool is_in_local_order(const Graph& graph);

/// Sparse, with little to peel or fold, and too large for the cache; laid out like a mesh or a
/// broad band, but not numbered so. There augmenting paths are long, and each step is a cache miss.
[[nodiscard]] bool is_scattered_sheet(const Graph& graph);

}  // namespace gallai::solver
