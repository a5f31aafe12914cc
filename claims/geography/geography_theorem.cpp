#include <algorithm>
#include <unordered_map>

#include <fmt/core.h>

#include <gallai/brute/plain/minimax.hpp>
#include <gallai/brute/plain/vertex_geography.hpp>
#include <gallai/claims/geography/geography_claims.hpp>

namespace gallai::claims {
namespace {

using brute::SmallSet;
using brute::VertexGeography;
using Pairing = std::vector<Vertex>;

/// A dense graph has too many maximum matchings to try them all.
constexpr std::size_t most_matchings = 8;

/// Maximum matchings by search over subsets: the first vertex is left out, or matched to a
/// neighbour.
class MatchingSearch {
 public:
  MatchingSearch(const Graph& graph, Budget& budget) : graph_(graph), budget_(budget) {
    for (Vertex v = 0; v < graph.vertex_count(); ++v) all_ = all_.with(v);
  }

  [[nodiscard]] Vertex size() { return size_within(all_); }
  [[nodiscard]] bool one_misses(Vertex v) { return size_within(without(all_, v)) == size(); }

  /// The first few maximum matchings; if `missed` is set, of those that miss it.
  [[nodiscard]] std::vector<Pairing> some(std::optional<Vertex> missed = {}) {
    std::vector<Pairing> found;
    list(missed ? without(all_, *missed) : all_, size(), Pairing(graph_.vertex_count(), no_vertex),
         found);
    return found;
  }

 private:
  static SmallSet without(SmallSet set, Vertex v) { return set.without(SmallSet{}.with(v)); }

  Vertex size_within(SmallSet free) {
    constexpr std::uint64_t bytes_per_entry = 48;
    if (free.empty()) return 0;
    if (const auto known = sizes_.find(free.bits); known != sizes_.end()) return known->second;
    if (budget_.tick() || !budget_.affords(sizes_.size() * bytes_per_entry)) return 0;
    const SmallSet rest = without(free, *free.begin());
    Vertex best = size_within(rest);
    for (const Vertex next : graph_.neighbours(*free.begin())) {
      if (rest.contains(next)) best = std::max(best, 1 + size_within(without(rest, next)));
    }
    return sizes_[free.bits] = best;
  }

  void list(SmallSet free, Vertex wanted, const Pairing& mate, std::vector<Pairing>& found) {
    if (found.size() == most_matchings || size_within(free) < wanted || budget_.spent()) return;
    if (wanted == 0) {
      found.push_back(mate);
      return;
    }
    const Vertex v = *free.begin();
    for (const Vertex next : graph_.neighbours(v)) {
      if (!free.contains(next)) continue;
      Pairing larger = mate;
      larger[v] = next;
      larger[next] = v;
      list(without(without(free, v), next), wanted - 1, larger, found);
    }
    list(without(free, v), wanted, mate, found);
  }

  const Graph& graph_;
  Budget& budget_;
  SmallSet all_;
  std::unordered_map<std::uint64_t, Vertex> sizes_;
};

Finding decomposition_is_true(const GeographySolver& solver, const RawGraph& raw, Budget& budget) {
  using solver::Part;
  const Graph graph(raw.vertex_count, raw.edges);
  MatchingSearch matchings(graph, budget);
  const solver::Decomposition found = solver.decompose(graph, {});
  const auto is_missable = [&](Vertex v) { return matchings.one_misses(v); };
  for (Vertex v = 0; v < graph.vertex_count(); ++v) {
    Part part =
        std::ranges::any_of(graph.neighbours(v), is_missable) ? Part::barrier : Part::saturated;
    if (is_missable(v)) part = Part::missable;
    if (found.part.at(v) != part) return Finding::fails(raw.name(v) + " is in the wrong part", v);
  }
  if (!is_matching_of(graph, found))
    return Finding::fails("the mates are no matching of the stated size");
  if (found.matching_size != matchings.size()) {
    return Finding::fails(fmt::format("the solver has {} pairs, and the most is {}",
                                      found.matching_size, matchings.size()));
  }
  return noting_mixed({}, solver.classify(graph, found));
}

Finding missed_start_loses(const RawGraph& raw, Budget& budget) {
  const Graph graph(raw.vertex_count, raw.edges);
  MatchingSearch matchings(graph, budget);
  Outcomes outcomes(graph.vertex_count(), Outcome::win);
  for (Vertex v = 0; v < graph.vertex_count(); ++v) {
    for (const Pairing& mate : matchings.some(v)) {
      const Verdict verdict = beats_every_line(raw, v, Outcome::loss, mate, budget);
      if (!verdict) return Finding::fails(verdict.reason(), v);
      outcomes[v] = Outcome::loss;
    }
  }
  const bool applied = std::ranges::count(outcomes, Outcome::loss) > 0;
  return applied ? noting_mixed({}, outcomes) : Finding::skip();
}

Finding matched_move_wins(const RawGraph& raw, Budget& budget) {
  const Graph graph(raw.vertex_count, raw.edges);
  MatchingSearch matchings(graph, budget);
  const std::vector<Pairing> maximum = matchings.some();
  const VertexGeography game(graph);
  brute::Minimax search(game, budget);
  Outcomes outcomes(graph.vertex_count(), Outcome::loss);
  for (Vertex v = 0; v < graph.vertex_count(); ++v) {
    if (matchings.one_misses(v) || budget.spent()) continue;
    outcomes[v] = Outcome::win;
    for (const Pairing& mate : maximum) {
      const auto after = VertexGeography::play(VertexGeography::start(v), mate[v]);
      if (search.outcome(after) == Outcome::loss) continue;
      return Finding::fails(
          fmt::format("the matched move from {} to {} loses", raw.name(v), raw.name(mate[v])), v);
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
    if (is_filled(sides[v]) && truth[v] != Outcome::win) {
      return Finding::fails(raw.name(v) + " is on a side that a matching fills, and loses", v);
    }
  }
  return noting_mixed({}, truth);
}

}  // namespace

Claims theorem_claims(const GeographySolver& solver) {
  return {
      make_claim("gallai-edmonds",
                 "The solver's matching is maximum, and its three parts are those that a search "
                 "over all matchings finds.",
                 graph_domain(), 1'000, std::bind_front(decomposition_is_true, solver)),
      make_claim("missed-start-loses",
                 "Any maximum matching that misses the start gives the second player an answer to "
                 "every move.",
                 graph_domain(), 300, missed_start_loses),
      make_claim("matched-move-wins",
                 "If no maximum matching misses the start, the move along any of them wins.",
                 graph_domain(), 500, matched_move_wins),
      make_claim("filled-side-wins",
                 "If a matching fills the smaller side of a bipartite graph, every start on that "
                 "side wins.",
                 graph_domain({.graph_class = {.bipartite = true}}), 2'000,
                 std::bind_front(filled_side_wins, solver)),
  };
}

}  // namespace gallai::claims
