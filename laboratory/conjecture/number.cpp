#include <gallai/laboratory/conjecture/number.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>
#include <variant>

#include <fmt/core.h>

#include <gallai/core/wording.hpp>

namespace gallai::lab {

struct Number::Rare {
  std::variant<Rational, Real, std::string> held;
};

namespace {

using DoubleLimits = std::numeric_limits<double>;

/// A double holds every integer up to this.
constexpr std::int64_t double_precision = std::int64_t{1} << DoubleLimits::digits;

BigInteger widened(Wide x) {
  return (BigInteger(static_cast<std::int64_t>(x >> 64)) << 64U) + static_cast<std::uint64_t>(x);
}

Estimate estimated(Unary function, Estimate x) {
  const auto [value, error] = x;
  switch (function) {
    case Unary::square_root:
      return Estimate::rounded(std::sqrt(value), error / std::sqrt(value));
    case Unary::exponential:
      return Estimate::rounded(std::exp(value), std::exp(value + 2 * error) * error);
    case Unary::logarithm:
      return Estimate::rounded(std::log(value), error / std::max(value - error, 0.0));
    case Unary::sine:
      return Estimate::rounded(std::sin(value), error);
    case Unary::arctangent:
      break;
  }
  return Estimate::rounded(std::atan(value), error);
}

Estimate estimated(Binary operation, Estimate a, Estimate b) {
  const double size = std::abs(b.value);
  switch (operation) {
    case Binary::sum:
      return Estimate::rounded(a.value + b.value, a.error + b.error);
    case Binary::product:
      return Estimate::rounded(a.value * b.value,
                               std::abs(a.value) * b.error + (size + b.error) * a.error);
    case Binary::quotient:
      return Estimate::rounded(a.value / b.value, (a.error + std::abs(a.value) / size * b.error) /
                                                      std::max(size - b.error, 0.0));
    case Binary::power:
      return estimated(Unary::exponential,
                       estimated(Binary::product, estimated(Unary::logarithm, a), b));
    case Binary::maximum:
      break;
  }
  return {std::max(a.value, b.value), std::max(a.error, b.error)};
}

/// GMP rounds towards zero.
double nearest_double(const Rational& x) {
  if (abs(x) > DoubleLimits::max()) return sgn(x) * DoubleLimits::infinity();
  const double inner = x.get_d();
  const double outer = std::nextafter(inner, sgn(x) * DoubleLimits::max());
  return abs(Rational(outer) - x) < abs(x - Rational(inner)) ? outer : inner;
}

Number whole_part(const Rational& x) {
  BigInteger whole;
  mpz_fdiv_q(whole.get_mpz_t(), x.get_num_mpz_t(), x.get_den_mpz_t());
  return Number(Rational(whole));
}

Precision precision_of(const Number& x, Precision if_rational) {
  if (x.kind() == Number::Kind::real) return x.real().precision();
  return x.is_rational() ? if_rational : Precision::doubles;
}

}  // namespace

Number::Number(const Rational& value) {
  const auto fits = [](const BigInteger& x) { return mpz_sizeinbase(x.get_mpz_t(), 2) < 64; };
  const auto digits = [](const BigInteger& x) { return mpz_sizeinbase(x.get_mpz_t(), 10); };
  if (fits(value.get_num()) && fits(value.get_den())) {
    fraction_ = {value.get_num().get_si(), value.get_den().get_si()};
  } else if (digits(value.get_num()) + digits(value.get_den()) > most_digits) {
    *this = too_long();
  } else {
    rare_ = std::make_shared<const Rare>(Rare{value});
  }
}

Number::Number(const Value& value) {
  if (const auto* terms = std::get_if<Value::Fraction>(&value.held)) {
    *this = ratio(terms->numerator, terms->denominator);
  } else if (const auto* exact = std::get_if<Rational>(&value.held)) {
    *this = Number(*exact);
  } else if (const auto* beyond = std::get_if<Value::OutOfReach>(&value.held)) {
    *this = unknown(beyond->cause);
  } else {
    *this = std::holds_alternative<Value::Infinite>(value.held) ? infinity() : undefined();
  }
}

Number::Number(const Real& value) : kind_(Kind::real) {
  if (const std::optional<Rational> exact = value.rational()) {
    *this = Number(*exact);
  } else if (value.is_bounded()) {
    rare_ = std::make_shared<const Rare>(Rare{value});
  } else {
    kind_ = Kind::too_close;
  }
}

Number Number::unknown(std::string cause) {
  Number number(Kind::unknown, 0);
  number.rare_ = std::make_shared<const Rare>(Rare{std::move(cause)});
  return number;
}

Number Number::too_long() {
  return unknown(fmt::format("a number has more than {} digits", with_commas(most_digits)));
}

Number Number::ratio(Wide numerator, Wide denominator) {
  if (std::max({numerator, -numerator, denominator}) > std::numeric_limits<std::int64_t>::max()) {
    return Number(Rational(Rational(widened(numerator)) / widened(denominator)));
  }
  const auto above = static_cast<std::int64_t>(numerator);
  const auto below = static_cast<std::int64_t>(denominator);
  Number number(above);
  if (below == 1) return number;
  const std::int64_t common = std::gcd(above, below);
  number.fraction_ = {above / common, below / common};
  return number;
}

bool Number::is_integer() const {
  return is_rational() && (rare_ ? rational().get_den() == 1 : fraction_.denominator == 1);
}

Rational Number::rational() const {
  if (rare_) return std::get<Rational>(rare_->held);
  return {BigInteger(fraction_.numerator), BigInteger(fraction_.denominator)};
}

Estimate Number::estimate() const {
  if (kind_ == Kind::estimate) return estimate_;
  if (rare_) return Estimate::rounded(to_double());
  return Estimate::rounded(static_cast<double>(fraction_.numerator) /
                           static_cast<double>(fraction_.denominator));
}

std::string Number::cause() const { return std::get<std::string>(rare_->held); }

Real Number::real(Precision precision) const {
  return is_rational() ? Real(rational(), precision) : std::get<Real>(rare_->held);
}

double Number::to_double() const {
  if (is_missing()) return DoubleLimits::quiet_NaN();
  if (kind_ == Kind::estimate) return estimate_.value;
  if (kind_ == Kind::real) return nearest_double(real().bounds().first);
  const auto [above, below] = fraction_;
  if (kind_ == Kind::infinite) return static_cast<double>(above) * DoubleLimits::infinity();
  if (rare_ || std::max(std::abs(above), below) > double_precision) {
    return nearest_double(rational());
  }
  return static_cast<double>(above) / static_cast<double>(below);
}

std::optional<int> Number::sign() const {
  if (is_missing()) return std::nullopt;
  if (kind_ == Kind::real) return real().sign();
  if (kind_ == Kind::estimate) {
    if (std::abs(estimate_.value) <= estimate_.error) return std::nullopt;
    return estimate_.value < 0 ? -1 : 1;
  }
  if (rare_) return sgn(rational());
  return static_cast<int>(std::clamp<std::int64_t>(fraction_.numerator, -1, 1));
}

Number operator+(const Number& a, const Number& b) {
  if (a.is_short() && b.is_short()) {
    const auto [above, below] = a.fraction_;
    return Number::ratio(
        Wide{above} * b.fraction_.denominator + Wide{below} * b.fraction_.numerator,
        Wide{below} * b.fraction_.denominator);
  }
  if (a.is_rational() && b.is_rational()) return Number(Rational(a.rational() + b.rational()));
  if (a.is_finite() && b.is_finite()) return inexact(Binary::sum, a, b);
  if (a.is_missing() || b.is_missing()) return missing_of(a, b);
  if (a.is_finite()) return b;
  return b.is_finite() || a.sign() == b.sign() ? a : Number::undefined();
}

Number operator*(const Number& a, const Number& b) {
  if (a.is_short() && b.is_short()) {
    return Number::ratio(Wide{a.fraction_.numerator} * b.fraction_.numerator,
                         Wide{a.fraction_.denominator} * b.fraction_.denominator);
  }
  if (a.is_rational() && b.is_rational()) return Number(Rational(a.rational() * b.rational()));
  if (a.is_finite() && b.is_finite()) {
    return a.short_integer() == 0 || b.short_integer() == 0 ? 0 : inexact(Binary::product, a, b);
  }
  const std::optional<int> left = a.sign();
  const std::optional<int> right = b.sign();
  if (!left || !right) return missing_of(a, b);
  return *left * *right == 0 ? Number::undefined() : Number::infinity(*left * *right);
}

Number operator-(const Number& a) {
  if (a.is_missing()) return a;
  if (a.rare_) return a * -1;
  if (a.kind_ == Number::Kind::estimate) {
    return Number(Estimate{-a.estimate_.value, a.estimate_.error});
  }
  Number negated = a;
  negated.fraction_.numerator = -a.fraction_.numerator;
  return negated;
}

Number operator/(const Number& a, const Number& b) {
  const std::optional<int> sign = b.sign();
  if (!sign || a.is_missing()) return missing_of(a, b);
  if (*sign == 0) return a * Number::infinity();
  if (!b.is_finite()) return a * 0;
  if (!a.is_finite() || a.short_integer() == 0) return a * *sign;
  if (a.is_short() && b.is_short()) {
    return Number::ratio(Wide{a.fraction_.numerator} * b.fraction_.denominator * *sign,
                         Wide{a.fraction_.denominator} * b.fraction_.numerator * *sign);
  }
  if (a.is_rational() && b.is_rational()) return Number(Rational(a.rational() / b.rational()));
  return inexact(Binary::quotient, a, b);
}

Number operator%(const Number& a, const Number& b) {
  if (a.short_integer() && b.short_integer().value_or(0) != 0) {
    return *a.short_integer() % *b.short_integer();
  }
  if (a.is_finite() && b.kind() == Number::Kind::infinite) return a;
  const Number quotient = a / b;
  const std::optional<int> sign = quotient.sign();
  if (!sign) return missing_of(quotient);
  if (!quotient.is_finite()) return Number::undefined();
  return a - b * *sign * floor(quotient * *sign);
}

std::optional<std::strong_ordering> compare(const Number& a, const Number& b) {
  if (a.is_short() && b.is_short()) {
    return Wide{a.fraction_.numerator} * b.fraction_.denominator <=>
           Wide{b.fraction_.numerator} * a.fraction_.denominator;
  }
  if (a.is_rational() && b.is_rational()) return cmp(a.rational(), b.rational()) <=> 0;
  if (a.kind_ == Number::Kind::infinite && b.kind_ == Number::Kind::infinite) {
    return a.fraction_.numerator <=> b.fraction_.numerator;
  }
  const std::optional<int> sign = (a - b).sign();
  return sign ? std::optional(*sign <=> 0) : std::nullopt;
}

Number floor(const Number& x) {
  if (x.is_short()) {
    const auto [above, below] = x.fraction();
    return above / below - (above % below < 0 ? 1 : 0);
  }
  if (x.is_rational()) return whole_part(x.rational());
  if (!x.is_finite()) return x;
  if (x.kind() == Number::Kind::estimate) {
    const auto [value, error] = x.estimate();
    const double whole = std::floor(value);
    if (std::min(value - whole, whole + 1 - value) <= error) return Number::too_close();
    return static_cast<std::int64_t>(whole);
  }
  const auto [low, high] = x.real().bounds();
  Number whole = whole_part(high);
  const std::optional<std::strong_ordering> order = compare(x, whole);
  if (!order || high - low >= 1) return missing_of(whole);
  return *order < 0 ? whole - 1 : whole;
}

Number missing_of(const Number& a, const Number& b) {
  if (a.is_undefined() || b.is_undefined()) return Number::undefined();
  if (a.is_missing()) return a;
  return b.is_missing() ? b : Number::too_close();
}

Number inexact(Unary function, const Number& x, Precision precision) {
  precision = precision_of(x, precision);
  if (precision == Precision::doubles) return Number(estimated(function, x.estimate()));
  const std::optional<Real> result = x.real(precision).apply(function);
  return result ? Number(*result) : Number::too_long();
}

Number inexact(Binary operation, const Number& a, const Number& b, Precision precision) {
  precision = precision_of(a, precision_of(b, precision));
  if (precision == Precision::doubles)
    return Number(estimated(operation, a.estimate(), b.estimate()));
  const std::optional<Real> result = a.real(precision).apply(operation, b.real(precision));
  return result ? Number(*result) : Number::too_long();
}

}  // namespace gallai::lab
