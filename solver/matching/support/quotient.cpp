#include <gallai/solver/matching/support/quotient.hpp>

#include <algorithm>
#include <cassert>
#include <utility>

#include <gallai/solver/matching/support/walking.hpp>

namespace gallai::solver {

Quotient::Quotient(const Graph& graph, Array<Vertex> earlier, Meter& meter)
    : group_(std::move(earlier)) {
  constexpr std::size_t bytes_each = 32;  // With those of the search on the quotient.
  const Vertex n = graph.vertex_count();
  meter.require(bytes_each * (graph.edge_count() + n));
  Vertex groups = 0;
  for (Vertex v = 0; v < n; ++v) {
    const Vertex before = group_[v];
    assert(before <= v || before == no_vertex);
    const Vertex inherited = group_[std::min(before, v)];
    group_[v] = before == v ? groups : inherited;
    groups += before == v ? 1 : 0;
  }
  meter.count(n);
  Worklist<Vertex> kept(n);
  for (Vertex v = 0; v < n; ++v) kept.push_if(keeps(v), v);
  origins_.resize(graph.edge_count() + 1);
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

void Quotient::lift(Mates of_groups, Mates& mate) const {
  for (const auto [u, v] : origins_) {
    if (of_groups[group_[u]] != group_[v]) continue;
    of_groups[group_[u]] = no_vertex;
    mate[u] = v;
    mate[v] = u;
  }
}

}  // namespace gallai::solver
