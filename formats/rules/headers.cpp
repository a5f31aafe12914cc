#include <gallai/formats/rules/headers.hpp>

#include <map>
#include <unordered_set>

namespace gallai::formats {
namespace {

using NameWords = std::vector<std::string>;

constexpr std::size_t most_titles = 10;

/// In a table of more columns, only so many are looked at.
constexpr std::size_t most_named_columns = 64;

/// The words that tell the two ends apart.
constexpr std::string_view end_words =
    "source,target from,to origin,destination origin,dest source,destination source,dest src,dst "
    "src,dest src,tgt src,trg parent,child tail,head sender,receiver sender,recipient von,nach "
    "start,end u,v i,j a,b 1,2";

/// What may stand beside those words, as in "from_id" and "start station".
constexpr std::string_view node_words =
    "id idx index key code name label node vertex gene protein station stop city airport user "
    "person account address ip page";

constexpr std::string_view vertex_words =
    "actor agent applicant author book candidate class club col column course customer day doctor "
    "driver employee event film friend group hospital id item job left machine member mentee "
    "mentor movie name paper partner patient person player product project resident reviewer "
    "right role room row school shift skill slot staff student task teacher team user volunteer "
    "worker";

constexpr std::string_view weight_words =
    "weight w wt cost distance dist length km miles minutes hours capacity score rating value "
    "count strength preference available allowed qualified";

/// "FromNodeId2" and "from_node id 2" both give from, node, id, 2.
NameWords words_in(std::string_view name) {
  NameWords words(1);
  for (std::size_t i = 0; i < name.size(); ++i) {
    const char c = name[i];
    const bool parts = c > 0 && !is_letter(c) && !is_digit(c);
    const bool hump = i > 0 && ((c >= 'A' && c <= 'Z' && name[i - 1] >= 'a') ||
                                is_digit(c) != is_digit(name[i - 1]));
    if (parts || hump) words.emplace_back();
    if (!parts) words.back() += lower_case({&c, 1});
  }
  std::erase(words, "");
  return words;
}

/// Two names that differ in one word, and there as two ends do.
struct Counterparts {
  std::string word;  // Of the first name.
  NameWords stem;

