#include <gallai/laboratory/conjecture/spectrum.hpp>

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <numeric>
#include <utility>

#include <Eigen/Eigenvalues>
#include <fmt/core.h>

#include <gallai/laboratory/conjecture/functions.hpp>

namespace gallai::lab {
namespace {

/// The characteristic polynomial of a matrix this large takes a few seconds.
constexpr std::size_t largest_exact_matrix = 300;

/// And so does isolating all the roots of one of this degree.
constexpr std::size_t most_isolated_roots = 100;

bool are_twins(const Value::Matrix& matrix, Vertex u, Vertex v) {
  for (Vertex w = 0; w < matrix.order; ++w) {
    if (matrix.at(u, w) != matrix.at(v, w) && w != u && w != v) return false;
  }
  return matrix.at(u, u) == matrix.at(v, v);
}

/// Of an equitable partition into so many cells.
ReducedMatrix quotient_of(const Value::Matrix& matrix, std::span<const Vertex> cell_of,
                          std::size_t cells) {
  ReducedMatrix quotient{std::vector<Vertex>(cells), std::vector<std::int64_t>(cells * cells)};
  for (Vertex u = 0; u < matrix.order; ++u) {
    if (quotient.sizes[cell_of[u]]++ > 0) continue;
    for (Vertex v = 0; v < matrix.order; ++v) {
      quotient.entries[cell_of[u] * cells + cell_of[v]] += matrix.at(u, v);
    }
  }
  return quotient;
}

/// The difference of two twins' unit vectors is an eigenvector. The other eigenvectors are constant
/// on each class of twins, and belong to the quotient matrix.
ReducedMatrix reduced_by_twins(const Value::Matrix& matrix, bool plain) {
  std::vector<Vertex> firsts;
  std::vector<Vertex> cell_of;
  std::vector<std::int64_t> known;
  for (Vertex v = 0; v < matrix.order; ++v) {
    const auto twin =
        std::ranges::find_if(firsts, [&](Vertex u) { return !plain && are_twins(matrix, u, v); });
    cell_of.push_back(static_cast<Vertex>(twin - firsts.begin()));
    if (twin != firsts.end()) {
      known.push_back(matrix.at(v, v) - matrix.at(v, *twin));
    } else {
      firsts.push_back(v);
    }
  }
  ReducedMatrix reduced = quotient_of(matrix, cell_of, firsts.size());
  reduced.known = std::move(known);
  return reduced;
}

/// Of a quotient matrix, which the square roots of its cells' sizes make symmetric. They ascend,
/// and are not numbers if the iteration fails.
std::vector<double> quotient_eigenvalues(const ReducedMatrix& quotient) {
  const auto& [sizes, entries, known] = quotient;
  if (sizes.empty()) return {};
  const Eigen::Index order = std::ssize(sizes);
  std::vector<double> scale(sizes.size());
  std::ranges::transform(sizes, scale.begin(), [](Vertex size) { return std::sqrt(size); });
  Eigen::MatrixXd symmetric = Eigen::MatrixXd::Zero(order, order);
  for (std::size_t j = 0; j < sizes.size(); ++j) {
    for (std::size_t i = j; i < sizes.size(); ++i) {
      symmetric(static_cast<Eigen::Index>(i), static_cast<Eigen::Index>(j)) =
          static_cast<double>(entries[j * sizes.size() + i]) * scale[j] / scale[i];
    }
  }
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(symmetric, Eigen::EigenvaluesOnly);
  if (solver.info() != Eigen::Success) return std::vector(sizes.size(), std::nan(""));
  return {solver.eigenvalues().begin(), solver.eigenvalues().end()};
}

}  // namespace

Spectrum::Spectrum(const Value::Matrix& matrix, bool plain, Budget& budget)
    : count_(matrix.order), reduced_(reduced_by_twins(matrix, plain)) {
  const std::size_t order = reduced_.sizes.size();
  if (plain) return;
  for (std::size_t row = 0; row < count_; ++row) {
    if (budget.tick(count_ / 8 + (row < order ? order * (6 + order / 24) : 0))) return;
  }
  std::vector<double> found = quotient_eigenvalues(reduced_);
  const double norm = std::sqrt(std::inner_product(found.begin(), found.end(), found.begin(), 0.0));
  if (std::isnan(norm)) return;
  // Householder's reduction and the QR iteration give the exact eigenvalues of a matrix that
  // differs by a small multiple of order^2 epsilon in norm, and by Weyl's inequality none moves
  // further.
  const auto padded = static_cast<double>(order + 4);
  error_ = 8 * padded * padded * std::numeric_limits<double>::epsilon() * (norm + 1);
  estimates_ = std::move(found);
  for (const std::int64_t known : reduced_.known) estimates_.push_back(static_cast<double>(known));
  std::ranges::sort(estimates_, std::greater{});
}

Number Spectrum::eigenvalue(const Number& k, Precision precision) {
  Number whole = as_integer(k);
  if (whole.is_missing()) return whole;
  const std::int64_t place = whole.short_integer().value_or(0) - 1;
  if (place < 0 || std::cmp_greater_equal(place, count_)) return Number::undefined();
  return root(static_cast<std::size_t>(place), precision);
}

Number Spectrum::energy(Precision precision) {
  Number sum;
  for (std::size_t place = 0; place < count_; ++place) {
    const Number each = root(place, precision);
    sum = sum + greater_of(each, -each);
  }
  return sum;
}

Number Spectrum::root(std::size_t place, Precision precision) {
  if (precision == Precision::doubles) {
    return estimates_.empty() ? Number::too_close() : Number(Estimate{estimates_[place], error_});
  }
  const auto beyond = [](std::size_t most) {
    return Number::unknown(
        fmt::format("this eigenvalue is exact only up to {} vertices that are not twins", most));
  };
  if (reduced_.sizes.size() > largest_exact_matrix) return beyond(largest_exact_matrix);
  if (!roots_) roots_.emplace(reduced_);
  if (!estimates_.empty()) {
    // The estimates that run together with this one span an interval with just as many eigenvalues.
    std::size_t first = place;
    std::size_t last = place;
    while (first > 0 && estimates_[first - 1] - estimates_[first] < 4 * error_) --first;
    while (last + 1 < count_ && estimates_[last] - estimates_[last + 1] < 4 * error_) ++last;
    const std::optional<Real> found = roots_->between(
        estimates_[last] - 2 * error_, estimates_[first] + 2 * error_, last - first + 1, precision);
    if (found) return Number(*found);
  }
  if (reduced_.sizes.size() > most_isolated_roots) return beyond(most_isolated_roots);
  return Number(roots_->at(place, precision));
}

double greatest_on_cells(const Value::Matrix& matrix, std::span<const Vertex> cell_of) {
  return quotient_eigenvalues(quotient_of(matrix, cell_of, cell_of.back() + 1)).back();
}

}  // namespace gallai::lab
