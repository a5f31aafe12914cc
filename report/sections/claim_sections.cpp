// What was claimed and tested: verify, stress, the planted bugs, check and checkpoints.

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/option.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/laboratory/results/phrases.hpp>
#include <gallai/laboratory/results/saved.hpp>
#include <gallai/records/graph_json.hpp>
#include <gallai/records/record.hpp>
#include <gallai/report/figures/chart.hpp>
#include <gallai/report/figures/drawing.hpp>
#include <gallai/report/sections/builders.hpp>
#include <gallai/report/sections/phrases.hpp>

namespace gallai::report {
namespace {

void draw_counterexample(Section& section, const lab::Counterexample& found, std::string caption) {
  problems::Picture picture;
  if (found.start) picture.add(Ring{}, "the start", {found.graph->vertex(*found.start)});
  add_drawing(section, *found.graph, picture, std::move(caption));
}

void add_counterexample(Section& section, const lab::Counterexample& found,
                        bool is_extreme = false) {
  const char* caption = is_extreme ? "The best graph." : "The counterexample.";
  Table table{caption, {{"Field", Holds::labels}, {"Value", Holds::prose}}};
  const auto add = [&](const char* name, const std::string& value) {
    if (!value.empty()) table.rows.push_back({name, shortened(value, 2000)});
  };
  add(is_extreme ? "Value" : "What is wrong", found.reason);
  add("Size", lab::size_in_words(found));
  add("Shrunk from", lab::size_in_words(found.shrunk_from, found.graph && found.graph->directed));
  add("Start", found.start.value_or(""));
  if (found.code.size() < 200) add(found.code.starts_with('&') ? "digraph6" : "graph6", found.code);
  add("Hint", found.detail("hint"));
  if (found.graph) {
    add("Edges", some_of(lab::edges_in_words(*found.graph, found.graph->edges.size(), "–", "→")));
    draw_counterexample(section, found, caption);
  }
  add_table(section, std::move(table));
  for (const auto& [text, heading] : {std::pair{found.text.value_or(""), "The case:"},
                                      std::pair{found.detail("input"), "The input:"},
                                      std::pair{found.detail("expected"), "The right output:"},
                                      std::pair{found.detail("output"), "The program's output:"}}) {
    if (!text.empty()) section.blocks.emplace_back(excerpt(heading, text));
  }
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

/// " (random, bipartite)", which tells the runs of one claim apart.
std::string manner(const lab::Selection& cases) {
  const std::string kind = cases.graph_class.name();
  return fmt::format(" ({}{})", cases.family.empty() ? cases.source_name() : cases.family,
                     kind == "all" ? "" : ", " + kind);
}

Section claim_section(const Entry& entry, const lab::Result& result) {
  const lab::Run& run = result.run;
  Text title = "Claim " + code(run.subject) + manner(run.cases);
  Text claimed = sentence(run.statement);
  if (run.kind == lab::Run::Kind::conjecture) {
    title = "Conjecture " + code(run.subject);
    const std::string& where = run.cases.where.text;
    claimed = fmt::format("For {}every {}", run.per_start ? "every start of " : "",
                          lab::case_noun(run, true)) +
              (where.empty() ? "" : " where " + code(where)) + ", it is conjectured that " +
              code(run.subject) + ".";
  } else if (run.kind == lab::Run::Kind::stress) {
    title = "Stress test of " + code(run.subject);
    claimed = fmt::format("The program is claimed to solve {}.", run.setting("problem"));
  }
  Section section = begin_section(entry, std::move(title), Status::holds);
  say(section, claimed);
  say(section, outcome_in_words(result, section.status));
  if (result.counterexample) {
    add_counterexample(section, *result.counterexample);
  } else {
    add_coverage(section, result);
    add_sheets(section, result.examples);
  }
  if (!result.execution.replay.empty()) {
    section.blocks.emplace_back(excerpt("To replay it:", result.execution.replay));
  }
  return section;
}

Section hunt_section(const Entry& entry) {
  const lab::Result result = lab::read_result(entry);
  Section section = begin_section(entry, "Hunt for " + code(result.run.subject), Status::computed);
  section.finding = sentence(lab::hunt_in_words(result));
  if (result.counterexample) add_counterexample(section, *result.counterexample);
  if (result.extreme) add_counterexample(section, result.extreme->found, true);
  return section;
}

Section lone_claim_section(const Entry& entry) {
  return claim_section(entry, lab::read_result(entry));
}

/// Many claims of one command share a table, but for those that do not hold.
std::vector<Section> claim_sections(std::span<const Entry> entries) {
  constexpr std::size_t most_apart = 3;
  if (entries.size() <= most_apart) return one_each(lone_claim_section)(entries);
  std::vector<Section> sections;
  Section together;
  Table table{"The claims that hold.",
              {{"Claim", Holds::labels}, {"Statement", Holds::prose}, {"Holds on", Holds::prose}}};
  std::vector<std::string> ids;
  std::uint64_t checked = 0;
  for (const Entry& entry : entries) {
    const lab::Result result = lab::read_result(entry);
    Section section = claim_section(entry, result);
    if (section.status != Status::holds || result.run.kind != lab::Run::Kind::claim) {
      sections.push_back(std::move(section));
      continue;
    }
    if (ids.empty() || result.run.cases.uses_seed())
      together = begin_section(entry, "", Status::holds);
    ids.push_back(result.run.subject);
    checked += result.checked;
    table.rows.push_back({ids.back(), result.run.statement, cases_of(result)});
  }
  if (ids.empty()) return sections;
  together.title = counted(ids.size(), sections.empty() ? "claim" : "other claim");
  together.finding = fmt::format("Each holds on its own cases, {} in all: {}.",
                                 with_commas(checked), some_of(ids));
  add_table(together, std::move(table));
  sections.push_back(std::move(together));
  return sections;
}

Section mutant_section(const Entry& entry) {
  const lab::Hunt hunt = lab::read_hunt(entry);
  Section section = begin_section(entry, "Planted bugs", Status::holds);
  Table table{"Each bug, and how many cases it took to expose it.",
              {{"Bug", Holds::prose}, {"Outcome", Holds::prose}, {"Cases"}}};
  std::vector<std::string> survivors;
  std::vector<std::string> open;
  const lab::Catch* hardest = nullptr;  // It has the most telling counterexample.
  for (const lab::Catch& mutant : hunt.mutants) {
    const auto& found = mutant.counterexample;
    const std::string size = found ? lab::size_in_words(*found) : "";
    if (found && found->graph && found->start &&
        (hardest == nullptr || mutant.cases > hardest->cases))
      hardest = &mutant;
    std::string outcome = "Caught by " + mutant.claim + (size.empty() ? "" : ", with " + size);
    if (mutant.status != lab::Catch::Status::caught) {
      const bool survived = mutant.status == lab::Catch::Status::survived;
      (survived ? survivors : open).push_back(mutant.mutant);
      outcome = survived ? "SURVIVED" : "UNKNOWN: a limit ran out";
    }
    table.rows.push_back({mutant.mutant + ": " + mutant.bug, outcome, with_commas(mutant.cases)});
  }
  if (!open.empty()) section.status = std::min(section.status, Status::unknown);
  if (!survivors.empty() || hunt.planted == 0 ||
      (hunt.caught != hunt.planted && section.status != Status::unknown)) {
    section.status = Status::fails;
  }
  section.finding = fmt::format(
      "The claims must catch each bug that is planted in the solvers. They caught {} of {}.{}{}",
      with_commas(hunt.caught), with_commas(hunt.planted),
      survivors.empty() ? "" : " Survived: " + some_of(survivors) + ".",
      open.empty() ? "" : " Stayed unknown: " + some_of(open) + ".");
  add_table(section, std::move(table));
  if (hardest == nullptr) return section;
  draw_counterexample(section, *hardest->counterexample,
                      fmt::format("The graph that exposes {}: {}.", hardest->mutant,
                                  hardest->counterexample->reason));
  return section;
}

Section check_section(const Entry& entry) {
  Section section = begin_section(entry, "Check of a certificate", Status::holds);
  const Text kind = entry.params["kind"] ? "a " + code(entry.params["kind"].text()) + " record"
                                         : Text("a record");
  const std::string size = entry.input["vertices"] ? " on " + graph_size(entry.input) : "";
  const std::string reason = entry.result["reason"].text();
  section.finding = "The certificate of " + kind + size +
                    (section.status == Status::holds
                         ? " proves its result."
                         : " was not accepted" + (reason.empty() ? "." : ": " + reason + "."));
  return section;
}

Section checkpoint_section(const Entry& entry) {
  Section section = begin_section(entry, "A checkpoint", Status::unjudged);
  section.finding = "It holds a run's progress, and no verdict. Run its command again with " +
                    code(option("json")) + " for a record.";
  Table table{"The progress.", {{"Run", Holds::labels}, {"Cases so far"}}};
  for (const Field& run : entry.result.items()) {
    const lab::Tally tally = lab::read_progress(run).total();
    table.rows.push_back({run.key(), with_commas(tally.total().checked)});
    if (!tally.least_failure) continue;
    section.status = Status::fails;
    say(section, "The run " + code(run.key()) + " has met a counterexample.");
  }
  add_table(section, std::move(table));
  return section;
}

std::vector<Section> list_sections(std::span<const Entry> entries) {
  Section section =
      begin_section(entries.front(), "A list of what can be verified", Status::computed);
  section.finding =
      fmt::format("It has {}, and tests none.", counted(entries.size(), "entry", "entries"));
  Table table{"The list.", {{"Name", Holds::labels}, {"Meaning", Holds::prose}}};
  for (const Entry& entry : entries) {
    const Field& result = entry.result;
    table.rows.push_back({result["claim"].text() + result["mutant"].text(),
                          result["statement"].text() + result["bug"].text()});
  }
  add_table(section, std::move(table));
  return {std::move(section)};
}

}  // namespace

void add_claim_sections(Builders& builders) {
  builders["verify"] = claim_sections;
  builders["hunt"] = one_each(hunt_section);
  builders["stress"] = one_each(lone_claim_section);
  builders["verify.mutants"] = one_each(mutant_section);
  builders["verify.list"] = list_sections;
  builders["check"] = one_each(check_section);
  builders["checkpoint"] = one_each(checkpoint_section);
}

}  // namespace gallai::report
