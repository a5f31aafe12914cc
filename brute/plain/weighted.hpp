#pragma once

#include <algorithm>
#include <limits>

#include <gallai/brute/small_set.hpp>
#include <gallai/core/raw_graph.hpp>

/// The weighted problems from their definitions, in exponential time, for graphs of a dozen
/// vertices that have weights. The numbers are scaled as the weights are.
namespace gallai::brute {

/// Calls `visit(next, weight)` for each edge from `from` to a vertex outside `used`.
template <typename Visit>
void for_each_free_edge(const RawGraph& graph, Vertex from, SmallSet used, const Visit& visit) {
  for (std::size_t i = 0; i < graph.edges.size(); ++i) {
    const auto [u, v] = graph.edges[i];
    const Vertex next = u == from ? v : u;
    if ((u == from || v == from) && !used.contains(next)) visit(next, graph.weights->scaled[i]);
  }
}

/// The scored game: the mover slides the token to an unvisited neighbour and gains the weight of
/// the edge, or stops, which ends the game. This is what the player to move will gain from here on,
/// less what the other will.
[[nodiscard]] inline Wide scored_value(const RawGraph& graph, Vertex token, SmallSet behind = {}) {
  Wide best = 0;
  for_each_free_edge(graph, token, behind.with(token), [&](Vertex next, Wide weight) {
    best = std::max(best, weight - scored_value(graph, next, behind.with(token)));
  });
  return best;
}

struct BestWeights {
  Wide heaviest = 0;  ///< The greatest weight of a matching.
  Vertex size = 0;    ///< The greatest size of one.
  Wide cheapest = 0;  ///< The least weight of one of that size.
};

/// Of the matchings that have no vertex of `used`.
[[nodiscard]] inline BestWeights best_weights(const RawGraph& graph, SmallSet used = {}) {
  const Vertex v = *SmallSet{~used.bits}.begin();
  if (v == graph.vertex_count) return {};
  BestWeights best = best_weights(graph, used.with(v));
  for_each_free_edge(graph, v, used.with(v), [&](Vertex mate, Wide weight) {
    const BestWeights rest = best_weights(graph, used.with(v).with(mate));
    best.heaviest = std::max(best.heaviest, rest.heaviest + weight);
    const Wide cost = rest.cheapest + weight;
    if (rest.size + 1 > best.size || (rest.size + 1 == best.size && cost < best.cheapest)) {
      best = {best.heaviest, rest.size + 1, cost};
    }
  });
  return best;
}

/// The least cost of a set of vertices that has an end of every edge.
[[nodiscard]] inline Wide cheapest_cover_cost(const RawGraph& graph) {
  Wide least = std::numeric_limits<Wide>::max();
  for (SmallSet set; set.bits >> graph.vertex_count == 0; ++set.bits) {
    const auto is_covered = [&](Edge edge) { return set.contains(edge.u) || set.contains(edge.v); };
    if (!std::ranges::all_of(graph.edges, is_covered)) continue;
    Wide cost = 0;
    for (const Vertex v : set) cost += graph.costs->scaled[v];
    least = std::min(least, cost);
  }
  return least;
}

}  // namespace gallai::brute
