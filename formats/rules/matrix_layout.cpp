// The shapes of dense matrices.

#include <algorithm>
#include <span>
#include <string>
#include <unordered_set>

#include <gallai/formats/rules/shapes.hpp>

namespace gallai::formats {
namespace {

bool is_entry(std::string_view cell) { return matrix_entry(cell).has_value(); }

/// Whether the cell says only whether there is an edge.
bool is_bit(std::string_view cell) {
  const auto entry = matrix_entry(cell);
  return entry && (entry != Entry::edge || !is_number(cell) || to_real(cell) == 1.0);
}

bool all_cells(Rows rows, std::size_t first_column, bool (*is)(std::string_view)) {
  return std::ranges::all_of(rows, [&](const Row& row) {
    const auto cells = std::span(row.cells).subspan(std::min(first_column, row.cells.size()));
    return std::ranges::all_of(cells, is, &Cell::text);
  });
}

/// Whether the entries from `first_column`, as far as the rows go, are symmetric and have no edge
/// on the diagonal.
bool is_graph_block(Rows rows, std::size_t first_column, std::size_t columns) {
  if (rows.size() > columns || columns < 3) return false;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (matrix_entry(rows[i].text(first_column + i)).value_or(Entry::edge) == Entry::edge)
      return false;
    for (std::size_t j = 0; j < i; ++j) {
      const std::string_view lower = rows[i].text(first_column + j);
      const std::string_view upper = rows[j].text(first_column + i);
      if (lower != upper && (!to_real(lower) || to_real(lower) != to_real(upper))) return false;
    }
  }
  return true;
}

Heading matrix_heading(Rows rows) {
  const bool above_entries = rows.size() > 1 && rows[0].cells.size() > 1 &&
                             all_cells(rows.subspan(1), margin_of(rows) + 1, is_entry);
  return above_entries && !all_cells(rows.first(1), 0, is_number) &&
                 rows[0].width + 1 >= rows.back().width
             ? Heading::by_place
             : Heading::none;
}

/// "Job 1" and "Job 2" head a matrix as well as two ends, and beside named rows so do "A" and "B".
/// But "from" and "to" do not.
bool has_sure_ends(const Row& top, Rows body, std::size_t first, bool named_rows) {
  return std::ranges::any_of(named_ends(top, body, first), [&](Columns ends) {
    const std::string name = lower_case(top.text(ends.first));
    return !is_digit(name.back()) && (!named_rows || name != "a");
  });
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

MatrixLayout matrix_layout(const Sheet& sheet, std::optional<bool> header) {
  MatrixLayout layout{.skipped = count_titles(sheet, matrix_heading)};
  Rows rows = Rows(sheet.rows).subspan(layout.skipped);
  if (rows[0].width < 3 && rows.back().width > 2 && all_cells(rows.first(1), 0, is_natural)) {
    ++layout.skipped;  // It is the size.
    rows = rows.subspan(1);
  }
  // Among bare marks, an empty column is one of the matrix.
  const std::size_t margin = layout.margin = all_cells(rows, 0, is_entry) ? 0 : margin_of(rows);
  const Row& first = rows[0];
  const Rows below = rows.subspan(1);
  const auto size_of = [](const Row& row) { return row.cells.size(); };
  const std::size_t widest = size_of(*std::ranges::max_element(rows, {}, size_of));

  const std::string_view corner = first.text(margin);
  const bool keyed = !below.empty() && are_distinct(below, margin);
  const bool named_rows = !below.empty() && !all_in(below, margin, is_entry);
  const bool numbered_rows = keyed && all_in(below, margin, is_natural);
  const bool lacks_corner =
      keyed && first.width + 1 == below[0].width && size_of(first) + 1 >= widest;
  const bool words = !all_cells(rows.first(1), margin + 1, is_entry);
  const bool counts = numbered_rows && below.size() > 2 && all_cells(below, margin + 1, is_bit);
  const bool numbered_columns = all_cells(rows.first(1), margin, is_natural) && below.size() > 2 &&
                                is_graph_block(below, margin, widest - margin) &&
                                !is_graph_block(rows, margin, widest - margin);
  layout.top = header.value_or(
      words || lacks_corner || (corner.empty() && keyed) || (!is_entry(corner) && numbered_rows) ||
      numbered_columns ||
      (named_rows && all_cells(below, margin + 1, is_bit) && !all_cells(rows, margin + 1, is_bit)));
  layout.side = named_rows || (layout.top ? corner.empty() || lacks_corner || counts ||
                                                (numbered_rows && !is_entry(corner) && !words)
                                          : !is_entry(corner));
  layout.corner = layout.top && layout.side && !lacks_corner;
  const std::size_t before = margin + (layout.corner || (layout.side && !layout.top) ? 1 : 0);
  layout.columns = std::max(layout.top ? size_of(first) : widest, before) - before;
  return layout;
}

bool is_matrix(const Sheet& sheet, const ReadOptions& options) {
  if (sheet.rows.size() < 2) return false;
  if (options.adjacency) return true;
  const MatrixLayout layout = matrix_layout(sheet, options.header);
  const Rows body = Rows(sheet.rows).subspan(layout.first_row());
  const std::size_t first = layout.first_column();
  if (body.empty() || layout.columns < 2) return false;
  const Row& top = sheet.rows[layout.skipped];
  const bool labelled = layout.top && layout.side && are_distinct(body, layout.margin);
  const bool named = labelled && !all_in(body, layout.margin, is_number);
  const bool square = !sheet.complete || body.size() == layout.columns;

  std::unordered_set<std::string_view> labels;
  for (std::size_t j = 0; j < layout.columns; ++j) labels.insert(layout.column_label(top, j));
  const auto names_a_column = [&](const Row& row) {
    return labels.contains(row.text(layout.margin));
  };
  if (named && square && body.size() > 1 && std::ranges::all_of(body, names_a_column)) return true;

  const auto is_full = [&](const Row& row) { return row.width >= first + layout.columns; };
  if (!all_cells(body, first, is_entry) || !std::ranges::all_of(body, is_full)) return false;
  if (square && body.size() > 2 && is_graph_block(body, first, layout.columns)) return true;
  const bool bits = all_cells(body, first, is_bit);
  // Three columns could be two ends and a weight.
  const bool costs = options.weighted && layout.columns + (layout.side ? 1 : 0) > 3;
  if (!layout.top)
    return (bits || costs) && layout.columns > 2 && (options.bipartite || options.directed);
  const std::size_t first_end = top.text(layout.margin).empty() ? first : 0;
  if ((!bits || layout.columns < 4) && has_sure_ends(top, body, first_end, named)) return false;
  const bool empty_corner = !layout.corner || top.text(layout.margin).empty();
  return named ? empty_corner || costs || (bits && body.size() > 1)
               : labelled && bits && layout.columns > 2;
}

}  // namespace gallai::formats
