// The shapes of tables of payoffs. A first row or column is labels only by a rule, so that a slip
// among the numbers is refused and does not become a label.

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/wording.hpp>
#include <gallai/formats/payoff/codecs.hpp>
#include <gallai/formats/rules/headers.hpp>
#include <gallai/formats/text/words.hpp>

namespace gallai::formats {
namespace {

using Texts = std::vector<std::string>;

/// Whether the cell was not meant for a number. "1/0", "$5", "(5)" and "NaN" were.
bool is_label(std::string_view cell) {
  for (const std::string_view mark : {"(", "$", "\u20AC", "\u00A3", ")", "%", "\u20AC"}) {
    if (cell.starts_with(mark)) cell.remove_prefix(mark.size());
    if (cell.ends_with(mark)) cell.remove_suffix(mark.size());
  }
  const auto is_no_number = [cell](char mark) {
    return parse_rational(cell, mark).fault == ParsedNumber::Fault::not_a_number;
  };
  return !cell.empty() && is_no_number('.') && is_no_number(',') && !is_real(cell) &&
         !payoff_pair(cell) &&
         !is_one_of(lower_case(cell), {"na", "n/a", "#n/a", "#div/0!", "null", "?", "-"});
}

bool are_labels(const Texts& cells) {
  return !cells.empty() && std::ranges::all_of(cells, is_label);
}

/// Whether there are several cells, and they are `first`, `first` + 1 and so on.
bool are_serial(const Texts& cells, unsigned first) {
  return cells.size() > 1 && std::ranges::all_of(cells, [&](const auto& cell) {
           return cell == std::to_string(first++);
         });
}

Texts texts_across(const Row& row, std::size_t from) {
  Texts texts;
  for (std::size_t j = from; j < row.cells.size(); ++j) texts.emplace_back(row.text(j));
  return texts;
}

Texts texts_down(Rows rows, std::size_t column) {
  Texts texts;
  for (const Row& row : rows) texts.emplace_back(row.text(column));
  return texts;
}

Heading payoff_heading(Rows rows) {
  const bool labels = is_label(rows[0].cells.back().text) || rows[0].text(margin_of(rows)).empty();
  return labels && rows.size() > 1 && !is_label(rows[1].cells.back().text) &&
                 rows[0].cells.size() + 1 >= rows[1].cells.size()
             ? Heading::by_place
             : Heading::none;
}

/// Whether the rows are a row's number, a column's number and a payoff, for each pair.
bool lists_entries(Rows rows, std::size_t margin) {
  std::set<std::pair<std::string_view, std::string_view>> places;
  std::array<std::set<std::string_view>, 2> keys;
  for (const Row& row : rows) {
    if (row.cells.size() != margin + 3 ||
        !places.emplace(row.text(margin), row.text(margin + 1)).second)
      return false;
    for (const std::size_t j : {0U, 1U}) keys[j].insert(row.text(margin + j));
  }
  return keys[0].size() > 1 && keys[1].size() > 1 &&
         keys[0].size() * keys[1].size() == rows.size() &&
         std::ranges::all_of(keys, [](const auto& key) { return key.contains("1"); });
}

Offer labels_offer(TableLabels labels) {
  constexpr std::array meanings{"all the cells are payoffs", "the first column names the rows",
                                "the first row is a header", "the first row and column are labels"};
  const auto place = static_cast<std::size_t>(labels);
  return {meanings.at(place), {{"labels", std::string(table_labels_names.at(place))}}};
}

TableLabels table_labels(bool side, bool top) {
  return static_cast<TableLabels>((side ? 1 : 0) + (top ? 2 : 0));
}

/// Refuses numbers that could be something else than payoffs: a header, an index, a size, a list
/// of entries or several games.
void check_bare_numbers(Rows rows, std::size_t margin, bool side, bool top,
                        const PayoffFile& file) {
  const Rows body = rows.subspan(top ? 1 : 0);
  const auto doubt = [&](const Row& row, std::string_view cause, TableLabels other) {
    file.doubt(row.line, cause, {labels_offer(other), labels_offer(table_labels(side, top))});
  };
  const Texts first = texts_across(rows[0], margin + (side ? 1 : 0));
  const Texts left = texts_down(body, margin);
  if (!top && rows.size() > 2 && (are_serial(first, 0) || (side && are_serial(first, 1)))) {
    doubt(rows[0], "the row could be payoffs, or number the columns", table_labels(side, true));
  }
  if (side) return;
  if (!top && rows.size() > 2 && first == Texts{std::to_string(rows.size() - 1), "2"}) {
    doubt(rows[0], "the row could be payoffs, or the game's size", TableLabels::columns);
  }
  if (body.size() > 2 && body[0].cells.size() > margin + 2 &&
      (are_serial(left, 0) || (top && are_serial(left, 1)))) {
    doubt(body[0], "the first column could be payoffs, or number the rows",
          table_labels(true, top));
  }
  if (lists_entries(body, margin)) {
    doubt(body[0],
          "the rows could list a row, a column and a payoff, which must be made a table first",
          table_labels(side, top));
  }
  for (std::size_t i = 2; i + 1 < body.size() && body.size() + margin != body[0].cells.size();
       ++i) {
    if (body[i].after_gap && !body[i - 1].after_gap) {
      doubt(
          body[i],
          "an empty row above this one parts the payoffs into blocks, which could be several games",
          table_labels(side, top));
    }
  }
}

TableLabels labels_by_rule(Rows rows, std::size_t margin, const PayoffFile& file) {
  const std::string corner(rows[0].text(margin));
  const Texts top = texts_across(rows[0], margin + 1);
  const Texts side = texts_down(rows.subspan(1), margin);
  if (side.empty()) return table_labels(!top.empty() && is_label(corner), false);
  const bool numbered = are_serial(side, 0) || are_serial(side, 1);
  if (rows[0].cells.size() + 1 == rows[1].cells.size()) {  // As R writes it, without a corner.
    const Texts all = texts_across(rows[0], margin);
    if ((are_labels(side) && (are_labels(all) || !is_label(corner))) ||
        (numbered && (are_labels(all) || all == side)))
      return TableLabels::both;
  }
  const bool is_corner =
      corner.empty() || (is_label(corner) && corner.find_first_of("\\/") != npos) ||
      is_one_of(lower_case(corner),
                {"#", "id", "index", "label", "name", "player", "row", "strategy", "unnamed: 0"});
  const bool distinct = are_distinct(rows.subspan(1), margin) &&
                        std::set(top.begin(), top.end()).size() == top.size();
  const bool one_scale = is_label(corner) && top.size() > 1 && top == side;
  if (!top.empty() &&
      ((is_corner && distinct && (top.size() + side.size() > 2 || are_labels(top))) || one_scale ||
       (are_labels(top) && are_labels(side)))) {
    return TableLabels::both;
  }
  const bool headed = is_label(corner) && (top.empty() || are_labels(top));
  const bool named = is_label(corner) && !headed && are_labels(side);
  check_bare_numbers(rows, margin, named, headed, file);
  return table_labels(named, headed);
}

bool names_summary(std::string_view label) {
  const std::string lower = lower_case(label);
  return lower == "all" || std::ranges::any_of(Words(lower).all(), [](std::string_view word) {
           return is_listed(word,
                            "total totals total: sum mean average min minimum minima max maximum "
                            "maxima maximin minimax");
         });
}

/// Whether to leave out the last of the rows or columns that have these labels.
bool ends_in_total(const Texts& labels, std::uint64_t line, std::string_view what,
                   PayoffFile& file) {
  if (labels.size() < 2 || !names_summary(labels.back()) || file.options.totals == false)
    return false;
  if (!file.options.totals) {
    file.doubt(
        line,
        fmt::format("the {} {} could be a strategy, or sum up the others", what,
                    in_quotes(labels.back())),
        {{"it sums up the others", {{"totals", true}}}, {"it is a strategy", {{"totals", false}}}});
  }
  file.note(fmt::format("left out the {} {}", what, in_quotes(labels.back())));
  return true;
}

void refuse_ragged_rows(Rows rows, const PayoffFile& file) {
  std::map<std::size_t, std::size_t> votes;
  for (const Row& row : rows) ++votes[row.cells.size()];
  const Row& usual =
      *std::ranges::max_element(rows, {}, [&](const Row& row) { return votes[row.cells.size()]; });
  const std::size_t width = usual.cells.size();
  for (const Row& row : rows) {
    const std::size_t size = row.cells.size();
    if (size == width) continue;
    file.refuse(row.line,
                fmt::format("the row has {}, and line {} has {}: column {} is {}",
                            counted(size, "cell"), usual.line, width, std::min(size, width) + 1,
                            size < width ? "missing" : "extra"));
  }
}

/// Whether the first row is "m n", or the "n" of a square, above m longer rows of n.
bool begins_with_size(Rows rows) {
  const std::size_t size = rows[0].cells.size();
  const std::size_t columns = rows.back().cells.size();
  return size < std::min<std::size_t>(columns, 3) &&
         to_natural(rows[0].text(0)) == rows.size() - 1 &&
         to_natural(rows[0].text(size - 1)) == columns && !is_label(rows.back().text(0));
}

}  // namespace

PayoffLayout payoff_layout(Sheet sheet, PayoffFile& file) {
  std::vector<Row>& rows = sheet.rows;
  if (rows.empty()) file.refuse(1, "there are no payoffs in the file");
  const std::size_t titles = count_titles(sheet, payoff_heading);
  for (const Row& title : Rows(rows).first(titles))
    file.note(fmt::format("skipped line {} as a title", title.line));
  const std::size_t above = titles + (begins_with_size(Rows(rows).subspan(titles)) ? 1 : 0);
  rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(above));

