#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <gallai/laboratory/stress/programs.hpp>
#include <gallai/laboratory/stress/task.hpp>

namespace gallai::lab {

/// What went wrong on one input.
struct Fault {
  enum class Kind : std::uint8_t { wrong_answer, garbage, crash, time_out, memory };

  Kind kind;
  std::string cause;
  std::optional<Vertex> start;
  std::string hint;

  /// As records have it, such as "wrong answer".
  [[nodiscard]] std::string name() const;
  [[nodiscard]] std::string reason() const { return name() + ": " + cause; }
};

struct Trial {
  ProgramRun run;
  std::optional<Fault> fault;
};

/// Runs the contestant on the task, and judges it. Throws ProgramError if it cannot start, or if
/// its checker fails. If the budget is spent, the trial has no meaning.
[[nodiscard]] Trial try_program(const Contestant& contestant, const Task& task, Budget& budget);

/// Runs it once more, undisturbed by the watch on its memory. Only the run's end is judged.
[[nodiscard]] Trial time_program(const Contestant& contestant, const Task& task, Budget& budget);

}  // namespace gallai::lab
