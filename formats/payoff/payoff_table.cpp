// Tables of payoffs: from text to cells, and from cells to numbers.

#include <map>

#include <gallai/formats/graph/format.hpp>
#include <gallai/formats/payoff/codecs.hpp>
#include <gallai/formats/rules/shapes.hpp>
#include <gallai/formats/text/cells.hpp>
#include <gallai/formats/text/document.hpp>

namespace gallai::formats {
namespace {

/// Refuses, before the text is split, a table far beyond the limit.
void screen(const PayoffFile& file, std::string_view text) {
  if (mtx_format.has_signature(text))
    file.refuse("payoffs are not read from Matrix Market; save the matrix as CSV");
  std::uint64_t separators = 0;
  for (std::size_t i = 1; i < text.size(); ++i) {
    const bool after_word = text[i] == ' ' && text[i - 1] > ' ' && text[i - 1] != ',';
    if (after_word || std::ranges::count(std::string_view(",;|\t\n"), text[i]) > 0) ++separators;
  }
  if (separators > 3 * max_payoffs) file.refuse_size();
}

/// "[[-4, 4], [6, 0]]", as JSON, Python and NumPy write it.
Sheet split_nested_list(PayoffFile& file) {
  Document document(file);
  Sheet table;
  int depth = 0;
  for (std::string_view token; !(token = document.take({"[],"})).empty();) {
    if (token == "[" && ++depth == 2) table.rows.push_back({file.line()});
    if (token == "]") --depth;
    const bool is_cell = !is_one_of(token, {"[", "]", ","});
    if (depth < 0 || depth > 2 || (is_cell && depth != 2))
      file.refuse("the brackets are not a list of rows");
    if (token[0] == '"') token = token.substr(1, token.size() - 2);
    if (is_cell) table.rows.back().cells.push_back({std::string(token)});
  }
  if (depth != 0) file.refuse("a bracket is never closed");
  std::erase_if(table.rows, [](const Row& row) { return row.cells.empty(); });
  for (Row& row : table.rows) row.width = row.cells.size();
  return table;
}

Sheet split_cells(PayoffFile& file) {
  const std::string_view text = without_leading_blanks(file.window(npos));
  screen(file, text);
  if (text.starts_with('[') && without_leading_blanks(text.substr(1)).starts_with('['))
    return split_nested_list(file);
  char delimiter =
      file.options.format == MatrixFormat::tsv ? '\t' : detect_delimiter(file.window());
  // Without quotes, a comma cannot both part the cells and stand in them.
  const bool commas_in_cells = file.options.decimal == DecimalMark::comma || file.options.pairs;
  if (delimiter == ',' && commas_in_cells && text.find('"') == npos) delimiter = blanks;
  return std::move(TableReader(file, delimiter, SIZE_MAX).sheet());
}

bool names_summary(std::string_view label) {
  const std::string lower = lower_case(label);
  return lower == "all" || std::ranges::any_of(Words(lower).all(), [](std::string_view word) {
           return is_total(word) ||
                  is_listed(
                      word,
                      "mean average min minimum minima max maximum maxima maximin minimax worst");
         });
}

class PayoffTable {
 public:
  explicit PayoffTable(PayoffFile& file) : file_(file), options_(file.options) {
    Sheet sheet = split_cells(file);
    if (sheet.rows.empty()) file.refuse("there are no payoffs in the file");
    block_ = payoff_block(file, sheet, options_.labels);
    options_.labels = static_cast<TableLabels>((block_.side ? 1 : 0) + (block_.top ? 2 : 0));
    rows_ = std::move(sheet.rows);
    take_labels();
  }

  MatrixGame read() {
    const std::size_t columns = rows_[0].cells.size() - block_.first_column();
    block_.check_size(file_, rows_.size(), columns);
    if (rows_.size() * columns > max_payoffs) file_.refuse_size();
    if (!options_.decimal || options_.pairs) keep_first_of_pairs();
    if (!options_.decimal) find_decimal_mark();
    const auto payoff = [&](std::size_t i, std::size_t j) {
      return number_at(rows_[i], block_.first_column() + j);
    };
    return {{rows_.size(), columns, payoff}, std::move(row_labels_), std::move(column_labels_)};
  }

 private:
  void take_labels() {
    const std::uint64_t top_line = rows_[0].line;
    if (block_.top) {
      for (const std::string_view label : across(rows_[0], block_.first_column()))
        column_labels_.emplace_back(label);
      rows_.erase(rows_.begin());
    }
    for (std::size_t i = 0; block_.side && i < rows_.size(); ++i)
      row_labels_.emplace_back(rows_[i].text(block_.margin));
    if (!rows_.empty() && drops_total(row_labels_, rows_.back().line, "row")) rows_.pop_back();
    if (widest(rows_) <= block_.first_column())
      file_.at(top_line).refuse("there are labels, but no payoffs");
    refuse_ragged_rows();
    const std::size_t columns = rows_[0].cells.size() - block_.first_column();
    if (!column_labels_.empty() && column_labels_.size() != columns) {
      file_.at(top_line).refuse("the row has {}, above {} of payoffs",
                                counted(column_labels_.size(), "label"),
                                counted(columns, "column"));
    }
    if (!drops_total(column_labels_, top_line, "column")) return;
    for (Row& row : rows_) row.cells.pop_back();
  }

