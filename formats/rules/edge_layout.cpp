// The shapes of tables with a row for each edge.

#include <algorithm>
#include <cmath>
#include <set>
#include <string>

#include <fmt/core.h>

#include <gallai/core/wording.hpp>
#include <gallai/formats/rules/shapes.hpp>

namespace gallai::formats {
namespace {

bool is_fraction(std::string_view text) {
  const auto value = to_real(text);
  return value && *value != std::floor(*value);
}

bool is_no_number(std::string_view text) { return !is_number(text); }

bool has_fraction(Rows rows, std::size_t column) {
  return all_in(rows, column, is_number) &&
         std::ranges::any_of(rows, [&](const Row& row) { return is_fraction(row.text(column)); });
}

/// Whether the cell opens a bracket that it does not close, as in a list that a program printed.
bool is_torn(const Cell& cell) {
  return !cell.quoted && cell.text.find_first_of("([{") == 0 &&
         cell.text.find_first_of(")]}") == npos;
}

bool share_a_value(Rows rows, Columns columns) {
  std::set<std::string_view> values;
  for (const Row& row : rows) values.insert(row.text(columns.first));
  values.erase("");
  return std::ranges::any_of(
      rows, [&](const Row& row) { return values.contains(row.text(columns.second)); });
}

/// The first column after the margin, and after any index of pandas or R.
std::size_t after_index(const Row& header, std::size_t margin) {
  const auto is_index = [&](std::size_t column) {
    return is_one_of(header.text(column), {"", "#", "Unnamed: 0"}) ||
           (is_listed(lower_case(header.text(column)), "id index") &&
            names_vertices(header.text(column + 1)) && names_vertices(header.text(column + 2)));
  };
  while (margin + 2 < header.cells.size() && is_index(margin)) ++margin;
  return margin;
}

Heading edge_heading(Rows rows) {
  const Row& top = rows[0];
  const Rows below = rows.subspan(1);
  const std::size_t margin = margin_of(rows);
  const std::size_t first = after_index(top, margin);
  const bool fresh = !recurs(top, below);
  for (const auto& [source, target] : named_ends(top, below, first)) {
    const std::string name = lower_case(top.text(source));
    // Vertices may be named like columns too, such as "a" and "v1". Then the rows below are alike.
    const std::string_view stem = top.text(source).substr(0, name.size() - 1);
    const auto is_alike = [&, column = source](const Row& row) {
      return !is_number(row.text(column)) && row.text(column).starts_with(stem) &&
             (!stem.empty() || row.text(column).size() == 1);
    };
    if (name == "source" || name == "from" ||
        (fresh && !below.empty() && std::ranges::none_of(below, is_alike))) {
      return Heading::by_words;
    }
  }
  if (fresh && names_vertices(top.text(first)) && names_vertices(top.text(first + 1)))
    return Heading::by_words;
  if (below.empty() || top.cells.size() < 2) return Heading::none;
  if (first > margin && are_distinct(below, first - 1)) return Heading::by_place;
  // pandas numbers the columns that have no names.
  if (top.cells.size() == 2 && top.text(0) == "0" && top.text(1) == "1") {
    return all_in(below, 0, is_no_number) && all_in(below, 1, is_no_number) ? Heading::by_place
                                                                            : Heading::none;
  }
  if (!fresh || std::ranges::any_of(top.cells, is_number, &Cell::text)) return Heading::none;
  for (std::size_t column = first; column < top.cells.size(); ++column) {
    if (!top.text(column).empty() && all_in(below, column, is_number)) return Heading::by_place;
  }
  return Heading::none;
}

/// Whether the rows have one cell more than the header, because R has put their names first.
bool lacks_corner(const Row& header, Rows below) {
  const std::size_t width = header.cells.size() + 1;
  const auto is_longer = [&](const Row& row) {
    return plain_width(row) == width || (row.width == width && header.width < width);
  };
  if (below.empty() || !std::ranges::all_of(below, is_longer) || !are_distinct(below, 0))
    return false;
  if (std::ranges::all_of(below, [](const Row& row) { return row.cells[0].quoted; }) &&
      header.cells[0].quoted)
    return true;
  const bool numbers = all_in(below, 1, is_number);
  return all_in(below, 0, is_natural) &&
         (!numbers ||
          (counts_from(1, below, 0) && !counts_from(2, below, 1) && !has_fraction(below, 2)));
}

std::optional<std::size_t> column_named(const std::string& name, const Row& header) {
  auto found = std::ranges::find(header.cells, name, &Cell::text);
  if (found == header.cells.end()) {
    found = std::ranges::find(header.cells, lower_case(trimmed(name)),
                              [](const Cell& cell) { return lower_case(trimmed(cell.text)); });
  }
  if (found == header.cells.end()) return std::nullopt;
  return static_cast<std::size_t>(found - header.cells.begin());
}

/// The rules for one table, in the order in which they apply.
class EdgeRules {
 public:
  EdgeRules(const Reading& in, Sheet& sheet, bool bare)
      : in_(in), sheet_(sheet), chosen_(in.options().columns) {
    for (const Row& row : sheet.rows) widest_ = std::max(widest_, row.width);
    if (!bare) find_header();
    body_ = Rows(sheet.rows).subspan(layout_.titles + (layout_.has_header ? 1 : 0));
    if (body_.size() > 1 && body_[0].width < body_[1].cells.size() &&
        is_natural(body_[0].text(0))) {
      body_ = body_.subspan(1);  // It may be a count line, which the reader judges.
    }
    find_columns();
    const auto format = in.options().format;
    layout_.ends_are_sure =
        bare || chosen_ || format == GraphFormat::edges || format == GraphFormat::edgelist;
    if (const std::string& name = in.options().weight; !name.empty() && columns_.size() > 2) {
      layout_.weight = chosen_column(name);
    }
    find_ends();
    if (!layout_.weight) find_weight();
  }

