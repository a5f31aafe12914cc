#include <gallai/laboratory/results/scaling.hpp>

#include <algorithm>
#include <cmath>

#include <gallai/records/record.hpp>

namespace gallai::lab {
namespace {

Json graph_size_json(GraphSize size) {
  return {{"vertices", size.vertices}, {"edges", size.edges}};
}

GraphSize read_graph_size(const Field& field) {
  return {field["vertices"].count(), field["edges"].count()};
}

void save_figure(Json& json, const char* name, std::optional<double> figure) {
  if (figure) json[name] = *figure;
}

std::optional<double> read_figure(const Field& field) {
  return field ? std::optional(field.number()) : std::nullopt;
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
    save_figure(saved, "spread", point.spread);
    save_figure(saved, "peak_mib", point.peak_mib);
  }
  if (series.exponential) json["exponential"] = true;
  if (series.stopped) json["stopped"] = graph_size_json(*series.stopped);
  save_figure(json, "stopped_seconds", series.stopped_seconds);
  save_figure(json, "start_seconds", series.start_seconds);
  save_figure(json, "exponent", series.exponent);
  save_figure(json, "margin", series.margin);
  save_figure(json, "slowdown", series.slowdown);
  if (series.too_slow) json["too_slow"] = true;
  return json;
}

TimeSeries read_series(const Field& field) {
  TimeSeries series{.name = field["name"].required().text(),
                    .family = field["family"].required().text(),
                    .exponential = field["exponential"].is_true(),
                    .stopped_seconds = read_figure(field["stopped_seconds"]),
                    .start_seconds = read_figure(field["start_seconds"]),
                    .exponent = read_figure(field["exponent"]),
                    .margin = read_figure(field["margin"]),
                    .slowdown = read_figure(field["slowdown"]),
                    .too_slow = field["too_slow"].is_true()};
  if (field["sweep"].text() == "edges") series.sweep = TimeSeries::Growth::edges;
  for (const Field& point : field["points"].required().items()) {
    series.points.push_back({read_graph_size(point), point["seconds"].number(),
                             read_figure(point["spread"]), read_figure(point["peak_mib"])});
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
      series.stopped_seconds = read_figure(timing["stopped_at"]);
    };
    add("gallai", row);
    for (const Field& peer : row["peers"].items()) add(peer.key(), peer);
    if (!row["agree"].is_true()) {
      scaling.failure = {"wrong answer", "answers that differ", family, size};
    }
  }
  return scaling;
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

Record scaling_record(const Scaling& scaling) {
  Record record{.kind = "bench.scaling", .params = {{"problem", scaling.problem}}};
  if (!scaling.program.empty()) record.params["program"] = scaling.program;
  if (!scaling.topic.empty()) record.params["topic"] = scaling.topic;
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
  if (scaling.hint) record.run["hint"] = *scaling.hint;
  return record;
}

Scaling read_scaling(const Entry& entry) {
  if (entry.kind == "bench.ratios") return read_ratios(entry);
  Scaling scaling{entry.params["problem"].text(), entry.params["program"].text(),
                  entry.params["topic"].text(),
                  read_figure(entry.params["limit_seconds"]).value_or(contest_seconds)};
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
