// The commands that put a claim or an expression to many graphs.

#include <algorithm>
#include <atomic>
#include <csignal>
#include <utility>

#include <gallai/claims/catalogue.hpp>
#include <gallai/cli/commands.hpp>
#include <gallai/cli/laboratory.hpp>
#include <gallai/core/error.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/laboratory/campaign/merge.hpp>
#include <gallai/laboratory/conjecture/expression.hpp>
#include <gallai/laboratory/conjecture/table.hpp>
#include <gallai/laboratory/hunt/hunt.hpp>
#include <gallai/laboratory/results/saved.hpp>
#include <gallai/problems/invariants.hpp>
#include <gallai/records/record.hpp>

namespace gallai::cli {
namespace {

/// While it lives, the first Ctrl-C only asks the search to stop, so that its best graph is
/// printed.
class Interruption {
 public:
  Interruption() {
    usual = std::signal(SIGINT, [](int /*signal*/) {
      happened = true;
      std::signal(SIGINT, usual);
    });
    if (usual == SIG_IGN) std::signal(SIGINT, usual);
  }
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;
  ~Interruption() { std::signal(SIGINT, usual); }

  static inline std::atomic<bool> happened = false;

 private:
  static inline std::atomic<void (*)(int)> usual = SIG_DFL;
};

ExitCode list_catalogue(bool mutants, bool has_names, const OutputFlags& output) {
  const auto is_idle = [](const std::string& word) {
    return word.starts_with("--") && word != "--list" && word != "--mutants" && word != "--json" &&
           !word.starts_with("--output");
  };
  if (has_names || std::ranges::any_of(invocation(), is_idle)) {
    note("--list shows everything and tests nothing, so the other arguments have no effect");
  }
  if (!mutants) return list_claims(claims::every_claim(), output);
  lab::TextTable table;
  for (const lab::Mutant& each : claims::every_mutant()) table.push_back({each.id, each.bug});
  return print_list(table, "mutant", "bug", output);
}

ExitCode end_listing(const lab::Result& result, Printer& printer) {
  printer.finish();
  for (const std::string& remark : lab::listing_remarks(result)) note(printable(remark));
  return exit_code(result.status);
}

}  // namespace

ExitCode verify_command(Command& command) {
  Words names;
  bool list = false;
  bool mutants = false;
  std::optional<std::string> conjecture;
  CampaignFlags campaign;
  ResultFlags results;
  campaign.options.survive_crashes = true;
  command.add(positional("CLAIM", names, "The claims to check; all if none is named"));
  command.add(flag("list", list, "List the claims, or with --mutants the planted bugs"));
  command.add(
      flag("mutants", mutants, "Plant bugs in the solvers, and require that each is caught"));
  command.add(
      value("conjecture", "EXPR", conjecture,
            "Find the smallest counterexample; `gallai census --list` shows the variables"));
  campaign.add_to(command);
  command.add(value("save", "PREFIX", results.save, "Save a counterexample as PREFIX.json"));
  command.add(options_of(results.output));
  command.example("gallai verify");
  command.example("gallai verify geography-equivalence --exhaustive 9");
  command.example("gallai verify --conjecture 'grundy <= 2' --class connected --exhaustive 8");
  command.parse();

  if (list) return list_catalogue(mutants, !names.empty(), results.output);
  const lab::Selection cases = campaign.selection();
  if (conjecture) {
    if (mutants || !names.empty()) {
      throw InputError("--conjecture goes with no claim and without --mutants; is it in quotes?");
    }
    return run_and_print({lab::expression_experiment(lab::Run::Kind::conjecture, every_variable(),
                                                     *conjecture, cases, note)},
                         campaign.options, results);
  }
  if (!mutants) {
    return run_and_print(lab::claim_experiments(claims::every_claim(), names, cases, note),
                         campaign.options, results);
  }
  if (!results.save.empty()) note("--save has no effect with --mutants; --json has each case");
  Printer printer(results.output);
  const lab::Hunt found = lab::hunt_mutants(claims::every_mutant(), names, cases, campaign.options);
  printer.finish(lab::as_record(found), lab::summarise(found));
  return exit_code(found.status);
}

ExitCode hunt_command(Command& command) {
  std::string expression;
  lab::HuntOptions hunting;
  CampaignFlags campaign;
  ResultFlags results;
  campaign.options.on_note = campaign.given.reading.on_note = note;
  command.require(positional(
      "EXPR", expression, "A conjecture, or a value; `gallai census --list` shows the variables"));
  command.add(options_of(hunting) + lab::hunt_options(campaign.given, campaign.options) +
              limit_options(campaign.options.limits) + options_of(campaign.given.reading));
  command.add(value("save", "PREFIX", results.save, "Save a counterexample as PREFIX.json"));
  command.add(options_of(results.output));
  command.example("gallai hunt 'eigenvalue(2) <= harmonic' --class connected --first");
  command.example("gallai hunt --maximize energy --max-vertices 10 --steps 100000");
  command.parse();

  ResultPrinter printer(results);
  const auto search = [&] {
    lab::RunOptions running = campaign.options;
    running.limits = with_progress_bar(running.limits);
    const Interruption interruption;
    running.limits.cancelled = [] { return Interruption::happened.load(); };
    return lab::hunt(every_variable(), {expression}, hunting, campaign.selection(), running);
  };
  printer.print(search());
  return printer.finish();
}

ExitCode census_command(Command& command) {
  std::optional<std::string> expression;
  bool list = false;
  CampaignFlags campaign;
  ResultFlags results;
  command.add(
      positional("EXPR", expression,
                 "An expression such as 'max(grundy)'; plain(E) computes E by plain search"));
  command.add(flag("list", list, "List the variables"));
  campaign.add_to(command);
  command.add(flag("csv", results.csv, "Print the table as CSV"));
  command.add(options_of(results.output));
  command.example("gallai census '2 * matching == n' --class connected --exhaustive 8");
  command.example(
      "gallai census '!wins' --random 100 --family general --set vertices=1000 --sweep "
      "degree=1:6:0.5");
  command.parse();

  if (list) {
    lab::TextTable table;
    for (const Variable& each : every_variable()) {
      table.push_back({std::string(each.name), each.per_start() ? "per start" : "per graph",
                       std::string(each.meaning)});
    }
    write_file(results.output.path, lab::aligned(table));
    return ExitCode::done;
  }
  if (!expression) throw InputError("give an expression; --list shows the variables");
  return run_and_print({lab::expression_experiment(lab::Run::Kind::census, every_variable(),
                                                   *expression, campaign.selection(), note)},
                       campaign.options, results);
}

ExitCode find_command(Command& command) {
  Words expressions;
  CampaignFlags campaign;
  OutputFlags output;
  command.require(positional("EXPR", expressions, "`gallai census --list` shows the variables"));
  campaign.add_to(command);
  command.add(options_of(output));
  command.example("gallai find 'min_maximal_matching > harmonic' --class connected --exhaustive 9");
  command.example("gallai find 'max(grundy) == 3' --json | gallai report - -o sheet.html");
  command.parse();

  if (expressions.size() != 1) throw InputError("give one expression; is it in quotes?");
  lab::Experiment experiment = lab::expression_experiment(
      lab::Run::Kind::find, every_variable(), expressions[0], campaign.selection(1), note);
  Printer printer(output);
  if (!output.json) {
    printer.text("", "graph6");
    experiment.on_text = [&](std::string_view lines) {
      if (lines.empty()) return;
      printer.text(lines, lines[0] == '&' ? "digraph6" : lines[0] == ':' ? "sparse6" : "graph6");
      printer.flush();
    };
  }
  lab::Result result;
  run_with_progress({std::move(experiment)}, campaign.options,
                    [&](const lab::Result& done) { result = done; });
  if (output.json) printer.record(lab::as_record(result));
  return end_listing(result, printer);
}

ExitCode table_command(Command& command) {
  Words expressions;
  CampaignFlags campaign;
  OutputFlags output;
  lab::TableOptions form;
  bool b_file = false;
  command.require(positional("EXPR", expressions,
                             "One for each column; `gallai census --list` shows the variables"));
  campaign.add_to(command);
  command.add(flag("exact", form.exact, "Write a rational as a fraction, such as 1/3"));
  command.add(flag("b_file", b_file, "Write the sequence of a sweep as a b-file of the OEIS"));
  command.add(options_of(output));
  command.example("gallai table n m chromatic girth --class connected --exhaustive 5");
  command.example("gallai table domination --family path --sweep vertices=1:30");
  command.parse();

  if (b_file && output.json) throw InputError("give only one of --b-file and --json");
  if (b_file) form.form = lab::TableForm::b_file;
  if (output.json) form.form = lab::TableForm::json;
  const lab::Table table(every_variable(), expressions, campaign.selection(1), form, note);
  Printer printer(output);
  lab::Result result;
  const auto print_rows = [&] {
    result = table.write(campaign.options, [&](std::string_view rows) {
      printer.text(rows, output.json ? "json" : b_file ? "text" : "csv");
      printer.flush();
    });
  };
  if (output.json) {
    printer.record(table.blank_record(campaign.options), "rows", [&](Record& record) {
      print_rows();
      lab::Table::complete(record, result);
    });
  } else {
    print_rows();
  }
  return end_listing(result, printer);
}

ExitCode merge_command(Command& command) {
  Words paths{"-"};
  ResultFlags results;
  command.add(positional("RECORD", paths, "The files that `--shard I/N --json` wrote"));
  command.add(flag("csv", results.csv, "Print a census as CSV"));
  command.add(value("save", "PREFIX", results.save, "Save a counterexample under this name"));
  command.add(options_of(results.output));
  command.example("gallai merge shard-*.json");
  command.parse();

  const std::vector<lab::Result> merged = lab::merge_files(paths);
  // A file that is named as a record should be one.
  OutputFlags& output = results.output;
  output.json = output.json || output.path.ends_with(".json") || output.path.ends_with(".jsonl");
  ResultPrinter printer(results);
  for (const lab::Result& result : merged) printer.print(result);
  return printer.finish();
}

}  // namespace gallai::cli
