// Dense matrices, as NumPy, pandas, R and spreadsheets save them: a graph where the rows and the
// columns are the same things, and otherwise rows against columns.

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include <gallai/core/graph_edits.hpp>
#include <gallai/core/option.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/graph/cells.hpp>
#include <gallai/formats/graph/fitting.hpp>
#include <gallai/formats/graph/names.hpp>
#include <gallai/formats/graph/sides.hpp>
#include <gallai/formats/graph/weights.hpp>
#include <gallai/formats/rules/shapes.hpp>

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

/// A spreadsheet shows its sums rounded.
bool is_about(double shown, double sum) { return std::abs(shown - sum) <= 1e-3 * std::abs(sum); }

Labels or_numbers(Labels labels, Vertex count) {
  for (std::size_t v = labels.size(); v < count; ++v) labels.push_back(std::to_string(v + 1));
  return labels;
}

class DenseTableReader {
 public:
  explicit DenseTableReader(Reading& in)
      : in_(in),
        corner_(table_corner(in.window(head_bytes))),
        delimiter_(corner_ ? ',' : detect_delimiter(in.window())),
        table_(in, delimiter_),
        values_(in) {
    if (delimiter_ == ';') values_.doubt_points();
  }

  RawGraph read() {
    Sheet sheet = take_sheet(table_, sheet_rows);
    if (sheet.rows.empty()) in_.refuse("the file has no matrix");
    layout_ = corner_ ? MatrixLayout{0, 0, true, true, true, sheet.rows[0].cells.size() - 1}
                      : matrix_layout(sheet, in_.options().header);
    in_.provenance().reading.header = layout_.top;
    columns_ = in_.checked_vertex_count(layout_.columns);
    for (Vertex j = 0; layout_.top && j < columns_; ++j) {
      const Row& header = sheet.rows[layout_.skipped];
      add_label(column_names_, header.line, {std::string(layout_.column_label(header, j))},
                "column");
    }
    column_sums_.resize(columns_);
    for (const Row& row : Rows(sheet.rows).subspan(layout_.first_row())) add(row);
    for (Row row; table_.next(row);) add(row);
    if (!corner_ && (rows_ == 0 || columns_ == 0)) in_.refuse("the matrix has no entries");
    for (const Row& row : Rows(sheet.rows).first(layout_.skipped)) read_above(row);
    if (gap_line_ != 0 && !layout_.side && rows_ != columns_) {
      in_.refuse_at(gap_line_,
                    "an empty row above this one parts the matrix into blocks; give each a file, "
                    "or delete it");
    }

    matrix_.weights = values_.take();
    column_labels_ = column_names_.take();
    row_labels_ = row_names_.take();
    if (!corner_) drop_totals();
    const bool graph = is_graph();
    check_zeros(graph);
    if (graph) in_.provenance().reading.adjacency = true;
    if (!graph) in_.provenance().reading.bipartite = true;
    return graph ? as_graph() : as_two_sides();
  }

 private:
  /// Whether some kind of cell occurs, off the diagonal and on it.
  struct Tally {
    std::array<bool, 2> seen{};
    [[nodiscard]] bool has(bool graph) const { return seen[0] || (seen[1] && !graph); }
  };

  void add_label(NameTable& names, std::uint64_t line, Cell label, std::string_view of) const {
    const Vertex known = names.size();
    if (const auto fault = name_fault(label.text)) in_.refuse_at(line, *fault);
    if (label.text.empty()) in_.refuse_at(line, fmt::format("{} {} has no name", of, known + 1));
    if (names.intern(unguarded(label, delimiter_).text) < known) {
      in_.refuse_at(line, fmt::format("a second {} is named {}", of, in_quotes(label.text)));
    }
  }

  void read_above(const Row& row) {
    const auto rows = to_natural(row.text(0));
    const auto columns = to_natural(row.cells.back().text);
    if (!rows || !columns) return in_.note_title(row.line);
    if (rows != rows_ || columns != columns_) {
      in_.refuse_at(row.line,
                    fmt::format("the size is given as {} by {}, but the matrix is {} by {}", *rows,
                                *columns, rows_, columns_));
    }
  }

