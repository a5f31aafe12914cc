// What was claimed and tested: verify, stress, the planted bugs, check and checkpoints.

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/option.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/laboratory/results/saved.hpp>
#include <gallai/laboratory/results/summary.hpp>
#include <gallai/report/figures/chart.hpp>
#include <gallai/report/figures/scene.hpp>
#include <gallai/report/sections/builders.hpp>

namespace gallai::report {
namespace {

void draw_counterexample(Section& section, const lab::Counterexample& found, std::string caption) {
  if (!found.graph) return;
  problems::Picture picture;
  if (found.start) picture.add(Ring{}, "the start", {found.graph->vertex(*found.start)});
  add_drawing(section, *found.graph, picture, std::move(caption));
}

void add_counterexample(Section& section, const lab::Counterexample& found,
                        bool is_extreme = false) {
  draw_counterexample(section, found, is_extreme ? "The best graph." : "The counterexample.");
  section.blocks.emplace_back(Listing{"In detail:", lab::describe_case(found, is_extreme)});
}

void add_coverage(Section& section, const lab::Result& result) {
  constexpr std::size_t most_sizes_in_table = 12;
  const bool graphs = result.run.of_graphs;
  Table table{"The cases.", {{"Cases", Holds::labels}, {"Count"}, {"Share"}}};
  const auto add = [&](std::string label, std::uint64_t count) {
    table.rows.push_back({std::move(label), with_commas(count), percentage(count, result.checked)});
  };
  Series counts{"", Series::Style::bars};
  for (const lab::ResultRow& row : result.rows) {
    counts.points.push_back({static_cast<double>(row.size), static_cast<double>(row.checked)});
    if (result.rows.size() > most_sizes_in_table || result.rows.size() == 1) continue;
    add(graphs ? counted(row.size, "vertex", "vertices") : fmt::format("size {}", row.size),
        row.checked);
  }
  for (const auto& [label, count] : result.coverage) add(lab::label_in_words(label), count);
  if (result.rows.size() > most_sizes_in_table) {
    add_chart(section, {"How many cases of each size were checked.",
                        {graphs ? "vertices" : "size", Axis::Scale::whole},
                        {"cases", Axis::Scale::count},
                        {std::move(counts)}});
  }
  add_table(section, std::move(table));
}

std::string outcome_in_words(const lab::Result& result, Status status) {
  const std::string cases = cases_of(result);
  if (result.counterexample) {
    const std::string size = lab::size_in_words(*result.counterexample);
    return fmt::format(
        "{}: a run over {} found a counterexample{}.{}",
        status == Status::refuted ? "That is false" : "It fails", cases,
        size.empty() ? "" : " of " + size,
        result.cut_short ? " The run was cut short, so a smaller one may exist." : "");
  }
  if (status == Status::holds)
    return fmt::format("It holds on {}{}.", cases, lab::undefined_in_words(result));
  if (status == Status::unknown)
    return fmt::format("It stayed unknown: {}.", lab::why_unknown(result));
  if (status == Status::partial) return fmt::format("No counterexample is among {}.", cases);
  if (status != Status::fails || result.checked > 0) {
    return fmt::format("The record's status does not say that it holds on {}.", cases);
  }
  std::string text = "It fails, because no case was checked.";
  for (const std::string& cause : lab::why_nothing_was_checked(result))
    text += " " + sentence(cause);
  return text;
}

void describe_claim(Section& section, const Entry& entry) {
  const lab::Result result = lab::read_result(entry);
  const lab::Run& run = result.run;
  const lab::Selection& cases = run.cases;
  if (run.kind == lab::Run::Kind::conjecture) {
    section.title = "Conjecture " + code(run.subject);
    say(section, (run.per_start ? "For every start of every " : "For every ") +
                     lab::case_noun(run, true) +
                     (cases.where.text.empty() ? "" : " where " + code(cases.where.text)) +
                     ", it is conjectured that " + code(run.subject) + ".");
  } else if (run.kind == lab::Run::Kind::stress) {
    section.title = "Stress test of " + code(run.subject);
    const std::string problem = run.setting("problem");
    say(section, "The program is claimed to solve " +
                     (problem == "other" ? "the problem of its reference" : problem) + ".");
  } else {
    // The source and the class tell the runs of one claim apart.
    const std::string kind = cases.graph_class.name();
    section.title =
        "Claim " + code(run.subject) +
        fmt::format(" ({}{})", cases.family.empty() ? cases.source_name() : cases.family,
                    kind == "all" ? "" : ", " + kind);
    section.row = {run.subject, run.statement, cases_of(result)};
    say(section, sentence(run.statement));
  }
  say(section, outcome_in_words(result, section.status));
  if (result.counterexample) {
    add_counterexample(section, *result.counterexample);
  } else {
    add_coverage(section, result);
    add_sheets(section, result.examples);
  }
  if (!result.execution.replay.empty())
    section.blocks.emplace_back(Listing{"To replay it:", result.execution.replay});
}

void describe_listed_claim(Section& section, const Entry& entry) {
  const Field& result = entry.result;
  section.row = {result["claim"].text() + result["mutant"].text(),
                 result["statement"].text() + result["bug"].text(), "–"};
  section.title = code(section.row[0]);
  section.finding = section.row[1] + " It is listed, and not tested.";
}

void describe_hunt(Section& section, const Entry& entry) {
  const lab::Result result = lab::read_result(entry);
  section.title = "Hunt for " + code(result.run.subject);
  section.finding = sentence(lab::hunt_in_words(result));
  if (result.counterexample) add_counterexample(section, *result.counterexample);
  if (result.extreme) add_counterexample(section, result.extreme->found, true);
}

void describe_mutants(Section& section, const Entry& entry) {
  const lab::Hunt hunt = lab::read_hunt(entry);
  section.title = "Planted bugs";
  say(section,
      fmt::format(
          "The claims must catch each bug that is planted in the solvers. They caught {} of {}.",
          with_commas(hunt.caught), with_commas(hunt.planted)));
  Table table{"Each bug, and how many cases it took to expose it.",
              {{"Bug", Holds::prose}, {"Caught by", Holds::labels}, {"Cases"}}};
  const lab::Catch* hardest = nullptr;  // It has the most telling counterexample.
  for (const lab::Catch& mutant : hunt.mutants) {
    table.rows.push_back(
        {mutant.mutant + ": " + mutant.bug, mutant.claim, with_commas(mutant.cases)});
    const auto& found = mutant.counterexample;
    if (found && found->start && (hardest == nullptr || mutant.cases > hardest->cases))
      hardest = &mutant;
    if (mutant.status == lab::Catch::Status::caught) continue;
    const bool survived = mutant.status == lab::Catch::Status::survived;
    section.status = std::min(section.status, survived ? Status::fails : Status::unknown);
    table.rows.back()[1] = survived ? "none: it SURVIVED" : "UNKNOWN: a limit ran out";
    say(section, code(mutant.mutant) + (survived ? " survived." : " stayed unknown."));
  }
  if (hunt.planted == 0 || (hunt.caught != hunt.planted && section.status != Status::unknown))
    section.status = Status::fails;
  add_table(section, std::move(table));
  if (hardest == nullptr) return;
  draw_counterexample(
      section, *hardest->counterexample,
      "The graph that exposes " + hardest->mutant + ": " + hardest->counterexample->reason + ".");
}

void describe_check(Section& section, const Entry& entry) {
  const Field kind = entry.params["kind"];
  section.title = "Check of a certificate";
  section.finding =
      "The certificate of a " + (kind ? code(kind.text()) + " record" : "record") +
      (entry.input["vertices"] ? " on " + graph_size(entry.input) : "") +
      (section.status == Status::holds ? " proves its result." : " was not accepted.");
  if (section.status != Status::holds) say(section, "The reason: {}.", entry.result["reason"]);
}

void describe_checkpoint(Section& section, const Entry& entry) {
  section.title = "A checkpoint";
  section.finding = "It holds a run's progress, and no verdict. Run its command again with " +
                    code(option("json")) + " for a record.";
  for (const Field& run : entry.result.items()) {
    const lab::Tally tally = lab::read_progress(run).total();
    section.blocks.emplace_back(code(run.key()) + " has checked " +
                                counted(tally.total().checked, "case") + ".");
    if (!tally.least_failure) continue;
    section.status = Status::fails;
    say(section, "The run " + code(run.key()) + " has met a counterexample.");
  }
}

void describe_export(Section& section, const Entry& entry) {
  section.title = "Test files in " + code(entry.params["export"].text());
  say(section, "Wrote " + counted(entry.result["cases"].count(), "case") + " with the answers.");
  say(section, "Programs that survive them: {}.", entry.result["survivors"]);
}

}  // namespace

void add_claim_sections(Builders& builders) {
  builders["verify"] = builders["stress"] = {describe_claim, Status::holds};
  builders["verify.mutants"] = {describe_mutants, Status::holds};
  builders["verify.list"] = {describe_listed_claim};
  builders["stress.export"] = {describe_export};
  builders["hunt"] = {describe_hunt};
  builders["check"] = {describe_check, Status::holds};
  builders["checkpoint"] = {describe_checkpoint, Status::unjudged};
}

}  // namespace gallai::report
