#pragma once

#include <optional>
#include <vector>

#include <gallai/core/graph.hpp>
#include <gallai/solver/invariants/searches.hpp>

/// The invariants of searches.hpp by dynamic programming along an order of the vertices, in time
/// linear in the graph and exponential in the order's width. That serves trees, cycles and grids of
/// any length. If the budget runs out, what they give means nothing.
namespace gallai::solver::invariants {

struct NarrowOrder {
  static constexpr Vertex most_width = 16;

  std::vector<Vertex> vertices;
  Vertex width = 0;  ///< The most vertices that have been passed and have a neighbour to come.
};

/// The narrower of a depth-first and a breadth-first order of a connected graph. For a tree its
/// width is logarithmic.
[[nodiscard]] NarrowOrder narrow_order(const Graph& graph);

/// The order's width must be at most `most_width`.
[[nodiscard]] std::optional<int> domination_number(const Graph& graph, const NarrowOrder& order,
                                                   Domination kind, Budget& budget);
[[nodiscard]] int minimum_maximal_matching(const Graph& graph, const NarrowOrder& order,
                                           Budget& budget);
[[nodiscard]] BigInteger perfect_matching_count(const Graph& graph, const NarrowOrder& order,
                                                Budget& budget);

/// The fewest paths that cover a tree, which is its zero forcing number. O(n).
[[nodiscard]] int path_cover_number(const Graph& tree);

}  // namespace gallai::solver::invariants
