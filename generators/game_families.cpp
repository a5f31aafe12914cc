// Graphs on which geography, Node Kayles and Arc Kayles have been studied.

#include <algorithm>
#include <cstdint>
#include <vector>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/graph_edits.hpp>
#include <gallai/generators/building.hpp>
#include <gallai/generators/classic.hpp>
#include <gallai/generators/family.hpp>

namespace gallai::generators {
namespace {

RawGraph empty_digraph(std::uint64_t vertices, std::uint64_t arcs_each) {
  RawGraph graph = empty_graph(vertices, vertices * arcs_each);
  graph.directed = true;
  return graph;
}

RawGraph directed_torus(Vertex rows, Vertex columns) {
  RawGraph graph = empty_digraph(std::uint64_t{rows} * columns, 2);
  for (Vertex v = 0; v < graph.vertex_count; ++v) {
    graph.edges.push_back({v, v - v % columns + (v + 1) % columns});
    graph.edges.push_back({v, (v + columns) % graph.vertex_count});
  }
  return without_repeats(graph);
}

RawGraph directed_circulant(Vertex vertices, Vertex first, Vertex second,
                            std::optional<Vertex> third, std::optional<Vertex> fourth) {
  std::vector<Vertex> steps{first, second};
  if (third) steps.push_back(*third);
  if (fourth) steps.push_back(*fourth);
  RawGraph graph = empty_digraph(vertices, steps.size());
  for (Vertex v = 0; v < graph.vertex_count; ++v) {
    for (const Vertex step : steps) graph.edges.push_back({v, (v + step) % graph.vertex_count});
  }
  return without_repeats(graph);
}

/// The outer cycle comes first, and then the inner vertices in the same order.
RawGraph make_petersen(Vertex n, Vertex step) {
  if (step >= n) {
    throw InputError(
        fmt::format("the step is {}, and must be less than the {} vertices of a ring", step, n));
  }
  RawGraph graph = empty_graph(std::uint64_t{2} * n, std::uint64_t{3} * n);
  for (Vertex v = 0; v < n; ++v) {
    graph.edges.push_back({v, (v + 1) % n});
    graph.edges.push_back({v, n + v});
    graph.edges.push_back({n + v, n + (v + step) % n});
  }
  simplify(graph);
  return graph;
}

RawGraph make_wheel(Vertex vertices) {
  const Vertex rim = vertices - 1;
  RawGraph graph = empty_graph(rim + 1, std::uint64_t{2} * rim);
  for (Vertex v = 1; v <= rim; ++v) {
    graph.edges.push_back({0, v});
    graph.edges.push_back({v, v % rim + 1});
  }
  return graph;
}

RawGraph make_spider(std::uint64_t legs, Vertex length, std::optional<Vertex> last_length) {
  const std::uint64_t before_last = (legs - 1) * length;
  const std::uint64_t edges = before_last + last_length.value_or(length);
  RawGraph graph = empty_graph(edges + 1, edges);
  for (Vertex v = 0; v < edges; ++v) {
    const bool begins_leg = v <= before_last && v % length == 0;
    graph.edges.push_back({begins_leg ? 0 : v, v + 1});
  }
  return graph;
}

/// Joins the squares that share a row, a column or a diagonal, and are at most `reach` steps apart.
RawGraph with_moves(RawGraph board, Vertex rows, Vertex columns, Vertex reach) {
  for (Vertex v = 0; v < board.vertex_count; ++v) {
    const Vertex column = v % columns;
    for (Vertex right = 1; right <= reach && column + right < columns; ++right) {
      board.edges.push_back({v, v + right});
    }
    for (Vertex down = 1; down <= reach && v / columns + down < rows; ++down) {
      const Vertex below = v + down * columns;
      if (down <= column) board.edges.push_back({v, below - down});
      board.edges.push_back({v, below});
      if (column + down < columns) board.edges.push_back({v, below + down});
    }
  }
  return board;
}

RawGraph make_king(Vertex rows, Vertex columns) {
  const std::uint64_t squares = std::uint64_t{rows} * columns;
  return with_moves(empty_graph(squares, 4 * squares), rows, columns, 1);
}

RawGraph make_queens(Vertex rows, std::optional<Vertex> width) {
  const Vertex columns = width.value_or(rows);
  const std::uint64_t squares = empty_graph(std::uint64_t{rows} * columns).vertex_count;
  const std::uint64_t shorter = std::min(rows, columns);
  const std::uint64_t longer = std::max(rows, columns);
  const std::uint64_t diagonal = shorter * (shorter - 1) * (3 * longer - shorter - 1) / 3;
  const std::uint64_t straight = rows * pair_count(columns) + columns * pair_count(rows);
  return with_moves(empty_graph(squares, straight + diagonal), rows, columns, no_vertex);
}

RawGraph make_hypercube(Vertex dimension) {
  constexpr Vertex highest = 27;  // The next has more than `max_edges`.
  if (dimension > highest) {
    throw InputError(fmt::format("a hypercube's dimension can be at most {}", highest));
  }
  const std::uint64_t corners = std::uint64_t{1} << dimension;
  RawGraph graph = empty_graph(corners, corners * dimension / 2);
  for (Vertex v = 0; v < corners; ++v) {
    for (Vertex bit = 1; bit < corners; bit *= 2) {
      if ((v & bit) == 0) graph.edges.push_back({v, v | bit});
    }
  }
  return graph;
}

}  // namespace

void add_game_families(Families& into) {
  const Families added{
      family("directed-torus",
             "The product of two directed cycles: arcs lead right and down, and wrap around",
             {positive("rows", 3, "The length of one cycle"),
              positive("columns", 5, "The length of the other")},
             directed_torus),
      family("directed-circulant",
             "A ring with arcs that lead fixed steps ahead: the board of Kotzig's Nim",
             {positive("vertices", 10, "The places on the ring"),
              positive("step", 1, "How far one arc leads"),
              positive("second-step", 2, "How far another leads"),
              positive("third-step", {}, "And a third, if given"),
              positive("fourth-step", {}, "And a fourth")},
             directed_circulant),
      family("petersen",
             "The generalized Petersen graph GP(N, K): two rings of N, joined by spokes",
             {positive("vertices", 5, "N, the vertices of each ring", 3),
              positive("step", 2, "K, how far an edge of the inner ring leads")},
             make_petersen),
      family("wheel", "A hub joined to every vertex of a cycle",
             {positive("vertices", 10, "The number of vertices, with the hub", 4)}, make_wheel),
      family("spider", "Paths that share one end",
             {positive("legs", 3, "The number of paths"),
              positive("length", 2, "The edges of each"),
              {"last-length", {}, "The edges of the last, if it differs"}},
             make_spider),
      family("king", "The moves of a king on a board",
             {positive("rows", 8, "The number of rows"),
              positive("columns", 8, "The number of columns")},
             make_king),
      family("queens", "The squares of a chessboard, joined where a queen can move",
             {positive("rows", 8, "The number of rows"),
              positive("columns", {}, "The number of columns, if it differs")},
             make_queens),
      family("hypercube", "The strings of so many bits, joined where they differ in one",
             {{"dimension", 4, "The number of bits"}}, make_hypercube),
  };
  into.insert(into.end(), added.begin(), added.end());
}

}  // namespace gallai::generators
