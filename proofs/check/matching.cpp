#include <gallai/proofs/check/matching.hpp>

#include <algorithm>
#include <vector>

#include <fmt/core.h>

#include <gallai/core/array.hpp>
#include <gallai/core/disjoint_sets.hpp>

namespace gallai::check {
namespace {

Verdict reject_pair(std::string_view role, Vertex u, Vertex v) {
  return Verdict::reject(fmt::format("the {} has {}-{}, which is not an edge", role, u, v));
}

/// Reads the row of `u`, so calls with distinct first vertices take linear time in all.
bool is_edge(const Graph& graph, Vertex u, Vertex v) {
  return u < graph.vertex_count() && std::ranges::count(graph.neighbours(u), v) != 0;
}

/// Whether every pair is an edge of the graph. Grouping them by vertex makes this linear.
Verdict check_edges(const Graph& graph, std::span<const Edge> pairs, std::string_view role) {
  if (pairs.empty()) return Verdict::accept();
  for (const auto [u, v] : pairs) {
    if (u == v || std::max(u, v) >= graph.vertex_count()) return reject_pair(role, u, v);
  }
  const Graph claimed(graph.vertex_count(), pairs);
  std::vector<Vertex> next_to(graph.vertex_count(), no_vertex);
  for (Vertex u = 0; u < graph.vertex_count(); ++u) {
    if (claimed.degree(u) == 0) continue;
    for (const Vertex v : graph.neighbours(u)) next_to[v] = u;
    for (const Vertex v : claimed.neighbours(u)) {
      if (next_to[v] != u) return reject_pair(role, u, v);
    }
  }
  return Verdict::accept();
}

/// The components that are left when the barrier is deleted.
class Components {
 public:
  Components(const Graph& graph, std::span<const Vertex> barrier)
      : in_barrier_(graph.vertex_count()),
        is_odd_(graph.vertex_count()),
        of_(graph.vertex_count()) {
    const Vertex n = graph.vertex_count();
    for (const Vertex v : barrier) {
      if (v < n) in_barrier_[v] = true;
    }
    DisjointSets sets(n);
    for (Vertex u = 0; u < n; ++u) {
      if (in_barrier_[u]) continue;
      for (const Vertex v : graph.neighbours(u)) {
        if (!in_barrier_[v] && u < v) sets.merge(u, v);
      }
    }
    for (Vertex v = 0; v < n; ++v) of_[v] = sets.find(v);
    for (Vertex v = 0; v < n; ++v) is_odd_[v] = !in_barrier_[v] && sets.size_of(of_[v]) % 2 == 1;
  }

  [[nodiscard]] bool in_barrier(Vertex v) const { return in_barrier_[v]; }
  [[nodiscard]] const Vertex& of(Vertex v) const { return of_[v]; }
  [[nodiscard]] auto first_with(Vertex v) const {
    return std::ranges::find(of_, of_[v]) - of_.begin();
  }
  [[nodiscard]] bool is_odd(Vertex v) const { return is_odd_[v]; }
  [[nodiscard]] Outcome outcome(Vertex v) const { return is_odd(v) ? Outcome::loss : Outcome::win; }

