#pragma once

#include <gallai/laboratory/stress/contestant.hpp>

namespace gallai::claims {

/// The answers of `solve`, by the default methods.
[[nodiscard]] lab::References reference_answers();

}  // namespace gallai::claims
