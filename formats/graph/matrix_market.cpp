// Matrix Market: a banner, the size, and then the entries: each with its row and column in a
// coordinate file, or all in order, column by column, in an array file.

#include <gallai/formats/graph/format.hpp>
#include <gallai/formats/graph/weights.hpp>

namespace gallai::formats {
namespace {

// A graph without two sides is written as its adjacency matrix, under one of these comments.
constexpr std::string_view graph_mark = "% gallai: the adjacency matrix of a graph";
constexpr std::string_view digraph_mark = "% gallai: the adjacency matrix of a directed graph";

struct Header {
  bool array = false;
  unsigned values = 0;    // For each entry.
  bool mirrored = false;  // Only one triangle is stored.
  bool skew = false;      // An array then leaves out the diagonal too.
  bool graph = false;     // It is an adjacency matrix.
  bool marked_digraph = false;
  Vertex rows = 0;
  Vertex columns = 0;
  std::size_t entries = 0;

  /// The first row of an array's column that is stored.
  [[nodiscard]] Vertex top_row(Vertex column) const {
    return mirrored ? column + (skew ? 1 : 0) : 0;
  }
};

/// What follows "%%MatrixMarket", if the line begins so.
std::optional<std::string_view> matrix_market_banner(std::string_view line) {
  constexpr std::string_view name = "matrixmarket";
  const std::size_t start = line.find_first_not_of("%\" \t");
  if (start == npos || line.substr(0, start).find('%') == npos ||
      lower_case(line.substr(start, name.size())) != name) {
    return std::nullopt;
  }
  return line.substr(start + name.size());
}

bool has_banner(std::string_view head) {
  constexpr int most_lines = 10;
  for (int line = 0; line < most_lines; ++line) {
    if (matrix_market_banner(take_line(head))) return true;
  }
  return false;
}

void read_banner(const Reading& in, Words words, Header& header) {
  const auto choice = [&](std::initializer_list<std::string_view> known) {
    const std::string word = lower_case(words.take());
    if (is_one_of(word, known)) return word;
    in.refuse("the banner has {} in place of: {}", word.empty() ? "nothing" : in_quotes(word),
              listed(gallai::Words(known.begin(), known.end())));
  };
  choice({"matrix"});
  header.array = choice({"coordinate", "array"}) == "array";
  const std::string field =
      choice({"real", "double", "integer", "unsigned-integer", "complex", "pattern"});
  header.values = field == "pattern" ? 0 : field == "complex" ? 2 : 1;
  if (header.array && header.values == 0)
    in.refuse("an array cannot be a pattern: it needs values");
  const std::string symmetry = choice({"general", "symmetric", "skew-symmetric", "hermitian"});
  header.mirrored = symmetry != "general";
  header.skew = symmetry == "skew-symmetric";
}

void read_size(const Reading& in, Words words, Header& header) {
  header.rows = in.vertex_count(words.take());
  header.columns = in.vertex_count(words.take());
  if (!header.array) header.entries = in.edge_count(words.take());
  if (header.array && !words.empty()) in.refuse("the size of an array is two numbers, not more");
  const ReadOptions& options = in.options();
  header.graph = options.adjacency || !options.bipartite.value_or(!header.graph);
  if ((header.mirrored || header.graph) && header.rows != header.columns) {
    in.refuse("{} matrix must be square, but this one is {} by {}",
              header.mirrored ? "a symmetric" : "an adjacency", header.rows, header.columns);
  }
  if (header.graph) return;
  (void)in.checked_vertex_count(std::uint64_t{header.rows} + header.columns);
  if (header.mirrored && !options.bipartite) {
    in.doubt("a symmetric matrix can be a graph, or rows against columns",
             {{"it is a graph's adjacency matrix", {{"adjacency", true}}},
              {"its rows and its columns are two sides", {{"bipartite", true}}}});
  }
}

Header read_header(Reading& in) {
  Header header;
  bool bannered = false;
  while (const auto line = in.next_line()) {
    const Words words(*line);
    if (const auto banner = matrix_market_banner(*line); banner && !bannered) {
      read_banner(in, Words(*banner), header);
      bannered = true;
    } else if (words.empty()) {
      header.marked_digraph = header.marked_digraph || trimmed(*line) == digraph_mark;
      header.graph = header.graph || header.marked_digraph || trimmed(*line) == graph_mark;
    } else if (!is_real(words.peek())) {
      in.note_title();
    } else {
      if (!bannered)
        in.refuse("the banner \"%%MatrixMarket matrix ...\" is missing before this line");
      read_size(in, words, header);
      return header;
    }
  }
  in.refuse("the file ends before the size of its matrix");
}

/// Each entry as its row and its column, both from 0.
std::vector<Edge> read_coordinates(Reading& in, const Header& header, WeightList& weights) {
  const PairLines usual{in.numbering(header.rows),
                        in.numbering(header.columns),
                        {},
                        header.values,
                        header.values == 0};
  std::vector<Edge> entries;
  reserve_promised(entries, header.entries * (header.mirrored ? 2 : 1));
  while (true) {
    if (!weights.is_wanted()) take_pairs(in, usual, header.entries, entries);
    auto words = in.next_words();
    if (!words) break;
    if (entries.size() == header.entries) in.refuse_count(header.entries, {}, "entry", "entries");
    const Vertex row = in.vertex(words->take(), usual.first, "row");
    entries.push_back({row, in.vertex(words->take(), usual.second, "column")});
    if (weights.is_wanted()) weights.add(words->peek());
    for (unsigned i = 0; i < header.values; ++i) in.real(words->take(), "the entry's value");
  }
  if (entries.size() < header.entries) {
    in.refuse_count(header.entries, entries.size(), "entry", "entries");
  }
  if (header.values > 0 && !entries.empty()) in.note_weights();
  return entries;
}

std::vector<Edge> read_array(Reading& in, const Header& header, WeightList& weights) {
  const std::uint64_t rows = header.rows;
  const std::uint64_t total =
      !header.mirrored ? rows * header.columns : rows * (header.skew ? rows - 1 : rows + 1) / 2;
  const std::optional<Zeros> zeros = in.options().zeros;
  const bool may_be_cost = !zeros && weights.is_wanted() && !header.graph;
  std::vector<Edge> entries;
  Words words;
  Edge place{header.top_row(0), 0};
  for (std::uint64_t count = 0; count < total; ++count) {
    bool zero = true;
    for (unsigned i = 0; i < header.values; ++i) {
      if (words.empty()) words = in.next_words().value_or(Words());
      if (words.empty()) in.refuse_count(total, count, "entry", "entries");
      const std::string_view value = in.real(words.take(), "a value");
      if (is_zero(value) && may_be_cost) in.doubt_zeros(value, Zeros::edge);
      if (is_zero(value) && zeros != Zeros::edge) continue;
      zero = false;
      weights.add(value);
    }
    if (!zero) entries.push_back(place);
    if (++place.u == header.rows) place = {header.top_row(place.v + 1), place.v + 1};
  }
  if (!words.empty() || in.next_words()) in.refuse_count(total, {}, "entry", "entries");
  return entries;
}

RawGraph as_adjacency(Reading& in, const Header& header, RawGraph entries) {
  RawGraph graph = without_diagonal(in, std::move(entries));
  graph.names = NumberedNames{in.numbering(0).first_number};
  graph.directed = in.options().directed || header.marked_digraph;
  if (graph.directed && header.mirrored) add_reverse_arcs(graph);
  if (!graph.directed && !header.mirrored) fold_if_symmetric(graph);
  return graph;
}

RawGraph read_matrix_market(Reading& in) {
  const Header header = read_header(in);
  WeightList weights(in);
  if (weights.is_wanted() && (header.values != 1 || header.skew)) {
    in.at(1).refuse("weights need a matrix of real numbers that is general or symmetric");
  }
  RawGraph graph{header.rows, (header.array ? read_array : read_coordinates)(in, header, weights)};
  graph.weights = weights.take();
  if (header.graph) return as_adjacency(in, header, std::move(graph));
  if (header.mirrored) add_reverse_arcs(graph);
  for (Edge& entry : graph.edges) entry.v += header.rows;
  graph.vertex_count += header.columns;
  graph.names = SideNames{header.rows};
  return graph;
}

void write_matrix_market(const RawGraph& graph, TextSink& out) {
  const std::optional<Vertex> left = graph.left_count();
  out.put("%%MatrixMarket matrix coordinate ", graph.weights ? "real " : "pattern ",
          left || graph.directed ? "general\n" : "symmetric\n");
  if (left) {
    contest_format.write(graph, out);
    return;
  }
  out.put(graph.directed ? digraph_mark : graph_mark, '\n');
  out.put(graph.vertex_count, ' ', graph.vertex_count, ' ', graph.edges.size(), '\n');
  for (std::size_t i = 0; auto [row, column] : graph.edges) {
    if (!graph.directed && row < column) std::swap(row, column);
    out.put(row + 1, ' ', column + 1, weight_after(" ", graph, i++), '\n');
  }
}

}  // namespace

constexpr Format mtx_format{.name = "mtx",
                            .extensions = "mtx mm",
                            .has_signature = has_banner,
                            .options = "adjacency bipartite index_base zeros",
                            .holds = {.repeats = true,
                                      .arcs = true,
                                      .direction = true,
                                      .weights = Holds::Numbers::decimals},
                            .fit = as_matrix,
                            .read = [](Reading& in) { return one_graph(read_matrix_market(in)); },
                            .write = write_matrix_market};

}  // namespace gallai::formats
