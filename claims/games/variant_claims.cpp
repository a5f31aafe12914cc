// Geography's variants: the tuned search and each theory against the plain rules.

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include <fmt/core.h>

#include <gallai/brute/plain/geography.hpp>
#include <gallai/brute/plain/grundy.hpp>
#include <gallai/brute/plain/minimax.hpp>
#include <gallai/brute/tuned/geography/search.hpp>
#include <gallai/claims/catalogue.hpp>
#include <gallai/claims/geography/geography_claims.hpp>
#include <gallai/claims/raw_graphs.hpp>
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

const std::array<GeographyQuery, 6> every_question{{
    {.variant = {}},
    {.variant = {.misere = true}},
    {.variant = {}, .grundy = true},
    {.variant = edge_rule},
    {.variant = {GeographyRule::edge, true}},
    {.variant = edge_rule, .grundy = true},
}};

bool is_too_long(const RawGraph& graph, const GeographyQuery& query) {
  return query.variant.rule == GeographyRule::edge && graph.edges.size() > most_edges;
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
  truth.winning_moves.emplace(winning.begin(), brute::SmallSet::end());
  return truth;
}

Finding compare(const RawGraph& graph, const std::string& method, const GeographyValues& given,
                const GeographyValues& truth) {
  Finding finding = compare_outcomes(graph, method, given.outcomes, "minimax", truth.outcomes);
  for (Vertex v = 0; v < truth.grundy.size() && !finding.failed(); ++v) {
    if (given.grundy.at(v) == truth.grundy[v]) continue;
    finding = Finding::fails(
        fmt::format("from {}, {} gives the value {} and the definition {}", graph.name(v), method,
                    given.grundy[v].value_or(0), truth.grundy[v].value_or(0)),
        v);
  }
  if (finding.failed() || given.winning_moves == truth.winning_moves) return finding;
  return Finding::fails(method + " gives other winning moves than minimax");
}

/// A start that depends on the graph alone, so that a failure can be replayed.
Vertex some_start(const RawGraph& graph) {
  return static_cast<Vertex>(graph.edges.size() % graph.vertex_count);
}

Finding search_agrees(const VariantSolver& solver, const RawGraph& graph, Budget& budget) {
  if (graph.vertex_count == 0) return Finding::skip();
  for (GeographyQuery query : every_question) {
    if (is_too_long(graph, query)) continue;
    GeographyValues given = solver.search(graph, query, budget);
    query.start = some_start(graph);
    given.winning_moves = solver.search(graph, query, budget).winning_moves;
    Finding finding =
        compare(graph, "the search " + game_name(query), given, truth_of(graph, query, budget));
    if (finding.failed()) return finding;
  }
  return Finding::holds().noting("directed", graph.directed).noting("multigraph", graph.multigraph);
}

/// Every start at once; and one start, with another vertex visited where the rule allows it.
Finding front_door_agrees(const VariantSolver& solver, const RawGraph& graph, Budget& budget) {
  if (graph.vertex_count == 0) return Finding::skip();
  const Instance instance(graph);
  Finding finding;
  for (GeographyQuery query : every_question) {
    if (is_too_long(graph, query)) continue;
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
    Finding found = compare(graph, method, {all.outcomes, all.grundy, one.winning_moves}, truth);
    if (found.failed()) return found;
    if (one.outcomes != Outcomes{later.outcomes[start]} ||
        (query.grundy && one.grundy != GrundyValues{later.grundy[start]})) {
      return Finding::fails(method + " differs from minimax on one start alone", start);
    }
    const std::string_view algorithm = algorithm_name(all.algorithm);
    const bool is_new = std::ranges::count(finding.notes, algorithm) == 0;
    finding = std::move(finding).noting(algorithm, is_new);
  }
  return finding;
}

/// A directed path that leads into a graph changes none of its values, but makes the search use
/// its wider sets.
Finding wide_search_agrees(const VariantSolver& solver, RawGraph graph, Budget& budget) {
  if (graph.vertex_count == 0 || graph.edges.size() > most_edges) return Finding::skip();
  graph.directed = true;
  const Vertex path = std::array<Vertex, 3>{60, 124, 256}[graph.edges.size() % 3];
  RawGraph longer{graph.vertex_count + path, {}, {}, true, graph.multigraph};
  for (Vertex v = 0; v < path; ++v) longer.edges.push_back({v, v + 1});
  for (const auto [u, v] : graph.edges) longer.edges.push_back({u + path, v + path});

  for (const GeographyQuery& query : every_question) {
    GeographyValues given;
    for (GeographyQuery one = query; given.outcomes.size() < graph.vertex_count;) {
      one.start = path + static_cast<Vertex>(given.outcomes.size());
      const GeographyValues found = solver.search(longer, one, budget);
      given.outcomes.push_back(found.outcomes.front());
      if (query.grundy) given.grundy.push_back(found.grundy.front());
    }
    Finding finding = compare(graph, "the wide search " + game_name(query), given,
                              truth_of(graph, query, budget));
    if (finding.failed()) return finding;
  }
  return {};
}

Finding kernels_agree(const VariantSolver& solver, const RawGraph& raw, Budget& budget) {
  const Graph graph(raw.vertex_count, raw.edges);
  const auto sides = two_colouring(graph);
  if (!sides || raw.vertex_count == 0 || graph.edge_count() > most_edges) return Finding::skip();
  const RawGraph simple{raw.vertex_count, graph.edges(), raw.names};
  const Vertex start = some_start(simple);
  const solver::KernelAnswer found = solver.even_kernels(graph, *sides, {start, true}, budget);
  const GeographyValues truth = truth_of(simple, {edge_rule, start}, budget);
  Finding finding =
      compare(raw, "the elimination", {found.outcomes, {}, found.winning_moves}, truth);
  if (finding.failed()) return finding;

  const check::KernelProof proof(graph, found.certificate);
  if (!proof.verdict()) return proof.verdict();
  return noting_mixed(
      compare(raw, "the certificate", {proof.outcomes(), {}, proof.winning_moves(start)}, truth),
      truth.outcomes);
}

