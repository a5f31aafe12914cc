#pragma once

#include <optional>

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

/// A copy in breadth-first order, if that is asked for or likely to pay, in O(n + m) time. Where
/// the levels are thin, as in a mesh or a band, neighbours get near numbers, so a long search stays
/// in the cache.
[[nodiscard]] std::optional<Renumbering> renumber(const Graph& graph, Plan::Order order,
                                                  Meter& meter);

}  // namespace gallai::solver
