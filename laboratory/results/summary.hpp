#pragma once

#include <string>
#include <vector>

#include <gallai/laboratory/results/result.hpp>

/// The laboratory's results as text for people.
namespace gallai::lab {

/// The verdict, what was covered and any counterexample; for a census, its table.
[[nodiscard]] std::string summarise(const Result& result);
[[nodiscard]] std::string summarise(const Hunt& hunt);

/// "3 of 4 claims hold.", after a blank line; or nothing for a single result.
[[nodiscard]] std::string summarise(const Scoreboard& scores);

/// A census with one line for each complete row, and one column for each value.
[[nodiscard]] std::string census_csv(const Result& result);

using TextTable = std::vector<std::vector<std::string>>;

/// The headings, and then a line for each row of a census.
[[nodiscard]] TextTable census_table(const Result& result, bool for_people);

/// Columns of text flush left, or of numbers flush right.
[[nodiscard]] std::string aligned(const TextTable& table, bool numbers = false);

}  // namespace gallai::lab
