#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include <gallai/core/instance.hpp>
#include <gallai/core/limits.hpp>
#include <gallai/core/option.hpp>
#include <gallai/core/verdict.hpp>
#include <gallai/formats/graph_io.hpp>
#include <gallai/records/record_fwd.hpp>

namespace gallai {

/// Whether the record's `result.certificate` proves the rest of its `result` for this instance. No
/// solver takes part. Throws InputError for a kind of record that is not about one graph.
Verdict check_record(const Instance& instance, const Record& record);

struct CheckOptions {
  /// Options of reading, by name. What they leave unsaid is taken from the record.
  std::map<std::string, OptionValue, std::less<>> reading;

  /// For all the records together. Only a list of all extreme strategies can take more than
  /// near-linear time to check.
  Limits limits;
};

/// Those of reading a graph, and those of reading payoffs.
[[nodiscard]] Options options_of(CheckOptions& options);

/// The same for the instances of a file, paired in order with the records that `next_record` gives.
/// `on_verdict` hears of each, and of an instance without a record, which is rejected. Says whether
/// it came to the end before a limit ran out.
[[nodiscard]] bool check_records(
    const std::string& path, const std::function<std::optional<Record>()>& next_record,
    const CheckOptions& options,
    const std::function<void(const Verdict&, const Record*)>& on_verdict);

}  // namespace gallai
