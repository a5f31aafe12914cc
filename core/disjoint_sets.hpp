#pragma once

#include <numeric>
#include <utility>

#include <gallai/core/array.hpp>
#include <gallai/core/vertex.hpp>

namespace gallai {

/// A partition of the vertices whose parts can be merged, in nearly constant amortised time.
class DisjointSets {
 public:
  explicit DisjointSets(Vertex count) : parent_(count), size_(count, 1) {
    std::iota(parent_.begin(), parent_.end(), Vertex{0});
  }

  /// The vertex that stands for v's part.
  [[nodiscard]] Vertex find(Vertex v) {
    while (parent_[v] != v) v = parent_[v] = parent_[parent_[v]];
    return v;
  }

  [[nodiscard]] Vertex size_of(Vertex v) { return size_[find(v)]; }

  /// Returns false if the two were in one part already.
  bool merge(Vertex u, Vertex v) {
    u = find(u);
    v = find(v);
    if (u == v) return false;
    if (size_[u] < size_[v]) std::swap(u, v);
    parent_[v] = u;
    size_[u] += size_[v];
    return true;
  }

 private:
  Array<Vertex> parent_;
  Array<Vertex> size_;
};

}  // namespace gallai
