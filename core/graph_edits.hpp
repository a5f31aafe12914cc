#pragma once

#include <span>

#include <gallai/core/raw_graph.hpp>

/// Changes to a graph that keep the order of its edges.
namespace gallai {

/// Deletes the edges of which `goes` says so, with their weights. It is asked in their order.
template <typename Predicate>
void erase_edges(RawGraph& graph, Predicate goes) {
  std::size_t kept = 0;
  for (std::size_t i = 0; i < graph.edges.size(); ++i) {
    if (goes(graph.edges[i])) continue;
    if (graph.weights) graph.weights->scaled[kept] = graph.weights->scaled[i];
    graph.edges[kept++] = graph.edges[i];
  }
  graph.edges.resize(kept);
  if (graph.weights) graph.weights->scaled.resize(kept);
}

/// Keeps the first of the edges that join the same two vertices; of arcs, in the same direction.
/// Edges of different weights are no repeats. Takes O(m log m) time, and no memory for vertices.
[[nodiscard]] RawGraph without_repeats(RawGraph graph);

[[nodiscard]] RawGraph without_loops(RawGraph graph);

/// The graph in which vertex v has become `place[v]`, with new names.
[[nodiscard]] RawGraph reordered(RawGraph graph, std::span<const Vertex> place, VertexNames names);

}  // namespace gallai
