#include <gallai/formats/graph/edge_table.hpp>

#include <unordered_set>

#include <gallai/formats/graph/count_line.hpp>
#include <gallai/formats/graph/edge_collector.hpp>
#include <gallai/formats/graph/weights.hpp>
#include <gallai/formats/rules/shapes.hpp>
#include <gallai/formats/rules/stray_rows.hpp>
#include <gallai/formats/text/cells.hpp>

namespace gallai::formats {
namespace {

char edge_delimiter(std::string_view head, GraphFormat format) {
  if (format == GraphFormat::edgelist || head.starts_with(edge_list_mark)) return blanks;
  if (head.starts_with(csv_header)) return ',';
  const char found = detect_delimiter(head);
  // Among numbers, tabs are blanks like any other.
  const auto has_numbers = [](std::string_view line) {
    return line.find_first_not_of("0123456789.+-eE \t") == npos;
  };
  const bool are_blanks = found == '\t' && format != GraphFormat::csv && !head.starts_with('\t') &&
                          head.find("\n\t") == npos &&
                          std::ranges::all_of(opening_lines(head), has_numbers);
  return are_blanks ? blanks : found;
}

class EdgeTableReader {
 public:
  EdgeTableReader(Reading& in, GraphFormat format)
      : in_(in),
        options_(in.options()),
        format_(format),
        head_(in.window(table_head_bytes).substr(0, head_bytes)),
        delimiter_(edge_delimiter(in.window(), format)),
        table_(in, delimiter_, sheet_rows) {
    if (delimiter_ == ';') weights_.doubt_points();
    if (weights_.is_wanted()) zeros_ = zeros_.value_or(Zeros::edge);
  }

  RawGraph read() {
    const bool declared = head_.starts_with(edge_list_mark) || is_konect(head_);
    if (is_konect(head_)) read_konect_lines(head_);
    if (table_.sheet().rows.empty() && !declared) in_.refuse("the file has no edges");
    is_bare_ = declared || (options_.format == GraphFormat::edgelist && !options_.header);
    if (!table_.sheet().rows.empty()) read_top(table_.sheet());
    for (Row row; take_numbers(), table_.next(row);) add(row);

    RawGraph graph = counts_ ? counted_graph() : whole_graph();
    graph.directed = directed_;
    graph.multigraph = multigraph_;
    // SNAP says so of some symmetric networks too.
    if (head_.starts_with("# Directed graph") && !options_.directed && !options_.undirected)
      in_.note("read the arcs as edges; " + option("directed") + " keeps their direction");
    if (table_.wordy_comment() != 0 && table_.inner_comment() != 0 &&
        std::holds_alternative<TextNames>(graph.names)) {
      in_.note(fmt::format("skipped line {} as a comment; in quotes its first word would be a name",
                           table_.wordy_comment()));
    }
    return graph;
  }

 private:
  /// "% KIND WEIGHTS", and perhaps "% m n1 n2".
  void read_konect_lines(std::string_view head) {
    const std::string first = lower_case(take_line(head).substr(1));
    Words words(first);
    const std::string_view kind = words.take();
    directed_ = kind == "asym";
    multigraph_ = words.peek() == "positive" || words.peek().starts_with("multi");
    in_.provenance().settles_repeats = true;
    zeros_ = zeros_.value_or(Zeros::edge);
    two_sides_ = two_sides_.value_or(kind == "bip");
    if (!head.starts_with('%') || options_.header == false || two_sides_ != (kind == "bip")) return;
    Words sizes(take_line(head).substr(1));
    const std::array counts{to_natural(sizes.take()), to_natural(sizes.take()),
                            to_natural(sizes.take())};
    if (!counts[0] || !counts[1] || !counts[2] || !sizes.empty()) return;
    counts_ = {2, *counts[1], *counts[0], /*is_sure=*/true, *two_sides_ ? counts[2] : std::nullopt};
    two_sides_ = false;  // The counts tell the sides apart.
  }

  /// Makes one row of "n" and "m", if each has a line.
  bool joins_counts(std::vector<Row>& rows) const {
    const auto is_count = [](const Row& row) {
      return row.width == 1 && !row.cells[0].quoted && is_natural(row.text(0));
    };
    if (format_ != GraphFormat::edges || rows.size() < 2 || !is_count(rows[0]) ||
        !is_count(rows[1]))
      return false;
    rows[0].cells.push_back(rows[1].cells[0]);
    rows[0].width = 2;
    rows.erase(rows.begin() + 1);
    return true;
  }

