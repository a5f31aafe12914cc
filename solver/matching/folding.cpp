#include <gallai/solver/matching/folding.hpp>

#include <algorithm>
#include <array>
#include <utility>

#include <gallai/solver/matching/arcs.hpp>
#include <gallai/solver/matching/worklist.hpp>

namespace gallai::solver {

Folding::Folding(const Graph& graph, const Degrees& degrees, Meter& meter)
    : graph_(graph), kernel_(graph, choose_links(degrees, meter), meter) {}

/// No end of a link may be the middle of another.
Array<Vertex> Folding::choose_links(const Degrees& degrees, Meter& meter) {
  const Vertex n = graph_.vertex_count();
  meter.require(32 * (graph_.edge_count() + n));
  Array<Vertex> earlier(n);
  for (Vertex v = 0; v < n; ++v) earlier[v] = degrees[v] == 0 ? no_vertex : v;
  const auto first_of = [&](Vertex v) {
    while (earlier[v] != v) v = earlier[v] = earlier[earlier[v]];
    return v;
  };
  Worklist<Vertex> candidates(n);
  for (Vertex v = 0; v < n; ++v) candidates.push_if(degrees[v] == 2, v);
  Array<Byte> is_end(n, 0);
  links_.reserve(candidates.all().size());
  for_each_piece(candidates.all(), [&](std::span<const Vertex> piece) {
    std::array<Edge, piece_size> ends;
    for (std::size_t i = 0; i < piece.size(); ++i) {
      Edge found{};
      for (const Vertex next : graph_.neighbours(piece[i])) {
        found = degrees[next] == 0 ? found : Edge{found.v, next};
      }
      ends[i] = found;
      prefetch(&earlier[found.u]);
      prefetch(&earlier[found.v]);
    }
    for (std::size_t i = 0; i < piece.size(); ++i) {
      if (is_end[piece[i]] != 0) continue;
      const Vertex a = first_of(ends[i].u);
      const Vertex b = first_of(ends[i].v);
      if (a == b) continue;
      earlier[std::max(a, b)] = std::min(a, b);
      earlier[piece[i]] = no_vertex;
      is_end[ends[i].u] = is_end[ends[i].v] = 1;
      links_.push_back({piece[i], ends[i]});
    }
  });
  return earlier;
}

void Folding::unfold(Mates in_kernel, PartialMatching& matching) const {
  kernel_.lift(std::move(in_kernel), matching.mate);
  match_links(matching.mate);
  for (Vertex v = 0; v < graph_.vertex_count(); ++v) {
    if (matching.mate[v] == no_vertex && kernel_.keeps(v)) matching.roots.push_back(v);
  }
  matching.is_maximum = true;
}

/// At most one member of each group is matched so far. Each of the others takes the link that
/// leads towards that one, from the leaves of the group's tree inwards.
void Folding::match_links(Mates& mate) const {
  /// Of the links at one end that are still free: their number, and the XORs of their middles and
  /// of their other ends.
  struct Free {
    Vertex count;
    Vertex middle;
    Vertex other;
  };
  Array<Free> free(graph_.vertex_count(), Free{});
  const auto toggle = [&](Vertex end, Vertex change, Vertex middle, Vertex other) {
    free[end] = {free[end].count + change, free[end].middle ^ middle, free[end].other ^ other};
  };
  for (const auto [middle, ends] : links_) {
    toggle(ends.u, 1, middle, ends.v);
    toggle(ends.v, 1, middle, ends.u);
  }
  Worklist<Vertex> leaves(graph_.vertex_count());
  const auto offer = [&](Vertex v) {
    leaves.push_if((free[v].count == 1) & (mate[v] == no_vertex), v);
  };
  for (Vertex v = 0; v < graph_.vertex_count(); ++v) offer(v);
  while (!leaves.empty()) {
    for (const Vertex leaf : leaves.take()) {
      const auto [count, middle, other] = free[leaf];
      if (count == 0) continue;
      mate[leaf] = middle;
      mate[middle] = leaf;
      toggle(other, no_vertex, middle, leaf);
      offer(other);
    }
  }
}

}  // namespace gallai::solver
