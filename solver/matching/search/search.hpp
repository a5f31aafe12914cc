#pragma once

#include <gallai/solver/matching/support/partial_matching.hpp>

namespace gallai::solver {

/// Makes the matching maximum, and returns the parts of the core. Each search gets an allowance of
/// steps, and hands over to a sturdier one when that is used up.
Array<Part> search(const Graph& graph, PartialMatching& matching, Plan::Search choice,
                   Meter& meter);

}  // namespace gallai::solver
