#pragma once

#include <functional>
#include <vector>

#include <gallai/bench/peers/matcher.hpp>

namespace gallai::bench {

/// A pattern in compressed columns.
struct Pattern {
  int rows = 0;
  std::vector<int> offsets;
  std::vector<int> row_of;
};

/// The left side gives the rows.
[[nodiscard]] Pattern pattern_of(const PeerGraph& input);

/// Runs CSparse's `cs_dmperm`, which a `seed` other than 0 makes try the columns in random order.
/// The function that it returns gives the block of each row and then of each column, and is not
/// part of what is timed. The horizontal and the vertical part count as one block each.
[[nodiscard]] std::function<std::vector<int>()> run_dmperm(Pattern& pattern, int seed);

}  // namespace gallai::bench
