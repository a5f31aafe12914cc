#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include <gallai/formats/graph/reading.hpp>
#include <gallai/formats/rules/headers.hpp>

/// A file is read if it declares its format, or if it has one of a few shapes. These rules list the
/// shapes, and nothing else is read. docs/reference/formats.md states them for users.
namespace gallai::formats {

/// How much of a table the rules see, and the trials of what a refusal offers.
inline constexpr std::size_t table_head_bytes = std::size_t{1} << 18U;

/// The format that the file's signature or extension gives, if one does. Takes nothing.
[[nodiscard]] std::optional<GraphFormat> declared_format(Reading& in);

/// Contest or METIS, if the file is whole numbers whose first line promises the others so.
[[nodiscard]] std::optional<GraphFormat> counted_format(Reading& in);

/// The format of any other file: a matrix, an adjacency list, or else a table of edges.
[[nodiscard]] GraphFormat table_format_of(Reading& in);

/// Whether the lines, titles apart, are like "a: b c".
[[nodiscard]] bool has_colon_lists(std::string_view head);

/// What a cell of a matrix says.
enum class Entry : std::uint8_t {
  edge,  ///< A number other than 0, or a mark such as "x" or "TRUE".
  zero,  ///< 0, "no" or "FALSE".
  none,  ///< An empty cell, "-" or "NA".
  infinite,
};

[[nodiscard]] std::optional<Entry> matrix_entry(std::string_view cell);

/// Where the entries of a dense matrix are in a table.
struct MatrixLayout {
  std::size_t skipped = 0;  ///< Rows at the top: titles, and the matrix's size.
  std::size_t margin = 0;   ///< Empty columns at the left.
  bool top = false;         ///< Whether the next row names the columns.
  bool side = false;        ///< Whether the next column names the rows.
  bool corner = false;      ///< Whether the top row has a cell above that column.
  std::size_t columns = 0;  ///< Of entries.

  [[nodiscard]] std::size_t first_row() const { return skipped + (top ? 1 : 0); }
  [[nodiscard]] std::size_t first_column() const { return margin + (side ? 1 : 0); }
  [[nodiscard]] std::string_view column_label(const Row& header, std::size_t j) const {
    return header.text(margin + (corner ? 1 : 0) + j);
  }
};

/// For a sheet with at least one row. `header` is what the user said of the first.
[[nodiscard]] MatrixLayout matrix_layout(const Sheet& sheet, std::optional<bool> header);

/// Whether the table has the shape of a matrix that needs no option, or none beyond these.
[[nodiscard]] bool is_matrix(const Sheet& sheet, const ReadOptions& options);

/// Where the edges are in a table.
struct EdgeLayout {
  std::size_t titles = 0;
  bool has_header = false;  ///< Whether a row of column names follows them.
  Row names;                ///< That row, or a comment that serves as one.
  Columns ends{0, 1};
  bool ends_are_sure = false;       ///< Whether the header, an option or the format says so.
  std::vector<std::size_t> others;  ///< The columns that are neither an end nor an index.
  std::optional<std::size_t> weight;
  std::size_t width = 2;  ///< The cells of a usual row.
};

/// For a sheet with at least one row. Gives R's header the empty first cell that it lacks. A `bare`
/// list has its ends first, and neither titles nor a header. Refuses a table of no known shape.
[[nodiscard]] EdgeLayout edge_layout(const Reading& in, Sheet& sheet, bool bare);

/// The cells of a row before networkx's attributes in braces.
[[nodiscard]] std::size_t plain_width(const Row& row);

[[nodiscard]] bool is_arrow(std::string_view text);

}  // namespace gallai::formats
