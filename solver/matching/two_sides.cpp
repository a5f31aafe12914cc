#include <gallai/solver/matching/two_sides.hpp>

#include <algorithm>
#include <utility>

#include <gallai/solver/matching/hopcroft_karp.hpp>
#include <gallai/solver/matching/push_relabel.hpp>

namespace gallai::solver {
namespace {

void hold(const Graph& graph, Auction& auction, std::size_t rounds, Meter& meter) {
  push_relabel(graph, auction, rounds, meter);
  hopcroft_karp(graph, auction, meter);
}

/// The core touches peeled pairs only at their second vertex.
Array<Vertex> barred(const PartialMatching& matching, std::span<const Vertex> set_aside) {
  Array<Vertex> all(matching.peeled.size());
  std::ranges::transform(matching.peeled, all.begin(), &Edge::v);
  all.insert(all.end(), set_aside.begin(), set_aside.end());
  return all;
}

/// `next` splits the vertices into paths and cycles. Pairs them off along each, and returns those
/// that are left over. Most pairs point at each other, and stay as they are.
Array<Vertex> pair_off(std::span<const Vertex> next, std::span<const Vertex> path_starts,
                       Mates& mate) {
  mate.resize(next.size());
  for (Vertex v = 0; v < next.size(); ++v) {
    mate[v] = next[v] != no_vertex && next[next[v]] == v ? next[v] : no_vertex;
  }
  Array<Vertex> left_over;
  const auto walk = [&](Vertex v) {
    for (; v != no_vertex && mate[v] == no_vertex; v = next[next[v]]) {
      if (next[v] == no_vertex || mate[next[v]] != no_vertex) {
        mate[v] = v;
        return left_over.push_back(v);
      }
      mate[v] = next[v];
      mate[next[v]] = v;
    }
  };
  for (const Vertex v : path_starts) walk(v);
  for (Vertex v = 0; v < next.size(); ++v) {
    if (next[v] != no_vertex) walk(v);
  }
  for (const Vertex v : left_over) mate[v] = no_vertex;
  return left_over;
}

}  // namespace

void match_sides(const Graph& graph, PartialMatching& matching, RootSides& sides,
                 std::size_t rounds, Meter& meter) {
  Auction auction{matching.mate, matching.mate, barred(matching, sides.set_aside),
                  std::move(sides.fewer), std::move(sides.more)};
  hold(graph, auction, rounds, meter);
  sides.fewer = std::move(auction.hopeless);
  sides.fewer.insert(sides.fewer.end(), auction.bidders.begin(), auction.bidders.end());
  sides.more = std::move(auction.unsold);
}

Array<Vertex> match_double_cover(const Graph& graph, PartialMatching& matching, std::size_t rounds,
                                 Meter& meter) {
  Mates good_of = matching.mate;
  Mates owner_of = matching.mate;
  Auction auction{good_of, owner_of, barred(matching, {}), matching.roots, matching.roots};
  hold(graph, auction, rounds, meter);

  Mates rounded;
  Array<Vertex> roots = pair_off(good_of, auction.unsold, rounded);
  Array<Vertex> on_odd_cycles = roots;
  std::erase_if(on_odd_cycles, [&](Vertex v) { return good_of[v] == no_vertex; });
  if (roots.size() < matching.roots.size()) {
    matching.mate = std::move(rounded);
    matching.roots = std::move(roots);
  }
  return on_odd_cycles;
}

}  // namespace gallai::solver
