#include <gallai/report/sections/builders.hpp>

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/option.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/laboratory/results/replay.hpp>
#include <gallai/records/graph_json.hpp>
#include <gallai/report/figures/drawing.hpp>
#include <gallai/report/sections/phrases.hpp>
#include <gallai/report/sections/weighted.hpp>

namespace gallai::report {

#include "every_sections.inc"

namespace {

Status judged(const Entry& entry, Status if_well) {
  const Field& result = entry.result;
  const std::string status = result["status"].text();
  const bool is_conjecture = entry.params["conjecture"] || entry.kind == "hunt";
  if (is_conjecture && result["counterexample"]) return Status::refuted;
  if (status == "fails" || result["counterexample"] || result["disagreement"]) return Status::fails;
  if (status == "unknown" || result["outcome"].text() == "unknown") return Status::unknown;
  if (if_well == Status::holds ? status != "holds"
                               : !status.empty() && status != "done" && status != "solved") {
    return Status::unjudged;
  }
  if (entry.params["shard"]) return Status::partial;
  return result["checked"].text() == "0" ? Status::fails : if_well;
}

std::string machine(const Field& host) {
  if (!host.is_object()) return host ? host.text() : "not recorded";
  std::vector<std::string> parts;
  if (host["processor"]) parts.push_back(host["processor"].text());
  if (host["cores"]) parts.push_back(counted(host["cores"].count(), "core"));
  if (host["system"]) parts.push_back(host["system"].text());
  return joined(parts);
}

std::string provenance(const Entry& entry) {
  const Field& run = entry.run;
  const Field seed = entry.params["seed"] ? entry.params["seed"] : entry.params["domain"]["seed"];
  std::string details =
      fmt::format("{}Seed: {}. {}", run["command"] ? "" : "Command: not recorded. ",
                  seed ? seed.text() : "none", made_by(entry));
  if (run["started"]) details += fmt::format(" Started: {}.", run["started"].text());
  if (run["shards"])
    details += fmt::format(" Merged from {}.", counted(run["shards"].count(), "shard"));
  return details;
}

Section plain_section(const Entry& entry) {
  constexpr std::size_t most_characters = 300;
  Section section = begin_section(entry, "A record of kind " + code(entry.kind), Status::unjudged);
  section.finding = "This version of gallai does not know the kind, and only lists its fields.";
  Table table{"The record's fields.", {{"Field", Holds::labels}, {"Value", Holds::prose}}};
  for (const auto& [name, part] :
       {std::pair{"input", &entry.input}, std::pair{"params", &entry.params},
        std::pair{"result", &entry.result}}) {
    for (const Field& field : part->items()) {
      table.rows.push_back({fmt::format("{}.{}", name, shortened(field.key(), 30)),
                            shortened(field.text(), most_characters)});
    }
  }
  add_table(section, std::move(table));
  return section;
}

}  // namespace

Builder one_each(std::function<Section(const Entry&)> build) {
  return [build = std::move(build)](std::span<const Entry> entries) {
    std::vector<Section> sections;
    for (const Entry& entry : entries) sections.push_back(build(entry));
    return sections;
  };
}

Builder solved(void (*describe)(Section&, const Entry&)) {
  return one_each([describe](const Entry& entry) {
    Section section = begin_section(entry, "", Status::computed);
    say(section, "The methods disagree: {}.", entry.result["disagreement"]);
    if (section.status == Status::unknown) say(section, "A limit ran out.");
    (entry.params["weighted"] ? describe_weighted : describe)(section, entry);
    if (entry.result["proof"].text() == "search") {
      say(section, "This is by search, with no certificate.");
    } else if (entry.result["certificate"]) {
      say(section, "The record carries a certificate.");
    }
    return section;
  });
}

std::vector<Section> sections_for(std::span<const Entry> entries) {
  Builders builders;
  add_every_sections(builders);
  std::vector<Section> sections;
  while (!entries.empty()) {
    const Entry& first = entries.front();
    const auto end = std::ranges::find_if(entries, [&](const Entry& entry) {
      return entry.kind != first.kind || entry.run["command"].text() != first.run["command"].text();
    });
    const Builder& build = builders.try_emplace(first.kind, one_each(plain_section)).first->second;
    for (Section& section : build({entries.begin(), end})) sections.push_back(std::move(section));
    entries = {end, entries.end()};
  }
  return sections;
}

std::vector<Section> questions_for(std::span<const Entry> entries) {
  std::vector<Section> questions;
  for (const Entry& entry : entries) {
    const Section answer = sections_for({&entry, 1}).at(0);
    if (answer.question.empty()) {
      throw InputError(fmt::format("{} takes solved problems, and no record of the kind {}",
                                   option("questions"), in_quotes(entry.kind)));
    }
    Section& section = questions.emplace_back(
        Section{.title = answer.title, .finding = answer.question, .blocks = answer.given});
    if (entry.input["graph"])
      add_drawing(section, from_node_link(entry.input["graph"]), {}, "The graph.");
  }
  return questions;
}

std::string made_by(const Entry& entry) {
  return fmt::format("Version: {}. Machine: {}.",
                     entry.version.empty() ? "not recorded" : "gallai " + entry.version,
                     machine(entry.run["host"]));
}

Section begin_section(const Entry& entry, Text title, Status if_well) {
  Section section{.title = std::move(title),
                  .status = judged(entry, if_well),
                  .command = entry.run["command"].text(),
                  .provenance = provenance(entry)};
  if (const std::string cause = lab::why_not_repeatable(entry); !cause.empty()) {
    section.obstacle = " It cannot be made again: " + cause + ".";
  }
  for (const std::string& note : entry.input["notes"].texts()) {
    section.blocks.emplace_back(Text(sentence("Note: " + note)));
  }
  return section;
}

}  // namespace gallai::report
