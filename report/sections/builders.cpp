#include <gallai/report/sections/builders.hpp>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include <gallai/core/error.hpp>
#include <gallai/core/option.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/laboratory/results/saved.hpp>
#include <gallai/laboratory/results/summary.hpp>
#include <gallai/records/graph_json.hpp>
#include <gallai/records/record.hpp>
#include <gallai/report/figures/scene.hpp>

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
  return some_of(parts);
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
  if (entry.result["proof"].text() == "search")
    return details + " The result is by search, with no certificate.";
  return entry.result["certificate"] ? details + " The record carries a certificate." : details;
}

void list_fields(Section& section, const Entry& entry) {
  constexpr std::size_t most_characters = 300;
  section.title = "A record of kind " + code(entry.kind);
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
}

Section section_for(const Entry& entry) {
  Builders builders;
  add_every_sections(builders);
  const auto [describe, if_well] =
      builders.try_emplace(entry.kind, Builder{list_fields, Status::unjudged}).first->second;
  Section section{.status = judged(entry, if_well),
                  .command = entry.run["command"].text(),
                  .provenance = provenance(entry)};
  if (const std::string cause = lab::why_not_repeatable(entry); !cause.empty()) {
    section.obstacle = " It cannot be made again: " + cause + ".";
  }
  for (const std::string& note : entry.input["notes"].texts()) {
    section.blocks.emplace_back(Text(sentence("Note: " + note)));
  }
  say(section, "The methods disagree: {}.", entry.result["disagreement"]);
  if (entry.kind.starts_with("solve") && section.status == Status::unknown)
    say(section, "A limit ran out.");
  describe(section, entry);
  return section;
}

/// Many claims of one command share a table, but for those that do not hold.
void gather_claims(std::vector<Section>& sections) {
  constexpr std::size_t most_apart = 3;
  const auto stands_apart = [](const Section& each) {
    return each.row.empty() || each.status < Status::holds;
  };
  if (sections.size() <= most_apart || std::ranges::all_of(sections, stands_apart)) return;
  const auto claims = std::ranges::stable_partition(sections, stands_apart);
  Section together = claims.front();
  Table table{"The claims.",
              {{"Claim", Holds::labels}, {"Statement", Holds::prose}, {"Holds on", Holds::prose}}};
  Words names;
  for (const Section& each : claims) {
    names.push_back(table.rows.emplace_back(each.row).front());
    if (each.provenance.find("Seed: none") == std::string::npos)
      together.provenance = each.provenance;
  }
  together.title = counted(names.size(), names.size() == sections.size() ? "claim" : "other claim");
  together.finding =
      (together.status == Status::holds ? "Each holds on its own cases: " : "None is tested: ") +
      some_of(names) + ".";
  together.blocks.clear();
  add_table(together, std::move(table));
  sections.erase(claims.begin(), claims.end());
  sections.push_back(std::move(together));
}

}  // namespace

std::vector<Section> sections_for(std::span<const Entry> entries) {
  std::vector<Section> sections;
  while (!entries.empty()) {
    std::vector<Section> of_one_command;
    const std::string command = entries.front().run["command"].text();
    for (; !entries.empty() && entries.front().run["command"].text() == command;
         entries = entries.subspan(1)) {
      of_one_command.push_back(section_for(entries.front()));
    }
    gather_claims(of_one_command);
    sections.insert(sections.end(), of_one_command.begin(), of_one_command.end());
  }
  return sections;
}

std::vector<Section> questions_for(std::span<const Entry> entries) {
  std::vector<Section> questions;
  for (const Entry& entry : entries) {
    const Section answer = section_for(entry);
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

std::string rounded(double number) {
  const double size = std::abs(number);
  if (size < 999.5 || !(size < 1e15)) return fmt::format("{:.3g}", number);
  return (number < 0 ? "-" : "") + with_commas(static_cast<std::uint64_t>(std::round(size)));
}

std::string percentage(std::uint64_t part, std::uint64_t whole) {
  const double share = whole > 0 ? 100 * static_cast<double>(part) / static_cast<double>(whole) : 0;
  if (share > 0 && share < 0.05) return "< 0.1%";
  return share > 99.95 && share < 100 ? "> 99.9%" : fmt::format("{:.1f}%", share);
}

std::string duration(double seconds) {
  if (seconds >= 0.9995) return rounded(seconds) + " s";
  if (seconds >= 0.9995e-3) return rounded(seconds * 1e3) + " ms";
  return seconds >= 0.9995e-6 ? rounded(seconds * 1e6) + " µs" : rounded(seconds * 1e9) + " ns";
}

std::string some_of(std::span<const std::string> items) {
  constexpr std::size_t most_shown = 60;
  std::string text = items.empty() ? "none" : "";
  for (const std::string& item : items.first(std::min(items.size(), most_shown))) {
    text += (&item == items.data() ? "" : ", ") + shortened(item, 200);
  }
  return items.size() <= most_shown
             ? text
             : text + " and " + with_commas(items.size() - most_shown) + " more";
}

std::string capitalised(std::string text) {
  if (!text.empty()) text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
  return text;
}

std::string sentence(const std::string& text) {
  return capitalised(text) + (text.empty() || text.ends_with('.') ? "" : ".");
}

std::string graph_size(const Field& graph) {
  return lab::size_in_words(lab::CaseSize{graph["vertices"].count(), graph["edges"].count()},
                            graph["graph"]["directed"].is_true());
}

std::string cases_of(const lab::Result& result) {
  std::string text = lab::cases_in_words(result);
  if (const auto unchecked = lab::unchecked_in_words(result); !unchecked.empty()) {
    text += fmt::format(" [{}]", fmt::join(unchecked, ", "));
  }
  if (const auto& shard = result.run.shard) {
    text += fmt::format(", which are only shard {}/{} of the run", shard->index, shard->count);
  }
  return text;
}

void say(Section& section, const Text& words) {
  if (plain(words).empty()) return;
  section.finding = section.finding.spans.empty() ? words : section.finding + " " + words;
}

void say(Section& section, std::string_view pattern, const Field& field) {
  if (field) say(section, fmt::format(fmt::runtime(pattern), in_words(field)));
}

void say_outcome(Section& section, const Field& result,
                 std::map<std::string, std::string> sentences) {
  sentences["unknown"] = "The outcome stayed unknown.";
  if (!sentences.contains(result["outcome"].text()))
    result["outcome"].refuse("an outcome of the game");
  say(section, sentences[result["outcome"].text()]);
}

std::string in_words(const Field& field) {
  if (!field.json().is_array()) return field.text();
  std::vector<std::string> words;
  for (const Field& item : field.items()) {
    const bool is_pair = item.json().is_array();
    if (is_pair && item.items().size() != 2) item.refuse("a pair");
    words.push_back(is_pair ? fmt::to_string(fmt::join(item.texts(), "–")) : item.text());
  }
  return some_of(words);
}

void add_table(Section& section, Table table) {
  constexpr std::size_t most_rows = 200;
  if (table.rows.size() > most_rows) {
    table.caption += fmt::format(" These are the first {} of {} rows; the record has them all.",
                                 most_rows, with_commas(table.rows.size()));
    table.rows.resize(most_rows);
  }
  for (std::vector<std::string>& row : table.rows) row.resize(table.columns.size());
  if (!table.rows.empty()) section.blocks.emplace_back(std::move(table));
}

}  // namespace gallai::report
