#include <gallai/claims/references.hpp>
#include <gallai/cli/laboratory.hpp>
#include <gallai/core/error.hpp>
#include <gallai/laboratory/stress/package.hpp>
#include <gallai/laboratory/stress/stress.hpp>
#include <gallai/records/record.hpp>

namespace gallai::cli {
namespace {

struct StressFlags {
  lab::Contestant contestant;
  lab::CaseOptions cases;
  std::optional<std::string> export_folder;
  Words doomed;
  CampaignFlags campaign;
  ResultFlags results;
};

lab::Export export_as_asked(const lab::StressTest& test, const StressFlags& flags) {
  const lab::RunOptions& options = flags.campaign.options;
  if (flags.doomed.empty()) return lab::export_cases(test, options, *flags.export_folder);
  std::vector<Words> doomed;
  for (const std::string& line : flags.doomed) doomed.push_back(lab::parse_command("kill", line));
  return lab::export_package(test, options, *flags.export_folder, doomed);
}

ExitCode export_only(const lab::StressTest& test, const StressFlags& flags) {
  if (!flags.results.save.empty()) note("--save has no effect without a program");
  Printer printer(flags.results.output);
  const lab::Export done = export_as_asked(test, flags);
  if (flags.results.output.json) {
    printer.record(lab::export_record(done));
  } else {
    printer.text(lab::export_text(done) + "\n");
  }
  printer.finish();
  return exit_code(done.status());
}

ExitCode run_stress(const StressFlags& flags) {
  const lab::StressTest test{claims::reference_answers(), flags.contestant, flags.cases,
                             flags.campaign.unchecked_selection()};
  if (!flags.export_folder && !flags.doomed.empty()) throw InputError("--kill needs --export");
  ExitCode exported = ExitCode::done;
  if (flags.export_folder) {
    if (test.contestant.command.empty()) return export_only(test, flags);
    const lab::Export done = export_as_asked(test, flags);
    note(lab::export_text(done));
    exported = exit_code(done.status());
  }
  return worse(exported, run_and_print({lab::stress_experiment(test, flags.campaign.options)},
                                       flags.campaign.options, flags.results));
}

}  // namespace

void add_stress_command(Command& program) {
  Command command =
      program.subcommand("stress", "Test a program, and shrink the input that it fails on");
  auto& flags = command.arguments<StressFlags>();
  command.option("PROGRAM", "", flags.contestant.command,
                 "After --, the program and its arguments");
  command.options(options_of(flags.contestant) + options_of(flags.cases));
  command.option("--export", "DIR", flags.export_folder,
                 "Write the cases there as NNN.in and NNN.ans; no program is needed");
  command.options(
      {options::value("kill", "COMMAND", flags.doomed,
                      "Export only a few named cases, on which this program fails (repeatable)")});
  command.option("--save", "PREFIX", flags.results.save,
                 "Save a failure as PREFIX.in and PREFIX.ans");
  flags.campaign.add_to(command);
  flags.results.output.add_to(command);
  command.example("gallai stress -- ./solution");
  command.example("gallai stress --problem matching --pairs --feed-base 0 -- python3 blossom.py");
  command.example("gallai stress --to edges --reference ./slow --save failure -- ./fast");
  command.example("gallai stress --export tests --max-vertices 200 --max-edges 1000");
  command.example("gallai stress --export tests --kill ./greedy --kill 'python3 slow.py'");
  command.action([&flags] { return run_stress(flags); });
}

}  // namespace gallai::cli
