#include <gallai/solver/cover/konig.hpp>

#include <algorithm>
#include <span>

#include <gallai/core/bipartition.hpp>
#include <gallai/solver/matching/decompose.hpp>
#include <gallai/solver/structure/components.hpp>

namespace gallai::solver::cover {
namespace {

std::vector<CoverRole> roles_of(std::span<const Part> parts) {
  std::vector<CoverRole> roles(parts.size());
  std::ranges::transform(parts, roles.begin(), [](Part part) {
    if (part == Part::saturated) return CoverRole::sometimes;
    return part == Part::barrier ? CoverRole::always : CoverRole::never;
  });
  return roles;
}

Graph bipartite_double(const Graph& graph) {
  const Vertex n = graph.vertex_count();
  std::vector<Edge> edges;
  edges.reserve(2 * graph.edge_count());
  for (Vertex v = 0; v < n; ++v) {
    for (const Vertex next : graph.neighbours(v)) edges.push_back({v, n + next});
  }
  return {2 * n, edges};
}

}  // namespace

std::optional<CoverCertificate> konig_cover(const Graph& graph) {
  const auto sides = two_colouring(graph);
  if (!sides) return std::nullopt;
  const Decomposition found = decompose(graph);
  CoverCertificate konig{.matching = matched_edges(found.mate)};
  konig.cover.reserve(found.matching_size);
  for (Vertex v = 0; v < graph.vertex_count(); ++v) {
    const Part part = found.part[v];
    if (part == Part::barrier || (part == Part::saturated && (*sides)[v] == Side::left)) {
      konig.cover.push_back(v);
    }
  }
  return konig;
}

std::vector<CoverRole> bipartite_roles(const Graph& graph) {
  return roles_of(decompose(graph).part);
}

Relaxation::Relaxation(const Graph& graph) : graph_(graph) {
  const Vertex n = graph.vertex_count();
  const Decomposition found = decompose(bipartite_double(graph));
  roles_ = roles_of(std::span(found.part).first(n));
  partner_.assign(found.mate.begin() + n, found.mate.end());
}

// An undecided vertex in the set puts its neighbours in the cover, and so their partners in the
// set. This goes through the strong components of those implications, consequences first.
//
// A component that is independent, and that implies nothing new outside itself, has exactly as many
// undecided neighbours as vertices, and a matching to them: a crown.
VertexSet Relaxation::safe_set() const {
  VertexSet undecided;
  for (Vertex v = 0; v < roles_.size(); ++v) {
    if (roles_[v] == CoverRole::sometimes) undecided.push_back(v);
  }
  const auto [rank, sizes] = strong_components(graph_, partner_, undecided);
  std::vector<VertexSet> together(sizes.size());
  for (const Vertex v : undecided) together[sizes.size() - 1 - rank[v]].push_back(partner_[v]);

  std::vector<CoverRole> chosen = roles_;
  std::vector<Vertex> component_of(roles_.size(), no_vertex);
  for (const VertexSet& component : together) {
    const Vertex name = component.front();
    for (const Vertex v : component) component_of[v] = name;
    const auto may_be_covered = [&](Vertex w) {
      return chosen[w] == CoverRole::always ||
             (component_of[w] != name && component_of[partner_[w]] == name);
    };
    const auto may_be_taken = [&](Vertex v) {
      return chosen[v] == CoverRole::sometimes &&
             std::ranges::all_of(graph_.neighbours(v), may_be_covered);
    };
    if (!std::ranges::all_of(component, may_be_taken)) continue;
    for (const Vertex v : component) {
      chosen[v] = CoverRole::never;
      for (const Vertex next : graph_.neighbours(v)) chosen[next] = CoverRole::always;
    }
  }
  VertexSet safe;
  for (Vertex v = 0; v < chosen.size(); ++v) {
    if (chosen[v] == CoverRole::never) safe.push_back(v);
  }
  return safe;
}

int Relaxation::bound() const {
  int total = 0;
  std::vector<bool> seen(roles_.size());
  for (Vertex start = 0; start < roles_.size(); ++start) {
    total += roles_[start] == CoverRole::never ? 1 : 0;
    if (roles_[start] != CoverRole::sometimes) continue;
    int length = 0;
    for (Vertex v = start; !seen[v]; v = partner_[v], ++length) seen[v] = true;
    total += length / 2;
  }
  return total;
}

}  // namespace gallai::solver::cover
