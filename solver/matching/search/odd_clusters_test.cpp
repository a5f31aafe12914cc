#include <gallai/solver/matching/search/odd_clusters.hpp>

#include <algorithm>
#include <vector>

#include <gtest/gtest.h>

namespace gallai::solver {
namespace {

/// A ring in which single vertices alternate with cycles of this length.
Graph ring_of_cycles(Vertex cycles, Vertex length) {
  const Vertex n = cycles * (length + 1);
  std::vector<Edge> edges;
  for (Vertex first = 0; first < n; first += length + 1) {
    for (Vertex i = 0; i < length; ++i) edges.push_back({first + i, first + (i + 1) % length});
    edges.push_back({first + 1, first + length});
    edges.push_back({first + length, (first + length + 1) % n});
  }
  return {n, edges};
}

std::vector<Vertex> every(Vertex step, const Graph& graph) {
  std::vector<Vertex> vertices;
  for (Vertex v = 0; v < graph.vertex_count(); v += step) vertices.push_back(v);
  return vertices;
}

std::optional<Vertex> radius_of_ring(Vertex length) {
  const Graph graph = ring_of_cycles(5000, length);
  Meter meter;
  return odd_cluster_radius(graph, every(length + 1, graph), meter);
}

TEST(OddClusters, TheSampleFindsTheLengthOfTheCycles) {
  for (const Vertex radius : {1U, 2U, 3U, 4U}) EXPECT_EQ(radius_of_ring(2 * radius + 1), radius);
  EXPECT_FALSE(radius_of_ring(4));
  EXPECT_FALSE(radius_of_ring(11));
}

TEST(OddClusters, WitnessesShowClustersThatAreRare) {
  std::vector<Edge> edges = ring_of_cycles(5000, 4).edges();
  std::vector<Vertex> tips;
  for (Vertex v = 0; v < 25'000; v += 500) {
    const auto tip = static_cast<Vertex>(25'000 + 3 * tips.size());
    edges.insert(edges.end(), {{v, tip}, {tip, tip + 1}, {tip, tip + 2}, {tip + 1, tip + 2}});
    tips.push_back(tip);
  }
  const Graph graph(tips.back() + 3, edges);
  Meter meter;
  EXPECT_FALSE(odd_cluster_radius(graph, every(1000, graph), meter));
  EXPECT_EQ(odd_cluster_radius(graph, tips, meter), 1);
}

TEST(OddClusters, OverlappingTrianglesAreNone) {
  constexpr Vertex n = 20'000;
  std::vector<Edge> edges;
  for (Vertex v = 0; v < n; ++v) edges.insert(edges.end(), {{v, (v + 1) % n}, {v, (v + 2) % n}});
  const Graph graph(n, edges);
  Meter meter;
  EXPECT_FALSE(odd_cluster_radius(graph, every(1000, graph), meter));
}

TEST(OddClusters, MergingMatchesARingOfThemPerfectly) {
  for (const Vertex radius : {1U, 2U, 3U}) {
    const Graph graph = ring_of_cycles(30, 2 * radius + 1);
    PartialMatching matching = with_roots(graph, Mates(graph.vertex_count(), no_vertex));
    Meter meter;
    EXPECT_TRUE(match_odd_clusters(graph, matching, radius, meter));
    EXPECT_EQ(std::ranges::count(matching.mate, no_vertex), 0);
    EXPECT_FALSE(match_odd_clusters(graph, matching, radius, meter));
  }
}

}  // namespace
}  // namespace gallai::solver
