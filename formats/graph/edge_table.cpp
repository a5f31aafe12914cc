#include <gallai/formats/graph/edge_table.hpp>

#include <algorithm>
#include <unordered_set>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/option.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/graph/cells.hpp>
#include <gallai/formats/graph/count_line.hpp>
#include <gallai/formats/graph/sides.hpp>
#include <gallai/formats/graph/weights.hpp>
#include <gallai/formats/rules/shapes.hpp>
#include <gallai/formats/rules/stray_rows.hpp>

namespace gallai::formats {
namespace {

char edge_delimiter(std::string_view head, GraphFormat format) {
  if (format == GraphFormat::edgelist || head.starts_with(edge_list_mark)) return blanks;
  if (head.starts_with(csv_header)) return ',';
  const char found = detect_delimiter(head);
  if (found != '\t' || format == GraphFormat::csv) return found;
  // Among numbers, tabs are blanks like any other.
  const std::vector<std::string_view> lines = opening_lines(head);
  const auto has_numbers = [](std::string_view line) {
    return line.find_first_not_of("0123456789.+-eE \t") == npos;
  };
  return std::ranges::all_of(lines, has_numbers) && head.find("\n\t") == npos &&
                 !head.starts_with('\t')
             ? blanks
             : found;
}

class EdgeTableReader {
 public:
  EdgeTableReader(Reading& in, GraphFormat format)
      : in_(in),
        options_(in.options()),
        format_(format),
        delimiter_(edge_delimiter(in.window(table_head_bytes), format)),
        is_ours_(in.window().starts_with(csv_header)),
        table_(in, delimiter_),
        collected_(in),
        weights_(in),
        two_sides_(options_.bipartite),
        zeros_(options_.zeros) {
    if (delimiter_ == ';') weights_.doubt_points();
    if (weights_.is_wanted()) zeros_ = zeros_.value_or(Zeros::edge);
  }

  RawGraph read() {
    const bool marked = in_.window().starts_with(edge_list_mark);
    const bool konect = is_konect(in_.window());
    if (konect) read_konect_lines(in_.window());
    Sheet sheet = take_sheet(table_, sheet_rows);
    if (sheet.rows.empty() && !marked && !konect) in_.refuse("the file has no edges");
    if (!sheet.rows.empty()) {
      const bool bare =
          marked || konect || (options_.format == GraphFormat::edgelist && !options_.header);
      layout_ = edge_layout(in_, sheet, bare);
      if (!bare) read_top(sheet);
      const std::span<Row> body =
          std::span(sheet.rows).subspan(layout_.titles + (skips_top_ ? 1 : 0));
      read_columns(body);
      for (Row& row : body) add(row);
    }
    for (Row row; take_numbers(), table_.next(row);) add(row);

    RawGraph graph = counts_ ? counted_graph() : whole_graph();
    graph.directed = directed_;
    graph.multigraph = multigraph_;
    if (const std::uint64_t line = table_.wordy_comment();
        line != 0 && table_.inner_comment() != 0 &&
        std::holds_alternative<TextNames>(graph.names)) {
      in_.note(fmt::format("skipped line {} as a comment; in quotes its first word would be a name",
                           line));
    }
    return graph;
  }

 private:
  /// "% KIND WEIGHTS", and perhaps "% m n1 n2".
  void read_konect_lines(std::string_view head) {
    const std::string first = lower_case(take_line(head).substr(1));
    Words words(first);
    const std::string_view kind = words.take();
    const std::string_view weights = words.take();
    directed_ = kind == "asym";
    multigraph_ = weights == "positive" || weights.starts_with("multi");
    in_.provenance().settles_repeats = true;
    zeros_ = zeros_.value_or(Zeros::edge);
    two_sides_ = two_sides_.value_or(kind == "bip");
    if (!head.starts_with('%') || options_.header == false || two_sides_ != (kind == "bip")) return;
    const std::vector<std::string_view> sizes = Words(take_line(head).substr(1)).all(4);
    if (sizes.size() != 3 ||
        !std::ranges::all_of(sizes, [](auto size) { return to_natural(size).has_value(); }))
      return;
    counts_.emplace(2, *to_natural(sizes[1]), *to_natural(sizes[0]),
                    *two_sides_ ? to_natural(sizes[2]) : std::nullopt);
    must_count_ = true;
    two_sides_ = false;  // The counts tell the sides apart.
  }

