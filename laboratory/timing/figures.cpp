#include <gallai/laboratory/timing/figures.hpp>

#include <algorithm>
#include <ranges>

namespace gallai::lab {
namespace {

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

}  // namespace gallai::lab
