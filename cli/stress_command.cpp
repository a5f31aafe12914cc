#include <gallai/claims/references.hpp>
#include <gallai/cli/laboratory.hpp>
#include <gallai/core/error.hpp>
#include <gallai/laboratory/stress/stress.hpp>
#include <gallai/records/record.hpp>

namespace gallai::cli {
namespace {

struct StressFlags {
  lab::StressTest test{{.own_answers = claims::reference_answers()}};
  std::optional<std::string> export_folder;
  Words doomed;
  CampaignFlags campaign;
  ResultFlags results;
};

ExitCode run_stress(const StressFlags& flags) {
  const lab::RunOptions& options = flags.campaign.options;
  lab::StressTest test = flags.test;
  test.selection = flags.campaign.unchecked_selection();
  const auto run = [&] {
    return run_and_print({lab::stress_experiment(test, options)}, options, flags.results);
  };
  if (!flags.export_folder && !flags.doomed.empty()) throw InputError("--kill needs --export");
  if (!flags.export_folder) return run();

  const lab::Export done = lab::export_cases(test, options, *flags.export_folder, flags.doomed);
  if (!test.contestant.command.empty()) {
    note(lab::export_text(done));
    return worse(exit_code(done.status()), run());
  }
  if (!flags.results.save.empty()) note("--save has no effect without a program");
  Printer printer(flags.results.output);
  if (flags.results.output.json) {
    printer.record(lab::export_record(done));
  } else {
    printer.text(lab::export_text(done) + "\n");
  }
  printer.finish();
  return exit_code(done.status());
}

}  // namespace

void add_stress_command(Command& program) {
  Command command =
      program.subcommand("stress", "Test a program, and shrink the input that it fails on");
  auto& flags = command.arguments<StressFlags>();
  command.option("PROGRAM", "", flags.test.contestant.command,
                 "After --, the program and its arguments");
  command.options(options_of(flags.test.contestant) + options_of(flags.test.cases));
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