struct GridSize {
  Vertex rows;
  Vertex columns;
};

Domain<GridSize> grids() {
  return {
      .noun = "grid",
      .enumerate =
          [](std::uint64_t size) {
            std::vector<GridSize> all;
            const auto columns = static_cast<Vertex>(size);
            for (Vertex rows = 1; rows <= columns; ++rows) all.push_back({rows, columns});
            return all;
          },
      .size = [](const GridSize& grid) { return grid.columns; },
      .save = [](const GridSize& grid) { return fmt::format("{} x {}", grid.rows, grid.columns); },
      .largest = 100};
}

Finding corner_follows_gcd(const VariantSolver& solver, const GridSize& size, Budget& budget) {
  Random unused(1);
  const RawGraph raw = generators::grid(size.rows, size.columns, 0, unused);
  const Graph graph(raw.vertex_count, raw.edges);
  const bool loses = std::gcd(size.rows + 1, size.columns + 1) > 1;
  const Outcome expected = loses ? Outcome::loss : Outcome::win;
  if (solver.even_kernels(graph, *two_colouring(graph), {}, budget).outcomes[0] != expected) {
    return Finding::fails("the elimination and the gcd differ on the corner");
  }
  const bool searched = raw.vertex_count <= 25;
  if (searched && solver.search(raw, {edge_rule, 0}, budget).outcomes[0] != expected) {
    return Finding::fails("the search and the gcd differ on the corner");
  }
  return Finding::holds().noting("searched too", searched).noting("losing", loses);
}

Finding induction_agrees(const RawGraph& graph, Budget& budget) {
  Finding finding = Finding::skip();
  for (const GeographyQuery& query : every_question) {
    if (is_too_long(graph, query)) continue;
    const auto values =
        solver::acyclic_values(playable(graph, query.variant.rule), query.variant.misere);
    if (!values) continue;
    GeographyValues given{{}, {values->begin(), values->end()}, {}};
    for (const Grundy value : *values) {
      given.outcomes.push_back(value == 0 ? Outcome::loss : Outcome::win);
    }
    finding =
        compare(graph, "induction " + game_name(query), given, truth_of(graph, query, budget));
    if (finding.failed()) break;
  }
  return finding;
}

RawGraph undirected(RawGraph graph) {
  graph.directed = false;
  return graph;
}

Finding pruning_agrees(const VariantSolver& solver, const RawGraph& raw, Budget& budget) {
  const RawGraph graph = undirected(raw);
  const GeographyQuery query{.grundy = true, .zero_test = solver.zero_test};
  return compare(graph, "the pruned search", solver.search(graph, query, budget),
                 truth_of(graph, query, budget));
}

Finding grundy_is_bounded(const VariantSolver& solver, const RawGraph& raw, Budget& budget) {
  const Vertex bound = solver::decompose({raw.vertex_count, raw.edges}).matching_size;
  const GrundyValues values = solver.search(undirected(raw), {.grundy = true}, budget).grundy;
  for (Vertex v = 0; v < values.size(); ++v) {
    if (values[v] <= bound) continue;
    return Finding::fails(fmt::format("{} has the value {}, and the matching number is {}",
                                      raw.name(v), *values[v], bound),
                          v);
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
  const GraphRange small{.max_vertices = 9, .ceiling = 20};
  return {
      make_claim("search-geography",
                 "The tuned search and the plain minimax agree on every variant of geography: in "
                 "outcomes, winning moves and Grundy values.",
                 graphs_from(any_graph, small), 400, std::bind_front(search_agrees, solver)),
      make_claim("solve-geography",
                 "By whatever method it picks, solve_geography agrees with the plain minimax on "
                 "every variant, with loops, arcs and repeated edges.",
                 graphs_from(any_graph, small), 400, std::bind_front(front_door_agrees, solver)),
      make_claim("search-wide", "They also agree where a position takes more than one word.",
                 graphs_from(any_graph, small), 40, std::bind_front(wide_search_agrees, solver)),
      make_claim("edge-kernel",
                 "On a simple bipartite graph a start loses edge geography exactly when it lies in "
                 "an even kernel. The winning moves and the certificate agree with minimax too.",
                 graphs_from(sparse_bipartite_graph, {{.bipartite = true}, 14}), 500,
                 std::bind_front(kernels_agree, solver)),
      make_claim("edge-grid-corner",
                 "A corner of the m x n grid loses edge geography exactly when gcd(m+1, n+1) > 1.",
                 grids(), 24, std::bind_front(corner_follows_gcd, solver)),
      make_claim(
          "acyclic-geography",
          "Backward induction solves every variant on forests and acyclic digraphs.",
          graphs_from(mostly_acyclic_graph, {.max_vertices = 16, .ceiling = 20, .raw = true}), 400,
          induction_agrees),
      make_claim("grundy-pruning",
                 "With matchings for the zeros, the search still finds the Grundy values of "
                 "undirected vertex geography.",
                 graph_domain({.max_vertices = 10, .ceiling = 20}), 300,
                 std::bind_front(pruning_agrees, solver)),
      make_claim("grundy-matching-bound",
                 "No Grundy value of undirected vertex geography exceeds the matching number.",
                 graph_domain({.max_vertices = 12}), 400,
                 std::bind_front(grundy_is_bounded, solver)),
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
