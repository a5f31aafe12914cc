// Geography's variants: the tuned search and each theory against the plain rules.

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include <gallai/brute/plain/geography.hpp>
#include <gallai/brute/plain/grundy.hpp>
#include <gallai/brute/plain/minimax.hpp>
#include <gallai/brute/tuned/geography/search.hpp>
#include <gallai/claims/geography/geography_claims.hpp>
#include <gallai/claims/raw_graphs.hpp>
#include <gallai/claims/require.hpp>
#include <gallai/core/graph_edits.hpp>
#include <gallai/generators/building.hpp>
#include <gallai/generators/classic.hpp>
#include <gallai/problems/geography.hpp>
#include <gallai/proofs/check/even_kernel.hpp>
#include <gallai/solver/geography/acyclic.hpp>
#include <gallai/solver/geography/even_kernel.hpp>
#include <gallai/solver/geography/zero_test.hpp>

namespace gallai::claims {
namespace {

using brute::Geography;
using brute::GeographyQuery;
using brute::GeographyValues;

struct VariantSolver {
  decltype(&brute::search_geography) search = brute::search_geography;
  decltype(&solver::even_kernels) even_kernels = solver::even_kernels;
  decltype(&solver::loses) zero_test = solver::loses;
  decltype(&solve_geography) solve = solve_geography;
};

constexpr GeographyVariant edge_rule{GeographyRule::edge};

/// Beyond this the plain minimax takes too long under the edge rule.
constexpr std::size_t most_edges = 20;

/// Every variant, for its outcomes and under normal play for its Grundy values too.
std::vector<GeographyQuery> questions_on(const RawGraph& graph) {
  std::vector<GeographyQuery> all;
  for (const GeographyRule rule : {GeographyRule::vertex, GeographyRule::edge}) {
    if (rule == GeographyRule::edge && graph.edges.size() > most_edges) continue;
    all.insert(all.end(),
               {{{rule}}, {{rule, /*misere=*/true}}, {.variant = {rule}, .grundy = true}});
  }
  return all;
}

std::string game_name(const GeographyQuery& query) {
  return fmt::format(
      "under the {} rule{}{}", query.variant.rule == GeographyRule::edge ? "edge" : "vertex",
      query.variant.misere ? " and misère play" : "", query.grundy ? ", with Grundy values" : "");
}

/// Every start by the plain rules, and the winning moves from `query.start` if there is one.
GeographyValues truth_of(const RawGraph& graph, const GeographyQuery& query, Budget& budget) {
  const Geography game(graph, query.variant);
  brute::Minimax minimax(game, budget);
  brute::PlainGrundy grundy(game, budget);
  GeographyValues truth;
  for (Vertex v = 0; v < graph.vertex_count; ++v) {
    truth.outcomes.push_back(minimax.outcome(Geography::start(v)));
    if (query.grundy) truth.grundy.push_back(grundy.value(Geography::start(v)));
  }
  if (!query.start) return truth;
  const Geography::Position at = Geography::start(*query.start);
  brute::SmallSet winning;
  for (const Geography::Move move : game.moves(at)) {
    if (minimax.outcome(game.play(at, move)) == Outcome::loss) winning = winning.with(move.to);
  }
  truth.winning_moves = winning.listed();
  return truth;
}

void require_values(const RawGraph& graph, const std::string& method, const GeographyValues& given,
                    const GeographyValues& truth) {
  require(compare_outcomes(graph, method, given.outcomes, "minimax", truth.outcomes));
  for (Vertex v = 0; v < truth.grundy.size(); ++v) {
    require_at(v, given.grundy.at(v) == truth.grundy[v],
               "from {}, {} gives the value {} and the definition {}", graph.name(v), method,
               given.grundy.at(v).value_or(0), truth.grundy[v].value_or(0));
  }
  require(given.winning_moves == truth.winning_moves, "{} gives other winning moves than minimax",
          method);
}

/// A start that depends on the graph alone, so that a failure can be replayed.
Vertex some_start(const RawGraph& graph) {
  return static_cast<Vertex>(graph.edges.size() % graph.vertex_count);
}

Finding search_agrees(const VariantSolver& solver, const RawGraph& graph, Budget& budget) {
  if (graph.vertex_count == 0) return Finding::skip();
  for (GeographyQuery query : questions_on(graph)) {
    GeographyValues given = solver.search(graph, query, budget);
    query.start = some_start(graph);
    given.winning_moves = solver.search(graph, query, budget).winning_moves;
    require_values(graph, "the search " + game_name(query), given, truth_of(graph, query, budget));
  }
  return Finding::holds().noting("directed", graph.directed).noting("multigraph", graph.multigraph);
}

/// Every start at once; and one start, with another vertex visited where the rule allows it.
Finding front_door_agrees(const VariantSolver& solver, const RawGraph& graph, Budget& budget) {
  if (graph.vertex_count == 0) return Finding::skip();
  const Instance instance(graph);
  Finding finding;
  for (GeographyQuery query : questions_on(graph)) {
    GeographyOptions options{
        .limits = budget.remaining(), .variant = query.variant, .grundy = query.grundy};
    const GeographyAnswer all = solver.solve(instance, options);
    GeographyValues truth = truth_of(graph, query, budget);

    const Vertex start = some_start(graph);
    options.start = query.start = start;
    RawGraph rest = graph;
    if (start > 0 && query.variant.rule == GeographyRule::vertex) {
      options.visited = {0};
      std::erase_if(rest.edges, [](Edge edge) { return edge.u == 0 || edge.v == 0; });
    }
    const GeographyAnswer one = solver.solve(instance, options);
    const GeographyValues later = truth_of(rest, query, budget);
    truth.winning_moves = later.winning_moves;
    if (all.unknown || one.unknown) budget.spend();

    const std::string method = "the solver " + game_name(query);
    require_values(graph, method, {all.outcomes, all.grundy, one.winning_moves}, truth);
    require_at(start,
               one.outcomes == Outcomes{later.outcomes[start]} &&
                   (!query.grundy || one.grundy == GrundyValues{later.grundy[start]}),
               "{} differs from minimax on one start alone", method);
    const std::string_view algorithm = algorithm_name(all.algorithm);
    const bool is_new = std::ranges::count(finding.notes, algorithm) == 0;
    finding = std::move(finding).noting(algorithm, is_new);
  }
  return finding;
}

/// A directed path that leads into a graph changes none of its values, but makes the search use
/// its wider sets.
void wide_search_agrees(const VariantSolver& solver, RawGraph graph, Budget& budget) {
  skip_if(graph.vertex_count == 0 || graph.edges.size() > most_edges);
  graph.directed = true;
  const Vertex path = std::array<Vertex, 3>{60, 124, 256}[graph.edges.size() % 3];
  RawGraph longer{graph.vertex_count + path, {}, {}, true, graph.multigraph};
  for (Vertex v = 0; v < path; ++v) longer.edges.push_back({v, v + 1});
  for (const auto [u, v] : graph.edges) longer.edges.push_back({u + path, v + path});

  for (const GeographyQuery& query : questions_on(graph)) {
    GeographyValues given;
    for (GeographyQuery one = query; given.outcomes.size() < graph.vertex_count;) {
      one.start = path + static_cast<Vertex>(given.outcomes.size());
      const GeographyValues found = solver.search(longer, one, budget);
      given.outcomes.push_back(found.outcomes.front());
      if (query.grundy) given.grundy.push_back(found.grundy.front());
    }
    require_values(graph, "the wide search " + game_name(query), given,
                   truth_of(graph, query, budget));
  }
}

Finding kernels_agree(const VariantSolver& solver, const RawGraph& raw, Budget& budget) {
  const Graph graph(raw.vertex_count, raw.edges);
  const auto sides = two_colouring(graph);
  if (!sides || raw.vertex_count == 0 || graph.edge_count() > most_edges) return Finding::skip();
  const RawGraph simple{raw.vertex_count, graph.edges(), raw.names};
  const Vertex start = some_start(simple);
  const solver::KernelAnswer found = solver.even_kernels(graph, *sides, {start, true}, budget);
  const GeographyValues truth = truth_of(simple, {edge_rule, start}, budget);
  require_values(raw, "the elimination", {found.outcomes, {}, found.winning_moves}, truth);
  const check::KernelProof proof(graph, found.certificate);
  require(proof.verdict());
  require_values(raw, "the certificate", {proof.outcomes(), {}, proof.winning_moves(start)}, truth);
  return noting_mixed({}, truth.outcomes);
}

/// Rows and columns.
using Grid = std::pair<Vertex, Vertex>;

std::vector<Grid> grids_of_width(std::uint64_t columns) {
  std::vector<Grid> all;
  for (Vertex rows = 1; rows <= columns; ++rows) all.emplace_back(rows, columns);
  return all;
}

Finding corner_follows_gcd(const Grid& grid, Budget& budget) {
  const auto [rows, columns] = grid;
  Random unused(1);
  const RawGraph raw = generators::grid(rows, columns, 0, unused);
  const Graph graph(raw.vertex_count, raw.edges);
  const bool loses = std::gcd(rows + 1, columns + 1) > 1;
  const Outcome expected = loses ? Outcome::loss : Outcome::win;
  require(solver::even_kernels(graph, *two_colouring(graph), {}, budget).outcomes[0] == expected,
          "the elimination and the gcd differ on the corner");
  const bool searched = raw.vertex_count <= 25;
  require(!searched || brute::search_geography(raw, {edge_rule, 0}, budget).outcomes[0] == expected,
          "the search and the gcd differ on the corner");
  return Finding::holds().noting("searched too", searched).noting("losing", loses);
}

Finding induction_agrees(const RawGraph& graph, Budget& budget) {
  Finding finding = Finding::skip();
  for (const GeographyQuery& query : questions_on(graph)) {
    const auto values =
        solver::acyclic_values(playable(graph, query.variant.rule), query.variant.misere);
    if (!values) continue;
    GeographyValues given{{}, {values->begin(), values->end()}, {}};
    for (const Grundy value : *values) {
      given.outcomes.push_back(value == 0 ? Outcome::loss : Outcome::win);
    }
    require_values(graph, "induction " + game_name(query), given, truth_of(graph, query, budget));
    finding = Finding::holds();
  }
  return finding;
}

void pruning_agrees(const VariantSolver& solver, RawGraph graph, Budget& budget) {
  graph.directed = false;
  const GeographyQuery query{.grundy = true, .zero_test = solver.zero_test};
  require_values(graph, "the pruned search", solver.search(graph, query, budget),
                 truth_of(graph, query, budget));
}

Finding grundy_is_bounded(RawGraph graph, Budget& budget) {
  graph.directed = false;
  const Vertex bound = solver::decompose({graph.vertex_count, graph.edges}).matching_size;
  const GrundyValues values = brute::search_geography(graph, {.grundy = true}, budget).grundy;
  for (Vertex v = 0; v < values.size(); ++v) {
    require_at(v, values[v] <= bound, "{} has the value {}, and the matching number is {}",
               graph.name(v), values[v].value_or(0), bound);
  }
  return Finding::holds().noting("meeting the bound", std::ranges::count(values, bound) != 0);
}

RawGraph mostly_acyclic_graph(Random& random, const Scope& scope) {
  RawGraph graph = any_graph(random, scope);
  if (random.chance(0.2)) return graph;
  if (!graph.directed) graph.edges = generators::random_tree(graph.vertex_count, random).edges;
  generators::simplify(graph);
  generators::shuffle(graph, random);
  return graph;
}

RawGraph sparse_bipartite_graph(Random& random, const Scope& scope) {
  const Vertex vertices = scope.ramp(Vertex{1}, scope.max_vertices);
  const Vertex left = random.between(vertices / 3, vertices - vertices / 3);
  const std::size_t most = std::min<std::size_t>(left * (vertices - left), most_edges);
  return generators::random_bipartite(left, vertices - left, random.between(most / 2, most),
                                      random);
}

Claims variant_claims(const VariantSolver& solver) {
  const Domain<RawGraph> small = graphs_from(any_graph, {.max_vertices = 9, .ceiling = 20});
  const Domain<Grid> grids{
      .noun = "grid",
      .enumerate = grids_of_width,
      .size = &Grid::second,
      .save = [](const Grid& grid) { return fmt::format("{} x {}", grid.first, grid.second); },
      .largest = 100};
  return {
      claim("search-geography",
            "The tuned search and the plain minimax agree on every variant of geography: in "
            "outcomes, winning moves and Grundy values.",
            small, 400, search_agrees, solver),
      claim("solve-geography",
            "By whatever method it picks, solve_geography agrees with the plain minimax on every "
            "variant, with loops, arcs and repeated edges.",
            small, 400, front_door_agrees, solver),
      claim("search-wide", "They also agree where a position takes more than one word.", small, 40,
            wide_search_agrees, solver),
      claim("edge-kernel",
            "On a simple bipartite graph a start loses edge geography exactly when it lies in an "
            "even kernel. The winning moves and the certificate agree with minimax too.",
            graphs_from(sparse_bipartite_graph, {{.bipartite = true}, 14}), 500, kernels_agree,
            solver),
      claim("edge-grid-corner",
            "A corner of the m x n grid loses edge geography exactly when gcd(m+1, n+1) > 1.",
            grids, 24, corner_follows_gcd),
      claim("acyclic-geography",
            "Backward induction solves every variant on forests and acyclic digraphs.",
            graphs_from(mostly_acyclic_graph, {.max_vertices = 16, .ceiling = 20, .raw = true}),
            400, induction_agrees),
      claim("grundy-pruning",
            "With matchings for the zeros, the search still finds the Grundy values of undirected "
            "vertex geography.",
            graph_domain({.max_vertices = 10, .ceiling = 20}), 300, pruning_agrees, solver),
      claim("grundy-matching-bound",
            "No Grundy value of undirected vertex geography exceeds the matching number.",
            graph_domain({.max_vertices = 12}), 400, grundy_is_bounded),
  };
}

GeographyValues dropping_loops(const RawGraph& graph, const GeographyQuery& query, Budget& budget) {
  return brute::search_geography(without_loops(graph), query, budget);
}

GeographyAnswer dropping_repeats(const Instance& instance, const GeographyOptions& options) {
  return solve_geography(Instance(without_repeats(instance.raw())), options);
}

solver::KernelAnswer keeping_the_edge(const Graph& graph, std::span<const Side> sides,
                                      const solver::KernelQuery& query, Budget& budget) {
  solver::KernelAnswer answer = solver::even_kernels(graph, sides, query, budget);
  const auto wins = [&](Vertex v) { return answer.outcomes[v] == Outcome::win; };
  if (answer.winning_moves) std::erase_if(*answer.winning_moves, wins);
  return answer;
}

bool is_exposed(const Graph& graph, Vertex v) {
  return solver::decompose(graph).mate[v] == no_vertex;
}

}  // namespace

void add_variant_claims(Catalogue& into) {
  const Topic topic(into, variant_claims);
  topic.plant("edge-rule-drops-loops", "The search drops loops under the edge rule too.",
              "search-geography", {.search = dropping_loops});
  topic.plant("repeats-count-once",
              "A multigraph is handed to the solver without its repeated edges.", "solve-geography",
              {.solve = dropping_repeats});
  topic.plant("kernel-keeps-used-edge",
              "A move counts as winning only if it ends on a losing start.", "edge-kernel",
              {.even_kernels = keeping_the_edge});
  topic.plant("zeros-from-one-matching", "Only what one maximum matching exposes counts as a zero.",
              "grundy-pruning", {.zero_test = is_exposed});
}

}  // namespace gallai::claims
