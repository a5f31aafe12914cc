#include <algorithm>
#include <memory>

#include <gallai/brute/plain/vertex_geography.hpp>
#include <gallai/claims/references.hpp>
#include <gallai/cli/printer.hpp>
#include <gallai/core/bipartition.hpp>
#include <gallai/laboratory/timing/scaling.hpp>
#include <gallai/problems/cover.hpp>
#include <gallai/problems/geography.hpp>
#include <gallai/problems/matching.hpp>
#include <gallai/records/record.hpp>
#include <gallai/report/sections/scaling.hpp>
#include <gallai/system/progress_bar.hpp>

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

struct BenchFlags {
  lab::ScalingOptions options;
  OutputFlags output;
};

Record run_with_bar(lab::ScalingOptions options) {
  options.limits = with_progress_bar(options.limits);
  options.contestant.own_answers = claims::reference_answers();
  return lab::run_scaling(options, timed_methods(options.contestant));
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
