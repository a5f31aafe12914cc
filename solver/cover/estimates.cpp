#include <gallai/solver/cover/estimates.hpp>

#include <algorithm>
#include <array>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include <gallai/core/random.hpp>

namespace gallai::solver::cover {
namespace {

/// An independent set that knows which other vertices have no neighbour in it, and which have one.
class Walk {
 public:
  explicit Walk(const Graph& graph) : graph_(graph), nodes_(graph.vertex_count()) {
    for (Vertex v = 0; v < graph.vertex_count(); ++v) enlist(v);
    for (const Vertex v : by_degree(graph)) {
      if (nodes_[v].tightness == 0) flip(v);
    }
    keep_if_best();
  }

  [[nodiscard]] int best_size() const { return best_size_; }

  [[nodiscard]] VertexSet best() const {
    VertexSet set;
    for (Vertex v = 0; v < nodes_.size(); ++v) {
      if (nodes_[v].in_best) set.push_back(v);
    }
    return set;
  }

  void step() {
    const Vertex v = choose();
    if (nodes_[v].inside) return;
    for (const Vertex next : graph_.neighbours(v)) {
      if (nodes_[next].inside) flip(next);
    }
    flip(v);
    keep_if_best();
  }

 private:
  struct Node {
    std::uint64_t left_at = 0;
    Vertex tightness = 0;  ///< Its neighbours in the set.
    Vertex place = 0;      ///< In `outside_[tightness]`.
    bool inside = false;
    bool in_best = false;
    bool changed = false;  ///< Since the best set.
  };

  /// Of two swaps it prefers the vertex that has been out for longer. Now and then it forces any
  /// vertex in, to leave a plateau.
  Vertex choose() {
    const auto any_of = [&](const VertexSet& set) { return set[random_.below(set.size())]; };
    if (!outside_[0].empty()) return any_of(outside_[0]);
    if (outside_[1].empty() || random_.below(nodes_.size()) == 0) {
      return random_.below(graph_.vertex_count());
    }
    const Vertex one = any_of(outside_[1]);
    const Vertex other = any_of(outside_[1]);
    return nodes_[one].left_at < nodes_[other].left_at ? one : other;
  }

  void enlist(Vertex v) {
    if (nodes_[v].tightness > 1) return;
    VertexSet& list = outside_[nodes_[v].tightness];
    nodes_[v].place = static_cast<Vertex>(list.size());
    list.push_back(v);
  }

  void delist(Vertex v) {
    if (nodes_[v].tightness > 1) return;
    VertexSet& list = outside_[nodes_[v].tightness];
    nodes_[list.back()].place = nodes_[v].place;
    list[nodes_[v].place] = list.back();
    list.pop_back();
  }

  void flip(Vertex v) {
    Node& node = nodes_[v];
    const bool enters = node.inside = !node.inside;
    enters ? delist(v) : enlist(v);
    size_ += enters ? 1 : -1;
    node.left_at = ++clock_;
    if (!std::exchange(node.changed, true)) changed_.push_back(v);
    for (const Vertex next : graph_.neighbours(v)) {
      delist(next);
      enters ? ++nodes_[next].tightness : --nodes_[next].tightness;
      enlist(next);
    }
  }

  void keep_if_best() {
    if (size_ <= best_size_) return;
    best_size_ = size_;
    for (const Vertex v : changed_) {
      nodes_[v].in_best = nodes_[v].inside;
      nodes_[v].changed = false;
    }
    changed_.clear();
  }

