#include <filesystem>

#include <fmt/core.h>

#include <gallai/claims/rerun.hpp>
#include <gallai/cli/printer.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/text/text_file.hpp>
#include <gallai/records/record.hpp>
#include <gallai/report/sections/builders.hpp>

namespace gallai::cli {
namespace {

struct RerunFlags {
  std::vector<std::string> paths{"-"};
  claims::RerunOptions options;
};

ExitCode rerun_all(RerunFlags flags) {
  using enum claims::Rerun::Status;
  Printer printer({});
  ExitCode code = ExitCode::done;
  for (const std::string& path : flags.paths) {
    flags.options.folder = std::filesystem::path(path).parent_path();
    const std::vector<Record> records = report::read_records(path);
    for (std::size_t i = 0; i < records.size(); ++i) {
      const claims::Rerun done = claims::rerun(records[i], flags.options);
      const std::string place = records.size() > 1 ? fmt::format(", record {}", i + 1) : "";
      const char* const verdict = done.status == same      ? "the same result"
                                  : done.status == differs ? "DIFFERS: "
                                                           : "not made again: ";
      printer.text(
          fmt::format("{}{}: {}{}\n", source_name(path), place, verdict, printable(done.reason)));
      printer.flush();
      if (done.status == differs) code = ExitCode::wrong;
      if (done.status == unknown && code == ExitCode::done) code = ExitCode::unknown;
    }
  }
  printer.finish();
  return code;
}

}  // namespace

void add_rerun_command(Command& program) {
  Command command =
      program.subcommand("rerun", "Make records again, and say whether each result is the same");
  auto& flags = command.arguments<RerunFlags>();
  command.option("RECORD", "", flags.paths, "Files that `--json` wrote");
  command.options(options_of(flags.options));
  add_limit_flags(command, flags.options.limits);
  command.example("gallai rerun results/records/*.json");
  command.action([&flags] { return rerun_all(flags); });
}

}  // namespace gallai::cli
