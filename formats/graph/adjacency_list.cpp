// Adjacency lists: a vertex and its neighbours on each line, as "a b c" or "a: b, c"; and
// networkx's multiline form, in which "a 2" is followed by two lines like "b {}".

#include <gallai/formats/graph/edge_collector.hpp>
#include <gallai/formats/graph/format.hpp>
#include <gallai/formats/graph/weights.hpp>
#include <gallai/formats/rules/shapes.hpp>
#include <gallai/formats/text/cells.hpp>

namespace gallai::formats {
namespace {

constexpr std::string_view adjacency_list_mark = "# gallai: adjacency list";

/// The place of the colon in "a: b c". That of "08:15" is none.
std::size_t list_colon(std::string_view line) {
  const std::size_t colon = line.find(':');
  if (colon == npos || colon == 0 || line.substr(0, colon).find_first_of(",;|{") != npos)
    return npos;
  const std::string_view rest = line.substr(colon + 1);
  return (rest.empty() || blank_length(rest) > 0) && rest.find(": ") == npos ? colon : npos;
}

/// What follows the colon, without the brackets around it and the punctuation after it.
std::string_view bare_list(std::string_view list) {
  list = trimmed(list);
  if (list.ends_with(';') || list.ends_with(',')) list.remove_suffix(1);
  const bool bracketed = (list.starts_with('[') && list.ends_with(']')) ||
                         (list.starts_with('{') && list.ends_with('}'));
  return bracketed ? list.substr(1, list.size() - 2) : list;
}

/// Lines of one word say nothing about the delimiter, and may be the most.
char list_delimiter(std::string_view head, bool colons) {
  std::string telling;
  while (!head.empty()) {
    std::string_view line = trimmed(take_line(head));
    if (is_comment(line)) continue;
    if (colons) line = bare_list(line.substr(line.find(':') + 1));
    if (colons && line.find(',') != npos) return ',';
    if (line.find_first_of(" \t,;|") != npos) (telling += line) += '\n';
  }
  return detect_delimiter(telling);
}

/// Whether they are several words, each with a number after it.
bool takes_turns(std::span<const Cell> cells) {
  for (std::size_t j = 0; j < cells.size(); ++j) {
    if (is_number(cells[j].text) != (j % 2 == 1)) return false;
  }
  return cells.size() > 2 && cells.size() % 2 == 0;
}

class AdjacencyListReader {
 public:
  explicit AdjacencyListReader(Reading& in)
      : in_(in),
        marked_(in.window(head_bytes).starts_with(adjacency_list_mark)),
        colons_(!marked_ && has_colon_lists(in.window())),
        multiline_(!marked_ && !colons_ &&
                   (in.window().find(" {}\n") != npos || in.window().find(" {'") != npos)),
        delimiter_(marked_ || multiline_ ? blanks : list_delimiter(in.window(), colons_)),
        table_(in, delimiter_),
        collected_(in) {}

  RawGraph read() {
    Row row;
    if (in_.options().header == true) (void)in_.next_words();
    while (colons_ ? next_colon_row(row) : table_.next(row)) {
      multiline_ ? add_lines(row) : add_row(row);
    }
    RawGraph graph = collected_.finish();
    if (multiline_) graph.weights = weights_.take();
    graph = in_.options().bipartite == true ? with_sides_apart(in_, std::move(graph))
                                            : without_half_edges(std::move(graph));
    if (!marked_ && graph.vertex_count == 0) in_.refuse("the file has no vertices");
    // Each edge is listed at one of its ends, or at both.
    if (!in_.options().directed) fold_if_symmetric(graph);
    return graph;
  }

 private:
  bool next_colon_row(Row& row) {
    while (const auto line = in_.next_line()) {
      if (trimmed(*line).empty() || is_comment(*line)) continue;
      const std::size_t colon = list_colon(*line);
      if (colon == npos && collected_.edges().empty()) {
        in_.note_title();
        continue;
      }
      if (colon == npos) in_.refuse("expected a vertex, a colon and the vertex's neighbours");
      Cell head{std::string(trimmed(line->substr(0, colon)))};
      head.quoted = head.text.size() > 1 && head.text.starts_with('"') && head.text.ends_with('"');
      if (head.quoted) head.text = head.text.substr(1, head.text.size() - 2);
      table_.split(bare_list(line->substr(colon + 1)), row);
      row.cells.insert(row.cells.begin(), std::move(head));
      return true;
    }
    return false;
  }

