#include <gallai/formats/text/table_reader.hpp>

#include <algorithm>
#include <optional>

namespace gallai::formats {
namespace {

/// In the order of preference: where both fit, commas between semicolons are decimal marks.
constexpr std::string_view delimiters = "\t;,|";

/// Excel may begin a file with "sep=;".
std::optional<char> declared_delimiter(std::string_view line) {
  if (line.size() != 5 || lower_case(line.substr(0, 4)) != "sep=") return std::nullopt;
  return line[4];
}

/// The line without the parts in which a delimiter means nothing: quotes, brackets and remarks.
std::string outline(std::string_view line) {
  std::string kept;
  for (std::size_t i = 0; i < line.size() && !line.substr(i).starts_with(" # "); ++i) {
    const std::size_t kind = std::string_view("\"({").find(line[i]);
    const std::size_t end = kind == npos ? npos : line.find("\")}"[kind], i + 1);
    kept += end == npos ? line[i] : '_';
    if (end != npos) i = end;
  }
  return kept;
}

/// Whether the line's commas are all inside numbers between blanks, as in "a b 0,5" or "3,1 0,4".
bool has_decimal_commas(std::string_view line) {
  std::size_t words = 0;
  bool numbers = true;
  for (; !(line = without_leading_blanks(line)).empty(); ++words) {
    const std::string_view word = line.substr(0, length_until(line, [](char) { return false; }));
    const std::size_t comma = word.find(',');
    if (comma != npos && !(is_real(word.substr(0, comma)) && is_real(word.substr(comma + 1)))) {
      return false;
    }
    numbers = numbers && (comma != npos || is_real(word));
    line.remove_prefix(word.size());
  }
  return words > (numbers ? 1U : 2U);
}

/// The line under the header of a table in Markdown, or the fence around a block of code.
bool is_rule(std::string_view line) {
  if (line.starts_with("```")) return true;
  return line.find_first_not_of("-=:+| ") == npos &&
         (line.find("---") != npos || line.find("===") != npos);
}

std::size_t count_delimiters(std::string_view line, char delimiter) {
  line = trimmed(line);
  if (delimiter == ',' && line.find(',') != npos && has_decimal_commas(line)) return 0;
  std::size_t count = 0;
  for (std::size_t i = line.find(delimiter); i != npos; i = line.find(delimiter, i + 1)) {
    // Beside a comma or a semicolon, a tab is padding.
    const bool pads = delimiter == '\t' && line.substr(i - 1, 3).find_first_of(",;") != npos;
    count += pads ? 0 : 1;
  }
  return count;
}

/// 0 unless the delimiter is in most lines, titles apart. Then higher as more lines have it, and as
/// more have it equally often.
std::size_t evenness(const std::vector<std::string>& lines, char delimiter) {
  constexpr std::size_t most_titles = 5;
  std::vector<std::size_t> counts;
  std::size_t titles = 0;
  for (const std::string& line : lines) {
    const std::size_t count = count_delimiters(line, delimiter);
    if (count > 0) counts.push_back(count);
    if (counts.empty() && titles < most_titles && !is_real(Words(line).take())) ++titles;
  }
  if (counts.size() == 1) titles = std::min<std::size_t>(titles, 1);
  if (counts.empty() || 2 * counts.size() < lines.size() - titles) return 0;
  std::ranges::sort(counts);
  return counts.size() + std::ranges::equal_range(counts, counts[counts.size() / 2]).size();
}

}  // namespace

char detect_delimiter(std::string_view text) {
  constexpr std::size_t sample_lines = 200;
  constexpr std::size_t sample_width = 4096;
  std::vector<std::string> lines;
  while (!text.empty() && lines.size() < sample_lines) {
    const std::string_view line = take_line(text);
    if (const auto declared = declared_delimiter(line); declared && lines.empty()) return *declared;
    if (trimmed(line).empty() || is_comment(line)) continue;
    lines.push_back(outline(line.substr(0, sample_width)));
  }
  char best = blanks;
  std::size_t best_score = 0;
  for (const char delimiter : delimiters) {
    const std::size_t score = evenness(lines, delimiter);
    if (score > best_score) best = delimiter;
    best_score = std::max(best_score, score);
  }
  return best;
}

TableReader::TableReader(TextStream& text, char delimiter, std::size_t ahead)
    : text_(text), delimiter_(delimiter) {
  for (Row row; sheet_.rows.size() < ahead && read(row); sheet_.rows.push_back(row)) {
    if (!sheet_.rows.empty() || last_comment_.empty() || last_comment_.find('"') != npos) continue;
    split(std::string_view(last_comment_).substr(1), sheet_.comment);
  }
  sheet_.complete = sheet_.rows.size() < ahead;
}

bool TableReader::next(Row& row) {
  if (!is_past_sheet()) {
    row = sheet_.rows[given_++];
  } else if (!read(row)) {
    return false;
  }
  text_.at(row.line);
  return true;
}

bool TableReader::read(Row& row) {
  row.after_gap = false;
  while (const auto line = text_.next_line()) {
    if (skips_as_comment(*line) || is_rule(*line)) continue;
    if (text_.line() == 1 && declared_delimiter(*line)) continue;
    split(*line, row);
    begun_ = begun_ || row.cells.size() > 1;
    if (!row.cells.empty()) return true;
    row.after_gap = true;
  }
  return false;
}

bool TableReader::skips_as_comment(std::string_view line) {
  if (!is_comment(line)) return false;
  line = trimmed(line);
  const std::string_view words = line.substr(std::min(line.find_first_not_of("#%/"), line.size()));
  const bool spaced = words.empty() || words[0] == ' ';
  if (delimiter_ == blanks) {
    if (is_spreadsheet_error(line.substr(0, length_until(line, [](char c) { return c == ','; }))))
      return false;
    if (wordy_comment_ == 0 && !spaced && !is_digit(words[0])) wordy_comment_ = text_.line();
  } else {
    const std::size_t first = line.find(delimiter_);
    if (!spaced && (begun_ || first != npos)) return false;
    if (begun_ && line.find_first_not_of(delimiter_, first) != npos) {
      text_.refuse(
          "the line could be a row or a comment; put its first cell in quotes, or delete it");
    }
  }
  if (begun_ && inner_comment_ == 0) inner_comment_ = text_.line();
  last_comment_ = line;
  return true;
}

void TableReader::split(std::string_view line, Row& row) {
  rest_ = line;
  row.line = text_.line();
  row.cells.clear();
  std::size_t separators = 0;
  for (skip_padding(); !rest_.empty(); skip_padding()) {
    if (delimiter_ == blanks && rest_.starts_with('#')) break;
    std::string text;
    const bool quoted = rest_.starts_with('"') && take_quoted(text);
    row.cells.push_back({quoted ? std::move(text) : std::string(take_bare()), quoted});
    if (delimiter_ == blanks || rest_.empty()) continue;
    rest_.remove_prefix(1);
    ++separators;
  }
  row.width = delimiter_ == blanks ? row.cells.size() : separators + 1;
  while (delimiter_ != blanks && !row.cells.empty() && row.cells.back().text.empty()) {
    row.cells.pop_back();
  }
}

void TableReader::skip_padding() {
  while (const std::size_t length = blank_length(rest_)) {
    if (delimiter_ != blanks && rest_.front() == delimiter_) return;
    rest_.remove_prefix(length);
  }
}

bool TableReader::at_cell_end() const {
  return rest_.empty() || (delimiter_ == blanks ? blank_length(rest_) > 0 : rest_[0] == delimiter_);
}

// Takes nothing if the quotes are only a part of the cell, as in `"Old" Mill`.
bool TableReader::take_quoted(std::string& cell) {
  const std::string_view start = rest_;
  const std::uint64_t first_line = text_.line();
  rest_.remove_prefix(1);
  while (true) {
    const std::size_t quote = rest_.find('"');
    cell += rest_.substr(0, quote);
    if (quote == npos) {
      const auto line = text_.next_line();
      if (!line) text_.at(first_line).refuse("a quote opens here and is never closed");
      cell += '\n';
      rest_ = *line;
      continue;
    }
    rest_.remove_prefix(quote + 1);
    if (!rest_.starts_with('"')) break;
    cell += '"';
    rest_.remove_prefix(1);
  }
  if (delimiter_ != blanks) skip_padding();
  if (at_cell_end()) return true;
  if (text_.line() != first_line) {
    text_.at(first_line).refuse("a quote opens here and is not closed at the end of a cell");
  }
  rest_ = start;
  return false;
}

std::string_view TableReader::take_bare() {
  const std::string_view start = rest_;
  // networkx writes the vertices of a lattice as "(0, 1)".
  if (delimiter_ == blanks && rest_.starts_with('(')) {
    const std::size_t end = rest_.find_first_not_of("0123456789-, ", 1);
    if (end != npos && rest_[end] == ')') rest_.remove_prefix(end);
  }
  while (!at_cell_end()) rest_.remove_prefix(1);
  const std::string_view cell = start.substr(0, start.size() - rest_.size());
  return cell.empty() || is_digit(cell.back()) ? cell : trimmed(cell);  // Its padding is skipped.
}

Sheet sheet_of(std::string_view text, const std::string& source, char delimiter, std::size_t most) {
  auto stream = TextStream::of_bytes(text, source);
  return std::move(TableReader(stream, delimiter, most).sheet());
}

}  // namespace gallai::formats
