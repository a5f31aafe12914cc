#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <gallai/core/array.hpp>
#include <gallai/core/random.hpp>
#include <gallai/core/raw_graph.hpp>

/// What the families are built with.
namespace gallai::generators {

/// Vertices numbered from 1, with room for `edges`. Throws InputError if gallai cannot hold that.
[[nodiscard]] RawGraph empty_graph(std::uint64_t vertices, std::uint64_t edges = 0);

/// The same with two declared sides. The right side's vertices are `left + 0`, `left + 1` and on.
[[nodiscard]] RawGraph empty_bipartite(std::uint64_t left, std::uint64_t right,
                                       std::uint64_t edges = 0);

/// `count` distinct numbers below `bound`, rising. Every choice is equally likely.
[[nodiscard]] std::vector<std::uint64_t> distinct_below(std::uint64_t bound, std::uint64_t count,
                                                        Random& random);

/// How many of `trials` succeed, each with this probability. Takes time in the answer.
[[nodiscard]] std::uint64_t successes(std::uint64_t trials, double probability, Random& random);

/// Drops loops and repeated edges, and sorts the rest, each with `u < v`.
void simplify(RawGraph& graph);

/// Gives each vertex v the label `label[v]`.
void relabel(RawGraph& graph, std::span<const Vertex> label);

/// Permutes the labels (within each side, if there are sides), the order of the edges and, where it
/// means nothing, the order of their ends. A grid's cells become numbers. Returns each new label.
Array<Vertex> shuffle(RawGraph& graph, Random& random);

/// Relabels a bipartite graph so that it declares two sides, each in the old order, with every
/// edge from left to right. Returns false, and changes nothing, if the graph has an odd cycle.
bool declare_sides(RawGraph& graph);

}  // namespace gallai::generators
