#include <gallai/core/graph_edits.hpp>

#include <algorithm>
#include <cstdint>
#include <set>
#include <utility>

namespace gallai {

RawGraph without_repeats(RawGraph graph) {
  const auto key = [&](Edge edge) {
    if (!graph.directed && edge.v < edge.u) std::swap(edge.u, edge.v);
    return std::uint64_t{edge.u} << 32U | edge.v;
  };
  std::vector<std::uint64_t> keys(graph.edges.size());
  std::ranges::transform(graph.edges, keys.begin(), key);
  std::ranges::sort(keys);
  if (std::ranges::adjacent_find(keys) == keys.end()) return graph;

  if (graph.weights) {
    std::set<std::pair<std::uint64_t, Wide>> seen;
    erase_edges(graph, [&, i = std::size_t{0}](Edge edge) mutable {
      return !seen.emplace(key(edge), graph.weights->scaled[i++]).second;
    });
    return graph;
  }
  std::vector<bool> seen(keys.size());
  erase_edges(graph, [&](Edge edge) {
    const auto met = seen.begin() + (std::ranges::lower_bound(keys, key(edge)) - keys.begin());
    const bool is_repeat = *met;
    *met = true;
    return is_repeat;
  });
  return graph;
}

RawGraph without_loops(RawGraph graph) {
  erase_edges(graph, [](Edge edge) { return edge.u == edge.v; });
  return graph;
}

RawGraph reordered(RawGraph graph, std::span<const Vertex> place, VertexNames names) {
  for (Edge& edge : graph.edges) edge = {place[edge.u], place[edge.v]};
  const std::vector<Point> positions = graph.positions;
  for (Vertex v = 0; v < positions.size(); ++v) graph.positions[place[v]] = positions[v];
  if (const std::optional<Weights> costs = graph.costs) {
    for (Vertex v = 0; v < place.size(); ++v) graph.costs->scaled[place[v]] = costs->scaled[v];
  }
  graph.names = std::move(names);
  return graph;
}

}  // namespace gallai
