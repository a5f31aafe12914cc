#pragma once

#include <functional>
#include <optional>

#include <gallai/laboratory/campaign/claim.hpp>
#include <gallai/laboratory/results/selection.hpp>
#include <gallai/laboratory/results/tally.hpp>

namespace gallai::lab {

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
