#include <algorithm>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

#include <gallai/solver/cover/estimates.hpp>
#include <gallai/solver/cover/plan.hpp>

namespace gallai::solver::cover {
namespace {

constexpr Vertex crowded_degree = 256;
constexpr int sweeps_per_round = 16;
constexpr int most_rounds = 32;

/// A maximal clique through each edge. Hubs are left out, which only weakens the bound.
std::vector<VertexSet> edge_cliques(const Graph& graph, Budget& budget) {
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

/// The dual: weights on the cliques, by the augmented Lagrangian method, one weight at a time.
class CliqueWeights {
 public:
  CliqueWeights(Vertex vertex_count, std::vector<VertexSet> cliques)
      : cliques_(std::move(cliques)),
        weight_(cliques_.size()),
        covered_(vertex_count),
        share_(vertex_count) {}

  void sweep() {
    for (std::size_t i = 0; i < cliques_.size(); ++i) {
      double excess = -1;
      for (const Vertex v : cliques_[i]) excess += next_share(v);
      const double change = std::max(-weight_[i], excess / static_cast<double>(cliques_[i].size()));
      weight_[i] += change;
      for (const Vertex v : cliques_[i]) covered_[v] += change;
    }
    for (Vertex v = 0; v < share_.size(); ++v) share_[v] += (next_share(v) - share_[v]) / 2;
  }

  /// Any weights give a bound: their sum, and what each vertex lacks of being covered once.
  [[nodiscard]] int bound() const {
    constexpr std::int64_t one = 1 << 24;
    std::vector<std::int64_t> lack(share_.size(), one);
    std::int64_t total = 0;
    for (std::size_t i = 0; i < cliques_.size(); ++i) {
      const auto weight = static_cast<std::int64_t>(std::clamp(weight_[i], 0.0, 1.0) * one);
      total += weight;
      for (const Vertex v : cliques_[i]) lack[v] -= weight;
    }
    for (const std::int64_t each : lack) total += std::max<std::int64_t>(each, 0);
    return static_cast<int>(std::min(total / one, static_cast<std::int64_t>(share_.size())));
  }

  /// Roughly the program's optimum.
  [[nodiscard]] double estimate() const { return std::reduce(share_.begin(), share_.end()); }

 private:
  [[nodiscard]] double next_share(Vertex v) const {
    return std::max(0.0, share_[v] + 1 - covered_[v]);
  }

  std::vector<VertexSet> cliques_;
  std::vector<double> weight_;
  std::vector<double> covered_;  // The weight of the cliques at each vertex.
  std::vector<double> share_;    // How much of each vertex the primal solution takes.
};

}  // namespace

int fractional_cover_bound(const Graph& graph, int goal, Budget& budget) {
  CliqueWeights weights(graph.vertex_count(), edge_cliques(graph, budget));
  int bound = static_cast<int>(graph.vertex_count());
  for (int round = 0; round < most_rounds && bound > goal && !budget.spent(); ++round) {
    for (int i = 0; i < sweeps_per_round && !budget.tick(graph.edge_count()); ++i) weights.sweep();
    bound = std::min(bound, weights.bound());
    const double slack = round > 0 && weights.estimate() > 1.05 * goal + 2 ? 0.01 * bound : 0;
    if (round > 0 && bound < weights.estimate() + slack + 0.05) break;
  }
  return bound;
}

}  // namespace gallai::solver::cover
