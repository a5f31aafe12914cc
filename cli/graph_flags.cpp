#include <gallai/cli/graph_flags.hpp>

#include <exception>
#include <utility>

#include <fmt/core.h>

#include <gallai/cli/printer.hpp>
#include <gallai/core/error.hpp>

namespace gallai::cli {

void ReadFlags::add_to(Command& command) { command.options(options_of(options_)); }

ReadOptions ReadFlags::options() const {
  ReadOptions options = options_;
  options.on_note = note;
  return options;
}

std::string GraphInFile::heading() const {
  return number ? fmt::format("Graph {}: ", *number) : "";
}

void GraphFileFlags::add_to(Command& command) {
  command.option("FILE", "", path, "The graph; - or nothing for standard input");
  reading.add_to(command);
}

ExitCode GraphFileFlags::for_each(const std::function<ExitCode(const GraphInFile&)>& solve) const {
  GraphReader reader(path, reading.options());
  ExitCode code = ExitCode::done;
  std::optional<RawGraph> graph = reader.next();
  for (std::uint64_t number = 1; graph; ++number) {
    // Looking ahead tells whether the file has several graphs. If the next one is broken, this one
    // still gets its result.
    std::optional<RawGraph> following;
    std::exception_ptr broken;
    try {
      following = reader.next();
    } catch (const InputError&) {
      broken = std::current_exception();
    }
    GraphInFile current{Instance(std::move(*graph)), reader.format(), {}, reader.provenance()};
    if (number > 1 || following || broken) current.number = number;
    try {
      code = worse(code, solve(current));
    } catch (const InputError& error) {
      if (!current.number) throw;
      throw InputError(fmt::format("graph {}: {}", number, error.what()));
    }
    if (broken) std::rethrow_exception(broken);
    graph = std::move(following);
  }
  return code;
}

}  // namespace gallai::cli
