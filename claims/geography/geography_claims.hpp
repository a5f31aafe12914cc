#pragma once

#include <functional>
#include <span>
#include <vector>

#include <gallai/claims/catalogue.hpp>
#include <gallai/core/bipartition.hpp>
#include <gallai/core/matching_certificate.hpp>
#include <gallai/core/outcome.hpp>
#include <gallai/solver/matching/decompose.hpp>

namespace gallai::claims {

/// The functions that the claims on matching and vertex geography put to the test.
struct GeographySolver {
  /// Whose strategy it is, and the move that it makes from each vertex.
  struct Strategy {
    Outcome outcome;
    std::vector<Vertex> reply;
  };

  std::function<solver::Decomposition(const Graph&, const solver::Plan&)> decompose;
  std::function<Outcomes(const Graph&, const solver::Decomposition&)> classify;
  std::function<Outcomes(const Graph&, std::span<const Side>, Budget&)> kuhn;
  std::function<std::vector<Vertex>(const Graph&, Vertex)> winning_moves;
  std::function<Strategy(const Graph&, Vertex)> strategy;
  std::function<GeographyCertificate(const Graph&, const solver::Decomposition&)> certify;
  std::function<Verdict(const Graph&, const MatchingCertificate&)> check_matching;
  std::function<Verdict(const Graph&, std::span<const Outcome>, const GeographyCertificate&)>
      check_geography;
  std::function<Graph(Vertex, std::span<const Edge>)> build;

  /// The ones that users run.
  [[nodiscard]] static GeographySolver real();

  [[nodiscard]] Outcomes outcomes(const Graph& graph, const solver::Plan& plan = {}) const {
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

/// Fails at the first start where the outcomes of `method` are not those of `reference`.
[[nodiscard]] Finding compare_outcomes(const RawGraph& graph, std::string_view method,
                                       const Outcomes& given, std::string_view reference,
                                       const Outcomes& expected);

/// Counts the graph if it has both winning and losing starts.
[[nodiscard]] Finding noting_mixed(Finding finding, const Outcomes& outcomes);

/// Whether the player who always moves from v to `reply[v]` wins against every line of play from
/// `start`, as the first player if `outcome` is a win and otherwise as the second.
Verdict beats_every_line(const RawGraph& graph, Vertex start, Outcome outcome,
                         std::span<const Vertex> reply, Budget& budget);

}  // namespace gallai::claims
