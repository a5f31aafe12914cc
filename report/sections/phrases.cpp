#include <gallai/report/sections/phrases.hpp>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include <gallai/core/wording.hpp>
#include <gallai/laboratory/results/phrases.hpp>
#include <gallai/records/record.hpp>

namespace gallai::report {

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

std::string joined(std::span<const std::string> items) {
  return fmt::to_string(fmt::join(items, ", "));
}

std::string some_of(std::span<const std::string> items) {
  constexpr std::size_t most_shown = 60;
  if (items.empty()) return "none";
  std::vector<std::string> shown;
  for (const std::string& item : items.first(std::min(items.size(), most_shown))) {
    shown.push_back(shortened(item, 200));
  }
  if (shown.size() == items.size()) return joined(shown);
  return fmt::format("{} and {} more", joined(shown), with_commas(items.size() - shown.size()));
}

std::string capitalised(std::string text) {
  if (!text.empty()) text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
  return text;
}

std::string sentence(const std::string& text) {
  return capitalised(text) + (text.empty() || text.ends_with('.') ? "" : ".");
}

std::string graph_size(const Field& graph) {
  return fmt::format(
      "{} and {}", counted(graph["vertices"].count(), "vertex", "vertices"),
      counted(graph["edges"].count(), graph["graph"]["directed"].is_true() ? "arc" : "edge"));
}

std::string cases_of(const lab::Result& result) {
  std::string text = lab::cases_in_words(result);
  if (const auto unchecked = lab::unchecked_in_words(result); !unchecked.empty()) {
    text += fmt::format(" [{}]", joined(unchecked));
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
  if (field) say(section, fmt::format(fmt::runtime(pattern), some_of(items_in_words(field))));
}

void say_constraints(Section& section, const Field& params) {
  for (const auto& [name, verb] : {std::pair{"require", " Take "}, {"forbid", " Do not take "}}) {
    if (params[name]) section.question += verb + some_of(params[name].texts()) + ".";
  }
  say(section, "Required: {}.", params["require"]);
  say(section, "Forbidden: {}.", params["forbid"]);
}

void say_outcome(Section& section, const Field& result,
                 std::map<std::string, std::string> sentences) {
  sentences["unknown"] = "The outcome stayed unknown.";
  if (!sentences.contains(result["outcome"].text()))
    result["outcome"].refuse("an outcome of the game");
  say(section, sentences[result["outcome"].text()]);
}

std::vector<std::string> items_in_words(const Field& field) {
  if (!field.json().is_array()) return {field.text()};
  std::vector<std::string> words;
  for (const Field& item : field.items()) {
    const bool is_pair = item.json().is_array();
    if (is_pair && item.items().size() != 2) item.refuse("a pair");
    words.push_back(is_pair ? fmt::to_string(fmt::join(item.texts(), "–")) : item.text());
  }
  return words;
}

Listing excerpt(std::string caption, std::string_view text) {
  constexpr std::size_t most_lines = 30;
  constexpr std::size_t most_columns = 400;
  Listing listing{std::move(caption)};
  for (std::size_t lines = 0; !text.empty() && lines < most_lines; ++lines) {
    const std::string_view line = text.substr(0, text.find('\n'));
    listing.text += shortened(line, most_columns) + "\n";
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  if (!text.empty()) listing.text += "… (the record has the rest)";
  return listing;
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
