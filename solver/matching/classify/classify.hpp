#pragma once

#include <gallai/solver/matching/search/sides.hpp>
#include <gallai/solver/matching/support/partial_matching.hpp>

/// From a maximum matching to the Gallai-Edmonds parts, in linear time.
namespace gallai::solver {

/// The parts of a bipartite core, by alternating search: the roots are missable, their neighbours
/// are in the barrier, the mates of those are missable, and so on. Where the graph lists its sides
/// and one has a large surplus, the other side looks for it, which spares reading the surplus's
/// rows.
[[nodiscard]] Array<Part> classify_sides(const Graph& graph, const PartialMatching& maximum,
                                         const RootSides& sides, Meter& meter);

/// Extends the parts of the core to the rest of the graph.
[[nodiscard]] Decomposition classify_rest(const Graph& graph, PartialMatching maximum,
                                          Array<Part> part);

}  // namespace gallai::solver
