#include <gallai/solver/matching/decompose.hpp>

#include <numeric>
#include <vector>

#include <gtest/gtest.h>

#include <gallai/core/random.hpp>
#include <gallai/solver/matching/certify.hpp>

namespace gallai::solver {
namespace {

Graph shuffled_cycle(Vertex length) {
  std::vector<Vertex> order(length);
  std::iota(order.begin(), order.end(), Vertex{0});
  Random(1).shuffle(order);
  std::vector<Edge> edges;
  edges.reserve(length);
  for (Vertex i = 0; i < length; ++i) edges.push_back({order[i], order[(i + 1) % length]});
  return {length, edges};
}

/// Some dense communities, and vertices of degree 1 to 3 that hang on them and on each other.
Graph communities_with_fringe(Random& random) {
  const Vertex count = random.between(1U, 4U);
  const Vertex size = random.between(200U, 400U);
  const Vertex n = count * size + random.between(800U, 1000U);
  std::vector<Edge> edges;
  for (Vertex v = 0; v < n; ++v) {
    const bool is_fringe = v >= count * size;
    for (Vertex left = is_fringe ? random.between(1U, 3U) : 20; left > 0; --left) {
      edges.push_back({v, is_fringe ? random.below(n) : v / size * size + random.below(size)});
    }
  }
  return {n, edges};
}

TEST(Decompose, AVertexIsMissableIfAsLargeAMatchingDoesWithoutIt) {
  Random random(1);
  for (int round = 0; round < 4; ++round) {
    const Graph graph = communities_with_fringe(random);
    const Decomposition found = decompose(graph);
    for (Vertex v = 0; v < graph.vertex_count(); v += 199) {
      const bool is_spare =
          decompose(graph.isolating({&v, 1})).matching_size == found.matching_size;
      EXPECT_EQ(found.part[v] == Part::missable, is_spare) << round << ", " << v;
    }
    for (const Plan& plan : every_plan()) {
      EXPECT_EQ(decompose(graph, plan).part, found.part) << round << ", " << plan.name;
    }
  }
}

TEST(TryDecompose, EveryPlanStopsWhenItIsCancelledMidway) {
  const Graph graph = shuffled_cycle(20'001);
  for (const Plan& plan : every_plan()) {
    int asked = 0;
    Budget budget({.cancelled = [&] { return ++asked == 3; }});
    EXPECT_FALSE(try_decompose(graph, budget, plan)) << plan.name;
    EXPECT_EQ(asked, 3) << plan.name;
  }
}

TEST(TryDecompose, NeedsRoomForItsArrays) {
  Budget budget({.mebibytes = 1});
  EXPECT_FALSE(try_decompose(Graph(100'000, {}), budget));
  EXPECT_TRUE(budget.spent());
}

TEST(TryDecompose, GivesTheSameMatchingWithinItsBudget) {
  const Graph graph = shuffled_cycle(20'001);
  Budget budget;
  const Decomposition found = try_decompose(graph, budget).value();
  EXPECT_EQ(found.mate, decompose(graph).mate);

  int asked = 0;
  Budget cancelled({.cancelled = [&] { return ++asked == 2; }});
  EXPECT_FALSE(try_certify_geography(graph, found, cancelled));
}

}  // namespace
}  // namespace gallai::solver
