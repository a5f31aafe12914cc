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
  enum class Method : std::uint8_t { automatic, wide_integers, blossoms };

  /// Finds the two sides, if there are any. `graph` is the simple graph of `edges`.
  WeightedGraph(const Graph& graph, std::span<const Edge> edges, std::span<const Wide> weights,
                Method method = Method::automatic);

  Vertex vertex_count;
  std::span<const Edge> edges;
  std::span<const Wide> weights;
  std::optional<std::vector<Side>> sides;
  bool fits_64_bits = false;
  Wide largest = 0;  ///< Of the absolute values.

  std::vector<bool> deleted;  ///< For each vertex, whether it is left out. It may be changed.

  [[nodiscard]] Wide weight_of(const Heaviest& matching) const;
};

/// By shortest augmenting paths where there are two sides, and else by LEMON's blossom algorithm.
[[nodiscard]] std::optional<Heaviest> heaviest_matching(const WeightedGraph& graph, Budget& budget);

/// The lightest among the matchings of maximum size. No vertex is deleted.
[[nodiscard]] std::optional<Heaviest> cheapest_matching(const WeightedGraph& graph,
                                                        const Decomposition& maximum,
                                                        Budget& budget);

/// For each of `starts`, how much lighter a heaviest matching is without it: the value of the
/// scored game. With two sides, one search from the duals of `heaviest` gives them all. Otherwise
/// each matched start takes a matching of its own.
[[nodiscard]] std::optional<std::vector<Wide>> start_values(WeightedGraph graph,
                                                            const Heaviest& heaviest,
                                                            std::span<const Vertex> starts,
                                                            Budget& budget);

}  // namespace gallai::solver
