// Tables of payoffs: from text to cells, and from cells to numbers.

#include <utility>

#include <fmt/core.h>

#include <gallai/core/wording.hpp>
#include <gallai/formats/payoff/codecs.hpp>
#include <gallai/formats/text/words.hpp>

namespace gallai::formats {
namespace {

/// Refuses, before the text is split, a table far beyond the limit.
void screen(const PayoffFile& file) {
  constexpr std::uint64_t most_separators = 3 * max_payoffs;
  std::uint64_t separators = 0;
  std::string_view text = file.text;
  for (std::uint64_t number = 1; !text.empty(); ++number) {
    const std::string_view line = trimmed(take_line(text));
    for (std::size_t i = 0; i < line.size(); ++i) {
      const bool separates = i == 0 || std::string_view(",;|\t").find(line[i]) != npos;
      separators += separates || (line[i] == ' ' && line[i - 1] != ' ') ? 1 : 0;
    }
    if (separators > most_separators) file.refuse_size(number);
    if (lower_case(line.substr(0, 14)) == "%%matrixmarket")
      file.refuse(number, "payoffs are not read from Matrix Market; save the matrix as CSV");
  }
}

bool is_nested_list(std::string_view text) {
  text = without_leading_blanks(text);
  return text.starts_with('[') && without_leading_blanks(text.substr(1)).starts_with('[');
}

/// "[[-4, 4], [6, 0]]", as JSON, Python and NumPy write it.
Sheet split_nested_list(const PayoffFile& file) {
  Sheet table;
  std::uint64_t line = 1;
  int depth = 0;
  for (std::size_t i = 0; i < file.text.size(); ++i) {
    const char c = file.text[i];
    const std::size_t end = file.text.find_first_of("[], \t\n", i);
    if (c == '[' && ++depth == 2) table.rows.push_back({line, {}});
    if (c == ']') --depth;
    if (c == '\n') ++line;
    if (depth < 0 || depth > 2 || (end != i && depth != 2)) {
      file.refuse(line, "the brackets are not a list of rows");
    }
    if (end == i) continue;
    std::string_view cell = file.text.substr(i, end - i);
    i += cell.size() - 1;
    if (cell.size() > 2 && cell.starts_with('"') && cell.ends_with('"')) {
      cell = cell.substr(1, cell.size() - 2);
    }
    table.rows.back().cells.push_back({std::string(cell)});
  }
  if (depth != 0) file.refuse(line - 1, "a bracket is never closed");
  std::erase_if(table.rows, [](const Row& row) { return row.cells.empty(); });
  for (Row& row : table.rows) row.width = row.cells.size();
  return table;
}

Sheet split_cells(const PayoffFile& file) {
  if (is_nested_list(file.text)) return split_nested_list(file);
  char delimiter = file.options.format == MatrixFormat::tsv ? '\t' : detect_delimiter(file.text);
  // Without quotes, a comma cannot both part the cells and stand in them.
  const bool commas_in_cells = file.options.decimal == DecimalMark::comma || file.options.pairs;
  if (delimiter == ',' && commas_in_cells && file.text.find('"') == npos) delimiter = blanks;
  return sheet_of(file.text, file.source, delimiter);
}

/// If every cell is a pair such as "3,1" or "(1, -1)" with one sum, keeps the first payoff of each.
void keep_first_of_pairs(PayoffLayout& layout, PayoffFile& file) {
  if (file.options.decimal && !file.options.pairs) return;
  std::vector<std::pair<Cell*, Rational>> firsts;
  Rational sum;
  std::uint64_t unequal_line = 0;
  bool decimals = !file.options.pairs;
  bool varied = false;
  for (Row& row : layout.rows) {
    for (Cell& cell : std::span(row.cells).subspan(layout.first_column)) {
      const auto pair = payoff_pair(cell.text);
      if (!pair && file.options.pairs)
        file.refuse(row.line, in_quotes(cell.text) + " is not two payoffs");
      if (!pair) return;
      const auto& [mine, yours] = *pair;
      if (firsts.empty()) sum = mine + yours;
      if (mine + yours != sum && unequal_line == 0) unequal_line = row.line;
      decimals = decimals && parse_rational(cell.text, ',');
      file.hold(firsts.emplace_back(&cell, mine).second, row.line);
      varied = varied || mine != firsts[0].second;
    }
  }
  const std::vector<Offer> offers{
      {"each cell is one number with a decimal comma", {{"decimal", "comma"}}},
      {"each cell is one number, whose comma groups its digits", {{"decimal", "point"}}},
      {"each cell is two payoffs", {{"pairs", true}}}};
  if (unequal_line != 0) {
    file.doubt(unequal_line,
               fmt::format("the game is not zero-sum: the two payoffs of a cell do not sum to {}, "
                           "as those of the first do",
                           sum.get_str()),
               offers);
  }
  constexpr std::size_t enough_for_evidence = 4;
  if (decimals && (!varied || firsts.size() < enough_for_evidence)) {
    file.doubt(layout.rows[0].line, "each cell could be one number or two payoffs", offers);
  }
  if (sum != 0)
    file.note(fmt::format("the payoffs sum to {}; the value is the first player's", sum.get_str()));
  for (const auto& [cell, first] : firsts) cell->text = first.get_str();
  file.options.pairs = true;
  file.payoff_bytes = 0;
}

/// Reads cells in which a point or a comma may be the decimal mark or may group digits. Most cells
/// allow one reading. One that allows both, as "1,250" does, follows the others.
class NumberReader {
 public:
  NumberReader(const PayoffLayout& layout, const PayoffFile& file)
      : file_(file), mark_(file.options.decimal) {
    if (mark_) return;
    bool points = false;
    bool commas = false;
    for (const Row& row : layout.rows) {
      for (const auto& [cell, quoted] : std::span(row.cells).subspan(layout.first_column)) {
        if (cell.find_first_of(points && !commas ? "," : ".,") == npos) continue;
        const bool with_point(parse_rational(cell, '.'));
        const bool with_comma(parse_rational(cell, ','));
        points = points || (with_point && !with_comma);
        commas = commas || (with_comma && !with_point);
      }
    }
    if (points != commas) mark_ = points ? DecimalMark::point : DecimalMark::comma;
    unmarked_ = !points && !commas;
  }

