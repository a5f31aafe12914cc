#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include <gallai/core/option.hpp>
#include <gallai/core/variable.hpp>
#include <gallai/laboratory/results/result.hpp>

/// The search for counterexamples and extremal graphs that are too large to list.
namespace gallai::lab {

/// Threads call it at once. On a spent budget its answer is ignored.
using ScoreFunction = std::function<double(const RawGraph&, Budget&)>;

/// An expression; or a function, which is positive just on counterexamples, and its name.
struct HuntSubject {
  std::string text;
  ScoreFunction function;
};

struct HuntOptions {
  bool maximize = false;
  bool minimize = false;
  bool first = false;
  std::optional<std::uint64_t> steps;
};

[[nodiscard]] Options options_of(HuntOptions& hunting);

/// Those options of a selection and of a run that a hunt takes.
[[nodiscard]] Options hunt_options(Selection& cases, RunOptions& running);

/// Searches for a graph on which the expression is false, and then for smaller ones, or for one on
/// which it is greatest or least. Doubles guide it, and a find is confirmed exactly. Its status is
/// never `holds`. With `steps` and no limit that runs out, the result follows from the seed alone.
/// Throws InputError if the expression cannot be read or the options do not fit together.
[[nodiscard]] Result hunt(Variables variables, const HuntSubject& subject, HuntOptions options,
                          Selection cases, const RunOptions& running);

}  // namespace gallai::lab
