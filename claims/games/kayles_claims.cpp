// Node Kayles and Arc Kayles: the tuned search, with and without symmetry, against the plain rules.

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include <gallai/brute/plain/grundy.hpp>
#include <gallai/brute/plain/kayles.hpp>
#include <gallai/brute/tuned/kayles/search.hpp>
#include <gallai/brute/tuned/kayles/shape_table.hpp>
#include <gallai/claims/require.hpp>
#include <gallai/core/graph_components.hpp>
#include <gallai/generators/building.hpp>

namespace gallai::claims {
namespace {

using brute::KaylesQuery;
using brute::KaylesValues;

struct KaylesSolver {
  decltype(&brute::search_kayles) search = brute::search_kayles;
};

KaylesValues defined_values(const Graph& graph, KaylesRule rule, Budget& budget) {
  const brute::Kayles game{graph, rule};
  brute::PlainGrundy definition(game, budget);
  KaylesValues truth{.grundy = definition.value({})};
  truth.outcome = truth.grundy == 0U ? Outcome::loss : Outcome::win;
  std::vector<Edge>& winning = truth.winning_moves.emplace();
  for (const Edge move : game.moves({})) {
    if (definition.value(brute::Kayles::play({}, move)) == 0U) winning.push_back(move);
  }
  std::ranges::sort(winning);
  return truth;
}

void require_value(std::string_view method, KaylesRule rule, std::optional<Grundy> given,
                   std::optional<Grundy> truth) {
  require(given == truth, "in {} Kayles, {} gives the value {} and the definition {}",
          rule == KaylesRule::node ? "Node" : "Arc", method,
          given ? std::to_string(*given) : "unknown", truth.value_or(0));
}

Finding kayles_agrees(const KaylesSolver& solver, KaylesRule rule, const RawGraph& raw,
                      Budget& budget) {
  const Graph graph(raw.vertex_count, raw.edges);
  const KaylesValues truth = defined_values(graph, rule, budget);
  for (const bool symmetry : {true, false}) {
    const std::string_view method = symmetry ? "the search" : "the search without symmetry";
    const KaylesValues given = solver.search(graph, {rule, true, symmetry}, budget);
    require_value(method, rule, given.grundy, truth.grundy);
    require(given.outcome == truth.outcome && given.winning_moves == truth.winning_moves,
            "{} gives another winner or other winning moves than the rules", method);
  }
  if (graph.vertex_count() > brute::most_tabulated_vertices) return {};
  require_value("the table of all subsets", rule, brute::tabulated_kayles(raw, rule), truth.grundy);
  return Finding::holds().noting("losing", truth.outcome == Outcome::loss);
}

/// The sequence is the graph's first vertex, its first two, and so on, under both rules in turn.
void shared_table_agrees(const KaylesSolver& solver, const RawGraph& raw, Budget& budget) {
  brute::ShapeTable table;
  for (Vertex n = 1; n <= raw.vertex_count; ++n) {
    std::vector<Edge> edges = raw.edges;
    std::erase_if(edges, [n](Edge edge) { return std::max(edge.u, edge.v) >= n; });
    const Graph graph(n, edges);
    for (const KaylesRule rule : {KaylesRule::node, KaylesRule::arc}) {
      require_value(fmt::format("the shared table on the first {} vertices", n), rule,
                    solver.search(graph, {.rule = rule, .table = &table}, budget).grundy,
                    brute::PlainGrundy(brute::Kayles{graph, rule}, budget).value({}));
    }
  }
}

/// Beside a leaf, two more at the same vertex change the value of neither game. So many of them
/// make the search use its wider sets.
void wide_kayles_agrees(const KaylesSolver& solver, RawGraph raw, Budget& budget) {
  skip_if(raw.vertex_count == 0);
  const Vertex more = std::array<Vertex, 3>{64, 128, 256}[raw.edges.size() % 3];
  raw.edges.push_back({0, raw.vertex_count++});
  const Graph narrow(raw.vertex_count, raw.edges);
  for (Vertex leaf = 0; leaf < more; ++leaf) raw.edges.push_back({0, raw.vertex_count++});
  const Graph wide(raw.vertex_count, raw.edges);
  for (const KaylesRule rule : {KaylesRule::node, KaylesRule::arc}) {
    require_value(fmt::format("the search with {} more leaves", more), rule,
                  solver.search(wide, {rule}, budget).grundy,
                  defined_values(narrow, rule, budget).grundy);
  }
}

/// A graph that reversing the vertex order maps to itself. Some have edges that it fixes, which
/// spoil the copying of moves.
RawGraph reversible_graph(Random& random, const Scope& scope) {
  const Vertex n = scope.ramp(Vertex{2}, std::max(scope.max_vertices, Vertex{2}));
  RawGraph graph = generators::empty_graph(n);
  for (Vertex pairs = random.between(n / 2, n); pairs > 0; --pairs) {
    const Edge edge{random.below(n), random.below(n)};
    graph.edges.push_back(edge);
    graph.edges.push_back({n - 1 - edge.u, n - 1 - edge.v});
  }
  generators::simplify(graph);
  return graph;
}

/// A third of the samples are symmetric, unless `--class` narrows the range.
Domain<RawGraph> kayles_graphs(Vertex max_vertices) {
  Domain<RawGraph> domain = graph_domain({.max_vertices = max_vertices, .ceiling = 24});
  domain.sample = [usual = domain.sample](Random& random, const Scope& scope) {
    const bool symmetric = scope.number % 3 == 2 && scope.graph_class == generators::GraphClass{};
    return symmetric ? reversible_graph(random, scope) : usual(random, scope);
  };
  return domain;
}

Claims kayles_claims(const KaylesSolver& solver) {
  return {
      claim("node-kayles",
            "With and without symmetry, the search finds the Grundy value and the winning moves of "
            "Node Kayles that the rules define.",
            kayles_graphs(13), 250, kayles_agrees, solver, KaylesRule::node),
      claim("arc-kayles",
            "With and without symmetry, the search finds the Grundy value and the winning moves of "
            "Arc Kayles that the rules define.",
            kayles_graphs(11), 200, kayles_agrees, solver, KaylesRule::arc),
      claim("kayles-shared-table",
            "One table serves both Kayles games along a sequence of graphs, and changes no Grundy "
            "value.",
            kayles_graphs(9), 60, shared_table_agrees, solver),
      claim("kayles-wide",
            "The Kayles search is also right where a position takes more than one word.",
            graph_domain({.max_vertices = 6, .ceiling = 12}), 16, wide_kayles_agrees, solver),
  };
}

KaylesValues adding_values(const Graph& graph, const KaylesQuery& query, Budget& budget) {
  KaylesValues found = brute::search_kayles(graph, query, budget);
  found.grundy = 0;
  for (const Component& part : components({graph.vertex_count(), graph.edges()})) {
    const Graph alone(part.graph.vertex_count, part.graph.edges);
    *found.grundy += brute::search_kayles(alone, query, budget).grundy.value_or(0);
  }
  return found;
}

KaylesValues copying_any_move(const Graph& graph, const KaylesQuery& query, Budget& budget) {
  const Vertex last = graph.vertex_count() - 1;
  const auto is_kept = [&](Edge edge) { return graph.has_edge(last - edge.u, last - edge.v); };
  if (last % 2 == 1 && std::ranges::all_of(graph.edges(), is_kept)) {
    return {Outcome::loss, 0, std::vector<Edge>()};
  }
  return brute::search_kayles(graph, query, budget);
}

KaylesValues sharing_between_rules(const Graph& graph, const KaylesQuery& query, Budget& budget) {
  const KaylesQuery as_node{.rule = KaylesRule::node, .table = query.table};
  return brute::search_kayles(graph, query.table != nullptr ? as_node : query, budget);
}

}  // namespace

void add_kayles_claims(Catalogue& into) {
  const Topic topic(into, kayles_claims);
  topic.plant("kayles-adds-values", "The values of components are added, with carries.",
              "node-kayles", {adding_values});
  topic.plant("kayles-mirror-fixes-edge",
              "The second player copies moves even through a symmetry that fixes an edge.",
              "arc-kayles", {copying_any_move});
  topic.plant("kayles-table-mixes-rules",
              "A shared table answers for Arc Kayles with the values of Node Kayles.",
              "kayles-shared-table", {sharing_between_rules});
}

}  // namespace gallai::claims
