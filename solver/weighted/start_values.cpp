#include <algorithm>
#include <cassert>
#include <functional>
#include <numeric>
#include <queue>
#include <utility>

#include <gallai/solver/weighted/matching.hpp>

namespace gallai::solver {
namespace {

/// With two sides, the weight that a matching loses with a vertex is the largest potential that the
/// vertex has in any optimal dual. A potential can rise by what its mate's can fall. That is
/// bounded by 0 and, for each other neighbour of the mate, by their edge's slack plus what the
/// neighbour's own potential can rise. So the rises are distances, and Dijkstra's search finds
/// them.
std::vector<Wide> largest_potentials(const WeightedGraph& graph, const Heaviest& heaviest,
                                     const std::vector<Vertex>& mate) {
  const Vertex n = graph.vertex_count;
  const std::vector<Wide>& potential = heaviest.potentials;
  std::vector<Wide> rise(n);
  for (Vertex v = 0; v < n; ++v) rise[v] = mate[v] == no_vertex ? 0 : potential[mate[v]];

  // An edge that one end's potential covers alone sets no bound from that end.
  const auto for_each_bound = [&](const auto& visit) {
    for (std::uint32_t i = 0; i < graph.edges.size(); ++i) {
      const auto [u, v] = graph.edges[i];
      if (potential[u] < graph.weights[i]) visit(u, i);
      if (potential[v] < graph.weights[i]) visit(v, i);
    }
  };
  Array<std::uint32_t> first(n + 1, 0);
  for_each_bound([&](Vertex from, std::uint32_t) { ++first[from]; });
  std::partial_sum(first.begin(), first.end(), first.begin());
  Array<std::uint32_t> edges(first.back());
  for_each_bound([&](Vertex from, std::uint32_t edge) { edges[--first[from]] = edge; });

  using Step = std::pair<Wide, Vertex>;
  std::priority_queue<Step, std::vector<Step>, std::greater<>> steps;
  for (Vertex v = 0; v < n; ++v) steps.emplace(rise[v], v);
  while (!steps.empty()) {
    const auto [distance, v] = steps.top();
    steps.pop();
    if (distance != rise[v] || graph.deleted[v]) continue;
    for (std::uint32_t i = first[v]; i < first[v + 1]; ++i) {
      const Edge edge = graph.edges[edges[i]];
      const Vertex next = mate[edge.u == v ? edge.v : edge.u];
      if (edge.u == edge.v || next == no_vertex) continue;
      const Wide bound = distance + potential[edge.u] + potential[edge.v] - graph.weights[edges[i]];
      assert(bound >= distance);
      if (bound < rise[next]) steps.emplace(rise[next] = bound, next);
    }
  }
  for (Vertex v = 0; v < n; ++v) rise[v] += potential[v];
  return rise;
}

}  // namespace

std::optional<std::vector<Wide>> start_values(WeightedGraph graph, const Heaviest& heaviest,
                                              std::span<const Vertex> starts, Budget& budget) {
  std::vector<Vertex> mate(graph.vertex_count, no_vertex);
  for (const std::uint32_t edge : heaviest.edges) {
    const auto [u, v] = graph.edges[edge];
    mate[u] = v;
    mate[v] = u;
  }
  const std::vector<Wide> all =
      graph.sides ? largest_potentials(graph, heaviest, mate) : std::vector<Wide>{};
  const Wide whole = graph.weight_of(heaviest);
  std::vector<Wide> values;
  for (const Vertex start : starts) {
    if (graph.sides || mate[start] == no_vertex) {
      values.push_back(graph.sides ? all[start] : 0);
      continue;
    }
    budget.report({"matching without each start", "starts", values.size(), starts.size()});
    graph.deleted[start] = true;
    const std::optional<Heaviest> rest = heaviest_matching(graph, budget);
    if (!rest) return std::nullopt;
    graph.deleted[start] = false;
    values.push_back(whole - graph.weight_of(*rest));
  }
  return values;
}

}  // namespace gallai::solver