  const std::size_t margin = margin_of(rows);
  const TableLabels labels =
      file.options.labels ? *file.options.labels : labels_by_rule(rows, margin, file);
  const bool side = labels == TableLabels::rows || labels == TableLabels::both;
  const std::uint64_t top_line = rows[0].line;
  PayoffLayout layout{.first_column = margin + (side ? 1 : 0)};
  if (labels == TableLabels::columns || labels == TableLabels::both) {
    const bool corner = side && rows.size() > 1 && rows[0].cells.size() + 1 != rows[1].cells.size();
    layout.column_labels = texts_across(rows[0], margin + (corner ? 1 : 0));
    rows.erase(rows.begin());
  }
  if (side) layout.row_labels = texts_down(rows, margin);
  if (!rows.empty() && ends_in_total(layout.row_labels, rows.back().line, "row", file)) {
    rows.pop_back();
    layout.row_labels.pop_back();
  }
  if (!rows.empty()) refuse_ragged_rows(rows, file);
  if (rows.empty() || rows[0].cells.size() <= layout.first_column)
    file.refuse(top_line, "there are labels, but no payoffs");
  const std::size_t columns = rows[0].cells.size() - layout.first_column;
  if (!layout.column_labels.empty() && layout.column_labels.size() != columns) {
    file.refuse(top_line, fmt::format("the row has {}, above {} of payoffs",
                                      counted(layout.column_labels.size(), "label"),
                                      counted(columns, "column")));
  }
  if (ends_in_total(layout.column_labels, top_line, "column", file)) {
    for (Row& row : rows) row.cells.pop_back();
    layout.column_labels.pop_back();
  }
  layout.rows = std::move(rows);
  layout.labels = labels;
  return layout;
}

}  // namespace gallai::formats
