#include <gallai/solver/matrix/domination.hpp>

#include <algorithm>
#include <utility>

#include <gallai/solver/matrix/equilibrium.hpp>

namespace gallai::solver {
namespace {

/// The game as one player sees it, who maximises over its rows.
struct View {
  MatrixPlayer player;
  Payoffs payoffs;
  Indices left = remaining(payoffs, MatrixPlayer::row, {});

  /// The rows that nothing dominates. That lasts until the opponent loses a strategy.
  std::vector<bool> needed = std::vector<bool>(payoffs.rows());
};

/// How a rival dominates a row, if `lead(c)` has the sign of what it wins more against the c-th
/// of the columns.
template <typename Lead>
std::optional<Domination> domination_by(std::size_t columns, Lead lead) {
  std::size_t better = 0;
  for (std::size_t c = 0; c < columns; ++c) {
    const int sign = lead(c);
    if (sign < 0) return std::nullopt;
    better += sign > 0 ? 1 : 0;
  }
  if (better == 0) return Domination::equal;
  return better == columns ? Domination::strict : Domination::weak;
}

/// The first row that dominates `row` in the strongest way that any does.
std::optional<Elimination> by_pure_strategy(const View& view, const Indices& columns,
                                            std::size_t row, Budget& budget) {
  std::optional<Elimination> best;
  for (const std::size_t other : view.left) {
    if (other == row || budget.tick()) continue;
    const auto found = domination_by(columns.size(), [&](std::size_t c) {
      return cmp(view.payoffs(other, columns[c]), view.payoffs(row, columns[c]));
    });
    if (found && (!best || *found < best->domination))
      best = {view.player, row, *found, {{other, 1}}};
    if (found == Domination::strict) break;
  }
  return best;
}

std::optional<Elimination> by_mixture(const View& view, const Indices& columns, std::size_t row,
                                      Budget& budget) {
  Indices others = view.left;
  std::erase(others, row);
  const auto is_only_best_reply = [&](std::size_t j) {
    return std::ranges::all_of(
        others, [&](std::size_t i) { return view.payoffs(i, j) < view.payoffs(row, j); });
  };
  if (std::ranges::any_of(columns, is_only_best_reply)) return std::nullopt;
  const Payoffs gains(others.size(), columns.size(), [&](std::size_t i, std::size_t c) {
    return Rational(view.payoffs(others[i], columns[c]) - view.payoffs(row, columns[c]));
  });
  const std::optional<Equilibrium> best = equilibrium(gains, budget);
  if (!best || best->value < 0) return std::nullopt;

  const std::vector<Rational> gain = against_columns(gains, best->row_strategy);
  const auto domination = domination_by(gain.size(), [&](std::size_t c) { return sgn(gain[c]); });
  Elimination step{view.player, row, *domination, {}};
  for (std::size_t i = 0; i < others.size(); ++i) {
    if (best->row_strategy[i] != 0) step.by.push_back({others[i], best->row_strategy[i]});
  }
  return step;
}

/// Removes the strategies that are dominated at `least` so strongly, and says whether there were
/// any. It goes from the last to the first, so that of two copies the earlier stays.
bool sweep(View& own, View& opponent, Domination least, bool mixed, std::vector<Elimination>& steps,
           Budget& budget) {
  const std::size_t before = steps.size();
  for (std::size_t place = own.left.size(); place-- > 0 && !budget.tick();) {
    const std::size_t row = own.left[place];
    if (own.needed[row]) continue;
    auto step = (mixed ? by_mixture : by_pure_strategy)(own, opponent.left, row, budget);
    own.needed[row] = mixed && !step;
    if (!step || step->domination > least) continue;
    steps.push_back(std::move(*step));
    own.left.erase(own.left.begin() + static_cast<std::ptrdiff_t>(place));
  }
  if (steps.size() == before) return false;
  opponent.needed.assign(opponent.needed.size(), false);
  return true;
}

MixedStrategy spread(const MixedStrategy& weights, const Indices& places, std::size_t count) {
  MixedStrategy strategy(count);
  for (std::size_t i = 0; i < places.size(); ++i) strategy[places[i]] = weights[i];
  return strategy;
}

}  // namespace

std::optional<std::vector<Elimination>> eliminate_dominated(const Payoffs& payoffs,
                                                            Budget& budget) {
  std::uint64_t bytes = 0;
  for (const Rational& payoff : payoffs.entries()) bytes += bytes_of(payoff);
  if (!budget.affords(4 * bytes)) return std::nullopt;  // Two views, and a game of gains.
  View rows{MatrixPlayer::row, payoffs};
  View columns{MatrixPlayer::column, swap_players(payoffs)};
  std::vector<Elimination> steps;
  const auto removes = [&](Domination least, bool mixed) {
    return sweep(rows, columns, least, mixed, steps, budget) ||
           sweep(columns, rows, least, mixed, steps, budget);
  };
  while (removes(Domination::strict, false) || removes(Domination::strict, true) ||
         removes(Domination::equal, false) || removes(Domination::equal, true)) {
  }
  if (budget.spent()) return std::nullopt;
  return steps;
}

std::optional<Equilibrium> equilibrium_after(const Payoffs& payoffs,
                                             const std::vector<Elimination>& eliminations,
                                             Budget& budget) {
  const Indices rows = remaining(payoffs, MatrixPlayer::row, eliminations);
  const Indices columns = remaining(payoffs, MatrixPlayer::column, eliminations);
  const std::optional<Equilibrium> found = equilibrium(payoffs.submatrix(rows, columns), budget);
  if (!found) return std::nullopt;
  return Equilibrium{found->value, spread(found->row_strategy, rows, payoffs.rows()),
                     spread(found->column_strategy, columns, payoffs.columns())};
}

}  // namespace gallai::solver
