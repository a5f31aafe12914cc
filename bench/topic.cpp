#include <gallai/bench/topic.hpp>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <memory>

#include <fmt/core.h>
#include <sys/time.h>

#include <gallai/cli/printer.hpp>
#include <gallai/system/forked.hpp>
#include <gallai/system/process.hpp>
#include <gallai/system/scratch_folder.hpp>

namespace gallai::bench {
namespace {

/// Only the fastest peer counts. A first run is cold, so the others get this much room behind it.
double well_behind(double seconds) { return 2 * seconds + 0.02; }

lab::Lap timed_lap(const Solve& solve, bool checked) {
  const Stopwatch stopwatch;
  const std::string answer = solve(checked);
  lab::Lap lap{stopwatch.seconds()};
  if (checked) lap.answer = std::to_string(std::hash<std::string>()(answer));
  return lap;
}

/// A lap that was stopped has the cap as its time, and one that crashed has none.
lab::Lap forked_lap(const std::string& name, const Solve& solve, double cap_seconds) {
  const auto work = [&](const LineWriter& send) {
    const auto micros = static_cast<long>(1e6 * cap_seconds);
    const itimerval timer{.it_value = {micros / 1'000'000, micros % 1'000'000}};
    std::signal(SIGALRM, [](int) { std::_Exit(EXIT_FAILURE); });
    setitimer(ITIMER_REAL, &timer, nullptr);
    const lab::Lap lap = timed_lap(solve, /*checked=*/true);
    send(fmt::format("{} {}", lap.seconds, *lap.answer));
  };
  lab::Lap lap{.gave_up = true};
  const Stopwatch stopwatch;
  const std::optional<std::string> ending = run_forked(work, [&](std::string_view line) {
    lap = {.seconds = std::stod(std::string(line)),
           .answer = std::string(line.substr(line.find(' ') + 1))};
  });
  if (!lap.gave_up) return lap;
  if (stopwatch.seconds() >= cap_seconds) return {.seconds = cap_seconds, .gave_up = true};
  cli::note(fmt::format("{} {}", name, ending.value_or("")));
  return lap;
}

lab::Job peer_job(const std::string& name, const Solve& solve, const std::shared_ptr<double>& cap) {
  return [=, first_seconds = 0.0](bool checked, Budget&) mutable -> lab::Lap {
    if (!checked && first_seconds > *cap) return {.seconds = first_seconds, .gave_up = true};
    if (!checked) return timed_lap(solve, checked);
    lab::Lap lap = forked_lap(name, solve, *cap);
    first_seconds = lap.seconds;
    if (!lap.gave_up) *cap = std::min(*cap, well_behind(lap.seconds));
    return lap;
  };
}

}  // namespace

Code on_instance(const std::string& name,
                 const std::function<std::string(const Instance&, bool checked)>& solve) {
  return {name, [solve](const RawGraph& graph) -> Solve {
            return [solve, built = std::make_shared<const Instance>(graph)](bool checked) {
              return solve(*built, checked);
            };
          }};
}

Solve on_file(const std::string& name, const std::string& text,
              const std::function<std::string(const std::string& path, bool checked)>& solve) {
  const auto folder = std::make_shared<ScratchFolder>();
  return [solve, folder, path = folder->add(name, text)](bool checked) {
    return solve(path, checked);
  };
}

std::vector<lab::Subject> subjects_of(const Race& race, double cap_seconds) {
  const auto cap = std::make_shared<double>(cap_seconds);
  std::vector<lab::Subject> subjects;
  for (const Code& code : race.codes) {
    const auto prepare = [code, cap, is_peer = !subjects.empty()](const RawGraph& graph,
                                                                  Budget&) -> lab::Job {
      const Solve solve = code.prepare(graph);
      if (!solve) return nullptr;
      if (is_peer) return peer_job(code.name, solve, cap);
      return [solve](bool checked, Budget&) { return timed_lap(solve, checked); };
    };
    subjects.push_back({.name = code.name, .prepare = prepare});
  }
  return subjects;
}

std::function<RawGraph()> generated(const std::string& family,
                                    const generators::Settings& settings) {
  return [=] { return generators::generate(family, settings, /*seed=*/1); };
}

PeerGraph peer_graph(const RawGraph& graph) {
  PeerGraph input{static_cast<int>(graph.vertex_count),
                  static_cast<int>(graph.left_count().value_or(0))};
  input.edges.reserve(graph.edges.size());
  for (const auto [u, v] : graph.edges) input.edges.emplace_back(u, v);
  return input;
}

std::string gallai_program() {
  return std::filesystem::path(own_program()).replace_filename("gallai");
}

std::string output_of(const std::vector<std::string>& arguments) {
  ProgramRun run = run_program(arguments);
  if (!run.succeeded()) throw ProgramError(fmt::format("{} {}", arguments[0], run.ending()));
  return std::move(run.output);
}

}  // namespace gallai::bench
