#include <gallai/formats/graph/cells.hpp>

#include <utility>

#include <gallai/formats/text/unicode.hpp>
#include <gallai/formats/text/words.hpp>

namespace gallai::formats {
namespace {

/// Whether a spreadsheet would run the name as a formula, once any apostrophes before it are gone.
/// One more apostrophe makes it text there, and reading takes that one off again.
bool needs_guard(std::string_view name) {
  const std::size_t start = name.find_first_not_of('\'');
  if (start == npos || (is_real(name) && is_digit(name.back()))) return false;
  return std::string_view("=+-@\t").find(name[start]) != npos;
}

/// The name as a cell that reads back the same, in quotes if it has one of the `special`
/// characters.
std::string as_cell(std::string name, std::string_view special) {
  const bool plain = !name.empty() && name.find_first_of(special) == npos &&
                     trimmed(name) == name && !is_comment(name) &&
                     !name.starts_with(byte_order_mark) &&
                     (!is_real(name) || to_natural(name) || name[0] == '-') && name != "source" &&
                     !is_not_available(name) && !is_total(name) && name.find("---") == npos &&
                     name.find("===") == npos && !name.starts_with('`');
  return plain ? std::move(name) : csv_quoted(name);
}

}  // namespace

bool is_not_available(std::string_view text) {
  if (text.empty() || std::string_view("Nn#<\\-").find(text[0]) == npos) return false;
  return is_spreadsheet_error(text) || is_one_of(text, {"NA", "N/A", "n/a", "<NA>", "NaN", "nan",
                                                        "NULL", "null", "None", "\\N", "-"});
}

bool is_total(std::string_view text) {
  if (text.empty() || std::string_view("TtSsGg").find(text[0]) == npos) return false;
  return is_one_of(lower_case(text), {"total", "totals", "total:", "sum", "grand total"});
}

std::string as_csv_cell(const std::string& name) {
  return as_cell(needs_guard(name) ? "'" + name : name, ",;|\t\r\n\"(){}");
}

std::string as_word(const std::string& name) {
  for (std::string_view rest = name; !rest.empty(); rest.remove_prefix(1)) {
    if (blank_length(rest) > 0) return csv_quoted(name);
  }
  return as_cell(name, "\"(");
}

Cell& unguarded(Cell& cell, char delimiter) {
  if (delimiter != blanks && cell.text.starts_with('\'') && needs_guard(cell.text)) {
    cell.text.erase(0, 1);
  }
  return cell;
}

}  // namespace gallai::formats
