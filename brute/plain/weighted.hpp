#pragma once

#include <span>
#include <utility>

#include <gallai/brute/small_set.hpp>
#include <gallai/core/raw_graph.hpp>

/// The weighted problems from their definitions, in exponential time, for graphs of a dozen
/// vertices that have weights. The numbers are scaled as the weights are.
namespace gallai::brute {

/// The scored game: the mover slides the token to an unvisited neighbour and gains the weight of
/// the edge, or stops, which ends the game. This is what the player to move will gain from here on,
/// less what the other will. `visited` includes `token`.
[[nodiscard]] Wide scored_value(const RawGraph& graph, Vertex token, SmallSet visited);

/// The greatest weight of a matching that has no vertex of `used`.
[[nodiscard]] Wide heaviest_weight(const RawGraph& graph, SmallSet used = {});

/// The greatest size of such a matching, and minus the least weight of one of that size.
[[nodiscard]] std::pair<Vertex, Wide> cheapest_maximum(const RawGraph& graph, SmallSet used = {});

/// The least cost of a set of vertices that has an end of every edge.
[[nodiscard]] Wide cheapest_cover_cost(const RawGraph& graph, std::span<const Wide> costs);

}  // namespace gallai::brute
