#include <array>
#include <functional>
#include <numeric>

#include <gallai/brute/plain/weighted.hpp>
#include <gallai/claims/require.hpp>
#include <gallai/core/weight_numbers.hpp>
#include <gallai/formats/graph_io.hpp>
#include <gallai/problems/weighted.hpp>
#include <gallai/proofs/check/cover.hpp>
#include <gallai/proofs/check/matching.hpp>
#include <gallai/proofs/check/weighted.hpp>
#include <gallai/solver/weighted/cover.hpp>
#include <gallai/solver/weighted/matching.hpp>

namespace gallai::claims {
namespace {

struct WeightedSolver {
  decltype(&solve_weighted_matching) matching = solve_weighted_matching;
  decltype(&solve_scored_game) scored = solve_scored_game;
  decltype(&solve_cheapest_cover) cover = solve_cheapest_cover;
};

/// A graph with weights and costs. The laboratory's own graphs have neither.
struct Weighted {
  RawGraph graph;
};

/// Half have two sides. The numbers have ties, or negative values, or too many digits for 64 bits.
Weighted sample_weighted(Vertex largest, Random& random, const Scope& scope) {
  RawGraph graph{scope.ramp(Vertex{2}, largest)};
  const Vertex n = graph.vertex_count;
  const Vertex left =
      random.chance(0.5) ? n : std::array{n / 2, 1 + random.below(n - 1)}[random.below(2U)];
  const int most = std::array{1, 3, 20, 1000}[random.below(4U)];
  const int least = random.chance(0.3) ? -most / 2 : 0;
  const Wide unit = random.chance(0.2) ? Wide{1} << 70U : 1;
  const auto draw = [&](int low) { return unit * random.between(low, most) + random.below(2U); };
  graph.weights = graph.costs = Weights{.denominator = random.between(1, 4)};
  for (Vertex tries = random.below(n * n / 2 + 1); tries-- > 0;) {
    graph.edges.push_back(
        {random.below(left), left == n ? random.below(n) : left + random.below(n - left)});
    graph.weights->scaled.push_back(draw(least));
  }
  for (Vertex v = 0; v < n; ++v) graph.costs->scaled.push_back(draw(0));
  return {graph};
}

/// Without an edge, without the last vertex if it is isolated, or with a number halved.
std::vector<Weighted> lighter_graphs(const Weighted& whole) {
  std::vector<Weighted> all;
  const auto copy = [&]() -> RawGraph& { return all.emplace_back(whole).graph; };
  Vertex used = 1;
  for (std::ptrdiff_t i = 0; const Edge edge : whole.graph.edges) {
    RawGraph& graph = copy();
    graph.edges.erase(graph.edges.begin() + i);
    graph.weights->scaled.erase(graph.weights->scaled.begin() + i++);
    used = std::max({used, edge.u + 1, edge.v + 1});
  }
  if (used < whole.graph.vertex_count) {
    RawGraph& graph = copy();
    graph.costs->scaled.resize(graph.vertex_count = used);
  }
  for (const auto numbers : {&RawGraph::weights, &RawGraph::costs}) {
    const Weights& given = *(whole.graph.*numbers);
    if (given.denominator != 1) (copy().*numbers)->denominator = 1;
    for (std::size_t i = 0; i < given.scaled.size(); ++i) {
      if (given.scaled[i] != 0) (copy().*numbers)->scaled[i] /= 2;
    }
  }
  return all;
}

Domain<Weighted> weighted_graphs(Vertex largest) {
  return {.noun = "weighted graph",
          .sample = std::bind_front(sample_weighted, largest),
          .shrinks = lighter_graphs,
          .size = [](const Weighted& it) { return it.graph.vertex_count; },
          .save = [](const Weighted& it) { return graph_text(it.graph, GraphFormat::json); }};
}

void require_equal(std::string_view what, const Rational& found, const Rational& right) {
  require(found == right, "{} is {}, not {}", what, found.get_str(), right.get_str());
}

void has_proved_matchings(const WeightedSolver& solver, bool by_brute, const Weighted& it,
                          Budget& budget) {
  const Instance instance(it.graph);
  const brute::BestWeights best = by_brute ? brute::best_weights(it.graph) : brute::BestWeights{};
  for (const bool cheapest : {false, true}) {
    const auto found = solver.matching(instance, {cheapest, true, budget.remaining()});
    skip_if(found.unknown);
    if (by_brute) {
      require_equal(
          cheapest ? "the least cost" : "the greatest weight", found.weight,
          quotient(cheapest ? best.cheapest : best.heaviest, it.graph.weights->denominator));
    }
    Rational proved;
    require(check::check_heaviest(it.graph, found.matching, *found.duals, found.reward, proved));
    if (cheapest) require(check::check_matching(instance.graph(), {found.matching, found.barrier}));
    require_equal("the matching's weight", found.weight, proved);
  }
}

Finding scores_as_minimax(const WeightedSolver& solver, const Weighted& it, Budget& budget) {
  const RawGraph& graph = it.graph;
  const Instance instance(graph);
  const ScoredAnswer all = solver.scored(instance, {.limits = budget.remaining()});
  const ScoredAnswer one =
      solver.scored(instance, {.start = 0, .explain = true, .limits = budget.remaining()});
  skip_if(all.unknown || one.unknown);
  const auto unscaled = [&](Wide number) { return quotient(number, graph.weights->denominator); };
  for (Vertex v = 0; v < graph.vertex_count; ++v) {
    require_equal("the value from " + graph.name(v), all.values[v],
                  unscaled(brute::scored_value(graph, v)));
  }
  brute::SmallSet best;
  const brute::SmallSet start = brute::SmallSet{}.with(0);
  brute::for_each_free_edge(graph, 0, start, [&](Vertex next, Wide weight) {
    const Wide lead = weight - brute::scored_value(graph, next, start);
    if (unscaled(lead) == all.values[0]) best = best.with(next);
  });
  require(best.listed() == one.best_moves, "the best moves differ");
  Rational lead;
  for (int sign = -1; const Rational& gain : one.explanation->gains) lead += (sign = -sign) * gain;
  require_equal("the lead in the sample game", lead, all.values[0]);
  return Finding::holds().noting("with two sides", two_colouring(instance.graph()).has_value());
}

void covers_cheaply(const WeightedSolver& solver, const Weighted& it, Budget& budget) {
  const Instance instance(it.graph);
  const Weights& costs = *it.graph.costs;
  const CheapestCoverAnswer found = solver.cover(instance, {}, budget.remaining());
  skip_if(found.unknown());
  const Rational right = quotient(brute::cheapest_cover_cost(it.graph), costs.denominator);
  Rational paid;
  for (const Vertex v : found.cover) paid += number_at(costs, v);
  require_equal("the cover's cost", paid, right);
  require_equal("the stated cost", found.cost, right);
  const CoverConstraints loops{{instance.looped().begin(), instance.looped().end()}};
  require(check::check_cover(instance.graph(), loops, found.cover));
  if (!found.payments) return;
  require(check::check_cost_bound(instance.graph(), costs, loops, *found.payments, right));
}

/// There are several methods for each problem, which on larger graphs check each other.
void methods_agree(const Weighted& it, Budget& budget) {
  using Method = solver::WeightedGraph::Method;
  const Graph graph(it.graph.vertex_count, it.graph.edges);
  const solver::Decomposition maximum = solver::decompose(graph);
  std::vector<Vertex> starts(std::min(graph.vertex_count(), Vertex{4}));
  std::iota(starts.begin(), starts.end(), 0);
  std::vector<std::vector<Wide>> results;
  for (const Method method :
       {Method::automatic, Method::wide_integers, Method::blossoms, Method::start_by_start}) {
    const solver::WeightedGraph weighted(graph, it.graph.edges, it.graph.weights->scaled, method);
    const auto heaviest = finished(solver::heaviest_matching(weighted, budget));
    const auto cheapest = finished(solver::cheapest_matching(weighted, maximum, budget));
    const auto scores = finished(solver::score_starts(weighted, starts, budget));
    std::vector<Wide>& result = results.emplace_back(scores.values);
    result.insert(result.end(), {weighted.weight_of(heaviest), weighted.weight_of(scores.matching),
                                 weighted.weight_of(cheapest), 0});
    const std::vector<Wide>& costs = it.graph.costs->scaled;
    for (const Vertex v :
         solver::cheapest_cover(graph, costs, budget, method == Method::blossoms).cover) {
      result.back() += costs[v];
    }
    require(result == results.front(), "the methods give different optima");
  }
}

Claims weighted_claims(const WeightedSolver& solver) {
  return {
      claim("weighted-matching",
            "The heaviest matching and the cheapest maximum one are the best of all matchings, and "
            "their duals prove it.",
            weighted_graphs(9), 1'000, has_proved_matchings, solver, true),
      claim("weighted-duals", "On larger graphs too, the duals prove the weighted matchings.",
            weighted_graphs(120), 60, has_proved_matchings, solver, false),
      claim("scored-geography",
            "The values and the best moves of the scored game are those of minimax.",
            weighted_graphs(8), 1'000, scores_as_minimax, solver),
      claim("cheapest-cover", "The cheapest cover costs the least of all sets that cover.",
            weighted_graphs(11), 1'000, covers_cheaply, solver),
      claim("weighted-methods",
            "Augmenting paths in 64 and in 128 bits agree with the blossom algorithm, the duals "
            "with a matching for each start, and the minimum cut with the search.",
            weighted_graphs(40), 200, methods_agree),
  };
}

Instance with_weights(const Instance& instance, const std::function<Wide(Wide)>& changed) {
  RawGraph graph = instance.raw();
  for (Wide& weight : graph.weights->scaled) weight = changed(weight);
  return Instance(graph);
}

WeightedMatchingAnswer in_doubles(const Instance& instance,
                                  const WeightedMatchingOptions& options) {
  const auto rounded = [](Wide weight) { return static_cast<Wide>(static_cast<double>(weight)); };
  return solve_weighted_matching(with_weights(instance, rounded), options);
}

WeightedMatchingAnswer of_any_size(const Instance& instance,
                                   const WeightedMatchingOptions& options) {
  if (!options.cheapest) return solve_weighted_matching(instance, options);
  WeightedMatchingAnswer found =
      solve_weighted_matching(with_weights(instance, std::negate()), {false, true});
  found.weight = -found.weight;
  found.reward = 0;
  return found;
}

ScoredAnswer by_potentials(const Instance& instance, const ScoredOptions& options) {
  ScoredAnswer found = solve_scored_game(instance, options);
  if (options.start || !two_colouring(instance.graph())) return found;
  found.values = solve_weighted_matching(instance, {false, true}).duals->potentials;
  return found;
}

CheapestCoverAnswer of_fewest_vertices(const Instance& instance,
                                       const CoverConstraints& constraints, const Limits& limits) {
  RawGraph graph = instance.raw();
  std::ranges::fill(graph.costs->scaled, 1);
  CheapestCoverAnswer found = solve_cheapest_cover(Instance(graph), constraints, limits);
  found.payments.reset();
  found.least_cost = found.cost = 0;
  const Weights& costs = *instance.raw().costs;
  for (const Vertex v : found.cover) found.least_cost = found.cost += number_at(costs, v);
  return found;
}

}  // namespace

void add_weighted_claims(Catalogue& into) {
  const Topic topic(into, weighted_claims);
  topic.plant("weights-in-doubles", "Weights are rounded to doubles.", "weighted-matching",
              {.matching = in_doubles});
  topic.plant("cheapest-of-any-size", "The cheapest matching need not be maximum.",
              "weighted-matching", {.matching = of_any_size});
  topic.plant("scores-are-potentials", "A start's value is its potential in any optimal dual.",
              "scored-geography", {.scored = by_potentials});
  topic.plant("cover-ignores-costs", "A cover of the fewest vertices is taken for the cheapest.",
              "cheapest-cover", {.cover = of_fewest_vertices});
}

}  // namespace gallai::claims
