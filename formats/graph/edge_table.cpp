// Edge lists, CSV and TSV: a row for each edge, and one for each vertex that has no edge.

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/option.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/graph/cells.hpp>
#include <gallai/formats/graph/chosen_columns.hpp>
#include <gallai/formats/graph/codecs.hpp>
#include <gallai/formats/graph/edge_collector.hpp>
#include <gallai/formats/guess/count_header.hpp>
#include <gallai/formats/guess/detection.hpp>
#include <gallai/formats/guess/other_tables.hpp>
#include <gallai/formats/guess/table_layout.hpp>

namespace gallai::formats {
namespace {

constexpr std::size_t sample_rows = 1000;

bool begins_with_two_numbers(const Row& row) {
  return is_natural(row.text(0)) && is_natural(row.text(1));
}

/// Whether the text begins with words, and its lines that have tabs all have as many, at least two.
/// A cell may then be empty, or hold a space.
bool has_tabbed_columns(std::string_view text) {
  std::ptrdiff_t usual = 0;
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    const std::ptrdiff_t tabs = is_comment(line) ? 0 : std::ranges::count(line, '\t');
    if (tabs == 0) continue;
    if (usual == 0 && !is_real(Words(line).take())) usual = tabs;
    if (tabs != usual) return false;
  }
  return usual > 1;
}

char choose_delimiter(Reading& in, GraphFormat format) {
  const std::string_view head = in.window(head_bytes);
  if (head.starts_with(edge_list_mark)) return blanks;
  if (head.starts_with(csv_header)) return ',';
  const char found = detect_delimiter(head);
  if (format == GraphFormat::csv) return found == blanks ? ',' : found;
  if (found != '\t' || has_tabbed_columns(head)) return found;
  // Tabs are only blanks, unless some name has a space in it.
  for (std::string_view rest = head; !rest.empty();) {
    const std::string_view line = trimmed(take_line(rest));
    if (is_comment(line) || line.find('\t') == npos || is_natural(Words(line).take())) continue;
    const std::size_t tab = line.find('\t');
    const std::string_view second = trimmed(line.substr(tab));
    for (const auto name : {line.substr(0, tab), second.substr(0, second.find('\t'))}) {
      if (trimmed(name).find(' ') != npos) return '\t';
    }
  }
  return blanks;
}

class EdgeTableReader {
 public:
  EdgeTableReader(Reading& in, GraphFormat format)
      : in_(in),
        format_(format),
        delimiter_(choose_delimiter(in, format)),
        marked_(in.window().starts_with(edge_list_mark)),
        konect_(konect_kind(in.window())),
        on_trust_(marked_ || !konect_.empty() || in.options().columns ||
                  in.options().header == false || in.options().format == GraphFormat::edges),
        table_(in, delimiter_),
        collected_(in, in.options().bipartite == true || konect_ == "bip") {}

  RawGraph read() {
    std::vector<Row> sample;
    for (Row row; sample.size() < sample_rows && table_.next(row);) {
      if (sample.empty()) top_comment_ = table_.last_comment();
      sample.push_back(row);
    }
    for (Row& row : std::span(sample).subspan(read_top(sample))) add(row);
    for (Row row; take_numbers(), table_.next(row);) add(row);

    if (!on_trust_) refuse_other_endings();
    note_columns();
    note_what_was_left_out();
    RawGraph graph = counts_ ? counts_->finish(collected_, table_.last_comment() == from_zero_mark)
                             : collected_.finish();
    if (named_counts_) check_named_counts(graph);
    if (first_line_ != 0) note_lone_first_edge(graph);
    if (layout_.has_header && !layout_.ends_are_alike) offer_two_sides(graph);
    return graph;
  }

