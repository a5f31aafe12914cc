#pragma once

#include <cstdint>
#include <string>

#include <gallai/laboratory/stress/stress.hpp>
#include <gallai/records/record_fwd.hpp>

namespace gallai::lab {

struct Export {
  std::string folder;
  std::uint64_t written = 0;  ///< The number of the last case.
  Result result;              ///< Of the run that made the cases.
};

/// Writes the test's inputs as 001.in, 002.in and on, each with its right answer as .ans. Of the
/// ladder, an input that was already written is left out. Throws OutputError if the folder holds
/// numbered cases already, and InputError if there is no case.
[[nodiscard]] Export export_cases(const StressTest& test, const RunOptions& options,
                                  const std::string& folder);

[[nodiscard]] Record export_record(const Export& done);
[[nodiscard]] std::string export_text(const Export& done);

}  // namespace gallai::lab
