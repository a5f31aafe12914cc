#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include <gallai/core/rational.hpp>
#include <gallai/formats/text/table_reader.hpp>

/// What the cells of tables say, and how names are spelt in them.
namespace gallai::formats {

/// What a cell of a matrix says.
enum class Entry : std::uint8_t {
  edge,  ///< A number other than 0, or a mark such as "x" or "TRUE".
  zero,  ///< 0, "no" or "FALSE".
  none,  ///< An empty cell, "-" or "NA".
  infinite,
};

[[nodiscard]] std::optional<Entry> matrix_entry(std::string_view cell);

/// The two numbers of a cell such as "3,1" or "(1, -1)".
[[nodiscard]] std::optional<std::array<Rational, 2>> payoff_pair(std::string_view cell);

/// The decimal mark with which the cell is a number. Refuses one like "1,250", which is two.
[[nodiscard]] char decimal_mark_of(const TextStream& in, std::string_view cell);

/// Whether programs write this for a missing value, as R writes NA.
[[nodiscard]] bool is_not_available(std::string_view text);

/// Whether this names a row or a column that sums up the others.
[[nodiscard]] bool is_total(std::string_view text);

/// Whether the row or column with such a `label` is left out, as only the option `totals` can say.
[[nodiscard]] bool leaves_out(TextStream& in, std::optional<bool> totals, std::string_view what,
                              std::string_view label);

/// The name in a table with commas, or with blanks. It reads back the same, and no spreadsheet
/// runs it.
[[nodiscard]] std::string as_csv_cell(const std::string& name);
[[nodiscard]] std::string as_word(const std::string& name);

/// Takes off the apostrophe that `as_csv_cell` puts before a formula.
Cell& unguarded(Cell& cell, char delimiter);

}  // namespace gallai::formats
