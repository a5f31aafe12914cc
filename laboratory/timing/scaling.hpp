#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <gallai/core/option.hpp>
#include <gallai/laboratory/timing/runner.hpp>

/// The scaling benchmark: how time grows with a graph's size and density.
namespace gallai::lab {

inline constexpr GraphSize contest_size{1'000, 50'000};

/// What is not set is taken from the baseline, if there is one, and otherwise has its default.
struct ScalingOptions {
  Words families;
  std::optional<std::uint64_t> max_vertices;
  std::optional<std::uint64_t> max_edges;
  std::optional<std::uint64_t> seed;
  std::optional<bool> shuffle;
  std::optional<double> min_time;
  std::string baseline;
  std::optional<double> allow;

  /// With a command, that program is timed beside gallai's. Without one, gallai's methods are, and
  /// only the problem and the seconds for a case count.
  Contestant contestant;

  double limit_seconds = contest_seconds;  ///< What the margins refer to.
  Limits limits;
};

[[nodiscard]] Options options_of(ScalingOptions& options);

/// The graphs of one family.
struct Sweeps {
  Workload start;  ///< One of the smallest, on which a process does little but start.
  Workload vertices;
  Workload small;  ///< For the exponential methods.
  Workload edges;  ///< Empty unless they can grow on a fixed number of vertices.
};

/// The options must have their defaults. Throws InputError if there is no such family, or it has no
/// graph that fits the bounds and the contestant's format.
[[nodiscard]] Sweeps sweeps_of(const std::string& name, const ScalingOptions& options,
                               Budget& budget);

/// Gives a record of kind "bench.scaling". `methods` are gallai's for the contestant's problem, of
/// which the first is the default one, "fast". Throws InputError if the options do not fit
/// together, or if the baseline has nothing to compare with.
[[nodiscard]] Record run_scaling(ScalingOptions options, const std::vector<Subject>& methods);

}  // namespace gallai::lab
