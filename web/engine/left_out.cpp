// What stands for the library's sources that need cgraph, zlib, CaDiCaL or an operating system.

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/formats/graph/format.hpp>
#include <gallai/solver/cover/searches.hpp>
#include <gallai/system/host.hpp>
#include <gallai/system/process.hpp>
#include <gallai/web/engine/engine.hpp>

namespace gallai {

void web::leave_out(std::string_view what, std::string_view remedy) {
  throw InputError(fmt::format("this page leaves out {}; {}", what, remedy));
}

std::vector<RawGraph> formats::read_dot(Reading& /*in*/) {
  web::leave_out("the reading of DOT",
                 "`gallai convert` turns it into a format that the page reads");
}

formats::ByteSource formats::gunzipped(ByteSource&& /*source*/) {
  web::leave_out("gzip", "unpack the file first");
}

unsigned usable_cores() { return 1; }

std::optional<std::string> find_program(std::string_view name) {
  web::leave_out(name, "it cannot start other programs");
}

ProgramRun run_program(std::span<const std::string> arguments, const ProgramOptions& /*options*/) {
  web::leave_out(arguments.front(), "it cannot start other programs");
}

std::string ProgramRun::ending() const { return errors; }

/// Only a race, or a plan that forces it, gets here. The page has neither.
solver::cover::BoundedSet solver::cover::clause_learning(const Graph& /*graph*/,
                                                         const Cliques& /*cliques*/, int /*floor*/,
                                                         Budget& /*budget*/) {
  web::leave_out("clause learning", "the program has it");
}

}  // namespace gallai
