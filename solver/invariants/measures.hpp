#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include <gallai/core/budget.hpp>
#include <gallai/core/graph.hpp>
#include <gallai/solver/invariants/bit_rows.hpp>

/// The invariants that take polynomial time, on bit rows and on graphs of any size. If the budget
/// runs out, what they give means nothing. Each is checked by the claim `invariant-` and its
/// variable's name.
namespace gallai::solver::invariants {

[[nodiscard]] std::vector<Vertex> all_degrees(const Graph& graph);

/// Each vertex's greatest distance from another, or nothing if the graph is not connected. O(nm).
[[nodiscard]] std::vector<Vertex> eccentricities(const BitRows& rows);

/// Visits each vertex of a connected graph in turn, with its distances to all. O(nm), and O(n^3/64)
/// on bit rows.
using DistanceVisitor = std::function<void(Vertex, std::span<const Vertex>)>;
void for_each_distances(const Graph& graph, Budget& budget, const DistanceVisitor& visit);
void for_each_distances(const AnyRows& rows, Budget& budget, const DistanceVisitor& visit);

/// The fewest vertices, or edges, whose removal leaves a connected graph disconnected or with one
/// vertex. O((n + d^2) d m) for least degree d.
[[nodiscard]] Vertex vertex_connectivity(const Graph& graph, Budget& budget);
[[nodiscard]] Vertex edge_connectivity(const Graph& graph, Budget& budget);

/// The greatest least degree of a subgraph. O(n + m).
[[nodiscard]] Vertex degeneracy(const Graph& graph);

[[nodiscard]] bool is_planar(const Graph& graph);  ///< O(n), by Boyer and Myrvold.

/// The length of a shortest cycle, if there is one. O(nm).
[[nodiscard]] std::optional<Vertex> girth(const Graph& graph, Budget& budget);

[[nodiscard]] std::uint64_t triangle_count(const BitRows& rows);
[[nodiscard]] std::uint64_t triangle_count(const Graph& graph, Budget& budget);  ///< O(m sqrt m).

[[nodiscard]] Vertex component_count(const BitRows& rows);

/// The neighbours of `v` that come after it by degree and then by number: at most sqrt(2m). Each
/// clique lies among those of its first vertex.
[[nodiscard]] std::vector<Vertex> later_neighbours(const Graph& graph, Vertex v);

/// The zeros that are left when the Havel-Hakimi process ends. O(n + m).
[[nodiscard]] Vertex residue(std::span<const Vertex> degrees);

/// The most vertices whose degrees add up to at most the number of edges.
[[nodiscard]] Vertex annihilation_number(std::vector<Vertex> degrees);

}  // namespace gallai::solver::invariants
