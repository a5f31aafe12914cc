// Dense matrices, as NumPy, pandas, R and spreadsheets save them: a graph where the rows and the
// columns are the same things, and otherwise rows against columns.

#include <cmath>
#include <map>
#include <unordered_map>

#include <gallai/core/graph_edits.hpp>
#include <gallai/formats/graph/format.hpp>
#include <gallai/formats/graph/names.hpp>
#include <gallai/formats/graph/weights.hpp>
#include <gallai/formats/rules/shapes.hpp>
#include <gallai/formats/text/cells.hpp>

namespace gallai::formats {
namespace {

using Labels = std::vector<std::string>;

constexpr std::string_view graph_corner = "adjacency matrix";
constexpr std::string_view sides_corner = "biadjacency matrix";

/// The first cell of a matrix that we wrote, if the text begins with it.
std::optional<std::string_view> table_corner(std::string_view head) {
  const std::string_view first = head.substr(0, head.find_first_of(",\n"));
  if (first == graph_corner) return graph_corner;
  return first == sides_corner ? std::optional(sides_corner) : std::nullopt;
}

/// R turns the column "New York" into "New.York".
bool agree_but_for_punctuation(const std::string& first, const std::string& second) {
  const auto letters = [](std::string_view label) {
    std::string kept = lower_case(label);
    std::erase_if(kept, [](char c) { return c > 0 && !is_letter(c) && !is_digit(c); });
    return kept;
  };
  return letters(first) == letters(second);
}

/// Whether the labels only count, if there are any. R prints them as "[1,]".
bool say_nothing(const Labels& labels) {
  return std::ranges::all_of(
      labels, [](const std::string& label) { return is_natural(label) || label.ends_with(",]"); });
}

Labels or_numbers(Labels labels, Vertex count) {
  for (std::size_t v = labels.size(); v < count; ++v) labels.push_back(std::to_string(v + 1));
  return labels;
}

/// Whether programs that have no infinity write such a number: 999, 1000000 or the greatest int.
bool stands_for_infinity(double value) {
  const auto is_power_of_ten = [](double x) {
    return x == std::pow(10, std::round(std::log10(x)));
  };
  return (value >= 999 && is_power_of_ten(value + 1)) || (value >= 1e5 && is_power_of_ten(value)) ||
         value == INT32_MAX;
}

class DenseTableReader {
 public:
  explicit DenseTableReader(Reading& in)
      : in_(in),
        options_(in.options()),
        corner_(table_corner(in.window(head_bytes))),
        table_(in, corner_ ? ',' : detect_delimiter(in.window()), sheet_rows) {}

  RawGraph read() {
    Sheet& sheet = table_.sheet();
    if (sheet.rows.empty()) in_.refuse("the file has no matrix");
    if (sheet.delimiter == ';') values_.doubt_points();
    block_ = corner_ ? Block{.top = true, .side = true} : matrix_block(in_, sheet, options_.header);
    in_.provenance().reading.header = block_.top;
    width_ = std::max(block_.top ? sheet.rows[0].cells.size() : widest(sheet.rows),
                      block_.first_column());
    columns_ = in_.checked_vertex_count(width_ - block_.first_column());
    Row row;
    if (block_.top && table_.next(row)) read_header(row);
    while (table_.next(row)) add(row);
    if (!corner_ && (rows_ == 0 || columns_ == 0)) in_.refuse("the matrix has no entries");
    block_.check_size(in_, rows_, columns_);
    if (gap_line_ != 0 && !block_.side && rows_ != columns_) {
      in_.at(gap_line_).refuse(
          "an empty row above this one parts the matrix into blocks; give each a file, or delete "
          "it");
    }

    matrix_.weights = values_.take();
    column_labels_ = column_names_.take();
    row_labels_ = row_names_.take();
    const bool graph = is_graph();
    // Where something else marks the pairs that are not joined, 0 may be a cost.
    const auto has = [&](Entry entry) {
      return seen(entry, false) || (seen(entry, true) && !graph);
    };
    if (!options_.zeros && has(Entry::zero) &&
        ((matrix_.weights && !graph) || has(Entry::infinite) ||
         (has(Entry::none) && in_.has_weights()))) {
      in_.doubt_zeros("0", Zeros::edge);
    }
    if (!corner_ && options_.absent.empty() && (graph || !matrix_.weights)) check_extremes();
    if (graph) in_.provenance().reading.adjacency = true;
    if (!graph) in_.provenance().reading.bipartite = true;
    return graph ? as_graph() : as_two_sides();
  }

 private:
  /// Whether this kind of cell occurs on the diagonal, or off it.
  bool& seen(Entry entry, bool on_diagonal) {
    return seen_.at(static_cast<std::size_t>(entry))[on_diagonal ? 1 : 0];
  }

  /// Whether every pair so far is an edge, those on the diagonal apart.
  bool is_complete() {
    return !seen(Entry::zero, false) && !seen(Entry::none, false) && !seen(Entry::infinite, false);
  }

