#include <gallai/cli/laboratory.hpp>

#include <algorithm>
#include <utility>

#include <gallai/core/error.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/laboratory/conjecture/expression.hpp>
#include <gallai/laboratory/results/saved.hpp>
#include <gallai/laboratory/results/summary.hpp>
#include <gallai/problems/invariants.hpp>
#include <gallai/records/record.hpp>

namespace gallai::cli {

void CampaignFlags::add_to(Command& command) {
  options.on_note = given.reading.on_note = note;
  command.add(options_of(given) + options_of(options) + limit_options(options.limits) +
              options_of(given.reading));
}

lab::Selection CampaignFlags::unchecked_selection() const {
  lab::Selection chosen = given;
  if (!given.where.text.empty()) {
    chosen.where = lab::expression_hypothesis(every_variable(), given.where.text, note);
  }
  return chosen;
}

lab::Selection CampaignFlags::selection(std::optional<std::uint64_t> family_count) const {
  lab::Selection chosen = unchecked_selection();
  if (!chosen.family.empty() && !chosen.random) chosen.random = family_count;
  chosen.validate();
  return chosen;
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
    if (std::ranges::any_of(result.rows, &lab::ResultRow::incomplete)) {
      note("a limit ran out, and the incomplete rows are left out; --json has them");
    }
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
  const std::string claim = result.run.kind == lab::Run::Kind::claim ? result.run.subject : "";
  std::string prefix = flags_.save.empty() ? "counterexample" : flags_.save;
  const bool crashed = result.run.kind == lab::Run::Kind::conjecture &&
                       result.counterexample->detail("fault") == "crash";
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
    note("left out, since they speak of none of the cases: " + listed(ids));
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

ExitCode run_and_print(std::vector<lab::Experiment> experiments, lab::RunOptions options,
                       const ResultFlags& results) {
  ResultPrinter printer(results);
  run_with_progress(std::move(experiments), std::move(options),
                    [&](const lab::Result& result) { printer.print(result); });
  return printer.finish();
}

}  // namespace gallai::cli
