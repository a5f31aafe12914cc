// The commands that write records up, or make them again.

#include <cstdio>
#include <filesystem>

#include <fmt/core.h>

#include <gallai/claims/rerun.hpp>
#include <gallai/cli/commands.hpp>
#include <gallai/cli/printer.hpp>
#include <gallai/core/error.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/text/text_file.hpp>
#include <gallai/laboratory/timing/study.hpp>
#include <gallai/records/record.hpp>
#include <gallai/report/report.hpp>
#include <gallai/report/sections/builders.hpp>

namespace gallai::cli {
namespace {

ExitCode strict_code(report::Status status) {
  if (status >= report::Status::holds) return ExitCode::done;
  return status == report::Status::fails ? ExitCode::wrong : ExitCode::unknown;
}

}  // namespace

ExitCode report_command(Command& command) {
  report::ReportOptions options;
  bool strict = false;
  command.add(positional("RECORD", options.records,
                         "Files that `--json` wrote, or Google Benchmark's JSON"));
  command.require(
      value("output", "FILE", options.path, "The report: a .html, .pdf, .md or .tex file"));
  command.add(options_of(options));
  command.add(
      flag("strict", strict, "Exit with 1 if a record fails, and with 3 if one stayed open"));
  command.example("gallai verify --json -o claims.json");
  command.example("gallai report claims.json -o claims.html");
  command.example("gallai report --outline paper.md -o paper.pdf");
  command.parse();

  const report::WrittenReport written = report::write_report(options);
  for (const std::string& remark : written.remarks) note(remark);
  return strict ? strict_code(written.status) : ExitCode::done;
}

ExitCode rerun_command(Command& command) {
  Words paths{"-"};
  claims::RerunOptions options;
  command.add(positional("RECORD", paths, "Files that `--json` wrote"));
  command.add(options_of(options) + limit_options(options.limits));
  command.example("gallai rerun results/records/*.json");
  command.parse();

  using enum claims::Rerun::Status;
  Printer printer({});
  ExitCode code = ExitCode::done;
  for (const std::string& path : paths) {
    options.folder = std::filesystem::path(path).parent_path();
    const std::vector<Record> records = report::read_records(path);
    for (std::size_t i = 0; i < records.size(); ++i) {
      const claims::Rerun done = claims::rerun(records[i], options);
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

ExitCode study_command(Command& command) {
  lab::StudyOptions options;
  bool smoke = false;
  bool quick = false;
  bool full = false;
  command.require(positional("DIR", options.folder,
                             "It gets report.html, and the records; those that it has are kept"));
  command.add(flag("smoke", smoke, "The smallest size, which takes seconds"));
  command.add(flag("quick", quick, "The default size, which takes a minute or two"));
  command.add(flag("full", full, "The size to publish, which takes most of an hour"));
  command.add(value("peers", "PROGRAM", options.peers,
                    "The path of gallai-bench, to time other matching codes too"));
  command.add(limit_options(options.limits));
  command.example("gallai study results");
  command.parse();

  if (smoke + quick + full > 1) throw InputError("give only one of --smoke, --quick and --full");
  if (smoke) options.size = lab::StudySize::smoke;
  if (full) options.size = lab::StudySize::full;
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
  return strict_code(written.status);
}

}  // namespace gallai::cli
