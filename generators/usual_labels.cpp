#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

#include <gallai/core/graph_edits.hpp>
#include <gallai/core/random.hpp>
#include <gallai/generators/building.hpp>

namespace gallai::generators {
namespace {

using Colours = std::vector<std::uint64_t>;

Colours ascending(Colours colours) {
  std::ranges::sort(colours);
  return colours;
}

/// Gives one vertex a colour of its own, and mixes in the neighbours' colours until no class
/// splits.
Colours refined(const RawGraph& graph, Colours colours, Vertex singled_out) {
  ++colours[singled_out];
  for (std::ptrdiff_t classes = 0, before = -1; classes > before;) {
    Colours next = colours;
    for (const auto [u, v] : graph.edges) {
      next[u] += mix(colours[v], 0);
      next[v] += mix(colours[u], graph.directed ? 1 : 0);
    }
    std::ranges::transform(next, colours.begin(), [](std::uint64_t sum) { return mix(sum); });
    next = ascending(colours);
    before = classes;
    classes = std::unique(next.begin(), next.end()) - next.begin();
  }
  return colours;
}

}  // namespace

RawGraph with_usual_labels(const RawGraph& graph) {
  const Vertex n = graph.vertex_count;
  Colours colours(n);
  for (Vertex v = 0; v < n; ++v) {
    const Colours around = refined(graph, Colours(n), v);
    colours[v] = std::accumulate(around.begin(), around.end(), mix(around[v]));
  }
  for (Vertex round = 0; round < n; ++round) {
    const Colours all = ascending(colours);
    const auto shared = std::ranges::adjacent_find(all);
    if (shared == all.end()) break;
    colours = refined(graph, colours,
                      static_cast<Vertex>(std::ranges::find(colours, *shared) - colours.begin()));
  }
  const Colours all = ascending(colours);
  std::vector<Vertex> place(n);
  for (Vertex v = 0; v < n; ++v)
    place[v] = static_cast<Vertex>(std::ranges::lower_bound(all, colours[v]) - all.begin());
  return reordered(graph, place, {});
}

}  // namespace gallai::generators
