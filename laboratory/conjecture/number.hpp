#pragma once

#include <cmath>
#include <compare>
#include <concepts>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>

#include <gallai/core/rational.hpp>
#include <gallai/core/variable.hpp>
#include <gallai/core/wide.hpp>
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
};

/// The value of an expression. Arithmetic on rationals is exact, in machine integers while they
/// fit. True is 1 and false is 0. The operands of an operation must be of one Precision.
class Number {
 public:
  enum class Kind : std::uint8_t {
    rational,
    estimate,   ///< It may be irrational, and is held as an Estimate.
    real,       ///< The same, as a Real.
    infinite,   ///< Such as 1/0, or the girth of a forest.
    undefined,  ///< Such as 0/0 or sqrt(-1).
    too_close,  ///< It hangs on a comparison that its precision cannot settle.
    unknown,    ///< It is out of reach.
  };

  Number() = default;

  template <std::integral Integer>
  explicit(false) Number(Integer value) : fraction_{static_cast<std::int64_t>(value), 1} {
    if constexpr (std::is_unsigned_v<Integer> && sizeof(Integer) == sizeof(std::int64_t)) {
      if (fraction_.numerator < 0) *this = Number(Rational(value));
    }
  }

  explicit Number(const Rational& value);
  explicit Number(const Value& value);  ///< Of one that has no roots and is no matrix.
  explicit Number(const Real& value);
  explicit Number(Estimate value)
      : kind_(std::isfinite(value.value + value.error) ? Kind::estimate : Kind::too_close),
        estimate_(value) {}

  [[nodiscard]] static Number infinity(int sign = 1) { return {Kind::infinite, sign}; }
  [[nodiscard]] static Number undefined() { return {Kind::undefined, 0}; }
  [[nodiscard]] static Number too_close() { return {Kind::too_close, 0}; }

  /// `cause` is a sentence without its full stop.
  [[nodiscard]] static Number unknown(std::string cause);
  [[nodiscard]] static Number too_long();

  [[nodiscard]] Kind kind() const { return kind_; }
  [[nodiscard]] bool is_rational() const { return kind_ == Kind::rational; }
  [[nodiscard]] bool is_finite() const { return kind_ < Kind::infinite; }
  [[nodiscard]] bool is_undefined() const { return kind_ == Kind::undefined; }

  /// Whether it is undefined or not settled, which carries over to all that is computed from it.
  [[nodiscard]] bool is_missing() const { return kind_ >= Kind::undefined; }
  [[nodiscard]] bool is_unsettled() const { return kind_ >= Kind::too_close; }

  /// Whether it is held in machine words, so that arithmetic on it takes no time to speak of.
  [[nodiscard]] bool is_light() const { return !rare_; }
  [[nodiscard]] bool is_short() const { return is_rational() && is_light(); }

  [[nodiscard]] std::optional<std::int64_t> short_integer() const {
    if (!is_short() || fraction_.denominator != 1) return std::nullopt;
    return fraction_.numerator;
  }
  [[nodiscard]] bool is_integer() const;

  [[nodiscard]] Value::Fraction fraction() const { return fraction_; }  ///< Of a short one.
  [[nodiscard]] Rational rational() const;                              ///< Of a rational.
  [[nodiscard]] Estimate estimate() const;  ///< Of a rational or an estimate.
  [[nodiscard]] std::string cause() const;  ///< Of one that is unknown.

  /// Of a real, or of a rational at this precision.
  [[nodiscard]] Real real(Precision precision = Precision::balls) const;

  /// The nearest double. It is not a number if this one is missing.
  [[nodiscard]] double to_double() const;

  /// -1, 0 or 1. Nothing if it is missing or too close to 0.
  [[nodiscard]] std::optional<int> sign() const;

  friend Number operator+(const Number& a, const Number& b);
  friend Number operator*(const Number& a, const Number& b);
  friend Number operator-(const Number& a);
  friend Number operator/(const Number& a, const Number& b);
  friend Number operator-(const Number& a, const Number& b) { return a + -b; }

  /// Nothing if either is missing, or they are too close.
  friend std::optional<std::strong_ordering> compare(const Number& a, const Number& b);

 private:
  struct Rare;

  Number(Kind kind, int sign) : kind_(kind), fraction_{sign, 1} {}

  /// The denominator must be positive.
  [[nodiscard]] static Number ratio(Wide numerator, Wide denominator);

  Kind kind_ = Kind::rational;
  union {
    Value::Fraction fraction_{0, 1};  // Of an infinite number, its sign.
    Estimate estimate_;
  };
  std::shared_ptr<const Rare> rare_;  // A long rational, a Real or a cause.
};

/// What is left of an operation on `a` and `b` that has no answer: whichever of them is missing,
/// and otherwise too close.
[[nodiscard]] Number missing_of(const Number& a, const Number& b = 0);

/// The operation on finite numbers in its domain, as an estimate or a real. `precision` counts only
/// if they are rational.
[[nodiscard]] Number inexact(Unary function, const Number& x, Precision precision);
[[nodiscard]] Number inexact(Binary operation, const Number& a, const Number& b,
                             Precision precision = Precision::doubles);

[[nodiscard]] Number floor(const Number& x);

/// As in C, it has the sign of `a`.
[[nodiscard]] Number operator%(const Number& a, const Number& b);

}  // namespace gallai::lab
