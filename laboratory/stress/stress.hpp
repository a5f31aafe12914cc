#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include <gallai/laboratory/campaign/experiment.hpp>
#include <gallai/laboratory/stress/cases.hpp>
#include <gallai/laboratory/stress/contestant.hpp>
#include <gallai/laboratory/stress/references.hpp>
#include <gallai/laboratory/stress/task.hpp>

namespace gallai::lab {

struct StressFailure {
  const Task& original;
  const Task& shrunk;
  std::uint64_t number;  ///< Of the original, among the run's cases.
  bool exceeds_a_limit;  ///< Of time or memory.
};

/// Somebody's program, and the cases to try it on. With no source in the selection and no
/// generator, those are the rungs of generators/ladder.hpp.
struct StressTest {
  References references;
  Contestant contestant;
  CaseOptions cases;
  Selection selection;  ///< Unlike a claim's, it may ask for repeated edges in drawn graphs.

  /// If set, it hears of the failure. One that exceeds a limit is then not shrunk, and no failure
  /// is replayed or gets advice.
  std::function<void(const StressFailure&)> on_failure;
};

/// The claim that the program is right. A counterexample's `fault` stays the same while it is
/// shrunk. The result also tells the slowest case and the peak memory, or for a failure what
/// `advise` finds within the options' limits. Throws InputError if the settings contradict each
/// other, and ProgramError if the generator fails.
[[nodiscard]] Experiment stress_experiment(const StressTest& test, const RunOptions& options);

/// Gets a task, the name of its source, such as "ladder", and its number if the run is random.
using TaskSink = std::function<void(const Task&, const std::string& source, std::uint64_t number)>;

/// Hands over the same cases in order, and runs no program on them. Throws InputError if there is
/// none.
[[nodiscard]] Result for_each_task(const StressTest& test, const RunOptions& options,
                                   const TaskSink& take);

}  // namespace gallai::lab