  [[nodiscard]] bool are_twins() const { return !stem.empty() && (word == "1" || word == "a"); }
};

std::optional<Counterparts> as_counterparts(NameWords first, const NameWords& second) {
  const auto [own, other] = std::ranges::mismatch(first, second);
  if (first.size() != second.size() || own == first.end() ||
      !std::equal(own + 1, first.end(), other + 1) || !is_listed(*own + ',' + *other, end_words)) {
    return std::nullopt;
  }
  std::string word = *own;
  first.erase(own);
  return Counterparts{std::move(word), std::move(first)};
}

/// Whether the text begins as a date or a time of day does.
bool is_moment(std::string_view text) {
  const std::size_t mark = text.find_first_not_of("0123456789");
  if (mark == 0 || mark > 4 || mark + 1 == text.size() || !is_digit(text[mark + 1])) return false;
  return text[mark] == ':' || text[mark] == '/' || text[mark] == '-' ||
         (text[mark] == '.' && std::ranges::count(text, '.') == 2);
}

/// Whether such counterparts are the ends, in these columns of a table whose index is left out.
bool are_ends(const Counterparts& pair, const std::vector<NameWords>& names, Columns at, Rows below,
              std::size_t first) {
  const bool leads = std::max(at.first, at.second) == first + 1;
  const bool of_nodes = !pair.stem.empty() && std::ranges::all_of(pair.stem, [](const auto& word) {
    return is_listed(word, node_words);
  });
  const bool is_source = pair.word == "source" && pair.stem.empty();
  if (!is_source && all_in(below, at.first, is_moment)) return false;
  if (pair.are_twins()) {
    if (is_digit(pair.stem[0][0])) return false;
    const auto has_stem = [&](const NameWords& name) {
      return name.size() == pair.stem.size() + 1 &&
             std::ranges::equal(pair.stem, std::span(name).first(pair.stem.size()));
    };
    return std::ranges::count_if(names, has_stem) <= 2 && (leads || of_nodes);
  }
  if (!pair.stem.empty()) return of_nodes || (leads && names.size() <= first + 3);
  if (pair.word == "1") return false;
  // "A, B, C" are a series, as in a matrix.
  if (pair.word == "a" && std::ranges::count(names, NameWords{"c"}) > 0) return false;
  if (pair.word.size() == 1 || pair.word == "start") return leads;
  // After two other columns, numbers under "from" and "to" may be years or hours.
  return pair.word != "from" || at.first < first + 2 || !all_in(below, at.first, is_number);
}

bool is_vertex_name(std::string_view name) {
  const NameWords words = words_in(name);
  return !words.empty() && std::ranges::all_of(words, [](std::string_view word) {
    return is_listed(word, vertex_words) ||
           (word.ends_with('s') && is_listed(word.substr(0, word.size() - 1), vertex_words));
  });
}

bool is_filled(const Cell& cell) { return !cell.text.empty(); }

/// Whether the row is a line of text, and too long or too short to be one of the rows below.
bool is_prose(const Row& row, Rows below, char delimiter) {
  const auto is_word = [](const Cell& cell) { return is_filled(cell) && !is_number(cell.text); };
  if (below.empty() || std::ranges::none_of(row.cells, is_word) || recurs(row, below)) return false;
  const Row& last = below.back();
  const std::size_t width = last.cells.size();
  const bool numbers = is_number(last.text(0));
  if (delimiter != blanks) {
    return std::ranges::count_if(row.cells, is_filled) == 1 &&
           (row.width == 1 ? last.width > 1 : width > 2 || numbers);
  }
  const std::size_t size = row.cells.size();
  if (row.cells[0].quoted || size == width || (size + 1 == width && size > 1)) return false;
  return below[0].after_gap ||
         (is_number(last.cells.back().text) && (numbers || is_word(row.cells.back())));
}

std::size_t count_titles(const Sheet& sheet, const std::function<Heading(Rows)>& heading) {
  const Rows rows = Rows(sheet.rows).first(std::min(sheet.rows.size(), sheet_rows));
  std::size_t prose = 0;
  for (std::size_t i = 0; i < std::min(rows.size(), most_titles); ++i) {
    const Rows below = rows.subspan(i + 1);
    if (i == prose && is_prose(rows[i], below, sheet.delimiter)) {
      ++prose;
      continue;
    }
    const Heading found = heading(rows.subspan(i));
    const auto is_as_wide = [&](const Row& row) {
      return row.cells.size() == rows[i].cells.size();
    };
    if (found == Heading::by_words ||
        (found == Heading::by_place &&
         (rows[i].after_gap || std::ranges::none_of(rows.subspan(prose, i - prose), is_as_wide)))) {
      return i;
    }
    const Rows data = below.subspan(std::min<std::size_t>(below.size(), 1));  // Not the header.
    if (is_number(rows[i].text(0)) || recurs(rows[i], data)) break;
  }
  return prose;
}

}  // namespace

Texts across(const Row& row, std::size_t first_column) {
  Texts cells;
  for (std::size_t j = first_column; j < row.cells.size(); ++j) cells.push_back(row.text(j));
  return cells;
}

Texts down(Rows rows, std::size_t column) {
  Texts cells;
  for (const Row& row : rows) cells.push_back(row.text(column));
  return cells;
}

std::size_t widest(Rows rows) {
  std::size_t most = 0;
  for (const Row& row : rows) most = std::max(most, row.cells.size());
  return most;
}

bool all_in(Rows rows, std::size_t column, bool (*is)(std::string_view)) {
  return !rows.empty() && std::ranges::all_of(down(rows, column), is);
}

bool are_distinct(const Texts& cells) {
  std::unordered_set<std::string_view> seen{""};
  return std::ranges::all_of(cells, [&](auto cell) { return seen.insert(cell).second; });
}

bool counts_from(std::uint64_t first, const Texts& cells) {
  return std::ranges::all_of(cells, [&](auto cell) { return to_natural(cell) == first++; });
}

bool recurs(const Row& row, Rows below) {
  const std::size_t first = margin_of({&row, 1});
  return std::ranges::any_of(below, [&](const Row& other) {
    return other.cells != row.cells && std::ranges::any_of(other.cells, [&](const Cell& cell) {
             return is_filled(cell) &&
                    (cell.text == row.text(first) || cell.text == row.text(first + 1)) &&
                    !is_number(cell.text);
           });
  });
}

std::size_t margin_of(Rows rows) {
  std::size_t margin = rows.empty() ? 0 : SIZE_MAX;
  for (const Row& row : rows) {
    const auto filled = std::ranges::find_if(row.cells, is_filled);
    margin = std::min(margin, static_cast<std::size_t>(filled - row.cells.begin()));
  }
  return margin;
}

void drop_titles(TextStream& in, Sheet& sheet, const std::function<Heading(Rows)>& heading) {
  const auto end = sheet.rows.begin() + static_cast<std::ptrdiff_t>(count_titles(sheet, heading));
  for (const Row& title : Rows(sheet.rows.begin(), end)) in.at(title.line).note_title();
  sheet.rows.erase(sheet.rows.begin(), end);
}

void doubt_header(const TextStream& in, std::string_view because) {
  in.doubt(fmt::format("the row could be a header or an edge: {}", because),
           {{fmt::format("line {} is a header", in.line()), {{"header", true}}},
            {fmt::format("line {} is an edge", in.line()), {{"header", false}}}});
}

bool are_counterparts(std::string_view first, std::string_view second) {
  return as_counterparts(words_in(first), words_in(second)) ||
         as_counterparts(words_in(second), words_in(first));
}

std::vector<Columns> named_ends(const Row& header, Rows below, std::size_t first) {
  std::vector<NameWords> names;
  for (std::size_t j = 0; j < std::min(header.cells.size(), most_named_columns); ++j) {
    names.push_back(words_in(header.text(j)));
  }
  std::vector<Columns> found;
  std::map<std::size_t, std::vector<Columns>> by_stem;  // "source_id" yields to a plain "source".
  for (std::size_t u = first; u < names.size(); ++u) {
    for (std::size_t v = first; v < names.size(); ++v) {
      const auto pair = as_counterparts(names[u], names[v]);
      if (!pair || !are_ends(*pair, names, {u, v}, below, first)) continue;
      (pair->are_twins() ? found : by_stem[pair->stem.size()]).emplace_back(u, v);
    }
  }
  if (!by_stem.empty()) std::ranges::copy(by_stem.begin()->second, std::back_inserter(found));
  return found;
}

bool names_vertices(const Row& header, std::size_t column) {
  return is_vertex_name(header.text(column)) && is_vertex_name(header.text(column + 1));
}

bool names_columns(std::string_view first, std::string_view second) {
  const std::string word = lower_case(first);
  return is_listed(word, node_words) || is_vertex_name(word) ||
         (first.size() > 1 && !is_digit(first.back()) && are_counterparts(first, second));
}

bool names_weights(std::string_view name) {
  const NameWords words = words_in(name);
  return std::ranges::any_of(words, [&](std::string_view word) {
    return is_listed(word, weight_words) && (word.size() > 1 || words.size() == 1);
  });
}

}  // namespace gallai::formats
