#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include <gtest/gtest.h>
#include <rapidcheck/seq/Transform.h>  // Operations.h needs it and does not include it.
#include <rapidcheck/shrinkable/Operations.h>

#include <gallai/core/error.hpp>
#include <gallai/core/graph.hpp>
#include <gallai/generators/building.hpp>
#include <gallai/generators/classic.hpp>
#include <gallai/generators/family.hpp>
#include <gallai/generators/ladder.hpp>
#include <gallai/generators/rapid.hpp>
#include <gallai/generators/sample.hpp>

namespace gallai::generators {
namespace {

bool is_simple(const RawGraph& graph) {
  return Graph(graph.vertex_count, graph.edges).edge_count() == graph.edges.size();
}

bool keeps_its_sides(const RawGraph& graph) {
  const std::optional<Vertex> left = graph.left_count();
  return !left ||
         std::ranges::all_of(graph.edges, [&](Edge e) { return e.u < *left && e.v >= *left; });
}

std::multiset<Vertex> degrees(const RawGraph& raw) {
  const Graph graph(raw.vertex_count, raw.edges);
  std::multiset<Vertex> all;
  for (Vertex v = 0; v < graph.vertex_count(); ++v) all.insert(graph.degree(v));
  return all;
}

TEST(Families, ShufflingKeepsTheDegreesAndTheSides) {
  for (const char* name :
       {"bipartite", "general", "grid", "gallai-edmonds", "dulmage-mendelsohn"}) {
    const RawGraph natural = generate(name);
    const RawGraph shuffled = generate(name, {}, 1, Order::shuffled);
    EXPECT_NE(natural.edges, shuffled.edges) << name;
    EXPECT_EQ(degrees(natural), degrees(shuffled)) << name;
    EXPECT_TRUE(is_simple(shuffled) && keeps_its_sides(shuffled)) << name;
  }
}

TEST(Families, RefuseWhatTheyDoNotKnow) {
  EXPECT_THROW((void)generate("paths"), InputError);
  EXPECT_THROW((void)generate("path", {{"length", 3}}), InputError);
  EXPECT_THROW((void)generate("path", {{"vertices", 2.5}}), InputError);
}

/// Whether 200 draws for each of `kinds` graphs meet them all, about equally often.
template <typename Draw>
bool is_uniform(std::size_t kinds, Draw draw) {
  Random random(1);
  std::map<std::vector<Edge>, int> met;
  for (std::size_t i = 0; i < 200 * kinds; ++i) ++met[draw(random).edges];
  return met.size() == kinds && std::ranges::all_of(met, [](const auto& each) {
           return std::abs(each.second - 200) < 60;
         });
}

TEST(Classic, RandomGraphsAreUniform) {
  EXPECT_TRUE(is_uniform(20, [](Random& random) { return random_graph(4, 3, random); }));
  EXPECT_TRUE(is_uniform(45, [](Random& random) { return random_graph(10, 1, random); }));
  EXPECT_TRUE(is_uniform(15, [](Random& random) { return random_bipartite(2, 3, 2, random); }));
  EXPECT_TRUE(is_uniform(16, [](Random& random) { return random_tree(4, random); }));
}

TEST(ShuffleSimple, GivesTheGraphThatShuffleGives) {
  for (Vertex n = 0; n < 40; ++n) {
    Random draws(n);
    RawGraph usual = random_graph(n, pair_count(n) / 2, draws);
    RawGraph quick = usual;
    Random same = draws;
    shuffle(usual, draws);
    shuffle_simple(quick, same);
    simplify(usual);
    simplify(quick);
    EXPECT_EQ(usual.edges, quick.edges) << n;
  }
}

TEST(ShuffleSimple, PutsTheLastEdgeAnywhere) {
  constexpr std::size_t edges = 14;  // More than two words of draws.
  EXPECT_TRUE(is_uniform(edges, [](Random& random) {
    RawGraph graph{2, std::vector(edges, Edge{0, 1})};
    graph.edges.back() = {0, 0};
    shuffle_simple(graph, random);
    for (Edge& edge : graph.edges) edge = {0, edge.u == edge.v ? 0U : 1U};
    return graph;
  }));
}

TEST(Samples, AreSimpleAndOfTheirClass) {
  Random random(1);
  for (const std::string& name : class_names()) {
    for (Vertex i = 0; i < 500; ++i) {
      const RawGraph graph = sample_graph(parse_class(name), 1 + i % 25, random);
      ASSERT_TRUE(parse_class(name).contains(graph) && keeps_its_sides(graph)) << name;
      ASSERT_TRUE(name == "digraph" || is_simple(graph)) << name;  // It may have opposite arcs.
      const Vertex fewest = name == "cubic" ? 4U : name == "biconnected" ? 3U : 1U;
      const Vertex most = std::max(1 + i % 25, fewest);
      ASSERT_TRUE(graph.vertex_count >= 1 && graph.vertex_count <= most) << name;
    }
  }
}

TEST(Ladder, ReachesTheContestsBoundsAndKeepsThem) {
  Random random(1);
  const Ladder ladder{parse_class("bipartite")};
  std::size_t most_edges = 0;
  for (std::uint64_t number = 0; number < Ladder::rungs; ++number) {
    const RawGraph graph = ladder.rung(number, random);
    const Vertex left = graph.left_count().value();
    ASSERT_TRUE(is_simple(graph) && keeps_its_sides(graph) && has_no_empty_side(graph));
    ASSERT_LE(std::max(left, graph.vertex_count - left), 500U);
    most_edges = std::max(most_edges, graph.edges.size());
  }
  EXPECT_EQ(most_edges, 50'000U);
}

TEST(Ladder, KeepsAnyBoundOnTheEdges) {
  Random random(1);
  for (const char* name : {"all", "connected-bipartite"}) {
    for (const std::uint64_t bound : {1U, 20U, 333U}) {
      const Ladder ladder{parse_class(name), 300, bound};
      std::size_t most_edges = 0;
      for (std::uint64_t number = 400; number < Ladder::rungs; ++number) {
        const RawGraph graph = ladder.rung(number, random);
        ASSERT_TRUE(is_simple(graph) && ladder.graph_class.contains(graph));
        most_edges = std::max(most_edges, graph.edges.size());
      }
      EXPECT_LE(most_edges, bound);
      EXPECT_GE(most_edges, bound - bound / 10);
    }
  }
}

TEST(Shrinks, AreStrictlySimplerAndKeepTheSides) {
  const auto bulk = [](const RawGraph& g) {
    return std::tuple(g.vertex_count, g.edges.size(), g.edges);
  };
  Random random(1);
  for (int i = 0; i < 100; ++i) {
    const RawGraph graph = sample_graph({.bipartite = i % 2 == 0}, 9, random);
    const Shrinks<RawGraph> shrinks = graph_shrinks(graph);
    for (std::size_t place = 0; place < shrinks.count; ++place) {
      const std::optional<RawGraph> simpler = shrinks.at(place);
      if (!simpler) continue;
      ASSERT_LT(bulk(*simpler), bulk(graph));
      ASSERT_TRUE(is_simple(*simpler) && keeps_its_sides(*simpler));
      ASSERT_EQ(simpler->left_count().has_value(), graph.left_count().has_value());
    }
  }
}

bool has_odd_cycle(const RawGraph& graph) { return !GraphClass{.bipartite = true}.contains(graph); }

TEST(Shrinks, TakeALongOddCycleToATidyTriangle) {
  const auto tree = shrink_tree<RawGraph>(generate("cycle", {{"vertices", 41}}, 1, Order::shuffled),
                                          graph_shrinks);
  const std::vector<Edge> triangle{{0, 1}, {0, 2}, {1, 2}};
  EXPECT_EQ(rc::shrinkable::findLocalMin(tree, has_odd_cycle).first.edges, triangle);
}

TEST(CaseSeed, IsWhatRapidCheckDraws) {
  Random random(1);
  for (std::uint64_t number = 0; number < 100; ++number) {
    const std::uint64_t seed = random.next() >> (number % 64);
    EXPECT_EQ(case_seed(seed, number), rc::Random(rc::Random::Key{seed, number, 0, 0}).next());
  }
}

TEST(ArbitraryGraph, ShrinksWithinItsClass) {
  const auto tree = arbitrary_graph("tree", 30)(rc::Random(1), 100);
  const auto is_large = [](const RawGraph& graph) { return graph.vertex_count >= 5; };
  const RawGraph least = rc::shrinkable::findLocalMin(tree, is_large).first;
  EXPECT_EQ(tree.value().vertex_count, 30U);
  EXPECT_EQ(least.vertex_count, 5U);
  EXPECT_EQ(least.edges.size(), 4U);
}

}  // namespace
}  // namespace gallai::generators
