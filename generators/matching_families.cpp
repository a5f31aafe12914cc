// Families on which matching codes are compared. Hi-lo, rope, few-g, many-g and zipf are after
// Cherkassky, Goldberg, Martin, Setubal and Stolfi (1998).

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include <gallai/core/error.hpp>
#include <gallai/core/option.hpp>
#include <gallai/generators/building.hpp>
#include <gallai/generators/classic.hpp>
#include <gallai/generators/family.hpp>

namespace gallai::generators {
namespace {

/// Left block i meets the right blocks from i on. The later right blocks are the smaller ones, so
/// the last left vertices have too few neighbours.
RawGraph block_triangular(std::uint64_t side, std::uint64_t blocks, double probability,
                          Random& random) {
  blocks = std::min(blocks, side);
  Sides graph(side, side, product(side, side) * probability / 2);
  for (std::uint64_t u = 0; u < side; ++u) {
    const std::uint64_t blocks_met = blocks - u * blocks / side;
    const std::uint64_t reach = side * blocks_met / blocks * (blocks + blocks_met) / (2 * blocks);
    for (std::uint64_t v = side - reach; v < side; ++v) {
      if (random.chance(probability)) graph.join(u, v);
    }
  }
  return graph.finish();
}

/// A cell of a square matrix, found by choosing quarters with the weights of Graph 500.
Edge rmat_cell(Vertex side, Random& random) {
  Edge cell{0, 0};
  for (Edge size{side, side}; size.u > 1 || size.v > 1;) {
    const std::uint32_t roll = random.below(100U);
    const bool low = roll >= 76;
    const bool right = (roll >= 57 && roll < 76) || roll >= 95;
    const auto halve = [](Vertex& first, Vertex& length, bool second_half) {
      const Vertex half = (length + 1) / 2;
      if (second_half && length > 1) first += half;
      length = second_half && length > 1 ? length - half : half;
    };
    halve(cell.u, size.u, low);
    halve(cell.v, size.v, right);
  }
  return cell;
}

RawGraph bipartite_rmat(Vertex side, Vertex edges, Random& random) {
  Sides graph(side, side, edges);
  for (Vertex left = edges; left > 0; --left) {
    const auto [u, v] = rmat_cell(side, random);
    graph.join(u, v);
  }
  return graph.finish();
}

RawGraph general_rmat(Vertex vertices, Vertex edges, Random& random) {
  RawGraph graph = empty_graph(vertices, edges);
  graph.edges.resize(edges);
  for (Edge& edge : graph.edges) edge = rmat_cell(graph.vertex_count, random);
  simplify(graph);
  return graph;
}

RawGraph hi_lo(std::uint64_t groups, std::uint64_t size, std::uint64_t reach) {
  const std::uint64_t side = size * groups;
  Sides graph(side, side, 2 * product(side, std::min(reach + 1, size)));
  for (std::uint64_t u = 0; u < side; ++u) {
    for (std::uint64_t v = u - std::min(u % size, reach); v <= u; ++v) {
      graph.join(u, v);
      if (v + size < side) graph.join(u, v + size);
    }
  }
  return graph.finish();
}

/// A chain of blocks, folded in the middle, whose links are by turns perfect matchings and random.
RawGraph rope(std::uint64_t blocks, std::uint64_t size, Random& random) {
  Sides graph(size * blocks, size * blocks, product(size * blocks, size));
  const auto first_of = [&](std::uint64_t link) {
    return size * std::min(link, 2 * blocks - 1 - link);
  };
  for (std::uint64_t link = 0; link < 2 * blocks; link += 2) {
    for (std::uint64_t i = 0; i < size; ++i) {
      graph.join(first_of(link) + i, first_of(link + 1) + i);
      for (std::uint64_t j = 0; link > 0 && j < size; ++j) {
        if (random.below(size) != 0) graph.join(first_of(link) + i, first_of(link - 1) + j);
      }
    }
  }
  return graph.finish();
}

RawGraph ring_of_groups(std::uint64_t side, std::uint64_t groups, Random& random) {
  const std::uint64_t size = (side + groups - 1) / groups;
  Sides graph(side, side, product(side, 5));
  for (std::uint64_t u = 0; u < side; ++u) {
    for (std::uint64_t left = successes(10, 0.5, random); left > 0; --left) {
      graph.join(u, (u / size * size + side - size + random.below(3 * size)) % side);
    }
  }
  return graph.finish();
}

RawGraph zipf(std::uint64_t side, Vertex edges, Random& random) {
  Sides graph(side, side, edges);
  // Each doubling of the rank is equally likely, and rejection shapes the weights within it.
  const auto rank = [&, doublings = static_cast<std::uint64_t>(std::bit_width(side))] {
    while (true) {
      const std::uint64_t low = std::uint64_t{1} << random.below(doublings);
      const std::uint64_t drawn = low + random.below(low);
      if (drawn <= side && random.below(drawn) < low) return drawn - 1;
    }
  };
  for (Vertex left = edges; left > 0; --left) {
    const std::uint64_t u = rank();
    graph.join(u, rank());
  }
  return graph.finish();
}

RawGraph half_graph(std::uint64_t side) {
  Sides graph(side, side, product(side, side + 1) / 2);
  for (std::uint64_t u = 0; u < side; ++u) {
    for (std::uint64_t v = 0; v < side - u; ++v) graph.join(u, v);
  }
  return graph.finish();
}

/// In each path a greedy start leaves both ends exposed, and each length needs a phase of its own.
RawGraph paths_of_every_length(std::uint64_t paths) {
  Sides graph(pair_count(paths + 1), pair_count(paths + 1), product(paths, paths));
  const std::uint64_t last = pair_count(paths + 1) - 1;
  for (std::uint64_t pairs = 1, first = 0; pairs <= paths; first += pairs++) {
    for (std::uint64_t u = first; u < first + pairs; ++u) {
      graph.join(u, last - u);
      if (u + 1 < first + pairs) graph.join(u, last - u - 1);
    }
  }
  return graph.finish();
}

/// A full block that no perfect matching uses, and a few full rows and columns that hide the
/// leaves.
RawGraph karp_sipser_trap(std::uint64_t half, std::uint64_t full) {
  full = std::min(full, half);
  Sides graph(2 * half, 2 * half, product(half, half + 2 * full + 2));
  for (std::uint64_t u = 0; u < half; ++u) {
    for (std::uint64_t v = 0; v < half; ++v) {
      graph.join(u, v);
      if (u == v || u >= half - full) graph.join(u, half + v);
      if (u == v || v >= half - full) graph.join(half + u, v);
    }
  }
  return graph.finish();
}

RawGraph ladder(std::uint64_t rungs) {
  Sides graph(rungs, rungs, product(rungs, 3));
  for (std::uint64_t u = 0; u < rungs; ++u) {
    for (std::uint64_t v = u == 0 ? 0 : u - 1; v <= u + 1 && v < rungs; ++v) graph.join(u, v);
  }
  return graph.finish();
}

/// Pairs three stubs a vertex at random, until no loop or repeated edge arises (about 1 try in 7).
RawGraph cubic(std::uint64_t n, Random& random) {
  if (n % 2 == 1) throw InputError("a cubic graph needs an even number of " + option("vertices"));
  RawGraph graph = empty_graph(n, 3 * n / 2);
  std::vector<Vertex> stubs(static_cast<std::size_t>(3 * n));
  for (std::size_t i = 0; i < stubs.size(); ++i) stubs[i] = static_cast<Vertex>(i / 3);
  while (graph.edges.size() != 3 * n / 2) {
    random.shuffle(stubs);
    graph.edges.clear();
    for (std::size_t i = 0; i < stubs.size() && stubs[i] != stubs[i + 1]; i += 2) {
      graph.edges.push_back({stubs[i], stubs[i + 1]});
    }
    if (graph.edges.size() == 3 * n / 2) simplify(graph);
  }
  return graph;
}

/// Three blossoms of one depth, joined in a cycle by random edges, make a blossom of the next.
RawGraph triangles_of_triangles(std::uint64_t n, Random& random) {
  RawGraph graph = empty_graph(n, 3 * n / 2);
  for (std::vector<Edge> spans{{0, graph.vertex_count}}; !spans.empty();) {
    const auto [first, size] = spans.back();
    spans.pop_back();
    if (size < 3) continue;
    const Vertex third = (size / 3 - 1) | 1U;
    const std::array<Edge, 3> parts{
        {{first, third}, {first + third, third}, {first + 2 * third, size - 2 * third}}};
    for (std::size_t i = 0; i < 3; ++i) {
      const Vertex from = parts[i].u + random.below(parts[i].v);
      graph.edges.push_back({from, parts[(i + 1) % 3].u + random.below(parts[(i + 1) % 3].v)});
      spans.push_back(parts[i]);
    }
  }
  simplify(graph);
  return graph;
}

RawGraph triangle_chain(std::uint64_t triangles) {
  RawGraph graph = empty_graph(3 * triangles, 4 * triangles);
  for (Vertex v = 0; v < graph.vertex_count; v += 3) {
    if (v > 0) graph.edges.push_back({v - 1, v});
    graph.edges.insert(graph.edges.end(), {{v, v + 1}, {v, v + 2}, {v + 1, v + 2}});
  }
  return graph;
}

RawGraph mesh(Vertex rows, Vertex columns, double holes, Random& random) {
  RawGraph graph = grid(rows, columns, holes, random);
  const std::vector<std::uint64_t> cells = std::get<GridNames>(graph.names).cells;
  graph.names = NumberedNames{1};
  for (Vertex v = 0, below = 0; v < graph.vertex_count; ++v) {
    const std::uint64_t corner = cells[v] + columns + 1;
    while (below < graph.vertex_count && cells[below] < corner) ++below;
    if (corner % columns != 0 && below < graph.vertex_count && cells[below] == corner) {
      graph.edges.push_back({v, below});
    }
  }
  simplify(graph);
  return graph;
}

}  // namespace

void add_matching_families(Families& into) {
  const Parameter side = positive("side", 12, "The vertices on each side");
  const Parameter draws{"edges", 40, "The edges to draw, repeats included"};
  const auto groups = [](double count) {
    return positive("groups", count, "The number of groups");
  };
  const Families added{
      family("block-triangular",
             "Dense random blocks on and above a diagonal, with no perfect matching",
             {side,
              positive("blocks", 8, "The number of blocks"),
              {"probability", 0.5, "The probability of an edge within them",
               Parameter::Kind::probability}},
             block_triangular),
      family("bipartite-rmat", "A bipartite graph with skewed degrees", {side, draws},
             bipartite_rmat),
      family("rmat", "A graph with skewed degrees",
             {positive("vertices", 16, "The number of vertices"), draws}, general_rmat),
      family("hi-lo", "Bands with exactly one perfect matching",
             {groups(4),
              positive("size", 5, "The vertices of a group, on each side"),
              {"reach", 4, "How many earlier vertices of its group a vertex meets"}},
             hi_lo),
      family("rope", "A folded chain of blocks with exactly one perfect matching",
             {positive("blocks", 4, "The blocks on each side"),
              positive("size", 6, "The vertices of a block")},
             rope),
      family("few-g", "Random edges between near groups in a short ring", {side, groups(32)},
             ring_of_groups),
      family("many-g", "Random edges between near groups in a long ring", {side, groups(256)},
             ring_of_groups),
      family("zipf", "A bipartite graph whose edge i-j has weight 1/(ij)", {side, draws}, zipf),
      family("ladder", "Two paths joined by rungs", {positive("rungs", 5, "The number of rungs")},
             ladder),
      family("kuhn-worst", "A half graph, in the order that misleads Kuhn's method", {side},
             half_graph),
      family("hopcroft-karp-worst", "One path of every odd length, each needing a phase of its own",
             {positive("paths", 4, "The number of paths")}, paths_of_every_length),
      family("karp-sipser-worst", "A full block that lures Karp and Sipser's guesses",
             {positive("half", 6, "Half the vertices of each side"),
              {"full", 2, "The full rows and columns"}},
             karp_sipser_trap),
      family("cubic", "A uniformly random graph of degree 3",
             {positive("vertices", 10, "The number of vertices, which must be even", 4)}, cubic),
      family("nested-blossoms", "Triangles of triangles of triangles",
             {positive("vertices", 27, "The number of vertices")}, triangles_of_triangles),
      family("triangle-chain", "Triangles in a row, joined by single edges",
             {positive("triangles", 4, "The number of triangles")}, triangle_chain),
      family(
          "mesh", "A grid with diagonals and random holes",
          {positive("rows", 5, "The number of rows"),
           positive("columns", 5, "The number of columns"),
           {"holes", 0.05, "The probability that a cell is a hole", Parameter::Kind::probability}},
          mesh),
  };
  into.insert(into.end(), added.begin(), added.end());
}

}  // namespace gallai::generators