  void read_top(Sheet& sheet) {
    const bool joined = !is_bare_ && options_.header != false && joins_counts(sheet.rows);
    layout_ = edge_layout(in_, sheet, is_bare_);
    has_tails_ =
        !sheet.rows.empty() && sheet.rows.back().cells.size() > (layout_.weight == 2U ? 3 : 2);
    if (is_bare_) return;
    ReadOptions& settled = in_.provenance().reading;
    settled.header = layout_.has_header;
    if (!settled.columns) settled.columns = {end_places()[0], end_places()[1]};
    if (layout_.has_header && !options_.header && format_ == GraphFormat::edgelist)
      doubt_header(in_, "it reads like a header");
    if (options_.header == false) return;
    find_count_line(layout_.top, Rows(sheet.rows).subspan(layout_.has_header ? 0 : 1), joined);
    // Told both where the edges begin and where their ends are, it takes any line for a header.
    if (counts_ && options_.header && options_.columns) counts_->is_sure = false;
    if (counts_ && counts_->is_sure && !layout_.has_header) sheet.rows.erase(sheet.rows.begin());
  }

  void find_count_line(const Row& top, Rows below, bool joined) {
    const auto n = to_plain_natural(top.text(0));
    const auto m = to_plain_natural(top.text(1));
    const bool is_usual = format_ == GraphFormat::edges;
    if (!n || (n == 0U && m == 1U)) return;
    if (top.cells.size() > 2) {  // Contests add a start, or a number of queries.
      const bool is_open = !options_.format && zeros_ != Zeros::none;  // It may be the first edge.
      if (m && is_usual && may_count(top) && (options_.header || is_open))
        counts_ = {top.line, *n, *m, options_.header.has_value()};
      return;
    }
    // Contests give a tree as "n" and then its edges.
    if (top.width == 1 && is_usual && n > 0U && !top.cells[0].quoted)
      counts_ = {top.line, *n, *n - 1, true};
    if (!m || (!options_.header && !is_usual && is_listed(in_.extension(), "csv tsv"))) return;
    const auto is_name = [](std::string_view text) { return !is_number(text); };
    const bool unlike = (all_in(below, 0, is_name) && all_in(below, 1, is_name)) ||
                        (!below.empty() && plain_width(below[0]) > 2);
    counts_ = {top.line, *n, *m, is_usual && (unlike || joined || options_.header)};
  }

  void take_numbers() {
    const bool weighted = layout_.weight == 2U;
    if (!table_.is_past_sheet() || layout_.ends != Columns{0, 1} || layout_.direction ||
        (layout_.weight && !weighted) || weights_.is_wanted() ||
        !collected_.has_only_small_numbers())
      return;
    const Numbering numbers = counts_ ? counts_->unremarkable() : Numbering{0, no_vertex};
    PairLines shape{numbers, numbers, {}, 0, has_tails_};
    shape.weight = weighted && (in_.has_weights() || has_tails_);
    shape.unit_weight = weighted && !shape.weight;
    if (delimiter_ != blanks) shape.separators = {delimiter_, delimiter_};
    take_pairs(in_, shape, max_edges, collected_.edges());
  }

  /// The cell, unless it is empty or missing.
  const Cell* end_in(Row& row, std::size_t column) const {
    if (column >= row.cells.size() || (delimiter_ != blanks && row.text(column).empty()))
      return nullptr;
    Cell& cell = row.cells[column];
    if (cell.quoted || options_.na == NotAvailable::name || !is_not_available(cell.text))
      return &unguarded(cell, delimiter_);
    if (options_.na) return nullptr;
    in_.doubt(in_quotes(cell.text) + " could be a missing value or a vertex",
              {{cell.text + " is a missing value", {{"na", "missing"}}},
               {cell.text + " is a vertex", {{"na", "name"}}}});
  }

  void add(Row& row) {
    const std::string_view first = row.text(layout_.ends.first);
    // Where files were joined, the header comes again.
    if (layout_.has_header && row.cells == layout_.names.cells && !is_number(first)) return;
    if (options_.totals && is_total(first) && leaves_out(in_, options_.totals, "row", first))
      return;
    const Cell* const source = end_in(row, layout_.ends.first);
    const Cell* const target = end_in(row, layout_.ends.second);
    if (source == nullptr || target == nullptr) return add_incomplete(row, source, target);
    check_width(row);
    if (layout_.direction) see_direction(lower_case(row.text(*layout_.direction)) == "directed");
    if (counts_) counts_->see(in_, source->text);
    if (counts_) counts_->see(in_, target->text);
    if (is_edge(row)) {
      strays_.see(row, *source, *target, collected_.edges().size());
      collected_.add_edge(*source, *target);
    } else if (counts_) {
      ++counts_->rows;
    } else {
      add_alone(row, *source, Side::left);
      add_alone(row, *target, Side::right);
    }
  }

  void add_alone(const Row& row, const Cell& name, Side side) {
    if (side == Side::left) strays_.see(row, name, name, collected_.edges().size());
    collected_.add_vertex(name, side);
    if (weights_.is_wanted()) weights_.add("0");
  }