  bool drops_total(std::vector<std::string>& labels, std::uint64_t line, std::string_view what) {
    const bool drops = labels.size() > 1 && names_summary(labels.back()) &&
                       leaves_out(file_.at(line), options_.totals, what, labels.back());
    if (drops) labels.pop_back();
    return drops;
  }

  void refuse_ragged_rows() {
    std::map<std::size_t, std::size_t> votes;
    for (const Row& row : rows_) ++votes[row.cells.size()];
    const Row& usual = *std::ranges::max_element(
        rows_, {}, [&](const Row& row) { return votes[row.cells.size()]; });
    const std::size_t width = usual.cells.size();
    for (const Row& row : rows_) {
      const std::size_t size = row.cells.size();
      if (size == width) continue;
      file_.at(row.line).refuse("the row has {}, and line {} has {}: column {} is {}",
                                counted(size, "cell"), usual.line, width, std::min(size, width) + 1,
                                size < width ? "missing" : "extra");
    }
  }

  /// If every cell is a pair such as "3,1" or "(1, -1)" with one sum, keeps the first payoff of
  /// each.
  void keep_first_of_pairs() {
    std::vector<std::pair<Cell*, Rational>> firsts;
    Rational sum;
    std::uint64_t unequal_line = 0;
    bool decimals = !options_.pairs;
    for (Row& row : rows_) {
      file_.at(row.line);
      for (Cell& cell : std::span(row.cells).subspan(block_.first_column())) {
        const auto pair = payoff_pair(cell.text);
        if (!pair && options_.pairs) file_.refuse("{} is not two payoffs", in_quotes(cell.text));
        if (!pair) return;
        const auto& [mine, yours] = *pair;
        if (firsts.empty()) sum = mine + yours;
        if (mine + yours != sum && unequal_line == 0) unequal_line = row.line;
        decimals = decimals && parse_rational(cell.text, ',');
        firsts.emplace_back(&cell, file_.hold(mine));
      }
    }
    const std::vector<Offer> offers{
        {"each cell is one number with a decimal comma", {{"decimal", "comma"}}},
        {"each cell is one number, whose comma groups its digits", {{"decimal", "point"}}},
        {"each cell is two payoffs", {{"pairs", true}}}};
    if (unequal_line != 0) {
      file_.at(unequal_line)
          .doubt("the game is not zero-sum: the two payoffs of a cell do not sum to " +
                     sum.get_str() + ", as those of the first do",
                 offers);
    }
    constexpr std::size_t enough_for_evidence = 4;
    const auto differs = [&](const auto& first) { return first.second != firsts[0].second; };
    if (decimals && (firsts.size() < enough_for_evidence || std::ranges::none_of(firsts, differs)))
      file_.at(rows_[0].line).doubt("each cell could be one number or two payoffs", offers);
    file_.note_sum(sum);
    for (const auto& [cell, first] : firsts) cell->text = first.get_str();
    options_.pairs = true;
    file_.payoff_bytes = 0;
  }

  /// Most cells allow one decimal mark. One that allows both, as "1,250" does, follows the others.
  void find_decimal_mark() {
    bool points = false;
    for (const Row& row : rows_) {
      for (const std::string_view cell : across(row, block_.first_column())) {
        if (cell.find_first_of(points ? "," : ".,") == npos) continue;
        const bool with_point(parse_rational(cell, '.'));
        const bool with_comma(parse_rational(cell, ','));
        points = points || (with_point && !with_comma);
        has_commas_ = has_commas_ || (with_comma && !with_point);
      }
    }
    if (points != has_commas_) options_.decimal = points ? DecimalMark::point : DecimalMark::comma;
  }

  Rational number_at(const Row& row, std::size_t column) {
    const std::string& cell = row.cells[column].text;
    file_.at(row.line);
    char mark = options_.decimal == DecimalMark::comma ? ',' : '.';
    if (!options_.decimal && cell.find_first_of(has_commas_ ? ".," : ",") != npos)
      mark = decimal_mark_of(file_, cell);
    ParsedNumber number = parse_rational(cell, mark);
    if (number) return file_.hold(std::move(number.value));
    const std::string cause =
        fmt::format("column {}: {} {}", column + 1,
                    cell.empty() ? "the empty cell" : in_quotes(cell), number.complaint());
    if (number.fault != ParsedNumber::Fault::not_a_number) file_.refuse("{}", cause);
    file_.doubt(cause,
                {labels_offer(true, false), labels_offer(false, true), labels_offer(true, true)});
  }

  PayoffFile& file_;
  MatrixReadOptions& options_;
  Block block_;
  std::vector<Row> rows_;
  std::vector<std::string> row_labels_;
  std::vector<std::string> column_labels_;
  bool has_commas_ = false;  // Some cell has a comma that can only be a decimal mark.
};

std::string label_text(const std::string& label) {
  // Other tables' delimiters, and the marks of comments, need quotes too.
  return label.find_first_of(";|\t#%/") == npos ? csv_field(label) : csv_quoted(label);
}

}  // namespace

MatrixGame read_payoff_table(PayoffFile& file) { return PayoffTable(file).read(); }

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
