#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <utility>
#include <vector>

#include <gallai/core/array.hpp>
#include <gallai/core/vertex.hpp>

namespace gallai {

namespace detail {
/// Marks arrays that gallai has made itself, and need no check.
struct TrustedCsr {};
}  // namespace detail

/// A simple undirected graph in two compact arrays: 8 bytes an edge and 4 a vertex.
class Graph {
 public:
  Graph() : Graph(0, {}) {}

  /// Takes linear time. Loops are dropped and a repeated edge counts once. Each vertex's neighbours
  /// keep the order of `edges`. Throws InputError if an end is not below `vertex_count`.
  Graph(Vertex vertex_count, std::span<const Edge> edges);
  Graph(Vertex vertex_count, std::initializer_list<Edge> edges)
      : Graph(vertex_count, std::span(edges.begin(), edges.size())) {}
  Graph(detail::TrustedCsr /*trusted*/, Array<std::uint32_t> offsets, Array<Vertex> targets)
      : offsets_(std::move(offsets)), targets_(std::move(targets)) {}

  Graph(const Graph&) = default;
  Graph(Graph&&) = default;
  Graph& operator=(const Graph&) = default;
  Graph& operator=(Graph&&) = default;
  ~Graph();  // Not inline: below -O2, g++ walks over every arc to free them.

  [[nodiscard]] Vertex vertex_count() const { return static_cast<Vertex>(offsets_.size() - 1); }
  [[nodiscard]] std::size_t edge_count() const { return targets_.size() / 2; }

  [[nodiscard]] Vertex degree(Vertex v) const { return offsets_[v + 1] - offsets_[v]; }
  [[nodiscard]] std::span<const Vertex> neighbours(Vertex v) const {
    return {targets_.data() + offsets_[v], targets_.data() + offsets_[v + 1]};
  }

  /// Takes time in the smaller of the two degrees.
  [[nodiscard]] bool has_edge(Vertex u, Vertex v) const;

  /// Each edge once, with `u < v`, in rising order of `u`.
  [[nodiscard]] std::vector<Edge> edges() const;

  /// The graph without the edges at `removed`. Those vertices stay, so that ids keep their meaning.
  [[nodiscard]] Graph isolating(std::span<const Vertex> removed) const;

  /// The arrays themselves: v's neighbours are `targets()[offsets()[v] .. offsets()[v + 1])`.
  [[nodiscard]] std::span<const std::uint32_t> offsets() const { return offsets_; }
  [[nodiscard]] std::span<const Vertex> targets() const { return targets_; }

 private:
  void fill(std::span<const Edge> edges);
  void drop_repeats();

  Array<std::uint32_t> offsets_;
  Array<Vertex> targets_;
};

}  // namespace gallai