  [[nodiscard]] gallai::Words end_places() const {
    return {std::to_string(layout_.ends.first + 1), std::to_string(layout_.ends.second + 1)};
  }

  [[nodiscard]] std::vector<Offer> trust_ends(std::string meaning) const {
    return {{std::move(meaning), {{"columns", end_places()}}}};
  }

  /// A blank or a comma within a name would shift the cells after it.
  void check_width(const Row& row) const {
    const std::size_t width = plain_width(row);
    if (width == layout_.width || (width < layout_.width && delimiter_ != blanks)) return;
    if (options_.columns || (layout_.ends_are_sure && layout_.names.cells.empty())) return;
    if (counts_ && row.line == counts_->line) return;
    in_.doubt(
        fmt::format("the row has {}, and the table has {}; put a name with a separator in quotes",
                    counted(width, "cell"), counted(layout_.width, "column")),
        trust_ends("these columns are the ends in every row"));
  }

  void see_direction(bool is_arc) {
    if (collected_.edges().empty()) directed_ = is_arc;
    if (is_arc == directed_ || options_.directed || options_.undirected) return;
    in_.doubt("some edges are directed and some are not",
              {{"each row is an edge", {{"undirected", true}}},
               {"each row is an arc", {{"directed", true}}}});
  }

  bool is_edge(const Row& row) {
    if (weights_.is_wanted() && !layout_.weight) {
      weights_.add(in_braces(row, plain_width(row), weights_.name()));
      return true;
    }
    if (row.cells.size() > plain_width(row) && row.text(plain_width(row)) != "{}")
      in_.note("left out the attributes in braces");
    if (!layout_.weight) return true;
    const std::string_view weight = row.text(*layout_.weight);
    const bool zero = matrix_entry(weight) == Entry::zero;
    if (zero && !zeros_) in_.doubt_zeros(weight, Zeros::none);
    if (zero && zeros_ == Zeros::none) return false;
    weights_.add(weight);
    return true;
  }

  /// A row with one end and nothing else is a vertex without edges.
  void add_incomplete(const Row& row, const Cell* source, const Cell* target) {
    const Cell* const name = source != nullptr ? source : target;
    if (name == nullptr) return in_.note("left out the rows with neither end");
    const auto has_data = [&](std::size_t j) { return matrix_entry(row.text(j)) != Entry::none; };
    if (options_.na != NotAvailable::missing && std::ranges::any_of(layout_.others, has_data)) {
      in_.doubt(fmt::format("the row has only the end {}, and other data", in_quotes(name->text)),
                {{"its other end is missing", {{"na", "missing"}}}});
    }
    if (counts_ && counts_->is_sure)
      in_.refuse("expected two vertices, but found only {}", in_quotes(name->text));
    const std::size_t other = source != nullptr ? layout_.ends.second : layout_.ends.first;
    if (row.width <= other && (delimiter_ != blanks || !name->quoted)) {
      in_.refuse("expected two vertices, but found only {}; for a vertex without edges, {}",
                 in_quotes(name->text),
                 delimiter_ == blanks ? "put its name in quotes" : "leave the other cell empty");
    }
    counts_.reset();
    add_alone(row, *name, source != nullptr ? Side::left : Side::right);
  }

  RawGraph counted_graph() {
    std::vector<Edge>& edges = collected_.edges();
    const bool is_open = !counts_->is_sure && !layout_.has_header;  // It is the first of the edges.
    const auto below = std::span(edges).subspan(is_open ? 1 : 0);
    counts_->rows += below.size();
    if (layout_.has_header && layout_.top.width == 1) counts_->m = counts_->rows;  // "n" alone.
    counts_->survey(collected_.has_only_small_numbers() ? below : below.first(0),
                    options_.index_base);
    const bool obeyed = counts_->is_obeyed();
    const bool is_usual =
        format_ == GraphFormat::edges && two_sides_ != true && layout_.top.cells.size() <= 2;
    if (is_open && (obeyed ? !is_usual : is_usual && counts_->is_half_obeyed)) counts_->refuse(in_);
    if (is_open && !obeyed) return whole_graph();
    if (is_open) edges.erase(edges.begin());
    if (!is_bare_) in_.provenance().reading.header = true;
    if (obeyed && two_sides_ != true) {
      const bool from_zero = table_.last_comment() == from_zero_mark;
      RawGraph graph = counts_->numbered_graph(in_, std::move(edges), from_zero);
      graph.weights = weights_.take();
      return graph;
    }
    // The vertices may have names, or numbers of their own.
    RawGraph graph = whole_graph();
    if (counts_->is_sure && !obeyed &&
        (counts_->rows != counts_->m || graph.vertex_count != counts_->n))
      counts_->refuse(in_);
    return graph;
  }

