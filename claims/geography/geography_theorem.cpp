#include <algorithm>

#include <gallai/brute/plain/maximum_matchings.hpp>
#include <gallai/brute/plain/minimax.hpp>
#include <gallai/brute/plain/vertex_geography.hpp>
#include <gallai/claims/geography/geography_claims.hpp>
#include <gallai/claims/require.hpp>

namespace gallai::claims {
namespace {

using brute::MaximumMatchings;
using brute::SmallSet;
using brute::VertexGeography;

/// A dense graph has too many maximum matchings to try them all.
constexpr std::size_t most_matchings = 8;

Finding decomposition_is_true(const GeographySolver& solver, const RawGraph& raw, Budget& budget) {
  using solver::Part;
  const Graph graph(raw.vertex_count, raw.edges);
  MaximumMatchings matchings(graph, budget);
  const solver::Decomposition found = solver.decompose(graph, {});
  const auto is_missable = [&](Vertex v) { return matchings.one_misses(v); };
  for (Vertex v = 0; v < graph.vertex_count(); ++v) {
    Part part =
        std::ranges::any_of(graph.neighbours(v), is_missable) ? Part::barrier : Part::saturated;
    if (is_missable(v)) part = Part::missable;
    require_at(v, found.part.at(v) == part, "{} is in the wrong part", raw.name(v));
  }
  require(is_matching_of(graph, found), "the mates are no matching of the stated size");
  require(found.matching_size == matchings.size(), "the solver has {} pairs, and the most is {}",
          found.matching_size, matchings.size());
  return noting_mixed({}, solver.classify(graph, found));
}

Finding missed_start_loses(const RawGraph& raw, Budget& budget) {
  const Graph graph(raw.vertex_count, raw.edges);
  MaximumMatchings matchings(graph, budget);
  Outcomes outcomes(graph.vertex_count(), Outcome::win);
  for (Vertex v = 0; v < graph.vertex_count(); ++v) {
    for (const auto& mate : matchings.list(most_matchings, SmallSet{}.with(v))) {
      require_beating_every_line(raw, v, Outcome::loss, mate, budget);
      outcomes[v] = Outcome::loss;
    }
  }
  const bool applied = std::ranges::count(outcomes, Outcome::loss) > 0;
  return applied ? noting_mixed({}, outcomes) : Finding::skip();
}

Finding matched_move_wins(const RawGraph& raw, Budget& budget) {
  const Graph graph(raw.vertex_count, raw.edges);
  MaximumMatchings matchings(graph, budget);
  const auto maximum = matchings.list(most_matchings);
  const VertexGeography game(graph);
  brute::Minimax search(game, budget);
  Outcomes outcomes(graph.vertex_count(), Outcome::loss);
  for (Vertex v = 0; v < graph.vertex_count(); ++v) {
    if (matchings.one_misses(v) || budget.spent()) continue;
    outcomes[v] = Outcome::win;
    for (const auto& mate : maximum) {
      const auto after = VertexGeography::play(VertexGeography::start(v), mate[v]);
      require_at(v, search.outcome(after) == Outcome::loss, "the matched move from {} to {} loses",
                 raw.name(v), raw.name(mate[v]));
    }
  }
  const bool applied = std::ranges::count(outcomes, Outcome::win) > 0;
  return applied ? noting_mixed({}, outcomes) : Finding::skip();
}

Finding filled_side_wins(const GeographySolver& solver, const RawGraph& raw, Budget& budget) {
  const Graph graph(raw.vertex_count, raw.edges);
  std::vector<Side> sides = two_colouring(graph).value();
  if (const std::optional<Vertex> left = raw.left_count()) {
    for (Vertex v = 0; v < raw.vertex_count; ++v) sides[v] = v < *left ? Side::left : Side::right;
  }
  const Vertex matched = solver.decompose(graph, {}).matching_size;
  const auto is_filled = [&](Side side) { return std::ranges::count(sides, side) == matched; };
  if (matched == 0 || !(is_filled(Side::left) || is_filled(Side::right))) return Finding::skip();
  const Outcomes truth = brute::geography_outcomes(graph, budget);
  for (Vertex v = 0; v < raw.vertex_count; ++v) {
    require_at(v, !is_filled(sides[v]) || truth[v] == Outcome::win,
               "{} is on a side that a matching fills, and loses", raw.name(v));
  }
  return noting_mixed({}, truth);
}

}  // namespace

Claims theorem_claims(const GeographySolver& solver) {
  return {
      claim("gallai-edmonds",
            "The solver's matching is maximum, and its three parts are those that a search over "
            "all matchings finds.",
            graph_domain(), 1'000, decomposition_is_true, solver),
      claim("missed-start-loses",
            "Any maximum matching that misses the start gives the second player an answer to every "
            "move.",
            graph_domain(), 300, missed_start_loses),
      claim("matched-move-wins",
            "If no maximum matching misses the start, the move along any of them wins.",
            graph_domain(), 500, matched_move_wins),
      claim("filled-side-wins",
            "If a matching fills the smaller side of a bipartite graph, every start on that side "
            "wins.",
            graph_domain({.graph_class = {.bipartite = true}}), 2'000, filled_side_wins, solver),
  };
}

}  // namespace gallai::claims
