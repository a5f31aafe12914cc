#include <gallai/solver/matching/decompose.hpp>

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <functional>
#include <utility>

#include <gallai/solver/matching/classify/classify.hpp>
#include <gallai/solver/matching/search/search.hpp>
#include <gallai/solver/matching/start/shape.hpp>
#include <gallai/solver/matching/start/start.hpp>
#include <gallai/solver/matching/support/walking.hpp>

namespace gallai::solver {
namespace {

Decomposition in_given_order(const Graph& graph, const Plan& plan, Meter& meter) {
  PartialMatching matching = start(graph, plan.start, meter);
  assert(is_consistent(matching));
  Array<Part> core = search(graph, matching, plan.search, meter);
  return classify_rest(graph, std::move(matching), std::move(core));
}

/// What `solve` finds on a copy in breadth-first order, in the graph's own numbers. Where the
/// levels are thin, as in a mesh or a band, neighbours get near numbers, so a long search stays in
/// the cache. It takes a new root whenever fewer than `least_front` vertices wait, and O(n + m)
/// time.
Decomposition in_breadth_first_order(const Graph& graph, Vertex least_front, Meter& meter,
                                     const std::function<Decomposition(const Graph&)>& solve) {
  constexpr std::size_t bytes_per_vertex = 52;  // With those of the search on the copy.
  constexpr std::size_t least_prefetched = 9;   // Fewer misses overlap by themselves.
  const Vertex n = graph.vertex_count();
  meter.require(graph.targets().size_bytes() + bytes_per_vertex * n);
  Array<Vertex> number(n, no_vertex);
  Array<std::uint32_t> offsets(std::size_t{n} + 1);
  Array<Vertex> targets(graph.targets().size());
  Array<Vertex> original(std::size_t{n} + 1);
  Vertex reached = 0;
  std::uint32_t arcs = 0;
  // The vertices are numbered as the search reaches them, so each row is copied as it is read.
  const auto reach = [&](Vertex v) {
    original[reached] = v;
    const Vertex known = number[v];
    const Vertex given = number[v] = std::min(known, reached);
    reached += known == no_vertex ? 1 : 0;
    return given;
  };
  for (Vertex copied = 0, root = 0; copied < n;) {
    while (reached - copied < least_front && reached < n) reach(root++);
    const std::span<const Vertex> piece(&original[copied],
                                        std::min<std::size_t>(piece_size, reached - copied));
    if (piece.size() >= least_prefetched) prefetch_neighbours(graph, piece, number.data());
    const std::uint32_t before = arcs;
    for (const Vertex v : piece) {
      offsets[copied++] = arcs;
      for (const Vertex next : graph.neighbours(v)) targets[arcs++] = reach(next);
    }
    meter.count(arcs - before + piece.size());
  }
  offsets[n] = arcs;
  assert(reached == n && arcs == targets.size());
  number = Array<Vertex>();
  const Decomposition of_copy =
      solve({detail::TrustedCsr{}, std::move(offsets), std::move(targets)});
  Decomposition restored{Mates(n), Array<Part>(n), of_copy.matching_size};
  for (Vertex v = 0; v < n; ++v) {
    const Vertex mate = of_copy.mate[v];
    restored.mate[original[v]] = mate == no_vertex ? no_vertex : original[mate];
    restored.part[original[v]] = of_copy.part[v];
  }
  return restored;
}

Decomposition find_parts(const Graph& graph, const Plan& plan, Meter& meter) {
  const auto solve = [&](const Graph& ordered) { return in_given_order(ordered, plan, meter); };
  const auto solve_renumbered = [&](const Graph& scattered) {
    return in_breadth_first_order(scattered, 1, meter, solve);
  };
  const Plan::Layout layout =
      plan.layout == Plan::Layout::automatic ? scattered_layout(graph) : plan.layout;
  if (layout == Plan::Layout::automatic) return solve(graph);
  if (layout == Plan::Layout::sheet) return solve_renumbered(graph);

  // One search of a ring would wait for memory at every step. Several overlap their waits, and
  // bring neighbours so near that one can follow. More than these would spread them again.
  constexpr Vertex searches = 12;
  return in_breadth_first_order(graph, searches, meter, solve_renumbered);
}

}  // namespace

std::span<const Plan> every_plan() {
  using enum Plan::Start;
  using Search = Plan::Search;
  static constexpr std::array plans{
      Plan{},
      Plan{"as-if-large", as_if_large, Search::push_relabel},
      Plan{"push-relabel", none, Search::push_relabel},
      Plan{"hopcroft-karp", none, Search::hopcroft_karp},
      Plan{"blossoms", none, Search::blossom_forest},
      Plan{"impatient", none, Search::impatient},
      Plan{"plain+depth-first", plain, Search::depth_first},
      Plan{"backward+push-relabel", backward, Search::push_relabel},
      Plan{"repairing", repairing},
      Plan{"by-degree+impatient", by_degree, Search::impatient},
      Plan{"by-degree+blossoms", by_degree, Search::blossom_forest},
      Plan{"folding", folding},
      Plan{"odd-clusters", none, Search::odd_clusters},
      Plan{"batched-karp-sipser+hopcroft-karp", batched, Search::hopcroft_karp},
      Plan{"karp-sipser+push-relabel", karp_sipser, Search::push_relabel},
      Plan{"karp-sipser+blossoms", karp_sipser, Search::blossom_forest},
      Plan{"mended", mended},
      Plan{"band", band},
      Plan{"plain+late-blossoms", plain, Search::late_blossoms},
      Plan{.name = "renumbered-as-ring", .layout = Plan::Layout::ring},
      Plan{.name = "renumbered", .layout = Plan::Layout::sheet},
  };
  return plans;
}

Decomposition decompose(const Graph& graph, const Plan& plan) {
  Meter unlimited;
  return find_parts(graph, plan, unlimited);
}

std::optional<Decomposition> try_decompose(const Graph& graph, Budget& budget, const Plan& plan) {
  return metered(budget, [&](Meter& meter) {
    constexpr std::size_t bytes_per_vertex = 40;  // The most that a start or a search holds.
    meter.require(bytes_per_vertex * graph.vertex_count());
    return find_parts(graph, plan, meter);
  });
}

std::vector<Edge> matched_edges(const Mates& mate) {
  Worklist<Edge> edges(mate.size());
  for (Vertex v = 0; v < mate.size(); ++v)
    edges.push_if((mate[v] != no_vertex) & (v < mate[v]), {v, mate[v]});
  return {edges.all().begin(), edges.all().end()};
}

}  // namespace gallai::solver