  /// Decides what the first row below the titles is, or leaves that until all is read.
  void read_top(const Sheet& sheet) {
    for (const Row& title : Rows(sheet.rows).first(layout_.titles)) in_.note_title(title.line);
    const Row& top = sheet.rows[layout_.titles];
    const Rows below = Rows(sheet.rows).subspan(layout_.titles + 1);
    const auto [source, target] = layout_.ends;
    skips_top_ = layout_.has_header;
    ReadOptions& settled = in_.provenance().reading;
    settled.header = layout_.has_header;
    if (!settled.columns) settled.columns = end_places();
    if (options_.header == false || read_count_line(top, below)) return;

    const auto is_word = [&](const Row& row, std::size_t column) {
      return !is_number(row.text(column));
    };
    const auto above_numbers = [&](Rows rows) {
      return rows.size() > 2 && all_in(rows.subspan(1), source, is_number) &&
             all_in(rows.subspan(1), target, is_number);
    };
    if (options_.header) return;
    if (layout_.has_header && !is_ours_ && above_numbers(below) && is_word(below[0], source) &&
        is_word(below[0], target) && below[0].cells != top.cells) {
      in_.doubt(below[0].line, "the row has words above numbers, like a second header",
                {{"it is an edge", {{"header", true}}}});
    }
    if (layout_.has_header && format_ == GraphFormat::edgelist)
      doubt_header(top.line, "it reads like a header");
    if (layout_.has_header || (!is_word(top, source) && !is_word(top, target))) return;
    if (above_numbers(Rows(sheet.rows).subspan(layout_.titles)))
      doubt_header(top.line, "only this row has a word");
    const bool is_list = format_ == GraphFormat::edgelist ||
                         (options_.format == GraphFormat::edges && delimiter_ == blanks);
    if (!is_list) open_line_ = top.line;
  }

  bool read_count_line(const Row& top, Rows below) {
    const auto n = to_plain_natural(top.text(0));
    const auto m = to_plain_natural(top.text(1));
    const bool is_usual = format_ == GraphFormat::edges;
    if (!n || top.cells.size() > 2 ||
        (delimiter_ == blanks && top.cells.size() == 1 && top.cells[0].quoted))
      return false;
    if (top.width == 1 && is_usual && *n > 0) {  // Contests give a tree as "n" and then its edges.
      counts_.emplace(top.line, *n, *n - 1);
      return must_count_ = skips_top_ = true;
    }
    if (!m) return false;
    const bool is_sheet = is_listed(in_.extension(), "csv tsv");
    if (*n == 0 && *m == 1) {
      const bool may_be_pandas = is_sheet || (delimiter_ != blanks && delimiter_ != '\t');
      if (may_be_pandas && !options_.header && !layout_.has_header && !below.empty() &&
          table_.last_comment().empty()) {
        doubt_header(top.line, "pandas names its columns 0 and 1");
      }
      return true;
    }
    if (!options_.header && is_sheet && !is_usual) return true;
    counts_.emplace(top.line, *n, *m);
    const auto is_name = [](std::string_view text) { return !is_number(text); };
    const bool unlike = (all_in(below, 0, is_name) && all_in(below, 1, is_name)) ||
                        (!below.empty() && plain_width(below[0]) > 2);
    must_count_ = is_usual && (unlike || options_.header);
    skips_top_ = skips_top_ || must_count_;
    return true;
  }

  [[noreturn]] void doubt_header(std::uint64_t line, std::string_view because) const {
    in_.doubt(line, fmt::format("the row could be a header or an edge: {}", because),
              {{fmt::format("line {} is a header", line), {{"header", true}}},
               {fmt::format("line {} is an edge", line), {{"header", false}}}});
  }

