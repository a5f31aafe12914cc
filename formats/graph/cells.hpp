#pragma once

#include <string>
#include <string_view>

#include <gallai/formats/text/table_reader.hpp>

/// How names are spelt in tables, so that they read back the same and no spreadsheet runs them.
namespace gallai::formats {

/// Whether programs write this for a missing value, as R writes NA.
[[nodiscard]] bool is_not_available(std::string_view text);

/// Whether this names a row or a column that sums up the others.
[[nodiscard]] bool is_total(std::string_view text);

/// For a table with commas.
[[nodiscard]] std::string as_csv_cell(const std::string& name);

/// For a table with blanks.
[[nodiscard]] std::string as_word(const std::string& name);

/// Takes off the apostrophe that `as_csv_cell` puts before a formula.
Cell& unguarded(Cell& cell, char delimiter);

}  // namespace gallai::formats
