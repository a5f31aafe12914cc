#pragma once

#include <string>
#include <vector>

#include <gallai/formats/graph/reading.hpp>

/// Graphs whose two sides are named each on its own, as workers and jobs are.
namespace gallai::formats {

/// Declares the two sides and their names, each of them distinct. A name that is on both sides gets
/// the side's letter: "L:Cook" and "R:Cook". Among numbers all do: "L7" and "R7".
void set_sides(const Reading& in, RawGraph& graph, std::vector<std::string> left,
               std::vector<std::string> right);

/// The graph in which the first ends of the edges are one side, and the second ends another. An
/// edge with the end `no_vertex` only declares its other end.
[[nodiscard]] RawGraph with_sides_apart(const Reading& in, RawGraph graph);

/// The graph without such edges.
[[nodiscard]] RawGraph without_half_edges(RawGraph graph);

/// The graph with the sides that an attribute gives its vertices, if that has two values and every
/// edge joins both. The lower number is the left side, and otherwise the first vertex's.
[[nodiscard]] RawGraph with_declared_sides(const Reading& in, RawGraph graph,
                                           const std::vector<std::string>& values);

}  // namespace gallai::formats
