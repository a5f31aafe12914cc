#include <gallai/laboratory/results/scaling.hpp>

#include <cmath>

#include <gtest/gtest.h>

namespace gallai::lab {
namespace {

/// A process that starts in 20 ms, reads in quadratic time, and works 50 ms on the largest graph.
TimeSeries process_of_degree(double degree, double factor = 1, double spread = 0) {
  TimeSeries series{.name = "program", .start_seconds = 0.02};
  for (const std::uint64_t n : {63U, 125U, 250U, 500U, 750U, 1000U}) {
    const double share = static_cast<double>(n) / 1000;
    const double seconds = 0.02 + 0.002 * share * share + 0.05 * std::pow(share, degree);
    series.points.push_back({{n, n * n / 20}, factor * seconds, spread * seconds});
  }
  return series;
}

TEST(Exponent, LeavesOutTheStartOfTheProcess) {
  for (const double degree : {2, 3, 4}) {
    EXPECT_NEAR(exponent_of(process_of_degree(degree)).value(), degree, 0.15);
  }
}

TEST(Exponent, IsUnknownWhereTheStartIsAll) {
  TimeSeries series = process_of_degree(3);
  series.start_seconds = series.points.back().seconds;
  EXPECT_FALSE(exponent_of(series));
}

TEST(Baseline, AllowsForTheShareAndTheNoise) {
  const auto is_too_slow = [](double factor, double spread) {
    TimeSeries series = process_of_degree(3, factor, spread);
    compare(series, process_of_degree(3), 0.25);
    EXPECT_NEAR(series.slowdown.value(), factor, 1e-9);
    return series.too_slow;
  };
  EXPECT_FALSE(is_too_slow(1.2, 0));
  EXPECT_TRUE(is_too_slow(1.4, 0));
  EXPECT_FALSE(is_too_slow(1.4, 0.1));
  EXPECT_TRUE(is_too_slow(17, 3));
}

TEST(Baseline, CountsARunThatWasStopped) {
  const TimeSeries baseline = process_of_degree(3);
  TimeSeries series{.stopped = baseline.points[0].size, .stopped_seconds = 5};
  compare(series, baseline, 0.25);
  EXPECT_TRUE(series.too_slow);
}

}  // namespace
}  // namespace gallai::lab