  [[nodiscard]] std::optional<DecimalMark> mark() const { return mark_; }

  [[nodiscard]] Rational read(const Row& row, std::size_t column) const {
    const std::string& cell = row.cells[column].text;
    ParsedNumber number = parse_rational(cell, mark_ == DecimalMark::comma ? ',' : '.');
    if (!mark_ && cell.find_first_of(unmarked_ ? "," : ".,") != npos) {
      ParsedNumber with_comma = parse_rational(cell, ',');
      if (number && with_comma) {
        file_.doubt(row.line,
                    fmt::format("column {}: {} has two readings", column + 1, in_quotes(cell)),
                    {{"the decimal mark is a point", {{"decimal", "point"}}},
                     {"the decimal mark is a comma", {{"decimal", "comma"}}}});
      }
      if (with_comma.fault != ParsedNumber::Fault::not_a_number) number = std::move(with_comma);
    }
    if (!number) refuse(row, column, number.complaint());
    return std::move(number.value);
  }

 private:
  [[noreturn]] void refuse(const Row& row, std::size_t column, std::string_view fault) const {
    const std::string& cell = row.cells[column].text;
    const std::string cause = fmt::format("column {}: {} {}", column + 1,
                                          cell.empty() ? "the empty cell" : in_quotes(cell), fault);
    if (fault != ParsedNumber{}.complaint()) file_.refuse(row.line, cause);
    file_.doubt(row.line, cause,
                {{"the first column names the rows", {{"labels", "rows"}}},
                 {"the first row names the columns", {{"labels", "columns"}}},
                 {"the first row and column are labels", {{"labels", "both"}}}});
  }

  const PayoffFile& file_;
  std::optional<DecimalMark> mark_;
  bool unmarked_ = false;  // No cell shows which mark is the decimal one.
};

std::string label_text(const std::string& label) {
  // Other tables' delimiters, and the marks of comments, need quotes too.
  return label.find_first_of(";|\t#%/") == npos ? csv_field(label) : csv_quoted(label);
}

}  // namespace

std::optional<std::array<Rational, 2>> payoff_pair(std::string_view cell) {
  if (cell.starts_with('(') && cell.ends_with(')')) cell = cell.substr(1, cell.size() - 2);
  const std::size_t comma = cell.find(',');
  if (comma == npos || cell.find(',', comma + 1) != npos) return std::nullopt;
  ParsedNumber mine = parse_rational(trimmed(cell.substr(0, comma)));
  ParsedNumber yours = parse_rational(trimmed(cell.substr(comma + 1)));
  if (!mine || !yours) return std::nullopt;
  return std::array{std::move(mine.value), std::move(yours.value)};
}

MatrixGame read_payoff_table(PayoffFile& file) {
  screen(file);
  PayoffLayout layout = payoff_layout(split_cells(file), file);
  const std::vector<Row>& rows = layout.rows;
  const std::size_t columns = rows[0].cells.size() - layout.first_column;
  if (rows.size() * columns > max_payoffs) file.refuse_size(rows[max_payoffs / columns].line);
  keep_first_of_pairs(layout, file);
  const NumberReader numbers(layout, file);
  file.options.decimal = numbers.mark();
  file.options.labels = layout.labels;
  const auto payoff = [&](std::size_t i, std::size_t j) {
    Rational number = numbers.read(rows[i], layout.first_column + j);
    file.hold(number, rows[i].line);
    return number;
  };
  return {{rows.size(), columns, payoff},
          std::move(layout.row_labels),
          std::move(layout.column_labels)};
}

std::string payoff_table_text(const MatrixGame& game, char delimiter) {
  std::string text;
  if (!game.column_labels.empty()) {
    if (!game.row_labels.empty()) text += delimiter;
    for (const std::string& label : game.column_labels) text += label_text(label) + delimiter;
    text.back() = '\n';
  }
  for (std::size_t i = 0; i < game.payoffs.rows(); ++i) {
    if (!game.row_labels.empty()) text += label_text(game.row_labels[i]) + delimiter;
    for (const Rational& payoff : game.payoffs.row(i)) text += payoff.get_str() + delimiter;
    text.back() = '\n';
  }
  return text;
}

}  // namespace gallai::formats
