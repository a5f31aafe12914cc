#pragma once

#include <algorithm>

#include <gallai/claims/catalogue.hpp>
#include <gallai/generators/building.hpp>

namespace gallai::claims {

/// Few edges between any two ends, so with loops and repeats; directed or not, multigraph or not.
[[nodiscard]] inline RawGraph any_graph(Random& random, const Scope& scope) {
  RawGraph graph = generators::empty_graph(scope.ramp(Vertex{1}, scope.max_vertices));
  graph.directed = random.chance(0.5);
  graph.multigraph = random.chance(0.5);
  graph.edges.resize(random.between(Vertex{0}, std::min(3 * graph.vertex_count, Vertex{16})));
  for (Edge& edge : graph.edges) {
    edge = {random.below(graph.vertex_count), random.below(graph.vertex_count)};
  }
  return graph;
}

/// Graphs from `sample`. A run on a narrower class than the range's gets the usual graphs of it.
[[nodiscard]] inline Domain<RawGraph> graphs_from(RawGraph (*sample)(Random&, const Scope&),
                                                  const GraphRange& range) {
  Domain<RawGraph> domain = graph_domain(range);
  domain.graphs->raw = range.raw || sample == any_graph;
  domain.sample = [=, usual = domain.sample](Random& random, const Scope& scope) {
    return scope.graph_class == range.graph_class ? sample(random, scope) : usual(random, scope);
  };
  return domain;
}

}  // namespace gallai::claims
