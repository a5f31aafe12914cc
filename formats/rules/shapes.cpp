// Which format a file has.

#include <gallai/formats/rules/shapes.hpp>

#include <set>
#include <utility>

#include <gallai/formats/graph/format.hpp>

namespace gallai::formats {
namespace {

using Numbers = std::vector<std::uint64_t>;

/// The beginning of the file: `head_bytes` beyond its first comments, within reason.
std::string_view head_of(Reading& in) {
  constexpr std::size_t most_bytes = std::size_t{1} << 26U;
  for (std::size_t bytes = head_bytes;; bytes *= 2) {
    const std::string_view head = in.window(bytes);
    const std::vector<std::string_view> lines = opening_lines(head);
    const bool enough =
        !lines.empty() && head.end() - lines[0].begin() >= std::ptrdiff_t{head_bytes / 2};
    if (in.window_is_rest() || enough || bytes >= most_bytes) return head;
  }
}

std::optional<GraphFormat> signed_format(std::string_view head, bool streaming) {
  for (std::size_t i = 0; i < all_formats.size(); ++i) {
    const Format& format = *all_formats[i];
    if (format.streams == streaming && format.has_signature != nullptr &&
        format.has_signature(head)) {
      return static_cast<GraphFormat>(i);
    }
  }
  return std::nullopt;
}

/// The first lines of a file of whole numbers, below any titles. Another word is UINT64_MAX.
struct NumberLines {
  std::vector<std::string_view> header;
  Numbers promised;              // The header's values.
  std::vector<Numbers> body;     // With its blank lines.
  std::set<std::size_t> widths;  // Of the others, which are so many `rows`.
  std::size_t rows = 0;
  std::size_t title_width = 0;
  bool complete = false;

  NumberLines(Reading& in, std::size_t bytes, std::size_t most_lines) {
    constexpr std::size_t most_words = 10'000;
    constexpr std::size_t most_title_lines = 6;
    std::string_view text = in.window(bytes);
    bool cut = false;
    for (std::size_t lines = 0; !text.empty() && lines < most_lines && !cut;) {
      const std::string_view line = take_line(text);
      if (is_comment(line)) continue;
      ++lines;
      std::vector<std::string_view> words = Words(line).all(most_words);
      cut = words.size() == most_words;
      if (header.empty() && !std::ranges::all_of(words, is_real)) {
        const auto commas =
            std::ranges::count_if(line, [](char c) { return c == ',' || c == ';'; });
        if (lines > most_title_lines || (commas > 1 && words.size() > 2)) return;  // It is a table.
        title_width = words.size();
      } else {
        add(std::move(words));
      }
    }
    complete = text.empty() && !cut && in.window_is_rest();
  }

  void add(std::vector<std::string_view> words) {
    Numbers values;
    for (const std::string_view word : words)
      values.push_back(to_natural(word).value_or(UINT64_MAX));
    if (!header.empty()) {
      if (!words.empty()) widths.insert(words.size());
      rows += words.empty() ? 0U : 1U;
      body.push_back(std::move(values));
    } else {
      header = std::move(words);
      promised = std::move(values);
    }
  }

