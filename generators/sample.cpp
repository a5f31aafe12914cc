#include <gallai/generators/sample.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <set>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include <gallai/core/disjoint_sets.hpp>
#include <gallai/core/error.hpp>
#include <gallai/core/graph_components.hpp>
#include <gallai/generators/building.hpp>
#include <gallai/generators/classic.hpp>
#include <gallai/generators/delaunay.hpp>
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

/// A simple graph whose edges come and go.
class GrowingGraph {
 public:
  explicit GrowingGraph(Vertex vertices) : neighbours_(vertices) {}

  [[nodiscard]] bool adjacent(Vertex u, Vertex v) const { return neighbours_[u].contains(v); }
  [[nodiscard]] std::size_t degree(Vertex v) const { return neighbours_[v].size(); }
  [[nodiscard]] bool has_room_for(Edge e) const { return e.u != e.v && !adjacent(e.u, e.v); }

  void add(Edge e) {
    neighbours_[e.u].insert(e.v);
    neighbours_[e.v].insert(e.u);
  }

  void remove(Edge e) {
    neighbours_[e.u].erase(e.v);
    neighbours_[e.v].erase(e.u);
  }

  [[nodiscard]] bool closes_triangle(Edge e) const {
    return std::ranges::any_of(neighbours_[e.u], [&](Vertex w) { return adjacent(e.v, w); });
  }

  /// Whether a new edge to `leaf` would make a claw about `centre`.
  [[nodiscard]] bool makes_claw(Vertex centre, Vertex leaf) const {
    for (const Vertex a : neighbours_[centre]) {
      for (const Vertex b : neighbours_[centre]) {
        if (a < b && !adjacent(a, b) && !adjacent(a, leaf) && !adjacent(b, leaf)) return true;
      }
    }
    return false;
  }

 private:
  std::vector<std::set<Vertex>> neighbours_;
};

Vertex fewest_vertices(const GraphClass& wanted) {
  if (!wanted.cubic)
    return std::max(wanted.biconnected ? 3U : 1U, wanted.min_degree.value_or(0) + 1);
  return wanted.bipartite ? 6 : 4;
}

/// A circulant, mixed by exchanging the ends of edges. If it is bipartite, `n` must be even, and
/// each edge keeps its `u` on the left. Otherwise `n` or `degree` must be.
RawGraph mixed_circulant(Vertex n, Vertex degree, bool bipartite, Random& random) {
  RawGraph graph = empty_graph(n);
  for (Vertex u = 0; u < (bipartite ? n / 2 : n); ++u) {
    for (Vertex step = 1; step <= (bipartite ? degree : degree / 2); ++step) {
      graph.edges.push_back({u, bipartite ? n / 2 + (u + step) % (n / 2) : (u + step) % n});
    }
    if (!bipartite && degree % 2 == 1 && u < n / 2) graph.edges.push_back({u, u + n / 2});
  }
  GrowingGraph mixed(n);
  for (const Edge edge : graph.edges) mixed.add(edge);
  for (std::size_t tries = 10 * graph.edges.size(); tries > 0; --tries) {
    Edge& a = graph.edges[random.below(graph.edges.size())];
    Edge& b = graph.edges[random.below(graph.edges.size())];
    if (!bipartite && random.chance(0.5)) std::swap(a.u, a.v);
    if (!mixed.has_room_for({a.u, b.v}) || !mixed.has_room_for({b.u, a.v})) continue;
    mixed.remove(a);
    mixed.remove(b);
    std::swap(a.v, b.v);
    mixed.add(a);
    mixed.add(b);
  }
  return graph;
}

RawGraph sample_regular(const GraphClass& wanted, Vertex n, Random& random) {
  constexpr Vertex most_degree = 12;
  if (n == 1) return empty_graph(1);
  if (wanted.cubic || wanted.bipartite) n -= n % 2;
  const Vertex most = std::min(wanted.bipartite ? n / 2 : n - 1, most_degree);
  Vertex degree =
      wanted.cubic ? 3 : random.between(std::min(most, wanted.connected ? 2U : 1U), most);
  degree -= n * degree % 2;
  return mixed_circulant(n, degree, wanted.bipartite, random);
}

