#pragma once

#include <string>

#include <gallai/records/record_fwd.hpp>

namespace gallai {

/// Where and how a run was started.
struct RunInfo {
  std::string command;
  std::string processor;
  std::string system;
};

/// Gives the record's `run` the fields that every saved one has: `command`, `started` (UTC),
/// `host`, `threads` and `seconds`. Those that it has already are kept.
void complete_run(Record& record, const RunInfo& info, double seconds);

}  // namespace gallai
