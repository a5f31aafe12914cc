#include <gallai/generators/classic.hpp>

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/generators/building.hpp>

namespace gallai::generators {
namespace {

void check_room(std::uint64_t edges, std::uint64_t pairs) {
  if (edges <= pairs) return;
  throw InputError(fmt::format("these vertices have room for {}, not for {}",
                               counted(pairs, "edge"), with_commas(edges)));
}

}  // namespace

RawGraph random_graph(Vertex vertices, std::uint64_t edges, Random& random) {
  check_room(edges, pair_count(vertices));
  RawGraph graph = empty_graph(vertices, edges);
  Vertex u = 0;
  std::uint64_t row = 0;  // The number of the pair (u, u + 1).
  for (const std::uint64_t pair : distinct_below(pair_count(vertices), edges, random)) {
    while (pair - row >= vertices - 1 - u) row += vertices - 1 - u++;
    graph.edges.push_back({u, u + 1 + static_cast<Vertex>(pair - row)});
  }
  return graph;
}

RawGraph random_bipartite(Vertex left, Vertex right, std::uint64_t edges, Random& random) {
  const std::uint64_t pairs = std::uint64_t{left} * right;
  check_room(edges, pairs);
  RawGraph graph = empty_bipartite(left, right, edges);
  for (const std::uint64_t pair : distinct_below(pairs, edges, random)) {
    graph.edges.push_back(
        {static_cast<Vertex>(pair / right), left + static_cast<Vertex>(pair % right)});
  }
  return graph;
}

RawGraph random_tree(Vertex vertices, Random& random) {
  // Aldous's construction: the first entrances of a random walk on the complete graph.
  RawGraph graph = empty_graph(vertices, vertices);
  for (Vertex v = 1; v < vertices; ++v) {
    graph.edges.push_back({std::min(random.below(vertices), v - 1), v});
  }
  shuffle(graph, random);
  simplify(graph);
  return graph;
}

RawGraph path(Vertex vertices) {
  RawGraph graph = empty_graph(vertices, vertices);
  for (Vertex v = 1; v < vertices; ++v) graph.edges.push_back({v - 1, v});
  return graph;
}

RawGraph cycle(Vertex vertices) {
  RawGraph graph = path(vertices);
  if (vertices >= 3) graph.edges.push_back({0, vertices - 1});
  return graph;
}

RawGraph complete(Vertex vertices) {
  RawGraph graph = empty_graph(vertices, pair_count(vertices));
  for (Vertex u = 0; u < vertices; ++u) {
    for (Vertex v = u + 1; v < vertices; ++v) graph.edges.push_back({u, v});
  }
  return graph;
}

RawGraph complete_bipartite(Vertex left, Vertex right) {
  RawGraph graph = empty_bipartite(left, right, std::uint64_t{left} * right);
  for (Vertex u = 0; u < left; ++u) {
    for (Vertex v = left; v < left + right; ++v) graph.edges.push_back({u, v});
  }
  return graph;
}

RawGraph grid(Vertex rows, Vertex columns, double holes, Random& random) {
  const std::uint64_t cells = std::uint64_t{rows} * columns;
  RawGraph graph = empty_graph(cells, 2 * cells);
  GridNames names{.rows = rows, .columns = columns};
  std::vector<Vertex> latest(columns, no_vertex);  // The last cell seen in each column.
  for (std::uint64_t cell = 0; cell < cells; ++cell) {
    const auto column = static_cast<Vertex>(cell % columns);
    const Vertex above = std::exchange(latest[column], no_vertex);
    if (random.chance(holes)) continue;
    const Vertex v = latest[column] = static_cast<Vertex>(names.cells.size());
    names.cells.push_back(cell);
    if (above != no_vertex) graph.edges.push_back({above, v});
    if (column > 0 && latest[column - 1] != no_vertex) graph.edges.push_back({v - 1, v});
  }
  graph.vertex_count = static_cast<Vertex>(names.cells.size());
  graph.names = std::move(names);
  return graph;
}

}  // namespace gallai::generators
