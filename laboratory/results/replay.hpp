#pragma once

#include <string>
#include <vector>

#include <gallai/laboratory/results/result.hpp>
#include <gallai/records/field.hpp>

namespace gallai::lab {

/// Writes the result's counterexample: PREFIX.in and PREFIX.ans for a program, with
/// PREFIX-original.in and .ans if it was shrunk; PREFIX.json for a
/// graph (which keeps its labels, sides and edge order), and PREFIX.txt for any other case. Notes
/// the files in its `execution`, and the command that meets the failure again. `verifier` is how
/// the front end is called to test a claim.
void save_counterexample(Result& result, const std::string& prefix,
                         std::vector<std::string> verifier);

/// Why the record alone shows that its result cannot be made again; or nothing.
[[nodiscard]] std::string why_not_repeatable(const Entry& entry);

}  // namespace gallai::lab
