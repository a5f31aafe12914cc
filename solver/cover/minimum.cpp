#include <gallai/solver/cover/minimum.hpp>

#include <algorithm>
#include <array>

#include <gallai/solver/cover/estimates.hpp>
#include <gallai/solver/cover/konig.hpp>
#include <gallai/solver/cover/searches.hpp>
#include <gallai/solver/cover/subgraphs.hpp>

namespace gallai::solver::cover {
namespace {

/// Up to here a bitset search ends sooner than a kernel could be made.
constexpr Vertex tiny = 64;

BoundedSet largest_set(const Graph& graph, Window window, const Plan& plan, Budget& budget) {
  const Vertex n = graph.vertex_count();
  if (plan.search == Plan::Search::automatic && n <= tiny) {
    Budget unlimited;
    VertexSet set = folding_search(graph, {}, unlimited);
    const int size = size_of(set);
    return {std::move(set), size};
  }
  if (plan.search >= Plan::Search::clause_learning) {
    return forced_portfolio(graph, window, plan, budget);
  }
  const bool dense = n <= 4 * tiny && is_dense(graph);
  if (plan.search == Plan::Search::automatic && (dense || n <= 2 * tiny)) {
    // This is quicker than any preparation unless the graph is hard, so it gets a moment first.
    Budget moment({.seconds = 0});
    VertexSet set = (dense ? clique_search : folding_search)(graph, window, moment);
    const int size = size_of(set);
    const int bound = size >= window.enough ? static_cast<int>(n) : std::max(size, window.floor);
    if (!moment.spent() && size > window.floor) return {std::move(set), bound};
    if (!moment.spent()) return {local_search(graph, 0, 0, budget), bound};
  }
  return branch_and_reduce(graph, window, plan, budget);
}

}  // namespace

std::span<const Plan> every_plan() {
  using Search = Plan::Search;
  using Rules = Plan::Rules;
  static constexpr std::array plans{
      Plan{},
      Plan{"no-more-vertices", Search::branching, Rules::no_more_vertices},
      Plan{"no-more-edges", Search::branching, Rules::no_more_edges},
      Plan{"relaxation", Search::branching, Rules::none, true, false},
      Plan{"branching", Search::branching, Rules::none, false, false},
      Plan{"local-search", Search::branching, Rules::none, false, true},
      Plan{"folding", Search::folding, Rules::none, false, false},
      Plan{"cliques", Search::cliques, Rules::none, false, false},
      Plan{"clause-learning", Search::clause_learning},
      Plan{"clique-walk", Search::clique_walk},
      Plan{.name = "race", .search = Search::race, .jobs = 2},
  };
  return plans;
}

BoundedCover minimum_cover(const Graph& graph, Budget& budget, std::optional<Vertex> at_most,
                           const Plan& plan) {
  const Vertex n = graph.vertex_count();
  if (plan.search == Plan::Search::automatic && n > tiny) {
    if (std::optional<CoverCertificate> konig = konig_cover(graph)) {
      return {std::move(konig->cover), static_cast<Vertex>(konig->matching.size())};
    }
  }
  Window window;
  if (at_most) {
    window.enough = static_cast<int>(n - std::min(*at_most, n));
    window.floor = window.enough - 1;
  }
  BoundedSet found = largest_set(graph, window, plan, budget);
  if (found.cliques && std::ssize(*found.cliques) != found.bound) found.cliques.reset();
  return {complement(n, found.set), n - static_cast<Vertex>(found.bound), std::move(found.cliques)};
}

Vertex minimum_cover_size(const Graph& graph) {
  Budget unlimited({.mebibytes = std::numeric_limits<std::uint64_t>::max()});
  return minimum_cover(graph, unlimited).lower_bound;
}

std::vector<Vertex> forced_vertices(const Graph& graph, const CoverConstraints& constraints) {
  std::vector<Vertex> forced = constraints.required;
  for (const Vertex v : constraints.forbidden) {
    forced.insert(forced.end(), graph.neighbours(v).begin(), graph.neighbours(v).end());
  }
  std::ranges::sort(forced);
  forced.erase(std::ranges::unique(forced).begin(), forced.end());
  return forced;
}

}  // namespace gallai::solver::cover
