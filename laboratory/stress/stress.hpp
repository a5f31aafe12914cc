#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>

#include <gallai/laboratory/campaign/experiment.hpp>
#include <gallai/laboratory/stress/cases.hpp>

namespace gallai::lab {

struct StressFailure {
  const Task& original;
  const Task& shrunk;
  std::uint64_t number;  ///< Of the original, among the run's cases.
  bool exceeds_a_limit;  ///< Of time or memory.
};

/// The claim that the program is right. A counterexample's `fault` stays the same while it is
/// shrunk. The result also tells the slowest case and the peak memory, or for a failure what
/// `advise` finds within the options' limits. Throws InputError if the settings contradict each
/// other, and ProgramError if the generator fails.
///
/// With `on_failure`, a failure that exceeds a limit is not shrunk, and none is replayed or gets
/// advice.
[[nodiscard]] Experiment stress_experiment(
    const StressTest& test, const RunOptions& options,
    std::function<void(const StressFailure&)> on_failure = {});

/// Gets a task, the name of its source, such as "ladder", and its number if the run is random.
using TaskSink = std::function<void(const Task&, const std::string& source, std::uint64_t number)>;

/// Hands over the same cases in order, and runs no program on them. Throws InputError if there is
/// none.
[[nodiscard]] Result for_each_task(const StressTest& test, const RunOptions& options,
                                   const TaskSink& take);

struct Export {
  std::string folder;
  std::uint64_t written = 0;  ///< The number of the last case.
  Result result;              ///< Of the run that made the cases.

  /// Of a package: for each program that fails, how and on which case it first does; and the
  /// others.
  std::map<std::string, std::string> kills;
  Words survivors;

  /// It fails if a program survives.
  [[nodiscard]] Status status() const;
};

/// Writes the test's distinct inputs as 001.in, 002.in and on, each with its right answer as .ans.
///
/// With `doomed` programs it writes a package instead: a few dozen named cases and `manifest.json`.
/// They are those that the stress test finds for each program, the largest of each shape on the
/// ladder, and others of all sizes. A program survives unless it is seen to fail on a case of the
/// package.
///
/// Throws OutputError if the folder holds cases already.
[[nodiscard]] Export export_cases(const StressTest& test, const RunOptions& options,
                                  const std::string& folder, const Words& doomed);

[[nodiscard]] Record export_record(const Export& done);
[[nodiscard]] std::string export_text(const Export& done);

}  // namespace gallai::lab
