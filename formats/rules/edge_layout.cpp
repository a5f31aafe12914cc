// The shapes of tables with a row for each edge.

#include <cmath>
#include <set>

#include <gallai/core/wording.hpp>
#include <gallai/formats/rules/shapes.hpp>
#include <gallai/formats/text/cells.hpp>

namespace gallai::formats {
namespace {

bool is_word(std::string_view text) { return !is_number(text); }

bool is_arrow(std::string_view text) {
  return is_listed(text, "- -- --- -> --> => <-> <--> – — → ↔");
}

bool has_fraction(Rows rows, std::size_t column) {
  return all_in(rows, column, is_number) && !all_in(rows, column, [](std::string_view text) {
           return std::fmod(to_real(text).value_or(0), 1) == 0;
         });
}

bool share_a_value(Rows rows, Columns columns) {
  Texts values = down(rows, columns.first);
  std::erase(values, "");
  return std::ranges::find_first_of(values, down(rows, columns.second)) != values.end();
}

/// The first column after the margin, and after any index of pandas or R.
std::size_t after_index(const Row& header, std::size_t margin) {
  const auto is_index = [&](std::size_t column) {
    return is_one_of(header.text(column), {"", "#", "Unnamed: 0"}) ||
           (names_index(header.text(column)) && names_vertices(header, column + 1));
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
    // Vertices may be named like columns too, such as "a" and "v1". Then the rows below are alike.
    const std::string_view name = top.text(source);
    const auto is_alike = [&](std::string_view text) {
      return is_word(text) && text.starts_with(name.substr(0, name.size() - 1)) &&
             (name.size() > 1 || text.size() == 1);
    };
    const bool unlike = !below.empty() && std::ranges::none_of(down(below, source), is_alike);
    if (is_listed(lower_case(name), "source from") || (fresh && unlike)) return Heading::by_words;
  }
  if (fresh && names_vertices(top, first)) return Heading::by_words;
  if (below.empty() || top.cells.size() < 2) return Heading::none;
  if (first > margin && are_distinct(down(below, first - 1))) return Heading::by_place;
  // pandas numbers the columns that have no names.
  if (across(top, 0) == Texts{"0", "1"} && all_in(below, 0, is_word) && all_in(below, 1, is_word))
    return Heading::by_place;
  if (!fresh || std::ranges::any_of(top.cells, is_number, &Cell::text)) return Heading::none;
  for (std::size_t column = first; column < top.cells.size(); ++column) {
    if (!top.text(column).empty() && all_in(below, column, is_number)) return Heading::by_place;
  }
  return Heading::none;
}

/// Whether the rows have one cell more than the header, because R has put their names first, or
/// pandas has printed its index.
bool lacks_corner(const Row& header, Rows below, char delimiter) {
  const std::size_t width = header.cells.size() + 1;
  const auto is_longer = [&](const Row& row) {
    return plain_width(row) == width || (row.width == width && header.width < width);
  };
  if (below.empty() || !std::ranges::all_of(below, is_longer) || !are_distinct(down(below, 0)))
    return false;
  const std::uint64_t first = delimiter == blanks && below[0].text(0) == "0" ? 0 : 1;
  const bool counts = counts_from(first, down(below, 0)) && !counts_from(first + 1, down(below, 1));
  return (header.cells[0].quoted && below[0].cells[0].quoted) ||
         (all_in(below, 0, is_natural) &&
          (!all_in(below, 1, is_number) || (counts && !has_fraction(below, 2))));
}

std::optional<std::size_t> column_named(std::string_view name, const Row& header) {
  auto found = std::ranges::find(header.cells, name, &Cell::text);
  if (found == header.cells.end()) {
    found = std::ranges::find(header.cells, lower_case(trimmed(name)),
                              [](const Cell& cell) { return lower_case(trimmed(cell.text)); });
  }
  if (found == header.cells.end()) return std::nullopt;
  return static_cast<std::size_t>(found - header.cells.begin());
}

/// The rules for one table, in the order in which they apply. Refusals name its first row.
class EdgeRules : public EdgeLayout {
 public:
  EdgeRules(Reading& in, Sheet& sheet, bool bare) : in_(in), options_(in.options()), sheet_(sheet) {
    for (const Row& row : sheet.rows) widest_ = std::max(widest_, row.width);
    ends_are_sure = bare || options_.columns || options_.format == GraphFormat::edges ||
                    options_.format == GraphFormat::edgelist;
    if (!bare) drop_titles(in, sheet, [&](Rows rows) { return heading(rows); });
    top = sheet.rows[0];
    in.at(top.line);
    if (!bare) find_header();
    body_ = sheet.rows;
    if (body_.size() > 1 && body_[0].width < body_[1].cells.size() && is_natural(body_[0].text(0)))
      body_ = body_.subspan(1);  // It may be a count line, which the reader judges.
    find_columns();
    if (!options_.weight.empty() && columns_.size() > 2) weight = chosen_column(options_.weight);
    find_ends();
    find_others();
  }

