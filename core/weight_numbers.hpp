#pragma once

#include <string>
#include <string_view>

#include <gallai/core/rational.hpp>
#include <gallai/core/weights.hpp>

/// Between weights, texts and exact numbers.
namespace gallai {

/// A denominator, and a weight times it, have at most so many digits. That has room for the 17
/// digits of doubles over 19 orders of magnitude, and so for the residues of their rounding.
inline constexpr int max_weight_digits = 36;

/// Adds a number as `parse_rational` reads it, and enlarges the denominator if it must. Gives what
/// is wrong with the text, as in "is not a number", or nothing if it was added.
[[nodiscard]] std::string add_weight(Weights& weights, std::string_view text,
                                     char decimal_mark = '.');

[[nodiscard]] Rational quotient(Wide numerator, Wide denominator);

/// "2.5" if the number has a finite decimal form, and else "1/3".
[[nodiscard]] std::string exact_text(const Rational& number);

[[nodiscard]] inline Rational number_at(const Weights& numbers, std::size_t i) {
  return quotient(numbers.scaled.at(i), numbers.denominator);
}

[[nodiscard]] inline std::string weight_text(const Weights& numbers, std::size_t i) {
  return exact_text(number_at(numbers, i));
}

/// Puts the numbers over their least denominator, where equal ones have one digest and get one
/// answer. The denominator must be positive.
void reduce(Weights& numbers);

}  // namespace gallai
