#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <gallai/cli/command.hpp>
#include <gallai/cli/printer.hpp>
#include <gallai/laboratory/campaign/experiment.hpp>
#include <gallai/laboratory/results/result.hpp>
#include <gallai/laboratory/results/summary.hpp>

/// What the laboratory's commands share, with `stress` and with a user's own program of claims.
namespace gallai::cli {

/// The domain flags, and those that say how to run.
struct CampaignFlags {
  lab::Selection given;
  lab::RunOptions options;

  void add_to(Command& command);

  /// With its hypothesis ready to test, but not validated: `stress` has rules of its own.
  [[nodiscard]] lab::Selection unchecked_selection() const;

  /// Throws InputError if the flags do not fit together. `family_count` is how many graphs a family
  /// gives if the flags do not say.
  [[nodiscard]] lab::Selection selection(std::optional<std::uint64_t> family_count = {}) const;
};

/// How to show records, and where to save counterexamples.
struct ResultFlags {
  OutputFlags output;
  bool csv = false;
  std::string save;  ///< A prefix of file names. A failed claim is saved even without it.
  std::vector<std::string> verifier{"gallai", "verify"};  ///< How a replay command begins.
};

/// Prints rows of a name and its words. In records these are the fields `name` and `words`.
[[nodiscard]] ExitCode print_list(const lab::TextTable& table, const char* name, const char* words,
                                  const OutputFlags& output);

/// Prints each claim's id and statement.
[[nodiscard]] ExitCode list_claims(const lab::Claims& claims, const OutputFlags& output);

[[nodiscard]] ExitCode exit_code(lab::Status status);

/// Prints results as they come, and keeps the worst of their exit codes.
class ResultPrinter {
 public:
  explicit ResultPrinter(const ResultFlags& flags);

  void print(lab::Result result);
  [[nodiscard]] ExitCode finish();

 private:
  void save_counterexample(lab::Result& result);

  const ResultFlags& flags_;
  Printer printer_;
  lab::Scoreboard scores_;
  bool saving_failed_ = false;
  std::size_t saved_ = 0;
};

/// Runs the experiments, with a progress bar for each that is gone before its result is handed
/// over.
void run_with_progress(std::vector<lab::Experiment> experiments, lab::RunOptions options,
                       const std::function<void(const lab::Result&)>& on_result);

[[nodiscard]] ExitCode run_and_print(std::vector<lab::Experiment> experiments,
                                     lab::RunOptions options, const ResultFlags& results);

}  // namespace gallai::cli