 private:
  [[nodiscard]] bool is_place(const std::string& choice) const {
    return to_natural(choice).value_or(0) - 1 < widest_;
  }

  [[nodiscard]] bool has_chosen_names(const Row& row) const {
    const auto is_known = [&](const auto& name) {
      return column_named(name, row) || is_place(name);
    };
    const auto& chosen = options_.columns;
    return chosen && !(is_place((*chosen)[0]) && is_place((*chosen)[1])) &&
           std::ranges::all_of(*chosen, is_known);
  }

  [[nodiscard]] Heading heading(Rows rows) const {
    if (options_.header == false) return Heading::none;
    return has_chosen_names(rows[0]) ? Heading::by_words : edge_heading(rows);
  }

  void find_header() {
    std::vector<Row>& rows = sheet_.rows;
    const Row& comment = sheet_.comment;
    has_header = options_.header.value_or(heading(rows) != Heading::none);
    const bool is_sheet = is_listed(in_.extension(), "csv tsv") || !is_blank(sheet_.delimiter);
    if (!options_.header && !has_header && is_sheet && across(top, 0) == Texts{"0", "1"} &&
        rows.size() > 1 && comment.cells.empty()) {
      doubt_header(in_, "pandas names its columns 0 and 1");
    }
    if (has_header) {
      rows.erase(rows.begin());
      if (is_blank(sheet_.delimiter) && may_count(top)) return;  // Counts name no columns.
      if (lacks_corner(top, rows, sheet_.delimiter)) top.cells.insert(top.cells.begin(), Cell{});
      names = top;
    } else if (comment.cells.size() == rows.back().cells.size() &&
               (has_chosen_names(comment) || !named_ends(comment, rows, 0).empty() ||
                names_vertices(comment, 0))) {
      names = comment;
    }
  }

  void find_columns() {
    width = names.cells.size();
    std::set<std::size_t> filled;
    for (const Rows rows : {body_, Rows(&names, 1)}) {
      for (const Row& row : rows) {
        if (names.cells.empty()) width = std::max(width, plain_width(row));
        for (std::size_t j = 0; j < plain_width(row); ++j) {
          if (!row.text(j).empty()) filled.insert(j);
        }
      }
    }
    if (filled.size() > 2) filled.erase(filled.begin(), filled.lower_bound(after_index(names, 0)));
    while (filled.size() < 2) filled.insert(filled.empty() ? 0 : *filled.rbegin() + 1);
    columns_.assign(filled.begin(), filled.end());
  }

  [[nodiscard]] std::size_t chosen_column(const std::string& choice) const {
    const auto named = column_named(choice, names.cells.empty() ? top : names);
    if (named && (has_chosen_names(names) || !is_place(choice))) return *named;
    if (is_place(choice)) return static_cast<std::size_t>(*to_natural(choice) - 1);
    if (is_natural(choice))
      in_.refuse("there is no column {}: they count from 1 to {}", choice, widest_);
    gallai::Words known;
    for (const std::size_t column : columns_) known.emplace_back(top.text(column));
    in_.refuse("no column is named {}; the line has {}{}", in_quotes(choice), some_of(known),
               did_you_mean(choice, known));
  }

