#include <gallai/claims/raw_graphs.hpp>

#include <algorithm>

#include <gallai/generators/building.hpp>

namespace gallai::claims {

RawGraph any_graph(Random& random, const Scope& scope) {
  RawGraph graph = generators::empty_graph(scope.ramp(Vertex{1}, scope.max_vertices));
  graph.directed = random.chance(0.5);
  graph.multigraph = random.chance(0.5);
  graph.edges.resize(random.between(Vertex{0}, std::min(3 * graph.vertex_count, Vertex{16})));
  for (Edge& edge : graph.edges) {
    edge = {random.below(graph.vertex_count), random.below(graph.vertex_count)};
  }
  return graph;
}

Domain<RawGraph> graphs_from(RawGraph (*sample)(Random&, const Scope&), const GraphRange& range) {
  Domain<RawGraph> domain = graph_domain(range);
  domain.graphs->raw = range.raw || sample == any_graph;
  domain.sample = [=, usual = domain.sample](Random& random, const Scope& scope) {
    return scope.graph_class == range.graph_class ? sample(random, scope) : usual(random, scope);
  };
  return domain;
}

}  // namespace gallai::claims
