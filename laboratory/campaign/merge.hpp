#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include <gallai/laboratory/results/result.hpp>

namespace gallai::lab {

/// The results that unsharded runs give, one for each claim among the shards in these files. Throws
/// InputError if a shard is missing, repeated, unfinished, damaged or of another run.
[[nodiscard]] std::vector<Result> merge_files(std::span<const std::string> paths);

/// How the tallies of a whole, finished run differ from the totals that are known beforehand, or
/// nothing if they agree.
[[nodiscard]] std::optional<std::string> flaw_in_totals(const Run& run, const InputFiles& input,
                                                        std::span<const Tally> stages);

}  // namespace gallai::lab
