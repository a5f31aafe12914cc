// The timings of anybody's benchmarks, from Google Benchmark's JSON.

#include <algorithm>
#include <cstdlib>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/wording.hpp>
#include <gallai/laboratory/results/scaling.hpp>
#include <gallai/report/figures/chart.hpp>
#include <gallai/report/sections/builders.hpp>
#include <gallai/report/sections/phrases.hpp>

namespace gallai::report {
namespace {

using Holds = Table::Holds;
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

void add_sweep(Section& section, const std::vector<Timing>& timings) {
  Chart chart{
      "Time against size, on logarithmic axes. Each k is the least-squares exponent of "
      "time ~ size^k.",
      {"size", Scale::log},
      {"time", Scale::seconds}};
  Table table{"The times, and the exponent fitted to each column.", {{"size"}}};
  std::map<double, std::map<std::string, std::string>> cells;
  for (const Timing& timing : timings) {
    auto series = std::ranges::find(chart.series, timing.series, &Series::label);
    if (series == chart.series.end()) series = chart.series.insert(series, {timing.series});
    if (is_measured(timing)) series->points.push_back({*timing.size, timing.seconds()});
    cells[*timing.size][timing.series] = cell(timing);
  }
  for (const auto& [at, by_series] : cells) {
    auto& row = table.rows.emplace_back(1, rounded(at));
    for (const Series& series : chart.series) {
      row.push_back(by_series.contains(series.label) ? by_series.at(series.label) : "–");
    }
  }
  std::vector<std::string> findings;
  auto& exponents = table.rows.emplace_back(1, "exponent");
  for (Series& series : chart.series) {
    std::ranges::sort(series.points, {}, &Point::x);
    table.columns.push_back({series.label});
    std::vector<std::pair<double, double>> fitted;
    fitted.reserve(series.points.size());
    for (const Point point : series.points) fitted.emplace_back(point.x, point.y);
    const std::optional<double> exponent = lab::fitted_exponent(fitted);
    exponents.push_back(exponent ? fmt::format("{:.2f}", *exponent) : "–");
    if (!series.points.empty() && findings.size() < 2) {
      findings.push_back(fmt::format("{} takes {} at size {}", series.label,
                                     duration(series.points.back().y),
                                     rounded(series.points.back().x)));
    }
    if (exponent) series.label += ", k = " + exponents.back();
  }
  section.finding = section.finding + (findings.empty() ? "." : "; " + joined(findings) + ".");
  add_chart(section, std::move(chart));
  add_table(section, std::move(table));
}

void add_single_times(Section& section, const std::vector<Timing>& timings) {
  Chart chart{
      "The times, on a logarithmic axis.", {"time", Scale::seconds}, {}, {{"", Style::points}}};
  Table table{"The times.", {{"Benchmark", Holds::labels}, {"Time"}}};
  const bool counts =
      std::ranges::any_of(timings, [](const Timing& t) { return !t.counters.empty(); });
  if (counts) table.columns.push_back({"Counters", Holds::prose});
  double longest = 0;
  for (const Timing& timing : timings) {
    table.rows.push_back({timing.series, cell(timing)});
    if (counts) table.rows.back().push_back(timing.counters);
    if (!is_measured(timing)) continue;
    longest = std::max(longest, timing.seconds());
    chart.series[0].points.push_back(
        {timing.seconds(), static_cast<double>(chart.y.categories.size())});
    chart.y.categories.push_back(timing.series);
  }
  const std::size_t rows = chart.y.categories.size();
  section.finding =
      section.finding + (rows == 0 ? "." : "; the longest is " + duration(longest) + ".");
  if (rows > 1 && rows <= most_categories) add_chart(section, std::move(chart));
  add_table(section, std::move(table));
}

Section topic_section(const Entry& entry, const std::vector<Timing>& timings) {
  const std::string& name = timings.front().topic;
  Text title = name.empty() ? "Benchmarks" : "Benchmark " + code(name);
  Section section = begin_section(entry, std::move(title), Status::computed);
  section.finding = counted(timings.size(), "timing");
  (timings.front().size ? add_sweep : add_single_times)(section, timings);
  for (const Timing& timing : timings) {
    if (timing.error.empty()) continue;
    section.status = Status::fails;
    section.finding =
        section.finding + " " + code(timing.series) + " ended in an " + timing.error + ".";
  }
  if (section.status != Status::fails && !std::ranges::all_of(timings, is_measured)) {
    section.status = Status::unknown;
    section.finding = section.finding + " Some were skipped.";
  }
  return section;
}

std::vector<Section> benchmark_sections(std::span<const Entry> entries) {
  std::vector<Section> sections;
  for (const Entry& entry : entries) {
    std::vector<std::vector<Timing>> groups;
    for (Timing& timing : timings_of(entry.result["benchmarks"])) {
      auto group = std::ranges::find_if(groups, [&](const std::vector<Timing>& each) {
        return each[0].topic == timing.topic && each[0].size.has_value() == timing.size.has_value();
      });
      if (group == groups.end()) group = groups.emplace(group);
      group->push_back(std::move(timing));
    }
    for (const std::vector<Timing>& group : groups) sections.push_back(topic_section(entry, group));
    if (!groups.empty()) continue;
    sections.push_back(begin_section(entry, "Benchmarks", Status::unjudged));
    sections.back().finding = "The file holds no timing.";
  }
  return sections;
}

}  // namespace

void add_benchmark_sections(Builders& builders) { builders["benchmark"] = benchmark_sections; }

}  // namespace gallai::report
