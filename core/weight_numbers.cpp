#include <gallai/core/weight_numbers.hpp>

#include <algorithm>
#include <optional>
#include <utility>

#include <fmt/format.h>

namespace gallai {
namespace {

constexpr Wide power_of_ten(int exponent) {
  return exponent == 0 ? 1 : 10 * power_of_ten(exponent - 1);
}

constexpr Wide weight_bound = power_of_ten(max_weight_digits);

struct Fraction {
  Wide numerator = 0;
  Wide denominator = 1;
};

/// Digits with at most one point, which is what nearly every weight is.
std::optional<Fraction> plain_decimal(std::string_view text, char decimal_mark) {
  const bool negative = text.starts_with('-');
  if (negative) text.remove_prefix(1);
  if (text.empty() || text.size() > max_weight_digits || text.back() == decimal_mark) return {};
  Fraction number;
  bool after_point = false;
  for (const char c : text) {
    if (c == decimal_mark && !std::exchange(after_point, true)) continue;
    if (c < '0' || c > '9') return {};
    number.numerator = 10 * number.numerator + (c - '0');
    if (after_point) number.denominator *= 10;
  }
  while (number.denominator > 1 && number.numerator % 10 == 0) {
    number = {number.numerator / 10, number.denominator / 10};
  }
  if (negative) number.numerator = -number.numerator;
  return number;
}

std::optional<Wide> product(Wide a, Wide b) {
  Wide result = 0;
  if (__builtin_mul_overflow(a, b, &result) || result >= weight_bound || result <= -weight_bound) {
    return std::nullopt;
  }
  return result;
}

/// `std::gcd` takes no integers of 128 bits.
Wide common_divisor(Wide a, Wide b) {
  while (b != 0) a = std::exchange(b, a % b);
  return a < 0 ? -a : a;
}

/// Divides by multiplying with an inverse modulo 2^128 (Granlund and Montgomery). A million true
/// divisions would take a sixth of the time of a dense assignment.
struct Divisor {
  __extension__ using Word = unsigned __int128;

  explicit Divisor(Wide positive) : value(positive) {
    while ((value >> twos) % 2 == 0) ++twos;
    const auto odd = static_cast<Word>(value >> twos);
    while (odd * inverse != 1) inverse *= 2 - odd * inverse;  // Each round doubles the right bits.
    largest_quotient = ~Word{0} / odd;
    low_bits = (Word{1} << twos) - 1;
  }

  [[nodiscard]] bool divides(Wide number) const {
    const auto size = static_cast<Word>(number < 0 ? -number : number);
    return (size & low_bits) == 0 && size * inverse <= largest_quotient;
  }

  [[nodiscard]] Wide exact_quotient(Wide multiple) const {
    return static_cast<Wide>(static_cast<Word>(multiple) * inverse) >> twos;
  }

  Wide value;
  unsigned twos = 0;
  Word low_bits = 0;
  Word inverse = 1;
  Word largest_quotient = 0;
};

bool add_fraction(Weights& weights, Fraction number) {
  if (number.denominator != 1 && weights.denominator % number.denominator != 0) {
    const Wide factor =
        number.denominator / common_divisor(weights.denominator, number.denominator);
    const auto fits = [factor](Wide each) { return product(each, factor).has_value(); };
    if (!fits(weights.denominator) || !std::ranges::all_of(weights.scaled, fits)) return false;
    weights.denominator *= factor;
    for (Wide& each : weights.scaled) each *= factor;
  }
  const std::optional<Wide> scaled =
      product(number.numerator, number.denominator == 1 ? weights.denominator
                                                        : weights.denominator / number.denominator);
  if (scaled) weights.scaled.push_back(*scaled);
  return scaled.has_value();
}

}  // namespace

std::string add_weight(Weights& weights, std::string_view text, char decimal_mark) {
  std::optional<Fraction> number = plain_decimal(text, decimal_mark);
  if (!number) {
    const ParsedNumber parsed = parse_rational(text, decimal_mark);
    if (!parsed) return parsed.complaint();
    const auto above = plain_decimal(parsed.value.get_num().get_str(), '.');
    const auto below = plain_decimal(parsed.value.get_den().get_str(), '.');
    if (above && below) number = {above->numerator, below->numerator};
  }
  if (number && add_fraction(weights, *number)) return {};
  return fmt::format(
      "cannot be held exactly: over their common denominator, the weights would have more than {} "
      "digits; round them",
      max_weight_digits);
}

void reduce(Weights& numbers) {
  Divisor common(numbers.denominator);
  for (std::size_t i = 0; i < numbers.scaled.size() && common.value != 1; ++i) {
    const Wide each = numbers.scaled[i];
    if (!common.divides(each)) common = Divisor(common_divisor(each, common.value));
  }
  if (common.value == 1) return;
  numbers.denominator /= common.value;
  for (Wide& each : numbers.scaled) each = common.exact_quotient(each);
}

Rational quotient(Wide numerator, Wide denominator) {
  const auto fits_long = [](Wide whole) { return whole == static_cast<long>(whole); };
  Rational number = fits_long(numerator) && fits_long(denominator)
                        ? Rational(static_cast<long>(numerator), static_cast<long>(denominator))
                        : Rational(fmt::format("{}/{}", numerator, denominator));
  number.canonicalize();
  return number;
}

std::string exact_text(const Rational& number) {
  // A denominator of twos and fives divides the power of ten that has as many zeros as it has bits.
  const std::size_t places = mpz_sizeinbase(number.get_den().get_mpz_t(), 2);
  const Rational shifted = abs(number) * BigInteger("1" + std::string(places, '0'));
  if (number.get_den() == 1 || shifted.get_den() != 1) return number.get_str();
  std::string digits = fmt::format("{:0>{}}", shifted.get_str(), places + 1);
  digits.insert(digits.size() - places, ".");
  return (number < 0 ? "-" : "") + digits.erase(digits.find_last_not_of('0') + 1);
}

}  // namespace gallai
