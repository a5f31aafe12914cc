#pragma once

#include <gallai/core/instance.hpp>
#include <gallai/records/field.hpp>

/// How graphs stand in records.
namespace gallai {

/// A record holds its graph up to this size, so that a report can draw it.
inline constexpr Vertex max_embedded_vertices = 200;

/// Whether a problem follows the arcs of a directed graph.
enum class Direction { ignored, followed };

/// A whole coordinate is written without a point.
[[nodiscard]] Json coordinate_json(double coordinate);

/// The graph in networkx's node-link form, with its edges in order. Ids are the vertex names, and
/// declared sides are each node's `bipartite`, 0 or 1. Positions are its `x` and `y`.
[[nodiscard]] Json to_node_link(const RawGraph& graph);

/// The inverse, with the ids as names. Throws InputError, which names the damaged field.
[[nodiscard]] RawGraph from_node_link(const Field& graph);

/// The name of each vertex, in order.
[[nodiscard]] Json names_json(const RawGraph& graph);

/// A record's `input`: `vertices`, `edges` (distinct, loops left out), `digest`, and a small
/// `graph`. The digest covers the vertex count, the distinct edges and the loops, in any order.
[[nodiscard]] Json describe_input(const Instance& instance,
                                  Direction direction = Direction::ignored);

}  // namespace gallai
