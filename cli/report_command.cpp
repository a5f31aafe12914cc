#include <string>

#include <gallai/cli/printer.hpp>
#include <gallai/report/report.hpp>

namespace gallai::cli {
namespace {

struct ReportFlags {
  report::ReportOptions options;
  bool strict = false;
};

ExitCode write(const ReportFlags& arguments) {
  const report::WrittenReport written = report::write_report(arguments.options);
  for (const std::string& remark : written.remarks) note(remark);
  if (!arguments.strict || written.status >= report::Status::holds) return ExitCode::done;
  return written.status == report::Status::fails ? ExitCode::wrong : ExitCode::unknown;
}

}  // namespace

void add_report_command(Command& program) {
  Command command =
      program.subcommand("report", "Write records up as HTML, PDF, Markdown or LaTeX");
  auto& arguments = command.arguments<ReportFlags>();
  report::ReportOptions& options = arguments.options;
  command.option("RECORD", "", options.records,
                 "Files that `--json` wrote, or Google Benchmark's JSON");
  command.option("-o,--output", "FILE", options.path,
                 "The report: a .html, .pdf, .md or .tex file");
  command.require("--output");
  command.options(options_of(options));
  command.flag("--strict", arguments.strict,
               "Exit with 1 if a record fails, and with 3 if one stayed open");
  command.example("gallai verify --json -o claims.json");
  command.example("gallai report claims.json -o claims.html");
  command.example("gallai report --outline paper.md -o paper.pdf");
  command.action([&arguments] { return write(arguments); });
}

}  // namespace gallai::cli
