#include <gallai/generators/matrix_games.hpp>

#include <algorithm>
#include <utility>

#include <fmt/ranges.h>

#include <gallai/core/error.hpp>
#include <gallai/core/option.hpp>
#include <gallai/core/weight_numbers.hpp>
#include <gallai/core/wording.hpp>

namespace gallai::generators {
namespace {

using Split = std::vector<std::uint64_t>;

/// GMP takes no word wider than a `long`, which may have 32 bits.
BigInteger big(std::uint64_t number) { return BigInteger(std::to_string(number)); }

void require_size(const BigInteger& rows, const BigInteger& columns) {
  if (rows == 0 || columns == 0) throw InputError("a game needs at least one row and one column");
  if (rows * columns > big(max_payoffs)) {
    throw InputError("the game would be beyond the limit of " + counted(max_payoffs, "payoff"));
  }
}

BigInteger count_splits(std::uint64_t soldiers, std::size_t fields) {
  const BigInteger places = big(soldiers) + (fields - 1);
  BigInteger count;
  mpz_bin_ui(count.get_mpz_t(), places.get_mpz_t(), fields - 1);
  return count;
}

/// In falling lexicographic order, from all soldiers on the first field to all on the last.
std::vector<Split> splits(std::uint64_t soldiers, std::size_t fields) {
  Split split(fields);
  split[0] = soldiers;
  std::vector<Split> all{split};
  while (split.back() != soldiers) {
    const std::uint64_t last = std::exchange(split.back(), 0);
    const auto giver = std::find_if(split.rbegin(), split.rend(), [](auto n) { return n > 0; });
    --*giver;
    *std::prev(giver) = last + 1;
    all.push_back(split);
  }
  return all;
}

std::vector<std::string> labels(const std::vector<Split>& all) {
  std::vector<std::string> names;
  names.reserve(all.size());
  for (const Split& split : all) names.push_back(fmt::format("send {}", fmt::join(split, "-")));
  return names;
}

}  // namespace

MatrixGame random_matrix(std::uint64_t rows, std::uint64_t columns, std::uint64_t bound,
                         Random& random) {
  constexpr std::uint64_t largest_bound = 1'000'000'000'000'000'000;
  if (bound > largest_bound)
    throw InputError(option("bound") + " is at most " + with_commas(largest_bound));
  require_size(big(rows), big(columns));
  const auto high = static_cast<std::int64_t>(bound);
  return {{static_cast<std::size_t>(rows), static_cast<std::size_t>(columns),
           [&](std::size_t, std::size_t) { return quotient(random.between(-high, high), 1); }}};
}

MatrixGame blotto(std::uint64_t soldiers, std::uint64_t enemies, std::uint64_t fields) {
  constexpr std::uint64_t most_fields = 100;
  if (fields == 0 || fields > most_fields) {
    throw InputError(option("fields") + " is from 1 to " + with_commas(most_fields));
  }
  const auto parts = static_cast<std::size_t>(fields);
  require_size(count_splits(soldiers, parts), count_splits(enemies, parts));
  const std::vector<Split> own = splits(soldiers, parts);
  const std::vector<Split> other = splits(enemies, parts);
  const auto payoff = [&](std::size_t i, std::size_t j) {
    int lead = 0;
    for (std::size_t f = 0; f < fields; ++f) {
      if (own[i][f] != other[j][f]) lead += own[i][f] > other[j][f] ? 1 : -1;
    }
    return lead;
  };
  return {{own.size(), other.size(), payoff}, labels(own), labels(other)};
}

MatrixGame all_pay_auction(const Rational& prize, const Rational& step) {
  if (prize < 0) throw InputError(option("prize") + " must not be negative");
  if (step <= 0) throw InputError(option("step") + " must be above 0");
  const BigInteger count = BigInteger(Rational(prize / step)) + 1;
  require_size(count, count);
  std::vector<Rational> bids;
  std::vector<std::string> names;
  for (Rational bid; bid <= prize; bid += step) {
    bids.push_back(bid);
    names.push_back("bid " + bid.get_str());
  }
  const auto profit = [&](std::size_t mine, std::size_t yours) -> Rational {
    return (mine > yours ? prize : Rational()) - bids[mine];
  };
  const auto payoff = [&](std::size_t i, std::size_t j) -> Rational {
    return profit(i, j) - profit(j, i);
  };
  return {{bids.size(), bids.size(), payoff}, names, names};
}

}  // namespace gallai::generators
