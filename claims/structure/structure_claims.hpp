#pragma once

#include <functional>

#include <gallai/claims/catalogue.hpp>
#include <gallai/problems/matching.hpp>

namespace gallai::claims {

/// What stands for `solve_matching`.
using StructureSolver = std::function<MatchingAnswer(const Instance&, const MatchingOptions&)>;

/// The claims on the parts, the block form and the roles.
[[nodiscard]] Claims structure_claims(const StructureSolver& solve);

}  // namespace gallai::claims
