#include <gallai/cli/laboratory.hpp>
#include <gallai/core/error.hpp>
#include <gallai/laboratory/conjecture/expression.hpp>
#include <gallai/laboratory/results/summary.hpp>
#include <gallai/problems/invariants.hpp>

namespace gallai::cli {
namespace {

struct CensusFlags {
  std::optional<std::string> expression;
  bool list = false;
  CampaignFlags campaign;
  ResultFlags results;
};

ExitCode census(const CensusFlags& flags) {
  if (flags.list) {
    lab::TextTable table;
    for (const Variable& each : every_variable()) {
      table.push_back({std::string(each.name), each.per_start() ? "per start" : "per graph",
                       std::string(each.meaning)});
    }
    write_file(flags.results.output.path, lab::aligned(table));
    return ExitCode::done;
  }
  if (!flags.expression) throw InputError("give an expression; --list shows the variables");
  return run_and_print({lab::census_experiment(every_variable(), *flags.expression,
                                               flags.campaign.selection(), note)},
                       flags.campaign.options, flags.results);
}

}  // namespace

void add_census_command(Command& program) {
  Command command = program.subcommand("census", "Tally an expression's values over many graphs");
  auto& flags = command.arguments<CensusFlags>();
  command.option("EXPR", "", flags.expression,
                 "An expression such as 'max(grundy)'; plain(E) computes E by plain search");
  command.flag("--list", flags.list, "List the variables");
  flags.campaign.add_to(command);
  command.flag("--csv", flags.results.csv, "Print the table as CSV");
  flags.results.output.add_to(command);
  command.example("gallai census '2 * matching == n' --class connected --exhaustive 8");
  command.example(
      "gallai census '!wins' --random 100 --family general --set vertices=1000 --sweep "
      "degree=1:6:0.5");
  command.action([&flags] { return census(flags); });
}

}  // namespace gallai::cli
