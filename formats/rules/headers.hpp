#pragma once

#include <functional>
#include <string_view>
#include <utility>
#include <vector>

#include <gallai/formats/text/table_reader.hpp>

/// What stands above the data of a table: titles, and the names of its columns.
namespace gallai::formats {

/// The rules look at so many rows of a table. Its reader holds the others to the same shape.
inline constexpr std::size_t sheet_rows = 100;

using Columns = std::pair<std::size_t, std::size_t>;
using Texts = std::vector<std::string_view>;

/// The cells of a row from some column on, and those of a column.
[[nodiscard]] Texts across(const Row& row, std::size_t first_column);
[[nodiscard]] Texts down(Rows rows, std::size_t column);

/// The most cells that a row has.
[[nodiscard]] std::size_t widest(Rows rows);

/// Whether there are rows, and the column's cell in each of them `is` so.
[[nodiscard]] bool all_in(Rows rows, std::size_t column, bool (*is)(std::string_view));

/// Whether none is empty, and no two are equal.
[[nodiscard]] bool are_distinct(const Texts& cells);

/// Whether the cells are `first`, `first` + 1 and so on.
[[nodiscard]] bool counts_from(std::uint64_t first, const Texts& cells);

/// Whether a word among the row's first two stands in one of the rows `below` too.
[[nodiscard]] bool recurs(const Row& row, Rows below);

/// The columns at the left that no row fills.
[[nodiscard]] std::size_t margin_of(Rows rows);

/// How surely the first of some rows names the columns: by its place alone, or by its words.
enum class Heading : std::uint8_t { none, by_place, by_words };

/// Takes the titles off the sheet, with a note: prose, and whatever stands above the `heading`.
void drop_titles(TextStream& in, Sheet& sheet, const std::function<Heading(Rows)>& heading);

/// Refuses the stream's line, which could be a header or an edge.
[[noreturn]] void doubt_header(const TextStream& in, std::string_view because);

/// Whether the names are those of two ends of one kind, as "from" and "to", or "City 1" and
/// "City 2", are.
[[nodiscard]] bool are_counterparts(std::string_view first, std::string_view second);

/// The pairs of columns that the header names as the ends. Those before `first` are an index.
[[nodiscard]] std::vector<Columns> named_ends(const Row& header, Rows below, std::size_t first);

/// Whether this column and the next have common names for vertices, such as "worker" or "userId".
[[nodiscard]] bool names_vertices(const Row& header, std::size_t column);

[[nodiscard]] inline bool names_index(std::string_view name) {
  return is_listed(lower_case(name), "id index");
}

/// Whether two cells read like the names of columns, as "node,colour" and "from,to" do.
[[nodiscard]] bool names_columns(std::string_view first, std::string_view second);

/// Whether it is a common name for a column of weights, such as "cost" or "available".
[[nodiscard]] bool names_weights(std::string_view name);

}  // namespace gallai::formats
