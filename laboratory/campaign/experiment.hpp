#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <gallai/laboratory/campaign/claim.hpp>
#include <gallai/laboratory/results/result.hpp>
#include <gallai/laboratory/verify.hpp>
#include <gallai/records/record_fwd.hpp>

/// From what a command asks for to its results.
namespace gallai::lab {

/// A claim to try, with what its record says of it.
struct Experiment {
  Run run;
  Claim claim;

  /// If set, it gets the `text` of the findings, in the order of their cases for any number of
  /// threads. A shard gets that of its own cases. Such a run takes no checkpoint.
  std::function<void(std::string_view)> on_text;

  /// If set, it may add to the `execution` of the result, before anybody sees it.
  std::function<void(Result&)> finish;

  /// The run as its record has it: fitted to the claim, with its files and its shard.
  [[nodiscard]] Run fitted(const RunOptions& options) const;
};

/// A user's claim in the engine's form. Throws InputError if it is incomplete.
[[nodiscard]] Claim engine_claim(const GraphClaim& claim);

/// The claims with these ids, or with no id all that the selection suits. `on_note` hears of each
/// that is left out or held to a smaller size. Throws InputError if a named claim does not suit.
[[nodiscard]] std::vector<Experiment> claim_experiments(const Claims& claims,
                                                        std::span<const std::string> ids,
                                                        const Selection& selection,
                                                        const NoteListener& on_note);

/// Runs the experiments in turn, under one time limit and one checkpoint, and hands over each
/// result as it is done. Throws InputError if the checkpoint is not of these experiments.
void run_experiments(std::vector<Experiment> experiments, const RunOptions& options,
                     const std::function<void(const Result&)>& on_result);

/// The result of one.
[[nodiscard]] Result run_experiment(Experiment experiment, const RunOptions& options);

/// Tries the mutants with these ids, or with no id all, each on its claim's default budget unless
/// the selection names another.
[[nodiscard]] Hunt hunt_mutants(const Mutants& mutants, std::span<const std::string> ids,
                                const Selection& selection, const RunOptions& options);

}  // namespace gallai::lab
