// Censuses: by the number of vertices, or along a sweep of random graphs.

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/wording.hpp>
#include <gallai/laboratory/results/census_values.hpp>
#include <gallai/laboratory/results/phrases.hpp>
#include <gallai/laboratory/results/saved.hpp>
#include <gallai/report/figures/chart.hpp>
#include <gallai/report/sections/builders.hpp>
#include <gallai/report/sections/phrases.hpp>

namespace gallai::report {
namespace {

using Scale = Axis::Scale;
using Style = Series::Style;

/// How often each value came up in one row of a census.
class Distribution {
 public:
  explicit Distribution(const lab::ResultRow& row) {
    for (const auto& [label, count] : row.values) {
      const double value = lab::census_number(label);
      if (!std::isfinite(value) || count == 0) continue;
      points_.push_back({value, static_cast<double>(count)});
      total_ += static_cast<double>(count);
    }
    std::ranges::sort(points_, {}, &Point::x);
  }

  /// Each finite value with its count, rising.
  [[nodiscard]] const std::vector<Point>& points() const { return points_; }

  [[nodiscard]] double mean() const {
    double sum = 0;
    for (const auto [value, count] : points_) sum += value * count;
    return sum / total_;
  }

  [[nodiscard]] double quantile(double share) const {
    double below = 0;
    for (const auto [value, count] : points_) {
      below += count;
      if (below >= share * total_) return value;
    }
    return std::nan("");
  }

 private:
  std::vector<Point> points_;
  double total_ = 0;
};

/// What tells the rows apart: the swept value, or else the number of vertices.
double place_of(const lab::ResultRow& row) {
  return row.at.value_or(static_cast<double>(row.size));
}

std::uint64_t count_of(const lab::ResultRow& row, const std::string& value) {
  return row.values.contains(value) ? row.values.at(value) : 0;
}

/// What the charts and tables of one census have in common.
struct Census {
  explicit Census(const lab::Result& result)
      : rows(result.rows),
        values(lab::census_values(rows)),
        expression(result.run.subject),
        counted_things(result.run.per_start ? "starts" : "graphs"),
        swept(result.run.cases.sweep ? result.run.cases.sweep->parameter : "") {}

  /// The name of what tells the rows apart.
  [[nodiscard]] std::string key_name() const { return swept.empty() ? "vertices" : swept; }
  [[nodiscard]] Axis axis() const {
    return {key_name(), swept.empty() ? Scale::whole : Scale::linear};
  }

