// The timings of anybody's benchmarks, from Google Benchmark's JSON.

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/text/text_file.hpp>
#include <gallai/laboratory/results/scaling.hpp>
#include <gallai/records/field.hpp>
#include <gallai/records/record.hpp>
#include <gallai/report/figures/chart.hpp>
#include <gallai/report/sections/builders.hpp>
#include <gallai/report/sections/phrases.hpp>

namespace gallai::report {
namespace {

using Scale = Axis::Scale;
using Style = Series::Style;

constexpr std::size_t most_categories = 40;

/// A benchmark named TOPIC/SERIES/SIZE or TOPIC/SERIES, with all its repetitions.
struct Timing {
  std::string topic;
  std::string series;
  std::optional<double> size;
  std::vector<double> repetitions;  ///< In seconds.
  std::string error;
  std::string counters;

  [[nodiscard]] double seconds() const {
    std::vector<double> sorted = repetitions;
    std::ranges::sort(sorted);
    return (sorted.at(sorted.size() / 2) + sorted.at((sorted.size() - 1) / 2)) / 2;
  }
};

Timing named(std::string_view name) {
  constexpr std::string_view settings[] = {"real_time",       "manual_time", "process_time",
                                           "min_time:",       "iterations:", "repeats:",
                                           "min_warmup_time:"};
  std::vector<std::string> parts;
  while (!name.empty()) {
    const std::string_view part = name.substr(0, name.find('/'));
    name.remove_prefix(std::min(part.size() + 1, name.size()));
    const auto begins = [part](std::string_view setting) { return part.starts_with(setting); };
    if (parts.empty() || std::ranges::none_of(settings, begins)) parts.emplace_back(part);
  }
  Timing timing;
  if (parts.size() > 1) {
    const std::string digits = parts.back().substr(parts.back().find(':') + 1);
    if (digits.find_first_not_of("0123456789") == std::string::npos && !digits.starts_with('0') &&
        !digits.empty() && !parts.back().starts_with("threads:")) {
      timing.size = std::strtod(digits.c_str(), nullptr);
      parts.pop_back();
    }
  }
  // Without sizes to plot, everything below the first two parts shares a table.
  const std::size_t in_topic =
      parts.empty() ? 0 : std::min(parts.size() - 1, timing.size ? parts.size() : 2);
  for (std::size_t i = 0; i < parts.size(); ++i) {
    std::string& whole = i < in_topic ? timing.topic : timing.series;
    whole += (whole.empty() ? "" : "/") + parts[i];
  }
  return timing;
}

std::string counters_of(const Field& run) {
  static const std::set<std::string, std::less<>> standard{
      "family_index", "per_family_instance_index",
      "repetitions",  "repetition_index",
      "threads",      "iterations",
      "real_time",    "cpu_time"};
  std::vector<std::string> counters;
  for (const Field& field : run.items()) {
    if (field.is_number() && !standard.contains(field.key())) {
      counters.push_back(field.key() + " = " + rounded(field.number()));
    }
  }
  if (run["label"]) counters.push_back(run["label"].text());
  return joined(counters);
}

double seconds_of(const Field& run) {
  static const std::map<std::string, double> units{
      {"ns", 1e-9}, {"us", 1e-6}, {"ms", 1e-3}, {"s", 1}};
  const auto unit = units.find(run["time_unit"].text());
  if (unit == units.end()) run["time_unit"].refuse("ns, us, ms or s");
  return unit->second * run["real_time"].number();
}

/// Of the aggregates only the median counts, and only where the repetitions were left out.
std::vector<Timing> timings_of(const Field& runs) {
  std::vector<Timing> timings;
  std::map<std::string, std::size_t> places;
  for (const Field& run : runs.items()) {
    const std::string name = (run["run_name"] ? run["run_name"] : run["name"].required()).text();
    if (run["run_type"].text() == "aggregate" &&
        (run["aggregate_name"].text() != "median" || places.contains(name))) {
      continue;
    }
    const auto [place, is_new] = places.emplace(name, timings.size());
    if (is_new) timings.push_back(named(name));
    Timing& timing = timings[place->second];
    if (run["error_occurred"].is_true()) {
      timing.error = "ERROR: " + run["error_message"].text();
    } else if (!run["skipped"].is_true()) {
      timing.repetitions.push_back(seconds_of(run));
      timing.counters = counters_of(run);
    }
  }
  return timings;
}

std::string cell(const Timing& timing) {
  if (!timing.error.empty()) return "ERROR";
  return timing.repetitions.empty() ? "skipped" : duration(timing.seconds());
}

bool is_measured(const Timing& timing) {
  return timing.error.empty() && !timing.repetitions.empty();
}

/// The timings with equal keys together, in the order of their first appearance.
std::vector<std::vector<Timing>> grouped(const std::vector<Timing>& timings, auto key) {
  std::vector<std::vector<Timing>> groups;
  for (const Timing& timing : timings) {
    auto group = std::ranges::find(groups, std::invoke(key, timing),
                                   [&](const auto& each) { return std::invoke(key, each[0]); });
    (group == groups.end() ? groups.emplace_back() : *group).push_back(timing);
  }
  return groups;
}

void add_sweep(Section& section, const std::vector<Timing>& timings) {
  Chart chart{
      "Time against size, on logarithmic axes. Each k is the least-squares exponent of "
      "time ~ size^k.",
      {"size", Scale::log},
      {"time", Scale::seconds}};
  Table table{"The times, and the exponent fitted to each column.", {{"size"}}};
  std::map<double, std::vector<std::string>> rows;
  std::vector<std::string> exponents{"exponent"};
  for (const std::vector<Timing>& run : grouped(timings, &Timing::series)) {
    Series& series = chart.series.emplace_back(Series{run[0].series});
    std::vector<std::pair<double, double>> fitted;
    for (const Timing& timing : run) {
      rows[*timing.size].resize(table.columns.size(), "–");
      rows[*timing.size].push_back(cell(timing));
      if (is_measured(timing)) fitted.emplace_back(*timing.size, timing.seconds());
    }
    table.columns.push_back({series.label});
    std::ranges::sort(fitted);
    for (const auto& [size, seconds] : fitted) series.points.push_back({size, seconds});
    const std::optional<double> exponent = lab::fitted_exponent(fitted);
    exponents.push_back(exponent ? fmt::format("{:.2f}", *exponent) : "–");
    if (exponent) series.label += ", k = " + exponents.back();
  }
  for (auto& [size, row] : rows) {
    row[0] = rounded(size);
    table.rows.push_back(std::move(row));
  }
  table.rows.push_back(std::move(exponents));
  add_chart(section, std::move(chart));
  add_table(section, std::move(table));
}

void add_single_times(Section& section, const std::vector<Timing>& timings) {
  Chart chart{
      "The times, on a logarithmic axis.", {"time", Scale::seconds}, {}, {{"", Style::points}}};
  Table table{"The times.", {{"Benchmark", Holds::labels}, {"Time"}}};
  std::vector<std::string>& names = chart.y.categories;
  for (const Timing& timing : timings) {
    table.rows.push_back({timing.series, cell(timing), timing.counters});
    if (!timing.counters.empty()) table.columns.resize(3, {"Counters", Holds::prose});
    if (!is_measured(timing)) continue;
    chart.series[0].points.push_back({timing.seconds(), static_cast<double>(names.size())});
    names.push_back(timing.series);
  }
  if (names.size() > 1 && names.size() <= most_categories) add_chart(section, std::move(chart));
  add_table(section, std::move(table));
}

Section topic_section(const Entry& entry, const std::vector<Timing>& timings) {
  const std::string& name = timings.front().topic;
  Section section = begin_section(entry, name.empty() ? "Benchmarks" : "Benchmark " + code(name),
                                  Status::computed);
  (timings.front().size ? add_sweep : add_single_times)(section, timings);
  double longest = 0;
  for (const Timing& timing : timings) {
    if (is_measured(timing)) {
      longest = std::max(longest, timing.seconds());
      continue;
    }
    section.status =
        std::min(section.status, timing.error.empty() ? Status::unknown : Status::fails);
    say(section,
        code(timing.series) +
            (timing.error.empty() ? " was skipped." : " ended in an " + timing.error + "."));
  }
  if (longest > 0)
    say(section,
        "The longest of " + counted(timings.size(), "timing") + " is " + duration(longest) + ".");
  return section;
}

std::vector<Section> benchmark_sections(std::span<const Entry> entries) {
  const auto topic_of = [](const Timing& each) { return std::pair(each.topic, !each.size); };
  std::vector<Section> sections;
  for (const Entry& entry : entries) {
    const auto topics = grouped(timings_of(entry.result["benchmarks"]), topic_of);
    for (const std::vector<Timing>& topic : topics) sections.push_back(topic_section(entry, topic));
    if (!topics.empty()) continue;
    sections.push_back(begin_section(entry, "Benchmarks", Status::unjudged));
    sections.back().finding = "The file holds no timing.";
  }
  return sections;
}

/// Google Benchmark writes the numbers that JSON lacks as bare words, each at the end of a line.
std::string with_nulls(std::string_view text) {
  std::string mended;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    const std::string_view value = line.substr(0, line.find_last_not_of(", ") + 1);
    if (value.ends_with("NaN") || value.ends_with("Infinity")) {
      mended += fmt::format("{} null{}\n", value.substr(0, value.rfind(':') + 1),
                            line.substr(value.size()));
    } else {
      mended += fmt::format("{}\n", line);
    }
  }
  return mended;
}

Record benchmark_record(Json json) {
  const Field context(&json["context"], "context");
  Record record{.kind = "benchmark", .version = context["gallai_version"].text()};
  const auto keep = [](Json& target, const Field& field) {
    if (field) target = field.text();
  };
  record.params["seed"] = "not recorded";
  keep(record.params["seed"], context["seed"]);
  keep(record.run["command"], context[context["command"] ? "command" : "executable"]);
  keep(record.run["started"], context["date"]);
  if (context["num_cpus"]) {
    record.run["host"] = fmt::format("{}{} CPUs at {} MHz",
                                     context["processor"] ? context["processor"].text() + ", " : "",
                                     context["num_cpus"].text(), context["mhz_per_cpu"].text());
  }
  record.result["benchmarks"] = std::move(json["benchmarks"]);
  return record;
}

std::optional<Record> parse_benchmarks(std::string_view text, const std::string& source) {
  constexpr int deepest = 20;

  if (text.find("\"benchmarks\"") == std::string_view::npos) return std::nullopt;
  const auto is_shallow = [](int depth, Json::parse_event_t, Json&) { return depth < deepest; };
  Json json = Json::parse(with_nulls(text), is_shallow, /*allow_exceptions=*/false);
  if (json.is_discarded() && text.substr(text.find('"')).starts_with("\"context\"")) {
    throw InputError(source + ": Google Benchmark's JSON is broken or cut short; run it again");
  }
  if (!json.contains("benchmarks") || json.contains("schema")) return std::nullopt;
  return benchmark_record(std::move(json));
}

}  // namespace

void add_benchmark_sections(Builders& builders) { builders["benchmark"] = benchmark_sections; }

std::vector<Record> read_records(const std::string& path) {
  const std::string text = read_text(path);
  if (std::optional<Record> timings = parse_benchmarks(text, source_name(path))) {
    return {std::move(*timings)};
  }
  return parse_records(text, source_name(path));
}

}  // namespace gallai::report