 private:
  /// Reads what stands above the edges, and says how many rows that is.
  std::size_t read_top(std::span<Row> sample) {
    if (marked_ && !in_.options().columns) return 0;
    if (sample.empty()) in_.refuse("the file has no edges");
    const std::optional<bool> header = konect_.empty() ? in_.options().header : false;
    if (header != false) complete_short_header(sample);
    layout_ = find_layout(sample, header);
    if (!header && !layout_.has_header && collected_.has_two_sides()) {
      layout_.has_header =
          stands_alone(sample.subspan(layout_.titles), {layout_.source, layout_.target});
    }
    const Row& first = sample[layout_.titles];
    const bool counts = header != false && begins_with_two_numbers(first) &&
                        first.cells.size() == 2 && !layout_.has_numbered_header;
    if (counts) layout_.has_header = false;
    for (const Row& title : sample.first(layout_.titles)) in_.note_title(title.line);
    if (layout_.has_header) read_column_names(first);

    const std::span<Row> body = sample.subspan(layout_.first_edge());
    if (delimiter_ == blanks && !layout_.has_header && layout_.target == 1 && !on_trust_) {
      refuse_prose(body);
    }
    if (!on_trust_) refuse_other_tables(in_, sample, layout_, sample.size() < sample_rows);
    if (counts) return layout_.titles + read_counts(body);
    if (header != false && !layout_.has_header && read_tree_size(body[0]))
      return layout_.titles + 1;
    if (!header && !layout_.has_header) first_line_ = body[0].line;
    return layout_.first_edge();
  }

  TableLayout find_layout(Rows sample, std::optional<bool> header) {
    const TableLayout guessed = guess_layout(sample, delimiter_, header);
    if (!in_.options().columns) return guessed;
    // NumPy and SNAP put the header in a comment.
    Row comment;
    table_.split(std::string_view(top_comment_).substr(top_comment_.empty() ? 0 : 1), comment);
    return with_chosen_columns(in_, sample, comment, guessed);
  }

  /// Contests give a tree as "n" and then its n - 1 edges.
  bool read_tree_size(const Row& row) {
    const auto n = to_plain_natural(row.text(0));
    if (delimiter_ != blanks || row.cells.size() != 1 || row.cells[0].quoted || n.value_or(0) == 0)
      return false;
    in_.note(fmt::format("took line {} for the number of vertices of a tree", row.line));
    collected_.add_edge(row.line, row.cells[0], row.cells[0]);
    counts_.emplace(in_, row.line, *n, *n - 1, CountHeader::Prior::certain);
    return true;
  }

  void read_column_names(const Row& row) {
    header_ = row;
    header_may_recur_ = is_standard_header(row) || in_.options().columns;
    const auto& columns = in_.options().columns;
    if (in_.options().header || (columns && !std::ranges::all_of(*columns, is_natural))) return;
    in_.note(fmt::format("took line {} for a header; {} reads it as an edge", row.line,
                         option("header", "no")));
  }

  /// Reads a first row of two numbers.
  std::size_t read_counts(std::span<Row> body) {
    const Row& first = body[0];
    const auto n = to_plain_natural(first.text(0));
    const auto m = to_plain_natural(first.text(1));
    if (!n || !m) return 0;
    const std::span<Row> below = body.subspan(1);
    const auto all_below = [&](auto holds) {
      return !below.empty() && std::ranges::all_of(below, holds);
    };
    if (all_below([](const Row& row) { return !is_real(row.text(0)) && !is_real(row.text(1)); })) {
      if (*m != below.size() && format_ == GraphFormat::csv && below.size() < sample_rows - 1)
        return 0;
      named_counts_ = {*n, *m};
      return 1;
    }
    const bool weighted = all_below([](const Row& row) { return row.cells.size() > 2; });
    if (delimiter_ != blanks && *n == 0 && *m == 1 && !in_.options().header)
      first_line_ = first.line;
    using enum CountHeader::Prior;
    collected_.add_edge(first.line, first.cells[0], first.cells[1]);
    counts_.emplace(in_, first.line, *n, *m,
                    in_.options().header || (weighted && *m >= below.size()) ? certain
                    : delimiter_ == blanks && !collected_.has_two_sides()    ? usual
                                                                             : unusual);
    return 1;
  }

