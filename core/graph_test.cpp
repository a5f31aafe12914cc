#include <gallai/core/graph.hpp>

#include <algorithm>
#include <vector>

#include <gtest/gtest.h>

#include <gallai/core/bipartition.hpp>
#include <gallai/core/error.hpp>
#include <gallai/core/instance.hpp>
#include <gallai/core/random.hpp>

namespace gallai {
namespace {

std::vector<Vertex> row(const Graph& graph, Vertex v) {
  return {graph.neighbours(v).begin(), graph.neighbours(v).end()};
}

TEST(Graph, DropsLoopsAndRepeatsAndKeepsTheOrder) {
  const Graph graph(4, {{0, 3}, {1, 1}, {1, 0}, {3, 0}, {0, 2}});
  EXPECT_EQ(graph.edge_count(), 3U);
  EXPECT_EQ(row(graph, 0), (std::vector<Vertex>{3, 1, 2}));
  EXPECT_EQ(row(graph, 1), std::vector<Vertex>{0});
}

TEST(Graph, SmallCompleteGraphsHaveFullRows) {
  for (Vertex n = 1; n <= 17; ++n) {
    std::vector<Edge> edges(std::size_t{n} * n);
    for (Vertex pair = 0; pair < n * n; ++pair) edges[pair] = {pair / n, pair % n};
    const Graph graph(n, edges);
    for (Vertex v = 0; v < n; ++v) {
      std::vector<Vertex> others;
      for (Vertex u = 0; u < n; ++u) {
        if (u != v) others.push_back(u);
      }
      EXPECT_EQ(row(graph, v), others) << n;
    }
  }
}

TEST(Graph, ALargeScatteredGraphIsBuiltAlike) {
  constexpr Vertex n = 140'001;
  Random random(1);
  std::vector<Edge> edges{{n - 1, n - 1}, {0, n - 1}, {n - 1, 0}};
  const auto any_vertex = [&] { return static_cast<Vertex>(random.below(n)); };
  while (edges.size() < n) edges.push_back({any_vertex(), any_vertex()});
  for (std::size_t i = 0; i < 1000; ++i) edges.push_back({edges[i].v, edges[i].u});

  std::vector<std::vector<Vertex>> rows(n);
  for (const auto [u, v] : edges) {
    if (u == v || std::ranges::count(rows[u], v) > 0) continue;
    rows[u].push_back(v);
    rows[v].push_back(u);
  }
  const Graph graph(n, edges);
  for (Vertex v = 0; v < n; ++v) ASSERT_EQ(row(graph, v), rows[v]);
  edges.push_back({0, n});
  EXPECT_THROW(Graph(n, edges), InputError);
}

TEST(Graph, RefusesAnEdgeThatDoesNotFit) { EXPECT_THROW(Graph(2, {{0, 2}}), InputError); }

TEST(Graph, IsolatingKeepsTheIds) {
  const Graph rest = Graph(4, {{0, 1}, {1, 2}, {2, 3}}).isolating(std::vector<Vertex>{1});
  EXPECT_EQ(rest.vertex_count(), 4U);
  EXPECT_EQ(rest.edges(), (std::vector<Edge>{{2, 3}}));
}

TEST(Bipartition, GivesSidesOrAnOddCycle) {
  EXPECT_EQ(two_colouring(Graph(3, {{0, 1}, {1, 2}})),
            (std::vector{Side::left, Side::right, Side::left}));

  const Graph tailed_pentagon(6, {{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 5}, {5, 1}});
  EXPECT_FALSE(two_colouring(tailed_pentagon));
  const std::vector<Vertex> cycle = odd_cycle(tailed_pentagon);
  ASSERT_EQ(cycle.size(), 5U);
  for (std::size_t i = 0; i < 5; ++i) {
    EXPECT_TRUE(tailed_pentagon.has_edge(cycle[i], cycle[(i + 1) % 5]));
  }
}

TEST(Instance, CountsWhatTheSimpleGraphLacks) {
  const Instance instance(RawGraph{3, {{2, 2}, {0, 1}, {1, 0}, {2, 2}}});
  EXPECT_TRUE(std::ranges::equal(instance.looped(), std::vector<Vertex>{2}));
  EXPECT_EQ(instance.repeat_count(), 1U);
  EXPECT_THROW(Instance(RawGraph{2, {}, TextNames{{"alone"}}}), InputError);
}

TEST(VertexNames, EachNameFindsItsVertexAndNoOtherDoes) {
  for (const VertexNames& names :
       {VertexNames(NumberedNames{1}), VertexNames(SparseNames{{2, 5, 9}}),
        VertexNames(SideNames{1}), VertexNames(GridNames{2, 2, {0, 2, 3}}),
        VertexNames(TextNames{{"a", "b c", "é"}})}) {
    for (Vertex v = 0; v < 3; ++v) EXPECT_EQ(find_vertex(names, 3, vertex_name(names, v)), v);
    for (const char* stranger : {"", "0", "4", "02", "L2", "R0", "R3", "1,2", "1,3", "b"}) {
      EXPECT_FALSE(find_vertex(names, 3, stranger)) << stranger;
    }
  }
}

}  // namespace
}  // namespace gallai
