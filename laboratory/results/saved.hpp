#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <gallai/laboratory/results/result.hpp>
#include <gallai/records/field.hpp>
#include <gallai/records/record_fwd.hpp>

/// How results stand in records; schema/record.schema.json lists the fields. Only the files named
/// saved* write or read them. Reading throws InputError, which names the damaged field.
namespace gallai::lab {

[[nodiscard]] Record as_record(const Result& result);
[[nodiscard]] Result read_result(const Entry& entry);
[[nodiscard]] Run read_run(const Entry& entry);

[[nodiscard]] Record as_record(const Hunt& hunt);
[[nodiscard]] Hunt read_hunt(const Entry& entry);

/// For checkpoints. Failures must have been explained.
[[nodiscard]] Json as_json(const Progress& progress);
[[nodiscard]] Progress read_progress(const Field& saved);

/// What must be the same for two runs to share a checkpoint: the record's `params` without the
/// claim's statement, which a later release may word better, and the run's digests.
[[nodiscard]] Json identity(const Run& run);

/// The first field in which two objects differ, with both values, or nothing if they are equal.
[[nodiscard]] std::string first_difference(const Json& a, const Json& b);

/// Such as "verify".
[[nodiscard]] std::string record_kind(Run::Kind kind);

/// "holds", "done", "fails" or "unknown".
[[nodiscard]] std::string_view status_name(Status status);

/// Sixteen hexadecimal digits.
[[nodiscard]] std::string digest_text(std::uint64_t digest);

/// Writes the result's counterexample: PREFIX.in and PREFIX.ans for a program, with
/// PREFIX-original.in and .ans if it was shrunk; PREFIX.json for a
/// graph (which keeps its labels, sides and edge order), and PREFIX.txt for any other case. Notes
/// the files in its `execution`, and the command that meets the failure again. `verifier` is how
/// the front end is called to test a claim.
void save_counterexample(Result& result, const std::string& prefix, Words verifier);

/// Why the record alone shows that its result cannot be made again; or nothing.
[[nodiscard]] std::string why_not_repeatable(const Entry& entry);

}  // namespace gallai::lab
