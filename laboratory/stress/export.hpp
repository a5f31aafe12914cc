#pragma once

#include <cstdint>
#include <map>
#include <string>

#include <gallai/laboratory/stress/stress.hpp>
#include <gallai/records/record_fwd.hpp>

namespace gallai::lab {

struct Export {
  std::string folder;
  std::uint64_t written = 0;  ///< The number of the last case.
  Result result;              ///< Of the run that made the cases.

  /// Of a package: for each program that fails, how and on which case it first does; and the
  /// others.
  std::map<std::string, std::string> kills;
  Words survivors;

  /// It fails if a program survives.
  [[nodiscard]] Status status() const;
};

/// Makes the folder. Throws OutputError if it holds cases already, and InputError if the options
/// do not make one whole run.
void prepare_export(const RunOptions& options, const std::string& folder);

/// Writes STEM.in and STEM.ans.
void write_case(const std::string& stem, const Task& task);

/// Writes the test's inputs as 001.in, 002.in and on, each with its right answer as .ans. Of the
/// ladder, an input that was already written is left out.
[[nodiscard]] Export export_cases(const StressTest& test, const RunOptions& options,
                                  const std::string& folder);

[[nodiscard]] Record export_record(const Export& done);
[[nodiscard]] std::string export_text(const Export& done);

}  // namespace gallai::lab
