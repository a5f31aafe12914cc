#pragma once

#include <gallai/solver/matching/decompose.hpp>
#include <gallai/solver/matching/meter.hpp>

namespace gallai::solver {

/// A copy of a graph with its vertices in another order.
struct Renumbering {
  Graph copy;
  Array<Vertex> original;  ///< Of each vertex of the copy.

  /// The same decomposition in the original's numbers.
  [[nodiscard]] Decomposition restore(const Decomposition& of_copy) const;
};

/// Takes O(n + m) time. Where the levels are thin, as in a mesh or a band, neighbours get near
/// numbers, so a long search stays in the cache.
[[nodiscard]] Renumbering in_breadth_first_order(const Graph& graph, Meter& meter);

}  // namespace gallai::solver
