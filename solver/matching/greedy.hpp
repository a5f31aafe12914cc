#pragma once

#include <optional>

#include <gallai/solver/matching/meter.hpp>
#include <gallai/solver/matching/partial_matching.hpp>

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

/// The empty matching.
[[nodiscard]] PartialMatching empty_start(const Graph& graph);

}  // namespace gallai::solver
