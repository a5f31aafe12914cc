#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <gallai/core/limits.hpp>
#include <gallai/core/option.hpp>
#include <gallai/laboratory/timing/runner.hpp>

/// The scaling benchmark: how time grows with a graph's size and density.
namespace gallai::lab {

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

/// Gives a record of kind "bench.scaling". `methods` are gallai's for the contestant's problem, of
/// which the first is the default one, "fast". Throws InputError if the options do not fit
/// together, or if the baseline has nothing to compare with.
[[nodiscard]] Record run_scaling(ScalingOptions options, const std::vector<Subject>& methods);

}  // namespace gallai::lab
