#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include <gallai/core/budget.hpp>
#include <gallai/core/graph.hpp>
#include <gallai/solver/cover/plan.hpp>

/// The searches for large independent sets, among which `minimum_cover` chooses. Each has a source
/// file of its name.
namespace gallai::solver::cover {

/// The search for any graph. It reduces the graph to its kernel, bounds each component from both
/// sides, and hands those that are bipartite, dense or small to their own methods. On the others it
/// branches and begins again, on a stack of its own.
[[nodiscard]] BoundedSet branch_and_reduce(const Graph& graph, Window window, const Plan& plan,
                                           Budget& budget);

inline constexpr Vertex max_folding_search_vertices = 256;

/// Branch and reduce for small sparse graphs, on bitsets: domination, funnels, components and
/// mirrors, bounded by partitions into cliques. A node takes microseconds.
[[nodiscard]] VertexSet folding_search(const Graph& graph, Window window, Budget& budget);

inline constexpr Vertex max_clique_search_vertices = 4096;

/// Whether `clique_search` suits the graph better than those that reduce.
[[nodiscard]] bool is_dense(const Graph& graph);

/// The search for dense graphs: for cliques of the complement, on bitsets, bounded by greedy
/// colourings (Tomita's scheme). It recurses only as deep as the set that it builds.
[[nodiscard]] VertexSet clique_search(const Graph& graph, Window window, Budget& budget);

/// Every maximum independent set, unless there are more than `most` or the budget runs out.
[[nodiscard]] std::optional<std::vector<VertexSet>> clique_search_all(const Graph& graph,
                                                                      std::size_t most,
                                                                      Budget& budget);

/// Asks the SAT solver CaDiCaL for an independent set with a vertex of every clique. If there is
/// none, each group of cliques that cannot all have one lowers the bound by 1, until there is a set
/// (the OLL method for MaxSAT). Gives no set if the bound reaches `floor`, or the budget runs out,
/// first.
[[nodiscard]] BoundedSet clause_learning(const Graph& graph, const Cliques& cliques, int floor,
                                         Budget& budget);

/// A local search that holds one vertex of each clique, and swaps within a clique to be rid of the
/// edges between them (after Rosin's ULSA). It goes on until dropping an end of each such edge
/// leaves `enough` vertices, or the budget runs out, and gives the largest independent set that it
/// met.
[[nodiscard]] VertexSet clique_walk(const Graph& graph, const Cliques& cliques, int enough,
                                    Budget& budget, std::uint64_t seed = 1);

/// Hears of the sizes between which the optimum lies.
using OnBounds = std::function<void(Window)>;

/// Branch and reduce, ready to run on a budget.
using Branching = std::function<BoundedSet(Budget&, const OnBounds&)>;

/// Settles a hard graph, of which a set and a bound are `known`. Where a partition into cliques
/// comes close to that set, the task is to pick a vertex from nearly every clique, and clause
/// learning and a walk race against the branching. It reports the bounds as progress.
[[nodiscard]] BoundedSet portfolio(const Graph& graph, BoundedSet known, Window window,
                                   const Branching& branching, unsigned jobs, Budget& budget);

/// The same searches as `plan` forces them, on any partition. The walk cannot prove a bound, so it
/// gets the one that clause learning proves.
[[nodiscard]] BoundedSet forced_portfolio(const Graph& graph, Window window, const Plan& plan,
                                          Budget& budget);

}  // namespace gallai::solver::cover