  RawGraph whole_graph() {
    RawGraph graph = collected_.finish();
    graph.weights = weights_.take();
    const std::vector<Offer> offers = trust_ends("each row is an edge");
    const bool is_list = format_ == GraphFormat::edgelist ||
                         (options_.format == GraphFormat::edges && delimiter_ == blanks);
    if (!is_bare_ && !options_.header && !layout_.has_header && !counts_)
      strays_.check_top(in_, graph, is_list);
    if (!is_bare_ && options_.totals != false) strays_.check_footer(in_, graph);
    if (!is_bare_ && !options_.columns) strays_.check_blocks(in_, graph, offers);
    if (!is_bare_ && !is_list && !options_.columns && options_.header != false &&
        !head_.starts_with(csv_header)) {
      strays_.check_words(in_, graph, offers, !layout_.ends_are_sure);
    }
    if (!layout_.ends_are_sure) check_names(graph);
    const std::string first(layout_.names.text(layout_.ends.first));
    const std::string second(layout_.names.text(layout_.ends.second));
    const bool named_apart = !first.empty() && !second.empty() && first != second &&
                             !is_number(first) && !are_counterparts(first, second);
    if (named_apart && !two_sides_) settle_sides(graph, first, second);
    if (two_sides_ != true) return without_half_edges(std::move(graph));
    graph = with_sides_apart(in_, std::move(graph));
    if (named_apart) graph.side_titles = {first, second};
    return graph;
  }

  /// Each cell must be one name, and all rows of one kind.
  void check_names(const RawGraph& graph) {
    const std::vector<Offer> offers = trust_ends("each cell is one vertex");
    const auto* texts = std::get_if<TextNames>(&graph.names);
    const auto names = texts != nullptr ? texts->texts : std::span<const std::string>();
    const bool is_mixed = names.size() > 1 && is_number(names[0]) != is_number(names[1]);
    if (table_.inner_comment() != 0 && !layout_.has_header &&
        (table_.last_comment().find_first_not_of("# 0123456789") == npos || is_mixed)) {
      in_.at(table_.inner_comment())
          .doubt("the comment parts the rows into blocks, which may not all be edges", offers);
    }
    std::unordered_set<std::string_view> known;
    for (const std::string_view name : names) {
      const std::size_t mark = name.find_first_of(",;|");
      if (mark == npos) continue;
      if (known.empty()) known.insert(names.begin(), names.end());
      if (!known.contains(trimmed(name.substr(0, mark))) && !name.starts_with('[')) continue;
      in_.at(1).doubt(in_quotes(name) + " seems to list several vertices; give each a row", offers);
    }
  }

  /// Columns with different names are two sides if they share no value.
  void settle_sides(const RawGraph& graph, std::string_view first, std::string_view second) {
    std::vector<bool> is_source(graph.vertex_count);
    for (const Edge edge : graph.edges) {
      if (edge.u != no_vertex) is_source[edge.u] = true;
    }
    for (const Edge edge : graph.edges) {
      if (edge.v == no_vertex || !is_source[edge.v]) continue;
      std::vector<Offer> offers{{"the columns are two sides", {{"bipartite", true}}},
                                {"the columns hold one set of vertices", {{"bipartite", false}}}};
      if (std::holds_alternative<TextNames>(graph.names)) std::ranges::reverse(offers);
      in_.at(layout_.names.line);
      in_.doubt(fmt::format("{} stands under both {} and {}, and could be one vertex or two",
                            in_quotes(graph.name(edge.v)), in_quotes(first), in_quotes(second)),
                offers);
    }
    two_sides_ = in_.provenance().reading.bipartite = true;
  }

  Reading& in_;
  const ReadOptions& options_;
  GraphFormat format_;
  std::string head_;
  char delimiter_;
  TableReader table_;
  EdgeCollector collected_{in_};
  WeightList weights_{in_};  // With a 0 for each end that is collected alone.
  EdgeLayout layout_;
  std::optional<bool> two_sides_ = options_.bipartite;
  std::optional<Zeros> zeros_ = options_.zeros;
  bool is_bare_ = false;  // The file or the user has said that each row is an edge.
  bool directed_ = false;
  bool multigraph_ = false;
  bool has_tails_ = false;  // More follows the ends and the weight.
  std::optional<CountLine> counts_;
  StrayRows strays_;
};

}  // namespace

bool is_konect(std::string_view head) {
  return head.starts_with('%') &&
         is_listed(lower_case(Words(take_line(head).substr(1)).take()), "bip sym asym");
}

RawGraph read_edge_table(Reading& in, GraphFormat format) {
  return EdgeTableReader(in, format).read();
}

}  // namespace gallai::formats
