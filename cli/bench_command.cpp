#include <gallai/claims/references.hpp>
#include <gallai/cli/bench_methods.hpp>
#include <gallai/cli/printer.hpp>
#include <gallai/laboratory/timing/scaling.hpp>
#include <gallai/records/record.hpp>
#include <gallai/report/sections/scaling.hpp>
#include <gallai/system/progress_bar.hpp>

namespace gallai::cli {
namespace {

struct BenchFlags {
  lab::ScalingOptions options;
  OutputFlags output;
};

Record run_with_bar(lab::ScalingOptions options) {
  options.limits = with_progress_bar(options.limits);
  return lab::run_scaling(options, timed_methods(options.contestant), claims::reference_answers());
}

ExitCode run_bench(const BenchFlags& flags) {
  Printer printer(flags.output);
  const Record record = run_with_bar(flags.options);
  const lab::Scaling scaling = lab::read_scaling(Entry(record, "the benchmark"));
  if (flags.output.json) {
    printer.record(record);
  } else {
    printer.text(report::scaling_text(scaling));
  }
  printer.finish();
  if (!scaling.failure) return scaling.cut_short ? ExitCode::unknown : ExitCode::done;
  if (!scaling.program.empty() && scaling.failure->fault != "slowdown") {
    note("`gallai stress` finds a small input on which a program fails");
  }
  return ExitCode::wrong;
}

}  // namespace

void add_bench_command(Command& program) {
  Command command =
      program.subcommand("bench", "Time gallai's methods, or your program, as the graphs grow");
  auto& flags = command.arguments<BenchFlags>();
  command.option("PROGRAM", "", flags.options.contestant.command,
                 "After --, the program and its arguments");
  command.options(options_of(flags.options));
  add_limit_flags(command, flags.options.limits);
  flags.output.add_to(command);
  command.example("gallai bench");
  command.example("gallai bench --case-timeout 1 --json -o times.json -- ./solution");
  command.example("gallai bench --baseline times.json -- ./solution");
  command.example("gallai bench --family grid --max-vertices 100000 --max-edges 200000");
  command.action([&flags] { return run_bench(flags); });
}

}  // namespace gallai::cli
