#include <gallai/proofs/check/weighted.hpp>

#include <vector>

#include <gtest/gtest.h>

namespace gallai::check {
namespace {

const RawGraph triangle{
    .vertex_count = 3, .edges = {{0, 1}, {1, 2}, {0, 2}}, .weights = Weights{{2, 2, 2}}};

Verdict one_edge_of_the_triangle(const MatchingDuals& duals, Edge edge = {0, 1}) {
  Rational total;
  return check_heaviest(triangle, {&edge, 1}, duals, std::nullopt, total);
}

TEST(CheckHeaviest, AcceptsABlossomThatPaysForItsEdges) {
  EXPECT_TRUE(one_edge_of_the_triangle({{0, 0, 0}, {2, 0, 1}, {{0, 3, 2}}}));
}

TEST(CheckHeaviest, RefusesDualsThatProveTooLittle) {
  EXPECT_EQ(one_edge_of_the_triangle({{1, 1, 1}}).reason(),
            "the duals allow a matching that is better by 1");
  EXPECT_EQ(one_edge_of_the_triangle({{1, 1, 0}}).reason(),
            "edge 1-2 weighs more than the duals allow");
  EXPECT_FALSE(one_edge_of_the_triangle({{0, 0, 0}, {0, 1, 2}, {{0, 2, 2}}}));
  EXPECT_FALSE(one_edge_of_the_triangle({{0, 0, 0}, {0, 1, 2}, {{1, 2, 2}}}));
}

TEST(CheckHeaviest, RefusesWhatIsMalformed) {
  EXPECT_FALSE(one_edge_of_the_triangle({{3, 3, -4}}));
  EXPECT_FALSE(one_edge_of_the_triangle({{0, 0, 0}, {0, 1, 1}, {{0, 3, 2}}}));
  EXPECT_FALSE(one_edge_of_the_triangle({{0, 0, 0}, {0, 1, 2}, {{1, 3, 2}}}));
  EXPECT_FALSE(one_edge_of_the_triangle({{0, 0, 0}, {0, 1, 2}, {{0, 3, 2}}}, {0, 0}));
}

TEST(CheckCostBound, LetsNoVertexBePaidMoreThanItCosts) {
  const Graph path(3, {{0, 1}, {1, 2}});
  const auto proves = [&](int first, int second, int bound) {
    const std::vector<EdgePayment> payments{{{0, 1}, first}, {{1, 2}, second}};
    return static_cast<bool>(check_cost_bound(path, {{2, 3, 2}}, {}, payments, bound));
  };
  EXPECT_TRUE(proves(2, 1, 3));
  EXPECT_FALSE(proves(2, 1, 4));
  EXPECT_FALSE(proves(2, 2, 4));
}

}  // namespace
}  // namespace gallai::check
