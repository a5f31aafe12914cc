#pragma once

#include <variant>
#include <vector>

#include <gallai/core/raw_graph.hpp>
#include <gallai/solver/cover/bits.hpp>

namespace gallai::solver::invariants {

using Set = cover::Bits<1>;

/// A simple graph of up to 64 vertices: each vertex's neighbours in one word.
using BitRows = cover::Rows<1>;

/// The same in as many words as the graph needs.
using AnyRows = std::variant<BitRows, cover::Rows<4>, cover::Rows<16>>;
inline constexpr Vertex most_in_rows = cover::Bits<16>::capacity;

/// The simple graph beneath one that fits.
template <std::size_t Words = 1>
[[nodiscard]] cover::Rows<Words> bit_rows(const RawGraph& graph) {
  cover::Rows<Words> rows(graph.vertex_count);
  for (const auto [u, v] : graph.edges) {
    if (u == v) continue;
    rows[u].insert(v);
    rows[v].insert(u);
  }
  return rows;
}

/// The same for up to `most_in_rows` vertices. `wide` asks for more than one word in any case.
[[nodiscard]] inline AnyRows any_rows(const RawGraph& graph, bool wide) {
  if (graph.vertex_count <= Set::capacity && !wide) return bit_rows(graph);
  if (graph.vertex_count <= cover::Bits<4>::capacity) return bit_rows<4>(graph);
  return bit_rows<16>(graph);
}

template <typename Row>
[[nodiscard]] Row vertices_of(const std::vector<Row>& rows) {
  return Row::below(rows.size());
}

}  // namespace gallai::solver::invariants
