#include <gallai/solver/cover/minimum.hpp>

#include <vector>

#include <gtest/gtest.h>

#include <gallai/core/random.hpp>
#include <gallai/solver/cover/estimates.hpp>
#include <gallai/solver/cover/hidden_cliques.hpp>
#include <gallai/solver/cover/konig.hpp>
#include <gallai/solver/cover/optima.hpp>
#include <gallai/solver/cover/searches.hpp>
#include <gallai/solver/cover/subgraphs.hpp>

namespace gallai::solver::cover {
namespace {

constexpr Plan plain{"plain", Plan::Search::folding, Plan::Rules::none, false, false};

Graph random_graph(Vertex vertices, Vertex edge_count, Random& random) {
  std::vector<Edge> edges(edge_count);
  for (Edge& edge : edges) edge = {random.below(vertices), random.below(vertices)};
  return {vertices, edges};
}

bool is_independent(const Graph& graph, const VertexSet& set) {
  return Subgraphs(graph).induced(set).edge_count() == 0;
}

TEST(CoverEstimates, LieOnTheirSidesOfTheOptimum) {
  Random random(1);
  Budget budget;
  for (int round = 0; round < 200; ++round) {
    const Graph graph = random_graph(30, random.between(40U, 150U), random);
    const int optimum = 30 - static_cast<int>(minimum_cover_size(graph));
    EXPECT_GE(Relaxation(graph).bound(), optimum);
    EXPECT_GE(fractional_cover_bound(graph, optimum - 1, budget), optimum);
  }
}

TEST(CliqueWalk, PicksFromEveryCliqueWhereThatCanBeDone) {
  Random random(1);
  int met = 0;
  for (int round = 0; round < 200; ++round) {
    const Graph graph = random_graph(30, random.between(40U, 150U), random);
    const int optimum = 30 - static_cast<int>(minimum_cover_size(graph));
    Budget budget({.cancelled = [readings = 0]() mutable { return ++readings > 20; }});
    const Cliques cliques = hidden_cliques(graph, 30, 1'000'000, budget).value();
    const VertexSet walked = clique_walk(graph, cliques, optimum, budget);
    EXPECT_TRUE(is_independent(graph, walked));
    if (std::ssize(cliques) > optimum) continue;
    EXPECT_EQ(size_of(walked), optimum);
    ++met;
  }
  EXPECT_GT(met, 10);
}

TEST(TightCliques, AreRuledOutOnlyWhereThereAreNone) {
  Random random(2);
  int tight = 0;
  int ruled_out = 0;
  for (int round = 0; round < 300; ++round) {
    const Graph graph = random_graph(20, random.between(20U, 80U), random);
    Budget budget;
    const std::vector<Vertex> cover = minimum_cover(graph, budget).cover;
    const bool found = hidden_cliques(graph, 20 - cover.size(), 1'000'000, budget).has_value();
    const bool possible = may_have_tight_cliques(graph, cover);
    EXPECT_TRUE(possible || !found);
    tight += found ? 1 : 0;
    ruled_out += possible ? 0 : 1;
  }
  EXPECT_GT(tight, 20);
  EXPECT_GT(ruled_out, 20);
}

TEST(ClauseLearning, MeetsThePartitionOrLowersItsBoundToTheOptimum) {
  Random random(4);
  Budget budget;
  int met = 0;
  for (int round = 0; round < 500; ++round) {
    const Graph graph = random_graph(16, random.between(10U, 60U), random);
    const int optimum = 16 - static_cast<int>(minimum_cover_size(graph));
    const Cliques cliques = hidden_cliques(graph, 16, 1'000'000, budget).value();
    const BoundedSet found = clause_learning(graph, cliques, 0, budget);
    EXPECT_TRUE(is_independent(graph, found.set));
    EXPECT_EQ(size_of(found.set), optimum);
    EXPECT_EQ(found.bound, optimum);
    met += std::ssize(cliques) == optimum ? 1 : 0;
  }
  EXPECT_TRUE(met > 50 && met < 450) << met;
}

// These sizes take several words a row, two kernels, and diagrams of many pieces.
TEST(MinimumCover, AgreesWithPlainBranchingBeyondOneWord) {
  Random random(2);
  Budget budget;
  for (int round = 0; round < 6; ++round) {
    const Vertex n = random.between(70U, 135U);
    const Graph graph = random_graph(n, random.between(2 * n, 4 * n), random);
    const BoundedCover found = minimum_cover(graph, budget);
    EXPECT_TRUE(is_independent(graph, complement(n, found.cover)));
    EXPECT_EQ(found.cover.size(), found.lower_bound);
    EXPECT_EQ(found.cover.size(), minimum_cover(graph, budget, {}, plain).cover.size());
    EXPECT_EQ(minimum_cover_count(graph), find_optima(graph, budget, plain)->count());
  }
}

TEST(SmallOptima, AgreeWithTheGeneralBuilderOrGiveUp) {
  Random random(5);
  Budget budget;
  for (int round = 0; round < 20; ++round) {
    const Vertex n = random.between(40U, 100U);
    const Graph graph = random_graph(n, random.between(n, 2 * n), random);
    const Optima small = try_small_optima(graph).value();
    const Optima general = find_optima(graph, budget, plain).value();
    EXPECT_EQ(small.count(), general.count());
    EXPECT_EQ(small.roles(graph), general.roles(graph));
  }
  EXPECT_FALSE(try_small_optima(random_graph(128, 900, random)));
}

TEST(MinimumCover, GivesACoverAndABoundOnASpentBudget) {
  Random random(3);
  const Graph graph = random_graph(400, 2'000, random);
  for (const Limits& limits : {Limits{.seconds = 0}, Limits{.mebibytes = 0}}) {
    Budget budget(limits);
    const BoundedCover found = minimum_cover(graph, budget);
    EXPECT_TRUE(is_independent(graph, complement(400, found.cover)));
    EXPECT_LT(found.lower_bound, found.cover.size());
    EXPECT_FALSE(find_optima(graph, budget));
  }
}

}  // namespace
}  // namespace gallai::solver::cover
