#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include <gallai/laboratory/results/result.hpp>

/// The values of a census, which are text. A rational is exact: "12", "0.5" or "1/3". An irrational
/// number is tallied under a mark and its first digits, and shown more briefly. "nan" is undefined.
namespace gallai::lab {

inline constexpr char irrational_mark = '~';
inline constexpr std::size_t census_digits = 100;

/// Spells each irrational value as its nearest double, unless it would then pass for an integer or
/// for another of the values.
void shorten_census_values(std::span<ResultRow> rows);

/// About the number that a value spells, or NaN.
[[nodiscard]] double census_number(const std::string& value);

/// Every value in the rows, in ascending order, and last those that are no numbers.
[[nodiscard]] std::vector<std::string> census_values(std::span<const ResultRow> rows);

}  // namespace gallai::lab
