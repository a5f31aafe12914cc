#include <algorithm>
#include <bit>
#include <cstdint>
#include <iterator>
#include <numeric>
#include <utility>

#include <gallai/proofs/check/matrix.hpp>
#include <gallai/proofs/check/require.hpp>

namespace gallai::check {
namespace {

using Ray = std::vector<BigInteger>;

MixedStrategy centre_of(const std::vector<MixedStrategy>& strategies, std::size_t length) {
  const auto fits = [&](const MixedStrategy& strategy) { return strategy.size() == length; };
  require(!strategies.empty() && std::ranges::all_of(strategies, fits),
          "a player has no extreme strategy, or one of another length");
  MixedStrategy centre(length);
  for (const MixedStrategy& strategy : strategies) {
    for (std::size_t i = 0; i < length; ++i) centre[i] += strategy[i];
  }
  for (Rational& weight : centre) weight /= strategies.size();
  return centre;
}

/// The combination of two rays that is zero at `c`, and has `a` with a positive factor.
Ray crossing(Ray a, const Ray& b, std::size_t c) {
  const BigInteger of_a = abs(b[c]);
  const BigInteger of_b = a[c] * sgn(b[c]);
  BigInteger divisor;
  for (std::size_t i = 0; i < a.size(); ++i) {
    a[i] = of_a * a[i] - of_b * b[i];
    if (divisor != 1) divisor = gcd(divisor, a[i]);
  }
  if (divisor > 1) {
    for (BigInteger& entry : a) entry /= divisor;
  }
  return a;
}

/// For each ray, a bit for each of the facets that it lies on.
class Incidences {
 public:
  Incidences(const std::vector<Ray>& rays, const Indices& facets)
      : bits_(rays.size(), facets.size() / 64 + 1) {
    for (std::size_t r = 0; r < rays.size(); ++r) {
      for (std::size_t f = 0; f < facets.size(); ++f) {
        if (rays[r][facets[f]] == 0) bits_(r, f / 64) |= std::uint64_t{1} << (f % 64);
      }
    }
  }

  /// The rays that lie on at least so many of this one's facets.
  [[nodiscard]] Indices sharing(std::size_t ray, std::size_t least) const {
    Indices found;
    for (std::size_t r = 0; r < bits_.rows(); ++r) {
      int shared = 0;
      for (std::size_t w = 0; w < bits_.columns(); ++w)
        shared += std::popcount(bits_(r, w) & bits_(ray, w));
      if (std::cmp_greater_equal(shared, least)) found.push_back(r);
    }
    return found;
  }

  /// Whether `third` is another ray, on every facet that holds both `a` and `b`.
  [[nodiscard]] bool separates(std::size_t third, std::size_t a, std::size_t b) const {
    for (std::size_t w = 0; w < bits_.columns(); ++w) {
      if ((bits_(a, w) & bits_(b, w) & ~bits_(third, w)) != 0) return false;
    }
    return third != a && third != b;
  }

 private:
  Matrix<std::uint64_t> bits_;
};

/// Cuts a cone by "coordinate c is not negative". Its extreme rays are then those that satisfy it,
/// and a crossing for each two adjacent ones on opposite sides (the double description method).
void cut(std::vector<Ray>& rays, std::size_t c, const Indices& facets, std::size_t dimension,
         Budget& budget) {
  const Incidences incidences(rays, facets);
  std::vector<Ray> added;
  for (std::size_t out = 0; out < rays.size(); ++out) {
    if (rays[out][c] >= 0) continue;
    const std::uint64_t bytes =
        (rays.size() + added.size()) * rays[out].size() * bytes_of(rays[out][c]);
    if (budget.tick(rays.size()) || !budget.affords(bytes)) return;
    const Indices near = incidences.sharing(out, std::max<std::size_t>(dimension, 2) - 2);
    for (const std::size_t in : near) {
      if (rays[in][c] <= 0 || budget.tick(near.size())) continue;
      if (std::ranges::none_of(near,
                               [&](std::size_t r) { return incidences.separates(r, in, out); })) {
        added.push_back(crossing(rays[in], rays[out], c));
      }
    }
  }
  std::erase_if(rays, [c](const Ray& ray) { return ray[c] < 0; });
  std::ranges::move(added, std::back_inserter(rays));
}

/// A ray has a weight for each row, and then its gain over the value against each column.
Ray pure_ray(const Payoffs& view, const Rational& value, std::size_t row) {
  BigInteger scale = value.get_den();
  for (const Rational& payoff : view.row(row)) scale = lcm(scale, payoff.get_den());
  Ray ray(view.rows());
  ray[row] = scale;
  for (const Rational& payoff : view.row(row)) ray.emplace_back(Rational((payoff - value) * scale));
  return ray;
}

/// The row player's extreme optimal strategies. The `opposing` optimal strategy rules out the rows
/// that lose to it, and any gain against the columns that it uses.
std::vector<MixedStrategy> enumerate(const Payoffs& view, const Rational& value,
                                     const MixedStrategy& opposing, Budget& budget) {
  const std::size_t rows = view.rows();
  const std::vector<Rational> replies = against_rows(view, opposing);
  std::vector<Ray> rays;
  Indices facets;  // To begin with, the row that each ray alone uses.
  for (std::size_t i = 0; i < rows; ++i) {
    if (replies[i] != value) continue;
    rays.push_back(pure_ray(view, value, i));
    facets.push_back(i);
  }
  for (std::size_t c = rows; c < rows + view.columns(); ++c) {
    const auto pivot = std::ranges::find_if(rays, [c](const Ray& ray) { return ray[c] != 0; });
    if (opposing[c - rows] == 0 || pivot == rays.end()) continue;
    const Ray along = std::move(*pivot);
    facets.erase(facets.begin() + (pivot - rays.begin()));
    rays.erase(pivot);
    for (Ray& ray : rays) {
      if (budget.tick(64 * ray.size())) return {};
      if (ray[c] != 0) ray = crossing(std::move(ray), along, c);
    }
  }
  const std::size_t dimension = rays.size();
  for (std::size_t c = 0; c < rows + view.columns(); ++c) {
    if (std::ranges::none_of(rays, [c](const Ray& ray) { return ray[c] < 0; })) continue;
    cut(rays, c, facets, dimension, budget);
    if (budget.spent()) return {};
    facets.push_back(c);
  }
  std::vector<MixedStrategy> strategies;
  for (Ray& ray : rays) {
    ray.resize(rows);
    const BigInteger sum = std::accumulate(ray.begin(), ray.end(), BigInteger());
    for (Rational& weight : strategies.emplace_back(ray.begin(), ray.end())) weight /= sum;
  }
  std::ranges::sort(strategies);
  return strategies;
}

}  // namespace

Verdict check_extreme_strategies(const Payoffs& payoffs, const Rational& value,
                                 const ExtremeStrategies& claimed, Budget& budget) {
  return verdict_of([&] {
    const MixedStrategy x = centre_of(claimed.row, payoffs.rows());
    const MixedStrategy y = centre_of(claimed.column, payoffs.columns());
    const Verdict pair = check_equilibrium(payoffs, {value, x, y});
    require(pair.accepted(), "among the extreme strategies, {}", pair.reason());
    require(claimed.row == enumerate(payoffs, value, y, budget) &&
                claimed.column == enumerate(swap_players(payoffs), -value, x, budget),
            "the lists are not all the extreme strategies, in order");
  });
}

}  // namespace gallai::check
