#include <gallai/brute/plain/weighted.hpp>

#include <algorithm>
#include <limits>

namespace gallai::brute {
namespace {

/// Calls `visit(next, weight)` for each edge from `from` to a vertex outside `used`.
template <typename Visit>
void for_each_free_edge(const RawGraph& graph, Vertex from, SmallSet used, const Visit& visit) {
  for (std::size_t i = 0; i < graph.edges.size(); ++i) {
    const auto [u, v] = graph.edges[i];
    const Vertex next = u == from ? v : u;
    if ((u == from || v == from) && !used.contains(next)) visit(next, graph.weights->scaled[i]);
  }
}

Vertex first_outside(SmallSet used) { return *SmallSet{~used.bits}.begin(); }

}  // namespace

Wide scored_value(const RawGraph& graph, Vertex token, SmallSet visited) {
  Wide best = 0;
  for_each_free_edge(graph, token, visited, [&](Vertex next, Wide weight) {
    best = std::max(best, weight - scored_value(graph, next, visited.with(next)));
  });
  return best;
}

Wide heaviest_weight(const RawGraph& graph, SmallSet used) {
  const Vertex v = first_outside(used);
  if (v == graph.vertex_count) return 0;
  Wide best = heaviest_weight(graph, used.with(v));
  for_each_free_edge(graph, v, used.with(v), [&](Vertex mate, Wide weight) {
    best = std::max(best, weight + heaviest_weight(graph, used.with(v).with(mate)));
  });
  return best;
}

std::pair<Vertex, Wide> cheapest_maximum(const RawGraph& graph, SmallSet used) {
  const Vertex v = first_outside(used);
  if (v == graph.vertex_count) return {0, 0};
  std::pair<Vertex, Wide> best = cheapest_maximum(graph, used.with(v));
  for_each_free_edge(graph, v, used.with(v), [&](Vertex mate, Wide weight) {
    const auto [size, saving] = cheapest_maximum(graph, used.with(v).with(mate));
    best = std::max(best, {size + 1, saving - weight});
  });
  return best;
}

Wide cheapest_cover_cost(const RawGraph& graph, std::span<const Wide> costs) {
  Wide least = std::numeric_limits<Wide>::max();
  for (SmallSet set; set.bits >> graph.vertex_count == 0; ++set.bits) {
    const auto is_covered = [&](Edge edge) { return set.contains(edge.u) || set.contains(edge.v); };
    if (!std::ranges::all_of(graph.edges, is_covered)) continue;
    Wide cost = 0;
    for (const Vertex v : set) cost += costs[v];
    least = std::min(least, cost);
  }
  return least;
}

}  // namespace gallai::brute
