// The timings of anybody's benchmarks, from Google Benchmark's JSON.

#include <algorithm>
#include <map>
#include <sstream>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/formats/text/text_file.hpp>
#include <gallai/formats/text/words.hpp>
#include <gallai/laboratory/results/scaling.hpp>
#include <gallai/records/record.hpp>
#include <gallai/report/figures/chart.hpp>
#include <gallai/report/sections/builders.hpp>

namespace gallai::report {
namespace {

/// A benchmark named TOPIC/SERIES/SIZE or TOPIC/SERIES, with all its repetitions.
struct Timing {
  std::string topic;
  std::string series;
  std::optional<double> size;
  std::vector<double>
      repetitions;  ///< In seconds, and ascending. None if it failed or was skipped.
  std::string error;

  [[nodiscard]] double median() const {
    return (repetitions[repetitions.size() / 2] + repetitions[(repetitions.size() - 1) / 2]) / 2;
  }

  [[nodiscard]] std::string cell() const {
    if (!error.empty()) return "ERROR";
    return repetitions.empty() ? "skipped" : duration(median());
  }
};

std::string name_of(const Field& run) {
  return (run["run_name"] ? run["run_name"] : run["name"].required()).text();
}

Timing named(const Field& run) {
  constexpr std::string_view settings =
      "real_time manual_time process_time min_time min_warmup_time iterations repeats";
  Words parts;
  std::istringstream name(name_of(run));
  for (std::string part; std::getline(name, part, '/');) {
    if (parts.empty() || !formats::is_listed(part.substr(0, part.find(':')), settings))
      parts.push_back(part);
  }
  Timing timing;
  const std::string last = parts.size() > 1 ? parts.back() : "";
  const auto size = formats::to_plain_natural(last.substr(last.find(':') + 1));
  if (size > 0U && !last.starts_with("threads:")) {
    timing.size = static_cast<double>(*size);
    parts.pop_back();
  }
  // Without sizes to plot, everything below the first two parts shares a table.
  for (std::size_t i = 0; i < parts.size(); ++i) {
    std::string& whole =
        i + 1 < parts.size() && (timing.size || i < 2) ? timing.topic : timing.series;
    whole += (whole.empty() ? "" : "/") + parts[i];
  }
  return timing;
}

/// A median counts only where the repetitions were left out.
std::vector<Timing> timings_of(const Field& runs) {
  const std::map<std::string, double> units{{"ns", 1e-9}, {"us", 1e-6}, {"ms", 1e-3}, {"s", 1}};
  std::vector<Timing> timings;
  std::map<std::string, std::size_t> places;
  for (const Field& run : runs.items()) {
    if (run["aggregate_name"] && places.contains(name_of(run))) continue;
    const auto [place, is_new] = places.emplace(name_of(run), timings.size());
    Timing& timing = is_new ? timings.emplace_back(named(run)) : timings[place->second];
    if (run["error_occurred"].is_true()) timing.error = "ERROR: " + run["error_message"].text();
    if (!timing.error.empty()) timing.repetitions.clear();
    if (!timing.error.empty() || run["skipped"].is_true()) continue;
    if (!units.contains(run["time_unit"].text())) run["time_unit"].refuse("ns, us, ms or s");
    timing.repetitions.push_back(units.at(run["time_unit"].text()) * run["real_time"].number());
    std::ranges::sort(timing.repetitions);
  }
  return timings;
}

void add_sweep(Section& section, const std::vector<Timing>& timings) {
  Chart chart{
      "Time against size, on logarithmic axes. Each k is the least-squares exponent of time ~ "
      "size^k.",
      {"size", Axis::Scale::log},
      {"time", Axis::Scale::seconds}};
  Table table{"The times, and the exponent fitted to each column.", {{"size"}}};
  std::map<std::string, std::map<double, Timing>> columns;
  for (const Timing& timing : timings) columns[timing.series][*timing.size] = timing;
  std::map<double, Words> rows;
  Words exponents{"exponent"};
  for (const auto& [name, column] : columns) {
    Series& series = chart.series.emplace_back(Series{name});
    std::vector<std::pair<double, double>> fitted;
    for (const auto& [size, timing] : column) {
      Words& row = rows.try_emplace(size, 1, rounded(size)).first->second;
      row.resize(table.columns.size(), "–");
      row.push_back(timing.cell());
      if (timing.repetitions.empty()) continue;
      fitted.emplace_back(size, timing.median());
      series.points.push_back({size, timing.median()});
    }
    table.columns.push_back({name});
    const std::optional<double> exponent = lab::fitted_exponent(fitted);
    exponents.push_back(exponent ? fmt::format("{:.2f}", *exponent) : "–");
    if (exponent) series.label += ", k = " + exponents.back();
  }
  for (const auto& [size, row] : rows) table.rows.push_back(row);
  table.rows.push_back(std::move(exponents));
  add_chart(section, std::move(chart));
  add_table(section, std::move(table));
}

void describe_topic(Section& section, const Entry& entry) {
  const std::vector<Timing> timings = timings_of(entry.result["benchmarks"]);
  const std::string topic = timings.empty() ? "" : timings.front().topic;
  section.title = topic.empty() ? "Benchmarks" : "Benchmark " + code(topic);
  if (timings.empty()) section.status = Status::unjudged;
  double longest = 0;
  Table single{"The times.", {{"Benchmark", Holds::labels}, {"Time"}}};
  for (const Timing& timing : timings) {
    if (!timing.size) single.rows.push_back({timing.series, timing.cell()});
    if (!timing.repetitions.empty()) {
      longest = std::max(longest, timing.median());
      continue;
    }
    const bool failed = !timing.error.empty();
    section.status = std::min(section.status, failed ? Status::fails : Status::unknown);
    say(section,
        code(timing.series) + (failed ? " ended in an " + timing.error + "." : " was skipped."));
  }
  say(section,
      longest > 0 ? "The longest time is " + duration(longest) + "." : "Nothing was timed.");
  if (single.rows.size() < timings.size()) add_sweep(section, timings);
  add_table(section, std::move(single));
}

std::vector<Record> benchmark_records(const Field& file) {
  const Field context = file["context"];
  Record blank{.kind = "benchmark", .version = context["gallai_version"].text()};
  blank.params["seed"] = context["seed"] ? context["seed"].text() : "not recorded";
  for (const auto& [ours, theirs] :
       {std::pair{"command", "executable"}, {"command", "command"}, {"started", "date"}}) {
    if (context[theirs]) blank.run[ours] = context[theirs].text();
  }
  if (context["num_cpus"]) {
    blank.run["host"] = fmt::format("{}{} CPUs at {} MHz",
                                    context["processor"] ? context["processor"].text() + ", " : "",
                                    context["num_cpus"].text(), context["mhz_per_cpu"].text());
  }
  std::vector<Record> records;
  std::map<std::pair<std::string, bool>, std::size_t> places;
  for (const Field& run : file["benchmarks"].items()) {
    if (run["run_type"].text() == "aggregate" && run["aggregate_name"].text() != "median") continue;
    const Timing timing = named(run);
    const auto [place, is_new] =
        places.emplace(std::pair(timing.topic, !timing.size), records.size());
    (is_new ? records.emplace_back(blank) : records[place->second])
        .result["benchmarks"]
        .push_back(run.json());
  }
  return records.empty() ? std::vector{blank} : records;
}

}  // namespace

void add_benchmark_sections(Builders& builders) { builders["benchmark"] = {describe_topic}; }

std::vector<Record> read_records(const std::string& path) {
  constexpr int deepest = 20;
  const std::string text = read_text(path);
  const std::string source = source_name(path);
  if (text.find("\"benchmarks\"") == std::string::npos) return parse_records(text, source);
  // Google Benchmark writes the numbers that JSON lacks as bare words.
  std::string mended = text;
  for (const std::string_view word : {"\": NaN", "\": -NaN", "\": Infinity", "\": -Infinity"}) {
    for (std::size_t at = 0; (at = mended.find(word, at)) != std::string::npos;)
      mended.replace(at, word.size(), "\": null");
  }
  const auto is_shallow = [](int depth, Json::parse_event_t, Json&) { return depth < deepest; };
  const Json json = Json::parse(mended, is_shallow, /*allow_exceptions=*/false);
  if (json.is_discarded() && text.substr(text.find('"')).starts_with("\"context\"")) {
    throw InputError(source + ": Google Benchmark's JSON is broken or cut short; run it again");
  }
  if (!json.contains("benchmarks") || json.contains("schema")) return parse_records(text, source);
  return benchmark_records(Field(&json, source + ": the JSON"));
}

}  // namespace gallai::report
