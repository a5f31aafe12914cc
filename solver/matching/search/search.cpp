#include <gallai/solver/matching/search/search.hpp>

#include <cassert>
#include <cmath>
#include <limits>
#include <utility>

#include <gallai/solver/matching/classify/classify.hpp>
#include <gallai/solver/matching/search/blossom_forest.hpp>
#include <gallai/solver/matching/search/depth_first.hpp>
#include <gallai/solver/matching/search/odd_clusters.hpp>
#include <gallai/solver/matching/search/sides.hpp>
#include <gallai/solver/matching/start/shape.hpp>

namespace gallai::solver {
namespace {

using Search = Plan::Search;

struct Allowances {
  std::size_t depth_first_steps;

  /// Each takes linear time, so O(sqrt n) of them keep Hopcroft and Karp's bound.
  std::size_t push_relabel_rounds;

  std::size_t forest_steps;              ///< Before odd clusters are looked for.
  std::size_t further_forest_steps = 0;  ///< If there are none, before the double cover is tried.
};

Allowances allowances(const Graph& graph, const RootSides& sides, Search choice) {
  const std::size_t pass = graph.targets().size() + graph.vertex_count();
  constexpr double least_rounds = 16;  // Ordinary graphs need under ten.
  const auto rounds = static_cast<std::size_t>(least_rounds + std::sqrt(graph.vertex_count()) / 4);
  const std::size_t few_steps = pass / 16;
  switch (choice) {
    case Search::push_relabel:
      return {0, rounds, 0};
    case Search::hopcroft_karp:
      return {0, 0, 0};
    case Search::depth_first:
      return {std::numeric_limits<std::size_t>::max() / 2, rounds, pass};
    case Search::impatient:
      return {few_steps, 1, few_steps};
    default:
      break;
  }
  // With goods to spare, paths are short, and a search from the goods would read everything.
  const bool has_spare_goods = sides.fewer.size() <= sides.more.size() / 4;
  const std::size_t depth_first_steps = has_spare_goods ? pass / 4 : 0;
  // The double cover costs about two and a half passes of the forest, which so gets as many. But
  // with few odd cycles the cover leaves little for blossoms, and is worth trying early.
  if (sides.has_few_odd_cycles) return {depth_first_steps, rounds, pass / 2};
  return {depth_first_steps, rounds, pass * 3 / 4, pass * 7 / 4};
}

void match_bipartite_components(const Graph& graph, PartialMatching& matching, RootSides& sides,
                                const Allowances& allowed, Meter& meter) {
  if (allowed.depth_first_steps > 0 && sides.set_aside.empty()) {
    const bool done =
        DepthFirst(graph, matching, meter).exhaust(sides.fewer, allowed.depth_first_steps);
    std::erase_if(sides.more, [&](Vertex v) { return matching.mate[v] != no_vertex; });
    if (done) return;
  }
  match_sides(graph, matching, sides, allowed.push_relabel_rounds, meter);
}

Array<Part> match_with_blossoms(const Graph& graph, PartialMatching& matching,
                                std::span<const Vertex> clashes, const Allowances& allowed,
                                Meter& meter) {
  std::optional<Vertex> radius;
  const auto further_steps = [&] {
    radius = odd_cluster_radius(graph, clashes, meter);
    return radius ? 0 : allowed.further_forest_steps;
  };
  if (allowed.forest_steps > 0) {
    auto parts = try_blossom_forest(graph, matching, allowed.forest_steps, meter, further_steps);
    if (parts) return std::move(*parts);
  }
  if (!radius || !match_odd_clusters(graph, matching, *radius, meter)) {
    const Array<Vertex> in_vain =
        match_double_cover(graph, matching, allowed.push_relabel_rounds, meter);
    const auto found = radius ? std::nullopt : odd_cluster_radius(graph, in_vain, meter);
    if (found) match_odd_clusters(graph, matching, *found, meter);
  }
  return grow_blossom_forest(graph, matching, meter);
}

}  // namespace

Array<Part> search(const Graph& graph, PartialMatching& matching, Search choice, Meter& meter) {
  constexpr Vertex pentagons = 2;  // Their radius.
  if (choice == Search::odd_clusters) match_odd_clusters(graph, matching, pentagons, meter);
  if (matching.roots.empty()) return Array<Part>(graph.vertex_count(), Part::saturated);
  if (choice == Search::late_blossoms) return grow_blossom_forest(graph, matching, meter, true);
  // One root has nobody to meet, and along chains finding the sides costs as much as its tree.
  const bool is_lone = matching.roots.size() == 1 && is_thin(graph) && !apparent_split(graph);
  const bool suits_forest = is_tiny(graph) || matching.is_maximum || is_lone;
  if (choice == Search::blossom_forest || (choice == Search::automatic && suits_forest))
    return grow_blossom_forest(graph, matching, meter);

  RootSides sides = split_roots(graph, matching, meter);
  const Allowances allowed = allowances(graph, sides, choice);
  if (!sides.fewer.empty()) match_bipartite_components(graph, matching, sides, allowed, meter);
  assert(!sides.split || sides.is_bipartite());
  if (sides.is_bipartite()) return classify_sides(graph, matching, sides, meter);

  matching.roots = std::move(sides.unsided);
  for (const Array<Vertex>* side : {&sides.fewer, &sides.more}) {
    matching.roots.insert(matching.roots.end(), side->begin(), side->end());
  }
  return match_with_blossoms(graph, matching, sides.clashes, allowed, meter);
}

}  // namespace gallai::solver
