#include <gallai/cli/laboratory.hpp>

#include <utility>

#include <gallai/claims/catalogue.hpp>
#include <gallai/core/error.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/laboratory/conjecture/expression.hpp>
#include <gallai/laboratory/results/phrases.hpp>
#include <gallai/laboratory/results/replay.hpp>
#include <gallai/laboratory/results/saved.hpp>
#include <gallai/laboratory/results/summary.hpp>
#include <gallai/records/record.hpp>
#include <gallai/system/progress_bar.hpp>

namespace gallai::cli {

void CampaignFlags::add_to(Command& command) {
  command.option("--random", "COUNT", selection_.random, "Try so many random cases");
  command.option("--seed", "S", selection_.seed, "Of the cases and the relabellings (default: 1)");
  command.option("--max-vertices", "N", selection_.max_vertices, "The largest graph to try");
  command.option("--exhaustive", "N", selection_.exhaustive,
                 "Try each graph on 1 to N vertices once, up to isomorphism");
  command.option("--graphs", "FILE", graphs_,
                 "Try the graphs of a file or a folder; - for standard input (repeatable)");
  const std::vector<std::string> classes = generators::class_names();
  command.option("--class", "A,B...", class_,
                 "Only the graphs in each of these classes: " + listed(classes, classes.size()));
  command.option("--where", "EXPR", where_, "Only the graphs that satisfy this expression");
  command.option("--relabellings", "K", selection_.relabellings,
                 "Try each listed graph under K random labellings and edge orders; 0 for its own");
  command.option("--family", "NAME", selection_.family, "Draw the random graphs from this family");
  command.option("--set", "NAME=X", settings_, "Set one of the family's parameters");
  command.option("--sweep", "NAME=FROM:TO:STEP", sweep_,
                 "Draw COUNT graphs for each value of one parameter; or NAME=A,B,C");
  command.option("--jobs", "J", options_.jobs, "The number of threads (default: one a core)");
  command.option("--shard", "I/N", shard_, "Do part I of N, from 0, for `gallai merge` to join");
  command.option("--checkpoint", "FILE", options_.checkpoint,
                 "Keep the progress in FILE, and go on from there");
  add_limit_flags(command, options_.limits);
  reading_.add_to(command);
}

lab::Selection CampaignFlags::unchecked_selection(std::optional<std::uint64_t> family_count) const {
  lab::Selection selection = selection_;
  if (!selection.family.empty() && !selection.random) selection.random = family_count;
  if (!graphs_.empty()) {
    selection.graphs = graphs_.front();
    selection.more_graphs.assign(graphs_.begin() + 1, graphs_.end());
  }
  selection.reading = reading_.options();
  selection.graph_class = generators::parse_class(class_);
  for (const std::string& setting : settings_) {
    const auto [name, value] = lab::parse_setting(setting);
    selection.settings[name] = value;
  }
  if (sweep_) selection.sweep = lab::parse_sweep(*sweep_);
  if (where_) {
    selection.where = {*where_, [meets = lab::graph_predicate(claims::every_variable(), *where_,
                                                              note)] { return meets; }};
  }
  return selection;
}

lab::Selection CampaignFlags::selection(std::optional<std::uint64_t> family_count) const {
  lab::Selection selection = unchecked_selection(family_count);
  selection.validate();
  return selection;
}

lab::RunOptions CampaignFlags::options() const {
  lab::RunOptions options = options_;
  if (shard_) options.shard = lab::parse_shard(*shard_);
  options.on_note = note;
  return options;
}

ExitCode print_list(const lab::TextTable& table, const char* name, const char* words,
                    const OutputFlags& output) {
  Printer printer(output);
  if (output.json) {
    for (const std::vector<std::string>& row : table) {
      printer.record({.kind = "verify.list", .result = {{name, row[0]}, {words, row[1]}}});
    }
  } else {
    printer.text(lab::aligned(table));
  }
  printer.finish();
  return ExitCode::done;
}

ExitCode list_claims(const lab::Claims& claims, const OutputFlags& output) {
  lab::TextTable table;
  for (const lab::Claim& each : claims) table.push_back({each.id, each.statement});
  return print_list(table, "claim", "statement", output);
}

ExitCode exit_code(lab::Status status) {
  if (status == lab::Status::fails) return ExitCode::wrong;
  return status == lab::Status::unknown ? ExitCode::unknown : ExitCode::done;
}

ResultPrinter::ResultPrinter(const ResultFlags& flags) : flags_(flags), printer_(flags.output) {
  if (flags.csv && flags.output.json) throw InputError("give only one of --csv and --json");
}

void ResultPrinter::print(lab::Result result) {
  if (!scores_.add(result)) return;
  if (result.counterexample) save_counterexample(result);
  if (flags_.output.json) {
    printer_.record(lab::as_record(result));
  } else if (flags_.csv) {
    printer_.text(lab::census_csv(result), "csv");
  } else {
    printer_.text(lab::summarise(result));
    if (result.run.shard) note("`gallai merge` needs the record that --json prints");
  }
  printer_.flush();
  if (flags_.output.json || flags_.csv) {
    for (const std::string& cause : lab::why_nothing_was_checked(result)) note(printable(cause));
  }
}

void ResultPrinter::save_counterexample(lab::Result& result) {
  const std::string claim = result.run.text("claim");
  std::string prefix = flags_.save.empty() ? "counterexample" : flags_.save;
  const bool crashed =
      result.run.kind == "verify" && result.counterexample->detail("fault") == "crash";
  if (flags_.save.empty() && claim.empty() && !crashed) return;
  if (!claim.empty() && (flags_.save.empty() || saved_++ > 0)) prefix += "-" + claim;
  try {
    lab::save_counterexample(result, prefix, flags_.verifier);
  } catch (const OutputError& error) {  // The result is still worth printing.
    note(error.what());
    saving_failed_ = !flags_.save.empty();
  }
}

ExitCode ResultPrinter::finish() {
  if (const std::vector<std::string>& ids = scores_.left_out; !ids.empty()) {
    note("left out, since they speak of none of the cases: " + listed(ids, ids.size()));
  }
  for (const std::string& cause : scores_.why_nothing_counts()) note(printable(cause));
  if (!flags_.output.json && !flags_.csv) printer_.text(lab::summarise(scores_));
  printer_.finish();
  return saving_failed_ ? ExitCode::bad_input : exit_code(scores_.status());
}

void run_with_progress(std::vector<lab::Experiment> experiments, lab::RunOptions options,
                       const std::function<void(const lab::Result&)>& on_result) {
  Limits bar = with_progress_bar({});
  if (bar.on_progress) {
    options.limits.on_progress = [&](const ProgressReport& now) { bar.on_progress(now); };
  }
  lab::run_experiments(std::move(experiments), options, [&](const lab::Result& result) {
    bar = with_progress_bar({});
    on_result(result);
  });
}

ExitCode run_and_print(std::vector<lab::Experiment> experiments, const CampaignFlags& campaign,
                       const ResultFlags& results) {
  ResultPrinter printer(results);
  lab::RunOptions options = campaign.options();
  options.survive_crashes = !experiments.empty() && experiments.front().kind == "verify";
  run_with_progress(std::move(experiments), std::move(options),
                    [&](const lab::Result& result) { printer.print(result); });
  return printer.finish();
}

}  // namespace gallai::cli