  /// That of all rows, or 0.
  [[nodiscard]] std::size_t width() const { return widths.size() == 1 ? *widths.begin() : 0; }
};

/// Whether the lines are "n m" and the neighbours of each vertex, which list it in turn.
bool lists_neighbours(const NumberLines& lines) {
  const auto layout =
      lines.header.size() < 2 ? std::nullopt : metis_layout(std::span(lines.header).subspan(2));
  if (!layout || lines.rows == 0 || lines.rows > lines.promised[0]) return false;
  std::vector<Edge> arcs;
  std::uint64_t listed = 0;
  for (Vertex u = 1; u <= lines.body.size(); ++u) {
    const Numbers& line = lines.body[u - 1];
    const auto first =
        static_cast<std::size_t>(std::min<std::uint64_t>(layout->leading, line.size()));
    for (std::size_t i = first; i < line.size(); i += layout->edge_weights ? 2 : 1, ++listed) {
      if (line[i] == 0 || line[i] == u || line[i] > lines.promised[0]) return false;
      if (line[i] <= lines.body.size()) arcs.push_back({u, static_cast<Vertex>(line[i])});
    }
  }
  if (!arcs.empty() && !is_symmetric(arcs)) return false;
  if (lines.complete) return listed > 0 && listed == arcs.size() && listed == 2 * lines.promised[1];
  // Lines of one length could be edges, unless the graph is regular.
  return lines.width() < 2 || listed / lines.rows * lines.promised[0] == 2 * lines.promised[1];
}

/// Whether the words, however they are spread over lines, are "n1 n2 m" and m pairs within it.
bool flows_as_contest(const NumberLines& lines) {
  Numbers words = lines.promised;
  for (const Numbers& line : lines.body) words.insert(words.end(), line.begin(), line.end());
  if (words.size() < 3 || words[2] == UINT64_MAX) return false;
  for (std::size_t i = 3; i < words.size(); ++i) {
    if (words[i] > words[(i + 1) % 2]) return false;
  }
  return lines.complete ? words.size() % 2 == 1 && words[2] == words.size() / 2 - 1
                        : words[2] >= words.size() / 2 - 1;
}

bool is_contest(const NumberLines& lines) {
  if (lines.header.size() != 3) return lines.width() < 2 && flows_as_contest(lines);
  const auto first = std::ranges::find_if_not(lines.body, &Numbers::empty);
  if (first != lines.body.end() && first->size() == 2) return true;
  if (lines.width() != 3 && flows_as_contest(lines)) return true;
  // Each pair may have a weight, unless the line above names three columns.
  const auto fits = [&](const Numbers& line) {
    return line.empty() || (line[0] <= lines.promised[0] && line[1] <= lines.promised[1]);
  };
  return (lines.width() >= 3 || lines.rows == 0) && lines.title_width != 3 &&
         std::ranges::all_of(lines.header, is_natural) && lines.rows <= lines.promised[2] &&
         std::ranges::all_of(lines.body, fits);
}

/// Whether each row is a vertex and its neighbours, which list it in turn.
bool list_each_other(const Sheet& sheet) {
  std::set<std::string_view> heads;
  std::set<std::pair<std::string_view, std::string_view>> arcs;
  for (const Row& row : sheet.rows) {
    if (!heads.insert(row.text(0)).second) return false;
    for (std::size_t j = 1; j < row.cells.size(); ++j) {
      if (!arcs.emplace(row.text(0), row.text(j)).second || row.text(j) == row.text(0))
        return false;
    }
  }
  std::size_t mutual = 0;
  for (const auto& [u, v] : arcs) {
    if (!arcs.contains({v, u}) && (sheet.complete || heads.contains(v))) return false;
    mutual += arcs.count({v, u});
  }
  return mutual > sheet.rows.size();
}

}  // namespace

std::optional<GraphFormat> declared_format(Reading& in) {
  using enum GraphFormat;
  const std::optional<GraphFormat> named = format_of_extension("." + in.extension());
  if (named == adjlist || adjlist_format.has_signature(in.window())) return adjlist;
  // A stream of graphs may come slowly, so its first lines must be enough.
  if (const auto format = named == csv ? std::nullopt : signed_format(in.window(), true))
    return format;
  const std::string_view head = head_of(in);
  if (trimmed(head).empty()) in.refuse("the file is empty");
  if (const auto format = signed_format(head, false)) return format;
  if (looks_like_grid(head)) return grid;
  if (after_comments(head).empty()) in.refuse("the file has nothing but comments");
  // Tables and lists of all kinds bear these extensions.
  const bool loose = is_listed(in.extension(), "in graph net csv tsv edges el edgelist ncol");
  return loose ? std::nullopt : named;
}

std::optional<GraphFormat> counted_format(Reading& in) {
  constexpr std::size_t few_lines = 64;
  if (is_listed(in.extension(), "csv tsv edges el edgelist ncol") || in.options().header == false ||
      in.options().columns) {
    return std::nullopt;
  }
  const NumberLines lines(in, head_bytes, few_lines);
  const bool contest = is_contest(lines);
  // The extension lets the reader name the fault of a broken file, unless that is a list of edges.
  const bool broken_metis =
      in.extension() == "graph" && lines.header.size() > 1 && lines.width() < 2;
  const bool broken_contest =
      in.extension() == "in" && lines.header.size() == 3 && lines.width() != 3;
  if (lists_neighbours(lines) &&
      (lines.complete || lists_neighbours({in, table_head_bytes, SIZE_MAX}))) {
    return GraphFormat::metis;
  }
  if (contest || broken_contest) return GraphFormat::contest;
  return broken_metis ? std::optional(GraphFormat::metis) : std::nullopt;
}

GraphFormat table_format_of(Reading& in) {
  using enum GraphFormat;
  const std::string_view head = in.window(table_head_bytes);
  const char delimiter = detect_delimiter(head);
  if (!in.options().columns) {
    // Their lists of nodes and of edges have the shapes of tables.
    if (is_listed(in.extension(), "dl gdf lgl tgf vna")) {
      in.refuse("gallai does not read the format .{}; save the graph as GraphML, GML or Pajek",
                in.extension());
    }
    if (has_colon_lists(head)) return adjlist;
    try {
      auto text = TextStream::of_bytes(head, in.name());
      Sheet sheet = TableReader(text, delimiter, sheet_rows).sheet();
      sheet.complete = sheet.complete && in.window_is_rest();
      if (is_matrix(text, sheet, in.options())) return table;
      if (list_each_other(sheet)) return adjlist;
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch)
      // The head may end inside a quote. The table's reader will judge that.
    }
  }
  const std::optional<GraphFormat> named = format_of_extension("." + in.extension());
  if (named == edgelist && delimiter == blanks) return edgelist;
  return named != csv && named != edgelist && is_blank(delimiter) ? edges : csv;
}

}  // namespace gallai::formats
