#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include <gallai/core/graph_components.hpp>
#include <gallai/generators/building.hpp>
#include <gallai/generators/classic.hpp>
#include <gallai/generators/delaunay.hpp>
#include <gallai/generators/sample.hpp>

namespace gallai::generators {
namespace {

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

RawGraph sample_in_class(GraphClass graph_class, Vertex vertices, Random& random) {
  // What no construction here ensures is left to chance. A run skips a graph that still lacks it.
  constexpr int most_draws = 100;
  const GraphClass by_chance{.connected = graph_class.biconnected,
                             .biconnected = graph_class.biconnected,
                             .min_degree = graph_class.min_degree,
                             .max_degree = graph_class.max_degree};
  vertices = std::max(vertices, fewest_vertices(graph_class));
  RawGraph graph;
  for (int draws = 0; draws == 0 || (draws < most_draws && !by_chance.contains(graph)); ++draws) {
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

}  // namespace gallai::generators
