#pragma once

#include <cstddef>
#include <optional>

#include <gallai/solver/matching/support/partial_matching.hpp>

namespace gallai::solver {

/// Where the right side would begin if the graph listed one side before the other: the rows before
/// it hold half of all arcs, and a few of those were seen to point past it. Takes O(log n) time.
[[nodiscard]] std::optional<Vertex> apparent_split(const Graph& graph);

/// The roots, by what is known of their components of the core.
struct RootSides {
  Array<Vertex> fewer;    ///< In components with two sides, on the side that has fewer roots.
  Array<Vertex> more;     ///< In the same components, on the other side.
  Array<Vertex> unsided;  ///< Set aside, or in components that have odd cycles all over.

  /// A few vertices, with their mates, without which those components have no odd cycle.
  Array<Vertex> set_aside;

  std::optional<Vertex> split;  ///< Where the right side begins, if the graph lists two sides.

  /// Some distinct vertices on the odd cycles that first ended a colouring.
  Array<Vertex> clashes;

  /// Whether the unsided components could be coloured a long way before the clashes ended it.
  bool has_few_odd_cycles = false;

  [[nodiscard]] bool is_bipartite() const { return unsided.empty() && set_aside.empty(); }
};

/// Takes linear time, and is one sequential scan where the graph lists one side before the other.
[[nodiscard]] RootSides split_roots(const Graph& graph, PartialMatching& matching, Meter& meter);

/// Makes the matching maximum in the components that have two sides, and updates `sides`. It takes
/// so many `rounds` of push-relabel, and then Hopcroft and Karp's method for what is left.
void match_sides(const Graph& graph, PartialMatching& matching, RootSides& sides,
                 std::size_t rounds, Meter& meter);

/// Rounds a maximum matching of the bipartite double cover, which is a maximum fractional matching
/// of the core, and takes it if it is larger. What it leaves exposed in vain is at most one vertex
/// for each odd cycle that it uses, so on a nearly bipartite graph little is left for blossoms.
/// Returns those vertices.
Array<Vertex> match_double_cover(const Graph& graph, PartialMatching& matching, std::size_t rounds,
                                 Meter& meter);

}  // namespace gallai::solver
