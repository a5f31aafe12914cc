#pragma once

#include <optional>
#include <string_view>

#include <gallai/laboratory/stress/judge.hpp>

namespace gallai::lab {

/// Lets the contestant's checker judge the output, and reads its verdict as testlib.h defines it. A
/// checker that exits with 42 or 43 may be an output validator of Kattis, and is called as one too.
/// Throws ProgramError if the checker says that the judging failed, or gives no verdict.
[[nodiscard]] std::optional<Fault> judge_by_checker(const Contestant& contestant, const Task& task,
                                                    std::string_view output, Budget& budget);

}  // namespace gallai::lab
