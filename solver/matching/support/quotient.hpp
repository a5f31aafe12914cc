#pragma once

#include <gallai/solver/matching/support/partial_matching.hpp>

namespace gallai::solver {

/// A graph in which groups of vertices have been merged, and others deleted.
class Quotient {
 public:
  /// `earlier` has for each vertex an earlier member of its group, itself if it is the first, or
  /// `no_vertex` to delete it. The groups keep the order of their first members.
  Quotient(const Graph& graph, Array<Vertex> earlier, Meter& meter);

  [[nodiscard]] const Graph& graph() const { return merged_; }
  [[nodiscard]] bool keeps(Vertex v) const { return group_[v] != no_vertex; }

  /// For each two groups that are matched, matches an edge between them in `mate`.
  void lift(Mates of_groups, Mates& mate) const;

 private:
  Array<Vertex> group_;
  Array<Edge> origins_;  ///< The edges between two groups.
  Graph merged_;
};

}  // namespace gallai::solver
