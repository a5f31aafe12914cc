#pragma once

#include <string>
#include <string_view>

#include <gallai/core/rational.hpp>
#include <gallai/core/weights.hpp>

/// Between weights, texts and exact numbers.
namespace gallai {

/// A denominator, and a weight times it, have at most so many digits. That has room for the 17
/// digits of doubles over 13 orders of magnitude.
inline constexpr int max_weight_digits = 30;

/// Adds a number as `parse_rational` reads it, and enlarges the denominator if it must. Gives what
/// is wrong with the text, as in "is not a number", or nothing if it was added.
[[nodiscard]] std::string add_weight(Weights& weights, std::string_view text,
                                     char decimal_mark = '.');

[[nodiscard]] Rational quotient(Wide numerator, Wide denominator);

/// "2.5" if the number has a finite decimal form, and else "1/3".
[[nodiscard]] std::string exact_text(const Rational& number);

}  // namespace gallai
