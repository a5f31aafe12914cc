#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <gallai/laboratory/campaign/claim.hpp>
#include <gallai/laboratory/results/selection.hpp>

namespace gallai::lab {

class Examiner;

/// The piece of work that goes to one thread of one shard.
struct Unit {
  std::function<void(Examiner&)> supply;
  std::uint64_t digest = 0;  ///< Of what it read from a file.
  std::uint64_t graphs = 0;  ///< How many those were.
};

/// A run's cases, cut into stages and units in a way that depends on the selection alone.
/// Checkpoints and shards rely on the cuts, so they must never change.
struct Source {
  std::size_t stage_count = 1;
  std::optional<std::uint64_t> case_count;

  /// A stage's unit, or nothing past its last. It is asked in order, and by one thread at a time.
  std::function<std::optional<Unit>(std::size_t stage, std::uint64_t unit)> unit;
};

/// The files that the selection names. A folder stands for all files in and below it, in the order
/// of their paths. Only hidden files and the answers beside inputs are left out, with a note.
/// Throws InputError if a folder cannot be read, or has no file.
[[nodiscard]] std::vector<std::string> graph_files(const Selection& selection);

/// Whether the selection's graphs can be read more than once, as those of a pipe cannot.
[[nodiscard]] bool is_rereadable(const Selection& selection);

/// All graphs of its files, or those that it holds.
[[nodiscard]] std::vector<RawGraph> all_selected_graphs(const Selection& selection);

/// The selection, with its graphs in memory unless they can be read again.
[[nodiscard]] Selection made_rereadable(Selection selection);

/// The selection must be fitted to the claim, and both must outlive the source.
[[nodiscard]] Source open_source(const Claim& claim, const Selection& selection);

}  // namespace gallai::lab
