#pragma once

#include <gallai/claims/catalogue.hpp>
#include <gallai/problems/invariants.hpp>

namespace gallai::claims {

/// The claim that the variable's fast method, on the paths for small graphs and for large ones,
/// gives what its plain method does.
[[nodiscard]] Claim invariant_claim(const Variable& variable);

}  // namespace gallai::claims
