#include <algorithm>
#include <numeric>

#include <gallai/brute/plain/vertex_geography.hpp>
#include <gallai/claims/geography/geography_claims.hpp>
#include <gallai/claims/require.hpp>
#include <gallai/formats/graph_io.hpp>
#include <gallai/generators/building.hpp>
#include <gallai/generators/classic.hpp>
#include <gallai/generators/sample.hpp>
#include <gallai/generators/structured.hpp>

namespace gallai::claims {
namespace {

/// Kuhn's method takes cubic time, so larger graphs go without its second opinion.
constexpr Vertex most_for_kuhn = 1'000;

Finding certificates_check(const GeographySolver& solver, const RawGraph& raw, Budget& budget) {
  const Graph graph(raw.vertex_count, raw.edges);
  Outcomes outcomes;
  for (const solver::Plan& plan : solver::every_plan()) {
    const solver::Decomposition found = solver.decompose(graph, plan);
    const GeographyCertificate certificate = solver.certify(graph, found);
    outcomes = solver.classify(graph, found);
    Verdict verdict = solver.check_matching(graph, certificate.maximum);
    if (verdict) verdict = solver.check_geography(graph, outcomes, certificate);
    require(verdict.accepted(), "under the plan {}, {}", plan.name, verdict.reason());
  }
  const auto sides = two_colouring(graph);
  if (sides && raw.vertex_count <= most_for_kuhn) {
    const Outcomes kuhn = solver.kuhn(graph, *sides, budget);
    require(compare_outcomes(raw, "kuhn", kuhn, "the certificate", outcomes));
  }
  return noting_mixed({}, outcomes).noting("bipartite", sides.has_value());
}

/// From half of the largest size up, and every fourth a graph of the contest's 50 edges a vertex.
RawGraph large_graph(Random& random, const Scope& scope) {
  const Vertex half = (scope.max_vertices + 1) / 2;
  if (scope.number % 4 != 0 || scope.graph_class.connected) {
    const Vertex vertices = random.between(half, scope.max_vertices);
    return generators::sample_graph(scope.graph_class, vertices, random);
  }
  const Vertex left = half / 2;
  const std::uint64_t edges = std::min(50ULL * half, 1ULL * left * (half - left));
  RawGraph graph = scope.number % 8 == 0
                       ? generators::random_bipartite(left, half - left, edges, random)
                       : generators::dulmage_mendelsohn({left / 3, 1}, left / 3, {left / 3, 1},
                                                        3 * edges / 2, random);
  generators::shuffle(graph, random);
  return graph;
}

/// Certificates that are nearly right: honest ones for the graph with one pair toggled, and the
/// graph's own with a vertex moved into or out of the barrier, or a matched edge dropped or
/// doubled.
std::vector<GeographyCertificate> forgeries(const GeographySolver& solver, const Graph& graph,
                                            const GeographyCertificate& honest) {
  std::vector<GeographyCertificate> forged;
  for (Vertex u = 0; u < graph.vertex_count(); ++u) {
    for (Vertex v = u + 1; v < graph.vertex_count(); ++v) {
      std::vector<Edge> edges = graph.edges();
      if (std::erase(edges, Edge{u, v}) == 0) edges.push_back({u, v});
      const Graph other(graph.vertex_count(), edges);
      forged.push_back(solver.certify(other, solver.decompose(other, {})));
    }
    std::vector<Vertex>& barrier = forged.emplace_back(honest).maximum.barrier;
    if (std::erase(barrier, u) == 0) barrier.push_back(u);
  }
  for (const Edge edge : honest.maximum.matching) {
    std::erase(forged.emplace_back(honest).maximum.matching, edge);
    forged.emplace_back(honest).maximum.matching.back() = edge;
  }
  return forged;
}

bool is_matching_of_size(const Graph& graph, const std::vector<Edge>& pairs, std::size_t size) {
  brute::SmallSet used;
  for (const auto [u, v] : pairs) {
    if (!graph.has_edge(u, v) || used.contains(u) || used.contains(v)) return false;
    used = used.with(u).with(v);
  }
  return pairs.size() == size;
}

Finding forgeries_are_refused(const GeographySolver& solver, const RawGraph& raw, Budget& budget) {
  const Graph graph(raw.vertex_count, raw.edges);
  const Outcomes truth = brute::geography_outcomes(graph, budget);
  const GeographyCertificate honest = solver.certify(graph, solver.decompose(graph, {}));
  for (Vertex v = 0; v < graph.vertex_count(); ++v) {
    Outcomes changed = truth;
    changed[v] = opposite(changed[v]);
    require_at(v, !solver.check_geography(graph, changed, honest),
               "the checker accepts a changed outcome at {}", raw.name(v));
  }
  for (const GeographyCertificate& forged : forgeries(solver, graph, honest)) {
    require(!solver.check_matching(graph, forged.maximum) ||
                is_matching_of_size(graph, forged.maximum.matching, honest.maximum.matching.size()),
            "the checker accepts pairs that are not a maximum matching");
    const Outcomes argued = check::argued_outcomes(graph, forged);
    if (argued != truth && solver.check_geography(graph, argued, forged)) {
      return compare_outcomes(raw, "an accepted certificate", argued, "minimax", truth);
    }
  }
  return noting_mixed({}, truth);
}

/// A graph, and the outcomes that it was built to have.
struct Planted {
  RawGraph graph;
  Outcomes outcomes;
};

Planted sample_planted(Random& random, const Scope& scope) {
  const Vertex size = scope.ramp(1U, 300U);
  Planted planted;
  Vertex losing_first = 0;
  Vertex losing_last = 0;
  if (random.chance(0.5)) {
    const generators::Structure structure = generators::sample_structure(size, random);
    planted.graph = generators::gallai_edmonds(structure, random);
    losing_first = std::reduce(structure.odd.begin(), structure.odd.end());
  } else {
    const auto some = [&] { return random.between(0U, size / 4); };
    const generators::Block left{some(), random.between(1U, 3U)};
    const generators::Block right{some(), random.between(1U, 3U)};
    const Vertex balanced = some();
    planted.graph = generators::dulmage_mendelsohn(left, balanced, right, 20ULL * some(), random);
    losing_first = left.pairs + left.spare;
    losing_last = right.pairs + right.spare;
  }
  Outcomes outcomes(planted.graph.vertex_count, Outcome::loss);
  std::fill(outcomes.begin() + losing_first, outcomes.end() - losing_last, Outcome::win);
  planted.outcomes = shuffle_with(planted.graph, outcomes, random);
  return planted;
}

Finding has_planted_outcomes(const GeographySolver& solver, const Planted& planted) {
  const auto& [raw, expected] = planted;
  const Outcomes given = solver.outcomes({raw.vertex_count, raw.edges});
  return noting_mixed(compare_outcomes(raw, "the solver", given, "the plan", expected), expected);
}

}  // namespace

Claims certificate_claims(const GeographySolver& solver) {
  Domain<RawGraph> large = graph_domain({.max_vertices = 2'000, .ceiling = max_vertices});
  large.sample = large_graph;
  const Domain<Planted> planted{
      .noun = "planted graph",
      .sample = sample_planted,
      .size = [](const Planted& it) { return it.graph.vertex_count; },
      .save = [](const Planted& it) { return graph_text(it.graph, GraphFormat::dimacs); }};
  return {
      claim("certificates",
            "The checkers accept the certificates of matching and geography, whichever path the "
            "solver takes.",
            graph_domain({.max_vertices = 60, .ceiling = max_vertices}), 1'000, certificates_check,
            solver),
      claim("certificates-at-scale",
            "The certificates check at contest size and above, where minimax cannot go.", large, 32,
            certificates_check, solver),
      claim("forgeries",
            "The checkers refuse changed outcomes, and every forged certificate that argues for "
            "something false.",
            graph_domain({.max_vertices = 10}), 500, forgeries_are_refused, solver),
      claim("planted-structure",
            "A graph built around a chosen decomposition has the outcomes that were chosen.",
            planted, 1'000, has_planted_outcomes, solver),
  };
}

}  // namespace gallai::claims
