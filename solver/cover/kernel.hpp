#pragma once

#include <span>
#include <vector>

#include <gallai/core/budget.hpp>
#include <gallai/core/graph.hpp>
#include <gallai/solver/cover/plan.hpp>

namespace gallai::solver::cover {

/// What is left of a graph when no reduction applies, and the way back. The reductions keep one
/// maximum independent set, but not all of them.
///
/// The struction (Ebenegger, Hammer and de Werra) replaces a vertex and its neighbours by one new
/// vertex for each two neighbours that are not adjacent, and lowers the optimum by exactly 1. The
/// rules for degrees 0, 1 and 2, for simplicial vertices and for funnels are its smallest cases.
struct Kernel {
  /// Says that the vertex `stand_in` means both `first` and `second`.
  struct Pair {
    Vertex stand_in;
    Vertex first;
    Vertex second;
  };

  /// The set gets `centre` unless it has a stand-in of this struction.
  struct Struction {
    Vertex centre;
    Vertex pair_count;
  };

  Graph graph;
  Vertex original_count = 0;  ///< New vertices are numbered from here,
  Vertex total_count = 0;     ///< up to here.
  std::vector<Vertex> names;  ///< That number, for each vertex of `graph`.
  std::vector<Struction> structions;
  std::vector<Pair> pairs;  ///< Those of all structions, in order.

  /// How much larger `lift` makes a set.
  [[nodiscard]] int gain() const { return static_cast<int>(structions.size()); }

  /// Turns an independent set of `graph` into one of the original graph.
  [[nodiscard]] VertexSet lift(std::span<const Vertex> set) const;
};

/// Reduces the graph without the `removed` vertices by structions, by deleting dominating and
/// unconfined vertices, and by the linear relaxation. A spent budget only leaves a larger kernel.
/// Checked by the claim `cover-every-plan`.
[[nodiscard]] Kernel reduce(const Graph& graph, std::span<const Vertex> removed, const Plan& plan,
                            Budget& budget);

}  // namespace gallai::solver::cover
