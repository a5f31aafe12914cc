#pragma once

#include <functional>
#include <string_view>

#include <gallai/laboratory/campaign/claim.hpp>
#include <gallai/laboratory/results/selection.hpp>
#include <gallai/laboratory/results/tally.hpp>

namespace gallai::lab {

/// Who hears from a campaign. Both are called by one thread at a time, and may be left unset.
struct Listeners {
  /// Gets the progress about twice a second, and at the end.
  std::function<void(const Progress&)> save;

  /// Gets the findings' texts, in the order of their cases.
  std::function<void(std::string_view)> on_text;
};

/// The one runner behind `verify`, `stress` and `census`.
///
/// Threads take the units of a stage in order, and their tallies join the stage's in order too. So
/// `progress` always stands for a whole prefix of the work, and any saved copy of it is a sound
/// place to go on from. The run ends with the first stage that has a failure.
///
/// Goes on from `progress`. Gives false if a limit ran out first, or the run was cancelled. The
/// selection must be fitted to the claim.
[[nodiscard]] bool run_campaign(const Claim& claim, const Selection& selection,
                                const RunOptions& options, Progress& progress,
                                const Listeners& listeners = {});

/// Tries a sample of the cases that `progress` has passed again, for at most a quarter of the time
/// limit. Gives false if one now fails, or has a value that the tallies lack.
[[nodiscard]] bool sample_agrees(const Claim& claim, const Selection& selection,
                                 const RunOptions& options, const Progress& progress);

}  // namespace gallai::lab
