#include <gallai/laboratory/conjecture/spelling.hpp>

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include <gallai/laboratory/results/result.hpp>

namespace gallai::lab {
namespace {

/// Rounded to so many significant digits.
std::string with_digits(const Rational& x, std::size_t digits) {
  constexpr std::size_t room_for_the_exponent = 32;
  std::string text(digits + room_for_the_exponent, '\0');
  const mpf_class close(x, 8 * digits);
  const int length =
      gmp_snprintf(text.data(), text.size(), "%#.*Fg", static_cast<int>(digits), close.get_mpf_t());
  text.resize(static_cast<std::size_t>(length));
  return text;
}

}  // namespace

Number identified(const Number& x) {
  if (x.kind() == Number::Kind::estimate) return Number::too_close();
  if (x.kind() != Number::Kind::real) return x;
  if (const std::optional<Rational> guess = x.real().likely_rational()) {
    Number simple(*guess);
    const std::optional<std::strong_ordering> order = compare(x, simple);
    // A wide ball holds many simple rationals, so to rule out one of them shows nothing.
    if (!order || x.real().precision() != Precision::exact) return Number::too_close();
    if (*order == 0) return simple;
  }
  const auto [low, high] = x.real().bounds();
  const bool is_certain = with_digits(low, census_digits) == with_digits(high, census_digits);
  return is_certain ? x : Number::too_close();
}

int certain_digits(Estimate x) {
  return static_cast<int>(std::clamp(std::log10(std::abs(x.value) / x.error), 0.0, 15.0));
}

std::string decimal_text(const Number& x) {
  if (const std::optional<std::int64_t> whole = x.short_integer()) return std::to_string(*whole);
  if (x.is_integer()) return x.rational().get_str();
  if (x.is_missing()) return x.is_undefined() ? "nan" : "?";
  const double nearest = x.to_double();
  if (x.kind() == Number::Kind::estimate)
    return fmt::format("{:#.{}g}", nearest, certain_digits(x.estimate()));
  const bool looks_whole = x.is_finite() && nearest == std::floor(nearest);
  if (!looks_whole) return fmt::format("{}", nearest);
  if (!x.is_rational()) return with_digits(x.real().bounds().first, census_digits);
  const Rational exact = x.rational();
  std::string text = with_digits(exact, exact.get_str().size());
  const std::size_t end = std::min(text.find('e'), text.size());
  const std::size_t zeros = text.find_last_not_of("0.", end - 1) + 1;
  return text.erase(zeros, end - zeros);
}

std::string exact_text(const Number& x) {
  return x.is_rational() && !x.is_integer() ? x.rational().get_str() : decimal_text(x);
}

std::string census_key(const Number& x) {
  if (x.kind() == Number::Kind::real) {
    return irrational_mark + with_digits(x.real().bounds().first, census_digits);
  }
  if (x.is_short() && x.fraction().denominator != 1) {
    // A decimal of at most 15 digits comes back from its double, so "0.1" is one tenth exactly.
    constexpr std::int64_t scale = 10'000'000;
    const auto [above, below] = x.fraction();
    if (scale % below == 0 && std::abs(above / below) < scale) return decimal_text(x);
    return fmt::format("{}/{}", above, below);
  }
  return exact_text(x);
}

}  // namespace gallai::lab