  /// Refuses a complete graph whose least or greatest entry may stand for no edge.
  void check_extremes() {
    if (!is_complete() || least_ >= greatest_) return;
    if (least_ != -1 && !stands_for_infinity(greatest_)) return;
    const std::string mark = fmt::format("{}", least_ == -1 ? least_ : greatest_);
    in_.doubt(mark + " could be a weight, or mark a pair that is no edge",
              {{"such a pair is no edge", {{"absent", mark}}},
               {"such a pair is an edge", {{"absent", "none"}}}});
  }

  /// pandas calls its totals "All".
  bool is_left_out(std::string_view label, std::string_view of) {
    return !corner_ && (is_total(label) || label == "All") &&
           leaves_out(in_, options_.totals, of, label);
  }

  void add_label(NameTable& names, std::string_view text, std::string_view of) {
    const Vertex known = names.size();
    if (text.empty()) in_.refuse("{} {} has no name", of, known + 1);
    Cell label{std::string(text)};
    if (names.intern(in_, unguarded(label, table_.sheet().delimiter).text) < known)
      in_.refuse("a second {} is named {}", of, in_quotes(text));
  }

  void read_header(const Row& row) {
    if (columns_ > 1 && is_left_out(row.cells.back().text, "column")) --columns_;
    for (Vertex j = 0; j < columns_; ++j)
      add_label(column_names_, row.text(block_.first_column() + j), "column");
  }

  void add(const Row& row) {
    const std::size_t first = block_.first_column();
    if (block_.side && rows_ > 0 && is_left_out(row.text(block_.margin), "row")) return;
    if (row.cells.size() > width_ || row.width < width_) {
      in_.refuse("the row has {}, but the matrix has {}",
                 counted(std::max(row.cells.size(), first) - first, "entry", "entries"),
                 counted(width_ - first, "column"));
    }
    if (block_.side) add_label(row_names_, row.text(block_.margin), "row");
    if (row.after_gap && rows_ > 1 && gap_line_ == 0) gap_line_ = row.line;
    for (Vertex j = 0; j < columns_; ++j) add_entry(row.text(first + j), j);
    rows_ = in_.checked_vertex_count(std::uint64_t{rows_} + 1);
  }

  void add_entry(std::string_view cell, Vertex j) {
    const std::optional<Entry> entry =
        absent_ && to_real(cell) == absent_ ? Entry::infinite : matrix_entry(cell);
    if (!entry)
      in_.refuse("column {}: {} is not a number", block_.first_column() + j + 1, in_quotes(cell));
    if (entry == Entry::edge || (entry == Entry::zero && options_.zeros == Zeros::edge)) {
      matrix_.edges.push_back({rows_, j});
      if (values_.is_wanted()) values_.add(cell);
      if (cell != "1") in_.see_weight(cell);
      if (const auto value = rows_ < sheet_rows && is_complete() ? to_real(cell) : std::nullopt) {
        least_ = std::min(least_, *value);
        greatest_ = std::max(greatest_, *value);
      }
    } else if (!seen(*entry, false) || !seen(*entry, true)) {
      const bool labelled = block_.top && block_.side;
      seen(*entry, rows_ == j || (labelled && row_names_[rows_] == column_names_[j])) = true;
    }
  }

  /// If the columns have the names of the rows, puts them in the same order and says so.
  bool align_columns() {
    if (row_labels_.empty() || column_labels_.empty()) return false;
    std::unordered_map<std::string_view, Vertex> row_of;
    for (Vertex i = 0; i < rows_; ++i) row_of[row_labels_[i]] = i;
    const auto is_shared = [&](const std::string& label) { return row_of.contains(label); };
    const auto shared = static_cast<Vertex>(std::ranges::count_if(column_labels_, is_shared));
    if (shared == rows_ && shared == columns_) {
      std::vector<Vertex> place(columns_);
      for (Vertex j = 0; j < columns_; ++j) place[j] = row_of[column_labels_[j]];
      for (Edge& entry : matrix_.edges) entry.v = place[entry.v];
      column_labels_ = row_labels_;
      return true;
    }
    shared_names_ = shared;
    return std::ranges::equal(row_labels_, column_labels_, agree_but_for_punctuation);
  }

