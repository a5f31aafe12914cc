#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include <gallai/core/random.hpp>
#include <gallai/core/raw_graph.hpp>
#include <gallai/generators/graph_class.hpp>

namespace gallai::generators {

inline constexpr Vertex contest_vertices = 1'000;

/// Contests promise a vertex on each side, so a program need not cope with less.
[[nodiscard]] bool has_no_empty_side(const RawGraph& graph);

/// Tests for a program, from tiny to large. They keep the contest's bounds of 500 vertices a side
/// and 50,000 edges, which grow in proportion if `top` passes `contest_vertices`.
struct Ladder {
  static constexpr std::uint64_t rungs = 640;

  GraphClass graph_class;
  Vertex top = contest_vertices;  ///< The most vertices.
  std::optional<std::uint64_t> most_edges;
  Budget budget{Limits{}};  ///< For planarg. Once it has expired, the graphs may break the bounds.

  [[nodiscard]] std::uint64_t edge_bound() const;

  /// First come many small random graphs. Then, at each of four sizes up to `top`, come paths,
  /// cycles, stars, grids, staircases, traps, chains of gadgets, and dense graphs with a perfect
  /// matching and without, in natural, reversed and shuffled order, and more random graphs.
  [[nodiscard]] RawGraph rung(std::uint64_t number, Random& random) const;

  /// Such as "staircase", or nothing for a rung of random graphs.
  [[nodiscard]] static std::string_view shape_of(std::uint64_t number);

  /// The rung with the same shape and order at the largest size. A small random one is its own.
  [[nodiscard]] static std::uint64_t at_the_top(std::uint64_t number);

  /// A graph of `sample_graph` that keeps the bounds, with about so many vertices. Where its class
  /// has next to none that do, it may not.
  [[nodiscard]] RawGraph sample(Vertex vertices, Random& random) const;
};

}  // namespace gallai::generators
