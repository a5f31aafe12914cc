#include <cassert>
#include <functional>
#include <numeric>
#include <queue>
#include <utility>

#include <gallai/solver/weighted/matching.hpp>

namespace gallai::solver {
namespace {

std::vector<Vertex> mates_in(const WeightedGraph& graph, const Heaviest& matching) {
  std::vector<Vertex> mate(graph.vertex_count, no_vertex);
  for (const std::uint32_t edge : matching.edges) {
    const auto [u, v] = graph.edges[edge];
    mate[u] = v;
    mate[v] = u;
  }
  return mate;
}

/// With two sides, the weight that a matching loses with a vertex is the largest potential that the
/// vertex has in any optimal dual. A potential can rise by what its mate's can fall. That is
/// bounded by 0 and, for each other neighbour of the mate, by their edge's slack plus what the
/// neighbour's own potential can rise. So the rises are distances, and Dijkstra's search finds
/// them.
std::vector<Wide> largest_potentials(const WeightedGraph& graph, const Heaviest& heaviest) {
  const Vertex n = graph.vertex_count;
  const std::vector<Vertex> mate = mates_in(graph, heaviest);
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

/// Adds a path of n + 1 vertices, and joins vertex v to the v-th and the next of them, all by edges
/// of weight 0. The path can take up whatever a matching leaves over, so without any one vertex the
/// larger graph has a perfect matching. Let every edge gain a large reward, and the blossom
/// algorithm shrinks all of it into one blossom. Then a heaviest matching without v is tight, and
/// weighs a constant less the potential of v. Without the path's first vertex it is one of the
/// graph.
std::optional<Scores> from_one_blossom(const WeightedGraph& graph, std::span<const Vertex> starts,
                                       Budget& budget) {
  const Vertex n = graph.vertex_count;
  const Wide reward = 4 * graph.largest * (n + 1) + 1;
  std::vector<Edge> edges(graph.edges.begin(), graph.edges.end());
  std::vector<Wide> weights;
  for (const Wide weight : graph.weights) {
    const auto [u, v] = edges[weights.size()];
    weights.push_back(weight <= 0 || graph.deleted[u] || graph.deleted[v] ? 0 : reward + weight);
  }
  for (Vertex v = 0; v < n; ++v) {
    edges.insert(edges.end(), {{v, n + v}, {v, n + v + 1}, {n + v, n + v + 1}});
  }
  weights.resize(edges.size(), reward);
  WeightedGraph larger = graph;
  larger.vertex_count = 2 * n + 1;
  larger.edges = edges;
  larger.weights = weights;
  larger.deleted.assign(larger.vertex_count, false);

  const std::optional<Heaviest> found = heaviest_matching(larger, budget);
  if (!found) return std::nullopt;
  assert(n == 0 || found->blossoms.front().size == larger.vertex_count);
  Scores scores{{found->edges}};
  std::erase_if(scores.matching.edges, [&](std::uint32_t i) { return i >= graph.edges.size(); });
  for (const Vertex v : starts) {
    scores.values.push_back((found->potentials[v] - found->potentials[n]) / found->dual_scale);
  }
  return scores;
}

std::optional<Scores> start_by_start(WeightedGraph graph, const Heaviest& whole,
                                     std::span<const Vertex> starts, Budget& budget) {
  const std::vector<Vertex> mate = mates_in(graph, whole);
  Scores scores{whole, std::vector<Wide>(starts.size())};
  for (std::size_t i = 0; i < starts.size(); ++i) {
    if (mate[starts[i]] == no_vertex) continue;
    budget.report({"matching without each start", "starts", i, starts.size()});
    graph.deleted[starts[i]] = true;
    const std::optional<Heaviest> rest = heaviest_matching(graph, budget);
    if (!rest) return std::nullopt;
    graph.deleted[starts[i]] = false;
    scores.values[i] = graph.weight_of(whole) - graph.weight_of(*rest);
  }
  return scores;
}

}  // namespace

std::optional<Scores> score_starts(const WeightedGraph& graph, std::span<const Vertex> starts,
                                   Budget& budget) {
  if (!graph.sides && graph.scores_at_once) return from_one_blossom(graph, starts, budget);
  const std::optional<Heaviest> whole = heaviest_matching(graph, budget);
  if (!whole) return std::nullopt;
  if (!graph.sides) return start_by_start(graph, *whole, starts, budget);
  const std::vector<Wide> all = largest_potentials(graph, *whole);
  Scores scores{*whole};
  for (const Vertex start : starts) scores.values.push_back(all[start]);
  return scores;
}

}  // namespace gallai::solver
