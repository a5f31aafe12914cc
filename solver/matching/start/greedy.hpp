#pragma once

#include <optional>

#include <gallai/solver/matching/support/partial_matching.hpp>

/// Starts that match each vertex in turn to its first exposed neighbour, in O(n + m) time.
namespace gallai::solver {

enum class Sweep : bool { forward, backward };

enum class Patience : bool {
  brief,   ///< Give up once more than a trace is left exposed, and repair only near the end.
  endless  ///< Repair from the beginning.
};

struct Swept {
  std::optional<PartialMatching> matching;  ///< Unless the sweep gave up.
  Vertex taken = 0;                         ///< How many vertices it got through.
};

/// In the graph's own order, or its mirror image. Where that order has a meaning, this often does
/// the whole job. If the graph seems to list two sides it sweeps only one: the shorter, if it is
/// patient. To repair is to look at once for a short augmenting path from a vertex that has no
/// exposed neighbour, while there is still room ahead of the sweep.
[[nodiscard]] Swept greedy_start(const Graph& graph, Sweep sweep, Patience patience, Meter& meter);

/// One forward sweep and nothing more.
[[nodiscard]] PartialMatching plain_start(const Graph& graph);

/// The same on at most 64 vertices, whose sets are words. If it leaves just two roots, it looks for
/// a path of three edges between them, which on most such graphs spares the search.
[[nodiscard]] PartialMatching tiny_start(const Graph& graph);

/// One forward sweep, and then searches for short augmenting paths, for about one pass. In the
/// matrix of a mesh the sweep strands a row and a column side by side, which such a path joins. A
/// repair during the sweep would match the row elsewhere, and leave the column to a long search.
[[nodiscard]] PartialMatching mended_start(const Graph& graph, Meter& meter);

/// Greedy in ascending order of degree, in O(n + m) time. The long rows come last, when most of
/// their vertices are matched, so it reads only a small part of a dense or skewed graph. It peels
/// the leaves that it meets, which takes most hubs out of the search that follows.
[[nodiscard]] PartialMatching by_degree_start(const Graph& graph, Meter& meter);

}  // namespace gallai::solver
