#include <gallai/solver/matching/renumbering.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include <gallai/solver/matching/arcs.hpp>
#include <gallai/solver/matching/shape.hpp>

namespace gallai::solver {
namespace {

/// Numbers the vertices as a breadth-first search reaches them, so each row is copied as it is
/// read. The search takes a new root whenever fewer than `least_front` vertices are waiting.
Renumbering as_reached(const Graph& graph, Vertex least_front, Meter& meter) {
  const Vertex n = graph.vertex_count();
  Array<Vertex> number(n, no_vertex);
  Array<std::uint32_t> offsets(std::size_t{n} + 1);
  Array<Vertex> targets(graph.targets().size());
  Array<Vertex> original(std::size_t{n} + 1);
  Vertex reached = 0;
  std::uint32_t arcs = 0;
  const auto reach = [&](Vertex v) {
    original[reached] = v;
    const Vertex known = number[v];
    const Vertex given = number[v] = std::min(known, reached);
    reached += known == no_vertex ? 1 : 0;
    return given;
  };
  for (Vertex copied = 0, root = 0; copied < n;) {
    while (reached - copied < least_front && reached < n) reach(root++);
    const std::span<const Vertex> piece(&original[copied],
                                        std::min<std::size_t>(piece_size, reached - copied));
    if (piece.size() > 8) prefetch_neighbours(graph, piece, number.data());
    const std::uint32_t before = arcs;
    for (const Vertex v : piece) {
      offsets[copied++] = arcs;
      for (const Vertex next : graph.neighbours(v)) targets[arcs++] = reach(next);
    }
    meter.count(arcs - before + piece.size());
  }
  offsets[n] = arcs;
  original.pop_back();
  return {Graph(detail::TrustedCsr{}, std::move(offsets), std::move(targets)), std::move(original)};
}

/// A search from many roots numbers its trees in turns. This gives each tree a range of its own.
Renumbering tree_by_tree(const Renumbering& in_turns) {
  struct Place {
    Vertex vertex;
    std::uint32_t arc;
  };
  const Graph& graph = in_turns.copy;
  const Vertex n = graph.vertex_count();
  Array<Vertex> tree(n);
  std::vector<Place> places;
  for (Vertex v = 0; v < n; ++v) {
    Vertex parent = v;
    for (const Vertex next : graph.neighbours(v)) parent = std::min(parent, next);
    tree[v] = parent < v ? tree[parent] : static_cast<Vertex>(places.size());
    if (parent == v) places.emplace_back();
    ++places[tree[v]].vertex;
    places[tree[v]].arc += graph.degree(v);
  }
  Place end{};
  for (Place& place : places) {
    place = std::exchange(end, {end.vertex + place.vertex, end.arc + place.arc});
  }

  Array<std::uint32_t> offsets(std::size_t{n} + 1);
  Array<Vertex> original(n);
  Array<Vertex> number(n);
  for (Vertex v = 0; v < n; ++v) number[v] = places[tree[v]].vertex++;
  Array<Vertex> targets(end.arc);
  for (Vertex v = 0; v < n; ++v) {
    std::uint32_t arc = places[tree[v]].arc;
    original[number[v]] = in_turns.original[v];
    offsets[number[v]] = arc;
    for (const Vertex next : graph.neighbours(v)) targets[arc++] = number[next];
    places[tree[v]].arc = arc;
  }
  offsets[n] = end.arc;
  return {Graph(detail::TrustedCsr{}, std::move(offsets), std::move(targets)), std::move(original)};
}

/// One search of a narrow graph would wait for memory at every step. Searches from many roots
/// overlap their waits, and gather it in stretches that one search can then walk in the cache.
Renumbering by_way_of_stretches(const Graph& graph, Meter& meter) {
  const Renumbering stretches = tree_by_tree(as_reached(graph, piece_size, meter));
  Renumbering whole = as_reached(stretches.copy, 1, meter);
  for (Vertex& v : whole.original) v = stretches.original[v];
  return whole;
}

}  // namespace

std::optional<Renumbering> renumber(const Graph& graph, Plan::Order order, Meter& meter) {
  using enum Plan::Order;
  const bool is_ring = order == in_stretches || (order == automatic && is_scattered_ring(graph));
  if (!is_ring && order == automatic && !is_scattered_sheet(graph)) return std::nullopt;
  meter.require((is_ring ? 16 : 8) * graph.edge_count() + 52 * std::size_t{graph.vertex_count()});
  return is_ring ? by_way_of_stretches(graph, meter) : as_reached(graph, 1, meter);
}

Decomposition Renumbering::restore(const Decomposition& of_copy) const {
  const Vertex n = copy.vertex_count();
  Decomposition restored{Mates(n), Array<Part>(n), of_copy.matching_size};
  for (Vertex v = 0; v < n; ++v) {
    const Vertex mate = of_copy.mate[v];
    restored.mate[original[v]] = mate == no_vertex ? no_vertex : original[mate];
    restored.part[original[v]] = of_copy.part[v];
  }
  return restored;
}

}  // namespace gallai::solver
