#include <cstdio>
#include <filesystem>

#include <fmt/core.h>

#include <gallai/cli/printer.hpp>
#include <gallai/core/error.hpp>
#include <gallai/laboratory/timing/study.hpp>
#include <gallai/report/report.hpp>

namespace gallai::cli {
namespace {

struct StudyFlags {
  lab::StudyOptions options;
  bool smoke = false;
  bool quick = false;
  bool full = false;
};

ExitCode write_study(const StudyFlags& flags) {
  if (flags.smoke + flags.quick + flags.full > 1) {
    throw InputError("give only one of --smoke, --quick and --full");
  }
  lab::StudyOptions options = flags.options;
  if (flags.smoke) options.size = lab::StudySize::smoke;
  if (flags.full) options.size = lab::StudySize::full;
  options.on_step = [](std::string_view name, bool kept) {
    std::fputs(fmt::format("{:<8}{}\n", kept ? "kept" : "making", name).c_str(), stderr);
  };
  Budget budget(options.limits);
  const std::optional<std::string> outline = lab::make_study(options, budget);
  report::WrittenReport written;
  std::string page;
  for (const char* name : {"markdown/report.md", "latex/report.tex", "report.html"}) {
    if (!outline || budget.expired()) {
      note("a limit ran out; the same command goes on from the records that are made");
      return ExitCode::unknown;
    }
    page = std::filesystem::path(options.folder) / name;
    written = report::write_report({.outline = *outline, .path = page});
  }
  for (const std::string& remark : written.remarks) note(remark);
  write_file("-", page + "\n");
  if (written.status >= report::Status::holds) return ExitCode::done;
  return written.status == report::Status::fails ? ExitCode::wrong : ExitCode::unknown;
}

}  // namespace

void add_study_command(Command& program) {
  Command command = program.subcommand("study", "Run gallai's own experiments, and write them up");
  auto& flags = command.arguments<StudyFlags>();
  command.option("DIR", "", flags.options.folder,
                 "It gets report.html, and the records; those that it has are kept");
  command.require("DIR");
  command.flag("--smoke", flags.smoke, "The smallest size, which takes seconds");
  command.flag("--quick", flags.quick, "The default size, which takes a minute or two");
  command.flag("--full", flags.full, "The size to publish, which takes most of an hour");
  command.option("--peers", "PROGRAM", flags.options.peers,
                 "The path of gallai-bench, to time other matching codes too");
  add_limit_flags(command, flags.options.limits);
  command.example("gallai study results");
  command.action([&flags] { return write_study(flags); });
}

}  // namespace gallai::cli
