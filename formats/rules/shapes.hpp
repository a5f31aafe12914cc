#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include <gallai/formats/graph/reading.hpp>
#include <gallai/formats/matrix_io.hpp>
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

/// Whether the text begins with rows of "." and "#", perhaps under their size.
[[nodiscard]] bool looks_like_grid(std::string_view head);

/// Whether the first lines, a title apart, are like "a: b c".
[[nodiscard]] bool has_colon_lists(std::string_view head);

/// What a METIS line holds beside the neighbours.
struct MetisLayout {
  std::uint64_t leading = 0;  ///< The vertex's size and weights.
  bool has_one_weight = false;
  bool edge_weights = false;
};

/// From the words of the header after "n m", if they are valid.
[[nodiscard]] std::optional<MetisLayout> metis_layout(std::span<const std::string_view> codes);

/// Where the numbers of a matrix are in a table.
struct Block {
  std::size_t margin = 0;   ///< Empty columns at the left.
  bool top = false;         ///< Whether the first row names the columns.
  bool side = false;        ///< Whether the next column names the rows.
  std::optional<Row> size;  ///< A line "m n" or "n" above.

  [[nodiscard]] std::size_t first_column() const { return margin + (side ? 1 : 0); }

  /// Refuses a `size` other than this.
  void check_size(TextStream& in, std::size_t rows, std::size_t columns) const;
};

/// These take the titles and the size off a sheet with at least one row, and give R's header the
/// empty first cell that it lacks. `header` and `labels` are what the user has said.
[[nodiscard]] Block matrix_block(TextStream& in, Sheet& sheet, std::optional<bool> header);
[[nodiscard]] Block payoff_block(TextStream& in, Sheet& sheet, std::optional<TableLabels> labels);

/// The reading of payoffs with these labels.
[[nodiscard]] Offer labels_offer(bool side, bool top);

/// Whether the table has the shape of a matrix that needs no option, or none beyond these.
[[nodiscard]] bool is_matrix(TextStream& in, Sheet sheet, const ReadOptions& options);

/// Where the edges are in a table.
struct EdgeLayout {
  bool has_header = false;
  Row top;    ///< The first row below the titles.
  Row names;  ///< The header, or a comment that serves as one.
  Columns ends{0, 1};
  bool ends_are_sure = false;       ///< Whether the header, an option or the format says so.
  std::vector<std::size_t> others;  ///< The columns that are neither an end nor an index.
  std::optional<std::size_t> weight;
  std::optional<std::size_t> direction;  ///< Gephi's column of "Directed" or "Undirected".
  std::size_t width = 2;                 ///< The cells of a usual row.
};

/// Takes the titles and the header off a sheet with at least one row. A `bare` list has neither,
/// and its ends first. Refuses a table of no known shape.
[[nodiscard]] EdgeLayout edge_layout(Reading& in, Sheet& sheet, bool bare);

/// Whether the row could be "n m", or "n", or those with a start and the like.
[[nodiscard]] bool may_count(const Row& row);

/// The cells of a row before networkx's attributes in braces.
[[nodiscard]] std::size_t plain_width(const Row& row);

}  // namespace gallai::formats
