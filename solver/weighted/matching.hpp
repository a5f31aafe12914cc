#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <gallai/core/bipartition.hpp>
#include <gallai/core/budget.hpp>
#include <gallai/solver/matching/decompose.hpp>
#include <gallai/solver/weighted/solutions.hpp>

/// Matchings with exact weights. Loops play no part, and of repeated edges the best one counts.
/// Each function gives nothing if its budget runs out, and throws InputError if sums of the weights
/// could overflow. Checked by the claims `weighted-matching` and `scored-geography`.
namespace gallai::solver {

struct WeightedGraph {
  /// By default the solver chooses. The other values force a path, for the claims.
  enum class Method : std::uint8_t { automatic, wide_integers, blossoms, start_by_start };

  /// Finds the two sides, if there are any. `graph` is the simple graph of `edges`.
  WeightedGraph(const Graph& graph, std::span<const Edge> edges, std::span<const Wide> weights,
                Method method = Method::automatic);

  Vertex vertex_count;
  std::span<const Edge> edges;
  std::span<const Wide> weights;
  std::optional<std::vector<Side>> sides;
  bool fits_64_bits = false;
  bool scores_at_once;  ///< Whether one blossom algorithm may give the values of all starts.
  Wide largest = 0;     ///< Of the absolute values.

  std::vector<bool> deleted;  ///< For each vertex, whether it is left out. It may be changed.

  [[nodiscard]] Wide weight_of(const Heaviest& matching) const;
};

/// By shortest augmenting paths where there are two sides, and else by LEMON's blossom algorithm.
[[nodiscard]] std::optional<Heaviest> heaviest_matching(const WeightedGraph& graph, Budget& budget);

/// The lightest among the matchings of maximum size. No vertex is deleted.
[[nodiscard]] std::optional<Heaviest> cheapest_matching(const WeightedGraph& graph,
                                                        const Decomposition& maximum,
                                                        Budget& budget);

struct Scores {
  Heaviest matching;         ///< Only its edges.
  std::vector<Wide> values;  ///< Of each start: how much lighter a heaviest matching is without it.
};

/// The values of the scored game, from the duals of one matching. Only a general graph of over
/// 10,000 vertices takes a matching for each start.
[[nodiscard]] std::optional<Scores> score_starts(const WeightedGraph& graph,
                                                 std::span<const Vertex> starts, Budget& budget);

}  // namespace gallai::solver