  [[nodiscard]] const EdgeLayout& layout() const { return layout_; }

 private:
  [[nodiscard]] bool is_place(const std::string& choice) const {
    return to_natural(choice).value_or(0) - 1 < widest_;
  }

  [[nodiscard]] bool has_chosen_names(const Row& row) const {
    return chosen_ && !(is_place((*chosen_)[0]) && is_place((*chosen_)[1])) &&
           std::ranges::all_of(*chosen_, [&](const auto& name) {
             return column_named(name, row) || is_place(name);
           });
  }

  void find_header() {
    const std::optional<bool> given = in_.options().header;
    const auto heading = [&](Rows rows) {
      if (given == false) return Heading::none;
      return has_chosen_names(rows[0]) ? Heading::by_words : edge_heading(rows);
    };
    layout_.titles = count_titles(sheet_, heading);
    const Rows rows = Rows(sheet_.rows).subspan(layout_.titles);
    layout_.has_header = given.value_or(heading(rows) != Heading::none);
    Row& top = sheet_.rows[layout_.titles];
    if (layout_.has_header && lacks_corner(top, rows.subspan(1)))
      top.cells.insert(top.cells.begin(), Cell{});
    const Row& comment = sheet_.comment;
    if (layout_.has_header) {
      layout_.names = top;
    } else if (comment.cells.size() == rows.back().cells.size() &&
               (has_chosen_names(comment) || !named_ends(comment, rows, 0).empty() ||
                (names_vertices(comment.text(0)) && names_vertices(comment.text(1))))) {
      layout_.names = comment;
    }
  }

  void find_columns() {
    const Row& names = layout_.names;
    layout_.width = names.cells.size();
    std::set<std::size_t> filled;
    for (const Row& row : body_) {
      if (names.cells.empty()) layout_.width = std::max(layout_.width, plain_width(row));
      for (std::size_t j = 0; j < plain_width(row); ++j) {
        if (!row.text(j).empty()) filled.insert(j);
      }
    }
    const std::size_t first = after_index(names, 0);
    for (std::size_t j = 0; j < names.cells.size(); ++j) {
      if (!names.text(j).empty()) filled.insert(j);
    }
    if (filled.size() > 2 && first > 0) filled.erase(filled.begin(), filled.lower_bound(first));
    while (filled.size() < 2) filled.insert(filled.empty() ? 0 : *filled.rbegin() + 1);
    columns_.assign(filled.begin(), filled.end());
  }

  [[nodiscard]] std::size_t chosen_column(const std::string& choice) const {
    const Row& names = layout_.names;
    const Row& top = sheet_.rows[layout_.titles];
    const auto named = has_chosen_names(names) || !is_place(choice)
                           ? column_named(choice, names.cells.empty() ? top : names)
                           : std::nullopt;
    if (named) return *named;
    if (is_place(choice)) return static_cast<std::size_t>(*to_natural(choice) - 1);
    std::vector<std::string> known;
    known.reserve(columns_.size());
    for (const std::size_t column : columns_) known.emplace_back(top.text(column));
    constexpr std::size_t most_shown = 20;
    in_.refuse_at(
        top.line,
        is_natural(choice)
            ? fmt::format("there is no column {}: they count from 1 to {}", choice, widest_)
            : fmt::format(
                  "no column is named {}; the line has {}{}", in_quotes(choice),
                  listed(std::span(known).first(std::min(known.size(), most_shown)), known.size()),
                  did_you_mean(choice, known)));
  }

