#include <gallai/solver/matching/start.hpp>

#include <utility>

#include <gallai/solver/matching/by_degree.hpp>
#include <gallai/solver/matching/folding.hpp>
#include <gallai/solver/matching/greedy.hpp>
#include <gallai/solver/matching/karp_sipser.hpp>
#include <gallai/solver/matching/search.hpp>
#include <gallai/solver/matching/shape.hpp>
#include <gallai/solver/matching/sides.hpp>

namespace gallai::solver {
namespace {

using Start = Plan::Start;

/// What to do with a core of so many vertices, of which `links` have two neighbours.
Start choose_for_core(const Graph& graph, std::size_t core, std::size_t links) {
  const std::size_t n = graph.vertex_count();
  if (core <= n - n / 8) return Start::karp_sipser;  // Guessing does well where peeling did.

  // On long chains, wrong guesses lie far apart.
  if (links > core / 9 * 2) return Start::folding;

  // Given enough edges, push-relabel mends a rough start sooner than a good one is guessed.
  const bool is_ample = graph.edge_count() >= n + n / 4 * 3;
  return is_ample && apparent_split(graph) ? Start::by_degree : Start::karp_sipser;
}

PartialMatching karp_sipser_start(const Graph& graph, Start choice, Meter& meter) {
  PartialMatching matching;
  Degrees degrees = peel_leaves(graph, matching, meter);
  Vertex core = 0;
  Vertex links = 0;
  for (const Byte degree : degrees) {
    core += degree != 0 ? 1 : 0;
    links += degree == 2 ? 1 : 0;
  }
  if (core == 0) return matching;
  const Start next = choice == Start::automatic ? choose_for_core(graph, core, links) : choice;
  if (next == Start::by_degree) return by_degree_start(graph, meter);
  if (next != Start::folding || links == 0) {
    guess_core(graph, std::move(degrees), matching, next == Start::batched, meter);
    return matching;
  }
  const Folding folding(graph, degrees, meter);
  folding.unfold(maximum_matching(folding.kernel(), choice, meter), matching);
  return matching;
}

PartialMatching chosen_start(const Graph& graph, Meter& meter) {
  // A wide matrix tends to end with its slack columns, for which no two rows compete.
  if (is_lopsided(graph)) return start(graph, Start::backward, meter);
  if (is_small_and_ample(graph) || is_small_and_bare(graph)) {
    return start(graph, Start::repairing, meter);
  }
  Swept forward = greedy_start(graph, Sweep::forward, Patience::brief, meter);
  if (forward.matching) return std::move(*forward.matching);
  Swept backward = greedy_start(graph, Sweep::backward, Patience::brief, meter);
  if (backward.matching) return std::move(*backward.matching);
  if (is_skewed(graph)) return by_degree_start(graph, meter);

  // Greedy's mistakes are easily mended where exposed vertices lie close by: ahead of a sweep in
  // local order, or anywhere in a rich or narrow graph. But one leaf may unravel those two kinds.
  const Vertex n = graph.vertex_count();
  const Vertex leaves = count_of_degree(graph, 1);
  if (leaves <= n / 16 && is_in_local_order(graph)) {
    const bool is_mirrored = backward.taken > n / 16 + forward.taken;
    return start(graph, is_mirrored ? Start::backward : Start::repairing, meter);
  }
  if (leaves == 0 && is_rich(graph)) return start(graph, Start::repairing, meter);
  if (leaves == 0 && is_narrow(graph) && count_of_degree(graph, 2) <= n / 8) {
    return plain_start(graph);
  }
  return karp_sipser_start(graph, Start::automatic, meter);
}

}  // namespace

PartialMatching start(const Graph& graph, Start choice, Meter& meter) {
  switch (choice) {
    case Start::automatic:
      return is_tiny(graph) ? plain_start(graph) : chosen_start(graph, meter);
    case Start::as_if_large:
      return chosen_start(graph, meter);
    case Start::none:
      return empty_start(graph);
    case Start::plain:
      return plain_start(graph);
    case Start::backward:
      return *greedy_start(graph, Sweep::backward, Patience::endless, meter).matching;
    case Start::repairing:
      return *greedy_start(graph, Sweep::forward, Patience::endless, meter).matching;
    case Start::by_degree:
      return by_degree_start(graph, meter);
    case Start::karp_sipser:
    case Start::batched:
    case Start::folding:
      break;
  }
  return karp_sipser_start(graph, choice, meter);
}

Mates maximum_matching(const Graph& graph, Start choice, Meter& meter) {
  PartialMatching matching = start(graph, choice, meter);
  if (!matching.is_maximum && matching.roots.size() > 1) {
    search(graph, matching, Plan::Search::automatic, meter);
  }
  return std::move(matching.mate);
}

}  // namespace gallai::solver
