#pragma once

#include <string_view>

#include <gallai/records/record.hpp>

/// The page's side of gallai, which answer.cpp puts together.
namespace gallai::web {

/// Runs the main check on some more cases.
[[nodiscard]] Json check(const Json& question);

/// The main claim's statement, and the planted bugs that it must catch.
[[nodiscard]] Json describe_check();

/// Refuses something that only the program has.
[[noreturn]] void leave_out(std::string_view what, std::string_view remedy);

}  // namespace gallai::web
