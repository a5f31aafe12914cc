// Dense matrices, as NumPy, pandas, R and spreadsheets save them: a graph where the rows and the
// columns are the same things, and otherwise rows against columns.

#include <algorithm>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include <gallai/core/graph_edits.hpp>
#include <gallai/core/option.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/graph/cells.hpp>
#include <gallai/formats/graph/codecs.hpp>
#include <gallai/formats/graph/names.hpp>
#include <gallai/formats/graph/sides.hpp>
#include <gallai/formats/guess/matrix_layout.hpp>

namespace gallai::formats {
namespace {

using Labels = std::vector<std::string>;

constexpr std::string_view graph_corner = "adjacency matrix";
constexpr std::string_view sides_corner = "biadjacency matrix";

bool is_total(std::string_view label) {
  return is_one_of(lower_case(label), {"total", "totals", "sum", "grand total"});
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

class DenseTableReader {
 public:
  explicit DenseTableReader(Reading& in)
      : in_(in),
        corner_(table_corner(in.window(head_bytes))),
        delimiter_(corner_ ? ',' : detect_delimiter(in.window())),
        table_(in, delimiter_) {}

  RawGraph read() {
    constexpr std::size_t sample_rows = 32;
    std::vector<Row> sample;
    for (Row row; sample.size() < sample_rows && table_.next(row);) sample.push_back(row);
    if (sample.empty()) in_.refuse("the file has no matrix");
    layout_ = corner_ ? MatrixLayout{0, 0, true, true, true, sample[0].cells.size() - 1}
                      : guess_matrix_layout(sample, in_.options().header);
    columns_ = in_.checked_vertex_count(layout_.columns);
    if (layout_.top) read_column_labels(sample[layout_.skipped]);
    for (Row& row : std::span(sample).subspan(layout_.first_row())) add(row);
    for (Row row; table_.next(row);) add(row);
    if (!corner_ && (rows_ == 0 || columns_ == 0)) in_.refuse("the matrix has no entries");
    for (const Row& row : std::span(sample).first(layout_.skipped)) read_above(row);
    table_.note_doubtful_comment();

    column_labels_ = column_names_.take();
    row_labels_ = row_names_.take();
    return is_graph() ? as_graph() : as_two_sides();
  }

 private:
  void add_label(NameTable& names, std::uint64_t line, Cell label, std::string_view of) const {
    const Vertex known = names.size();
    if (const auto fault = name_fault(label.text)) in_.refuse_at(line, *fault);
    if (label.text.empty()) in_.refuse_at(line, fmt::format("{} {} has no name", of, known + 1));
    if (names.intern(unguarded(label, delimiter_).text) < known) {
      in_.refuse_at(line, fmt::format("a second {} is named {}", of, in_quotes(label.text)));
    }
  }

  void read_column_labels(const Row& header) {
    const std::string_view last = header.cells.back().text;
    if (!corner_ && columns_ > 1 && (is_total(last) || last == "All")) {
      in_.note(fmt::format("left out the column {}", in_quotes(last)));
      total_ = last;
      --columns_;
    }
    for (Vertex j = 0; j < columns_; ++j) {
      add_label(column_names_, header.line, {std::string(layout_.column_label(header, j))},
                "column");
    }
  }

  void read_above(const Row& row) const {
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
    if (layout_.side) {
      const std::string_view label = row.text(layout_.margin);
      if (!corner_ && (is_total(label) || (!total_.empty() && label == total_))) {
        return in_.note(fmt::format("left out the row {}", in_quotes(label)));
      }
      add_label(row_names_, row.line, {std::string(label)}, "row");
    }
    for (Vertex j = 0; j < columns_; ++j) {
      const std::string_view cell = row.text(first + j);
      const std::optional<bool> entry = matrix_entry(cell);
      if (!entry) {
        in_.refuse_at(row.line,
                      fmt::format("column {}: {} is not a number", first + j + 1, in_quotes(cell)));
      }
      if (!*entry) continue;
      if (cell != "1") in_.see_weight(cell);
      entries_.push_back({rows_, j});
    }
    rows_ = in_.checked_vertex_count(std::uint64_t{rows_} + 1);
  }

  /// If the columns have the names of the rows, puts them in the same order and says so.
  bool align_columns() {
    if (row_labels_.empty() || column_labels_.empty()) return false;
    std::unordered_map<std::string_view, Vertex> row_of;
    for (Vertex i = 0; i < rows_; ++i) row_of[row_labels_[i]] = i;
    const auto is_shared = [&](const std::string& label) { return row_of.contains(label); };
    const auto shared = static_cast<Vertex>(std::ranges::count_if(column_labels_, is_shared));
    if (shared == rows_ && shared == columns_) {
      for (Edge& entry : entries_) entry.v = row_of[column_labels_[entry.v]];
      column_labels_ = row_labels_;
      return true;
    }
    if (std::ranges::equal(row_labels_, column_labels_, agree_but_for_punctuation)) return true;
    if (2 * shared > std::min(rows_, columns_) && !say_nothing(row_labels_)) {
      in_.refuse(
          fmt::format("the rows and the columns share {} of their names, but not all; mend the "
                      "names, or give {} for rows against columns",
                      with_commas(shared), option("bipartite")));
    }
    return false;
  }

  bool is_graph() {
    const ReadOptions& options = in_.options();
    if (options.bipartite == true || (corner_ == sides_corner && !options.adjacency)) return false;
    const bool same_names = align_columns();
    if (options.adjacency || corner_) return true;
    if (!say_nothing(row_labels_) && !say_nothing(column_labels_)) return same_names;
    if (rows_ != columns_) return false;
    const bool hollow =
        std::ranges::none_of(entries_, [](Edge entry) { return entry.u == entry.v; });
    const bool graph = options.directed || (hollow && (entries_.empty() || is_symmetric(entries_)));
    in_.note(
        graph
            ? fmt::format("read the square matrix as a graph; {} reads it as rows against columns",
                          option("bipartite"))
            : fmt::format("read the square matrix as rows against columns; {} reads it as a graph",
                          option("adjacency")));
    return graph;
  }

  RawGraph as_graph() {
    if (rows_ != columns_) {
      in_.refuse(fmt::format("an adjacency matrix must be square, but this one is {} by {}", rows_,
                             columns_));
    }
    RawGraph graph = without_diagonal(
        in_, {rows_, std::move(entries_), NumberedNames{in_.numbering(0).first_number},
              in_.options().directed});
    if (!graph.directed && is_symmetric(graph.edges)) {
      std::erase_if(graph.edges, [](Edge edge) { return edge.u > edge.v; });
    } else if (!graph.directed && !graph.edges.empty()) {
      in_.note(fmt::format(
          "the matrix is not symmetric, and an entry on either side is an edge; {} reads arcs",
          option("directed")));
      graph = without_repeats(std::move(graph));
    }
    Labels& labels = layout_.side ? row_labels_ : column_labels_;
    if (!labels.empty()) set_names(graph, std::move(labels));
    return graph;
  }

  RawGraph as_two_sides() {
    for (Edge& entry : entries_) entry.v += rows_;
    RawGraph graph{in_.checked_vertex_count(std::uint64_t{rows_} + columns_), std::move(entries_),
                   SideNames{rows_}};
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
  Vertex rows_ = 0;
  Vertex columns_ = 0;
  std::string total_;  // The name of a last column that was left out.
  NameTable row_names_;
  NameTable column_names_;
  Labels row_labels_;
  Labels column_labels_;
  std::vector<Edge> entries_;  // Each as its row and its column.
};

}  // namespace

std::optional<std::string_view> table_corner(std::string_view head) {
  const std::string_view first = head.substr(0, head.find_first_of(",\n"));
  if (first == graph_corner) return graph_corner;
  return first == sides_corner ? std::optional(sides_corner) : std::nullopt;
}

RawGraph without_diagonal(const Reading& in, RawGraph graph) {
  const std::size_t stored = graph.edges.size();
  graph = without_loops(std::move(graph));
  if (graph.edges.size() < stored) {
    in.note(fmt::format("dropped {} on the diagonal",
                        counted(stored - graph.edges.size(), "entry", "entries")));
  }
  return graph;
}

RawGraph read_dense_table(Reading& in) { return DenseTableReader(in).read(); }

void write_dense_table(const RawGraph& graph, TextSink& out) {
  const bool sided = !graph.directed && graph.left_count();
  const Vertex rows = sided ? graph.left_count().value_or(0) : graph.vertex_count;
  const Vertex first_column = sided ? rows : 0;
  std::vector<Edge> entries = graph.edges;
  if (!graph.directed) add_reverse_arcs(entries);
  std::ranges::sort(entries);

  out.put(sided ? sides_corner : graph_corner);
  for (Vertex v = first_column; v < graph.vertex_count; ++v)
    out.put(',', as_csv_cell(graph.name(v)));
  for (Vertex u = 0; u < rows; ++u) {
    out.put('\n', as_csv_cell(graph.name(u)));
    const auto row = std::ranges::equal_range(entries, u, {}, &Edge::u);
    for (Vertex v = first_column; v < graph.vertex_count; ++v) {
      out.put(std::ranges::binary_search(row, Edge{u, v}) ? ",1" : ",0");
    }
  }
  out.put('\n');
}

}  // namespace gallai::formats
