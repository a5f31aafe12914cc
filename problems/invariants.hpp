#pragma once

#include <gallai/core/variable.hpp>

namespace gallai {

/// The variables of expressions, those per graph first. Each is checked by the claim `invariant-`
/// and its name.
[[nodiscard]] Variables every_variable();

/// Kept in the memory of a Facts, it sends small graphs down the paths for large ones.
struct InvariantPlan {
  bool as_if_large = false;
  bool as_if_dense = false;  ///< And down those for graphs that have no narrow order.
};

}  // namespace gallai
