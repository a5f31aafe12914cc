#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <gallai/report/document.hpp>

namespace gallai::report {

struct Point {
  double x = 0;
  double y = 0;
  double error = 0;  ///< Of y, either way. A line shows it as a bar.
};

struct Axis {
  enum class Scale : std::uint8_t {
    linear,
    whole,  ///< Linear, with ticks at whole numbers only.
    count,  ///< The same, from 0.
    share,  ///< From 0 to 1.
    log,
    seconds,  ///< Logarithmic.
  };

  std::string label;
  Scale scale = Scale::linear;
  std::vector<std::string> categories;  ///< If any, they stand at 0, 1, 2...
};

/// Series differ in their symbols as well as their colours.
struct Series {
  enum class Style : std::uint8_t { line, points, dots, bars, reference };

  std::string label;  ///< Without one, it is not in the key.
  Style style = Style::line;
  std::vector<Point> points;
  std::optional<std::size_t> look;  ///< Its colour and symbol, if not those of its place.
};

struct Chart {
  std::string caption;
  Axis x;
  Axis y;
  std::vector<Series> series;
};

/// Adds the chart as a script for gnuplot, unless it has no point that its axes can show.
void add_chart(Section& section, Chart chart);

}  // namespace gallai::report