  void find_ends() {
    const std::vector<Columns> named = named_ends(layout_.names, body_, columns_[0]);
    const bool arrows = all_in(body_, 1, is_arrow) && layout_.width > 2;
    if (layout_.weight) std::erase(columns_, *layout_.weight);
    layout_.ends = {columns_[0],
                    columns_[arrows ? std::min<std::size_t>(2, columns_.size() - 1) : 1]};
    if (chosen_) {
      layout_.ends = {chosen_column((*chosen_)[0]), chosen_column((*chosen_)[1])};
      if (layout_.ends.first == layout_.ends.second) {
        in_.refuse_at(sheet_.rows[0].line,
                      fmt::format("column {} is given for both ends", layout_.ends.first + 1));
      }
    } else if (named.size() == 1) {
      layout_.ends = named[0];
      layout_.ends_are_sure = true;
    } else if (!layout_.ends_are_sure && !(named.empty() && has_ends_first(arrows))) {
      refuse_table(named);
    }
    for (const std::size_t column : columns_) {
      const bool is_arrows = arrows && column == 1;
      if (column != layout_.ends.first && column != layout_.ends.second && !is_arrows) {
        layout_.others.push_back(column);
      }
    }
  }

  /// Two columns, perhaps with an arrow between them, or two and a weight.
  [[nodiscard]] bool has_ends_first(bool arrows) const {
    const auto [source, target] = layout_.ends;
    const Row& names = layout_.names;
    for (const std::size_t column : {source, target}) {
      // Between blanks, "2,3" is the cell of a grid.
      const bool are_cells = sheet_.delimiter == blanks && !all_in(body_, column, is_real);
      if ((has_fraction(body_, column) && !are_cells) || names_weights(names.text(column)) ||
          lower_case(names.text(column)) == "label")
        return false;
    }
    if (!body_.empty() && is_torn(body_[0].cells[0])) return false;
    const std::size_t ends = arrows ? 3 : 2;
    if (columns_.size() == ends) return true;
    const auto is_numeric = [&](std::size_t column) { return all_in(body_, column, is_number); };
    const bool is_list = is_listed(in_.extension(), "edges el edgelist ncol");
    if (columns_.size() > ends + 1 && !is_list) return false;
    // Once weights are asked for, only a small matrix has this shape too.
    const bool may_be_matrix = is_numeric(target) && (!is_numeric(source) || body_.size() == 3);
    if (in_.options().weighted && !may_be_matrix && !counts_from(0, body_, source)) return true;
    if (!names.cells.empty()) {
      return names_weights(names.text(columns_[ends])) &&
             ((names_vertices(names.text(source)) && names_vertices(names.text(target))) ||
              share_a_value(body_, layout_.ends));
    }
    if (!std::all_of(columns_.begin() + static_cast<std::ptrdiff_t>(ends), columns_.end(),
                     is_numeric) ||
        is_numeric(source) != is_numeric(target)) {
      return false;
    }
    if (is_list || arrows) return true;
    // Between commas, three numbers are as often an index and two ends, or a user's rating.
    if (sheet_.delimiter != blanks && sheet_.delimiter != '\t')
      return !is_numeric(source) && share_a_value(body_, layout_.ends);
    return !is_numeric(source) || body_.size() != 3 || has_fraction(body_, 2) ||
           are_numbered_ends();
  }

  /// Three rows of three numbers are a matrix, unless their ends are the first numbers in full.
  [[nodiscard]] bool are_numbered_ends() const {
    std::set<std::uint64_t> ends;
    for (const Row& row : body_) {
      if (row.text(0) == row.text(1)) return false;
      for (const std::size_t j : {0U, 1U})
        ends.insert(to_natural(row.text(j)).value_or(UINT64_MAX));
    }
    return *ends.begin() <= 1 && *ends.rbegin() - *ends.begin() + 1 == ends.size();
  }

  void find_weight() {
    std::vector<std::size_t> candidates = layout_.others;
    std::erase_if(candidates, [&](std::size_t column) {
      return is_listed(lower_case(layout_.names.text(column)), "id index");
    });
    const auto named = std::ranges::find_if(
        candidates, [&](std::size_t column) { return names_weights(layout_.names.text(column)); });
    if (in_.options().weighted && named != candidates.end() &&
        lower_case(layout_.names.text(*named)) != "weight") {
      std::vector<Offer> offers;
      for (const std::size_t column : candidates) {
        const std::string name(layout_.names.text(column));
        if (all_in(body_, column, is_number))
          offers.push_back({"this is the weight", {{"weight", name}}});
      }
      if (offers.size() > 1)
        in_.doubt(layout_.names.line, "several columns could be the weight", offers);
    }
    if (named != candidates.end()) {
      layout_.weight = *named;
    } else if (candidates.size() == 1 ||
               (!candidates.empty() && layout_.names.cells.empty() && candidates[0] == 2)) {
      layout_.weight = candidates[0];
    }
  }

