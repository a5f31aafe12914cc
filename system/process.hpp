#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <gallai/core/budget.hpp>
#include <gallai/core/error.hpp>

/// Runs other programs, from an argument vector and never through a shell.
namespace gallai {

/// A program that could not be started, or on which a result depends and which failed.
class ProgramError : public Error {
 public:
  using Error::Error;
};

struct ProgramOptions {
  std::string_view input;                                              ///< Its standard input.
  std::optional<double> seconds;                                       ///< Of wall time.
  std::size_t output_bytes = std::numeric_limits<std::size_t>::max();  ///< On standard output.

  /// If set, it gets standard output piece by piece, and none is kept. It may throw.
  std::function<void(std::string_view)> on_output;

  /// If set, the program is timed out as soon as this expires or is cancelled.
  std::optional<Budget> budget;

  /// It is timed out past this much processor time: its own, and that of the children that it has
  /// waited for.
  std::optional<double> processor_seconds;
  std::optional<std::uint64_t> stack_bytes;  ///< If not the caller's limit.

  std::string folder;  ///< Its working folder, if not the caller's.

  /// Whether to find its peak memory, which takes a little time from the caller's core.
  bool watch_memory = false;
  std::optional<std::uint64_t> mebibytes;   ///< With `watch_memory`: it is stopped past this peak.
  std::optional<std::uint64_t> file_bytes;  ///< The longest file that it can write.
};

struct ProgramRun {
  enum class End : std::uint8_t { exited, signalled, timed_out, flooded, outgrew };

  End end = End::exited;
  int code = 0;  ///< The exit code, or the number of the signal.
  std::string output;
  std::string errors;  ///< Standard error; of a long one, its beginning and its end.
  double seconds = 0;  ///< Of wall time, with its start.
  double processor_seconds = 0;
  std::uint64_t peak_bytes = 0;  ///< If memory was watched. It may be low, and is never high.

  [[nodiscard]] bool succeeded() const { return end == End::exited && code == 0; }

  /// How it ended, such as "exited with code 1", and a sanitizer's summary or else the last line
  /// of `errors`, made printable.
  [[nodiscard]] std::string ending() const;
};

/// The path of the program with this name on PATH, if there is one.
[[nodiscard]] std::optional<std::string> find_program(std::string_view name);

/// The most resident memory that a process has had, or 0 if it has ended.
[[nodiscard]] std::uint64_t peak_bytes_of(int process);

/// The file that this process was started from.
[[nodiscard]] std::string own_program();

/// Runs `arguments[0]`, looked up on PATH, until it ends or passes a limit. Its whole process group
/// is then killed, as it is if any signal ends the caller. Threads may call it at
/// once. Throws ProgramError if the program cannot be started.
[[nodiscard]] ProgramRun run_program(std::span<const std::string> arguments,
                                     const ProgramOptions& options = {});

}  // namespace gallai
