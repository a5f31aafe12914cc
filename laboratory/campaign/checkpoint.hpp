#pragma once

#include <span>
#include <string>

#include <gallai/laboratory/campaign/experiment.hpp>
#include <gallai/records/record.hpp>

namespace gallai::lab {

inline constexpr const char* finished_checkpoint_note =
    "a finished checkpoint cannot stand in for running your code, so the run starts afresh";

/// A record of kind "checkpoint". Its `params` have the identity of each run and its `result` the
/// progress, both under the id of the run's claim, and `input.checksum` covers the two. The file is
/// replaced whole, so no kill can tear it.
class Checkpoint {
 public:
  /// Opens the file or begins one. Throws InputError, and leaves the file as it is, if it is
  /// damaged or is not of these runs. A finished one of a user's code is begun again.
  Checkpoint(std::span<const Experiment> experiments, const RunOptions& options);

  [[nodiscard]] Progress progress(const std::string& name) const;
  void save(const std::string& name, const Progress& progress);

  /// Notes that every run has come to its end.
  void finish();

 private:
  [[noreturn]] void refuse(const std::string& cause) const;
  void load(bool runs_users_code, const NoteListener& on_note);
  void write();

  std::string path_;
  Record record_{.kind = "checkpoint"};
};

}  // namespace gallai::lab
