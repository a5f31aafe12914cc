// The commands that judge a user's program: `stress` its answers, and `bench` its speed.

#include <algorithm>
#include <memory>

#include <gallai/brute/plain/vertex_geography.hpp>
#include <gallai/claims/references.hpp>
#include <gallai/cli/commands.hpp>
#include <gallai/cli/laboratory.hpp>
#include <gallai/core/bipartition.hpp>
#include <gallai/core/error.hpp>
#include <gallai/laboratory/stress/stress.hpp>
#include <gallai/laboratory/timing/scaling.hpp>
#include <gallai/problems/cover.hpp>
#include <gallai/problems/geography.hpp>
#include <gallai/problems/matching.hpp>
#include <gallai/records/record.hpp>
#include <gallai/report/sections/scaling.hpp>

namespace gallai::cli {
namespace {

/// An exponential method is only there to show its growth.
constexpr double most_exponential_seconds = 1;

/// Gives its answer as a text, or nothing if a limit ran out.
using TimedMethod = std::function<std::optional<std::string>(const Instance&, const Limits&)>;

TimedMethod geography_by(GeographyMethod method) {
  return [method](const Instance& instance, const Limits& limits) {
    const GeographyAnswer answer = solve_geography(instance, {.method = method, .limits = limits});
    return answer.unknown ? std::nullopt : std::optional(to_letters(answer.outcomes));
  };
}

std::optional<std::string> geography_by_minimax(const Instance& instance, const Limits& limits) {
  Budget budget(limits);
  const Outcomes outcomes = brute::geography_outcomes(instance.graph(), budget);
  return budget.spent() ? std::nullopt : std::optional(to_letters(outcomes));
}

TimedMethod cover_by(CoverMethod method) {
  return [method](const Instance& instance, const Limits& limits) {
    const CoverAnswer answer = solve_cover(instance, {.method = method, .limits = limits});
    return answer.unknown ? std::nullopt : std::optional(std::to_string(answer.cover.size()));
  };
}

std::optional<std::string> matching_size(const Instance& instance, const Limits& limits) {
  const MatchingAnswer answer = solve_matching(instance, {.limits = limits});
  if (answer.unknown) return std::nullopt;
  return std::to_string(answer.maximum.matching.size());
}

bool is_undirected(const Instance& instance) { return !instance.raw().directed; }

bool is_two_sided(const Instance& instance) {
  return is_undirected(instance) && two_colouring(instance.graph());
}

/// gallai's methods for the contestant's problem, with its time for a case. The first is the
/// default.
std::vector<lab::Subject> timed_methods(const lab::Contestant& contestant) {
  using enum lab::Subject::Kind;
  const auto subject = [&](const char* name, lab::Subject::Kind kind, const TimedMethod& solve,
                           bool (*can_solve)(const Instance&) = nullptr) {
    double seconds = contestant.case_seconds;
    if (kind == exponential) seconds = std::min(seconds, most_exponential_seconds);
    const auto prepare = [=](const RawGraph& graph, Budget&) -> lab::Job {
      const auto instance = std::make_shared<const Instance>(graph);
      if (can_solve != nullptr && !can_solve(*instance)) return nullptr;
      return [=](bool /*checked*/, Budget& budget) {
        const Limits left = budget.remaining();
        const Limits limits{std::min(seconds, left.seconds.value_or(seconds)), left.mebibytes,
                            left.cancelled};
        const Stopwatch stopwatch;
        lab::Lap lap{.answer = solve(*instance, limits)};
        lap.seconds = stopwatch.seconds();
        lap.gave_up = !lap.answer;
        return lap;
      };
    };
    return lab::Subject{name, kind, prepare};
  };
  if (contestant.problem == lab::Problem::matching) return {subject("fast", method, matching_size)};
  if (contestant.problem == lab::Problem::geography) {
    return {subject("fast", method, geography_by(GeographyMethod::automatic)),
            subject("kuhn", method, geography_by(GeographyMethod::kuhn), is_two_sided),
            subject("minimax", exponential, geography_by_minimax, is_undirected)};
  }
  return {subject("fast", method, cover_by(CoverMethod::automatic)),
          subject("brute", exponential, cover_by(CoverMethod::brute))};
}

Record run_with_bar(lab::ScalingOptions options) {
  options.limits = with_progress_bar(options.limits);
  return lab::run_scaling(options, timed_methods(options.contestant));
}

Option program_argument(lab::Contestant& contestant) {
  return positional("PROGRAM", contestant.command, "After --, the program and its arguments");
}

}  // namespace

ExitCode stress_command(Command& command) {
  lab::StressTest test{{.own_answers = claims::reference_answers()}};
  std::optional<std::string> folder;
  Words doomed;
  CampaignFlags campaign;
  ResultFlags results;
  command.add(program_argument(test.contestant));
  command.add(options_of(test.contestant) + options_of(test.cases));
  command.add(value("export", "DIR", folder,
                    "Write the cases there as NNN.in and NNN.ans; no program is needed"));
  command.add(value("kill", "COMMAND", doomed,
                    "Export only a few named cases, on which this program fails (repeatable)"));
  command.add(value("save", "PREFIX", results.save, "Save a failure as PREFIX.in and PREFIX.ans"));
  campaign.add_to(command);
  command.add(options_of(results.output));
  command.example("gallai stress -- ./solution");
  command.example("gallai stress --problem matching --pairs --feed-base 0 -- python3 blossom.py");
  command.example("gallai stress --to edges --reference ./slow --save failure -- ./fast");
  command.example("gallai stress --export tests --max-vertices 200 --max-edges 1000");
  command.example("gallai stress --export tests --kill ./greedy --kill 'python3 slow.py'");
  command.parse();

  test.selection = campaign.unchecked_selection();
  const auto run = [&] {
    return run_and_print({lab::stress_experiment(test, campaign.options)}, campaign.options,
                         results);
  };
  if (!folder && !doomed.empty()) throw InputError("--kill needs --export");
  if (!folder) return run();

  const lab::Export done = lab::export_cases(test, campaign.options, *folder, doomed);
  if (!test.contestant.command.empty()) {
    note(lab::export_text(done));
    return worse(exit_code(done.status()), run());
  }
  if (!results.save.empty()) note("--save has no effect without a program");
  Printer(results.output).finish(lab::export_record(done), lab::export_text(done) + "\n");
  return exit_code(done.status());
}

ExitCode bench_command(Command& command) {
  lab::ScalingOptions options;
  OutputFlags output;
  options.contestant.own_answers = claims::reference_answers();
  command.add(program_argument(options.contestant));
  command.add(options_of(options) + limit_options(options.limits) + options_of(output));
  command.example("gallai bench");
  command.example("gallai bench --case-timeout 1 --json -o times.json -- ./solution");
  command.example("gallai bench --baseline times.json -- ./solution");
  command.example("gallai bench --family grid --max-vertices 100000 --max-edges 200000");
  command.parse();

  Printer printer(output);
  const Record record = run_with_bar(options);
  const lab::Scaling scaling = lab::read_scaling(Entry(record, "the benchmark"));
  printer.finish(record, report::scaling_text(scaling));
  if (!scaling.failure) return scaling.cut_short ? ExitCode::unknown : ExitCode::done;
  if (!scaling.program.empty() && scaling.failure->fault != "slowdown") {
    note("`gallai stress` finds a small input on which a program fails");
  }
  return ExitCode::wrong;
}

}  // namespace gallai::cli
