#pragma once

#include <cstddef>
#include <functional>
#include <optional>

#include <gallai/core/matching_certificate.hpp>
#include <gallai/solver/matching/support/partial_matching.hpp>

namespace gallai::solver {

/// Makes the matching of any graph maximum, by Edmonds' search from all roots at once, and returns
/// the parts of the core: in the forest that is left, even is missable and odd is the barrier.
///
/// When two trees meet, the matching grows and those two die. The others live on and take over
/// their vertices. Each augmentation costs O(m log n) at worst. `as_if_large` forces the paths that
/// gather arcs and put blossoms off.
[[nodiscard]] Array<Part> grow_blossom_forest(const Graph& graph, PartialMatching& matching,
                                              Meter& meter, bool as_if_large = false);

/// The same, but it stops after about `most_steps`, and as many again as `further_steps` then
/// grants. If it stops it gives nothing, and leaves the matching and its roots as far as it got.
[[nodiscard]] std::optional<Array<Part>> try_blossom_forest(
    const Graph& graph, PartialMatching& matching, std::size_t most_steps, Meter& meter,
    const std::function<std::size_t()>& further_steps = [] { return 0; });

/// Adds to `evidence` the blossoms and all tree edges of the forest of a maximum matching.
void trace_blossom_forest(const Graph& graph, PartialMatching& maximum,
                          GeographyCertificate& evidence, Meter& meter);

}  // namespace gallai::solver
