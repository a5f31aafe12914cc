#pragma once

#include <cstdint>
#include <span>

#include <gallai/core/bipartition.hpp>
#include <gallai/core/outcome.hpp>
#include <gallai/solver/matching/decompose.hpp>

/// Textbook algorithms as people get them wrong, for the mutants. With no flaw each is right, which
/// a test shows, so that a mutant is caught for its flaw and for nothing else.
namespace gallai::claims {

enum class EdmondsFlaw : std::uint8_t {
  none,
  greedy,
  no_blossoms,
  no_nesting,
  last_phase,
  short_paths
};

[[nodiscard]] solver::Decomposition flawed_edmonds(const Graph& graph, EdmondsFlaw flaw);

enum class KuhnFlaw : std::uint8_t { none, stale_marks, start_allowed, not_restored };

[[nodiscard]] Outcomes flawed_kuhn(const Graph& graph, std::span<const Side> sides, KuhnFlaw flaw);

}  // namespace gallai::claims
