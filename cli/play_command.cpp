// `gallai play`, with a subcommand for each problem that is a game to play.

#include <algorithm>
#include <iostream>
#include <string>

#include <fmt/core.h>

#include <gallai/cli/graph_flags.hpp>
#include <gallai/cli/number_arguments.hpp>
#include <gallai/cli/printer.hpp>
#include <gallai/core/error.hpp>
#include <gallai/problems/description.hpp>
#include <gallai/problems/play.hpp>

namespace gallai::cli {
namespace {

struct PlayFlags {
  problems::Request request;
  std::string path = "-";
  ReadFlags reading;
  NumberArguments numbers;
  PlayOptions options;
};

std::optional<std::string> read_line() {
  std::string line;
  if (!std::getline(std::cin, line)) return std::nullopt;
  return line;
}

ExitCode play(const problems::Problem& problem, PlayFlags& flags) {
  problems::Request& request = flags.request;
  request.numbers = flags.numbers.given();
  if (problem.input == problems::Problem::Input::graph) {
    if (flags.path == "-") {
      throw InputError("name a FILE for the graph, since standard input carries your moves");
    }
    GraphReader reader(flags.path, flags.reading.options());
    request.graph = std::make_shared<Instance>(reader.only());
    request.provenance = std::make_shared<Provenance>(reader.provenance());
  }
  for (const std::string& remark : ignored_parts(problem, request)) note(remark);
  Output output;
  flags.options.read_line = read_line;
  flags.options.write = [&output](std::string_view text) {
    output.write(text);
    output.flush();
  };
  problem.playing.play(request, flags.options);
  output.commit();
  return ExitCode::done;
}

void add_game(Command command, const problems::Problem& problem) {
  auto& flags = command.arguments<PlayFlags>();
  Options rules = problem.options;
  std::erase_if(rules, [&](const Option& each) {
    return std::ranges::count(problem.playing.options, each.name) == 0;
  });
  command.options(problems::collecting(rules, flags.request.given));
  flags.numbers.add_to(command, problem);
  if (problem.input == problems::Problem::Input::graph) {
    command.option("FILE", "", flags.path, "The graph");
    flags.reading.add_to(command);
  } else {
    command.require(problem.numbers.back().placeholder);
  }
  command.flag("--second", flags.options.second, "Let the computer begin");
  command.option("--time-limit", "SECONDS", flags.options.limits.seconds,
                 "How long the computer may search one position (default: 2)");
  command.option("--memory-limit", "MIB", flags.options.limits.mebibytes,
                 "The most that a search may hold");
  command.example(fmt::format("gallai play {} {}", problem.name, problem.playing.example));
  command.action([&] { return play(problem, flags); });
}

}  // namespace

void add_play_command(Command& program) {
  Command group = program.group("play", "Play a game against the solver, with hints and a review");
  group.example("gallai play nim 3 5 7");
  for (const problems::Problem& problem : problems::every_problem()) {
    if (problem.playing.play)
      add_game(group.subcommand(problem.name, problem.playing.summary), problem);
  }
}

}  // namespace gallai::cli
