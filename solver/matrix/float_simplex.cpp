#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

#include <gallai/core/random.hpp>
#include <gallai/solver/matrix/simplex.hpp>

namespace gallai::solver {
namespace {

constexpr double least_gain = 1e-12;
constexpr double least_pivot = 1e-9;
constexpr double overshoot = 1e-13;     // How far the ratio test may pass a constraint.
constexpr double perturbation = 1e-10;  // Of the right-hand sides, to break the ties that stall.

/// The condensed tableau: a row for each basic variable and a column for each other one, then the
/// row of reduced costs and the column of values.
using Tableau = Matrix<double>;

/// The payoffs are scaled to put the value between 1 and 2, however far other entries lie. `norms`
/// gets the squared length of each column's edge.
Tableau first_tableau(const Payoffs& payoffs, const PureBounds& bounds, std::span<double> norms) {
  const Rational range = bounds.minimax - bounds.maximin;
  const Rational far = 1e30;
  const Rational far_below = -far;
  Tableau tableau(payoffs.rows() + 1, payoffs.columns() + 1);
  Random random(1);
  Rational scaled;
  for (std::size_t i = 0; i < payoffs.rows(); ++i) {
    for (std::size_t j = 0; j < payoffs.columns(); ++j) {
      scaled = payoffs(i, j) - bounds.maximin;
      scaled /= range;
      tableau(i, j) = 1 + std::clamp(scaled, far_below, far).get_d();
      norms[j] += tableau(i, j) * tableau(i, j);
    }
    tableau.row(i).back() = 1 + perturbation * random.fraction();
  }
  std::ranges::fill(tableau.row(payoffs.rows()).first(payoffs.columns()), -1.0);
  return tableau;
}

std::optional<std::size_t> steepest_edge(const Tableau& tableau, std::span<const double> norms) {
  std::optional<std::size_t> best;
  double steepest = 0;
  for (std::size_t j = 0; j + 1 < tableau.columns(); ++j) {
    const double gain = -tableau(tableau.rows() - 1, j);
    if (gain > least_gain && gain * gain > steepest * norms[j]) {
      steepest = gain * gain / norms[j];
      best = j;
    }
  }
  return best;
}

/// Harris's test: of the rows that nearly tie, the one with the largest pivot.
std::optional<std::size_t> leaving_row(const Tableau& tableau, std::size_t column) {
  const auto value = [&](std::size_t i) { return std::max(tableau.row(i).back(), 0.0); };
  double longest_step = std::numeric_limits<double>::infinity();
  for (std::size_t i = 0; i + 1 < tableau.rows(); ++i) {
    if (tableau(i, column) <= least_pivot) continue;
    longest_step = std::min(longest_step, (value(i) + overshoot) / tableau(i, column));
  }
  std::optional<std::size_t> best;
  double largest = least_pivot;
  for (std::size_t i = 0; i + 1 < tableau.rows(); ++i) {
    if (tableau(i, column) > largest && value(i) / tableau(i, column) <= longest_step) {
      largest = tableau(i, column);
      best = i;
    }
  }
  return best;
}

void pivot(Tableau& tableau, std::size_t row, std::size_t column, std::span<double> norms) {
  const std::span<double> pivot_row = tableau.row(row);
  const double scale = 1 / std::exchange(pivot_row[column], 1.0);
  pivot_row.back() = std::max(pivot_row.back(), 0.0);
  for (std::size_t j = 0; j < pivot_row.size(); ++j) {
    pivot_row[j] *= scale;
    norms[j] = 1 + pivot_row[j] * pivot_row[j];
  }
  for (std::size_t i = 0; i < tableau.rows(); ++i) {
    if (i == row) continue;
    const std::span<double> other = tableau.row(i);
    const double factor = std::exchange(other[column], 0.0);
    for (std::size_t j = 0; j < other.size(); ++j) {
      other[j] -= factor * pivot_row[j];
      norms[j] += other[j] * other[j];
    }
  }
}

}  // namespace

Basis guess_basis(const Payoffs& payoffs, const PureBounds& bounds, Budget& budget) {
  const std::size_t size = payoffs.entries().size();
  const std::size_t rows = payoffs.rows();
  if (!budget.affords(size * sizeof(double))) return {};
  std::vector<double> norms(payoffs.columns() + 1, 1.0);
  Tableau tableau = first_tableau(payoffs, bounds, norms);
  // The slack of row i is variable i, and the columns' variables follow. The basic ones come first.
  Indices variables(rows + payoffs.columns());
  std::iota(variables.begin(), variables.end(), std::size_t{0});
  // Far more than games need; rounding could otherwise keep it going for ever.
  const std::size_t most_pivots = 100 + 50 * std::min(rows, payoffs.columns());
  for (std::size_t pivots = 0; pivots < most_pivots && !budget.tick(size); ++pivots) {
    const auto column = steepest_edge(tableau, norms);
    const auto row = column ? leaving_row(tableau, *column) : std::nullopt;
    if (!row) break;
    pivot(tableau, *row, *column, norms);
    std::swap(variables[*row], variables[rows + *column]);
  }
  Basis basis;
  for (std::size_t place = 0; place < variables.size(); ++place) {
    if (place < rows && variables[place] >= rows) basis.columns.push_back(variables[place] - rows);
    if (place >= rows && variables[place] < rows) basis.rows.push_back(variables[place]);
  }
  return basis;
}

}  // namespace gallai::solver