  bool is_graph() {
    const bool one_set = options_.adjacency || options_.bipartite == false;
    if (options_.bipartite == true || (corner_ == sides_corner && !one_set)) return false;
    const bool same_names = align_columns();
    if (one_set || corner_) return true;
    const Offer sides{"its rows and its columns are two sides", {{"bipartite", true}}};
    if (!say_nothing(row_labels_) && !say_nothing(column_labels_)) {
      if (same_names || shared_names_ == 0) return same_names;
      in_.doubt(
          fmt::format(
              "the rows and the columns share {} of their names, but not all; one may be misspelt",
              with_commas(shared_names_)),
          {sides});
    }
    if (rows_ != columns_) return false;
    const bool hollow =
        std::ranges::none_of(matrix_.edges, [](Edge entry) { return entry.u == entry.v; });
    const bool is_usual = hollow && (matrix_.edges.empty() || is_symmetric(matrix_.edges));
    const bool named_apart = block_.top && block_.side && !same_names && shared_names_ == 0 &&
                             (!say_nothing(row_labels_) || say_nothing(column_labels_));
    if (options_.directed || is_usual != named_apart) return options_.directed || is_usual;
    in_.doubt("a square matrix can be a graph, or rows against columns",
              {sides, {"it is a graph's adjacency matrix", {{"adjacency", true}}}});
  }

  RawGraph as_graph() {
    if (rows_ != columns_) {
      in_.refuse("an adjacency matrix must be square, but this one is {} by {}", rows_, columns_);
    }
    RawGraph graph = without_diagonal(in_, {.vertex_count = rows_,
                                            .edges = std::move(matrix_.edges),
                                            .names = NumberedNames{in_.numbering(0).first_number},
                                            .directed = options_.directed,
                                            .weights = std::move(matrix_.weights)});
    if (!graph.directed && !graph.edges.empty() && !fold_if_symmetric(graph)) {
      in_.note(
          fmt::format("the matrix is not symmetric, and its direction is left out; {} keeps it",
                      option("directed")));
      graph = without_repeats(std::move(graph));
    }
    Labels& labels = block_.side ? row_labels_ : column_labels_;
    if (!labels.empty()) set_names(graph, std::move(labels));
    return graph;
  }

  RawGraph as_two_sides() {
    for (Edge& entry : matrix_.edges) entry.v += rows_;
    RawGraph graph{in_.checked_vertex_count(std::uint64_t{rows_} + columns_),
                   std::move(matrix_.edges), SideNames{rows_}};
    graph.weights = std::move(matrix_.weights);
    if (block_.top || block_.side) {
      set_sides(in_, graph, or_numbers(std::move(row_labels_), rows_),
                or_numbers(std::move(column_labels_), columns_));
    }
    return graph;
  }

  Reading& in_;
  const ReadOptions& options_;
  std::optional<std::string_view> corner_;
  TableReader table_;
  Block block_;
  WeightList values_{in_};  // Of the entries, if they are wanted.
  std::optional<double> absent_ = to_real(options_.absent);
  double least_ = HUGE_VAL;  // Of the edges in the first rows.
  double greatest_ = -HUGE_VAL;
  std::size_t width_ = 0;  // The cells of a row.
  Vertex rows_ = 0;
  Vertex columns_ = 0;
  Vertex shared_names_ = 0;
  std::uint64_t gap_line_ = 0;
  std::array<std::array<bool, 2>, 4> seen_{};
  NameTable row_names_;
  NameTable column_names_;
  Labels row_labels_;
  Labels column_labels_;
  RawGraph matrix_;  // Each entry is an edge from its row to its column.
};

void write_dense_table(const RawGraph& graph, TextSink& out) {
  const bool sided = !graph.directed && graph.left_count();
  const Vertex rows = sided ? graph.left_count().value_or(0) : graph.vertex_count;
  const Vertex first_column = sided ? rows : 0;
  std::map<Edge, std::string> entries;
  for (std::size_t i = 0; const auto [u, v] : graph.edges) {
    entries[{u, v}] = graph.weights ? weight_text(*graph.weights, i++) : "1";
    if (!graph.directed) entries[{v, u}] = entries[{u, v}];
  }
  const std::string none = graph.weights ? "inf" : "0";

  out.put(sided ? sides_corner : graph_corner);
  for (Vertex v = first_column; v < graph.vertex_count; ++v)
    out.put(',', as_csv_cell(graph.name(v)));
  for (Vertex u = 0; u < rows; ++u) {
    out.put('\n', as_csv_cell(graph.name(u)));
    auto entry = entries.lower_bound({u, first_column});
    for (Vertex v = first_column; v < graph.vertex_count; ++v) {
      out.put(',', entry != entries.end() && entry->first == Edge{u, v} ? entry++->second : none);
    }
  }
  out.put('\n');
}

/// The text of a larger one takes over 20 GB.
constexpr Vertex max_table_vertices = 100'000;

}  // namespace

constexpr Format table_format{
    .name = "table",
    .has_signature = [](std::string_view head) { return table_corner(head).has_value(); },
    .options = "absent adjacency bipartite header index_base zeros totals",
    .holds = {.arcs = true,
              .sides = true,
              .vertices = max_table_vertices,
              .weights = Holds::Numbers::fractions},
    .can_spell = [](std::string_view name) { return survives_cleaning(name) && !name.empty(); },
    .read = [](Reading& in) { return one_graph(DenseTableReader(in).read()); },
    .write = write_dense_table};

}  // namespace gallai::formats
