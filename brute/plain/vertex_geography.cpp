#include <gallai/brute/plain/vertex_geography.hpp>

#include <fmt/core.h>

#include <gallai/brute/plain/minimax.hpp>
#include <gallai/core/error.hpp>

namespace gallai::brute {

VertexGeography::VertexGeography(const Graph& graph) {
  if (graph.vertex_count() > SmallSet::capacity) {
    throw InputError(fmt::format("plain minimax takes at most {} vertices, and this graph has {}",
                                 SmallSet::capacity, graph.vertex_count()));
  }
  neighbours_.resize(graph.vertex_count());
  for (Vertex v = 0; v < graph.vertex_count(); ++v) {
    for (const Vertex next : graph.neighbours(v)) neighbours_[v] = neighbours_[v].with(next);
  }
}

Outcomes geography_outcomes(const Graph& graph, Budget& budget) {
  const VertexGeography game(graph);
  Minimax search(game, budget);
  Outcomes outcomes;
  for (Vertex v = 0; v < graph.vertex_count(); ++v) {
    outcomes.push_back(search.outcome(VertexGeography::start(v)));
  }
  return outcomes;
}

}  // namespace gallai::brute
