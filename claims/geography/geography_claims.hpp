#pragma once

#include <functional>
#include <span>
#include <vector>

#include <gallai/claims/catalogue.hpp>
#include <gallai/core/bipartition.hpp>
#include <gallai/proofs/check/matching.hpp>
#include <gallai/solver/geography/outcomes.hpp>
#include <gallai/solver/matching/certify.hpp>
#include <gallai/solver/matching/decompose.hpp>
#include <gallai/solver/matching/kuhn.hpp>

namespace gallai::claims {

/// Whose strategy it is, and the move that it makes from each vertex.
struct Replies {
  Outcome outcome;
  std::vector<Vertex> reply;
};

[[nodiscard]] Replies winning_replies(const Graph& graph, Vertex start);

struct GeographySolver {
  std::function<decltype(solver::decompose)> decompose = solver::decompose;
  std::function<Outcomes(const Graph&, const solver::Decomposition&)> classify =
      [](const Graph&, const auto& found) { return solver::geography_outcomes(found); };
  std::function<Outcomes(const Graph&, std::span<const Side>, Budget&)> kuhn = [](auto&&... given) {
    return solver::kuhn_outcomes(given...).outcomes;
  };
  std::function<std::vector<Vertex>(const Graph&, Vertex)> winning_moves =
      [](const Graph& graph, Vertex start) { return solver::winning_moves(graph, start); };
  std::function<decltype(winning_replies)> strategy = winning_replies;
  std::function<decltype(solver::certify_geography)> certify = solver::certify_geography;
  std::function<decltype(check::check_matching)> check_matching = check::check_matching;
  std::function<decltype(check::check_geography)> check_geography = check::check_geography;
  std::function<Graph(Vertex, std::span<const Edge>)> build =
      [](Vertex count, std::span<const Edge> edges) { return Graph(count, edges); };

  static constexpr solver::Plan automatic{};

  [[nodiscard]] Outcomes outcomes(const Graph& graph, const solver::Plan& plan = automatic) const {
    return classify(graph, decompose(graph, plan));
  }
};

/// Every claim on matching and vertex geography.
[[nodiscard]] Claims geography_claims(const GeographySolver& solver);

/// Those that set the solver against a search over all matchings, and the theorem against the
/// game.
[[nodiscard]] Claims theorem_claims(const GeographySolver& solver);

/// Those on the certificates and their checkers, and on graphs too large for any search.
[[nodiscard]] Claims certificate_claims(const GeographySolver& solver);

/// Those on fixed lists of graphs, which cross every threshold of size.
[[nodiscard]] Claims scale_claims(const GeographySolver& solver);

void plant_geography_bugs(const Topic<GeographySolver>& topic);

/// Fails at the first start where the outcomes of `method` are not those of `reference`.
[[nodiscard]] Finding compare_outcomes(const RawGraph& graph, std::string_view method,
                                       const Outcomes& given, std::string_view reference,
                                       const Outcomes& expected);

/// Whether the mates are a matching of the graph, of the size that is stated.
[[nodiscard]] bool is_matching_of(const Graph& graph, const solver::Decomposition& found);

/// Shuffles the graph, and gives the same outcomes under its new labels.
[[nodiscard]] Outcomes shuffle_with(RawGraph& graph, const Outcomes& outcomes, Random& random);

/// Counts the graph if it has both winning and losing starts.
[[nodiscard]] Finding noting_mixed(Finding finding, const Outcomes& outcomes);

/// The player who always moves from v to `reply[v]` must win against every line of play from
/// `start`, as the first player if `outcome` is a win and otherwise as the second.
void require_beating_every_line(const RawGraph& graph, Vertex start, Outcome outcome,
                                std::span<const Vertex> reply, Budget& budget);

}  // namespace gallai::claims
