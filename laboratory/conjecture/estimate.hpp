#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include <gallai/laboratory/conjecture/real.hpp>

namespace gallai::lab {

/// A double, and a bound on its distance from the real number that it stands for.
struct Estimate {
  double value;
  double error;

  /// A computed value, whose operands' errors can have moved it by `inherited`.
  [[nodiscard]] static Estimate rounded(double value, double inherited = 0) {
    // Arithmetic is right to half a unit in the last place, and the C library to a unit or two.
    constexpr double slack = 4 * std::numeric_limits<double>::epsilon();
    return {value,
            inherited * (1 + slack) + std::abs(value) * slack + std::numeric_limits<double>::min()};
  }

  [[nodiscard]] bool says_nothing() const { return !std::isfinite(value + error); }

  /// The operand must be positive for a root or a logarithm.
  [[nodiscard]] Estimate apply(Unary function) const {
    switch (function) {
      case Unary::square_root:
        return rounded(std::sqrt(value), error / std::sqrt(value));
      case Unary::exponential:
        return rounded(std::exp(value), std::exp(value + 2 * error) * error);
      case Unary::logarithm:
        return rounded(std::log(value), error / std::max(value - error, 0.0));
      case Unary::sine:
        return rounded(std::sin(value), error);
      case Unary::arctangent:
        break;
    }
    return rounded(std::atan(value), error);
  }

  /// The divisor must not be 0, and the base of a power must be positive.
  [[nodiscard]] Estimate apply(Binary operation, Estimate other) const {
    const double size = std::abs(other.value);
    switch (operation) {
      case Binary::sum:
        return rounded(value + other.value, error + other.error);
      case Binary::product:
        return rounded(value * other.value,
                       std::abs(value) * other.error + (size + other.error) * error);
      case Binary::quotient:
        return rounded(value / other.value, (error + std::abs(value) / size * other.error) /
                                                std::max(size - other.error, 0.0));
      case Binary::power:
        return apply(Unary::logarithm).apply(Binary::product, other).apply(Unary::exponential);
      case Binary::maximum:
        break;
    }
    return {std::max(value, other.value), std::max(error, other.error)};
  }
};

}  // namespace gallai::lab
