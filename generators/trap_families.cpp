#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <vector>

#include <gallai/generators/building.hpp>
#include <gallai/generators/family.hpp>
#include <gallai/generators/traps.hpp>

namespace gallai::generators {
namespace {

/// Each left vertex has one random edge for each of `steps_back`, to the layer so far before.
RawGraph matched_layers(Vertex side, Vertex layers, const std::array<Vertex, 4>& steps_back,
                        Random& random) {
  Sides graph(side, side, product(side, 1 + steps_back.size()));
  const Vertex pairs = side - 1;
  layers = std::min(layers, pairs);
  const auto first_of = [&](Vertex layer) {
    return static_cast<Vertex>(std::uint64_t{pairs} * layer / layers);
  };
  for (Vertex layer = 0; layer < layers; ++layer) {
    for (Vertex u = first_of(layer); u < first_of(layer + 1); ++u) {
      graph.join(u, u);
      if (layer == 0) continue;
      for (const Vertex steps : steps_back) {
        const Vertex earlier = layer - std::min(layer, steps);
        graph.join(u, random.between(first_of(earlier), first_of(earlier + 1) - 1));
      }
    }
  }
  // The left spare reaches only the layers before the right spare's, so neither can be matched.
  const Vertex middle = first_of(layers / 2);
  graph.join(pairs, middle - 1);
  graph.join(middle, pairs);
  return graph.finish();
}

}  // namespace

RawGraph phased_kuhn_trap(Vertex side, Random& random) {
  return matched_layers(side, static_cast<Vertex>(std::bit_width(side)), {1, 1, 1, 1}, random);
}

RawGraph hopcroft_karp_trap(Vertex side, Random& random) {
  return matched_layers(side, static_cast<Vertex>(1.5 * std::sqrt(side)), {1, 1, 3, 3}, random);
}

RawGraph gadget_chain(Vertex vertices, Random& random) {
  constexpr Vertex length = 14;
  // Random chords rarely trouble that search. These came from hill climbing on its failures.
  static const std::vector<std::vector<Edge>> gadgets{
      {{0, 9}, {1, 5}, {2, 4}, {2, 5}, {2, 13}, {6, 12}},
      {{0, 5}, {0, 13}, {2, 9}, {3, 7}, {6, 13}, {8, 12}},
      {{0, 9}, {1, 5}, {3, 7}, {4, 7}, {4, 13}, {8, 12}},
      {{0, 7}, {0, 9}, {1, 3}, {2, 7}, {4, 6}, {4, 13}, {8, 12}},
      {{0, 9}, {1, 5}, {3, 5}, {4, 11}, {6, 10}, {8, 10}, {8, 13}},
      {{0, 5}, {1, 3}, {2, 11}, {4, 7}, {4, 8}, {8, 13}, {9, 12}}};
  const std::vector<Edge>& chords = gadgets[random.below(gadgets.size())];
  RawGraph graph = empty_graph((vertices - 2) / length * length + 2, 3ULL * vertices / 2);
  for (Vertex v = 1; v < graph.vertex_count; ++v) graph.edges.push_back({v - 1, v});
  for (Vertex first = 1; first + 1 < graph.vertex_count; first += length) {
    for (const auto [u, v] : chords) graph.edges.push_back({first + u, first + v});
  }
  return graph;
}

void add_trap_families(Families& into) {
  const Parameter side = positive("side", 12, "The vertices on each side", 4);
  into.push_back(
      family("phased-kuhn-trap",
             "Wide random layers, where Kuhn's method with phases finds one path a phase", {side},
             phased_kuhn_trap));
  into.push_back(family("hopcroft-karp-trap",
                        "Narrow random layers, whose augmenting paths have many lengths", {side},
                        hopcroft_karp_trap));
  into.push_back(
      family("gadget-chain",
             "Copies of one gadget in a row, which defeat a randomised search without blossoms",
             {positive("vertices", 30, "The most vertices", 16)}, gadget_chain));
}

}  // namespace gallai::generators
