#pragma once

#include <optional>

#include <gallai/laboratory/results/scaling.hpp>

/// What follows from the times of a series.
namespace gallai::lab {

/// The k of time ~ size^k, fitted where the leading term shows: on the largest graphs, and to the
/// time beyond the start of the process. Nothing if fewer than two times stand out from that start.
[[nodiscard]] std::optional<double> exponent_of(const TimeSeries& series);

/// The time limit over the longest whole process, if the series reached its largest graph. For a
/// method that is the series "gallai", with what the method takes beyond the series "fast".
[[nodiscard]] std::optional<double> margin_of(const TimeSeries& series, const Scaling& scaling);

/// Sets `slowdown` and `too_slow`, from the total times on the graphs that both have met.
/// `allowed` is a share, such as 0.25.
void compare(TimeSeries& series, const TimeSeries& baseline, double allowed);

}  // namespace gallai::lab
