#pragma once

#include <gallai/core/random.hpp>
#include <gallai/core/raw_graph.hpp>

/// Graphs that slow the usual matching codes down or mislead them, in whatever order those read
/// them.
///
/// The two traps are bipartite: layers of matched pairs, in which each left vertex also meets four
/// random right vertices of earlier layers. A greedy start prefers those edges, and so leaves a
/// layer's worth of augmenting paths that must cross all the layers. One spare vertex on each side
/// gives both sides losing and winning starts. Each has `side` vertices a side, at least 4, and
/// under 5 edges a left vertex.
namespace gallai::generators {

/// A few wide layers. A depth-first search wanders through most of a layer before it reaches the
/// next, and its path then blocks all others. So Kuhn's method with phases, which keeps its marks
/// until every root has had its turn, needs a phase for nearly each path: about side / log(side).
[[nodiscard]] RawGraph phased_kuhn_trap(Vertex side, Random& random);

/// Many narrow layers, with edges that go back one layer or three. The augmenting paths have many
/// lengths, and Hopcroft and Karp's method needs about sqrt(side) phases over the whole graph.
[[nodiscard]] RawGraph hopcroft_karp_trap(Vertex side, Random& random);

/// A path of copies of one gadget, with a leaf at each end, and at most so many vertices, from 16.
/// The gadget is a path of 14 vertices with a few chords, so the whole has a perfect matching and
/// is not bipartite. A randomised depth-first search without blossoms, a well-known wrong method,
/// goes astray in each copy with some probability, and so hardly ever passes dozens of them.
[[nodiscard]] RawGraph gadget_chain(Vertex vertices, Random& random);

}  // namespace gallai::generators
