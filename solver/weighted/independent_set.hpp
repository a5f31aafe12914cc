#pragma once

#include <optional>
#include <span>
#include <vector>

#include <gallai/core/budget.hpp>
#include <gallai/core/graph.hpp>
#include <gallai/core/weights.hpp>

namespace gallai::solver {

/// For each vertex, whether it is in one heaviest independent set, which has every isolated vertex.
/// No weight is negative. Gives nothing if the budget runs out.
[[nodiscard]] std::optional<std::vector<bool>> heaviest_independent_set(
    const Graph& graph, std::span<const Wide> weights, Budget& budget);

}  // namespace gallai::solver