  /// Finds the column in which Gephi gives the direction, and notes those that are left out.
  void read_columns(Rows body) {
    std::vector<std::string> left_out;
    for (const std::size_t column : layout_.others) {
      const auto is_kind = [](std::string_view text) {
        return is_listed(lower_case(text), "directed undirected");
      };
      const std::string_view name = layout_.names.text(column);
      if (lower_case(name) == "type" && all_in(body, column, is_kind)) {
        kind_ = column;
      } else if (column != layout_.weight ||
                 (!body.empty() && !matrix_entry(body[0].text(column)))) {
        left_out.push_back(name.empty() ? std::to_string(column + 1) : std::string(name));
      }
    }
    if (kind_ == layout_.weight) layout_.weight.reset();
    constexpr std::size_t most_shown = 6;
    if (!left_out.empty()) {
      in_.note(fmt::format("left out {} {}", left_out.size() == 1 ? "column" : "the columns",
                           listed(std::span(left_out).first(std::min(left_out.size(), most_shown)),
                                  left_out.size())));
    }
    if (layout_.ends == Columns{0, 2} && all_in(body, 1, is_arrow) &&
        !is_listed(body[0].text(1), "- -- --- <-> <--> – — ↔") && !options_.directed &&
        !options_.undirected) {
      in_.note(
          fmt::format("read the arrows as edges; {} keeps their direction", option("directed")));
    }
    has_tails_ = !body.empty() && body.back().cells.size() > (layout_.weight == 2U ? 3 : 2);
  }

  void take_numbers() {
    const bool weighted = layout_.weight == 2U;
    if (layout_.ends != Columns{0, 1} || kind_ || (layout_.weight && !weighted) ||
        weights_.is_wanted() || !collected_.has_only_small_numbers())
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
    in_.doubt(row.line,
              fmt::format("{} could be a missing value or a vertex", in_quotes(cell.text)),
              {{cell.text + " is a missing value", {{"na", "missing"}}},
               {cell.text + " is a vertex", {{"na", "name"}}}});
  }

  void add(Row& row) {
    // Where files were joined, the header comes again.
    if (layout_.has_header && row.cells == layout_.names.cells &&
        !is_number(row.text(layout_.ends.first)))
      return;
    const Cell* const source = end_in(row, layout_.ends.first);
    const Cell* const target = end_in(row, layout_.ends.second);
    if (source == nullptr || target == nullptr) return add_incomplete(row, source, target);
    check_width(row);
    if (kind_) see_kind(row);
    if (counts_ && row.line != counts_->line()) {
      counts_->see(row.line, source->text);
      counts_->see(row.line, target->text);
    }
    if (is_edge(row)) {
      strays_.see(row, *source, *target, collected_.edges().size());
      return collected_.add_edge(row.line, *source, *target);
    }
    ++zero_rows_;
    if (counts_) return;
    add_alone(row, *source, Side::left);
    add_alone(row, *target, Side::right);
  }

  void add_alone(const Row& row, const Cell& name, Side side) {
    if (side == Side::left) strays_.see(row, name, name, collected_.edges().size());
    collected_.add_vertex(row.line, name, side);
    if (weights_.is_wanted()) weights_.add("0");
  }

  [[nodiscard]] std::array<std::string, 2> end_places() const {
    return {std::to_string(layout_.ends.first + 1), std::to_string(layout_.ends.second + 1)};
  }

  [[nodiscard]] std::vector<Offer> trust_ends(std::string meaning) const {
    return {{std::move(meaning), {{"columns", gallai::Words{end_places()[0], end_places()[1]}}}}};
  }

  /// A blank or a comma within a name would shift the cells after it.
  void check_width(const Row& row) const {
    const std::size_t width = plain_width(row);
    if (width == layout_.width || (width < layout_.width && delimiter_ != blanks)) return;
    if (options_.columns || (layout_.ends_are_sure && layout_.names.cells.empty())) return;
    if (counts_ && row.line == counts_->line()) return;
    in_.doubt(
        row.line,
        fmt::format("the row has {}, and the table has {}; put a name with a separator in quotes",
                    counted(width, "cell"), counted(layout_.width, "column")),
        trust_ends("these columns are the ends in every row"));
  }

  void see_kind(const Row& row) {
    const bool arc = lower_case(row.text(*kind_)) == "directed";
    if (collected_.edges().empty()) directed_ = arc;
    if (arc == directed_ || options_.directed || options_.undirected) return;
    in_.doubt(row.line, "some edges are directed and some are not",
              {{"each row is an edge", {{"undirected", true}}},
               {"each row is an arc", {{"directed", true}}}});
  }

