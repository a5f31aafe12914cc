#pragma once

#include <optional>
#include <vector>

#include <gallai/core/cover.hpp>
#include <gallai/core/instance.hpp>
#include <gallai/core/limits.hpp>
#include <gallai/core/weighted_certificate.hpp>

/// The problems whose edges have weights, or whose vertices have costs. Every number is exact.
/// Loops play no part in the first two, and of repeated edges the best counts. Each function throws
/// InputError if the graph lacks the numbers, or if they have too many digits to be added up.
namespace gallai {

struct WeightedMatchingOptions {
  bool cheapest = false;  ///< The lightest of maximum size, and not the heaviest of any size.
  bool certificate = false;
  Limits limits;
};

struct WeightedMatchingAnswer {
  std::vector<Edge> matching;     ///< In ascending order, each with `u < v`.
  std::vector<Rational> weights;  ///< Of those edges.
  Rational weight;

  /// For the cheapest, the duals are of a graph whose edges weigh `reward` less their weight, and
  /// the barrier proves the size.
  std::optional<MatchingDuals> duals;
  std::optional<Rational> reward;
  std::vector<Vertex> barrier;

  bool unknown = false;  ///< Whether a limit ran out. Then there is nothing else.
  double solve_seconds = 0;
};

[[nodiscard]] WeightedMatchingAnswer solve_weighted_matching(
    const Instance& instance, const WeightedMatchingOptions& options = {});

/// The scored game is vertex geography in which the mover gains the weight of the edge used, and is
/// free to stop, which ends the game. Its value is the first player's score less the second's.
struct ScoredOptions {
  std::optional<Vertex> start;  ///< Solve this start alone, and list its best moves.
  std::vector<Vertex> visited;  ///< The vertices that a game in progress has deleted.
  bool explain = false;
  Limits limits;
};

struct ScoredAnswer {
  std::vector<Rational> values;  ///< For each vertex, or for the start alone.
  std::vector<Edge> matching;    ///< A heaviest one.
  Rational matching_weight;

  /// With a start, the moves that reach its value. Where that is 0, stopping does too.
  std::optional<std::vector<Vertex>> best_moves;

  /// Perfect play from the start, or from a best one. The first player follows `matching` and the
  /// second `replies`, a heaviest matching without the start, until one of them has no mate.
  struct Explanation {
    std::vector<Edge> replies;
    Rational replies_weight;
    std::vector<Vertex> game;
    std::vector<Rational> gains;  ///< Of each move.
  };
  std::optional<Explanation> explanation;

  bool unknown = false;  ///< Whether a limit ran out. Then there is nothing else.
  double solve_seconds = 0;
};

/// It takes about as long as one or two heaviest matchings; on a general graph of over 10,000
/// vertices, as one for each start. Throws InputError if the graph is directed.
[[nodiscard]] ScoredAnswer solve_scored_game(const Instance& instance,
                                             const ScoredOptions& options = {});

struct CheapestCoverAnswer {
  /// Always a cover under the constraints, even if a limit ran out. Both are in ascending order.
  std::vector<Vertex> cover;
  std::vector<Vertex> independent_set;
  Rational cost;
  Rational least_cost;  ///< No cover costs less. It is `cost` unless a limit ran out.

  std::optional<std::vector<EdgePayment>> payments;  ///< If they prove that. Two sides have them.
  double solve_seconds = 0;

  [[nodiscard]] bool unknown() const { return least_cost < cost; }
};

/// A loop forces its vertex. Throws InputError too if a cost is negative, or if the constraints
/// allow no cover.
[[nodiscard]] CheapestCoverAnswer solve_cheapest_cover(const Instance& instance,
                                                       const CoverConstraints& constraints = {},
                                                       const Limits& limits = {});

}  // namespace gallai
