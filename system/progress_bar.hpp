#pragma once

#include <gallai/core/limits.hpp>

namespace gallai {

/// Unless somebody listens already, the limits with their progress shown on standard error: one
/// line with how far the run is, its rate and the time left. It is drawn only on a terminal, once
/// the run has taken a moment, and is erased when the last copy of the limits goes.
[[nodiscard]] Limits with_progress_bar(Limits limits);

}  // namespace gallai
