// DIMACS and PACE: "p KIND n m", then a line for each edge. Lines that begin with "c" are comments.

#include <gallai/core/graph_edits.hpp>
#include <gallai/formats/graph/format.hpp>
#include <gallai/formats/graph/weights.hpp>

namespace gallai::formats {
namespace {

bool is_remark(std::string_view word) { return word.starts_with('c') || word.starts_with('C'); }

/// What follows the "p" of the problem line.
Words problem_line(Reading& in) {
  while (auto words = in.next_words()) {
    const std::string first = lower_case(words->take());
    if (first == "p") return *words;
    if (is_remark(first)) continue;
    if ((is_natural(first) || first == "e" || first == "a") && is_natural(words->peek())) {
      in.refuse("an edge comes before the header \"p edge n m\"");
    }
    in.note_title();
  }
  in.refuse("the file ends before its header \"p edge n m\"");
}

/// Many files list each edge in both directions, and some of those count it only once.
bool counts_distinct_edges(const RawGraph& graph, std::size_t promised) {
  return graph.edges.size() > promised && graph.edges.size() <= 2 * promised &&
         without_repeats(graph).edges.size() == promised;
}

void write_lines(const RawGraph& graph, std::string_view kind, std::string_view before,
                 TextSink& out) {
  out.put("p ", kind, ' ', graph.vertex_count, ' ', graph.edges.size(), '\n');
  const std::string usual = graph.directed ? " 1" : "";
  for (std::size_t i = 0; const auto [u, v] : graph.edges) {
    out.put(before, u + 1, ' ', v + 1,
            graph.weights && !before.empty() ? weight_after(" ", graph, i++) : usual, '\n');
  }
}

/// The KIND of a line "p KIND n m" near the top, or nothing.
std::string problem_kind(std::string_view head) {
  for (const std::string_view line : opening_lines(head)) {
    const std::vector<std::string_view> words = Words(line).all(5);
    if (words.size() < 3 || lower_case(words[0]) != "p" || !is_real(words[2])) continue;
    std::string kind = lower_case(words[1]);
    const bool whole = words.size() == 4 && is_real(words[3]) && line.find_first_of(",;") == npos;
    if (is_listed(kind, "edge edges col td af") || (whole && !is_real(kind))) return kind;
  }
  return {};
}

bool is_pace(std::string_view head) { return is_listed(problem_kind(head), "td tw ds vc cep"); }

/// From a line "n VERTEX WEIGHT".
void add_cost(const Reading& in, const std::vector<std::string_view>& line,
              const Numbering& numbering, WeightList& costs, std::vector<Vertex>& vertices) {
  if (line.size() < 3) return;
  if (costs.is_wanted()) vertices.push_back(in.vertex(line[1], numbering));
  costs.add(line[2]);
}

/// The costs that such lines have given to these vertices, in the vertices' order.
Weights in_order(const Reading& in, const Weights& listed, const std::vector<Vertex>& vertices,
                 Vertex count) {
  std::vector<bool> seen(count);
  Weights ordered = listed;
  for (std::size_t i = 0; i < vertices.size(); ++i) {
    if (vertices.size() != count || seen[vertices[i]])
      in.refuse("each vertex needs one line \"n VERTEX WEIGHT\"");
    seen[vertices[i]] = true;
    ordered.scaled[vertices[i]] = listed.scaled[i];
  }
  return ordered;
}

RawGraph read_dimacs(Reading& in) {
  Words header = problem_line(in);
  const std::string kind = is_real(header.peek()) ? "edge" : lower_case(header.take());
  if (is_one_of(kind, {"cnf", "wcnf", "sat", "hs", "htd", "ocr", "af"})) {
    in.refuse("a problem of kind {} is not a plain graph", in_quotes(kind));
  }
  RawGraph graph{.vertex_count = in.vertex_count(header.take())};
  const std::size_t promised = in.edge_count(header.take());
  const Numbering numbering = in.numbering(graph.vertex_count);
  graph.names = NumberedNames{numbering.first_number};
  graph.directed = is_one_of(kind, {"sp", "max", "min"});

  WeightList weights(in);
  if (weights.is_wanted() && kind == "min")
    in.refuse("a flow's arcs have several numbers, and no one weight");
  WeightList costs(in, WeightList::Of::vertices);
  std::vector<Vertex> costed;
  reserve_promised(graph.edges, promised);
  PairLines usual{numbering, numbering, "e ", 0, false, true};
  while (auto words = in.next_words()) {
    const std::string first = lower_case(words->peek());
    if (first == "n") add_cost(in, words->all(3), numbering, costs, costed);
    if (is_remark(first) || is_one_of(first, {"n", "d", "v", "x"})) continue;  // Vertex data.
    if (first == "p") in.refuse("the file has a second header");
    if (first == "e" || first == "a") words->take();
    usual.prefix = first == "e" ? "e " : first == "a" ? "a " : "";

    const Vertex u = in.vertex(words->take(), numbering);
    graph.edges.push_back({u, in.vertex(words->take(), numbering)});
    weights.add(words->take());
    usual.any_tail = in.has_weights();
    if (graph.edges.size() > 2 * promised) in.refuse_count(promised, {}, "edge");
    if (!weights.is_wanted()) take_pairs(in, usual, 2 * promised, graph.edges);
  }
  if (graph.edges.size() != promised && !counts_distinct_edges(graph, promised)) {
    in.refuse_count(promised, graph.edges.size(), "edge");
  }
  graph.weights = weights.take();
  if (!costed.empty() && costs.name() == "weight" && !graph.directed)  // A flow has supplies there.
    graph.costs = in_order(in, *costs.take(), costed, graph.vertex_count);
  return graph;
}

void write_dimacs(const RawGraph& graph, TextSink& out) {
  write_lines(graph, graph.directed ? "sp" : "edge", graph.directed ? "a " : "e ", out);
}

}  // namespace

constexpr Format dimacs_format{
    .name = "dimacs",
    .extensions = "col clq dimacs",
    .has_signature =
        [](std::string_view head) { return !problem_kind(head).empty() && !is_pace(head); },
    .options = "index_base",
    .holds = {.loops = true,
              .repeats = true,
              .arcs = true,
              .direction = true,
              .weights = Holds::Numbers::decimals},
    .first_number = 1,
    .read = [](Reading& in) { return one_graph(read_dimacs(in)); },
    .write = write_dimacs};

constexpr Format pace_format{
    .name = "pace",
    .extensions = "gr pace",
    .has_signature = is_pace,
    .options = "index_base",
    .holds = {.loops = true, .repeats = true},
    .first_number = 1,
    .read = dimacs_format.read,
    .write = [](const RawGraph& graph, TextSink& out) { write_lines(graph, "td", "", out); }};

}  // namespace gallai::formats
