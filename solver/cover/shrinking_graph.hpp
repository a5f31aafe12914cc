#pragma once

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include <gallai/core/graph.hpp>

namespace gallai::solver::cover {

/// A graph that loses and gains vertices. Deletion is lazy, and takes amortised time in the degree.
class ShrinkingGraph {
 public:
  explicit ShrinkingGraph(const Graph& graph) : nodes_(graph.vertex_count()) {
    for (Vertex v = 0; v < graph.vertex_count(); ++v) {
      nodes_[v].row.assign(graph.neighbours(v).begin(), graph.neighbours(v).end());
      nodes_[v].degree = graph.degree(v);
    }
  }

  /// Counts the deleted vertices too.
  [[nodiscard]] Vertex vertex_count() const { return static_cast<Vertex>(nodes_.size()); }
  [[nodiscard]] bool has(Vertex v) const { return nodes_[v].present; }
  [[nodiscard]] Vertex degree(Vertex v) const { return nodes_[v].degree; }

  /// Valid until v's row is asked for again, or gains an edge.
  [[nodiscard]] std::span<const Vertex> neighbours(Vertex v) {
    Node& node = nodes_[v];
    if (node.row.size() != node.degree) std::erase_if(node.row, [&](Vertex w) { return !has(w); });
    return node.row;
  }

  /// Calls `visit` on neighbours until it returns false, without reading the rest of a long row.
  template <typename Visit>
  void visit_while(Vertex v, Visit visit) {
    std::vector<Vertex>& row = nodes_[v].row;
    for (std::size_t i = 0; i < row.size();) {
      if (!has(row[i])) {
        row[i] = row.back();
        row.pop_back();
      } else if (!visit(row[i++])) {
        return;
      }
    }
  }

  [[nodiscard]] bool has_edge(Vertex u, Vertex v) {
    if (degree(v) < degree(u)) std::swap(u, v);
    const auto row = neighbours(u);
    return std::ranges::find(row, v) != row.end();
  }

  [[nodiscard]] Vertex add_vertex() {
    nodes_.emplace_back();
    return vertex_count() - 1;
  }

  /// The edge must be new.
  void add_edge(Vertex u, Vertex v) {
    nodes_[u].row.push_back(v);
    nodes_[v].row.push_back(u);
    ++nodes_[u].degree;
    ++nodes_[v].degree;
  }

  /// Deletes v, and calls `bereft` on each of its neighbours.
  template <typename Visit>
  void remove(Vertex v, Visit bereft) {
    nodes_[v].present = false;
    for (const Vertex next : std::vector(std::move(nodes_[v].row))) {
      if (!has(next)) continue;
      --nodes_[next].degree;
      bereft(next);
    }
  }

 private:
  struct Node {
    std::vector<Vertex> row;
    Vertex degree = 0;
    bool present = true;
  };

  std::vector<Node> nodes_;
};

}  // namespace gallai::solver::cover