  [[nodiscard]] Offer columns_offer(Columns ends) const {
    const auto spelt = [&](std::size_t column) {
      const std::string_view name = layout_.names.text(column);
      const bool plain =
          std::ranges::all_of(name, [](char c) { return is_letter(c) || is_digit(c) || c == '_'; });
      const bool unique = !name.empty() && column_named(std::string(name), layout_.names) == column;
      return plain && unique && !is_natural(name) ? std::string(name) : std::to_string(column + 1);
    };
    return {"these columns are the ends",
            {{"columns", gallai::Words{spelt(ends.first), spelt(ends.second)}}}};
  }

  [[nodiscard]] bool is_word(std::size_t j) const { return !all_in(body_, columns_[j], is_number); }

  /// The likeliest ends, of which `pairs` come first.
  [[nodiscard]] std::vector<Offer> offers_of_ends(std::vector<Columns> pairs) const {
    constexpr std::size_t most_columns = 8;
    constexpr std::size_t most_pairs = 2;
    for (std::size_t v = 1; v < std::min(columns_.size(), most_columns); ++v) {
      for (std::size_t u = 0; u < v; ++u) {
        const Columns pair{columns_[u], columns_[v]};
        if (!all_in(body_, pair.first, is_number) && share_a_value(body_, pair))
          pairs.push_back(pair);
      }
    }
    if (columns_.size() > 2 && !is_word(0) && is_word(1) && is_word(2))
      pairs.emplace_back(columns_[1], columns_[2]);
    if (columns_.size() == 3 && is_word(1) && is_word(0) == is_word(2) && !layout_.has_header) {
      pairs.emplace_back(columns_[0], columns_[2]);  // As in "a likes b".
    }
    pairs.push_back(layout_.ends);
    if (columns_.size() > 2 && counts_from(0, body_, columns_[0]))
      pairs.emplace_back(columns_[1], columns_[2]);
    std::vector<Offer> offers;
    for (const Columns& pair : pairs) {
      if (offers.size() < most_pairs &&
          std::ranges::find(pairs, pair) - pairs.begin() == &pair - pairs.data()) {
        offers.push_back(columns_offer(pair));
      }
    }
    return offers;
  }

  [[noreturn]] void refuse_table(std::vector<Columns> named) const {
    std::vector<Offer> offers = offers_of_ends(std::move(named));
    const Row& top = sheet_.rows[layout_.titles];
    const auto is_short = [&](const Row& row) { return row.cells.size() < layout_.width; };
    const bool ragged = std::ranges::any_of(body_, is_short);
    const bool keyed = are_distinct(body_, columns_[0]);
    const bool wide = columns_.size() > 3;
    if (keyed && (ragged || !layout_.has_header || !all_in(body_, columns_.back(), is_number))) {
      const bool headed = layout_.has_header || (!is_number(top.text(0)) && !recurs(top, body_));
      offers.insert(
          (ragged && !layout_.has_header) || (wide && is_word(1)) ? offers.begin() : offers.end(),
          {"each row is a vertex and its neighbours", {{"format", "adjlist"}, {"header", headed}}});
    }
    const bool likely = (sheet_.complete && (wide || body_.size() == columns_.size())) ||
                        (keyed && !all_in(body_, columns_[0], is_number));
    offers.insert(likely ? offers.begin() : offers.end(),
                  {"it is a matrix", {{"format", "table"}}});
    in_.doubt(top.line, "the table does not say which two columns hold the ends of its edges",
              std::move(offers));
  }

  const Reading& in_;
  Sheet& sheet_;
  const std::optional<std::array<std::string, 2>>& chosen_;
  std::size_t widest_ = 0;
  EdgeLayout layout_;
  Rows body_;
  std::vector<std::size_t> columns_;  // Those that hold anything, after the index.
};

}  // namespace

std::size_t plain_width(const Row& row) {
  for (std::size_t j = 2; j < row.cells.size(); ++j) {
    if (!row.cells[j].quoted && row.text(j).starts_with('{')) return j;
  }
  return row.cells.size();
}

bool is_arrow(std::string_view text) {
  return is_one_of(text, {"-", "--", "---", "->", "-->", "=>", "<->", "<-->", "–", "—", "→", "↔"});
}

EdgeLayout edge_layout(const Reading& in, Sheet& sheet, bool bare) {
  return EdgeRules(in, sheet, bare).layout();
}

}  // namespace gallai::formats
