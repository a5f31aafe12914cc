#pragma once

#include <span>
#include <vector>

#include <gallai/core/graph.hpp>
#include <gallai/solver/cover/plan.hpp>

namespace gallai::solver::cover {

/// Those of `components_among`, from the smallest to the largest.
[[nodiscard]] std::vector<VertexSet> components(const Graph& graph,
                                                std::span<const Vertex> members);

/// The vertices below `count` that are not in `set`, in rising order.
[[nodiscard]] VertexSet complement(Vertex count, std::span<const Vertex> set);

/// Makes induced subgraphs of one graph, each in time that depends only on its own vertices.
class Subgraphs {
 public:
  explicit Subgraphs(const Graph& graph) : graph_(graph), place_(graph.vertex_count(), no_vertex) {}

  /// Its vertex i is `vertices[i]`.
  [[nodiscard]] Graph induced(std::span<const Vertex> vertices);

 private:
  const Graph& graph_;
  std::vector<Vertex> place_;
  std::vector<Edge> edges_;
};

}  // namespace gallai::solver::cover
