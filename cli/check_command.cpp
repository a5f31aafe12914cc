#include <string>

#include <fmt/core.h>

#include <gallai/cli/jobs_flag.hpp>
#include <gallai/cli/printer.hpp>
#include <gallai/core/error.hpp>
#include <gallai/formats/record_file.hpp>
#include <gallai/problems/check.hpp>
#include <gallai/records/record.hpp>
#include <gallai/system/watchdog.hpp>

namespace gallai::cli {
namespace {

struct CheckFlags {
  std::string file;
  std::string records = "-";
  CheckOptions options;
  JobsFlag jobs;
  OutputFlags output;
};

Record verdict_record(const Verdict& verdict, const Record* checked) {
  Record record{"check"};
  if (checked != nullptr) {
    record.input = checked->input;
    record.params["kind"] = checked->kind;
  }
  record.result["status"] = verdict ? "holds" : "fails";
  if (!verdict) record.result["reason"] = verdict.reason();
  return record;
}

/// Prints the verdicts as they come. They get numbers if there are several.
class Verdicts {
 public:
  explicit Verdicts(const OutputFlags& flags) : json_(flags.json), printer_(flags) {}

  void add(const Verdict& verdict, const Record* checked) {
    if (!verdict) code_ = ExitCode::wrong;
    if (json_) return printer_.record(verdict_record(verdict, checked));
    const std::string line = verdict ? "Accepted: the certificate proves the result.\n"
                                     : fmt::format("Rejected: {}.\n", verdict.reason());
    if (++count_ == 1) first_ = line;
    if (count_ == 2) printer_.text("Record 1: " + first_);
    if (count_ >= 2) printer_.text(fmt::format("Record {}: {}", count_, line));
  }

  ExitCode finish(bool is_complete) {
    if (count_ == 1) printer_.text(first_);
    if (!is_complete && json_) {
      printer_.record({.kind = "check", .result = {{"status", "unknown"}}});
    } else if (!is_complete) {
      printer_.text("Unknown: the time or memory limit ran out before the check ended.\n");
    }
    printer_.finish();
    return worse(code_, is_complete ? ExitCode::done : ExitCode::unknown);
  }

 private:
  bool json_;
  Printer printer_;
  std::uint64_t count_ = 0;
  std::string first_;
  ExitCode code_ = ExitCode::done;
};

ExitCode check(const CheckFlags& flags) {
  if (flags.file == "-" && flags.records == "-") {
    throw InputError("FILE and RECORD cannot both be standard input");
  }
  const Jobs threads = flags.jobs.allow();
  Verdicts verdicts(flags.output);
  Watchdog watchdog(flags.options.limits, [&] { return static_cast<int>(verdicts.finish(false)); });
  RecordFile records(flags.records);
  const bool is_complete = check_records(
      flags.file, [&] { return records.next(); }, flags.options,
      [&](const Verdict& verdict, const Record* checked) {
        watchdog.spare([&] { verdicts.add(verdict, checked); });
      });
  watchdog.dismiss();
  return verdicts.finish(is_complete);
}

}  // namespace

void add_check_command(Command& program) {
  Command command =
      program.subcommand("check", "Confirm that a record's certificate proves its result");
  auto& arguments = command.arguments<CheckFlags>();
  command.option("FILE", "", arguments.file, "The graph or the payoffs; - for standard input");
  command.require("FILE");
  command.option("RECORD", "", arguments.records, "What `gallai solve --certificate` wrote for it");
  command.options(options_of(arguments.options));
  arguments.jobs.add_to(command);
  add_limit_flags(command, arguments.options.limits);
  arguments.output.add_to(command);
  command.example("gallai solve geography map.csv --certificate --json -o map.json");
  command.example("gallai check map.csv map.json");
  command.action([&arguments] { return check(arguments); });
}

}  // namespace gallai::cli
