#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include <gallai/core/budget.hpp>
#include <gallai/core/matrix.hpp>
#include <gallai/solver/matrix/integer_vector.hpp>

namespace gallai::solver {

using Residue = unsigned long;  ///< The widest word that GMP takes.

/// Solves square systems of integers exactly, by Dixon's p-adic lifting. The matrix is factored
/// once modulo a prime p, in O(k^3) word operations. Each digit of a solution in base p then costs
/// O(k^2), and Wang's reconstruction turns the digits into fractions. Lifting stops at the first
/// fractions that satisfy the system, so a short solution is cheap however large the determinant.
class LinearSystem {
 public:
  struct Solution {
    IntegerVector numerators;
    BigInteger denominator = 1;  ///< Positive.
  };

  /// Each `attempt` takes another prime.
  explicit LinearSystem(Matrix<BigInteger> square, unsigned attempt = 0);

  /// If not, the matrix is singular or the prime divides its determinant.
  [[nodiscard]] bool solvable() const { return pivot_rows().size() == matrix_.rows(); }

  /// These rows and as many of the first columns make a matrix that is not singular.
  [[nodiscard]] std::span<const std::size_t> pivot_rows() const {
    return std::span(order_).first(inverse_pivots_.size());
  }

  /// The x with Ax = `right`, or with A'x = `right` if `transposed`. Nothing if the budget ran out.
  [[nodiscard]] std::optional<Solution> solve(const IntegerVector& right, bool transposed,
                                              Budget& budget) const;

 private:
  using Residues = std::vector<Residue>;

  void factor();
  [[nodiscard]] Residues solve_modulo(const IntegerVector& right, bool transposed) const;
  void subtract_product(IntegerVector& from, const Residues& digits, bool transposed) const;
  [[nodiscard]] bool satisfies(const Solution& x, const IntegerVector& right,
                               bool transposed) const;

  Matrix<BigInteger> matrix_;
  Matrix<long> narrow_;  // The same, if its entries are short; otherwise empty.
  Residue prime_;

  // Row `order_[i]` of the matrix is row i of LU, where L has a unit diagonal and lies below U.
  Indices order_;
  Matrix<Residue> factors_;
  Matrix<Residue> factors_transposed_;
  Residues inverse_pivots_;
};

}  // namespace gallai::solver
