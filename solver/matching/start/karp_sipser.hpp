#pragma once

#include <gallai/solver/matching/support/partial_matching.hpp>

/// Karp and Sipser's start, in two stages that each take O(n + m) time.
namespace gallai::solver {

/// Each vertex's exposed neighbours, in one byte so that they stay in the cache. It is 0 for a
/// matched vertex, and a count that reaches `many_neighbours` stays there.
using Degrees = Array<Byte>;
inline constexpr Byte many_neighbours = 255;

/// A vertex with one neighbour left may always be matched to it. Fills in the mates and the peeled
/// pairs of all that this rule reaches, and returns the degrees within the core.
[[nodiscard]] Degrees peel_leaves(const Graph& graph, PartialMatching& start, Meter& meter);

/// Matches the core by the same rule, guessing an edge whenever it does not apply, and fills in the
/// roots. It guesses many edges at once where the core is large, or where `always_batch` says so.
void guess_core(const Graph& graph, Degrees degrees, PartialMatching& start, bool always_batch,
                Meter& meter);

/// Or makes the matching maximum by their second rule: deleting a vertex of degree 2 and merging
/// its two neighbours shrinks a maximum matching by exactly one edge. It folds many such links at
/// once, in O(m log n) time, so that chains and cycles shrink without being walked. What is left
/// gets the start `choice`.
void fold_core(const Graph& graph, const Degrees& degrees, PartialMatching& matching,
               Plan::Start choice, Meter& meter);

}  // namespace gallai::solver
