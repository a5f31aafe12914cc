#pragma once

#include <span>
#include <vector>

#include <gallai/core/array.hpp>
#include <gallai/core/graph.hpp>

namespace gallai::solver {

/// The components of the subgraph on `members`, which ascend, in the order of their first vertices.
/// Takes near-linear time.
[[nodiscard]] std::vector<std::vector<Vertex>> components_among(const Graph& graph,
                                                                std::span<const Vertex> members);

struct StrongComponents {
  Array<Vertex> rank;         ///< Each member's component. No step leads to a lower one.
  std::vector<Vertex> sizes;  ///< By rank.
};

/// The strong components of the digraph on `members`, all of them matched, in which a step leads
/// from a vertex to any neighbour of its mate. An alternating cycle is a cycle of steps. The rank
/// of any other vertex is `no_vertex`. By Tarjan's search, in linear time.
[[nodiscard]] StrongComponents strong_components(const Graph& graph, std::span<const Vertex> mate,
                                                 std::span<const Vertex> members);

}  // namespace gallai::solver