 private:
  std::vector<bool> in_barrier_;
  std::vector<bool> is_odd_;
  Array<Vertex> of_;
};

/// Whether the pairs are a matching that meets the barrier's bound. Fills in `mate`.
Verdict check_maximum(const Graph& graph, const MatchingCertificate& certificate,
                      const Components& components, Array<Vertex>& mate) {
  const Vertex n = graph.vertex_count();
  mate.assign(n, no_vertex);
  for (const auto [u, v] : certificate.matching) {
    if (!is_edge(graph, u, v)) return reject_pair("matching", u, v);
    if (mate[u] != no_vertex || mate[v] != no_vertex) {
      return Verdict::reject(fmt::format("matched edge {}-{} shares an end with another", u, v));
    }
    mate[u] = v;
    mate[v] = u;
  }

  std::size_t barrier = 0;
  std::size_t odd = 0;
  for (Vertex v = 0; v < n; ++v) {
    if (components.in_barrier(v)) ++barrier;
    if (components.of(v) == v && components.is_odd(v)) ++odd;
  }
  if (barrier != certificate.barrier.size()) {
    return Verdict::reject("the barrier repeats a vertex, or has one that the graph has not");
  }
  const std::size_t exposed = n - 2 * certificate.matching.size();
  if (exposed + barrier != odd) {
    return Verdict::reject(
        fmt::format("the matching is not shown to be maximum: it exposes {} vertices, while the "
                    "barrier of {} leaves {} odd components",
                    exposed, barrier, odd));
  }
  return Verdict::accept();
}

/// Whether `cycle` runs through an odd number of distinct blossoms. Merges them.
bool merge_cycle(std::span<const Edge> cycle, DisjointSets& blossoms) {
  if (cycle.size() < 3 || cycle.size() % 2 == 0) return false;
  for (std::size_t i = 0; i < cycle.size(); ++i) {
    if (blossoms.find(cycle[i].v) != blossoms.find(cycle[(i + 1) % cycle.size()].u)) return false;
  }
  return std::ranges::all_of(cycle.subspan(1), [&](Edge e) { return blossoms.merge(e.u, e.v); });
}

/// Whether each odd component has a perfect matching without any one of its vertices.
Verdict check_blossoms(const Graph& graph, std::span<const std::vector<Edge>> cycles,
                       const Components& components) {
  std::vector<Edge> all;
  for (const auto& cycle : cycles) all.insert(all.end(), cycle.begin(), cycle.end());
  if (Verdict edges = check_edges(graph, all, "list of blossoms"); !edges) return edges;
  for (const auto [u, v] : all) {
    if (!components.is_odd(u) || !components.is_odd(v)) {
      return Verdict::reject(fmt::format("blossom edge {}-{} is not in an odd component", u, v));
    }
  }

  DisjointSets blossoms(graph.vertex_count());
  for (std::size_t i = 0; i < cycles.size(); ++i) {
    if (!merge_cycle(cycles[i], blossoms)) {
      return Verdict::reject(fmt::format("blossom {} is not an odd cycle of distinct blossoms", i));
    }
  }
  for (Vertex v = 0; v < graph.vertex_count(); ++v) {
    if (components.is_odd(v) && blossoms.find(v) != blossoms.find(components.of(v))) {
      return Verdict::reject(fmt::format("the blossoms do not fill the component of vertex {}",
                                         components.first_with(v)));
    }
  }
  return Verdict::accept();
}

/// Asks for the memory that the coming edges of a forest will need. No verdict depends on this.
[[gnu::always_inline]] inline void look_ahead(const Graph& graph, std::span<const Edge> coming,
                                              const Components& components,
                                              std::span<const Vertex> mate) {
  constexpr std::size_t step = 12;
  if (coming.size() <= 2 * step) return;
  const Edge far = coming[2 * step];
  const Vertex near = coming[step].v;
  if (std::max({far.u, far.v, near}) >= graph.vertex_count()) return;
  __builtin_prefetch(&components.of(far.u));
  __builtin_prefetch(&mate[far.v]);
  __builtin_prefetch(&graph.offsets()[far.v]);
  __builtin_prefetch(graph.neighbours(near).data());
  if (mate[near] != no_vertex) __builtin_prefetch(&components.of(mate[near]));
}

/// Whether each odd component can be the one that holds an exposed vertex.
Verdict check_forest(const Graph& graph, std::span<const Edge> forest, const Components& components,
                     std::span<const Vertex> mate) {
  std::vector<bool> spare(graph.vertex_count());
  for (Vertex v = 0; v < graph.vertex_count(); ++v) {
    if (mate[v] == no_vertex) spare[components.of(v)] = true;
  }
  // The matching meets the barrier's bound, so each barrier vertex has a mate in an odd component.
  for (std::size_t i = 0; i < forest.size(); ++i) {
    look_ahead(graph, forest.subspan(i), components, mate);
    const auto [u, v] = forest[i];
    if (!is_edge(graph, v, u)) return reject_pair("forest", u, v);
    if (!spare[components.of(u)] || !components.in_barrier(v) || spare[components.of(mate[v])]) {
      return Verdict::reject(fmt::format(
          "forest edge {}-{} does not lead from a spare component to a new barrier vertex", u, v));
    }
    spare[components.of(mate[v])] = true;
  }
  for (Vertex v = 0; v < graph.vertex_count(); ++v) {
    if (components.is_odd(v) && !spare[components.of(v)]) {
      return Verdict::reject(fmt::format("the forest does not reach the losing start {}", v));
    }
  }
  return Verdict::accept();
}

}  // namespace

Verdict check_matching(const Graph& graph, const MatchingCertificate& certificate) {
  const Components components(graph, certificate.barrier);
  Array<Vertex> mate;
  return check_maximum(graph, certificate, components, mate);
}

Verdict check_geography(const Graph& graph, std::span<const Outcome> outcomes,
                        const GeographyCertificate& certificate) {
  if (outcomes.size() != graph.vertex_count()) {
    return Verdict::reject(fmt::format("there are {} outcomes for {} vertices", outcomes.size(),
                                       graph.vertex_count()));
  }
  const Components components(graph, certificate.maximum.barrier);
  Array<Vertex> mate;
  if (Verdict step = check_maximum(graph, certificate.maximum, components, mate); !step)
    return step;
  if (Verdict step = check_blossoms(graph, certificate.blossoms, components); !step) return step;
  if (Verdict step = check_forest(graph, certificate.forest, components, mate); !step) return step;
  for (Vertex v = 0; v < graph.vertex_count(); ++v) {
    if (outcomes[v] != components.outcome(v)) {
      return Verdict::reject(fmt::format("vertex {} is given as {}, and the certificate proves {}",
                                         v, static_cast<char>(outcomes[v]),
                                         static_cast<char>(components.outcome(v))));
    }
  }
  return Verdict::accept();
}

Outcomes argued_outcomes(const Graph& graph, const GeographyCertificate& certificate) {
  const Components components(graph, certificate.maximum.barrier);
  Outcomes outcomes(graph.vertex_count());
  for (Vertex v = 0; v < graph.vertex_count(); ++v) outcomes[v] = components.outcome(v);
  return outcomes;
}

}  // namespace gallai::check
