#include <vector>

#include <gallai/cli/commands.hpp>

int main(int argc, char** argv) {
  using namespace gallai::cli;
  const std::vector<Subcommand> commands{
      {"bench", "Time gallai's methods, or your program, as the graphs grow", bench_command},
      {"census", "Tally an expression's values over many graphs", census_command},
      {"check", "Confirm that a record's certificate proves its result", check_command},
      {"convert", "Write a graph in another format", convert_command},
      {"generate", "Make a graph of a family, a level or a matrix game", generate_command},
      {"hunt", "Search large graphs for a counterexample, or for an extreme value", hunt_command},
      {"find", "Print the graphs that satisfy an expression", find_command},
      {"table", "Print expressions' values for each graph, as CSV", table_command},
      {"merge", "Join the shards of a run into its one result", merge_command},
      {"play", "Play a game against the solver, with hints and a review", play_command},
      {"report", "Write records up as HTML, PDF, Markdown or LaTeX", report_command},
      {"rerun", "Make records again, and say whether each result is the same", rerun_command},
      {"solve", "Solve a game or a graph problem", solve_command},
      {"stress", "Test a program, and shrink the input that it fails on", stress_command},
      {"study", "Run gallai's own experiments, and write them up", study_command},
      {"verify", "Check the solvers against the games themselves", verify_command},
  };
  const auto choose = [&](Command& command) {
    command.example("gallai solve geography map.csv");
    command.example("gallai verify");
    return command.choose(commands);
  };
  return run_as_program(
      "gallai", "Who wins games on graphs, by fast methods that are tested against the games.",
      {argv, static_cast<std::size_t>(argc)}, choose);
}
