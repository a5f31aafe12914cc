#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <gallai/laboratory/stress/task.hpp>
#include <gallai/system/process.hpp>

/// How the programs of a stress test are called. None runs past the budget's time; if that is
/// spent, what they gave has no meaning. These throw ProgramError if a program cannot start, or if
/// any but the contestant fails.
namespace gallai::lab {

struct Trial {
  ProgramRun run;  ///< Its `output` is UTF-8, and that of the named file where there is one.
  std::optional<Fault> fault;
};

/// Runs the contestant within its limits, and judges only how it ended.
[[nodiscard]] Trial run_contestant(const Contestant& contestant, std::string_view input,
                                   std::size_t output_bytes, bool watch_memory, Budget& budget);

/// Runs the contestant on the task, and judges its output too.
[[nodiscard]] Trial try_program(const Contestant& contestant, const Task& task, Budget& budget);

/// The reference's output. It may use the standard streams or the contestant's files.
[[nodiscard]] std::string run_reference(const Contestant& contestant, std::string_view input,
                                        Budget& budget);

/// Whether the validator allows the input.
[[nodiscard]] bool is_valid(const Contestant& contestant, const Words& validator,
                            std::string_view input, Budget& budget);

/// What the generator prints for this seed.
[[nodiscard]] std::string run_generator(const Contestant& contestant, Words generator,
                                        std::uint64_t seed, Budget budget);

/// A program that has failed may only have other conventions than it was told. This tries it on a
/// few small graphs, and if it fails there too, under other conventions. It names the options under
/// which the program is right, if there are any. It takes a few seconds at most.
///
/// `edgeless` says that the input on which it failed has a graph with no edge.
[[nodiscard]] std::optional<std::string> advise(const Contestant& contestant, bool edgeless,
                                                Limits limits);

}  // namespace gallai::lab
