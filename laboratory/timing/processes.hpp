#pragma once

#include <gallai/laboratory/stress/contestant.hpp>
#include <gallai/laboratory/stress/references.hpp>
#include <gallai/laboratory/timing/runner.hpp>

/// Whole processes as subjects. The arguments must outlive them.
namespace gallai::lab {

/// "program": the contestant's, whose answer is judged as in a stress test.
[[nodiscard]] Subject program_subject(const Contestant& contestant, const References& references);

/// "gallai": this program's `solve`, on the contestant's problem and within its time for a case.
[[nodiscard]] Subject own_process_subject(const Contestant& contestant);

}  // namespace gallai::lab
