#include <gallai/core/weight_numbers.hpp>

#include <gtest/gtest.h>

#include <gallai/core/random.hpp>

namespace gallai {
namespace {

TEST(Reduce, TakesOutJustTheCommonFactor) {
  Random random(1);
  for (int round = 0; round < 1000; ++round) {
    Weights least{{}, random.between(1, 360)};
    for (int i = 0; i < 5; ++i) least.scaled.push_back(Wide{random.between(-12, 12)} << 60U);
    least.scaled.push_back(least.denominator - 1);  // It shares no factor with the denominator.
    const int factor = random.between(1, 1000);
    Weights numbers = least;
    numbers.denominator *= factor;
    for (Wide& each : numbers.scaled) each *= factor;
    reduce(numbers);
    EXPECT_TRUE(numbers == least) << "round " << round;
  }
}

}  // namespace
}  // namespace gallai
