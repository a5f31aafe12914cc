#include <gallai/solver/cover/portfolio.hpp>

#include <algorithm>
#include <array>
#include <atomic>
#include <limits>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include <gallai/core/wording.hpp>
#include <gallai/solver/cover/hidden_cliques.hpp>
#include <gallai/solver/cover/race.hpp>
#include <gallai/solver/cover/searches.hpp>

namespace gallai::solver::cover {
namespace {

/// So many readings of the clock take each search about 5 ms.
constexpr std::uint64_t branching_readings = 25;
constexpr std::uint64_t learning_readings = 8;
constexpr std::uint64_t walk_readings = 40;

constexpr std::int64_t branching_head_start = 2;

bool has_small_cliques(const Graph& graph, std::size_t count) {
  return graph.vertex_count() < 5 * count;
}

BoundedSet run_race(const Graph& graph, const std::optional<Cliques>& cliques, BoundedSet known,
                    Window window, const Branching& branching, unsigned jobs,
                    std::int64_t head_start, Budget& budget) {
  if (cliques) known.bound = std::min(known.bound, static_cast<int>(cliques->size()));
  window = {std::max(window.floor, size_of(known.set)), std::min(window.enough, known.bound)};
  if (window.floor >= window.enough) return known;

  std::array<BoundedSet, 4> found;
  found.fill(known);
  std::atomic<int> largest = size_of(known.set);
  const auto settles = [&](std::size_t lane, BoundedSet result) {
    found[lane] = combined(std::move(result), known);
    return size_of(found[lane].set) >= std::min(window.enough, found[lane].bound) ||
           found[lane].bound <= window.floor;
  };
  std::atomic<int> bound = known.bound;
  const auto on_bounds = [&](Window now) {
    largest = std::max<int>(largest, now.floor);
    bound = std::min<int>(bound, now.enough);
  };
  if (!can_race) return combined(branching(budget, on_bounds), known);
  std::vector<Runner> runners{
      {[&](Budget& share) { return settles(0, branching(share, on_bounds)); },
       2 * branching_readings, head_start}};
  if (cliques) {
    // Clause learning suits the small cliques of a formula, and walks large ones.
    const bool is_formula = has_small_cliques(graph, cliques->size());
    runners.push_back({[&](Budget& share) {
                         return settles(1, clause_learning(graph, *cliques, window.floor, share));
                       },
                       learning_readings * (is_formula ? 4 : 1)});
    for (std::size_t seed = 1; seed <= (is_formula ? 1 : 2); ++seed) {
      const auto walk = [&, seed](Budget& share) {
        return settles(1 + seed,
                       {clique_walk(graph, *cliques, window.enough, share, seed), known.bound});
      };
      runners.push_back({walk, walk_readings * (is_formula ? 1 : 4), 0, false});
    }
  }
  const auto report = [&] {
    const auto cover = [&](int set) {
      return with_commas(graph.vertex_count() - static_cast<Vertex>(set));
    };
    budget.report(
        {.activity = "searching",
         .detail = fmt::format("best cover {}, lower bound {}", cover(largest), cover(bound))});
  };
  if (const auto winner = race(runners, jobs, budget, report)) return std::move(found[*winner]);
  return std::accumulate(found.begin() + 1, found.end(), std::move(found[0]), combined);
}

}  // namespace

BoundedSet portfolio(const Graph& graph, BoundedSet known, Window window,
                     const Branching& branching, unsigned jobs, Budget& budget) {
  constexpr std::uint64_t most_steps = 1'000'000'000;
  // Further from the set, picking from the cliques only delays the branching.
  const int size = size_of(known.set);
  const int most =
      size + (has_small_cliques(graph, known.set.size()) ? 2 + size / 50 : 1 + size / 6);
  std::optional<Cliques> cliques =
      hidden_cliques(graph, static_cast<std::size_t>(most), most_steps, budget);
  BoundedSet found = run_race(graph, cliques, std::move(known), window, branching, jobs,
                              branching_head_start, budget);
  found.cliques = std::move(cliques);
  return found;
}

BoundedSet forced_portfolio(const Graph& graph, Window window, const Branching& branching,
                            const Plan& plan, Budget& budget) {
  const auto cliques = hidden_cliques(graph, graph.vertex_count(),
                                      std::numeric_limits<std::uint64_t>::max(), budget);
  BoundedSet trivial{{}, static_cast<int>(graph.vertex_count())};
  if (!cliques) return trivial;
  if (plan.search == Plan::Search::race)
    return run_race(graph, cliques, trivial, window, branching, plan.jobs, -1, budget);
  BoundedSet learnt = clause_learning(graph, *cliques, window.floor, budget);
  if (plan.search == Plan::Search::clause_learning) return learnt;
  Budget moment({.cancelled = [readings = 0]() mutable { return ++readings > 2; }});
  return combined({clique_walk(graph, *cliques, size_of(learnt.set), moment), learnt.bound},
                  learnt);
}

}  // namespace gallai::solver::cover
