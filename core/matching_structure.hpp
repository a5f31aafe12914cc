#pragma once

#include <span>
#include <vector>

#include <gallai/core/vertex.hpp>

/// What all maximum matchings of a graph have in common. docs/guide/matchings.md has examples.
namespace gallai {

/// The Gallai-Edmonds decomposition. Every list is in vertex order.
struct GallaiEdmonds {
  std::vector<Vertex> exposed;    ///< Left unmatched by the matching that was found.
  std::vector<Vertex> missable;   ///< D: left unmatched by some maximum matching.
  std::vector<Vertex> barrier;    ///< A: the other neighbours of those. Always matched into D.
  std::vector<Vertex> saturated;  ///< C: the rest. Always matched among themselves.
  std::vector<std::vector<Vertex>> components;  ///< Of D, in the order of their first vertices.

  bool operator==(const GallaiEdmonds&) const = default;
};

/// The Dulmage-Mendelsohn decomposition of a graph with two sides. With the left vertices as rows
/// and the right ones as columns, in this order, its matrix is block upper triangular: first the
/// horizontal part, then the square blocks, then the vertical part.
struct BlockForm {
  struct Shape {
    Vertex rows = 0;
    Vertex columns = 0;
    bool operator==(const Shape&) const = default;
  };

  std::vector<Vertex> rows;
  std::vector<Vertex> columns;
  Shape horizontal;                 ///< The missable columns, and their fewer rows.
  std::vector<Vertex> block_sizes;  ///< No block can be split, and its diagonal is matched.
  Shape vertical;                   ///< The missable rows, and their fewer columns.

  bool operator==(const BlockForm&) const = default;

  /// The vertices of each square block: its rows, then its columns.
  [[nodiscard]] std::vector<std::vector<Vertex>> blocks() const {
    std::vector<std::vector<Vertex>> all;
    auto row = rows.begin() + horizontal.rows;
    auto column = columns.begin() + horizontal.columns;
    for (const Vertex size : block_sizes) {
      std::vector<Vertex>& block = all.emplace_back(row, row + size);
      block.insert(block.end(), column, column + size);
      row += size;
      column += size;
    }
    return all;
  }

  /// The least set of left vertices that outnumbers its neighbours by as many as stay unmatched on
  /// the left. It is empty if all of them can be matched.
  [[nodiscard]] std::span<const Vertex> hall_violator() const {
    return std::span(rows).last(vertical.rows);
  }
  [[nodiscard]] std::span<const Vertex> hall_neighbours() const {
    return std::span(columns).last(vertical.columns);
  }
};

/// The edges that lie in every maximum matching, in some but not all, and in none. Each list is in
/// the order of `Graph::edges`.
struct EdgeRoles {
  std::vector<Edge> always;
  std::vector<Edge> sometimes;
  std::vector<Edge> never;

  bool operator==(const EdgeRoles&) const = default;
};

/// The proof of the roles inside the saturated part; the decomposition settles all others. It
/// speaks of one maximum matching. A step leads from a vertex to any neighbour of its mate.
struct RolesCertificate {
  /// For each saturated vertex, in vertex order. No step lowers the rank, and steps lead from any
  /// vertex to every other of its rank. So no alternating cycle has a step that raises it.
  std::vector<Vertex> ranks;

  /// Each has unmatched edges that cover the same vertices as some matched ones, and so can take
  /// their place.
  std::vector<std::vector<Edge>> exchanges;

  /// Each odd component of one of these sets needs a neighbour of the set for a mate. That rules
  /// out the edges that would leave too few. An edge that is ruled out does not count afterwards.
  std::vector<std::vector<Vertex>> obstacles;

  /// Whether each exchange changes the matching that the next one speaks of. That keeps them short:
  /// on a wheel, the spokes take over from each other, and not all from the first.
  bool successive = false;

  bool operator==(const RolesCertificate&) const = default;
};

}  // namespace gallai