  bool is_edge(const Row& row) {
    const auto line = [&] { return row.line; };
    if (weights_.is_wanted() && !layout_.weight) {
      weights_.add(in_braces(row, plain_width(row), weights_.name()), line);
      return true;
    }
    if (row.cells.size() > plain_width(row) && row.text(plain_width(row)) != "{}")
      in_.note("left out the attributes in braces");
    if (!layout_.weight) return true;
    const std::string_view weight = row.text(*layout_.weight);
    const bool zero = matrix_entry(weight) == Entry::zero;
    if (zero && !zeros_) {
      in_.doubt(
          row.line,
          fmt::format("the row has {}, which could be a weight or mean no edge", in_quotes(weight)),
          {{"such a row is no edge", {{"zeros", "none"}}},
           {"every row is an edge", {{"zeros", "edge"}}}});
    }
    if (zero && zeros_ == Zeros::none) return false;
    weights_.add(weight, line);
    return true;
  }

  /// A row with one end and nothing else is a vertex without edges.
  void add_incomplete(const Row& row, const Cell* source, const Cell* target) {
    const Cell* const name = source != nullptr ? source : target;
    if (name == nullptr) return in_.note("left out the rows with neither end");
    const std::size_t other = source != nullptr ? layout_.ends.second : layout_.ends.first;
    const auto has_data = [&](std::size_t column) {
      return matrix_entry(row.text(column)) != Entry::none && column != kind_ &&
             !is_listed(lower_case(layout_.names.text(column)), "id index");
    };
    if (options_.na != NotAvailable::missing && std::ranges::any_of(layout_.others, has_data)) {
      in_.doubt(row.line,
                fmt::format("the row has only the end {}, and other data", in_quotes(name->text)),
                {{"its other end is missing", {{"na", "missing"}}}});
    }
    const bool is_lone = row.width > other || (delimiter_ == blanks && name->quoted);
    if (!is_lone || must_count_) {
      const std::string_view remedy =
          delimiter_ == blanks ? "put its name in quotes" : "leave the other cell empty";
      in_.refuse_at(
          row.line,
          fmt::format("expected two vertices, but found only {}{}", in_quotes(name->text),
                      must_count_ ? "" : fmt::format("; for a vertex without edges, {}", remedy)));
    }
    counts_.reset();
    add_alone(row, *name, source != nullptr ? Side::left : Side::right);
  }

  RawGraph counted_graph() {
    std::vector<Edge>& edges = collected_.edges();
    const bool is_open = !must_count_ && !skips_top_;  // The line is the first of the edges.
    const auto below = std::span(edges).subspan(is_open ? 1 : 0);
    counts_->survey(collected_.has_only_small_numbers() ? below : below.first(0),
                    below.size() + zero_rows_, options_.index_base);
    const bool is_usual = format_ == GraphFormat::edges && two_sides_ != true;
    if (is_open && (counts_->is_obeyed() ? !is_usual : is_usual && counts_->is_half_obeyed()))
      counts_->refuse(in_);
    if (is_open && !counts_->is_obeyed()) return whole_graph();
    if (is_open) {
      edges.erase(edges.begin());
      strays_ = {};  // An obeyed count line has only numbers below it.
    }
    if (!is_konect_count()) in_.provenance().reading.header = true;
    if (counts_->is_obeyed() && two_sides_ != true) {
      RawGraph graph =
          counts_->numbered_graph(in_, std::move(edges), table_.last_comment() == from_zero_mark);
      graph.weights = weights_.take();
      return graph;
    }
    RawGraph graph = whole_graph();
    if (must_count_ && !counts_->is_obeyed() && !counts_->counts(graph)) counts_->refuse(in_);
    return graph;
  }

  [[nodiscard]] bool is_konect_count() const { return must_count_ && !skips_top_; }

  RawGraph whole_graph() {
    RawGraph graph = collected_.finish();
    graph.weights = weights_.take();
    if (open_line_ != 0 && graph.edges.size() > 1 && is_only_at(graph, graph.edges[0].u, 0) &&
        is_only_at(graph, graph.edges[0].v, 0) && graph.edges[0].u != graph.edges[0].v) {
      doubt_header(open_line_, "its names occur nowhere else");
    }
    const std::vector<Offer> offers = trust_ends("each row is an edge");
    strays_.check_total(in_, graph);
    if (!options_.columns) strays_.check_blocks(in_, graph, offers);
    if (!layout_.ends_are_sure && format_ != GraphFormat::edgelist && options_.header != false) {
      strays_.check_words(in_, graph, offers);
    }
    if (!layout_.ends_are_sure) check_names(graph);
    if (!has_two_sides(graph)) return without_half_edges(std::move(graph));
    graph = with_sides_apart(in_, std::move(graph));
    if (is_named_apart()) {
      graph.side_titles = {std::string(layout_.names.text(layout_.ends.first)),
                           std::string(layout_.names.text(layout_.ends.second))};
    }
    return graph;
  }

