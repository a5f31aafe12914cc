// The shapes of dense matrices, of graphs and of payoffs. A first row or column is labels only by a
// rule, so that a slip among the numbers is refused and does not become a label.

#include <set>
#include <utility>

#include <gallai/formats/rules/shapes.hpp>
#include <gallai/formats/text/cells.hpp>

namespace gallai::formats {
namespace {

bool is_entry(std::string_view cell) { return matrix_entry(cell).has_value(); }

/// Whether the cell says only whether there is an edge.
bool is_bit(std::string_view cell) {
  const double value = to_real(cell).value_or(0);
  return is_entry(cell) && (value == 0 || value == 1);
}

bool all_cells(Rows rows, std::size_t first_column, bool (*is)(std::string_view)) {
  return std::ranges::all_of(
      rows, [&](const Row& row) { return std::ranges::all_of(across(row, first_column), is); });
}

bool is_full_of_numbers(Rows rows, std::size_t first_column) {
  return all_cells(rows, first_column, is_number) && std::ranges::all_of(rows, [&](const Row& row) {
           return row.cells.size() == rows[0].cells.size();
         });
}

/// Whether the cell was not meant for a payoff. "1/0", "$5", "(5)" and "NaN" were.
bool names_strategy(std::string_view cell) {
  for (const std::string_view mark : {"(", "$", "\u20AC", "\u00A3", ")", "%", "\u20AC"}) {
    if (cell.starts_with(mark)) cell.remove_prefix(mark.size());
    if (cell.ends_with(mark)) cell.remove_suffix(mark.size());
  }
  const auto is_no_number = [cell](char mark) {
    return parse_rational(cell, mark).fault == ParsedNumber::Fault::not_a_number;
  };
  return !cell.empty() && is_no_number('.') && is_no_number(',') && !is_real(cell) &&
         !payoff_pair(cell) && !is_not_available(cell) &&
         !is_one_of(lower_case(cell), {"na", "n/a", "#n/a", "#div/0!", "null", "?"});
}

/// Whether there are several cells, and they are `first`, `first` + 1 and so on.
bool are_serial(const Texts& cells, std::uint64_t first) {
  return cells.size() > 1 && counts_from(first, cells);
}

Block find_block(TextStream& in, Sheet& sheet, bool (*are_labels)(const Texts&)) {
  const auto is_label = [&](std::string_view cell) { return are_labels({cell}); };
  drop_titles(in, sheet, [&](Rows rows) {
    const bool heads =
        rows.size() > 1 && rows[0].cells.size() + 1 >= rows[1].cells.size() &&
        (is_label(rows[0].cells.back().text) || rows[0].text(margin_of(rows)).empty());
    return heads && !is_label(rows[1].cells.back().text) ? Heading::by_place : Heading::none;
  });
  std::vector<Row>& rows = sheet.rows;
  const Texts names = across(rows[0], 0);
  const Texts keys = down(Rows(rows).subspan(1), 0);
  const std::size_t columns = rows.back().cells.size();
  Block block;
  if (rows[0].width + 1 == widest(rows) && are_distinct(keys) &&
      (are_labels(names) || are_labels(keys) || names == keys)) {
    rows[0].cells.insert(rows[0].cells.begin(), Cell{});
  } else if (names.size() < columns && is_natural(names[0]) &&
             (names.size() == 1 || (names.size() == 2 && to_natural(names[1]) == columns))) {
    block.size = rows[0];
    rows.erase(rows.begin());
  }

  block.margin = margin_of(rows);
  const std::string_view corner = rows[0].text(block.margin);
  const Texts top = across(rows[0], block.margin + 1);
  const Texts side = down(Rows(rows).subspan(1), block.margin);
  const bool is_corner =
      corner.empty() || (is_label(corner) && corner.find_first_of("\\/") != npos) ||
      is_one_of(lower_case(corner),
                {"#", "id", "index", "label", "name", "player", "row", "strategy", "unnamed: 0"});
  const bool is_keyed = !side.empty() && are_distinct(side) && are_distinct(top) &&
                        (top.size() + side.size() > 2 || are_labels(top));
  const bool one_scale = is_label(corner) && top.size() > 1 && top == side;
  const bool both = (is_corner && is_keyed) || one_scale || (are_labels(top) && are_labels(side));
  block.top =
      both || (are_labels(across(rows[0], block.margin)) && (top.empty() || are_labels(top)));
  block.side = both || (!block.top && are_labels(down(rows, block.margin)) &&
                        (side.empty() || are_labels(side)));
  return block;
}

/// Whether the entries from `first_column`, as far as the rows go, are symmetric and have no edge
/// on the diagonal.
bool is_graph_block(Rows rows, std::size_t first_column, std::size_t width) {
  if (rows.size() < 3 || first_column + rows.size() > width) return false;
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

/// "Job 1" and "Job 2" head a matrix as well as two ends, and beside named rows so do "A" and "B".
/// But "from" and "to" do not.
bool has_sure_ends(const Row& top, Rows body, std::size_t first, bool named_rows) {
  return std::ranges::any_of(named_ends(top, body, first), [&](Columns ends) {
    const std::string name = lower_case(top.text(ends.first));
    return !is_digit(name.back()) && (!named_rows || name != "a");
  });
}

/// Whether the rows are a row's number, a column's number and a payoff, for each pair.
bool lists_entries(Rows rows, std::size_t margin) {
  std::set<std::pair<std::string_view, std::string_view>> places;
  for (const Row& row : rows) places.emplace(row.text(margin), row.text(margin + 1));
  std::size_t pairs = 1;
  for (const Texts& keys : {down(rows, margin), down(rows, margin + 1)}) {
    const std::set<std::string_view> values(keys.begin(), keys.end());
    pairs *= values.size() > 1 && values.contains("1") ? values.size() : 0;
  }
  return places.size() == rows.size() && pairs == rows.size();
}

/// Refuses numbers that could be something else than payoffs: a header, an index, a size, a list
/// of entries or several games.
void check_bare_payoffs(TextStream& in, Rows rows, const Block& block) {
  const auto doubt = [&](const Row& row, std::string_view cause, bool side, bool top) {
    in.at(row.line).doubt(cause, {labels_offer(side, top), labels_offer(block.side, block.top)});
  };
  const Rows body = rows.subspan(block.top ? 1 : 0);
  const Texts first = across(rows[0], block.first_column());
  const Texts left = down(body, block.margin);
  if (!block.top && rows.size() > 2) {
    if (are_serial(first, 0) || (block.side && are_serial(first, 1)))
      doubt(rows[0], "the row could be payoffs, or number the columns", block.side, true);
    if (!block.side && first == Texts{std::to_string(rows.size() - 1), "2"})
      doubt(rows[0], "the row could be payoffs, or the game's size", false, true);
  }
  if (block.side || rows.size() < 3) return;
  const std::size_t columns = widest(body) - block.margin;
  // A formula such as i + j or max(i, j) counts in the next column, or along the first row, too.
  const bool is_index = block.top || (body.size() > 3 && !are_serial(first, 1) &&
                                      !are_serial(down(body, block.margin + 1), 2));
  if (columns > 2 && (are_serial(left, 0) || (is_index && are_serial(left, 1))))
    doubt(body[0], "the first column could be payoffs, or number the rows", true, block.top);
  if (columns == 3 && lists_entries(body, block.margin)) {
    doubt(body[0], "the rows could list a row, a column and a payoff; make them a table first",
          false, block.top);
  }
  for (std::size_t i = 2; i + 1 < body.size() && body.size() != columns; ++i) {
    if (body[i].after_gap && !body[i - 1].after_gap)
      doubt(body[i], "the empty row above this one could part several games", false, block.top);
  }
}

}  // namespace

Offer labels_offer(bool side, bool top) {
  constexpr std::array meanings{"all the cells are payoffs", "the first column names the rows",
                                "the first row is a header", "the first row and column are labels"};
  const std::size_t place = (side ? 1U : 0U) + (top ? 2U : 0U);
  return {meanings.at(place), {{"labels", std::string(table_labels_names.at(place))}}};
}

void Block::check_size(TextStream& in, std::size_t rows, std::size_t columns) const {
  if (!size) return;
  const std::string& height = size->cells.front().text;
  const std::string& width = size->cells.back().text;
  if (to_natural(height) == rows && to_natural(width) == columns) return;
  in.at(size->line)
      .refuse("the size is given as {} by {}, but the matrix is {} by {}", height, width, rows,
              columns);
}

Block matrix_block(TextStream& in, Sheet& sheet, std::optional<bool> header) {
  Block block = find_block(
      in, sheet, [](const Texts& cells) { return !std::ranges::all_of(cells, is_entry); });
  // Among bare marks, an empty column is one of the matrix.
  if (!block.top && all_cells(sheet.rows, 0, is_entry) &&
      !is_full_of_numbers(sheet.rows, block.margin))
    block.margin = 0;
  const Rows rows = sheet.rows;
  const Rows below = rows.subspan(1);
  const std::size_t margin = block.margin;
  const bool bits = !below.empty() && all_cells(below, margin + 1, is_bit);
  const bool numbered_rows = all_in(below, margin, is_natural) && are_distinct(down(below, margin));
  const bool numbered_columns = is_graph_block(below, margin, widest(rows)) &&
                                !is_graph_block(rows, margin, widest(rows)) &&
                                all_cells(rows.first(1), margin, is_natural);
  if (!block.top && numbered_rows && !is_entry(rows[0].text(margin))) block.top = block.side = true;
  block.top = header.value_or(block.top || numbered_columns ||
                              (block.side && bits && !all_cells(rows, margin + 1, is_bit)));
  block.side = block.side || (block.top && numbered_rows && bits && below.size() > 2);
  return block;
}

Block payoff_block(TextStream& in, Sheet& sheet, std::optional<TableLabels> labels) {
  Block block = find_block(in, sheet, [](const Texts& cells) {
    return !cells.empty() && std::ranges::all_of(cells, names_strategy);
  });
  if (labels) {
    block.side = labels == TableLabels::rows || labels == TableLabels::both;
    block.top = labels == TableLabels::columns || labels == TableLabels::both;
  } else {
    check_bare_payoffs(in, sheet.rows, block);
  }
  return block;
}

bool is_matrix(TextStream& in, Sheet sheet, const ReadOptions& options) {
  if (sheet.rows.size() < 2) return false;
  if (options.adjacency) return true;
  const Block block = matrix_block(in, sheet, options.header);
  const Row& top = sheet.rows[0];
  const Rows body = Rows(sheet.rows).subspan(block.top ? 1 : 0);
  const std::size_t first = block.first_column();
  const std::size_t width = block.top ? top.cells.size() : widest(body);
  if (body.empty() || width < first + 2) return false;
  const std::size_t columns = width - first;
  const Texts keys = down(body, block.margin);
  const bool labelled = block.top && block.side && are_distinct(keys);
  const bool named = labelled && !all_in(body, block.margin, is_number);
  const bool square = !sheet.complete || body.size() == columns;
  const auto names_a_column = [&, labels = across(top, first)](std::string_view key) {
    return std::ranges::count(labels, key) > 0;
  };
  if (named && square && std::ranges::all_of(keys, names_a_column)) return true;

  const auto is_full = [&](const Row& row) { return row.width >= width; };
  if (!all_cells(body, first, is_entry) || !std::ranges::all_of(body, is_full)) return false;
  if (square && is_graph_block(body, first, width)) return true;
  const bool bits = all_cells(body, first, is_bit);
  const bool costs = options.weighted && width > block.margin + 3;  // Three are ends and a weight.
  if (!block.top) return (bits || costs) && columns > 2 && (options.bipartite || options.directed);

  const bool empty_corner = top.text(block.margin).empty();
  if ((!bits || columns < 4) && has_sure_ends(top, body, empty_corner ? first : 0, named))
    return false;
  return named ? empty_corner || costs || (bits && body.size() > 1)
               : labelled && bits && columns > 2;
}

}  // namespace gallai::formats
