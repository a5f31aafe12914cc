#include <algorithm>
#include <iterator>
#include <numeric>
#include <set>
#include <utility>

#include <gallai/core/error.hpp>
#include <gallai/core/option.hpp>
#include <gallai/core/weight_numbers.hpp>
#include <gallai/problems/geography/parts.hpp>
#include <gallai/problems/weighted.hpp>
#include <gallai/solver/matching/certify.hpp>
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

/// Sorts the matching's edges, and gives their ends.
std::vector<Edge> sorted_pairs(const WeightedGraph& graph, Heaviest& matching) {
  const auto ends = [&](std::uint32_t edge) {
    const auto [u, v] = graph.edges[edge];
    return Edge{std::min(u, v), std::max(u, v)};
  };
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

/// Finds the moves from `start` whose gain, less the value of the game after them, is its `value`.
/// `rest` has deleted the start. Returns the heaviest matching of it that is found on the way.
std::optional<Heaviest> find_best_moves(const WeightedGraph& rest, Vertex start, Wide value,
                                        std::vector<Vertex>& best_moves, Budget& budget) {
  std::vector<Vertex> targets;
  std::vector<Wide> gains;
  for (std::size_t i = 0; i < rest.edges.size(); ++i) {
    const auto [u, v] = rest.edges[i];
    const Vertex next = u == start ? v : u;
    if ((u != start && v != start) || rest.deleted[next] || rest.weights[i] < value) continue;
    targets.push_back(next);
    gains.push_back(rest.weights[i]);
  }
  std::optional<solver::Scores> after = solver::score_starts(rest, targets, budget);
  if (!after) return std::nullopt;
  std::set<Vertex> best;
  for (std::size_t i = 0; i < targets.size(); ++i) {
    if (gains[i] - after->values[i] == value) best.insert(targets[i]);
  }
  best_moves.assign(best.begin(), best.end());
  return std::move(after->matching);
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

ScoredAnswer scored_answer(const Instance& instance, const ScoredOptions& options) {
  Budget budget(options.limits);
  WeightedGraph graph = weighted_graph(instance);
  const Wide denominator = instance.raw().weights->denominator;
  for (const Vertex v : options.visited) graph.deleted[v] = true;
  std::vector<Vertex> starts(options.start ? 1 : graph.vertex_count);
  std::iota(starts.begin(), starts.end(), options.start.value_or(0));
  std::optional<solver::Scores> scores = solver::score_starts(graph, starts, budget);
  if (!scores) return {.unknown = true};
  auto& [whole, values] = *scores;

  ScoredAnswer answer{.matching = sorted_pairs(graph, whole),
                      .matching_weight = quotient(graph.weight_of(whole), denominator)};
  for (const Wide value : values) answer.values.push_back(quotient(value, denominator));
  if (starts.empty() || (!options.start && !options.explain)) return answer;

  const auto best = std::ranges::max_element(values);
  const Vertex start = starts[static_cast<std::size_t>(best - values.begin())];
  graph.deleted[start] = true;
  const std::optional<Heaviest> replies =
      options.start ? find_best_moves(graph, start, *best, answer.best_moves.emplace(), budget)
                    : solver::heaviest_matching(graph, budget);
  if (!replies) return {.unknown = true};
  if (options.explain) answer.explanation = explained(graph, whole, *replies, start, denominator);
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
  ScoredAnswer answer = scored_answer(instance, options);
  answer.solve_seconds = stopwatch.seconds();
  return answer;
}

}  // namespace gallai
