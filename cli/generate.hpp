#pragma once

#include <functional>

#include <gallai/cli/command.hpp>

namespace gallai::cli {

/// The command `gallai generate`, which whatever is not a plain graph joins as a subcommand.
[[nodiscard]] Command generate_group(Command& program);

/// Makes `write` the action of a command of that group, under `--time-limit` and `--memory-limit`.
void generate_action(Command& command, std::function<ExitCode()> write);

}  // namespace gallai::cli
