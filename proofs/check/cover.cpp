#include <gallai/proofs/check/cover.hpp>

#include <algorithm>

#include <fmt/core.h>

#include <gallai/proofs/check/require.hpp>

namespace gallai::check {

Verdict check_cover(const Graph& graph, const CoverConstraints& constraints,
                    std::span<const Vertex> cover) {
  if (std::ranges::adjacent_find(cover, std::greater_equal()) != cover.end()) {
    return Verdict::reject("the cover repeats a vertex, or is not in rising order");
  }
  if (!cover.empty() && cover.back() >= graph.vertex_count()) {
    return Verdict::reject(fmt::format("the graph has no vertex {}", cover.back()));
  }
  std::vector<bool> inside(graph.vertex_count());
  for (const Vertex v : cover) inside[v] = true;
  for (const Vertex v : constraints.required) {
    if (!inside[v]) return Verdict::reject(fmt::format("the required vertex {} is missing", v));
  }
  for (const Vertex v : constraints.forbidden) {
    if (inside[v]) return Verdict::reject(fmt::format("the cover has the forbidden vertex {}", v));
  }
  for (Vertex u = 0; u < graph.vertex_count(); ++u) {
    if (inside[u]) continue;
    for (const Vertex v : graph.neighbours(u)) {
      if (!inside[v]) return Verdict::reject(fmt::format("edge {}-{} is uncovered", u, v));
    }
  }
  return Verdict::accept();
}

Verdict check_cover_bound(const Graph& graph, const CoverConstraints& constraints,
                          std::span<const Edge> matching, Vertex bound,
                          std::span<const std::vector<Vertex>> cliques) {
  const Vertex n = graph.vertex_count();
  std::vector<bool> counted(n);
  for (const Vertex v : constraints.required) counted[v] = true;
  for (const Vertex v : constraints.forbidden) {
    for (const Vertex next : graph.neighbours(v)) counted[next] = true;
  }
  const auto forced = static_cast<std::size_t>(std::count(counted.begin(), counted.end(), true));
  return verdict_of([&] {
    for (const auto [u, v] : matching) {
      require(std::max(u, v) < n && graph.has_edge(u, v), "the graph has no edge {}-{}", u, v);
      require(!counted[u] && !counted[v], "an end of edge {}-{} is counted already", u, v);
      counted[u] = counted[v] = true;
    }
    std::size_t proved = forced + matching.size();
    std::vector<std::size_t> clique_of(cliques.empty() ? 0 : n, cliques.size());
    for (std::size_t c = 0; c < cliques.size(); ++c) {
      for (const Vertex v : cliques[c]) {
        require(v < n && !counted[v], "vertex {} of a clique is missing, or counted already", v);
        counted[v] = true;
        clique_of[v] = c;
      }
      const auto is_inside = [&](Vertex v) { return clique_of[v] == c; };
      for (const Vertex v : cliques[c]) {
        require(std::ranges::count_if(graph.neighbours(v), is_inside) + 1 == std::ssize(cliques[c]),
                "vertex {} is not adjacent to all of its clique", v);
      }
      proved += cliques[c].empty() ? 0 : cliques[c].size() - 1;
    }
    require(proved >= bound, "the {} a lower bound of {}, not {}",
            cliques.empty() ? "matching proves" : "cliques prove", proved, bound);
  });
}

}  // namespace gallai::check
