#include <gallai/brute/plain/minimax.hpp>

#include <vector>

#include <gtest/gtest.h>

#include <gallai/brute/plain/vertex_geography.hpp>

namespace gallai::brute {
namespace {

/// Take one or two counters. Whoever finds none left gets the outcome `end`.
struct TakeAway {
  using Position = int;
  using Move = int;

  [[nodiscard]] static std::vector<Move> moves(Position at) {
    if (at == 0) return {};
    return at == 1 ? std::vector{1} : std::vector{1, 2};
  }
  [[nodiscard]] static Position play(Position at, Move taken) { return at - taken; }
  [[nodiscard]] Outcome final_outcome(Position /*at*/) const { return end; }
  [[nodiscard]] static std::uint64_t hash(Position at) { return mix(static_cast<unsigned>(at)); }

  Outcome end;
};

Outcome solve(const TakeAway& game, int counters, const Limits& limits = {}) {
  Budget budget(limits);
  return Minimax(game, budget).outcome(counters);
}

TEST(Minimax, PlaysGamesFarLongerThanTheStackIsDeep) {
  EXPECT_EQ(solve({Outcome::loss}, 300'000), Outcome::loss);
  EXPECT_EQ(solve({Outcome::win}, 300'000), Outcome::win);
  EXPECT_EQ(solve({Outcome::draw}, 10), Outcome::draw);
}

TEST(Minimax, ASpentBudgetGivesNoVerdict) {
  EXPECT_EQ(solve({Outcome::loss}, 300'000, {.seconds = 0}), Outcome::unknown);
  EXPECT_EQ(solve({Outcome::loss}, 300'000, {.mebibytes = 1}), Outcome::unknown);
}

TEST(VertexGeography, SolvesTheContestSample) {
  const Graph sample(6, {{0, 3}, {0, 4}, {0, 5}, {1, 3}, {2, 3}});
  Budget budget;
  EXPECT_EQ(to_letters(geography_outcomes(sample, budget)), "NPPNPP");
}

}  // namespace
}  // namespace gallai::brute
