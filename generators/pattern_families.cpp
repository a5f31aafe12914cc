// Patterns of sparse matrices on which one matching method or another is slow. Each is bipartite,
// and can be given odd cycles, which shut out the methods for two sides.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <utility>
#include <vector>

#include <gallai/generators/building.hpp>
#include <gallai/generators/family.hpp>

namespace gallai::generators {
namespace {

/// More full rows than full columns, around an empty corner, so that the rows fight for ever. Two
/// further rows leave the columns in surplus, which makes the rows the side that searches.
RawGraph arrow(std::uint64_t blocks, std::uint64_t border) {
  const std::uint64_t inner = 2 * blocks;
  constexpr std::uint64_t spare = 5;
  Sides graph(inner + border + 3, inner + border + spare, product(inner, 2 * border + 3));
  for (std::uint64_t i = 0; i < inner; ++i) {
    for (const std::uint64_t column : {i, i ^ 1U}) graph.join(i, column);
    for (std::uint64_t j = 0; j <= border; ++j) graph.join(inner + j, i);
    for (std::uint64_t j = 0; j < border; ++j) graph.join(i, inner + j);
  }
  for (std::uint64_t j = 0; j < 2 * spare; ++j) {
    graph.join(inner + border + 1 + j % 2, inner + border + j / 2);
  }
  return graph.finish();
}

/// A part whose border rows share its columns and outnumber its border columns, and its transpose.
RawGraph square_arrow(std::uint64_t blocks, std::uint64_t border, Random& random) {
  const std::uint64_t inner = 2 * blocks;
  const Edge size{static_cast<Vertex>(inner + 2 * border), static_cast<Vertex>(inner + border)};
  Sides graph(2 * inner + 3 * border, 2 * inner + 3 * border, product(inner, 8));
  const auto join_twice = [&](std::uint64_t row, std::uint64_t column) {
    graph.join(row, column);
    graph.join(size.u + column, size.v + row);
  };
  for (std::uint64_t i = 0; i < inner; ++i) {
    for (const std::uint64_t column : {i, i ^ 1U}) join_twice(i, column);
    join_twice(inner + random.below(2 * border), i);
    join_twice(i, inner + random.below(border));
  }
  return graph.finish();
}

/// A path that is matched at both ends leaves a vertex of each block exposed. The first block can
/// reach into the tail, which has a perfect matching of its own, but gains nothing there.
RawGraph barbell(std::uint64_t size, std::uint64_t pairs, std::uint64_t tail_blocks,
                 Random& random) {
  const std::uint64_t far = size * (pairs + 1);
  const std::uint64_t tail = 2 * tail_blocks;
  const std::uint64_t first = far + size;
  Sides graph(first + tail, first + tail, 2 * product(size, size) + product(far + 2 * tail, 2));
  for (std::uint64_t i = 0; i < size; ++i) {
    for (std::uint64_t j = 0; j < size; ++j) {
      graph.join(i, j);
      graph.join(far + i, far + j);
    }
    for (std::uint64_t row = size + i; row < first; row += size) {
      graph.join(row, row - size);
      if (row < far) graph.join(row, row);
    }
    for (int left = tail == 0 ? 0 : 16; left > 0; --left) graph.join(i, first + random.below(tail));
  }
  for (std::uint64_t i = 0; i < tail; ++i) {
    for (const std::uint64_t column : {i, i ^ 1U, random.below(tail), random.below(tail)}) {
      graph.join(first + i, first + column);
    }
  }
  return graph.finish();
}

/// Its augmenting paths are long and cross one another.
RawGraph chords(std::uint64_t side, std::uint64_t reach, Random& random) {
  Sides graph(side, side, product(side, 3));
  for (std::uint64_t u = 0; u < side; ++u) {
    const std::uint64_t back = std::min(u, random.between(reach, 2 * reach));
    for (const std::uint64_t v : {u, (u + 1) % side, u - back}) graph.join(u, v);
  }
  return graph.finish();
}

RawGraph block_chain(std::uint64_t blocks, std::uint64_t reach, Random& random) {
  const std::uint64_t side = 2 * blocks;
  Sides graph(side, side, product(side, 4));
  for (std::uint64_t u = 0; u < side; ++u) {
    const std::uint64_t block = u - u % 2;
    for (std::uint64_t k = 0; k < 2; ++k) {
      graph.join(u, block + k);
      if (block > 0) graph.join(u, block - 1 - random.below(std::min(block, reach)));
    }
  }
  return graph.finish();
}

RawGraph band(std::uint64_t side, std::uint64_t below, std::uint64_t above, double probability,
              Random& random) {
  const std::uint64_t diagonals = std::min(below, side) + std::min(above, side) + 1;
  Sides graph(side, side, product(side, diagonals) * probability / 2);
  for (std::uint64_t u = 0; u < side; ++u) {
    for (std::uint64_t v = u - std::min(u, below); v <= u + above && v < side; ++v) {
      if (random.chance(probability)) graph.join(u, v);
    }
  }
  return graph.finish();
}

RawGraph cube(std::uint64_t length, std::optional<std::uint64_t> layers) {
  const auto cells = static_cast<std::uint64_t>(
      std::min(product(length, length) * static_cast<double>(layers.value_or(length)), 1e18));
  RawGraph graph = empty_graph(cells, 3 * cells);
  for (Vertex v = 0; v < cells; ++v) {
    for (const std::uint64_t step : {std::uint64_t{1}, length, length * length}) {
      const bool has_earlier = step == length * length ? v >= step : v / step % length > 0;
      if (has_earlier) graph.edges.push_back({static_cast<Vertex>(v - step), v});
    }
  }
  declare_sides(graph);
  simplify(graph);
  return graph;
}

RawGraph small_pieces(std::uint64_t pieces, std::uint64_t size, Random& random) {
  const std::uint64_t side = size * pieces;
  Sides graph(side, side, product(side, size) / 2);
  for (std::uint64_t u = 0; u < side; ++u) {
    for (std::uint64_t j = 0; j < size; ++j) {
      if (random.chance(0.5)) graph.join(u, u - u % size + j);
    }
  }
  return graph.finish();
}

/// Column v also has an entry in row v, if there is one, so that every row can be matched.
RawGraph wide(std::uint64_t rows, std::uint64_t columns, Vertex entries, Random& random) {
  Sides graph(rows, columns, product(columns, entries));
  for (std::uint64_t v = 0; v < columns; ++v) {
    for (Vertex k = 0; k < entries; ++k) {
      graph.join(k == 0 && v < rows ? v : random.below(rows), v);
    }
  }
  return graph.finish();
}

/// Random points in a square of cells, listed cell by cell. Those closer than a cell's side are
/// joined; with two sides, only if they are of different kinds.
template <bool HasSides>
RawGraph near_points(Vertex vertices, double degree, Random& random) {
  constexpr std::int64_t unit = 1024;
  const double edges = vertices * std::min<double>(degree, vertices) / 2;
  RawGraph graph = empty_graph(vertices, static_cast<std::uint64_t>(edges));
  const double per_cell = std::max(degree, 1.0) / std::numbers::pi;
  const auto width = static_cast<std::int64_t>(
      std::max(1.0, std::sqrt(vertices / (HasSides ? 2 * per_cell : per_cell))));
  using Place = std::array<std::int64_t, 4>;  // Its cell, its coordinates and its side.
  std::vector<Place> places(graph.vertex_count);
  for (Place& place : places) {
    const std::int64_t x = random.between<std::int64_t>(0, width * unit - 1);
    const std::int64_t y = random.between<std::int64_t>(0, width * unit - 1);
    place = {y / unit * width + x / unit, x, y, random.between(0, 1)};
  }
  std::ranges::sort(places);
  for (Vertex u = 0; u < graph.vertex_count; ++u) {
    const auto [cell, x, y, side] = places[u];
    for (const std::int64_t middle : {cell, cell + width}) {
      auto other = std::ranges::lower_bound(places, Place{middle - 1});
      for (; other != places.end() && (*other)[0] <= middle + 1; ++other) {
        const std::int64_t across = (*other)[1] - x;
        const std::int64_t down = (*other)[2] - y;
        if (across * across + down * down >= unit * unit) continue;
        if (HasSides && (*other)[3] == side) continue;
        graph.edges.push_back({u, static_cast<Vertex>(other - places.begin())});
      }
    }
  }
  simplify(graph);
  if (HasSides) declare_sides(graph);
  return graph;
}

/// Makes each of the first `left` vertices a cycle, whose vertices take its edges in turn.
RawGraph blown_up(const RawGraph& graph, Vertex left, std::uint64_t length) {
  RawGraph blown =
      empty_graph(graph.vertex_count + left * (length - 1), graph.edges.size() + left * length);
  const auto place = [&](std::uint64_t v, std::uint64_t turn) {
    return static_cast<Vertex>(v < left ? v * length + turn % length : v + left * (length - 1));
  };
  for (Vertex v = 0; v < left; ++v) {
    for (Vertex i = 0; i < length; ++i) blown.edges.push_back({place(v, i), place(v, i + 1)});
  }
  std::vector<Vertex> turns(left);
  for (const auto [u, v] : graph.edges) blown.edges.push_back({place(u, turns[u]++), place(v, 0)});
  return blown;
}

/// Spoils the two sides of `graph`, as the parameters of `spoilable` ask.
RawGraph with_odd_cycles(RawGraph graph, std::uint64_t separate, std::uint64_t attached,
                         Vertex odd_edges, Vertex length, Random& random) {
  if (separate + attached + odd_edges == 0 && length == 1) return graph;
  Vertex left = *graph.left_count();
  if (length > 1) {
    graph = blown_up(graph, left, length);
    left *= length;
  }
  const Vertex n = graph.vertex_count;
  RawGraph spoilt = empty_graph(n + 3 * (separate + attached),
                                graph.edges.size() + 4 * (separate + attached) + odd_edges);
  spoilt.edges.assign(graph.edges.begin(), graph.edges.end());
  for (Vertex v = n; v < spoilt.vertex_count; v += 3) {
    spoilt.edges.insert(spoilt.edges.end(), {{v, v + 1}, {v, v + 2}, {v + 1, v + 2}});
    if (v - n < 3 * attached) spoilt.edges.push_back({random.below(n), v});
  }
  for (Vertex k = 0; k < odd_edges && left > 1; ++k) {
    const Vertex v = random.below(left - 1);
    spoilt.edges.push_back({v, v + 1});
  }
  simplify(spoilt);
  return spoilt;
}

Family spoilable(Family pattern) {
  const std::size_t own = pattern.parameters.size();
  pattern.parameters.insert(
      pattern.parameters.end(),
      {{"triangles", 0, "Add so many separate triangles"},
       {"attached", 0, "Add so many triangles that hang on an edge"},
       {"odd-edges", 0, "Add so many edges within the left side"},
       positive("blow-up", 1, "Make each left vertex a cycle of this length")});
  pattern.make = [own, make = std::move(pattern.make)](const Arguments& given, Random& random) {
    const auto added = [&](std::size_t i) { return static_cast<Vertex>(*given[own + i]); };
    return with_odd_cycles(make(given, random), added(0), added(1), added(2), added(3), random);
  };
  return pattern;
}

}  // namespace

void add_pattern_families(Families& into) {
  const Parameter side = positive("side", 12, "The vertices on each side");
  const Parameter blocks = positive("blocks", 5, "The full 2 x 2 blocks on the diagonal");
  const Parameter border = positive("border", 2, "The columns of the border");
  const std::vector<Parameter> points{positive("vertices", 20, "The number of points"),
                                      {"degree", 4, "The mean degree", Parameter::Kind::number, 1}};
  const Families patterns{
      family("arrow", "A block diagonal with a full border, and no full rank", {blocks, border},
             arrow),
      family("arrow-square", "A square block diagonal with sparse borders", {blocks, border},
             square_arrow),
      family("barbell", "Two full blocks joined by many paths",
             {positive("block", 3, "The vertices of a block, on each side"),
              {"pairs", 1, "The vertices inside a path, on each side"},
              {"tail", 0, "The 2 x 2 blocks of a random graph that hangs on the first"}},
             barbell),
      family("chords", "A long cycle with chords that point back",
             {side, positive("reach", 2, "A chord goes back by one to two times this")}, chords),
      family("block-chain", "A block-triangular matrix of 2 x 2 blocks",
             {blocks, positive("reach", 100, "How far before its block a row's other entries lie")},
             block_chain),
      family("band", "A band matrix, full or random",
             {side,
              {"below", 2, "The diagonals below the main one"},
              {"above", 2, "The diagonals above it"},
              {"probability", 1, "The probability of each entry", Parameter::Kind::probability}},
             band),
      family("cube", "A grid in three dimensions",
             {positive("length", 3, "The cells along an edge"),
              positive("layers", {}, "The cells upwards, if they differ")},
             cube),
      family("smalls", "Many small random pieces",
             {positive("pieces", 3, "The number of pieces"),
              positive("size", 4, "The vertices of a piece, on each side")},
             small_pieces),
      family("wide", "A random matrix with columns to spare, as in set covering",
             {positive("rows", 4, "The number of rows"),
              positive("columns", 12, "The number of columns"),
              positive("entries", 2, "The entries to draw for each column")},
             wide),
      family("bipartite-geometric", "Random points of two kinds in a square, joined when near",
             points, near_points<true>),
  };
  for (const Family& pattern : patterns) into.push_back(spoilable(pattern));
  into.push_back(family("geometric", "Random points in a square, joined when near", points,
                        near_points<false>));
}

}  // namespace gallai::generators
