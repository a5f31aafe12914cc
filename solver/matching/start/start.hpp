#pragma once

#include <gallai/solver/matching/support/partial_matching.hpp>

namespace gallai::solver {

/// A large matching, by the heuristic that is forced or that suits the graph's shape.
[[nodiscard]] PartialMatching start(const Graph& graph, Plan::Start choice, Meter& meter);

/// That start and the automatic search, for a smaller graph that stands in for the given one.
[[nodiscard]] Mates maximum_matching(const Graph& graph, Plan::Start choice, Meter& meter);

}  // namespace gallai::solver