  const Graph& graph_;
  std::vector<Node> nodes_;
  std::array<VertexSet, 2> outside_;
  VertexSet changed_;
  Random random_{1};
  std::uint64_t clock_ = 0;
  int size_ = 0;
  int best_size_ = 0;
};

/// A maximal clique through each edge. Hubs are left out, which only weakens the bound.
std::vector<VertexSet> edge_cliques(const Graph& graph, Budget& budget) {
  constexpr Vertex crowded_degree = 256;
  std::vector<VertexSet> cliques;
  std::vector<std::uint64_t> next_to(graph.vertex_count());
  std::uint64_t stamp = 0;
  VertexSet joinable;
  for (const auto [u, v] : graph.edges()) {
    if (std::max(graph.degree(u), graph.degree(v)) > crowded_degree) continue;
    if (budget.tick(graph.degree(u))) break;
    VertexSet& clique = cliques.emplace_back(1, u);
    joinable.assign(graph.neighbours(u).begin(), graph.neighbours(u).end());
    for (Vertex joined = v; joined != no_vertex;) {
      clique.push_back(joined);
      ++stamp;
      for (const Vertex next : graph.neighbours(joined)) next_to[next] = stamp;
      std::erase_if(joinable, [&](Vertex w) {
        return next_to[w] != stamp || graph.degree(w) > crowded_degree;
      });
      joined = joinable.empty() ? no_vertex : joinable.back();
    }
    std::ranges::sort(clique);
  }
  std::ranges::sort(cliques);
  cliques.erase(std::ranges::unique(cliques).begin(), cliques.end());
  return cliques;
}

/// Any weights give a bound: their sum, and what each vertex lacks of being covered once.
int bound_from(std::span<const VertexSet> cliques, std::span<const double> weights, Vertex n) {
  constexpr std::int64_t one = 1 << 24;
  std::vector<std::int64_t> lack(n, one);
  std::int64_t total = 0;
  for (std::size_t i = 0; i < cliques.size(); ++i) {
    const auto weight = static_cast<std::int64_t>(std::clamp(weights[i], 0.0, 1.0) * one);
    total += weight;
    for (const Vertex v : cliques[i]) lack[v] -= weight;
  }
  for (const std::int64_t each : lack) total += std::max<std::int64_t>(each, 0);
  return static_cast<int>(std::min<std::int64_t>(total / one, n));
}

}  // namespace

VertexSet by_degree(const Graph& graph) {
  VertexSet order(graph.vertex_count());
  std::iota(order.begin(), order.end(), Vertex{0});
  std::ranges::sort(order, {}, [&](Vertex v) { return std::pair(graph.degree(v), v); });
  return order;
}

// Each vertex joins the largest clique that it is adjacent to in full.
int clique_cover_bound(const Graph& graph) {
  struct Clique {
    Vertex size = 0;
    Vertex seen_from = no_vertex;
    Vertex seen = 0;
  };
  std::vector<Clique> cliques;
  std::vector<Vertex> clique_of(graph.vertex_count(), no_vertex);
  for (const Vertex v : by_degree(graph)) {
    Vertex best = no_vertex;
    for (const Vertex next : graph.neighbours(v)) {
      if (clique_of[next] == no_vertex) continue;
      Clique& clique = cliques[clique_of[next]];
      if (std::exchange(clique.seen_from, v) != v) clique.seen = 0;
      if (++clique.seen < clique.size) continue;
      if (best == no_vertex || clique.size > cliques[best].size) best = clique_of[next];
    }
    if (best == no_vertex) {
      best = static_cast<Vertex>(cliques.size());
      cliques.emplace_back();
    }
    clique_of[v] = best;
    ++cliques[best].size;
  }
  return static_cast<int>(cliques.size());
}

// It solves the dual, for weights on the cliques, by the augmented Lagrangian method.
int fractional_cover_bound(const Graph& graph, int goal, Budget& budget) {
  constexpr int sweeps_per_round = 16;
  constexpr int most_rounds = 32;
  const Vertex n = graph.vertex_count();
  const std::vector<VertexSet> cliques = edge_cliques(graph, budget);
  std::vector<double> weight(cliques.size());
  std::vector<double> covered(n);  // The weight of the cliques at each vertex.
  std::vector<double> share(n);    // How much of each vertex the primal solution takes.
  const auto next_share = [&](Vertex v) { return std::max(0.0, share[v] + 1 - covered[v]); };
  const auto sweep = [&] {
    for (std::size_t i = 0; i < cliques.size(); ++i) {
      double excess = -1;
      for (const Vertex v : cliques[i]) excess += next_share(v);
      const double change = std::max(-weight[i], excess / static_cast<double>(cliques[i].size()));
      weight[i] += change;
      for (const Vertex v : cliques[i]) covered[v] += change;
    }
    for (Vertex v = 0; v < n; ++v) share[v] += (next_share(v) - share[v]) / 2;
  };
  int bound = static_cast<int>(n);
  for (int round = 0; round < most_rounds && bound > goal && !budget.spent(); ++round) {
    for (int i = 0; i < sweeps_per_round && !budget.tick(graph.edge_count()); ++i) sweep();
    bound = std::min(bound, bound_from(cliques, weight, n));
    const double optimum = std::reduce(share.begin(), share.end());  // Roughly.
    const double slack = optimum > 1.05 * goal + 2 ? 0.01 * bound : 0;
    if (round > 0 && bound < optimum + slack + 0.05) break;
  }
  return bound;
}

VertexSet local_search(const Graph& graph, std::uint64_t steps, int enough, Budget& budget) {
  Walk walk(graph);
  for (; steps > 0 && walk.best_size() < enough && !budget.tick(8); --steps) walk.step();
  return walk.best();
}

}  // namespace gallai::solver::cover