  void add(const Row& row) {
    const std::size_t first = layout_.first_column();
    if (row.cells.size() > first + layout_.columns || row.width < first + layout_.columns) {
      in_.refuse_at(row.line, fmt::format("the row has {}, but the matrix has {}",
                                          counted(std::max(row.cells.size(), first) - first,
                                                  "entry", "entries"),
                                          counted(layout_.columns, "column")));
    }
    if (layout_.side)
      add_label(row_names_, row.line, {std::string(row.text(layout_.margin))}, "row");
    if (row.after_gap && rows_ > 1 && gap_line_ == 0) gap_line_ = row.line;
    double sum = 0;
    double value = 0;
    bool is_sum_of_rows = true;
    for (Vertex j = 0; j < columns_; ++j) {
      value = add_entry(row, j);
      sum += value;
      is_sum_of_rows = is_sum_of_rows && is_about(value, column_sums_[j]);
      column_sums_[j] += value;
    }
    last_row_sums_ = is_sum_of_rows;
    last_column_sums_ = last_column_sums_ && is_about(value, sum - value);
    rows_ = in_.checked_vertex_count(std::uint64_t{rows_} + 1);
  }

  /// Gives what the cell adds to a total.
  double add_entry(const Row& row, Vertex j) {
    const std::size_t column = layout_.first_column() + j;
    const std::string_view cell = row.text(column);
    const std::optional<Entry> entry = matrix_entry(cell);
    if (!entry) {
      in_.refuse_at(row.line,
                    fmt::format("column {}: {} is not a number", column + 1, in_quotes(cell)));
    }
    if (entry == Entry::edge || (entry == Entry::zero && in_.options().zeros == Zeros::edge)) {
      matrix_.edges.push_back({rows_, j});
      if (values_.is_wanted()) values_.add(cell, [&] { return row.line; });
    }
    if (entry != Entry::edge) {
      Tally& tally = entry == Entry::zero ? zeros_ : entry == Entry::none ? blanks_ : infinities_;
      const bool labelled = layout_.top && layout_.side;
      if (!tally.seen[0] || !tally.seen[1])
        tally.seen[rows_ == j || (labelled && row_names_[rows_] == column_names_[j]) ? 1 : 0] =
            true;
      return 0;
    }
    // Without labels there are no totals, and one weight is enough for the note.
    if (cell == "1" || (!weights_.empty() && !layout_.top && !layout_.side)) return 1;
    const double value = to_real(cell).value_or(1);
    if (value != 1) weights_.push_back({rows_, j});
    return value;
  }

  /// Leaves out a last row or column whose name and numbers both say that it sums up the others.
  void drop_totals() {
    const auto drop = [&](Labels& labels, bool sums, Vertex& count, Vertex Edge::* end,
                          std::string_view line) {
      if (labels.size() < 2 || !(is_total(labels.back()) || (sums && labels.back() == "All")))
        return;
      if (!sums && in_.options().format) return;
      if (!sums) {
        in_.doubt(
            in_.line(),
            fmt::format("the {} {} is not the sum of the others", line, in_quotes(labels.back())),
            {{"it is a vertex", {{"format", "table"}}}});
      }
      in_.note(fmt::format("left out the {} {}", line, in_quotes(labels.back())));
      labels.pop_back();
      --count;
      const auto is_in_it = [&](Edge cell) { return cell.*end == count; };
      erase_edges(matrix_, is_in_it);
      std::erase_if(weights_, is_in_it);
    };
    drop(column_labels_, last_column_sums_, columns_, &Edge::v, "column");
    drop(row_labels_, last_row_sums_, rows_, &Edge::u, "row");
  }

  /// Where something else marks the pairs that are not joined, 0 may be a cost.
  void check_zeros(bool graph) {
    if (!weights_.empty()) in_.note_weights();
    if (in_.options().zeros || !zeros_.has(graph)) return;
    if ((matrix_.weights && !graph) || infinities_.has(graph) ||
        (blanks_.has(graph) && !weights_.empty())) {
      in_.doubt(in_.line(), "a 0 in this matrix could be a cost, or mark a pair that is no edge",
                {{"0 is an edge", {{"zeros", "edge"}}}, {"0 is no edge", {{"zeros", "none"}}}});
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
      for (Edge& entry : matrix_.edges) entry.v = row_of[column_labels_[entry.v]];
      column_labels_ = row_labels_;
      return true;
    }
    shared_names_ = shared;
    return std::ranges::equal(row_labels_, column_labels_, agree_but_for_punctuation);
  }

