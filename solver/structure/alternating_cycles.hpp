#pragma once

#include <optional>
#include <span>
#include <vector>

#include <gallai/core/budget.hpp>
#include <gallai/core/matching_structure.hpp>

namespace gallai::solver {

/// For each of `edges`, whether it lies on a cycle in which those and matched edges alternate; or
/// nothing if the budget runs out. None of them is matched, and their ends are matched
/// among themselves. `evidence`, if given, gains an exchange or an obstacle for every answer.
///
/// It takes at most one search of near-linear time for each edge, and mostly far less: a search
/// ends as soon as it knows, and settles all the edges of the cycle or the barrier that it finds.
[[nodiscard]] std::optional<std::vector<bool>> on_alternating_cycles(std::span<const Edge> edges,
                                                                     std::span<const Vertex> mate,
                                                                     Budget& budget,
                                                                     RolesCertificate* evidence);

}  // namespace gallai::solver
