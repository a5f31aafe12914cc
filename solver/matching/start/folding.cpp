#include <algorithm>
#include <array>
#include <cassert>

#include <gallai/solver/matching/start/karp_sipser.hpp>
#include <gallai/solver/matching/start/start.hpp>
#include <gallai/solver/matching/support/quotient.hpp>
#include <gallai/solver/matching/support/walking.hpp>

namespace gallai::solver {
namespace {

struct Link {
  Vertex middle;
  Edge ends;
};

/// Returns the groups, as `Quotient` takes them. As edges between their ends the links are a
/// forest, whose trees are the groups. No end of a link may be the middle of another.
Array<Vertex> choose_links(const Graph& graph, const Degrees& degrees, Array<Link>& links) {
  const Vertex n = graph.vertex_count();
  Array<Vertex> earlier(n);
  for (Vertex v = 0; v < n; ++v) earlier[v] = degrees[v] == 0 ? no_vertex : v;
  const auto first_of = [&](Vertex v) {
    while (earlier[v] != v) v = earlier[v] = earlier[earlier[v]];
    return v;
  };
  Worklist<Vertex> candidates(n);
  for (Vertex v = 0; v < n; ++v) candidates.push_if(degrees[v] == 2, v);
  Array<Byte> is_end(n, 0);
  links.reserve(candidates.all().size());
  for_each_piece(candidates.all(), [&](std::span<const Vertex> piece) {
    std::array<Edge, piece_size> ends;
    for (std::size_t i = 0; i < piece.size(); ++i) {
      Edge found{};
      for (const Vertex next : graph.neighbours(piece[i])) {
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
      links.push_back({piece[i], ends[i]});
    }
  });
  return earlier;
}

/// At most one member of each group is matched so far. Each of the others takes the link that
/// leads towards that one, from the leaves of the group's tree inwards.
void match_links(const Graph& graph, const Array<Link>& links, Mates& mate) {
  /// Of the links at one end that are still free: their number, and the XORs of their middles and
  /// of their other ends.
  struct Free {
    Vertex count;
    Vertex middle;
    Vertex other;
  };
  Array<Free> free(graph.vertex_count(), Free{});
  const auto toggle = [&](Vertex end, Vertex change, Vertex middle, Vertex other) {
    free[end] = {free[end].count + change, free[end].middle ^ middle, free[end].other ^ other};
  };
  for (const auto [middle, ends] : links) {
    toggle(ends.u, 1, middle, ends.v);
    toggle(ends.v, 1, middle, ends.u);
  }
  Worklist<Vertex> leaves(graph.vertex_count());
  const auto offer = [&](Vertex v) {
    leaves.push_if((free[v].count == 1) & (mate[v] == no_vertex), v);
  };
  for (Vertex v = 0; v < graph.vertex_count(); ++v) offer(v);
  while (!leaves.empty()) {
    for (const Vertex leaf : leaves.take()) {
      const auto [count, middle, other] = free[leaf];
      if (count == 0) continue;
      assert(mate[middle] == no_vertex);
      mate[leaf] = middle;
      mate[middle] = leaf;
      toggle(other, no_vertex, middle, leaf);
      offer(other);
    }
  }
}

}  // namespace

void fold_core(const Graph& graph, const Degrees& degrees, PartialMatching& matching,
               Plan::Start choice, Meter& meter) {
  Array<Link> links;
  const Quotient kernel(graph, choose_links(graph, degrees, links), meter);
  kernel.lift(maximum_matching(kernel.graph(), choice, meter), matching.mate);
  match_links(graph, links, matching.mate);
  for (Vertex v = 0; v < graph.vertex_count(); ++v) {
    if (matching.mate[v] == no_vertex && kernel.keeps(v)) matching.roots.push_back(v);
  }
  matching.is_maximum = true;
}

}  // namespace gallai::solver