  /// Words in rows of unequal length are names with spaces, or no graph at all.
  void refuse_prose(std::span<const Row> body) const {
    const auto has_third_word = [](const Row& row) {
      return row.cells.size() > 2 && !begins_with_two_numbers(row) &&
             !row.text(2).starts_with('{') && !is_real(Words(row.text(2)).take()) &&
             !is_comment(row.text(2));
    };
    const auto wordy = std::ranges::find_if(body, has_third_word);
    if (wordy == body.end()) return;
    const auto is_as_long = [&](const Row& row) { return row.cells.size() == wordy->cells.size(); };
    if (body.size() > 1 && wordy->cells.size() == 3 && std::ranges::all_of(body, is_as_long))
      return;
    in_.refuse_at(
        wordy->line,
        fmt::format("expected two vertices, but found {} words; put names with spaces in "
                    "quotes, or give {} to ignore all but the first two, or {} for a vertex and "
                    "its neighbours",
                    wordy->cells.size(), option("format", "edges"), option("format", "adjlist")));
  }

  void take_numbers() {
    if (delimiter_ != blanks || layout_.source != 0 || layout_.target != 1) return;
    if (!collected_.has_only_small_numbers()) return;
    const Numbering numbers = counts_ ? counts_->unremarkable() : Numbering{0, no_vertex};
    take_pairs(in_, {numbers, numbers, {}, 0, widest_ > 2}, max_edges, collected_.edges());
  }

  void add(Row& row) {
    if (header_may_recur_ && row.cells == header_.cells) return;  // As where two files were joined.
    if (delimiter_ == '\t' && !layout_.has_header && layout_.source == 0 &&
        !in_.options().columns) {
      std::erase(row.cells, Cell{});  // Several tabs may align the columns.
    }
    const auto end = [&](std::size_t column) {
      const bool filled =
          column < row.cells.size() && (delimiter_ == blanks || !row.text(column).empty());
      return filled ? &unguarded(row.cells[column], delimiter_) : nullptr;
    };
    const Cell* const source = end(layout_.source);
    const Cell* const target = end(layout_.target);
    widest_ = std::max(widest_, row.cells.size());
    if (source == nullptr) return add_without_source(row, target);
    if (target == nullptr) return add_lone_vertex(row, *source, Side::left);

    if (counts_) {
      counts_->see(row.line, source->text);
      counts_->see(row.line, target->text);
    }
    if (!on_trust_) refuse_drawn_edge(in_, row, layout_, delimiter_);
    collected_.add_edge(row.line, *source, *target);
  }

  /// Where the columns are known, a cell may be empty, as a value is missing from a database.
  void add_without_source(const Row& row, const Cell* target) {
    const bool known = layout_.has_header || in_.options().columns || collected_.has_two_sides();
    if (!known || row.width <= std::max(layout_.source, layout_.target)) {
      in_.refuse_at(row.line, "the edge lacks its first vertex");
    }
    if (target != nullptr) return add_lone_vertex(row, *target, Side::right);
    if (endless_line_ == 0) endless_line_ = row.line;
  }

  void add_lone_vertex(const Row& row, const Cell& name, Side side) {
    if (counts_ || !(delimiter_ == blanks ? name.quoted : row.width > 1)) {
      const std::string_view remedy =
          delimiter_ == blanks ? "put its name in quotes" : "leave the second cell empty";
      in_.refuse_at(
          row.line,
          fmt::format("expected two vertices, but found only {}{}", in_quotes(name.text),
                      counts_ ? "" : fmt::format("; for a vertex without edges, {}", remedy)));
    }
    if (lone_line_ == 0 && delimiter_ != blanks) lone_line_ = row.line;
    collected_.add_vertex(row.line, name, side);
  }

  /// What shows only when all is read.
  void refuse_other_endings() const {
    if (table_.comments() == 1 && table_.last_comment() == "#" && top_comment_.empty()) {
      in_.refuse(
          fmt::format("a line with only \"#\" parts the vertices from the edges in TGF, which "
                      "is not read; {} takes it for a comment",
                      option("format", "edges")));
    }
    if (lone_line_ != 0 && !layout_.has_header && collected_.has_only_lone_vertices()) {
      in_.refuse_at(lone_line_, "expected two vertices, but no row has more than one cell");
    }
  }

