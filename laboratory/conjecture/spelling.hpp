#pragma once

#include <string>

#include <gallai/laboratory/conjecture/number.hpp>

/// From numbers to text.
namespace gallai::lab {

/// The number as a rational if it is one, as a real if its `census_digits` are certain, and
/// otherwise too close. Any other kind but an estimate stays as it is.
[[nodiscard]] Number identified(const Number& x);

/// How many significant digits are right, to within a unit of the last.
[[nodiscard]] int certain_digits(Estimate x);

/// "3", "0.3333333333333333", "1.4142135623730951", "inf", "nan" if it is undefined, or "?". An
/// integer is exact, and no other number looks like one. An estimate has its certain digits.
[[nodiscard]] std::string decimal_text(const Number& x);

/// The same, but a rational is "1/3".
[[nodiscard]] std::string exact_text(const Number& x);

/// What a census counts an identified number under, as results/result.hpp has it.
[[nodiscard]] std::string census_key(const Number& x);

}  // namespace gallai::lab
