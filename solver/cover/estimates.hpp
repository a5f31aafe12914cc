#pragma once

#include <cstdint>

#include <gallai/core/budget.hpp>
#include <gallai/core/graph.hpp>
#include <gallai/solver/cover/plan.hpp>

/// Quick bounds on the size of a maximum independent set, from both sides.
namespace gallai::solver::cover {

/// The vertices from the lowest degree to the highest, and in their own order within a degree.
[[nodiscard]] VertexSet by_degree(const Graph& graph);

/// The number of cliques in a greedy partition. An independent set has at most one vertex of each.
[[nodiscard]] int clique_cover_bound(const Graph& graph);

/// An upper bound on independent sets from the linear program that allows a total of 1 in each
/// clique. It is far below any partition where cliques overlap, as in line graphs. The program is
/// solved only roughly, and no further than it takes to reach `goal` or to lose hope of that; the
/// bound itself is computed in integers, so rounding cannot make it wrong.
[[nodiscard]] int fractional_cover_bound(const Graph& graph, int goal, Budget& budget);

/// The largest independent set on a walk of so many steps from a greedy one. A step adds a vertex
/// where it can, and otherwise swaps one. The walk is the same on every run.
[[nodiscard]] VertexSet local_search(const Graph& graph, std::uint64_t steps, int enough,
                                     Budget& budget);

}  // namespace gallai::solver::cover