  void find_ends() {
    const std::vector<Columns> named = named_ends(names, body_, columns_[0]);
    if (weight) std::erase(columns_, *weight);
    const bool arrows = all_in(body_, 1, is_arrow) && columns_.size() > 2;
    if (arrows) std::erase(columns_, 1U);
    if (arrows && is_listed(body_[0].text(1), "-> --> => →") && !options_.directed &&
        !options_.undirected) {
      in_.note("read the arrows as edges; " + option("directed") + " keeps their direction");
    }
    ends = {columns_[0], columns_[1]};
    if (const auto& chosen = options_.columns) {
      ends = {chosen_column((*chosen)[0]), chosen_column((*chosen)[1])};
      if (ends.first == ends.second) in_.refuse("column {} is given for both ends", ends.first + 1);
    } else if (named.size() == 1) {
      ends = named[0];
      ends_are_sure = true;
    } else if (!ends_are_sure && !(named.empty() && may_be_ends() && has_only_a_weight_more())) {
      refuse_table(named);
    }
  }

  /// Fractions and weights are no ends, nor is a piece of a list that a program has printed.
  [[nodiscard]] bool may_be_ends() const {
    for (const std::size_t column : {ends.first, ends.second}) {
      // Between blanks, "2,3" is the cell of a grid.
      const bool are_cells = sheet_.delimiter == blanks && !all_in(body_, column, is_real);
      if ((has_fraction(body_, column) && !are_cells) || names_weights(names.text(column)) ||
          lower_case(names.text(column)) == "label")
        return false;
    }
    if (body_.empty() || body_[0].cells[0].quoted) return true;
    return body_[0].text(0).find_first_of("([{") != 0 ||
           body_[0].text(0).find_first_of(")]}") != npos;
  }

  [[nodiscard]] bool has_only_a_weight_more() const {
    const auto [source, target] = ends;
    const auto is_numeric = [&](std::size_t column) { return all_in(body_, column, is_number); };
    const bool is_list = is_listed(in_.extension(), "edges el edgelist ncol");
    if (columns_.size() == 2) return true;
    if ((columns_.size() > 3 && !is_list) || in_.extension() == "sif") return false;
    // Once weights are asked for, only a small matrix has this shape too.
    const bool may_be_matrix = is_numeric(target) && (!is_numeric(source) || body_.size() == 3);
    if (options_.weighted && !may_be_matrix && !counts_from(0, down(body_, source))) return true;
    if (!names.cells.empty()) {
      return names_weights(names.text(columns_[2])) &&
             (names_vertices(names, source) || share_a_value(body_, ends));
    }
    if (!std::all_of(columns_.begin() + 2, columns_.end(), is_numeric)) return false;
    if (is_numeric(source) != is_numeric(target)) return false;
    // Between commas, three numbers are as often an index and two ends, or a user's rating.
    if (!is_list && !is_blank(sheet_.delimiter))
      return !is_numeric(source) && share_a_value(body_, ends);
    return is_list || !may_be_matrix || has_fraction(body_, 2) || are_numbered_ends();
  }

  /// Three rows of three numbers are a matrix, unless their ends are the first numbers in full.
  [[nodiscard]] bool are_numbered_ends() const {
    std::set<std::uint64_t> numbers;
    for (const Row& row : body_) {
      if (row.text(0) == row.text(1)) return false;
      for (const std::size_t j : {0U, 1U})
        numbers.insert(to_natural(row.text(j)).value_or(UINT64_MAX));
    }
    return *numbers.begin() <= 1 && *numbers.rbegin() - *numbers.begin() + 1 == numbers.size();
  }

  /// Finds the direction and the weight, and notes the columns that are left out.
  void find_others() {
    const auto is_kind = [](std::string_view text) {
      return is_listed(lower_case(text), "directed undirected");
    };
    for (const std::size_t j : columns_) {
      if (lower_case(names.text(j)) == "type" && all_in(body_, j, is_kind)) {
        direction = j;
      } else if (j != ends.first && j != ends.second && !names_index(names.text(j))) {
        others.push_back(j);
      }
    }
    if (!weight) find_weight();
    gallai::Words left_out;
    for (const std::size_t j : others) {
      if (j == weight && (body_.empty() || matrix_entry(body_[0].text(j)))) continue;
      left_out.push_back(names.text(j).empty() ? std::to_string(j + 1) : names.cells[j].text);
    }
    if (left_out.empty()) return;
    in_.note((left_out.size() == 1 ? "left out column " : "left out the columns ") +
             some_of(left_out));
  }

