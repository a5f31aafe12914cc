#pragma once

#include <functional>
#include <optional>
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

/// The claim with each batch of cases in a process of its own. A case fails with the `fault`
/// "crash" if that dies, and with "time-out" if it takes over `seconds`. `claim` must outlive it.
[[nodiscard]] Claim isolated(const Claim& claim, std::optional<double> seconds);

/// `run_campaign` in a copy of this process, so that a test may crash without harm.
///
/// After a crash the run goes on from its last progress, with each batch of cases in a process of
/// its own. So the case is found and shrunk like any other that fails, with the `fault` "crash". If
/// the crash does not come again, or the graphs cannot be read again, the failure has no case.
///
/// A graph whose test outlasts `options.case_seconds` ends the run, and is shrunk even if that
/// takes longer than the time limit.
[[nodiscard]] bool run_campaign_apart(const Claim& claim, const Selection& selection,
                                      const RunOptions& options, Progress& progress,
                                      const std::function<void(const Progress&)>& save);

}  // namespace gallai::lab
