#include <gallai/solver/matching/certify.hpp>

#include <algorithm>
#include <utility>
#include <vector>

#include <gallai/solver/matching/search/blossom_forest.hpp>
#include <gallai/solver/matching/support/walking.hpp>

namespace gallai::solver {
namespace {

/// The tree edges of an alternating search that meets no blossom. It marks a byte a vertex, and so
/// misses the cache far less than the blossom forest on a large graph.
std::vector<Edge> forest_without_blossoms(const Graph& graph, const PartialMatching& maximum,
                                          Meter& meter) {
  Array<Byte> is_odd(graph.vertex_count(), 0);
  Worklist<Vertex> even(graph.vertex_count());
  Worklist<Edge> forest(graph.vertex_count());
  const auto reach = [&](Vertex v, Vertex next) {
    forest.push_if(std::exchange(is_odd[next], 1) == 0, {v, next});
  };
  for (const Vertex root : maximum.roots) even.push(root);
  while (!even.empty()) {
    meter.count(for_each_arc(graph, even.take(), is_odd.data(), equals(1), reach));
    for (const Edge edge : forest.take()) {
      even.push_if(maximum.mate[edge.v] != no_vertex, maximum.mate[edge.v]);
    }
  }
  return {forest.all().begin(), forest.all().end()};
}

GeographyCertificate trace_evidence(const Graph& graph, const Decomposition& decomposition,
                                    Meter& meter) {
  PartialMatching maximum = with_roots(graph, decomposition.mate);
  maximum.is_maximum = true;
  GeographyCertificate certificate{certify_matching(decomposition), {}, {}};

  // The missable part has a component for each exposed vertex and for each of the barrier.
  const std::size_t components = count_exposed(maximum.mate) + certificate.maximum.barrier.size();
  if (std::cmp_equal(std::ranges::count(decomposition.part, Part::missable), components)) {
    certificate.forest = forest_without_blossoms(graph, maximum, meter);
    return certificate;
  }
  trace_blossom_forest(graph, maximum, certificate, meter);

  // The other tree edges ended up inside blossoms, which list them.
  std::erase_if(certificate.forest,
                [&](Edge edge) { return decomposition.part[edge.v] != Part::barrier; });
  return certificate;
}

}  // namespace

MatchingCertificate certify_matching(const Decomposition& decomposition) {
  MatchingCertificate certificate{matched_edges(decomposition.mate), {}};
  const std::span<const Part> part = decomposition.part;
  Worklist<Vertex> barrier(part.size());
  for (Vertex v = 0; v < part.size(); ++v) barrier.push_if(part[v] == Part::barrier, v);
  certificate.barrier.assign(barrier.all().begin(), barrier.all().end());
  return certificate;
}

GeographyCertificate certify_geography(const Graph& graph, const Decomposition& decomposition) {
  Meter unlimited;
  return trace_evidence(graph, decomposition, unlimited);
}

std::optional<GeographyCertificate> try_certify_geography(const Graph& graph,
                                                          const Decomposition& decomposition,
                                                          Budget& budget) {
  return metered(budget, [&](Meter& meter) { return trace_evidence(graph, decomposition, meter); });
}

}  // namespace gallai::solver
