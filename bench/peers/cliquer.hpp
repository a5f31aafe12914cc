#pragma once

#include <cstdint>
#include <functional>

#include <gallai/bench/peers/matcher.hpp>

namespace gallai::bench {

struct CoverTally {
  std::int64_t size = 0;
  std::int64_t count = 0;  ///< Of the covers that were visited; 0 if only one was asked for.
};

/// Builds the complement. What it returns is timed: the search for a maximum clique, or for `all`.
[[nodiscard]] std::function<CoverTally()> prepare_cliquer(const PeerGraph& input, bool all);

}  // namespace gallai::bench
