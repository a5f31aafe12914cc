#pragma once

#include <string>
#include <vector>

#include <gallai/laboratory/stress/export.hpp>

namespace gallai::lab {

/// Writes a few dozen named cases with their answers, and `manifest.json`. They are those that the
/// stress test finds for each of the `doomed` programs, the largest of each shape on the ladder,
/// and others of all sizes. A program survives unless it is seen to fail on a case of the package.
[[nodiscard]] Export export_package(const StressTest& test, const RunOptions& options,
                                    const std::string& folder, const std::vector<Words>& doomed);

}  // namespace gallai::lab
