#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <gallai/records/field.hpp>

/// What a benchmark finds: a record of kind "bench.scaling".
namespace gallai::lab {

inline constexpr double contest_seconds = 2;

struct GraphSize {
  std::uint64_t vertices = 0;
  std::uint64_t edges = 0;

  bool operator==(const GraphSize&) const = default;
};

/// The times of one method or program, on the graphs of one workload.
struct TimeSeries {
  enum class Growth : std::uint8_t {
    vertices,  ///< The edges grow along.
    edges,     ///< On a fixed number of vertices.
  };
  struct Point {
    GraphSize size;
    double seconds = 0;              ///< The median of the rounds' mean times.
    std::optional<double> spread;    ///< Half their interquartile range, in seconds.
    std::optional<double> peak_mib;  ///< Of a whole process.
  };

  std::string name;
  std::string family;
  Growth sweep = Growth::vertices;
  std::vector<Point> points;
  bool exponential = false;  ///< Then it runs on small graphs only.

  std::optional<GraphSize> stopped;       ///< The graph on which it ran out of time or failed,
  std::optional<double> stopped_seconds;  ///< and how long that run had lasted.

  std::optional<double> start_seconds;  ///< What a whole process takes on a tiny graph.
  std::optional<double> exponent;       ///< The k of time ~ size^k, without that start.
  std::optional<double> margin;         ///< The time limit over its longest whole process.

  std::optional<double> slowdown;  ///< Its time over the baseline's.
  bool too_slow = false;           ///< By more than the noise and what is allowed.

  [[nodiscard]] std::string sweep_name() const;

  /// The size that the sweep varies.
  [[nodiscard]] double size_of(const Point& point) const;

  /// Its point on the graph of this size, or null.
  [[nodiscard]] const Point* point_at(GraphSize size) const;
};

struct Scaling {
  /// The first wrong answer; or else the first limit that the program exceeded; or else the first
  /// series that is too slow for the baseline.
  struct Failure {
    std::string fault;  ///< As in a stress test, or "slowdown".
    std::string reason;
    std::string family;
    GraphSize size;
  };

  std::string problem;
  std::string program;  ///< It is empty unless a user's program was timed.

  /// If it is not empty, this is a comparison: each series has one graph, and gallai's is followed
  /// by those of its peers on that graph.
  std::string topic;

  double limit_seconds = contest_seconds;  ///< What the margins refer to.
  std::vector<TimeSeries> series;
  std::optional<Failure> failure;
  bool cut_short = false;  ///< A limit ran out before the last graph.
  std::optional<std::string> hint;

  /// The series with this name on the workload of `other`, or null.
  [[nodiscard]] const TimeSeries* find(std::string_view name, const TimeSeries& other) const;
};

/// The k of the least-squares fit of log y = k log x + c, given two different x.
[[nodiscard]] std::optional<double> fitted_exponent(
    std::span<const std::pair<double, double>> points);

/// The k of time ~ size^k, fitted where the leading term shows: on the largest graphs, and to the
/// time beyond the start of the process. Nothing if fewer than two times stand out from that start.
[[nodiscard]] std::optional<double> exponent_of(const TimeSeries& series);

/// The time limit over the longest whole process, if the series reached its largest graph. For a
/// method that is the series "gallai", with what the method takes beyond the series "fast".
[[nodiscard]] std::optional<double> margin_of(const TimeSeries& series, const Scaling& scaling);

/// Sets `slowdown` and `too_slow`, from the total times on the graphs that both have met.
/// `allowed` is a share, such as 0.25.
void compare(TimeSeries& series, const TimeSeries& baseline, double allowed);

[[nodiscard]] Record scaling_record(const Scaling& scaling);

/// Reads a record of kind "bench.scaling" or "bench.ratios". Throws InputError if it is damaged.
[[nodiscard]] Scaling read_scaling(const Entry& entry);

}  // namespace gallai::lab
