#include <gallai/formats/text/cells.hpp>

#include <utility>

#include <gallai/core/wording.hpp>
#include <gallai/formats/text/unicode.hpp>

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

std::optional<Entry> matrix_entry(std::string_view cell) {
  if (cell.size() == 1 && is_digit(cell[0])) return cell[0] == '0' ? Entry::zero : Entry::edge;
  if (!cell.empty() && (is_digit(cell.back()) || cell.back() == '.') && is_number(cell)) {
    return is_zero(cell) ? Entry::zero : Entry::edge;
  }
  if (const std::size_t bar = cell.find('/');
      bar != npos && is_real(cell.substr(0, bar)) && is_natural(cell.substr(bar + 1))) {
    return Entry::edge;
  }
  const std::string word = lower_case(cell);
  if (is_one_of(word, {"", "-", ".", "na", "n/a", "#n/a", "nan", "null"})) return Entry::none;
  if (is_one_of(word, {"x", "true", "yes", "y", "✓", "✔"})) return Entry::edge;
  if (is_one_of(word, {"false", "no", "n"})) return Entry::zero;
  if (is_one_of(word, {"inf", "-inf", "infinity", "∞"})) return Entry::infinite;
  return std::nullopt;
}

std::optional<std::array<Rational, 2>> payoff_pair(std::string_view cell) {
  if (cell.starts_with('(') && cell.ends_with(')')) cell = cell.substr(1, cell.size() - 2);
  const std::size_t comma = cell.find(',');
  if (comma == npos || cell.find(',', comma + 1) != npos) return std::nullopt;
  ParsedNumber mine = parse_rational(trimmed(cell.substr(0, comma)));
  ParsedNumber yours = parse_rational(trimmed(cell.substr(comma + 1)));
  if (!mine || !yours) return std::nullopt;
  return std::array{std::move(mine.value), std::move(yours.value)};
}

char decimal_mark_of(const TextStream& in, std::string_view cell) {
  const ParsedNumber by_point = parse_rational(cell, '.');
  const ParsedNumber by_comma = parse_rational(cell, ',');
  if (by_point && by_comma && by_point.value != by_comma.value) {
    in.doubt(in_quotes(cell) + " could have decimals, or thousands",
             {{"the decimal mark is a point", {{"decimal", "point"}}},
              {"the decimal mark is a comma", {{"decimal", "comma"}}}});
  }
  return by_comma && !by_point ? ',' : '.';
}

bool is_not_available(std::string_view text) {
  if (text.empty() || std::string_view("Nn#<\\-").find(text[0]) == npos) return false;
  return is_spreadsheet_error(text) || is_one_of(text, {"NA", "N/A", "n/a", "<NA>", "NaN", "nan",
                                                        "NULL", "null", "None", "\\N", "-"});
}

bool is_total(std::string_view text) {
  if (text.empty() || std::string_view("TtSsGgCc").find(text[0]) == npos) return false;
  return is_one_of(lower_case(text), {"total", "totals", "total:", "sum", "count", "grand total"});
}

bool leaves_out(TextStream& in, std::optional<bool> totals, std::string_view what,
                std::string_view label) {
  const std::string it = fmt::format("the {} {}", what, in_quotes(label));
  if (!totals) {
    in.doubt(it + " is named like a total", {{"it sums up the others", {{"totals", true}}},
                                             {"it is like the others", {{"totals", false}}}});
  }
  if (*totals) in.note("left out " + it);
  return *totals;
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
