#pragma once

#include <string_view>

#include <gallai/core/random.hpp>
#include <gallai/core/raw_graph.hpp>
#include <gallai/generators/shrink.hpp>

/// Graphs for property tests in any framework; rapid.hpp hands them to RapidCheck. A class is named
/// as in docs/guide/laboratory.md, such as "all", "bipartite" or "tree". An unknown one throws
/// InputError.
namespace gallai::generators {

/// A shuffled graph of the class with at most `vertices` vertices, and nearly always that many. It
/// is drawn from a mixture of uniform graphs, textbook families and planted structures such as
/// nested blossoms. In a bipartite class it declares its sides.
[[nodiscard]] RawGraph test_graph(std::string_view graph_class, Vertex vertices, Random& random);

/// Those of `graph_shrinks` that are in the class.
[[nodiscard]] Shrinks<RawGraph> test_graph_shrinks(std::string_view graph_class, RawGraph graph);

}  // namespace gallai::generators
