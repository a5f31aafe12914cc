#include <gallai/bench/scaling/subjects.hpp>

#include <algorithm>
#include <memory>
#include <utility>

#include <gallai/brute/plain/vertex_geography.hpp>
#include <gallai/claims/references.hpp>
#include <gallai/core/bipartition.hpp>
#include <gallai/problems/cover.hpp>
#include <gallai/problems/geography.hpp>
#include <gallai/problems/matching.hpp>

namespace gallai::bench {
namespace {

using lab::Contestant;
using lab::Problem;

/// An exponential method is only there to show its growth.
constexpr double most_exponential_seconds = 1;

struct Answer {
  Outcomes outcomes;
  std::size_t size = 0;

  bool operator==(const Answer&) const = default;
};

/// Gives nothing if a limit ran out.
using Method = std::function<std::optional<Answer>(const Instance&, const Limits&)>;

Method geography_by(GeographyMethod method) {
  return [method](const Instance& instance, const Limits& limits) {
    GeographyAnswer answer = solve_geography(instance, {.method = method, .limits = limits});
    return answer.unknown ? std::nullopt : std::optional(Answer{std::move(answer.outcomes)});
  };
}

std::optional<Answer> by_minimax(const Instance& instance, const Limits& limits) {
  Budget budget(limits);
  Outcomes outcomes = brute::geography_outcomes(instance.graph(), budget);
  return budget.spent() ? std::nullopt : std::optional(Answer{std::move(outcomes)});
}

Method cover_by(CoverMethod method) {
  return [method](const Instance& instance, const Limits& limits) {
    const CoverAnswer answer = solve_cover(instance, {.method = method, .limits = limits});
    return answer.unknown ? std::nullopt : std::optional(Answer{.size = answer.cover.size()});
  };
}

Method default_method(Problem problem) {
  if (problem == Problem::geography) return geography_by(GeographyMethod::automatic);
  if (problem == Problem::cover) return cover_by(CoverMethod::automatic);
  return [](const Instance& instance, const Limits& limits) {
    const MatchingAnswer answer = solve_matching(instance, {.limits = limits});
    return answer.unknown ? std::nullopt
                          : std::optional(Answer{.size = answer.maximum.matching.size()});
  };
}

Limits for_one_run(const Budget& budget, double seconds) {
  const Limits left = budget.remaining();
  return {std::min(seconds, left.seconds.value_or(seconds)), left.mebibytes, left.cancelled};
}

using Scope = bool (*)(const Instance&);

bool is_undirected(const Instance& instance) { return !instance.raw().directed; }

bool is_two_sided(const Instance& instance) {
  return is_undirected(instance) && two_colouring(instance.graph());
}

/// Any but the default method has its answer compared with that one's.
Subject method_subject(const Contestant& contestant, const std::string& name, const Method& method,
                       bool exponential = false, Scope scope = nullptr) {
  const double seconds = exponential ? std::min(contestant.case_seconds, most_exponential_seconds)
                                     : contestant.case_seconds;
  const Method model = name == "fast" ? nullptr : default_method(contestant.problem);
  return {
      name, exponential, [=](const RawGraph& graph, Budget&) -> Runner {
        const auto instance = std::make_shared<const Instance>(graph);
        if (scope != nullptr && !scope(*instance)) return nullptr;
        return [=](bool checked, Budget& budget) {
          const Limits limits = for_one_run(budget, seconds);
          const Stopwatch stopwatch;
          const std::optional<Answer> answer = method(*instance, limits);
          Lap lap{.seconds = stopwatch.seconds(), .gave_up = !answer};
          if (checked && answer && model && model(*instance, limits).value_or(*answer) != answer) {
            lap.fault = {lab::Fault::Kind::wrong_answer, name + " and the fast method differ"};
          }
          return lap;
        };
      }};
}

Lap lap_of(const ProgramRun& run) {
  Lap lap{run.seconds};
  if (run.peak_bytes > 0) lap.peak_mib = static_cast<double>(run.peak_bytes) / (1U << 20U);
  return lap;
}

Subject program_subject(const Contestant& contestant) {
  return {"program", false, [&contestant](const RawGraph& graph, Budget& budget) -> Runner {
            const auto fitted = std::make_shared<RawGraph>(graph);
            lab::fit_for(contestant, *fitted);
            return [&contestant, fitted,
                    task = lab::make_task(claims::reference_answers(), contestant,
                                          {fitted.get(), 1}, budget)](bool checked, Budget& left) {
              lab::Trial trial =
                  (checked ? lab::try_program : lab::time_program)(contestant, task, left);
              Lap lap = lap_of(trial.run);
              lap.fault = std::move(trial.fault);
              return lap;
            };
          }};
}

/// It reads the same graph in the same way, from a format that says what it is.
Subject own_process_subject(const Contestant& contestant) {
  constexpr std::size_t most_output_bytes = std::size_t{1} << 32U;
  Contestant own{.format = contestant.format, .case_seconds = contestant.case_seconds};
  if (own.format == GraphFormat::edges) own.format = GraphFormat::dimacs;
  own.command = {own_program(), "solve", lab::problem_name(contestant.problem), "--format",
                 std::string(format_name(own.format))};
  return {"gallai", false, [own](RawGraph graph, Budget&) -> Runner {
            lab::fit_for(own, graph);
            return [own, input = lab::case_text(own, graph)](bool checked, Budget& budget) {
              const ProgramRun run =
                  lab::run_contestant(own, input, most_output_bytes, checked, budget).run;
              Lap lap = lap_of(run);
              lap.gave_up = !run.succeeded();
              return lap;
            };
          }};
}

}  // namespace

std::vector<Subject> subjects_for(const Contestant& contestant) {
  if (!contestant.reference.empty()) return {program_subject(contestant)};
  const Subject fast = method_subject(contestant, "fast", default_method(contestant.problem));
  if (!contestant.command.empty()) {
    return {program_subject(contestant), own_process_subject(contestant), fast};
  }
  if (contestant.problem == Problem::matching) return {fast};
  if (contestant.problem == Problem::cover) {
    return {fast, method_subject(contestant, "brute", cover_by(CoverMethod::brute), true)};
  }
  return {
      fast,
      method_subject(contestant, "kuhn", geography_by(GeographyMethod::kuhn), false, is_two_sided),
      method_subject(contestant, "minimax", by_minimax, true, is_undirected)};
}

}  // namespace gallai::bench
