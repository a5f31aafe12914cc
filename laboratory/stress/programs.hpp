#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <gallai/core/budget.hpp>
#include <gallai/laboratory/stress/contestant.hpp>
#include <gallai/system/process.hpp>

/// How the programs of a stress test are called. None runs past the budget's time; if that is
/// spent, what they gave has no meaning.
namespace gallai::lab {

struct Attempt {
  ProgramRun run;  ///< Its `output` is UTF-8, and that of the named file where there is one.
  bool wrote_file = true;
};

/// When a program that waits, and so uses no processor time, is stopped.
[[nodiscard]] double wall_seconds(const Contestant& contestant);

/// Runs the contestant within its limits, and lets it write `output_bytes`.
[[nodiscard]] Attempt run_contestant(const Contestant& contestant, std::string_view input,
                                     std::size_t output_bytes, bool watch_memory, Budget& budget);

/// The reference's output. It may use the standard streams or the contestant's files. Throws
/// ProgramError if it fails.
[[nodiscard]] std::string run_reference(const Contestant& contestant, std::string_view input,
                                        Budget& budget);

/// Runs a checker, a validator or a generator, which has more time than the contestant.
[[nodiscard]] ProgramRun run_helper(const Contestant& contestant, const Words& command,
                                    std::string_view input, const Budget& budget);

/// Whether the validator allows the input. Throws ProgramError if it gives no answer.
[[nodiscard]] bool is_valid(const Contestant& contestant, const Words& validator,
                            std::string_view input, Budget& budget);

/// Kattis's exit codes.
inline constexpr int kattis_accepts = 42;
inline constexpr int kattis_rejects = 43;

/// What the generator prints for this seed. Throws ProgramError if it fails.
[[nodiscard]] std::string run_generator(const Contestant& contestant,
                                        std::vector<std::string> generator, std::uint64_t seed,
                                        Budget budget);

}  // namespace gallai::lab
