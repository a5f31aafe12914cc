#include <algorithm>
#include <iterator>

#include <gallai/brute/plain/cover.hpp>
#include <gallai/brute/plain/vertex_geography.hpp>
#include <gallai/claims/raw_graphs.hpp>
#include <gallai/claims/require.hpp>
#include <gallai/core/error.hpp>
#include <gallai/core/graph_edits.hpp>
#include <gallai/generators/building.hpp>
#include <gallai/generators/classic.hpp>
#include <gallai/generators/delaunay.hpp>
#include <gallai/problems/cover.hpp>
#include <gallai/proofs/check/cover.hpp>
#include <gallai/solver/cover/estimates.hpp>
#include <gallai/solver/cover/konig.hpp>
#include <gallai/solver/cover/minimum.hpp>
#include <gallai/solver/cover/optima.hpp>
#include <gallai/solver/cover/subgraphs.hpp>
#include <gallai/solver/matching/decompose.hpp>

namespace gallai::claims {
namespace {

namespace cover = solver::cover;
using Covers = std::vector<std::vector<Vertex>>;

struct CoverSolver {
  decltype(&cover::minimum_cover) minimum = cover::minimum_cover;
  decltype(&cover::find_optima) optima = cover::find_optima;
  decltype(&cover::forced_vertices) forced = cover::forced_vertices;
  decltype(&cover::konig_cover) konig = cover::konig_cover;
  decltype(&cover::bipartite_roles) bipartite_roles = cover::bipartite_roles;
  decltype(&solve_cover) solve = solve_cover;
};

/// A few vertices of each kind, which follow from the graph alone, so that a case replays.
CoverConstraints some_constraints(const Graph& graph) {
  Random random(mix(graph.vertex_count(), graph.edge_count()));
  CoverConstraints constraints;
  for (Vertex v = 0; v < graph.vertex_count(); ++v) {
    if (random.chance(0.15)) constraints.required.push_back(v);
    if (random.chance(0.12)) constraints.forbidden.push_back(v);
  }
  return constraints;
}

/// The size, the count, the list and the roles, against those of the plain search.
Finding compare(const CoverSolver& solver, std::span<const cover::Plan> plans, const Graph& graph,
                const std::vector<Vertex>& forced, brute::MinimumCovers expected, Budget& budget) {
  const Graph rest = graph.isolating(forced);
  const auto whole = [&](std::span<const Vertex> part) {
    std::vector<Vertex> all;
    std::ranges::merge(part, forced, std::back_inserter(all));
    return all;
  };
  Covers& wanted = expected.covers;
  std::ranges::sort(wanted);
  for (const cover::Plan& plan : plans) {
    const cover::BoundedCover found = solver.minimum(rest, budget, {}, plan);
    require(found.lower_bound + forced.size() == expected.lower_bound,
            "with the plan {}, the solver's size is {}, and the search's {}", plan.name,
            found.lower_bound + forced.size(), expected.lower_bound);
    require(std::ranges::binary_search(wanted, whole(found.cover)),
            "with the plan {}, the solver's cover is not among the minimum ones", plan.name);
    const cover::Optima optima = finished(solver.optima(rest, budget, plan));
    require(optima.count() == wanted.size(),
            "with the plan {}, the solver counts {}, and the search {}", plan.name,
            optima.count().get_str(), wanted.size());
    Covers listed;
    optima.for_each_set([&](std::span<const Vertex> set) {
      listed.push_back(whole(cover::complement(graph.vertex_count(), set)));
      return true;
    });
    std::ranges::sort(listed);
    require(listed == wanted, "with the plan {}, the lists of covers differ", plan.name);
    std::vector<CoverRole> roles = optima.roles(rest);
    for (const Vertex v : forced) roles[v] = CoverRole::always;
    require(roles == brute::roles_in(expected, graph.vertex_count()),
            "with the plan {}, the roles differ", plan.name);
  }
  return Finding::holds().noting("several optima", wanted.size() > 1);
}

Finding equals_search(const CoverSolver& solver, std::span<const cover::Plan> plans,
                      const Graph& graph, Budget& budget) {
  return compare(solver, plans, graph, {}, brute::minimum_covers(graph, {}, budget), budget);
}

Finding meets_constraints(const CoverSolver& solver, const Graph& graph, Budget& budget) {
  const CoverConstraints constraints = some_constraints(graph);
  const brute::MinimumCovers expected = brute::minimum_covers(graph, constraints, budget);
  const std::vector<Vertex> forced = solver.forced(graph, constraints);
  const bool contradictory = std::ranges::any_of(
      constraints.forbidden, [&](Vertex v) { return std::ranges::binary_search(forced, v); });
  require(contradictory == expected.covers.empty(),
          "the solver and the search differ on whether any cover is allowed");
  if (contradictory) return Finding::holds().noting("contradictory constraints");
  return compare(solver, cover::every_plan().first(1), graph, forced, expected, budget);
}

/// The oracle hears of a loop as a required vertex, which is what covering it means.
Finding front_door_agrees(const CoverSolver& solver, const RawGraph& raw, Budget& budget) {
  const Instance instance(raw);
  const Graph& graph = instance.graph();
  CoverOptions options{
      .constraints = some_constraints(graph), .count = true, .limits = budget.remaining()};
  CoverConstraints with_loops = options.constraints;
  for (const auto [u, v] : raw.edges) {
    if (u == v) with_loops.required.push_back(v);
  }
  const brute::MinimumCovers expected = brute::minimum_covers(graph, with_loops, budget);
  const Vertex least = expected.lower_bound;
  CoverAnswer answer;
  try {
    answer = solver.solve(instance, options);
  } catch (const InputError& refusal) {
    require(expected.covers.empty(), "{}", refusal.what());
    return Finding::holds().noting("contradictory constraints");
  }
  if (answer.unknown) budget.spend();
  require(std::ranges::count(expected.covers, answer.cover) != 0 && answer.lower_bound == least,
          "the solver's cover is not among the minimum ones");
  require(answer.count == std::to_string(expected.covers.size()), "the counts differ");
  require(answer.roles == brute::roles_in(expected, raw.vertex_count), "the roles differ");
  options.count = false;
  for (const Vertex size : {least, std::max(least, 1U) - 1}) {
    options.at_most = size;
    answer = solver.solve(instance, options);
    if (answer.cliques) {
      require(check::check_cover_bound(graph, with_loops, {}, answer.lower_bound, *answer.cliques));
    }
    require(answer.exists == (size == least), "they differ on whether a cover of {} exists", size);
  }
  return Finding::holds().noting("with loops", !instance.looped().empty());
}

/// Graphs on which the reductions leave something to search.
RawGraph sample_kernel(Random& random, const Scope& scope) {
  const Vertex n = scope.ramp<Vertex>(std::min<Vertex>(10, scope.max_vertices), scope.max_vertices);
  if (random.chance(0.2)) return generators::delaunay(n, random);
  const std::uint64_t edges = random.between<std::uint64_t>(3 * n / 2, 5 * std::uint64_t{n});
  return generators::random_graph(n, std::min(edges, generators::pair_count(n)), random);
}

/// Disjoint cliques, and about so many edges between them that a vertex of each can just be picked.
RawGraph sample_joined_cliques(Random& random, const Scope& scope) {
  const Vertex n = scope.ramp<Vertex>(1, scope.max_vertices);
  const Vertex size = random.between(2U, 6U);
  const std::uint64_t edges = random.between(0U, n * size);
  RawGraph graph = generators::random_graph(n, std::min(edges, generators::pair_count(n)), random);
  for (Vertex v = 0; v < n; ++v) {
    for (Vertex u = v - v % size; u < v; ++u) graph.edges.push_back({u, v});
  }
  generators::simplify(graph);
  generators::shuffle(graph, random);
  return graph;
}

/// The clique search shares no reduction and no bound with the other plans.
void plans_agree(const CoverSolver& solver, std::span<const cover::Plan> plans, const Graph& graph,
                 Budget& budget) {
  const cover::Plan plain{"", cover::Plan::Search::cliques, cover::Plan::Rules::none, false, false};
  const Vertex size = solver.minimum(graph, budget, {}, plain).lower_bound;
  for (const cover::Plan& plan : plans) {
    for (const auto at_most : {std::optional<Vertex>(), {size}, {size - std::min(size, 1U)}}) {
      const auto [found, bound, cliques] = solver.minimum(graph, budget, at_most, plan);
      const bool decided = !at_most           ? found.size() == bound
                           : *at_most == size ? found.size() == size
                                              : bound == size;
      const Verdict valid = check::check_cover(graph, {}, found);
      require(valid.accepted(), "with the plan {}, {}", plan.name, valid.reason());
      require(decided && bound <= size && size <= found.size(),
              "the plan {} puts the size from {} to {}, and the clique search at {}", plan.name,
              bound, found.size(), size);
    }
  }
}

void complements_are_independent(const Graph& graph) {
  const Vertex n = graph.vertex_count();
  for (std::uint64_t bits = 0; (bits >> n) == 0; ++bits) {
    const std::vector<Vertex> set = brute::SmallSet{bits}.listed();
    const Graph others = cover::Subgraphs(graph).induced(cover::complement(n, set));
    require(check::check_cover(graph, {}, set).accepted() == (others.edge_count() == 0),
            "the two differ on the set with the bits {:b}", bits);
  }
}

Finding konig_holds(const CoverSolver& solver, const Graph& graph, Budget& budget) {
  const std::optional<CoverCertificate> konig = solver.konig(graph);
  require(konig.has_value(), "the solver finds the graph not bipartite");
  const auto size = static_cast<Vertex>(konig->cover.size());
  require(check::check_cover(graph, {}, konig->cover));
  require(check::check_cover_bound(graph, {}, konig->matching, size));
  if (graph.vertex_count() > 12) return {};
  const Vertex least = brute::minimum_covers(graph, {}, budget).lower_bound;
  require(least == konig->matching.size(), "the search's cover has {} vertices, not {}", least,
          konig->matching.size());
  return Finding::holds().noting("compared with the search");
}

Finding within_matching_bounds(const CoverSolver& solver, const Graph& graph, Budget& budget) {
  const std::size_t matching = solver::decompose(graph).matching_size;
  const std::size_t size = solver.minimum(graph, budget, {}, {}).cover.size();
  require(matching <= size && size <= 2 * matching, "the matching has size {}, and the cover {}",
          matching, size);
  return Finding::holds().noting("cover above matching", size > matching);
}

void bridge_holds(const CoverSolver& solver, const Graph& graph, Budget& budget) {
  const Outcomes outcomes = brute::geography_outcomes(graph, budget);
  const std::vector<CoverRole> roles =
      brute::roles_in(brute::minimum_covers(graph, {}, budget), graph.vertex_count());
  const std::vector<CoverRole> from_matching = solver.bipartite_roles(graph);
  for (Vertex v = 0; v < graph.vertex_count(); ++v) {
    require_at(v, (outcomes[v] == Outcome::win) == (roles[v] != CoverRole::never),
               "minimax and the list of minimum covers differ at this start");
    require_at(v, from_matching[v] == roles[v],
               "the matching and the list of minimum covers give two roles");
  }
}

Claims cover_claims(const CoverSolver& solver) {
  const GraphRange searchable{.max_vertices = 13, .ceiling = 26};
  Domain<RawGraph> kernels = graph_domain({.max_vertices = 56, .ceiling = 100});
  kernels.sample = sample_kernel;
  Domain<RawGraph> joined_cliques = graph_domain({.max_vertices = 40, .ceiling = 40});
  joined_cliques.sample = sample_joined_cliques;
  const std::span<const cover::Plan> plans = cover::every_plan();
  const auto picking =
      std::ranges::find(plans, cover::Plan::Search::clause_learning, &cover::Plan::search);
  const std::span<const cover::Plan> branching_plans(plans.begin(), picking);
  const std::span<const cover::Plan> picking_plans(picking, plans.end());
  return {
      claim("cover-equivalence",
            "The solver's size, count and list of minimum covers are those of subset search.",
            graph_domain(searchable), 2'000, equals_search, solver, plans.first(1)),
      claim("solve-cover",
            "With loops, arcs, repeated edges and constraints, solve_cover agrees with subset "
            "search.",
            graphs_from(any_graph, searchable), 600, front_door_agrees, solver),
      claim("cover-every-plan",
            "Each path of the cover solver, when it is forced, agrees with subset search.",
            graph_domain(searchable), 600, equals_search, solver, branching_plans),
      claim("cover-picking-plans",
            "Each search for a vertex of every clique of a partition, when it is forced, agrees "
            "with subset search.",
            graph_domain({.max_vertices = 11, .ceiling = 16}), 60, equals_search, solver,
            picking_plans),
      claim("cover-constraints",
            "With required and forbidden vertices too, the solver agrees with subset search.",
            graph_domain(searchable), 1'500, meets_constraints, solver),
      claim("cover-plans-agree",
            "On graphs too large for subset search, all paths give one size, and decide whether a "
            "smaller cover exists.",
            kernels, 120, plans_agree, solver, branching_plans),
      claim("cover-one-from-each-clique",
            "On cliques that random edges join, clause learning, the walk and their race with the "
            "branching give the clique search's size.",
            joined_cliques, 80, plans_agree, solver, picking_plans),
      claim("cover-complement", "A set is a cover exactly when its complement is independent.",
            graph_domain({.max_vertices = 8, .ceiling = 16}), 300, complements_are_independent),
      claim("konig-equality",
            "In a bipartite graph, a minimum cover is as large as a maximum matching.",
            graph_domain({{.bipartite = true}, 20, max_vertices}), 1'500, konig_holds, solver),
      claim("cover-matching-bounds",
            "Without loops, a minimum cover is from once to twice a maximum matching's size.",
            graph_domain({.max_vertices = 80, .ceiling = 150}), 500, within_matching_bounds,
            solver),
      claim("cover-geography-bridge",
            "In a bipartite graph, the first player wins from v exactly when v is in some minimum "
            "cover.",
            graph_domain({{.bipartite = true}, 13, 26}), 1'000, bridge_holds, solver),
  };
}

cover::BoundedCover greedy_cover(const Graph& graph, Budget& budget,
                                 std::optional<Vertex> /*at_most*/, const cover::Plan& /*plan*/) {
  std::vector<Vertex> greedy =
      cover::complement(graph.vertex_count(), cover::local_search(graph, 0, 0, budget));
  const auto size = static_cast<Vertex>(greedy.size());
  return {std::move(greedy), size};
}

/// Some minimum cover has the neighbour of a leaf, but not every one need have it.
std::optional<cover::Optima> optima_after_leaf_rule(const Graph& graph, Budget& budget,
                                                    const cover::Plan& plan) {
  const cover::Optima all = finished(cover::find_optima(graph, budget, plan));
  Vertex leaf = 0;
  while (leaf < graph.vertex_count() && graph.degree(leaf) != 1) ++leaf;
  cover::Optima optima(graph.vertex_count());
  all.for_each_set([&](std::span<const Vertex> set) {
    if (leaf == graph.vertex_count() || std::ranges::count(set, leaf) == 1) {
      optima.add_choice(cover::Optima::whole, set);
    }
    return true;
  });
  return optima;
}

std::optional<CoverCertificate> lower_ends(const Graph& graph) {
  std::optional<CoverCertificate> konig = cover::konig_cover(graph);
  if (konig) std::ranges::transform(konig->matching, konig->cover.begin(), &Edge::u);
  return konig;
}

std::vector<Vertex> required_only(const Graph& graph, const CoverConstraints& constraints) {
  return cover::forced_vertices(graph, {.required = constraints.required});
}

std::vector<CoverRole> matched_means_always(const Graph& graph) {
  std::vector<CoverRole> roles = cover::bipartite_roles(graph);
  std::ranges::replace(roles, CoverRole::sometimes, CoverRole::always);
  return roles;
}

CoverAnswer with_loops_uncovered(const Instance& instance, const CoverOptions& options) {
  return solve_cover(Instance(without_loops(instance.raw())), options);
}

}  // namespace

void add_cover_claims(Catalogue& into) {
  const Topic topic(into, cover_claims);
  topic.plant("cover-greedy", "Takes the greedy cover for a minimum one.", "cover-equivalence",
              {.minimum = greedy_cover});
  topic.plant("cover-leaf-rule", "Applies the rule for degree 1 when it lists all optima.",
              "cover-equivalence", {.optima = optima_after_leaf_rule});
  topic.plant("cover-forbid-ignored", "Does not force the neighbours of a forbidden vertex.",
              "cover-constraints", {.forced = required_only});
  topic.plant("cover-drops-loops", "Lets a loop go uncovered.", "solve-cover",
              {.solve = with_loops_uncovered});
  topic.plant("konig-lower-ends", "Takes the lower end of each matched edge for the cover.",
              "konig-equality", {.konig = lower_ends});
  topic.plant("cover-matched-always",
              "Puts what every maximum matching has into every minimum cover.",
              "cover-geography-bridge", {.bipartite_roles = matched_means_always});
}

}  // namespace gallai::claims