/// The edges that a graph of the class may have, in random order. Each subgraph of a tree, a
/// bipartite graph or a planar graph is a forest, bipartite or planar.
RawGraph host_graph(const GraphClass& wanted, Vertex n, Random& random) {
  if (wanted.tree) return wanted.claw_free ? path(n) : random_tree(n, random);
  RawGraph host;
  if (wanted.planar) {
    host = n < 3 ? path(n) : delaunay(n, random);
  } else if (wanted.claw_free) {
    host = random_graph(n, std::min(pair_count(n), std::uint64_t{20} * n), random);
  } else {
    host = sample_graph({.bipartite = wanted.bipartite}, n, random);
  }
  if (wanted.bipartite && !host.left_count()) {
    const std::uint64_t salt = random.next();
    std::erase_if(host.edges, [salt](Edge e) { return mix(salt, e.u) % 2 == mix(salt, e.v) % 2; });
  }
  random.shuffle(host.edges);
  if ((wanted.planar || wanted.claw_free) && random.chance(0.7)) {
    host.edges.resize(random.between(host.edges.size() / 3, host.edges.size()));
  }
  return host;
}

/// Takes each edge of the host that keeps the graph within the class.
RawGraph sample_hereditary(const GraphClass& wanted, Vertex n, Random& random) {
  const RawGraph host = host_graph(wanted, n, random);
  RawGraph graph = empty_graph(host.vertex_count);
  GrowingGraph grown(host.vertex_count);
  for (const Edge e : host.edges) {
    if (std::max(grown.degree(e.u), grown.degree(e.v)) >= wanted.max_degree.value_or(no_vertex))
      continue;
    if (wanted.triangle_free && grown.closes_triangle(e)) continue;
    if (wanted.claw_free && (grown.makes_claw(e.u, e.v) || grown.makes_claw(e.v, e.u))) continue;
    grown.add(e);
    graph.edges.push_back(e);
  }
  return graph;
}

/// Turns each edge into an arc, or with the chance `both_ways` into two.
void orient(RawGraph& graph, double both_ways, Random& random) {
  graph.directed = true;
  for (Edge edge : std::exchange(graph.edges, {})) {
    if (random.chance(0.5)) std::swap(edge.u, edge.v);
    graph.edges.push_back(edge);
    if (random.chance(both_ways)) graph.edges.push_back({edge.v, edge.u});
  }
}

RawGraph sample_in_class(GraphClass graph_class, Vertex vertices, Random& random) {
  // What no construction here ensures is left to chance. A run skips a graph that still lacks it.
  constexpr int most_tries = 100;
  const GraphClass by_chance{.connected = graph_class.biconnected,
                             .biconnected = graph_class.biconnected,
                             .min_degree = graph_class.min_degree,
                             .max_degree = graph_class.max_degree};
  vertices = std::max(vertices, fewest_vertices(graph_class));
  RawGraph graph;
  for (int tries = 0; tries == 0 || (tries < most_tries && !by_chance.contains(graph)); ++tries) {
    if (graph_class.tournament) {
      graph = complete(vertices);
    } else if (graph_class.regular || graph_class.cubic) {
      graph = sample_regular(graph_class, vertices, random);
    } else {
      graph = sample_hereditary(graph_class, vertices, random);
    }
    if (!graph_class.connected) continue;
    const auto size = [](const Component& each) { return each.vertices.size(); };
    const std::vector<Component> all = components(graph);
    graph = std::ranges::max_element(all, {}, size)->graph;
  }
  if (graph_class.digraph) {
    orient(graph, graph_class.tournament ? 0 : random.fraction() / 2, random);
  }
  graph.names = NumberedNames{0};  // As graph6 counts.
  shuffle(graph, random);
  if (graph_class.bipartite && !graph.directed) declare_sides(graph);
  return graph;
}

}  // namespace

std::optional<std::string> sampling_obstacle(GraphClass graph_class, Vertex most) {
  const GraphClass& c = graph_class;
  const bool forbids = c.tree || c.claw_free || c.planar || (c.triangle_free && !c.bipartite);
  if (((c.regular || c.cubic) && forbids) || (c.regular && c.digraph) ||
      (c.tournament && (forbids || c.bipartite || c.cubic))) {
    return fmt::format("there is no way to draw random graphs of the class {}", c.name());
  }
  if (most >= fewest_vertices(c)) return std::nullopt;
  return fmt::format("a graph of the class {} has at least {} vertices", c.name(),
                     fewest_vertices(c));
}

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
