#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <gallai/formats/text/text_stream.hpp>
#include <gallai/formats/text/words.hpp>

namespace gallai::formats {

/// The delimiter that stands for any run of blanks.
inline constexpr char blanks = ' ';

[[nodiscard]] inline bool is_blank(char delimiter) {
  return delimiter == blanks || delimiter == '\t';
}

struct Cell {
  std::string text;
  bool quoted = false;

  bool operator==(const Cell&) const = default;
};

struct Row {
  std::uint64_t line = 0;
  std::vector<Cell> cells;  ///< Up to the last that is not empty.
  std::size_t width = 0;    ///< With the empty cells at its end.
  bool after_gap = false;   ///< Whether an empty row stands between it and the one before.

  [[nodiscard]] std::string_view text(std::size_t column) const {
    return column < cells.size() ? cells[column].text : std::string_view();
  }
};

using Rows = std::span<const Row>;

/// The delimiter that splits the first lines of `text` most evenly, or else `blanks`.
[[nodiscard]] char detect_delimiter(std::string_view text);

/// The first rows of a table.
struct Sheet {
  char delimiter = ',';
  std::vector<Row> rows;
  bool complete = true;  ///< Whether the file has no others.
  Row comment;  ///< The last one above the rows, in cells: NumPy and SNAP put a header there.
};

/// The rows of CSV, TSV or words, quoted as in RFC 4180. Empty rows, comments and the rules of
/// Markdown are left out. A line with a delimiter and a name such as "#a" is no comment.
class TableReader {
 public:
  /// Reads so many rows `ahead` into the `sheet`.
  TableReader(TextStream& text, char delimiter, std::size_t ahead = 0);

  /// The rules look at it, and take away the rows that are no data.
  [[nodiscard]] Sheet& sheet() { return sheet_; }
  [[nodiscard]] bool is_past_sheet() const { return given_ == sheet_.rows.size(); }

  /// Fills `row`, first from the sheet, and says whether there was one. Messages speak of its line.
  bool next(Row& row);

  /// Fills `row` from a part of the line that was taken last.
  void split(std::string_view line, Row& row);

  [[nodiscard]] const std::string& last_comment() const { return last_comment_; }

  /// The first line that was skipped as a comment below a row, or 0.
  [[nodiscard]] std::uint64_t inner_comment() const { return inner_comment_; }

  /// The first that could be words in a row, such as "#a b", or 0.
  [[nodiscard]] std::uint64_t wordy_comment() const { return wordy_comment_; }

 private:
  bool read(Row& row);
  bool skips_as_comment(std::string_view line);
  void skip_padding();
  [[nodiscard]] bool at_cell_end() const;
  bool take_quoted(std::string& cell);
  std::string_view take_bare();

  TextStream& text_;
  char delimiter_;
  Sheet sheet_{delimiter_};
  std::size_t given_ = 0;  // Rows of the sheet.
  std::string_view rest_;  // Of the current line.
  bool begun_ = false;     // A row of several cells has been read.
  std::string last_comment_;
  std::uint64_t inner_comment_ = 0;
  std::uint64_t wordy_comment_ = 0;
};

/// Up to `most` rows of a text, which messages call `source`.
[[nodiscard]] Sheet sheet_of(std::string_view text, const std::string& source, char delimiter,
                             std::size_t most = SIZE_MAX);

}  // namespace gallai::formats
