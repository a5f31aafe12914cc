#pragma once

#include <vector>

#include <gallai/laboratory/stress/contestant.hpp>
#include <gallai/laboratory/timing/runner.hpp>

namespace gallai::cli {

/// gallai's methods for the contestant's problem, as subjects with its time for a case. The first
/// is the default method.
[[nodiscard]] std::vector<lab::Subject> timed_methods(const lab::Contestant& contestant);

}  // namespace gallai::cli
