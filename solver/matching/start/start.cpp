#include <gallai/solver/matching/start/start.hpp>

#include <algorithm>
#include <utility>

#include <gallai/solver/matching/search/blossom_forest.hpp>
#include <gallai/solver/matching/search/search.hpp>
#include <gallai/solver/matching/search/sides.hpp>
#include <gallai/solver/matching/start/greedy.hpp>
#include <gallai/solver/matching/start/karp_sipser.hpp>
#include <gallai/solver/matching/start/shape.hpp>

namespace gallai::solver {
namespace {

using Start = Plan::Start;

/// What `peel_leaves` has matched, and the core that it has left.
struct Peeled {
  Peeled(const Graph& graph, Meter& meter) : degrees(peel_leaves(graph, matching, meter)) {
    for (const Byte degree : degrees) {
      core += degree != 0;
      links += degree == 2;
    }
  }

  PartialMatching matching;
  Degrees degrees;
  Vertex core = 0;
  Vertex links = 0;  ///< The vertices of the core that have two neighbours in it.
};

/// From a mean degree of 5, Karp and Sipser's rule reads far more arcs than greedy does.
bool has_long_rows(const Graph& graph) {
  return graph.edge_count() / 5 * 2 >= graph.vertex_count();
}

Start choose_for_core(const Graph& graph, const Peeled& peeled) {
  const std::size_t n = graph.vertex_count();
  // Guessing does well where peeling did, but it reads every row of the core.
  if (peeled.core <= (has_long_rows(graph) ? n / 2 : n - n / 8)) return Start::karp_sipser;

  // On long chains, wrong guesses lie far apart.
  const Vertex links_of_chains = peeled.core / 9 * 2;
  if (peeled.links > links_of_chains) return Start::folding;

  // From a mean degree of 3.5, the search mends a rough start sooner than a good one is guessed.
  const bool has_spare_edges = graph.edge_count() >= n + n / 4 * 3;
  return has_spare_edges ? Start::by_degree : Start::karp_sipser;
}

PartialMatching match_core(const Graph& graph, Peeled peeled, Start choice, Meter& meter) {
  PartialMatching matching = std::move(peeled.matching);
  if (peeled.core == 0) return matching;
  const Start next = choice == Start::automatic ? choose_for_core(graph, peeled) : choice;
  if (next == Start::by_degree) return by_degree_start(graph, meter);
  if (next == Start::folding && peeled.links > 0) {
    fold_core(graph, peeled.degrees, matching, choice, meter);
  } else {
    guess_core(graph, std::move(peeled.degrees), matching, next == Start::batched, meter);
  }
  return matching;
}

/// In a narrow band neighbouring trees meet soon, while a global relabelling walks the whole way.
PartialMatching band_start(const Graph& graph, Meter& meter) {
  PartialMatching matching = plain_start(graph);
  const std::size_t pass = graph.targets().size();
  matching.is_maximum = try_blossom_forest(graph, matching, pass, meter).has_value();
  return matching;
}

PartialMatching chosen_start(const Graph& graph, Meter& meter) {
  const std::size_t n = graph.vertex_count();
  // A wide matrix tends to end with its slack columns, for which no two rows compete.
  if (is_lopsided(graph)) return start(graph, Start::backward, meter);
  if (is_small_and_easy(graph)) return start(graph, Start::repairing, meter);
  Swept forward = greedy_start(graph, Sweep::forward, Patience::brief, meter);
  if (forward.matching) return std::move(*forward.matching);
  Swept backward = greedy_start(graph, Sweep::backward, Patience::brief, meter);
  if (backward.matching) return std::move(*backward.matching);

  // So many leaves, or vertices that a sweep got through, are no chance.
  const std::size_t few = n / 16;
  const bool is_local = is_in_local_order(graph);
  const bool is_local_matrix = is_local && apparent_split(graph);
  if (is_skewed(graph)) {
    // A sweep that got far shows a dense mesh, where order counts for more than degree.
    const bool suits_sweep = is_local_matrix && std::max(forward.taken, backward.taken) > few;
    return suits_sweep ? mended_start(graph, meter) : by_degree_start(graph, meter);
  }
  const Vertex leaves = count_leaves(graph);
  if (leaves > few && has_long_rows(graph)) return by_degree_start(graph, meter);
  if (!is_local && leaves == 0 && is_narrow_band(graph)) return band_start(graph, meter);
  if (!is_local || leaves > few) return match_core(graph, {graph, meter}, Start::automatic, meter);

  // One leaf may unravel a whole sparse lattice, as it does a honeycomb.
  if (leaves > 0 && graph.edge_count() < 2 * n) {
    Peeled peeled(graph, meter);
    if (peeled.core <= few) return match_core(graph, std::move(peeled), Start::automatic, meter);
  }
  if (is_local_matrix) return mended_start(graph, meter);
  // Ahead of a sweep in local order, exposed vertices lie close by to mend greedy's mistakes.
  const bool is_mirrored = backward.taken > few + forward.taken;
  return start(graph, is_mirrored ? Start::backward : Start::repairing, meter);
}

}  // namespace

PartialMatching start(const Graph& graph, Start choice, Meter& meter) {
  switch (choice) {
    case Start::automatic:
      return is_tiny(graph) ? tiny_start(graph) : chosen_start(graph, meter);
    case Start::as_if_large:
      return chosen_start(graph, meter);
    case Start::none:
      return with_roots(graph, Mates(graph.vertex_count(), no_vertex));
    case Start::plain:
      return plain_start(graph);
    case Start::backward:
      return *greedy_start(graph, Sweep::backward, Patience::endless, meter).matching;
    case Start::repairing:
      return *greedy_start(graph, Sweep::forward, Patience::endless, meter).matching;
    case Start::band:
      return band_start(graph, meter);
    case Start::mended:
      return mended_start(graph, meter);
    case Start::by_degree:
      return by_degree_start(graph, meter);
    case Start::karp_sipser:
    case Start::batched:
    case Start::folding:
      break;
  }
  return match_core(graph, {graph, meter}, choice, meter);
}

Mates maximum_matching(const Graph& graph, Start choice, Meter& meter) {
  PartialMatching matching = start(graph, choice, meter);
  if (!matching.is_maximum && matching.roots.size() > 1) {
    search(graph, matching, Plan::Search::automatic, meter);
  }
  return std::move(matching.mate);
}

}  // namespace gallai::solver
