#include <gallai/report/figures/chart.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <utility>

#include <fmt/format.h>

#include <gallai/report/sections/builders.hpp>

namespace gallai::report {
namespace {

using Scale = Axis::Scale;
using Style = Series::Style;

// Okabe and Ito's palette, and gnuplot's disc, square, triangle, diamond and their outlines.
constexpr std::array<std::string_view, 7> colours{"0072b2", "d55e00", "009e73", "cc79a7",
                                                  "e69f00", "56b4e9", "000000"};
constexpr std::array symbols{7, 4, 9, 12, 11, 6, 5, 8, 13, 10};

constexpr std::size_t longest_label = 44;

bool is_logarithmic(const Axis& axis) {
  return axis.scale == Scale::log || axis.scale == Scale::seconds;
}

bool can_show(const Axis& axis, double value) {
  return std::abs(value) < 1e100 && (!is_logarithmic(axis) || value > 1e-100);
}

/// Nothing is substituted between single quotes. The SVG terminal leaves "&#x" and "]]>" as they
/// are, so an invisible word joiner breaks them up.
std::string gnuplot_label(std::string_view text) {
  return "'" +
         escaped(shortened(text, longest_label),
                 {{'\'', "’"}, {'&', "&\u2060"}, {'>', "\u2060>"}}) +
         "'";
}

/// gnuplot takes a tick's label for a format.
std::string tick(std::string_view label, double place) {
  return fmt::format("{} {}", escaped(gnuplot_label(label), {{'%', "%%"}}), place);
}

std::string log_axis(const Axis& axis, char name, double least, double most) {
  const double decades = std::log10(most / least);
  const double margin = std::pow(10, std::max(0.04 * decades, decades < 0.5 ? 0.2 : 0));
  const int stride = 1 + static_cast<int>(decades / (name == 'x' ? 6.5 : 10));
  std::vector<std::string> ticks;
  for (auto power = static_cast<int>(std::log10(least)) - 2; std::pow(10, power) <= most * margin;
       power += stride) {
    for (const double digit : {1, 2, 3, 5}) {
      if ((digit != 1 && decades > 2.5) || (digit == 3 && decades > 1)) continue;
      const double place = digit * std::pow(10, power);
      ticks.push_back(tick(axis.scale == Scale::seconds ? duration(place) : rounded(place), place));
    }
  }
  return fmt::format("set logscale {0}\nset {0}range [{1}:{2}]\nset {0}tics ({3})\n", name,
                     least / margin, most * margin, fmt::join(ticks, ", "));
}

std::string linear_axis(const Axis& axis, char name, double least, double most) {
  if (axis.scale == Scale::share) return fmt::format("set {}range [-0.03:1.03]\n", name);
  if (axis.scale == Scale::count) least = 0;
  const double span = std::max(most - least, 1e-6 * std::abs(most));
  const double margin = std::max(0.04 * span, axis.scale != Scale::linear || span == 0 ? 0.7 : 0);
  std::string script = fmt::format("set {}range [{}:{}]\n", name,
                                   axis.scale == Scale::count ? 0 : least - margin, most + margin);
  if (axis.scale != Scale::linear && span < 12) script += fmt::format("set {}tics 1\n", name);
  return script + fmt::format("set format {} '%.10g'\n", name);
}

std::string axis_script(const Chart& chart, char name) {
  const Axis& axis = name == 'x' ? chart.x : chart.y;
  const std::string label = fmt::format("set {}label {}\n", name, gnuplot_label(axis.label));
  if (!axis.categories.empty()) {
    std::vector<std::string> ticks;
    ticks.reserve(axis.categories.size());
    for (const std::string& category : axis.categories) {
      ticks.push_back(tick(category, static_cast<double>(ticks.size())));
    }
    const double last = static_cast<double>(ticks.size()) - 0.4;
    return label + fmt::format("set {0}range [{1}:{2}]\nset {0}tics ({3})\n", name,
                               name == 'x' ? -0.6 : last, name == 'x' ? last : -0.6,
                               fmt::join(ticks, ", "));
  }
  double least = std::numeric_limits<double>::max();
  double most = -least;
  for (const Series& series : chart.series) {
    for (const Point point : series.points) {
      least = std::min(least, name == 'x' ? point.x : point.y);
      most = std::max(most, name == 'x' ? point.x : point.y);
    }
  }
  return label + (is_logarithmic(axis) ? log_axis : linear_axis)(axis, name, least, most);
}

std::string look(Style style, std::size_t index, bool has_errors) {
  const std::string_view colour = colours.at(index % colours.size());
  const int symbol = symbols.at(index % symbols.size());
  switch (style) {
    case Style::line:
      return fmt::format("{} lc rgb '#{}' lw 1.6 pt {} ps {}",
                         has_errors ? ":3 with yerrorlines" : " with linespoints", colour, symbol,
                         has_errors ? 0.5 : 0.8);
    case Style::points:
      return fmt::format(" with points lc rgb '#{}' lw 1.4 pt {} ps 0.8", colour, symbol);
    case Style::dots:
      return fmt::format(" with points lc rgb '#{}' pt {} ps {}", colour, index == 0 ? 7 : 4,
                         index == 0 ? 0.35 : 0.7);
    case Style::bars:
      return fmt::format(" with boxes lc rgb '#{}'", colour);
    case Style::reference:
      break;
  }
  return " with lines lc rgb '#1b1f24' lw 1.3 dt 2";
}

}  // namespace

void add_chart(Section& section, Chart chart) {
  for (Series& series : chart.series) {
    std::erase_if(series.points, [&](Point point) {
      return !can_show(chart.x, point.x) || !can_show(chart.y, point.y);
    });
  }
  std::erase_if(chart.series, [](const Series& series) { return series.points.empty(); });
  const auto is_data = [](const Series& series) { return series.style != Style::reference; };
  if (std::ranges::none_of(chart.series, is_data)) return;

  std::string script =
      "set border 3 lc rgb '#454c54'\nset tics out nomirror scale 0.5\n"
      "set grid lt 1 lc rgb '#e4e7ea'\nset style fill solid 0.85 noborder\n"
      "set boxwidth 0.8 relative\nset clip two\nset rmargin 4\nset xtics offset 0,0.4\n"
      "set xlabel offset 0,0.8\n" +
      axis_script(chart, 'x') + axis_script(chart, 'y');
  std::vector<std::string> plots;
  int labels = 0;
  std::size_t widest = 0;
  for (const Series& series : chart.series) {
    script += fmt::format("$series{} << END\n", plots.size());
    for (const auto [x, y, error] : series.points) script += fmt::format("{} {} {}\n", x, y, error);
    script += "END\n";
    const bool has_errors = std::ranges::any_of(series.points, [](Point p) { return p.error > 0; });
    labels += series.label.empty() ? 0 : 1;
    widest = std::max(widest, series.label.size());
    plots.push_back(fmt::format("$series{} using 1:2{} title {}", plots.size(),
                                look(series.style, series.look.value_or(plots.size()), has_errors),
                                gnuplot_label(series.label)));
  }
  const auto rows = static_cast<int>(chart.y.categories.size());
  const int key_columns = widest <= 8 ? 4 : widest <= 28 ? 2 : 1;
  const int key_rows = (labels + key_columns - 1) / key_columns;
  const int height = (rows > 0 ? 70 + 21 * rows : 320) + 21 * key_rows;
  // In SVG, gnuplot overrates the width of a label.
  script += fmt::format(
      "set tmargin {}\nset key at screen 0.54, 0.99 center top vertical maxrows {} "
      "Left reverse samplen 2 width (GPVAL_TERM eq 'svg' ? -{} : 1)\n",
      key_rows + 1, std::max(1, key_rows), widest / 4);
  section.blocks.emplace_back(Figure{std::move(chart.caption), Tool::gnuplot,
                                     fmt::format("{}plot {}\n", script, fmt::join(plots, ", ")),
                                     height});
}

}  // namespace gallai::report
