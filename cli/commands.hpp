#pragma once

#include <gallai/cli/command.hpp>

/// The commands of the program `gallai`, which main.cpp lists.
namespace gallai::cli {

// problem_commands.cpp
ExitCode solve_command(Command& command);
ExitCode play_command(Command& command);
ExitCode check_command(Command& command);

// input_commands.cpp
ExitCode generate_command(Command& command);
ExitCode convert_command(Command& command);

// laboratory_commands.cpp
ExitCode verify_command(Command& command);
ExitCode hunt_command(Command& command);
ExitCode census_command(Command& command);
ExitCode find_command(Command& command);
ExitCode table_command(Command& command);
ExitCode merge_command(Command& command);

// contest_commands.cpp
ExitCode stress_command(Command& command);
ExitCode bench_command(Command& command);

// report_commands.cpp
ExitCode report_command(Command& command);
ExitCode rerun_command(Command& command);
ExitCode study_command(Command& command);

}  // namespace gallai::cli
