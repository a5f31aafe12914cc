// `find` and `table`, which write something for each graph.

#include <utility>

#include <gallai/cli/laboratory.hpp>
#include <gallai/core/error.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/laboratory/conjecture/expression.hpp>
#include <gallai/laboratory/conjecture/table.hpp>
#include <gallai/laboratory/results/saved.hpp>
#include <gallai/problems/invariants.hpp>
#include <gallai/records/record.hpp>

namespace gallai::cli {
namespace {

struct ListingFlags {
  std::vector<std::string> expressions;
  CampaignFlags campaign;
  OutputFlags output;
  bool exact = false;
  bool b_file = false;
};

ExitCode end_listing(const lab::Result& result, Printer& printer) {
  printer.finish();
  for (const std::string& remark : lab::listing_remarks(result)) note(printable(remark));
  return exit_code(result.status);
}

ExitCode find_graphs(const ListingFlags& flags) {
  if (flags.expressions.size() != 1) throw InputError("give one expression; is it in quotes?");
  lab::Experiment experiment = lab::find_experiment(every_variable(), flags.expressions[0],
                                                    flags.campaign.selection(1), note);
  Printer printer(flags.output);
  if (!flags.output.json) {
    printer.text("", "graph6");
    experiment.on_text = [&](std::string_view lines) {
      if (lines.empty()) return;
      printer.text(lines, lines[0] == '&' ? "digraph6" : lines[0] == ':' ? "sparse6" : "graph6");
      printer.flush();
    };
  }
  lab::Result result;
  run_with_progress({std::move(experiment)}, flags.campaign.options,
                    [&](const lab::Result& done) { result = done; });
  if (flags.output.json) printer.record(lab::as_record(result));
  return end_listing(result, printer);
}

ExitCode write_table(const ListingFlags& flags) {
  if (flags.b_file && flags.output.json) throw InputError("give only one of --b-file and --json");
  lab::TableOptions form{.exact = flags.exact};
  if (flags.b_file) form.form = lab::TableForm::b_file;
  if (flags.output.json) form.form = lab::TableForm::json;
  const lab::Table table(every_variable(), flags.expressions, flags.campaign.selection(1), form,
                         note);
  const lab::RunOptions& options = flags.campaign.options;
  Printer printer(flags.output);
  lab::Result result;
  const auto print_rows = [&] {
    result = table.write(options, [&](std::string_view rows) {
      printer.text(rows, flags.output.json ? "json" : flags.b_file ? "text" : "csv");
      printer.flush();
    });
  };
  if (flags.output.json) {
    printer.record(table.blank_record(options), "rows", [&](Record& record) {
      print_rows();
      lab::Table::complete(record, result);
    });
  } else {
    print_rows();
  }
  return end_listing(result, printer);
}

void add_find(Command& program) {
  Command command = program.subcommand("find", "Print the graphs that satisfy an expression");
  auto& flags = command.arguments<ListingFlags>();
  command.option("EXPR", "", flags.expressions, "`gallai census --list` shows the variables");
  command.require("EXPR");
  flags.campaign.add_to(command);
  flags.output.add_to(command);
  command.example("gallai find 'min_maximal_matching > harmonic' --class connected --exhaustive 9");
  command.example("gallai find 'max(grundy) == 3' --json | gallai report - -o sheet.html");
  command.action([&flags] { return find_graphs(flags); });
}

void add_table(Command& program) {
  Command command = program.subcommand("table", "Print expressions' values for each graph, as CSV");
  auto& flags = command.arguments<ListingFlags>();
  command.option("EXPR", "", flags.expressions,
                 "One for each column; `gallai census --list` shows the variables");
  command.require("EXPR");
  flags.campaign.add_to(command);
  command.flag("--exact", flags.exact, "Write a rational as a fraction, such as 1/3");
  command.flag("--b-file", flags.b_file, "Write the sequence of a sweep as a b-file of the OEIS");
  flags.output.add_to(command);
  command.example("gallai table n m chromatic girth --class connected --exhaustive 5");
  command.example("gallai table domination --family path --sweep vertices=1:30");
  command.action([&flags] { return write_table(flags); });
}

}  // namespace

void add_listing_command(Command& program) {
  add_find(program);
  add_table(program);
}

}  // namespace gallai::cli