  std::vector<lab::ResultRow> rows;
  std::vector<std::string> values;
  std::string expression;
  std::string counted_things;
  std::string swept;
};

Table count_table(const Census& census) {
  Table table{fmt::format("The number of {} with each value.", census.counted_things),
              {{census.key_name()}, {"graphs"}}};
  for (const std::string& value : census.values) table.columns.push_back({"= " + value});
  for (const lab::ResultRow& row : census.rows) {
    auto& cells = table.rows.emplace_back(
        std::vector{fmt::format("{}", place_of(row)), with_commas(row.checked)});
    for (const std::string& value : census.values) {
      cells.push_back(with_commas(count_of(row, value)));
    }
  }
  return table;
}

Table summary_table(const Census& census) {
  Table table{fmt::format("The {} different values in summary; the record has their counts.",
                          with_commas(census.values.size())),
              {{census.key_name()}, {"graphs"}, {"least"}, {"median"}, {"mean"}, {"greatest"}}};
  for (const lab::ResultRow& row : census.rows) {
    const Distribution values(row);
    table.rows.push_back({fmt::format("{}", place_of(row)), with_commas(row.checked),
                          rounded(values.quantile(0)), rounded(values.quantile(0.5)),
                          rounded(values.mean()), rounded(values.quantile(1))});
  }
  return table;
}

Chart share_chart(const Census& census) {
  Chart chart{fmt::format("The share of {} with each value.", census.counted_things),
              census.axis(),
              {"share of " + census.counted_things, Scale::share}};
  const std::string name = census.expression.size() <= 16 ? census.expression + " " : "";
  for (const std::string& value : census.values) {
    Series& series = chart.series.emplace_back(Series{fmt::format("{}= {}", name, value)});
    for (const lab::ResultRow& row : census.rows) {
      const auto total = static_cast<double>(std::max<std::uint64_t>(1, lab::sum_of(row.values)));
      series.points.push_back({place_of(row), static_cast<double>(count_of(row, value)) / total});
    }
  }
  return chart;
}

Chart last_row_chart(const Census& census) {
  const lab::ResultRow& row = census.rows.back();
  const std::vector<Point> points = Distribution(row).points();
  const bool whole = std::ranges::all_of(points, [](Point p) { return p.x == std::floor(p.x); });
  return {fmt::format("The distribution of the values where {} = {}.", census.key_name(),
                      place_of(row)),
          {census.expression, whole ? Scale::whole : Scale::linear},
          {census.counted_things, Scale::count},
          {{"", whole ? Style::bars : Style::points, points}}};
}

Chart sample_chart(const Census& census) {
  Series samples{"samples", Style::dots};
  for (const lab::ResultRow& row : census.rows) {
    const Distribution values(row);
    for (const Point point : values.points()) samples.points.push_back({place_of(row), point.x});
  }
  return {"Every value that came up.", census.axis(), {census.expression}, {std::move(samples)}};
}

/// The least and the greatest solution of x = exp(-c exp(-c x)). Up to c = e they are one, the root
/// of x = exp(-c x).
std::pair<double, double> limiting_shares(double c) {
  // Iterating from 0 creeps near c = e, where bisection on the single root is exact.
  double low = 0;
  double high = 1;
  for (int step = 0; step < 60; ++step) {
    const double middle = (low + high) / 2;
    (middle < std::exp(-c * middle) ? low : high) = middle;
  }
  if (c <= std::numbers::e) return {low, low};
  double least = 0;
  for (int step = 0; step < 20'000; ++step) least = std::exp(-c * std::exp(-c * least));
  return {least, std::exp(-c * least)};
}

bool is_losing_share_of_random_graphs(const lab::Selection& cases, const Census& census) {
  std::string expression = census.expression;
  std::erase(expression, ' ');
  return expression == "losing_starts/n" &&
         (census.swept == "degree" || census.swept == "probability") && cases.family == "general" &&
         cases.graph_class == generators::GraphClass{} && cases.where.text.empty();
}

/// The mean degree of a row's graphs.
double degree_of(const Census& census, const lab::ResultRow& row) {
  return place_of(row) * (census.swept == "degree" ? 1 : static_cast<double>(row.size));
}

Table theory_table(const Census& census) {
  Table table{"The samples beside the theory. Past c = e, each counts for the nearer branch.",
              {{"c"}, {"theory"}, {"mean"}, {"samples"}, {"upper theory"}, {"mean"}, {"samples"}}};
  for (const lab::ResultRow& row : census.rows) {
    const double c = degree_of(census, row);
    const auto [least, greatest] = limiting_shares(c);
    const Distribution values(row);
    auto& cells = table.rows.emplace_back(1, fmt::format("{:.2f}", c));
    for (const bool upper : {false, true}) {
      double count = 0;
      double sum = 0;
      for (const auto [value, times] : values.points()) {
        if ((least < greatest && value > (least + greatest) / 2) != upper) continue;
        count += times;
        sum += value * times;
      }
      if (upper && least == greatest) break;
      cells.insert(cells.end(),
                   {fmt::format("{:.3f}", upper ? greatest : least),
                    count > 0 ? fmt::format("{:.3f}", sum / count) : "–", rounded(count)});
    }
    cells.resize(table.columns.size());
  }
  return table;
}

Chart theory_chart(const Census& census) {
  constexpr int steps = 200;
  Series samples{"samples", Style::dots};
  std::vector<double> degrees;
  for (const lab::ResultRow& row : census.rows) {
    const double c = degrees.emplace_back(degree_of(census, row));
    const Distribution values(row);
    for (const Point point : values.points()) samples.points.push_back({c, point.x});
  }
  const auto [from, to] = std::ranges::minmax(degrees);
  Series lower{"theory", Style::reference};
  Series upper{"", Style::reference};
  for (int step = 0; step <= steps; ++step) {
    const double c = from + (to - from) * step / steps;
    const auto [least, greatest] = limiting_shares(c);
    lower.points.push_back({c, least});
    if (c + (to - from) / steps > std::numbers::e) upper.points.push_back({c, greatest});
  }
  return {
      "The share of losing starts against the mean degree c. Each dot is a sample. The dashed "
      "curves are the least and the greatest solution of x = exp(-c exp(-cx)), which part at c = "
      "e.",
      {"mean degree c"},
      {"share of losing starts", Scale::share},
      {std::move(samples), std::move(lower), std::move(upper)}};
}

Section census_section(const Entry& entry) {
  constexpr std::size_t most_lines = 6;
  constexpr std::size_t most_columns = 14;
  const lab::Result result = lab::read_result(entry);
  const Census census(result);
  Section section = begin_section(entry, "Census of " + code(census.expression), Status::computed);
  section.finding = section.status == Status::unknown
                        ? fmt::format("This is an incomplete tally: {}.", lab::why_unknown(result))
                        : fmt::format("Tallied over {}{}.",
                                      census.counted_things == "starts" ? "every start of " : "",
                                      cases_of(result));
  if (census.rows.empty()) return section;

  if (is_losing_share_of_random_graphs(result.run.cases, census)) {
    add_chart(section, theory_chart(census));
    add_table(section, theory_table(census));
    return section;
  }
  if (census.values.size() <= most_lines && census.rows.size() > 1) {
    add_chart(section, share_chart(census));
  } else {
    add_chart(section, census.swept.empty() ? last_row_chart(census) : sample_chart(census));
  }
  add_table(section,
            census.values.size() <= most_columns ? count_table(census) : summary_table(census));
  return section;
}

}  // namespace

void add_census_sections(Builders& builders) { builders["census"] = one_each(census_section); }

}  // namespace gallai::report
