#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include <gallai/laboratory/results/selection.hpp>
#include <gallai/records/record_fwd.hpp>

/// Makes a record again from its `params`, and compares the results.
namespace gallai::claims {

struct RerunOptions {
  std::optional<std::uint64_t> jobs;
  bool run_programs = false;  ///< A record may come from anybody, and can name any command.
  Limits limits;              ///< For each record.
  std::string folder;         ///< The record's. Files that are not found as named are sought there.
};

/// `jobs` and `run_programs`.
[[nodiscard]] Options options_of(RerunOptions& rerun);

struct Rerun {
  enum class Status : std::uint8_t { same, differs, unknown };

  Status status = Status::unknown;
  std::string reason;  ///< The first field that differs, or why the record was not made again.
};

/// Of a record by another version, only the fields that it has are compared.
[[nodiscard]] Rerun rerun(const Record& record, const RerunOptions& options);

}  // namespace gallai::claims
