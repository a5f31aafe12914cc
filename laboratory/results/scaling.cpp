#include <gallai/laboratory/results/scaling.hpp>

#include <algorithm>
#include <cmath>
#include <ranges>

#include <gallai/laboratory/results/saved_parts.hpp>

namespace gallai::lab {
namespace {

Json graph_size_json(GraphSize size) {
  return {{"vertices", size.vertices}, {"edges", size.edges}};
}

GraphSize read_graph_size(const Field& field) {
  return {field["vertices"].count(), field["edges"].count()};
}

Json series_json(const TimeSeries& series) {
  Json json{{"name", series.name},
            {"family", series.family},
            {"sweep", series.sweep_name()},
            {"exponent", nullptr},
            {"points", Json::array()}};
  for (const TimeSeries::Point& point : series.points) {
    Json& saved = json["points"].emplace_back(graph_size_json(point.size));
    saved["seconds"] = point.seconds;
    put(saved, "spread", point.spread);
    put(saved, "peak_mib", point.peak_mib);
  }
  if (series.exponential) json["exponential"] = true;
  if (series.stopped) json["stopped"] = graph_size_json(*series.stopped);
  put(json, "stopped_seconds", series.stopped_seconds);
  put(json, "start_seconds", series.start_seconds);
  put(json, "exponent", series.exponent);
  put(json, "margin", series.margin);
  put(json, "slowdown", series.slowdown);
  if (series.too_slow) json["too_slow"] = true;
  return json;
}

TimeSeries read_series(const Field& field) {
  TimeSeries series{.name = field["name"].required().text(),
                    .family = field["family"].required().text(),
                    .exponential = field["exponential"].is_true(),
                    .stopped_seconds = number_if_there(field["stopped_seconds"]),
                    .start_seconds = number_if_there(field["start_seconds"]),
                    .exponent = number_if_there(field["exponent"]),
                    .margin = number_if_there(field["margin"]),
                    .slowdown = number_if_there(field["slowdown"]),
                    .too_slow = field["too_slow"].is_true()};
  if (field["sweep"].text() == "edges") series.sweep = TimeSeries::Growth::edges;
  for (const Field& point : field["points"].required().items()) {
    series.points.push_back({read_graph_size(point), point["seconds"].number(),
                             number_if_there(point["spread"]), number_if_there(point["peak_mib"])});
  }
  if (field["stopped"]) series.stopped = read_graph_size(field["stopped"]);
  return series;
}

Scaling read_ratios(const Entry& entry) {
  Scaling scaling{.problem = "geography", .topic = "Matching"};
  for (const Field& row : entry.run["rows"].items()) {
    const std::string family = row["family"].text() + ", " + row["order"].text();
    const GraphSize size = read_graph_size(row);
    const auto add = [&](const std::string& name, const Field& timing) {
      TimeSeries& series = scaling.series.emplace_back(TimeSeries{name, family});
      if (timing["seconds"]) series.points.push_back({size, timing["seconds"].number()});
      series.stopped_seconds = number_if_there(timing["stopped_at"]);
    };
    add("gallai", row);
    for (const Field& peer : row["peers"].items()) add(peer.key(), peer);
    if (!row["agree"].is_true()) {
      scaling.failure = {"wrong answer", "answers that differ", family, size};
    }
  }
  return scaling;
}

/// Smaller graphs than a fifth of the largest show mostly the reading, and other lower terms.
constexpr double fitted_range = 5;

/// The start of a process varies by so much of itself, which a time must exceed to tell anything.
constexpr double noise_of_start = 0.25;

/// The interquartile range. A busy machine only adds time, and can make that range as long as the
/// time itself, which would excuse any slowdown; so at most half of a time counts as noise.
double noise_of(const TimeSeries::Point& point) {
  return std::min(2 * point.spread.value_or(0), point.seconds / 2);
}

}  // namespace

std::string TimeSeries::sweep_name() const { return sweep == Growth::edges ? "edges" : "vertices"; }

double TimeSeries::size_of(const Point& point) const {
  return static_cast<double>(sweep == Growth::edges ? point.size.edges : point.size.vertices);
}

const TimeSeries::Point* TimeSeries::point_at(GraphSize size) const {
  const auto found = std::ranges::find(points, size, &Point::size);
  return found == points.end() ? nullptr : &*found;
}

const TimeSeries* Scaling::find(std::string_view name, const TimeSeries& other) const {
  const auto found = std::ranges::find_if(series, [&](const TimeSeries& each) {
    return each.name == name && each.family == other.family && each.sweep == other.sweep;
  });
  return found == series.end() ? nullptr : &*found;
}

std::optional<double> fitted_exponent(std::span<const std::pair<double, double>> points) {
  double count = 0;
  double sum_x = 0;
  double sum_y = 0;
  double sum_xx = 0;
  double sum_xy = 0;
  for (const auto& [size, seconds] : points) {
    if (size <= 0 || seconds <= 0) continue;
    const double x = std::log(size);
    const double y = std::log(seconds);
    ++count;
    sum_x += x;
    sum_y += y;
    sum_xx += x * x;
    sum_xy += x * y;
  }
  const double spread = count * sum_xx - sum_x * sum_x;
  if (spread < 1e-9) return std::nullopt;
  return (count * sum_xy - sum_x * sum_y) / spread;
}

std::optional<double> exponent_of(const TimeSeries& series) {
  const double start = series.start_seconds.value_or(0);
  std::vector<std::pair<double, double>> fitted;
  for (const TimeSeries::Point& point : std::views::reverse(series.points)) {
    const double size = series.size_of(point);
    if (fitted.size() >= 2 && size * fitted_range < fitted.front().first) break;
    if (point.seconds - start <= std::max(start * noise_of_start, noise_of(point))) break;
    fitted.emplace_back(size, point.seconds - start);
  }
  return fitted_exponent(fitted);
}

std::optional<double> margin_of(const TimeSeries& series, const Scaling& scaling) {
  if (series.exponential || series.stopped || series.points.empty()) return std::nullopt;
  const bool is_process = series.name == "program" || series.name == "gallai";
  const TimeSeries* process = is_process ? &series : scaling.find("gallai", series);
  const TimeSeries* within = is_process ? &series : scaling.find("fast", series);
  if (process == nullptr || within == nullptr) return std::nullopt;
  double longest = 0;
  for (const TimeSeries::Point& point : series.points) {
    const TimeSeries::Point* whole = process->point_at(point.size);
    const TimeSeries::Point* part = within->point_at(point.size);
    if (whole == nullptr || part == nullptr) return std::nullopt;
    longest = std::max(longest, whole->seconds + std::max(0.0, point.seconds - part->seconds));
  }
  return scaling.limit_seconds / longest;
}

void compare(TimeSeries& series, const TimeSeries& baseline, double allowed) {
  std::vector<TimeSeries::Point> points = series.points;
  if (series.stopped && series.stopped_seconds) {
    points.push_back({*series.stopped, *series.stopped_seconds});
  }
  double now = 0;
  double before = 0;
  double noise = 0;
  for (const TimeSeries::Point& point : points) {
    const TimeSeries::Point* earlier = baseline.point_at(point.size);
    if (earlier == nullptr) continue;
    now += point.seconds;
    before += earlier->seconds;
    noise += noise_of(point) + noise_of(*earlier);
  }
  if (before <= 0) return;
  series.slowdown = now / before;
  series.too_slow = now > before * (1 + allowed) + noise;
}

Record scaling_record(const Scaling& scaling) {
  Record record{.kind = "bench.scaling", .params = {{"problem", scaling.problem}}};
  put(record.params, "program", scaling.program);
  put(record.params, "topic", scaling.topic);
  if (scaling.topic.empty()) record.params["limit_seconds"] = scaling.limit_seconds;
  const char* unless_failed = scaling.cut_short ? "unknown" : "done";
  record.result = {{"status", scaling.failure ? "fails" : unless_failed},
                   {"series", Json::array()}};
  for (const TimeSeries& series : scaling.series) {
    record.result["series"].push_back(series_json(series));
  }
  if (const std::optional<Scaling::Failure>& failure = scaling.failure) {
    Json& saved = record.result["counterexample"] = graph_size_json(failure->size);
    saved["family"] = failure->family;
    saved["fault"] = failure->fault;
    saved["reason"] = failure->reason;
  }
  put(record.run, "hint", scaling.hint);
  return record;
}

Scaling read_scaling(const Entry& entry) {
  if (entry.kind == "bench.ratios") return read_ratios(entry);
  Scaling scaling{entry.params["problem"].text(), entry.params["program"].text(),
                  entry.params["topic"].text(),
                  number_if_there(entry.params["limit_seconds"]).value_or(contest_seconds)};
  for (const Field& series : entry.result["series"].required().items()) {
    scaling.series.push_back(read_series(series));
  }
  if (const Field failure = entry.result["counterexample"]) {
    scaling.failure = {failure["fault"].text(), failure["reason"].text(), failure["family"].text(),
                       read_graph_size(failure)};
  }
  scaling.cut_short = entry.result["status"].text() == "unknown";
  if (entry.run["hint"]) scaling.hint = entry.run["hint"].text();
  return scaling;
}

}  // namespace gallai::lab