  void add_row(Row& row) {
    if (row.cells[0] == Cell{}) in_.refuse("the row lacks its vertex");
    std::erase(row.cells, Cell{});
    const Cell& head = unguarded(row.cells[0], delimiter_);
    if (row.cells.size() == 1) collected_.add_vertex(head);
    if (!marked_ && !in_.options().format && takes_turns(std::span(row.cells).subspan(1))) {
      in_.doubt("the neighbours seem to have weights, which a list cannot hold",
                {{"the numbers are vertices too", {{"format", "adjlist"}}}});
    }
    for (Cell& neighbour : std::span(row.cells).subspan(1)) {
      if (!marked_ && !neighbour.quoted) check_neighbour(neighbour.text);
      collected_.add_edge(head, unguarded(neighbour, delimiter_));
    }
  }

  /// Refuses "2,5", "b(3)", "->" and their like, which are no one vertex.
  void check_neighbour(std::string_view name) const {
    if (is_natural(name) || (name.starts_with('(') && name.ends_with(')') && !colons_)) return;
    const std::vector<std::string_view> words = Words(name).all(3);
    const bool numbers = words.size() > 1 && std::ranges::all_of(words, is_real);
    const std::string_view aside = name.substr(name.rfind('(') + 1);
    const bool weighted = name.find_first_of(delimiter_ == blanks ? "(=[{" : "=[{") != npos ||
                          name.ends_with(':') ||
                          (aside.ends_with(')') && is_number(aside.substr(0, aside.size() - 1)));
    if (numbers || weighted || name.find_first_not_of("-<>") == npos) {
      in_.refuse("expected a neighbour, but found {}; in quotes it would be a name",
                 in_quotes(name));
    }
  }

  void add_lines(const Row& head) {
    const std::uint64_t degree = in_.natural(head.text(1), "the vertex's number of neighbours");
    if (head.cells.size() > 2) in_.refuse("expected a vertex and its number of neighbours");
    if (degree == 0) collected_.add_vertex(head.cells[0]);
    if (degree == 0 && weights_.is_wanted()) weights_.add("0");  // For the end alone.
    Row row;
    for (std::uint64_t i = 0; i < degree; ++i) {
      if (!table_.next(row) || !row.text(1).starts_with('{')) {
        in_.refuse("line {} promises {}, each on a line like \"b {{}}\"", head.line,
                   counted(degree, "neighbour"));
      }
      if (row.text(1) != "{}") in_.note_weights();
      weights_.add(in_braces(row, 1, weights_.name()));
      collected_.add_edge(head.cells[0], row.cells[0]);
    }
  }

  Reading& in_;
  bool marked_;
  bool colons_;
  bool multiline_;
  char delimiter_;
  TableReader table_;
  EdgeCollector collected_;
  WeightList weights_{in_};
};

/// Ours, or networkx's with its date in a comment near the top.
bool is_adjacency_list(std::string_view head) {
  const std::string_view comments = head.substr(0, head.size() - after_comments(head).size());
  return head.starts_with(adjacency_list_mark) || comments.find("\n# GMT ") != npos;
}

// An edge stands at its earlier end alone, so that a repeated one never looks like one listed at
// both.
void write_adjacency_list(const RawGraph& graph, TextSink& out) {
  std::vector<Edge> edges = graph.edges;
  for (Edge& edge : edges) {
    if (!graph.directed && edge.v < edge.u) std::swap(edge.u, edge.v);
  }
  std::ranges::stable_sort(edges, {}, &Edge::u);
  out.put(adjacency_list_mark, '\n');
  auto edge = edges.begin();
  for (Vertex u = 0; u < graph.vertex_count; ++u) {
    out.put(as_word(graph.name(u)));
    for (; edge != edges.end() && edge->u == u; ++edge) out.put(' ', as_word(graph.name(edge->v)));
    out.put('\n');
  }
}

}  // namespace

bool has_colon_lists(std::string_view head) {
  constexpr std::size_t most_titles = 2;
  constexpr std::size_t enough = 100;
  std::size_t titles = 0;
  std::size_t lists = 0;
  bool long_heads = false;  // As in "a b : 5", unless commas show that names may have blanks.
  bool commas = false;
  while (!head.empty() && lists < enough) {
    const std::string_view line = take_line(head);
    if (trimmed(line).empty() || is_comment(line)) continue;
    if (const std::size_t colon = list_colon(line); colon != npos) {
      ++lists;
      long_heads = long_heads || Words(line.substr(0, colon)).all(2).size() > 1;
      commas = commas || line.find(',') != npos;
    } else if (lists > 0 || ++titles > most_titles || line.find_first_of(",;\t") != npos) {
      return false;
    }
  }
  return lists > std::max<std::size_t>(titles, 1) && (commas || !long_heads);
}

constexpr Format adjlist_format{
    .name = "adjlist",
    .extensions = "adjlist",
    .has_signature = is_adjacency_list,
    .options = "bipartite header",
    .holds = {.loops = true, .repeats = true, .arcs = true},
    .can_spell = survives_cleaning,
    .read = [](Reading& in) { return one_graph(AdjacencyListReader(in).read()); },
    .write = write_adjacency_list};

}  // namespace gallai::formats
