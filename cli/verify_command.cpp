#include <algorithm>

#include <gallai/claims/catalogue.hpp>
#include <gallai/cli/laboratory.hpp>
#include <gallai/core/error.hpp>
#include <gallai/laboratory/conjecture/expression.hpp>
#include <gallai/laboratory/results/saved.hpp>
#include <gallai/laboratory/results/summary.hpp>
#include <gallai/problems/invariants.hpp>
#include <gallai/records/record.hpp>

namespace gallai::cli {
namespace {

struct VerifyFlags {
  std::vector<std::string> names;
  bool list = false;
  bool mutants = false;
  std::optional<std::string> conjecture;
  CampaignFlags campaign;
  ResultFlags results;
};

ExitCode list(const VerifyFlags& flags) {
  const auto is_idle = [](const std::string& word) {
    return word.starts_with("--") && word != "--list" && word != "--mutants" && word != "--json" &&
           !word.starts_with("--output");
  };
  if (!flags.names.empty() || std::ranges::any_of(invocation(), is_idle)) {
    note("--list shows everything and tests nothing, so the other arguments have no effect");
  }
  if (!flags.mutants) return list_claims(claims::every_claim(), flags.results.output);
  lab::TextTable table;
  for (const lab::Mutant& each : claims::every_mutant()) table.push_back({each.id, each.bug});
  return print_list(table, "mutant", "bug", flags.results.output);
}

ExitCode hunt(const VerifyFlags& flags, const lab::Selection& selection) {
  if (!flags.results.save.empty())
    note("--save has no effect with --mutants; --json has each case");
  Printer printer(flags.results.output);
  const lab::Hunt found =
      lab::hunt_mutants(claims::every_mutant(), flags.names, selection, flags.campaign.options);
  if (flags.results.output.json) {
    printer.record(lab::as_record(found));
  } else {
    printer.text(lab::summarise(found));
  }
  printer.finish();
  return exit_code(found.status);
}

ExitCode verify(const VerifyFlags& flags) {
  if (flags.list) return list(flags);
  const lab::Selection selection = flags.campaign.selection();
  if (flags.conjecture) {
    if (flags.mutants || !flags.names.empty()) {
      throw InputError("--conjecture goes with no claim and without --mutants; is it in quotes?");
    }
    return run_and_print(
        {lab::conjecture_experiment(every_variable(), *flags.conjecture, selection, note)},
        flags.campaign.options, flags.results);
  }
  if (flags.mutants) return hunt(flags, selection);
  return run_and_print(lab::claim_experiments(claims::every_claim(), flags.names, selection, note),
                       flags.campaign.options, flags.results);
}

}  // namespace

void add_verify_command(Command& program) {
  Command command = program.subcommand("verify", "Check the solvers against the games themselves");
  auto& flags = command.arguments<VerifyFlags>();
  command.option("CLAIM", "", flags.names, "The claims to check; all if none is named");
  command.flag("--list", flags.list, "List the claims, or with --mutants the planted bugs");
  command.flag("--mutants", flags.mutants,
               "Plant bugs in the solvers, and require that each is caught");
  command.option("--conjecture", "EXPR", flags.conjecture,
                 "Find the smallest counterexample; `gallai census --list` shows the variables");
  flags.campaign.options.survive_crashes = true;
  flags.campaign.add_to(command);
  command.option("--save", "PREFIX", flags.results.save, "Save a counterexample as PREFIX.json");
  flags.results.output.add_to(command);
  command.example("gallai verify");
  command.example("gallai verify geography-equivalence --exhaustive 9");
  command.example("gallai verify --conjecture 'grundy <= 2' --class connected --exhaustive 8");
  command.action([&flags] { return verify(flags); });
}

}  // namespace gallai::cli
