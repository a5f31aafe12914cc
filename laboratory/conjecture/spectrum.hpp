#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include <gallai/core/budget.hpp>
#include <gallai/core/variable.hpp>
#include <gallai/laboratory/conjecture/number.hpp>

namespace gallai::lab {

/// The eigenvalues of a symmetric matrix of integers. Eigen estimates them in O(n^3) time, and
/// where that is not enough they are found as roots of the characteristic polynomial. Twins, which
/// can be swapped without changing the matrix, cost no more than one row does.
class Spectrum {
 public:
  /// With `plain`, it minds no twins and makes no estimates.
  Spectrum(const Value::Matrix& matrix, bool plain, Budget& budget);

  /// The k-th largest, from 1. It is undefined for any other `k`.
  [[nodiscard]] Number eigenvalue(const Number& k, Precision precision);

  /// The sum of their absolute values.
  [[nodiscard]] Number energy(Precision precision);

 private:
  [[nodiscard]] Number root(std::size_t place, Precision precision);

  std::size_t count_;
  ReducedMatrix reduced_;
  std::vector<double> estimates_;  // In descending order.
  double error_ = 0;               // Of each estimate.
  std::optional<CharacteristicRoots> roots_;
};

/// The greatest eigenvalue of those whose eigenvectors are constant on each cell of an equitable
/// partition. The cells are runs of rows, and count from 0. It is an estimate without a bound.
[[nodiscard]] double greatest_on_cells(const Value::Matrix& matrix,
                                       std::span<const Vertex> cell_of);

}  // namespace gallai::lab
