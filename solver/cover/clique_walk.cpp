#include <algorithm>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include <gallai/core/random.hpp>
#include <gallai/solver/cover/hidden_cliques.hpp>
#include <gallai/solver/cover/searches.hpp>

namespace gallai::solver::cover {
namespace {

/// The graph without the edges inside the cliques.
Graph between_cliques(const Graph& graph, std::span<const Vertex> clique_of) {
  std::vector<Edge> edges = graph.edges();
  std::erase_if(edges, [&](Edge edge) { return clique_of[edge.u] == clique_of[edge.v]; });
  return {graph.vertex_count(), edges};
}

/// One vertex of each clique. A clash is an edge between two of them.
class Choice {
 public:
  Choice(const Graph& graph, const Cliques& cliques, std::uint64_t seed)
      : cliques_(cliques),
        clique_of_(clique_numbers(cliques, graph.vertex_count())),
        links_(between_cliques(graph, clique_of_)),
        chosen_(cliques.size(), no_vertex),
        moved_at_(cliques.size(), 0),
        load_(graph.vertex_count(), 0),
        clashes_of_(cliques.size()),
        random_(seed) {
    for (Vertex c = 0; c < cliques.size(); ++c) enter(best_swap(c).vertex);
  }

  [[nodiscard]] std::size_t clash_count() const { return clashes_.size(); }
  [[nodiscard]] const std::vector<Vertex>& chosen() const { return chosen_; }

  /// Swaps an end of a random clash: the one that has stood longer, unless that makes things worse
  /// and the other does better. Gives the work done.
  std::uint64_t step() {
    auto [older, newer] = clashes_[random_.below(clashes_.size())];
    if (moved_at_[newer] < moved_at_[older]) std::swap(older, newer);
    Swap swap = best_swap(older);
    if (swap.change > 0 && (moved_at_[newer] != clock_ || swap.vertex == no_vertex)) {
      const Swap other = best_swap(newer);
      if (other.change < swap.change || (other.change == swap.change && random_.chance(0.5)))
        swap = other;
    }
    // Among small cliques the best swaps can go round in a cycle, which a rare random one breaks.
    if (random_.below(1024U) == 0) {
      const Vertex any = random_.below(links_.vertex_count());
      if (load_[any] < is_chosen) swap.vertex = any;
    }
    if (swap.vertex == no_vertex) return 1;
    leave(clique_of_[swap.vertex]);
    enter(swap.vertex);
    return 4 + links_.degree(swap.vertex) / 8;
  }

 private:
  struct Swap {
    Vertex vertex = no_vertex;
    int change = std::numeric_limits<int>::max();  ///< In the number of clashes.
  };

  /// Added to the load of a chosen vertex, so that one look at a neighbour finds a clash.
  static constexpr int is_chosen = 1 << 30;

  /// The vertex of least load. Ties fall by a fresh hash. A rank ends in the vertex's place in its
  /// clique, which is below 2^16 in any graph that fits, so the loop needs no branch.
  Swap best_swap(Vertex c) {
    const std::uint64_t salt = random_.next() | 1U;
    std::uint64_t least = std::numeric_limits<std::uint64_t>::max();
    for (std::uint64_t place = 0; const Vertex v : cliques_[c]) {
      const std::uint64_t hash = ((v + 1) * salt) >> 48U;
      least = std::min(least, static_cast<std::uint64_t>(load_[v]) << 32U | hash << 16U | place++);
    }
    const Vertex best = cliques_[c][least & 0xFFFFU];
    if (best == chosen_[c]) return {};
    return {best, load_[best] - size_of(clashes_of_[c])};
  }

  void enter(Vertex v) {
    const Vertex c = clique_of_[v];
    chosen_[c] = v;
    moved_at_[c] = ++clock_;
    load_[v] += is_chosen;
    for (const Vertex next : links_.neighbours(v)) {
      if (++load_[next] < is_chosen) continue;
      const auto place = static_cast<Vertex>(clashes_.size());
      clashes_.push_back({c, clique_of_[next]});
      clashes_of_[c].push_back(place);
      clashes_of_[clique_of_[next]].push_back(place);
    }
  }

  void leave(Vertex c) {
    load_[chosen_[c]] -= is_chosen;
    for (const Vertex next : links_.neighbours(chosen_[c])) --load_[next];
    while (!clashes_of_[c].empty()) forget(clashes_of_[c].back());
  }

  /// The last clash of the list takes the place of this one.
  void forget(Vertex place) {
    const auto last = static_cast<Vertex>(clashes_.size() - 1);
    for (const Vertex end : {clashes_[place].u, clashes_[place].v})
      std::erase(clashes_of_[end], place);
    for (const Vertex end : {clashes_[last].u, clashes_[last].v})
      std::ranges::replace(clashes_of_[end], last, place);
    clashes_[place] = clashes_[last];
    clashes_.pop_back();
  }

  const Cliques& cliques_;
  std::vector<Vertex> clique_of_;
  Graph links_;
  std::vector<Vertex> chosen_;
  std::vector<std::uint64_t> moved_at_;
  std::vector<int> load_;              // Each vertex's chosen neighbours in other cliques.
  std::vector<Edge> clashes_;          // As pairs of cliques.
  std::vector<VertexSet> clashes_of_;  // For each clique, places in `clashes_`.
  std::uint64_t clock_ = 0;
  Random random_;
};

}  // namespace

VertexSet clique_walk(const Graph& graph, const Cliques& cliques, int enough, Budget& budget,
                      std::uint64_t seed) {
  Choice choice(graph, cliques, seed);
  std::size_t fewest = choice.clash_count();
  std::vector<Vertex> best = choice.chosen();
  const std::size_t allowed =
      cliques.size() - std::min(cliques.size(), static_cast<std::size_t>(std::max(enough, 0)));
  // At first nearly every step is the best yet, and copying each would take quadratic time.
  while (fewest > allowed && !budget.tick(choice.step())) {
    const std::size_t clashes = choice.clash_count();
    if (clashes > allowed && clashes + fewest / 64 >= fewest) continue;
    fewest = clashes;
    best = choice.chosen();
  }
  std::vector<bool> barred(graph.vertex_count());
  std::erase_if(best, [&](Vertex v) {
    if (barred[v]) return true;
    for (const Vertex next : graph.neighbours(v)) barred[next] = true;
    return false;
  });
  return best;
}

}  // namespace gallai::solver::cover
