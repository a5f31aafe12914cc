#pragma once

#include <cstddef>

#include <gallai/solver/matching/sides.hpp>

/// The bipartite searches, applied to the bipartite components of a core or to its double cover:
/// so many `rounds` of push-relabel, and then Hopcroft and Karp's method for what is left.
namespace gallai::solver {

/// Makes the matching maximum in the components that have two sides, and updates `sides`.
void match_sides(const Graph& graph, PartialMatching& matching, RootSides& sides,
                 std::size_t rounds, Meter& meter);

/// Rounds a maximum matching of the bipartite double cover, which is a maximum fractional matching
/// of the core, and takes it if it is larger. What it leaves exposed in vain is at most one vertex
/// for each odd cycle that it uses, so on a nearly bipartite graph little is left for blossoms.
/// Returns those vertices.
Array<Vertex> match_double_cover(const Graph& graph, PartialMatching& matching, std::size_t rounds,
                                 Meter& meter);

}  // namespace gallai::solver
