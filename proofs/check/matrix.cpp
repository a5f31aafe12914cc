#include <gallai/proofs/check/matrix.hpp>

#include <algorithm>
#include <numeric>
#include <utility>

#include <fmt/core.h>

#include <gallai/proofs/check/require.hpp>

namespace gallai::check {
namespace {

bool is_mixture(const MixedStrategy& strategy, std::size_t count) {
  return strategy.size() == count && std::ranges::min(strategy) >= 0 &&
         std::accumulate(strategy.begin(), strategy.end(), Rational()) == 1;
}

/// For the player of the rows of `view`, where `left` and `opposing` mark what remains.
Verdict check_step(const Payoffs& view, const Elimination& step, std::vector<bool>& left,
                   const std::vector<bool>& opposing) {
  const auto remains = [&](std::size_t s) { return s < left.size() && left[s]; };
  if (!remains(step.removed)) return Verdict::reject("removes a strategy that is not there");
  left[step.removed] = false;
  MixedStrategy mixture(view.rows());
  for (const auto& [strategy, weight] : step.by) {
    if (!remains(strategy)) return Verdict::reject("uses a strategy that is not there");
    mixture[strategy] += weight;
  }
  if (!is_mixture(mixture, view.rows())) return Verdict::reject("has weights of no mixture");
  const std::vector<Rational> wins = against_columns(view, mixture);
  bool better = false;
  bool level = false;
  for (std::size_t j = 0; j < view.columns(); ++j) {
    if (!opposing[j]) continue;
    if (wins[j] < view(step.removed, j)) return Verdict::reject("removes an undominated strategy");
    (wins[j] == view(step.removed, j) ? level : better) = true;
  }
  using enum Domination;
  const Domination kind = !level ? strict : better ? weak : equal;
  return kind == step.domination ? Verdict::accept() : Verdict::reject("misnames the domination");
}

}  // namespace

Verdict check_equilibrium(const Payoffs& payoffs, const Equilibrium& claimed) {
  return verdict_of([&] {
    const auto& [value, x, y] = claimed;
    require(is_mixture(x, payoffs.rows()), "the row strategy is no mixture");
    require(is_mixture(y, payoffs.columns()), "the column strategy is no mixture");
    const std::vector<Rational> wins = against_columns(payoffs, x);
    const auto least = std::ranges::min_element(wins);
    require(*least >= value, "the row strategy wins {} against column {}, less than {}",
            least->get_str(), least - wins.begin() + 1, value.get_str());
    const std::vector<Rational> pays = against_rows(payoffs, y);
    const auto most = std::ranges::max_element(pays);
    require(*most <= value, "the column strategy pays {} against row {}, more than {}",
            most->get_str(), most - pays.begin() + 1, value.get_str());
  });
}

PureBounds pure_bounds_by_definition(const Payoffs& payoffs) {
  // What the player of the rows secures, and the rows that do.
  const auto security = [](const Payoffs& view) {
    std::pair<Rational, Indices> best{std::ranges::min(view.row(0)), {}};
    for (std::size_t i = 0; i < view.rows(); ++i) {
      const Rational& worst = *std::ranges::min_element(view.row(i));
      if (worst > best.first) best = {worst, {}};
      if (worst == best.first) best.second.push_back(i);
    }
    return best;
  };
  const auto [maximin, rows] = security(payoffs);
  const auto [secured, columns] = security(swap_players(payoffs));
  if (maximin != -secured) return {maximin, -secured};
  return {maximin, maximin, rows, columns};
}

Verdict check_eliminations(const Payoffs& payoffs, const std::vector<Elimination>& steps) {
  const Payoffs swapped = swap_players(payoffs);
  std::vector<bool> rows(payoffs.rows(), true);
  std::vector<bool> columns(payoffs.columns(), true);
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const Verdict step = steps[i].player == MatrixPlayer::row
                             ? check_step(payoffs, steps[i], rows, columns)
                             : check_step(swapped, steps[i], columns, rows);
    if (!step) return Verdict::reject(fmt::format("elimination {} {}", i + 1, step.reason()));
  }
  return Verdict::accept();
}

}  // namespace gallai::check
