#include <gallai/solver/matrix/extreme.hpp>

#include <algorithm>
#include <bit>
#include <utility>

#include <gallai/solver/matrix/equilibrium.hpp>
#include <gallai/solver/matrix/integer_vector.hpp>

namespace gallai::solver {
namespace {

/// Weights on the rows, then what they win above the value against each column. A ray is an optimal
/// strategy if no coordinate is negative.
using Ray = IntegerVector;
using Rays = std::vector<Ray>;

/// Restricts the rays' span to where `coordinate` is zero. Each ray that stays keeps a coordinate
/// at which it alone is not zero, so every optimal strategy stays a non-negative sum of the rays.
void impose_equation(Rays& rays, std::size_t coordinate, Budget& budget) {
  const auto pivot = std::ranges::find_if(rays, [&](const Ray& r) { return r[coordinate] != 0; });
  if (pivot == rays.end()) return;
  const Ray along = std::move(*pivot);
  rays.erase(pivot);
  for (Ray& ray : rays) {
    if (ray[coordinate] != 0 && !budget.tick(ray.size())) ray = cancelled(ray, along, coordinate);
  }
}

/// The coordinates that are not zero throughout.
Indices live_coordinates(const Rays& rays) {
  Indices live;
  for (std::size_t c = 0; c < rays[0].size(); ++c) {
    if (std::ranges::any_of(rays, [c](const Ray& ray) { return ray[c] != 0; })) live.push_back(c);
  }
  return live;
}

/// Imposes equations until some point of the cone has all live coordinates positive. Whether one
/// has is itself a game, of rays against coordinates. If its value is 0, the coordinates that the
/// minimiser uses are zero on the whole cone.
void impose_hidden_equations(Rays& rays, Budget& budget) {
  while (rays.size() > 1 && !budget.spent()) {
    const Indices live = live_coordinates(rays);
    const Payoffs game(rays.size(), live.size(),
                       [&](std::size_t r, std::size_t c) { return rays[r][live[c]]; });
    const std::optional<Equilibrium> found = equilibrium(game, budget);
    if (!found || found->value > 0) return;
    for (std::size_t c = 0; c < live.size(); ++c) {
      if (found->column_strategy[c] != 0) impose_equation(rays, live[c], budget);
    }
  }
}

/// For each ray, a bit for each facet on which it lies.
using Incidences = Matrix<std::uint64_t>;

Incidences incidences_of(const Rays& rays, const Indices& facets) {
  Incidences on(rays.size(), facets.size() / 64 + 1);
  for (std::size_t r = 0; r < rays.size(); ++r) {
    for (std::size_t f = 0; f < facets.size(); ++f) {
      if (rays[r][facets[f]] == 0) on(r, f / 64) |= std::uint64_t{1} << (f % 64);
    }
  }
  return on;
}

/// The other rays that share enough facets with this one to be its neighbours.
Indices near_rays(const Incidences& on, std::size_t ray, std::size_t dimension) {
  Indices near;
  for (std::size_t r = 0; r < on.rows(); ++r) {
    std::size_t shared = 0;
    for (std::size_t w = 0; w < on.columns(); ++w) {
      shared += static_cast<std::size_t>(std::popcount(on(r, w) & on(ray, w)));
    }
    if (r != ray && shared + 2 >= dimension) near.push_back(r);
  }
  return near;
}

/// Two rays are adjacent unless a third lies on all the facets that they share.
bool are_adjacent(const Incidences& on, std::size_t a, std::size_t b, const Indices& near_b) {
  return std::ranges::none_of(near_b, [&](std::size_t third) {
    for (std::size_t w = 0; w < on.columns(); ++w) {
      if ((on(a, w) & on(b, w) & ~on(third, w)) != 0) return false;
    }
    return third != a;
  });
}

/// The extreme rays of that part of a cone where `coordinate` is not negative.
Rays cut(Rays rays, std::size_t dimension, const Indices& facets, std::size_t coordinate,
         Budget& budget) {
  const Incidences on = incidences_of(rays, facets);
  std::uint64_t bytes = 0;
  for (const Ray& ray : rays) bytes += bytes_of_all(ray);
  Rays kept;
  for (std::size_t out = 0; out < rays.size(); ++out) {
    if (rays[out][coordinate] >= 0) continue;
    const Indices near = near_rays(on, out, dimension);
    for (const std::size_t in : near) {
      if (rays[in][coordinate] <= 0 || budget.tick(near.size()) || !are_adjacent(on, in, out, near))
        continue;
      bytes += bytes_of_all(kept.emplace_back(cancelled(rays[in], rays[out], coordinate)));
    }
    if (budget.tick(rays.size()) || !budget.affords(bytes)) return {};
  }
  for (Ray& ray : rays) {
    if (ray[coordinate] >= 0) kept.push_back(std::move(ray));
  }
  return kept;
}

/// Cuts a cone down by one half-space after another. At first each ray has a coordinate of its own,
/// and those are the first facets.
void cut_down(Rays& rays, Budget& budget) {
  const auto cuts = [&](std::size_t c) {
    return std::ranges::any_of(rays, [c](const Ray& ray) { return ray[c] < 0; });
  };
  const std::size_t dimension = rays.size();
  Indices facets;  // The coordinates that are known not to be negative.
  Indices pending;
  for (const std::size_t c : live_coordinates(rays)) (cuts(c) ? pending : facets).push_back(c);
  for (const std::size_t c : pending) {
    if (!cuts(c)) continue;
    rays = cut(std::move(rays), dimension, facets, c, budget);
    facets.push_back(c);
  }
}

/// By complementary slackness, an optimal strategy uses only the best replies to an `opposing`
/// optimal one, and wins just the value against each column that it uses.
std::vector<MixedStrategy> extreme_rows(const Payoffs& payoffs, const Rational& value,
                                        const MixedStrategy& opposing, Budget& budget) {
  const std::vector<Rational> replies = against_rows(payoffs, opposing);
  Rays rays;
  std::uint64_t bytes = 0;
  for (std::size_t i = 0; i < payoffs.rows(); ++i) {
    if (replies[i] != value) continue;
    std::vector<Rational> ray(payoffs.rows());
    ray[i] = 1;
    for (const Rational& payoff : payoffs.row(i)) ray.emplace_back(payoff - value);
    bytes += bytes_of_all(rays.emplace_back(without_denominators(ray)));
    if (budget.tick(ray.size()) || !budget.affords(3 * bytes)) return {};
  }
  for (std::size_t j = 0; j < payoffs.columns(); ++j) {
    if (opposing[j] != 0) impose_equation(rays, payoffs.rows() + j, budget);
  }
  impose_hidden_equations(rays, budget);
  if (budget.spent()) return {};
  cut_down(rays, budget);
  if (budget.spent()) return {};

  std::vector<MixedStrategy> strategies;
  for (const Ray& ray : rays)
    strategies.push_back(normalised(std::span(ray).first(payoffs.rows())));
  std::ranges::sort(strategies);
  return strategies;
}

/// Whether the strategy uses every best reply, given what each of its pure strategies gets.
bool uses_all_best_replies(const MixedStrategy& strategy, const std::vector<Rational>& gets,
                           const Rational& value) {
  return std::ranges::equal(strategy, gets, [&](const Rational& weight, const Rational& got) {
    return weight != 0 || got != value;
  });
}

}  // namespace

std::optional<ExtremeStrategies> extreme_strategies(const Payoffs& payoffs,
                                                    const Equilibrium& known, Budget& budget) {
  const auto& [value, x, y] = known;
  // Then every optimal strategy satisfies the equations of the basis, which have one solution.
  if (uses_all_best_replies(x, against_rows(payoffs, y), value) &&
      uses_all_best_replies(y, against_columns(payoffs, x), value)) {
    return ExtremeStrategies{{x}, {y}};
  }
  ExtremeStrategies all{extreme_rows(payoffs, value, y, budget),
                        extreme_rows(swap_players(payoffs), -value, x, budget)};
  if (budget.spent()) return std::nullopt;
  return all;
}

}  // namespace gallai::solver