  bool is_graph() {
    const ReadOptions& options = in_.options();
    const bool one_set = options.adjacency || options.bipartite == false;
    if (options.bipartite == true || (corner_ == sides_corner && !one_set)) return false;
    const bool same_names = align_columns();
    if (one_set || corner_) return true;
    const Offer sides{"its rows and its columns are two sides", {{"bipartite", true}}};
    if (!say_nothing(row_labels_) && !say_nothing(column_labels_)) {
      if (same_names || shared_names_ == 0) return same_names;
      in_.doubt(
          in_.line(),
          fmt::format(
              "the rows and the columns share {} of their names, but not all; one may be misspelt",
              with_commas(shared_names_)),
          {sides});
    }
    if (rows_ != columns_) return false;
    const bool hollow =
        std::ranges::none_of(matrix_.edges, [](Edge entry) { return entry.u == entry.v; });
    const bool is_usual = hollow && (matrix_.edges.empty() || is_symmetric(matrix_.edges));
    const bool named_apart = layout_.top && layout_.side && !same_names && shared_names_ == 0 &&
                             (!say_nothing(row_labels_) || say_nothing(column_labels_));
    if (options.directed || is_usual != named_apart) return options.directed || is_usual;
    in_.doubt(in_.line(), "a square matrix can be a graph, or rows against columns",
              {sides, {"it is a graph's adjacency matrix", {{"adjacency", true}}}});
  }

  RawGraph as_graph() {
    if (rows_ != columns_) {
      in_.refuse(fmt::format("an adjacency matrix must be square, but this one is {} by {}", rows_,
                             columns_));
    }
    RawGraph graph = without_diagonal(in_, {.vertex_count = rows_,
                                            .edges = std::move(matrix_.edges),
                                            .names = NumberedNames{in_.numbering(0).first_number},
                                            .directed = in_.options().directed,
                                            .weights = std::move(matrix_.weights)});
    if (!graph.directed && !graph.edges.empty() && !fold_if_symmetric(graph)) {
      in_.note(
          fmt::format("the matrix is not symmetric, and its direction is left out; {} keeps it",
                      option("directed")));
      graph = without_repeats(std::move(graph));
    }
    Labels& labels = layout_.side ? row_labels_ : column_labels_;
    if (!labels.empty()) set_names(graph, std::move(labels));
    return graph;
  }

  RawGraph as_two_sides() {
    for (Edge& entry : matrix_.edges) entry.v += rows_;
    RawGraph graph{in_.checked_vertex_count(std::uint64_t{rows_} + columns_),
                   std::move(matrix_.edges), SideNames{rows_}};
    graph.weights = std::move(matrix_.weights);
    if (layout_.top || layout_.side) {
      set_sides(in_, graph, or_numbers(std::move(row_labels_), rows_),
                or_numbers(std::move(column_labels_), columns_));
    }
    return graph;
  }

  Reading& in_;
  std::optional<std::string_view> corner_;
  char delimiter_;
  TableReader table_;
  MatrixLayout layout_;
  WeightList values_;  // Of the entries, if they are wanted.
  Vertex rows_ = 0;
  Vertex columns_ = 0;
  Vertex shared_names_ = 0;
  std::uint64_t gap_line_ = 0;
  Tally zeros_;
  Tally blanks_;
  Tally infinities_;
  std::vector<double> column_sums_;
  bool last_row_sums_ = false;
  bool last_column_sums_ = true;
  NameTable row_names_;
  NameTable column_names_;
  Labels row_labels_;
  Labels column_labels_;
  RawGraph matrix_;            // Each entry is an edge from its row to its column.
  std::vector<Edge> weights_;  // Those that are not 1.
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
    .options = "adjacency bipartite header index_base zeros",
    .holds = {.arcs = true,
              .sides = true,
              .vertices = max_table_vertices,
              .weights = Holds::Numbers::fractions},
    .can_spell = [](std::string_view name) { return survives_cleaning(name) && !name.empty(); },
    .read = [](Reading& in) { return one_graph(DenseTableReader(in).read()); },
    .write = write_dense_table};

}  // namespace gallai::formats
