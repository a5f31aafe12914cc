#include <gallai/solver/matching/quotient.hpp>

#include <algorithm>
#include <utility>

#include <gallai/solver/matching/arcs.hpp>
#include <gallai/solver/matching/worklist.hpp>

namespace gallai::solver {

Quotient::Quotient(const Graph& graph, Array<Vertex> earlier, Meter& meter)
    : group_(std::move(earlier)), origins_(graph.edge_count() + 1) {
  const Vertex n = graph.vertex_count();
  const Vertex groups = number_groups();
  meter.count(n);
  Worklist<Vertex> kept(n);
  for (Vertex v = 0; v < n; ++v) kept.push_if(keeps(v), v);
  Array<Edge> edges(origins_.size());
  std::size_t count = 0;
  const auto is_gone = equals(no_vertex);
  meter.count(for_each_arc(graph, kept.all(), group_.data(), is_gone, [&](Vertex u, Vertex v) {
    origins_[count] = {u, v};
    edges[count] = {group_[u], group_[v]};
    count += (group_[u] < group_[v]) & !is_gone(group_[v]);
  }));
  origins_.resize(count);
  merged_ = Graph(groups, std::span(edges).first(count));
}

Vertex Quotient::number_groups() {
  Vertex groups = 0;
  for (Vertex v = 0; v < group_.size(); ++v) {
    const Vertex earlier = group_[v];
    const Vertex inherited = group_[std::min(earlier, v)];
    group_[v] = earlier == v ? groups : inherited;
    groups += earlier == v ? 1 : 0;
  }
  return groups;
}

void Quotient::lift(Mates of_groups, Mates& mate) const {
  for (const auto [u, v] : origins_) {
    if (of_groups[group_[u]] != group_[v]) continue;
    of_groups[group_[u]] = no_vertex;
    mate[u] = v;
    mate[v] = u;
  }
}

}  // namespace gallai::solver