  void find_weight() {
    const auto named = std::ranges::find_if(
        others, [&](std::size_t column) { return names_weights(names.text(column)); });
    if (named == others.end()) {
      if (others.size() == 1 || (!others.empty() && names.cells.empty() && others[0] == 2))
        weight = others[0];
      return;
    }
    weight = *named;
    std::vector<Offer> offers;
    for (const std::size_t column : others) {
      if (all_in(body_, column, is_number))
        offers.push_back({"this is the weight", {{"weight", spelt(column)}}});
    }
    if (options_.weighted && offers.size() > 1 && lower_case(names.text(*named)) != "weight")
      in_.doubt("several columns could be the weight", offers);
  }

  /// The column's name if a shell leaves that alone, and else its number.
  [[nodiscard]] std::string spelt(std::size_t column) const {
    const std::string_view name = names.text(column);
    const auto is_plain = [](char c) { return is_letter(c) || is_digit(c) || c == '_'; };
    const bool serves = !name.empty() && !is_natural(name) && std::ranges::all_of(name, is_plain);
    return serves && column_named(name, names) == column ? std::string(name)
                                                         : std::to_string(column + 1);
  }

  /// The likeliest ends, of which `pairs` come first.
  [[nodiscard]] std::vector<Offer> offers_of_ends(std::vector<Columns> pairs) const {
    constexpr std::size_t most_columns = 8;
    constexpr std::size_t most_pairs = 2;
    const auto has_words = [&](std::size_t j) { return !all_in(body_, columns_[j], is_number); };
    for (std::size_t v = 1; v < std::min(columns_.size(), most_columns); ++v) {
      for (std::size_t u = 0; u < v; ++u) {
        if (has_words(u) && share_a_value(body_, {columns_[u], columns_[v]}))
          pairs.emplace_back(columns_[u], columns_[v]);
      }
    }
    if (columns_.size() > 2) {
      if ((!has_words(0) && has_words(1) && has_words(2)) ||
          counts_from(0, down(body_, columns_[0])))
        pairs.emplace_back(columns_[1], columns_[2]);
      if (has_words(1) && has_words(0) == has_words(2) && !has_header)  // As in "a likes b".
        pairs.emplace_back(columns_[0], columns_[2]);
    }
    pairs.push_back(ends);
    std::vector<Offer> offers;
    for (std::set<Columns> seen; const auto& [u, v] : pairs) {
      if (offers.size() == most_pairs || !seen.emplace(u, v).second) continue;
      offers.push_back(
          {"these columns are the ends", {{"columns", gallai::Words{spelt(u), spelt(v)}}}});
    }
    return offers;
  }

  [[noreturn]] void refuse_table(std::vector<Columns> named) const {
    std::vector<Offer> offers = offers_of_ends(std::move(named));
    const auto add = [&](bool is_likely, Offer offer) {
      offers.insert(is_likely ? offers.begin() : offers.end(), std::move(offer));
    };
    const auto is_short = [&](const Row& row) { return row.cells.size() < width; };
    const bool ragged = std::ranges::any_of(body_, is_short);
    const bool keyed = are_distinct(down(body_, columns_[0]));
    const bool wide = columns_.size() > 3;
    if (keyed && (ragged || !has_header || !all_in(body_, columns_.back(), is_number))) {
      const bool headed = has_header || (is_word(top.text(0)) && !recurs(top, body_));
      add((ragged && !has_header) || (wide && !all_in(body_, columns_[1], is_number)),
          {"each row is a vertex and its neighbours", {{"format", "adjlist"}, {"header", headed}}});
    }
    add((sheet_.complete && (wide || body_.size() == columns_.size())) ||
            (keyed && !all_in(body_, columns_[0], is_number)),
        {"it is a matrix", {{"format", "table"}}});
    in_.doubt("the table does not say which two columns hold the ends of its edges", offers);
  }

  Reading& in_;
  const ReadOptions& options_;
  Sheet& sheet_;
  std::size_t widest_ = 0;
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

bool may_count(const Row& row) {
  return row.text(0) != "0" && std::ranges::all_of(row.cells, is_natural, &Cell::text);
}

EdgeLayout edge_layout(Reading& in, Sheet& sheet, bool bare) {
  const EdgeRules rules(in, sheet, bare);
  return static_cast<const EdgeLayout&>(rules);
}

}  // namespace gallai::formats
