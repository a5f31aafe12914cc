#include <gallai/solver/matching/renumbering.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>

#include <gallai/solver/matching/arcs.hpp>

namespace gallai::solver {

// The vertices are numbered as the search reaches them, so each row is copied as it is read.
Renumbering in_breadth_first_order(const Graph& graph, Meter& meter) {
  constexpr std::size_t bytes_per_vertex = 52;  // With those of the search on the copy.
  constexpr std::size_t least_prefetched = 9;
  const Vertex n = graph.vertex_count();
  meter.require(graph.targets().size_bytes() + bytes_per_vertex * n);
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
    while (reached == copied) reach(root++);
    const std::span<const Vertex> piece(&original[copied],
                                        std::min<std::size_t>(piece_size, reached - copied));
    if (piece.size() >= least_prefetched) prefetch_neighbours(graph, piece, number.data());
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
