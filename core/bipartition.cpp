#include <gallai/core/bipartition.hpp>

#include <algorithm>
#include <utility>

namespace gallai {
namespace {

/// A breadth-first forest coloured by depth, up to the first edge whose ends have one colour.
struct Colouring {
  std::vector<Side> side;
  std::vector<Vertex> parent;
  std::optional<Edge> clash;
};

Colouring colour(const Graph& graph) {
  const Vertex n = graph.vertex_count();
  Colouring found{std::vector<Side>(n, Side::left), std::vector<Vertex>(n, no_vertex), {}};
  std::vector<Vertex> queue;
  queue.reserve(n);
  for (Vertex root = 0; root < n; ++root) {
    if (found.parent[root] != no_vertex) continue;
    found.parent[root] = root;
    queue.assign(1, root);
    for (std::size_t head = 0; head < queue.size(); ++head) {
      const Vertex v = queue[head];
      for (const Vertex next : graph.neighbours(v)) {
        if (found.parent[next] == no_vertex) {
          found.parent[next] = v;
          found.side[next] = found.side[v] == Side::left ? Side::right : Side::left;
          queue.push_back(next);
        } else if (found.side[next] == found.side[v]) {
          found.clash = Edge{v, next};
          return found;
        }
      }
    }
  }
  return found;
}

/// Settles most small graphs, of which exhaustive runs have billions, without taking memory.
bool is_small_with_early_triangle(const Graph& graph) {
  constexpr Vertex most_tried = 3;  // They leave few graphs open, and cost a bipartite one little.
  if (graph.vertex_count() < most_tried || graph.vertex_count() > 64) return false;
  const auto row = [&](Vertex v) {
    std::uint64_t bits = 0;
    for (const Vertex next : graph.neighbours(v)) bits |= std::uint64_t{1} << next;
    return bits;
  };
  for (Vertex v = 0; v < most_tried; ++v) {
    const auto closes = [&, near = row(v)](Vertex next) { return (row(next) & near) != 0; };
    if (std::ranges::any_of(graph.neighbours(v), closes)) return true;
  }
  return false;
}

}  // namespace

std::optional<std::vector<Side>> two_colouring(const Graph& graph) {
  const std::uint64_t n = graph.vertex_count();
  const bool is_too_dense = graph.edge_count() > n * n / 4;  // For two sides, however they are cut.
  if (is_too_dense || is_small_with_early_triangle(graph)) return std::nullopt;
  Colouring found = colour(graph);
  if (found.clash) return std::nullopt;
  return std::move(found.side);
}

std::optional<std::vector<Side>> given_sides(const RawGraph& graph) {
  std::vector<Side> sides(graph.vertex_count, Side::right);
  if (const std::optional<Vertex> left = graph.left_count()) {
    std::fill_n(sides.begin(), std::min(*left, graph.vertex_count), Side::left);
    const auto crosses = [&](Edge e) { return e.u == e.v || sides[e.u] != sides[e.v]; };
    if (!std::ranges::all_of(graph.edges, crosses)) return std::nullopt;
    return sides;
  }
  std::vector<bool> is_end(graph.vertex_count);
  for (const auto [u, v] : graph.edges) {
    sides[u] = Side::left;
    is_end[u] = is_end[v] = true;
  }
  const auto ends_left = [&](Edge e) { return sides[e.v] == Side::left; };
  if (graph.edges.empty() || std::ranges::any_of(graph.edges, ends_left) ||
      std::ranges::count(is_end, false) != 0) {
    return std::nullopt;
  }
  return sides;
}

std::vector<Vertex> odd_cycle(const Graph& graph) {
  const Colouring found = colour(graph);
  if (!found.clash) return {};

  // Both ends are equally deep, so they reach their common ancestor in step.
  std::vector<Vertex> up;
  std::vector<Vertex> down;
  auto [u, v] = *found.clash;
  for (; u != v; u = found.parent[u], v = found.parent[v]) {
    down.push_back(u);
    up.push_back(v);
  }
  std::vector<Vertex> cycle{u};
  cycle.insert(cycle.end(), down.rbegin(), down.rend());
  cycle.insert(cycle.end(), up.begin(), up.end());
  return cycle;
}

}  // namespace gallai