  /// Each cell must be one name, and all rows of one kind.
  void check_names(const RawGraph& graph) const {
    const auto* names = std::get_if<TextNames>(&graph.names);
    if (names == nullptr) return;
    const std::vector<Offer> offers = trust_ends("each cell is one vertex");
    if (table_.inner_comment() != 0 && !layout_.has_header &&
        (table_.last_comment() == "#" ||
         is_number(names->texts[0]) !=
             is_number(names->texts.at(names->texts.size() > 1 ? 1 : 0)))) {
      in_.doubt(table_.inner_comment(),
                "the comment parts the rows into blocks, which may not all be edges", offers);
    }
    std::unordered_set<std::string_view> known;
    for (const std::string_view name : names->texts) {
      const std::size_t mark = name.find_first_of(",;|");
      if (mark == npos) continue;
      if (known.empty()) known.insert(names->texts.begin(), names->texts.end());
      if (known.contains(trimmed(name.substr(0, mark)))) {
        in_.doubt(1,
                  fmt::format("the cell {} seems to list several vertices; give each a row",
                              in_quotes(name)),
                  offers);
      }
    }
  }

  [[nodiscard]] bool is_named_apart() const {
    const std::string_view first = layout_.names.text(layout_.ends.first);
    const std::string_view second = layout_.names.text(layout_.ends.second);
    return !first.empty() && !second.empty() && first != second && !is_number(first) &&
           !are_counterparts(first, second);
  }

  /// Columns with different names are two sides if they share no value.
  bool has_two_sides(const RawGraph& graph) {
    if (two_sides_ || !is_named_apart()) return two_sides_ == true;
    std::vector<bool> is_source(graph.vertex_count);
    for (const Edge edge : graph.edges) {
      if (edge.u != no_vertex) is_source[edge.u] = true;
    }
    const auto shared = std::ranges::find_if(
        graph.edges, [&](Edge edge) { return edge.v != no_vertex && is_source[edge.v]; });
    if (shared == graph.edges.end()) return *(in_.provenance().reading.bipartite = true);
    std::vector<Offer> offers{{"the columns are two sides", {{"bipartite", true}}},
                              {"the columns hold one set of vertices", {{"bipartite", false}}}};
    if (std::holds_alternative<TextNames>(graph.names)) std::ranges::reverse(offers);
    in_.doubt(layout_.names.line,
              fmt::format("{} stands under both {} and {}, and could be one vertex or two",
                          in_quotes(graph.name(shared->v)),
                          in_quotes(layout_.names.text(layout_.ends.first)),
                          in_quotes(layout_.names.text(layout_.ends.second))),
              std::move(offers));
  }

  Reading& in_;
  const ReadOptions& options_;
  GraphFormat format_;
  char delimiter_;
  bool is_ours_;  // It begins as the CSV that we write.
  TableReader table_;
  EdgeCollector collected_;
  WeightList weights_;  // With a 0 for each end that is collected alone.
  EdgeLayout layout_;
  std::optional<bool> two_sides_;
  std::optional<Zeros> zeros_;
  bool directed_ = false;
  bool multigraph_ = false;
  std::optional<std::size_t> kind_;  // The column that says "Directed" or "Undirected".
  bool has_tails_ = false;           // More follows the ends and the weight.
  bool skips_top_ = false;           // The first row below the titles is no edge.
  std::optional<CountLine> counts_;
  bool must_count_ = false;      // That line can be nothing else.
  std::uint64_t open_line_ = 0;  // The first row, if it is an edge only where its names recur.
  StrayRows strays_;
  std::uint64_t zero_rows_ = 0;
};

}  // namespace

bool is_konect(std::string_view head) {
  const std::string_view line = take_line(head);
  return line.starts_with('%') &&
         is_listed(lower_case(Words(line.substr(1)).take()), "bip sym asym");
}

RawGraph read_edge_table(Reading& in, GraphFormat format) {
  return EdgeTableReader(in, format).read();
}

}  // namespace gallai::formats
