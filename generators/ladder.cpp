#include <gallai/generators/ladder.hpp>

#include <algorithm>
#include <array>
#include <cmath>

#include <gallai/generators/building.hpp>
#include <gallai/generators/classic.hpp>
#include <gallai/generators/sample.hpp>
#include <gallai/generators/structured.hpp>
#include <gallai/generators/traps.hpp>

namespace gallai::generators {
namespace {

constexpr std::uint64_t tiny_rungs = 360;
constexpr std::uint64_t small_rungs = 80;
constexpr std::uint64_t rungs_per_size = 50;
constexpr std::uint64_t edges_per_vertex = 50;
constexpr int most_draws = 1000;

/// What a shape may use.
struct Room {
  Vertex vertices;
  std::uint64_t edges;

  /// The vertices for a shape with so many edges a vertex.
  [[nodiscard]] Vertex at_density(double per_vertex) const {
    return static_cast<Vertex>(std::min<double>(vertices, static_cast<double>(edges) / per_vertex));
  }

  /// The vertices for a shape that is as dense as the contest's largest, or else nearly complete.
  [[nodiscard]] Vertex when_dense() const {
    const auto complete = static_cast<Vertex>(2 * std::sqrt(edges));
    return std::min(vertices, std::max(at_density(edges_per_vertex), complete));
  }
};

/// Left vertex i is joined to the right vertices up to i, within a band. Its one perfect matching
/// is the last that a greedy choice would find.
RawGraph staircase(Room room, Random& /*random*/) {
  const Vertex side = room.when_dense() / 2;
  RawGraph graph = empty_bipartite(side, side);
  for (Vertex u = 0; u < side; ++u) {
    for (Vertex v = u - std::min<Vertex>(u, 2 * edges_per_vertex - 1); v <= u; ++v) {
      graph.edges.push_back({side - 1 - u, side + v});
    }
  }
  return graph;
}

RawGraph dense_bipartite(Room room, Random& random) {
  const Vertex side = room.when_dense() / 2;
  return random_bipartite(side, side, std::min(room.edges, std::uint64_t{side} * side), random);
}

RawGraph sparse_bipartite(Room room, Random& random) {
  const Vertex n = room.vertices;
  return random_bipartite(n / 2, n / 2, std::min<std::uint64_t>(room.edges, 3ULL * n / 2), random);
}

RawGraph dense_blocks(Room room, Random& random) {
  const Vertex n = room.when_dense();
  const Block block{n / 6 - 1, 1};
  const std::uint64_t extra = std::min(room.edges - n, std::uint64_t{n} * n);
  return dulmage_mendelsohn(block, n / 2 - 2 * block.pairs - 1, block, extra, random);
}

RawGraph nested_blossoms(Room room, Random& random) {
  const Vertex n = room.at_density(1.5);
  return gallai_edmonds({.odd = std::vector<Vertex>(3, (n / 3 - 2) | 1U), .barrier = 2}, random);
}

RawGraph square_grid(Room room, Random& random) {
  const Vertex n = room.at_density(2);
  const auto rows = static_cast<Vertex>(std::sqrt(n));
  return grid(rows, n / rows, 0.05, random);
}

/// Always shuffled: in its own order, a greedy start matches all of it.
RawGraph shuffled_gadgets(Room room, Random& random) {
  RawGraph graph = gadget_chain(std::max(room.at_density(1.5), 16U), random);
  shuffle(graph, random);
  return graph;
}

struct Shape {
  std::string_view name;
  RawGraph (*make)(Room, Random&);
};

/// Each needs at least so much room.
constexpr Room least_room{8, 20};
constexpr auto shapes = std::to_array<Shape>({
    {"path", [](Room room, Random&) { return path(room.at_density(1)); }},
    {"shorter-path", [](Room room, Random&) { return path(room.at_density(1) - 1); }},
    {"cycle", [](Room room, Random&) { return cycle(room.at_density(1)); }},
    {"shorter-cycle", [](Room room, Random&) { return cycle(room.at_density(1) - 1); }},
    {"left-star",
     [](Room room, Random&) { return complete_bipartite(1, room.at_density(0.5) / 2); }},
    {"right-star",
     [](Room room, Random&) { return complete_bipartite(room.at_density(0.5) / 2, 1); }},
    {"ladder",
     [](Room room, Random& random) { return grid(2, room.at_density(1.5) / 2, 0, random); }},
    {"sparse", sparse_bipartite},
    {"grid", square_grid},
    {"nested-blossoms", nested_blossoms},
    {"staircase", staircase},
    {"dense", dense_bipartite},
    {"dense-blocks", dense_blocks},
    {"phased-kuhn-trap",
     [](Room room, Random& random) { return phased_kuhn_trap(room.at_density(2.5) / 2, random); }},
    {"hopcroft-karp-trap",
     [](Room room, Random& random) {
       return hopcroft_karp_trap(room.at_density(2.5) / 2, random);
     }},
    {"gadget-chain", shuffled_gadgets},
});

bool fits(const Ladder& ladder, const RawGraph& graph) {
  const Vertex scale = std::max(ladder.top, contest_vertices);
  const Vertex left = graph.left_count().value_or(graph.vertex_count / 2);
  return std::max(left, graph.vertex_count - left) <= (scale + 1) / 2 &&
         graph.edges.size() <= ladder.edge_bound() && graph.vertex_count <= ladder.top &&
         has_no_empty_side(graph) && ladder.graph_class.contains(graph, ladder.budget);
}

}  // namespace

bool has_no_empty_side(const RawGraph& graph) {
  return graph.left_count() != 0U && graph.left_count() != graph.vertex_count;
}

std::uint64_t Ladder::edge_bound() const {
  return most_edges.value_or(edges_per_vertex * std::max(top, contest_vertices));
}

std::string_view Ladder::shape_of(std::uint64_t number) {
  if (number < tiny_rungs + small_rungs) return {};
  const std::size_t shape = (number - tiny_rungs - small_rungs) % rungs_per_size / 3;
  return shape < shapes.size() ? shapes[shape].name : "";
}

std::uint64_t Ladder::at_the_top(std::uint64_t number) {
  if (number < tiny_rungs + small_rungs) return number;
  return number + (rungs - 1 - number) / rungs_per_size * rungs_per_size;
}

RawGraph Ladder::sample(Vertex vertices, Random& random) const {
  vertices = std::min(std::max(vertices, 2U), top);
  for (int draw = 1;; ++draw, vertices -= vertices / 50) {
    RawGraph graph = sample_graph(graph_class, vertices, random);
    const bool thinned = graph.edges.size() > edge_bound();
    if (thinned) graph.edges.resize(static_cast<std::size_t>(edge_bound()));
    if (top == 1 || draw == most_draws || fits(*this, graph) || Budget(budget).expired())
      return graph;
    if (thinned) vertices = std::max(2U, vertices / 4 * 3);
  }
}

RawGraph Ladder::rung(std::uint64_t number, Random& random) const {
  static_assert(rungs == tiny_rungs + small_rungs + 4 * rungs_per_size);
  if (number < tiny_rungs) return sample(static_cast<Vertex>(2 + number / 30), random);
  number -= tiny_rungs;
  if (number < small_rungs) return sample(static_cast<Vertex>(14 + number / 3), random);
  number -= small_rungs;

  const Vertex part =
      std::array{16U, 6U, 2U, 1U}.at(static_cast<std::size_t>(number / rungs_per_size));
  const Vertex vertices = top / part;
  const Room room{vertices, most_edges ? *most_edges / part : edges_per_vertex * vertices};
  const std::size_t shape = number % rungs_per_size / 3;
  if (shape >= shapes.size() || vertices < least_room.vertices || room.edges < least_room.edges) {
    return sample(vertices, random);
  }
  if (shapes[shape].make == shuffled_gadgets && graph_class.bipartite)
    return sample(vertices, random);
  RawGraph graph = shapes[shape].make(room, random);
  if (graph_class.bipartite) declare_sides(graph);
  if (number % 3 == 1) std::ranges::reverse(graph.edges);
  if (number % 3 == 2) shuffle(graph, random);
  return fits(*this, graph) ? graph : sample(vertices, random);
}

}  // namespace gallai::generators
