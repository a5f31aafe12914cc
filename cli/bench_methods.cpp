#include <gallai/cli/bench_methods.hpp>

#include <algorithm>
#include <memory>
#include <utility>

#include <gallai/brute/plain/vertex_geography.hpp>
#include <gallai/core/bipartition.hpp>
#include <gallai/problems/cover.hpp>
#include <gallai/problems/geography.hpp>
#include <gallai/problems/matching.hpp>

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

}  // namespace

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

}  // namespace gallai::cli
