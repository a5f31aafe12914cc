// Censuses, by the number of vertices or along a sweep of random graphs; and `find` and `table`.

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/wording.hpp>
#include <gallai/laboratory/results/result.hpp>
#include <gallai/laboratory/results/saved.hpp>
#include <gallai/laboratory/results/summary.hpp>
#include <gallai/report/figures/chart.hpp>
#include <gallai/report/figures/scene.hpp>
#include <gallai/report/sections/builders.hpp>

namespace gallai::report {
namespace {

using Scale = Axis::Scale;
using Style = Series::Style;

/// Each finite value of a row with its count, in ascending order.
std::vector<Point> distribution(const lab::ResultRow& row) {
  std::vector<Point> points;
  for (const auto& [label, count] : row.values) {
    const double value = lab::census_number(label);
    if (std::isfinite(value) && count > 0) points.push_back({value, static_cast<double>(count)});
  }
  std::ranges::sort(points, {}, &Point::x);
  return points;
}

/// What tells the rows apart: the swept value, or else the number of vertices.
double place_of(const lab::ResultRow& row) {
  return row.at.value_or(static_cast<double>(row.size));
}

Axis row_axis(const lab::Result& census) {
  const auto& sweep = census.run.cases.sweep;
  return sweep ? Axis{sweep->parameter} : Axis{"vertices", Scale::whole};
}

std::string things(const lab::Result& census) { return census.run.per_start ? "starts" : "graphs"; }

Table count_table(const lab::Result& census) {
  const lab::TextTable lines = lab::census_table(census, true);
  Table table{"The " + things(census) + " by their values.", {}, {lines.begin() + 1, lines.end()}};
  for (const std::string& heading : lines.front()) table.columns.push_back({heading});
  return table;
}

Chart share_chart(const lab::Result& census) {
  Chart chart{"The share of " + things(census) + " with each value.",
              row_axis(census),
              {"share of " + things(census), Scale::share}};
  const std::string name = census.run.subject.size() <= 16 ? census.run.subject + " " : "";
  for (const std::string& value : lab::census_values(census.rows)) {
    Series& series = chart.series.emplace_back(Series{fmt::format("{}= {}", name, value)});
    for (const lab::ResultRow& row : census.rows) {
      const auto count = static_cast<double>(row.values.contains(value) ? row.values.at(value) : 0);
      series.points.push_back(
          {place_of(row), count / static_cast<double>(lab::sum_of(row.values))});
    }
  }
  return chart;
}

Chart last_row_chart(const lab::Result& census) {
  const std::vector<Point> points = distribution(census.rows.back());
  const bool whole = std::ranges::all_of(points, [](Point p) { return p.x == std::floor(p.x); });
  return {"The distribution of the values on " +
              counted(census.rows.back().size, "vertex", "vertices") + ".",
          {census.run.subject, whole ? Scale::whole : Scale::linear},
          {things(census), Scale::count},
          {{"", whole ? Style::bars : Style::points, points}}};
}

Chart sample_chart(const lab::Result& census) {
  Series samples{"samples", Style::dots};
  for (const lab::ResultRow& row : census.rows) {
    for (const Point point : distribution(row)) samples.points.push_back({place_of(row), point.x});
  }
  return {
      "Every value that came up.", row_axis(census), {census.run.subject}, {std::move(samples)}};
}

/// The least and the greatest solution of x = exp(-c exp(-c x)), which are one up to c = e. The
/// right side rises with x, so iterating from 0 climbs to the least.
std::pair<double, double> limiting_shares(double c) {
  constexpr int steps = 20'000;  // It creeps near c = e.
  double least = 0;
  for (int step = 0; step < steps; ++step) least = std::exp(-c * std::exp(-c * least));
  const double greatest = std::exp(-c * least);
  const double middle = (least + greatest) / 2;
  return c > std::numbers::e ? std::pair(least, greatest) : std::pair(middle, middle);
}

bool is_losing_share_of_random_graphs(const lab::Run& run) {
  const lab::Selection& cases = run.cases;
  std::string expression = run.subject;
  std::erase(expression, ' ');
  return expression == "losing_starts/n" && cases.sweep &&
         (cases.sweep->parameter == "degree" || cases.sweep->parameter == "probability") &&
         cases.family == "general" && cases.graph_class == generators::GraphClass{} &&
         cases.where.text.empty();
}

/// The rows are at the mean degrees.
Table theory_table(const lab::Result& census) {
  Table table{"The samples beside the theory. Past c = e, each counts for the nearer branch.",
              {{"c"}, {"theory"}, {"mean"}, {"samples"}, {"upper theory"}, {"mean"}, {"samples"}}};
  for (const lab::ResultRow& row : census.rows) {
    const auto [least, greatest] = limiting_shares(place_of(row));
    auto& cells = table.rows.emplace_back(1, fmt::format("{:.2f}", place_of(row)));
    for (const bool upper : {false, true}) {
      double count = 0;
      double sum = 0;
      for (const auto [value, times, error] : distribution(row)) {
        if ((least < greatest && value > (least + greatest) / 2) != upper) continue;
        count += times;
        sum += value * times;
      }
      if (upper && least == greatest) break;
      cells.insert(cells.end(),
                   {fmt::format("{:.3f}", upper ? greatest : least),
                    count > 0 ? fmt::format("{:.3f}", sum / count) : "–", rounded(count)});
    }
  }
  return table;
}

Chart theory_chart(const lab::Result& census) {
  constexpr int steps = 200;
  const auto [first, last] = std::ranges::minmax(census.rows, {}, place_of);
  const double step = (place_of(last) - place_of(first)) / steps;
  Series lower{"theory", Style::reference};
  Series upper{"", Style::reference};
  for (int i = 0; i <= steps; ++i) {
    const double c = place_of(first) + step * i;
    const auto [least, greatest] = limiting_shares(c);
    lower.points.push_back({c, least});
    if (c + step > std::numbers::e) upper.points.push_back({c, greatest});
  }
  return {
      "The share of losing starts against the mean degree c. Each dot is a sample. The dashed "
      "curves are the least and the greatest solution of x = exp(-c exp(-cx)), which part at c = "
      "e.",
      {"mean degree c"},
      {"share of losing starts", Scale::share},
      {sample_chart(census).series.front(), std::move(lower), std::move(upper)}};
}

std::string last_row_in_words(const lab::Result& census) {
  const lab::ResultRow& row = census.rows.back();
  const std::vector<std::string> values = lab::census_values({&row, 1});
  if (values.empty()) return {};
  const auto [commonest, count] =
      *std::ranges::max_element(row.values, {}, &lab::Counts::value_type::second);
  const std::string place = row.at ? fmt::format("At {} = {}", row_axis(census).label, *row.at)
                                   : "On " + counted(row.size, "vertex", "vertices");
  if (values.size() == 1) return fmt::format("{} the value is always {}.", place, commonest);
  return fmt::format("{} the values run from {} to {}, and {} of the {} have the value {}.", place,
                     values.front(), values.back(), percentage(count, lab::sum_of(row.values)),
                     things(census), commonest);
}

void describe_census(Section& section, const Entry& entry) {
  constexpr std::size_t most_lines = 6;
  lab::Result census = lab::read_result(entry);
  const auto& sweep = census.run.cases.sweep;
  section.title = "Census of " + code(census.run.subject);
  if (section.status == Status::unknown)
    say(section, "This is an incomplete tally: " + lab::why_unknown(census) + ".");
  if (!census.rows.empty()) say(section, last_row_in_words(census));
  say(section, fmt::format("The census covers {}{}.", census.run.per_start ? "every start of " : "",
                           cases_of(census)));
  if (census.rows.empty()) return;

  if (is_losing_share_of_random_graphs(census.run)) {
    for (lab::ResultRow& row : census.rows) {
      row.at = place_of(row) * (sweep->parameter == "degree" ? 1 : static_cast<double>(row.size));
    }
    add_chart(section, theory_chart(census));
    add_table(section, theory_table(census));
    return;
  }
  const bool few = lab::census_values(census.rows).size() <= most_lines && census.rows.size() > 1;
  add_chart(section, (few ? share_chart : sweep ? sample_chart : last_row_chart)(census));
  add_table(section, count_table(census));
}

void describe_find(Section& section, const Entry& entry) {
  const lab::Result result = lab::read_result(entry);
  section.title = "The graphs with " + code(result.run.subject);
  const std::uint64_t found = lab::sum_of(result.coverage);
  section.finding = fmt::format("Of {}, {} the expression{}.", cases_of(result),
                                counted(found, "satisfies", "satisfy"),
                                result.run.per_start ? " at some start" : "");
  add_sheets(section, result.examples);
}

void describe_table(Section& section, const Entry& entry) {
  section.title = "Table of " + code(in_words(entry.params["expressions"]));
  Table table{"The values."};
  for (std::string& heading : entry.result["columns"].required().texts()) {
    table.columns.push_back({std::move(heading)});
  }
  for (const Field& row : entry.result["rows"].items()) {
    if (table.rows.emplace_back(row.texts()).size() != table.columns.size()) {
      row.refuse("a value for each column");
    }
  }
  say(section, "It has " + counted(table.rows.size(), "row") + ".");
  for (const std::string& each : entry.result["observations"].texts()) say(section, each + ".");
  add_table(section, std::move(table));
}

}  // namespace

void add_census_sections(Builders& builders) {
  builders["census"] = {describe_census};
  builders["find"] = {describe_find};
  builders["table"] = {describe_table};
}

}  // namespace gallai::report