  void note_columns() const {
    if (std::max(widest_, header_.cells.size()) <= 2) return;
    const bool only_index = widest_ == 3 && layout_.has_header && header_.text(0).empty();
    in_.note(fmt::format(
        "took {} and {} for the ends{}{}", column_name(layout_.source), column_name(layout_.target),
        only_index ? "" : ", and ignored the other columns and so any weights",
        in_.options().columns ? "" : "; " + option("columns", "A,B") + " takes two others"));
  }

  void note_what_was_left_out() const {
    if (konect_ == "asym" && !in_.options().directed) {
      in_.note(
          fmt::format("took the arcs for edges; {} keeps their direction", option("directed")));
    }
    if (endless_line_ != 0) {
      in_.note(fmt::format("skipped rows with neither end, as on line {}", endless_line_));
    }
    if (lone_line_ != 0) {
      in_.note(fmt::format("took rows with one name, as on line {}, for vertices", lone_line_));
    }
    table_.note_doubtful_comment();
  }

  void check_named_counts(const RawGraph& graph) const {
    const auto [n, m] = *named_counts_;
    if (graph.edges.size() != m) in_.refuse_count(m, graph.edges.size(), "edge");
    if (graph.vertex_count != n) {
      in_.refuse(
          fmt::format("the header promises {}, but the file names {}; a name in quotes on a "
                      "line of its own is a vertex without edges",
                      counted(n, "vertex", "vertices"), with_commas(graph.vertex_count)));
    }
  }

  /// A first edge that touches no other may be a header: in words that we do not know, or pandas'
  /// 0,1.
  void note_lone_first_edge(const RawGraph& graph) const {
    if (graph.edges.size() < 2 || !(counts_ || std::holds_alternative<TextNames>(graph.names)))
      return;
    const auto touches_first = [first = graph.edges[0]](Edge edge) {
      return edge.u == first.u || edge.u == first.v || edge.v == first.u || edge.v == first.v;
    };
    if (std::ranges::count_if(graph.edges, touches_first) > 1) return;
    in_.note(fmt::format("took line {} for an edge; {} reads it as a header", first_line_,
                         option("header", "yes")));
  }

  /// Columns such as "user" and "item" each count from 1, and do not mean the same by it.
  void offer_two_sides(const RawGraph& graph) const {
    if (collected_.has_two_sides() || std::holds_alternative<TextNames>(graph.names)) return;
    std::vector<bool> is_source(graph.vertex_count);
    for (const Edge edge : graph.edges) is_source[edge.u] = true;
    const auto shared =
        std::ranges::find_if(graph.edges, [&](Edge edge) { return is_source[edge.v]; });
    if (shared == graph.edges.end()) return;
    in_.note(fmt::format("took {} in {} and in {} for one vertex; {} keeps the two columns apart",
                         graph.name(shared->v), column_name(layout_.source),
                         column_name(layout_.target), option("bipartite")));
  }

  [[nodiscard]] std::string column_name(std::size_t column) const {
    const std::string_view name = header_.text(column);
    return fmt::format("column {}{}", column + 1, name.empty() ? "" : " (" + in_quotes(name) + ")");
  }

  Reading& in_;
  GraphFormat format_;
  char delimiter_;
  bool marked_;
  std::string konect_;
  bool on_trust_;  // The file or the user says that this is an edge list, whatever it looks like.
  TableReader table_;
  EdgeCollector collected_;
  TableLayout layout_;
  std::string top_comment_;
  Row header_;
  bool header_may_recur_ = false;
  std::optional<CountHeader> counts_;
  std::optional<std::pair<std::uint64_t, std::uint64_t>> named_counts_;  // "n m" above names.
  std::uint64_t first_line_ = 0;  // Of the edges, if it was only a guess that they begin there.
  std::uint64_t lone_line_ = 0;
  std::uint64_t endless_line_ = 0;  // The first row in which both ends are empty.
  std::size_t widest_ = 0;
};

}  // namespace

RawGraph read_edge_list(Reading& in) { return EdgeTableReader(in, GraphFormat::edges).read(); }
RawGraph read_csv(Reading& in) { return EdgeTableReader(in, GraphFormat::csv).read(); }

}  // namespace gallai::formats
