#pragma once

#include <gallai/problems/description.hpp>
#include <gallai/records/record.hpp>

/// The page's side of gallai. Each function answers one kind of question, whose fields
/// src/engine/protocol.ts gives. None keeps anything for the next, so the page can stop a search by
/// ending its worker.
namespace gallai::web {

[[nodiscard]] Json read(const Json& question);
[[nodiscard]] Json convert(const Json& question);
[[nodiscard]] Json generate(const Json& question);
[[nodiscard]] Json solve(const Json& question);
[[nodiscard]] Json play(const Json& question);
[[nodiscard]] Json check(const Json& question);

/// The main claim's statement, and the planted bugs that it must catch.
[[nodiscard]] Json describe_check();

/// The one graph of the question's file, and how it was read.
[[nodiscard]] problems::Request read_request(const Json& question);

/// Refuses something that only the program has.
[[noreturn]] void leave_out(std::string_view what, std::string_view remedy);

}  // namespace gallai::web
