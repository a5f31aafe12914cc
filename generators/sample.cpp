#include <gallai/generators/sample.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <utility>

#include <gallai/core/disjoint_sets.hpp>
#include <gallai/core/error.hpp>
#include <gallai/generators/building.hpp>
#include <gallai/generators/classic.hpp>
#include <gallai/generators/structured.hpp>
#include <gallai/generators/test_graph.hpp>

namespace gallai::generators {
namespace {

/// Mostly about one edge a vertex, where matchings are hardest to find, but now and then many.
std::uint64_t sample_edge_count(Vertex vertices, Random& random) {
  const std::uint64_t most_per_vertex = std::clamp<Vertex>(vertices / 4, 2, 50);
  const std::uint64_t per_vertex = random.chance(0.05) ? most_per_vertex : 2;
  return random.below(per_vertex * vertices + 1);
}

/// A block on at most `room` vertices, which it takes out of `room`.
Block take_block(Vertex& room, Random& random) {
  if (room == 0) return {};
  const Vertex pairs = random.between(0U, (room - 1) / 2);
  const Vertex spare = std::min(room - 2 * pairs, random.between(1U, 2U));
  room -= 2 * pairs + spare;
  return {pairs, spare};
}

RawGraph sample_blocks(Vertex vertices, Random& random) {
  Vertex room = vertices;
  Block left = take_block(room, random);
  Block right = random.chance(0.6) ? take_block(room, random) : Block{};
  left.spare += room % 2;
  if (random.chance(0.5)) std::swap(left, right);
  return dulmage_mendelsohn(left, room / 2, right, sample_edge_count(vertices, random), random);
}

RawGraph sample_grid(Vertex vertices, Random& random) {
  const Vertex rows = random.between(1U, static_cast<Vertex>(std::sqrt(vertices)));
  RawGraph graph = grid(rows, vertices / rows, 0.2 * random.fraction(), random);
  return graph.vertex_count > 0 ? graph : path(vertices);
}

RawGraph sample_bipartite(Vertex vertices, Random& random) {
  const unsigned kind = random.below(100U);
  if (kind < 45) return sample_blocks(vertices, random);
  if (kind < 52) return random_tree(vertices, random);
  if (kind < 58) return sample_grid(vertices, random);
  if (kind < 61) return vertices % 2 == 0 && random.chance(0.5) ? cycle(vertices) : path(vertices);
  const Vertex left = random.chance(0.5) ? vertices / 2 : random.between(0U, vertices);
  const std::uint64_t pairs = std::uint64_t{left} * (vertices - left);
  const std::uint64_t edges = vertices / 2 + sample_edge_count(vertices, random);
  return random_bipartite(left, vertices - left, std::min(edges, pairs), random);
}

RawGraph sample_general(Vertex vertices, Random& random) {
  const unsigned kind = random.below(100U);
  if (kind < 65) return gallai_edmonds(sample_structure(vertices, random), random);
  if (kind < 67) return cycle(vertices);
  const std::uint64_t edges = vertices / 2 + sample_edge_count(vertices, random);
  return random_graph(vertices, std::min(edges, pair_count(vertices)), random);
}

/// Joins the components by bridges, which make no cycle but may break the declared sides.
void connect(RawGraph& graph, Random& random) {
  DisjointSets components(graph.vertex_count);
  for (const auto [u, v] : graph.edges) components.merge(u, v);
  for (Vertex v = 1; v < graph.vertex_count; ++v) {
    const Vertex earlier = random.below(v);
    if (!components.merge(earlier, v)) continue;
    graph.edges.push_back({earlier, v});
    graph.names = NumberedNames{1};
  }
}

}  // namespace

Structure sample_structure(Vertex vertices, Random& random) {
  Structure structure{.extra = random.chance(0.3) ? 0 : sample_edge_count(vertices, random)};
  if (vertices == 0) return structure;
  structure.barrier = random.between(0U, random.between(0U, (vertices - 1) / 2));
  Vertex room = vertices - 2 * structure.barrier - 1;
  Vertex spare = room % 2;
  if (room >= 2 && random.chance(0.25)) spare += 2;
  room -= spare;
  structure.odd.assign(structure.barrier + 1 + spare, 1);
  const Vertex pairs = std::max(random.between(0U, room / 2), random.between(0U, room / 2));
  const auto growing = random.between<std::size_t>(1, structure.odd.size());
  for (Vertex pair = 0; pair < pairs; ++pair) structure.odd[random.below(growing)] += 2;
  random.shuffle(structure.odd);
  structure.saturated = room - 2 * pairs;
  return structure;
}

RawGraph sample_graph(GraphClass graph_class, Vertex vertices, Random& random) {
  if (!graph_class.is_basic()) return sample_in_class(graph_class, vertices, random);
  RawGraph graph;
  if (graph_class.tree) {
    graph = random_tree(vertices, random);
  } else if (graph_class.bipartite || random.chance(0.5)) {
    graph = sample_bipartite(vertices, random);
  } else {
    graph = sample_general(vertices, random);
  }
  if (graph_class.connected) connect(graph, random);
  if (!graph_class.bipartite) graph.names = NumberedNames{0};  // As graph6 counts.
  shuffle(graph, random);
  if (graph_class.bipartite) declare_sides(graph);
  return graph;
}

// The block cipher Threefish-256, on a block of zeros and with RapidCheck's tweak.
std::uint64_t case_seed(std::uint64_t seed, std::uint64_t number) {
  constexpr std::size_t rounds = 72;
  constexpr std::array<std::array<int, 2>, 8> rotations{
      {{14, 16}, {52, 57}, {23, 40}, {5, 37}, {25, 33}, {46, 12}, {58, 22}, {32, 32}}};
  constexpr std::array<std::uint64_t, 3> tweak{13, 37, 13U ^ 37U};
  const std::array<std::uint64_t, 5> key{seed, number, 0, 0, 0x1BD11BDAA9FC1A22 ^ seed ^ number};

  std::array<std::uint64_t, 4> block{};
  const auto add_subkey = [&](std::size_t s) {
    block[0] += key[s % 5];
    block[1] += key[(s + 1) % 5] + tweak[s % 3];
    block[2] += key[(s + 2) % 5] + tweak[(s + 1) % 3];
    block[3] += key[(s + 3) % 5] + s;
  };
  for (std::size_t round = 0; round < rounds; ++round) {
    if (round % 4 == 0) add_subkey(round / 4);
    block[0] += block[1];
    block[1] = std::rotl(block[1], rotations[round % 8][0]) ^ block[0];
    block[2] += block[3];
    block[3] = std::rotl(block[3], rotations[round % 8][1]) ^ block[2];
    std::swap(block[1], block[3]);
  }
  add_subkey(rounds / 4);
  return block[0];
}

RawGraph test_graph(std::string_view graph_class, Vertex vertices, Random& random) {
  if (vertices == 0) throw InputError("a test graph needs at least 1 vertex");
  return sample_graph(parse_class(graph_class), vertices, random);
}

Shrinks<RawGraph> test_graph_shrinks(std::string_view graph_class, RawGraph graph) {
  return graph_shrinks(std::move(graph))
      .only([chosen = parse_class(graph_class)](const RawGraph& simpler) {
        return chosen.contains(simpler);
      });
}

}  // namespace gallai::generators
