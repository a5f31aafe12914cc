#include <algorithm>
#include <iterator>
#include <numeric>
#include <set>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/option.hpp>
#include <gallai/core/weight_numbers.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/problems/cover/parts.hpp>
#include <gallai/problems/geography/parts.hpp>
#include <gallai/problems/weighted.hpp>
#include <gallai/solver/cover/minimum.hpp>
#include <gallai/solver/matching/certify.hpp>
#include <gallai/solver/weighted/cover.hpp>
#include <gallai/solver/weighted/matching.hpp>

namespace gallai {
namespace {

using solver::Heaviest;
using solver::WeightedGraph;

WeightedGraph weighted_graph(const Instance& instance) {
  const RawGraph& raw = instance.raw();
  if (!raw.weights || raw.weights->scaled.size() != raw.edges.size()) {
    throw InputError("each edge needs a weight; read the graph with " + option("weighted"));
  }
  return {instance.graph(), raw.edges, raw.weights->scaled};
}

Edge ascending(Edge edge) { return {std::min(edge.u, edge.v), std::max(edge.u, edge.v)}; }

/// Sorts the matching's edges, and gives their ends.
std::vector<Edge> sorted_pairs(const WeightedGraph& graph, Heaviest& matching) {
  const auto ends = [&](std::uint32_t edge) { return ascending(graph.edges[edge]); };
  std::ranges::sort(matching.edges, {}, ends);
  std::vector<Edge> pairs;
  std::ranges::transform(matching.edges, std::back_inserter(pairs), ends);
  return pairs;
}

MatchingDuals exact_duals(const Heaviest& found, Wide denominator) {
  const auto exact = [&](Wide value) -> Rational {
    return quotient(value, denominator) / quotient(found.dual_scale, 1);
  };
  MatchingDuals duals{.order = found.order};
  std::ranges::transform(found.potentials, std::back_inserter(duals.potentials), exact);
  for (const auto& [first, size, value] : found.blossoms) {
    duals.blossoms.push_back({first, size, exact(value)});
  }
  return duals;
}

/// The moves from a start, which `rest` has deleted, and what each gains.
struct Moves {
  std::vector<Vertex> targets;
  std::vector<Wide> gains;
};

Moves moves_from(const WeightedGraph& rest, Vertex start, Wide least_gain) {
  Moves moves;
  for (std::size_t i = 0; i < rest.edges.size(); ++i) {
    const auto [u, v] = rest.edges[i];
    const Vertex next = u == start ? v : u;
    if ((u != start && v != start) || rest.deleted[next] || rest.weights[i] < least_gain) continue;
    moves.targets.push_back(next);
    moves.gains.push_back(rest.weights[i]);
  }
  return moves;
}

/// A move reaches the value if its gain, less the value of the game `after` it, does.
std::vector<Vertex> best_of(const Moves& moves, std::span<const Wide> after, Wide value) {
  std::set<Vertex> best;
  for (std::size_t i = 0; i < after.size(); ++i) {
    if (moves.gains[i] - after[i] == value) best.insert(moves.targets[i]);
  }
  return {best.begin(), best.end()};
}

ScoredAnswer::Explanation explained(const WeightedGraph& graph, const Heaviest& whole,
                                    Heaviest replies, Vertex start, Wide denominator) {
  ScoredAnswer::Explanation explanation{
      sorted_pairs(graph, replies), quotient(graph.weight_of(replies), denominator), {start}};
  std::vector<std::optional<std::uint32_t>> edge_at[2];
  for (const bool second : {false, true}) {
    edge_at[second].resize(graph.vertex_count);
    for (const std::uint32_t edge : (second ? replies : whole).edges) {
      edge_at[second][graph.edges[edge].u] = edge_at[second][graph.edges[edge].v] = edge;
    }
  }
  std::vector<Vertex>& game = explanation.game;
  while (const auto edge = edge_at[explanation.gains.size() % 2][game.back()]) {
    const auto [u, v] = graph.edges[*edge];
    game.push_back(u == game.back() ? v : u);
    explanation.gains.push_back(quotient(graph.weights[*edge], denominator));
  }
  return explanation;
}

std::optional<ScoredAnswer> scored_answer(WeightedGraph graph, Wide denominator,
                                          const ScoredOptions& options, Budget& budget) {
  for (const Vertex v : options.visited) graph.deleted[v] = true;
  std::vector<Vertex> starts(options.start ? 1 : graph.vertex_count);
  std::iota(starts.begin(), starts.end(), options.start.value_or(0));
  std::optional<solver::Scores> scores = solver::score_starts(graph, starts, budget);
  if (!scores) return std::nullopt;
  auto& [whole, values] = *scores;

  ScoredAnswer answer{.matching = sorted_pairs(graph, whole),
                      .matching_weight = quotient(graph.weight_of(whole), denominator)};
  for (const Wide value : values) answer.values.push_back(quotient(value, denominator));
  if (starts.empty() || (!options.start && !options.explain)) return answer;

  const auto best = std::ranges::max_element(values);
  const Vertex start = starts[static_cast<std::size_t>(best - values.begin())];
  graph.deleted[start] = true;
  const Moves moves = options.start ? moves_from(graph, start, *best) : Moves{};
  const std::optional<solver::Scores> after = solver::score_starts(graph, moves.targets, budget);
  if (!after) return std::nullopt;
  if (options.start) answer.best_moves = best_of(moves, after->values, *best);
  if (options.explain) {
    answer.explanation = explained(graph, whole, after->matching, start, denominator);
  }
  return answer;
}

}  // namespace

WeightedMatchingAnswer solve_weighted_matching(const Instance& instance,
                                               const WeightedMatchingOptions& options) {
  const Stopwatch stopwatch;
  Budget budget(options.limits);
  const WeightedGraph graph = weighted_graph(instance);
  const Wide denominator = instance.raw().weights->denominator;
  WeightedMatchingAnswer answer;
  std::optional<Heaviest> found;
  if (!options.cheapest) {
    found = solver::heaviest_matching(graph, budget);
  } else if (const auto maximum = solver::try_decompose(instance.graph(), budget)) {
    found = solver::cheapest_matching(graph, *maximum, budget);
    if (options.certificate) answer.barrier = solver::certify_matching(*maximum).barrier;
  }
  if (!found) return {.unknown = true, .solve_seconds = stopwatch.seconds()};

  answer.matching = sorted_pairs(graph, *found);
  for (const std::uint32_t edge : found->edges) {
    answer.weights.push_back(quotient(graph.weights[edge], denominator));
  }
  answer.weight = quotient(graph.weight_of(*found), denominator);
  answer.solve_seconds = stopwatch.seconds();
  if (options.certificate) answer.duals = exact_duals(*found, denominator);
  if (options.certificate && options.cheapest) {
    answer.reward = quotient(found->reward, denominator) / quotient(found->dual_scale, 1);
  }
  return answer;
}

ScoredAnswer solve_scored_game(const Instance& instance, const ScoredOptions& options) {
  if (instance.raw().directed) {
    throw InputError("the scored game is played on undirected graphs; read this one with " +
                     option("undirected"));
  }
  require_position(instance, options.start, options.visited);
  const Stopwatch stopwatch;
  Budget budget(options.limits);
  WeightedGraph graph = weighted_graph(instance);
  ScoredAnswer answer =
      scored_answer(std::move(graph), instance.raw().weights->denominator, options, budget)
          .value_or(ScoredAnswer{.unknown = true});
  answer.solve_seconds = stopwatch.seconds();
  return answer;
}

CheapestCoverAnswer solve_cheapest_cover(const Instance& instance,
                                         const CoverConstraints& constraints,
                                         const Limits& limits) {
  if (!instance.raw().costs || instance.raw().costs->scaled.size() != instance.raw().vertex_count) {
    throw InputError("each vertex needs a cost; give " + option("costs", "FILE"));
  }
  const Weights& numbers = *instance.raw().costs;
  const auto& [costs, denominator] = numbers;
  if (const auto least = std::ranges::min_element(costs); least != costs.end() && *least < 0) {
    const auto v = static_cast<Vertex>(least - costs.begin());
    throw InputError(fmt::format("the cost of {} is negative", in_quotes(instance.name(v))));
  }
  refuse_contradictions(instance, constraints);
  const Stopwatch stopwatch;
  Budget budget(limits);
  CoverConstraints with_loops = constraints;
  std::ranges::copy(instance.looped(), std::back_inserter(with_loops.required));
  const std::vector<Vertex> forced = solver::cover::forced_vertices(instance.graph(), with_loops);
  const solver::CheapCover found =
      solver::cheapest_cover(instance.graph().isolating(forced), costs, budget);

  CheapestCoverAnswer answer;
  std::ranges::merge(forced, found.cover, std::back_inserter(answer.cover));
  for (Vertex v = 0; v < costs.size(); ++v) {
    if (!std::ranges::binary_search(answer.cover, v)) answer.independent_set.push_back(v);
  }
  for (const Vertex v : answer.cover) answer.cost += number_at(numbers, v);
  for (const Vertex v : forced) answer.least_cost += number_at(numbers, v);
  std::vector<EdgePayment> payments;
  for (const auto& [edge, amount] : found.payments) {
    answer.least_cost +=
        payments.emplace_back(EdgePayment{edge, quotient(amount, denominator)}).amount;
  }
  if (answer.least_cost == answer.cost) answer.payments = std::move(payments);
  if (found.is_cheapest) answer.least_cost = answer.cost;
  answer.solve_seconds = stopwatch.seconds();
  return answer;
}

}  // namespace gallai
