// The three formats with a row for each edge, and their writers.

#include <gallai/formats/graph/edge_table.hpp>
#include <gallai/formats/graph/format.hpp>
#include <gallai/formats/text/cells.hpp>

namespace gallai::formats {
namespace {

std::vector<Vertex> isolated_vertices(const RawGraph& graph) {
  std::vector<bool> touched(graph.vertex_count);
  for (const auto [u, v] : graph.edges) touched[u] = touched[v] = true;
  std::vector<Vertex> isolated;
  for (Vertex v = 0; v < graph.vertex_count; ++v) {
    if (!touched[v]) isolated.push_back(v);
  }
  return isolated;
}

void write_numbered_list(const RawGraph& graph, std::uint64_t first, TextSink& out) {
  out.put(graph.vertex_count, ' ', graph.edges.size(), '\n');
  for (std::size_t i = 0; const auto [u, v] : graph.edges) {
    out.put(first + u, ' ', first + v, weight_after(" ", graph, i++), '\n');
  }
  const auto has_zero = [](Edge edge) { return edge.u == 0 || edge.v == 0; };
  if (first == 0 && graph.vertex_count > 0 && std::ranges::none_of(graph.edges, has_zero)) {
    out.put(from_zero_mark, '\n');
  }
}

void write_named_list(const RawGraph& graph, TextSink& out) {
  for (std::size_t i = 0; const auto [u, v] : graph.edges) {
    out.put(as_word(graph.name(u)), ' ', as_word(graph.name(v)), weight_after(" ", graph, i++),
            '\n');
  }
  for (const Vertex v : isolated_vertices(graph)) out.put(csv_quoted(graph.name(v)), '\n');
}

void write_edges(const RawGraph& graph, TextSink& out) {
  const auto* numbered = std::get_if<NumberedNames>(&graph.names);
  if (numbered != nullptr && numbered->first <= 1)
    return write_numbered_list(graph, numbered->first, out);
  out.put(edge_list_mark);
  write_named_list(graph, out);
}

void write_edgelist(const RawGraph& graph, TextSink& out) {
  if (graph.vertex_count == 0) out.put(edge_list_mark);
  write_named_list(graph, out);
}

/// Other programs read only the plain lines, and we must not take the first for a count line.
Fit as_edgelist(const RawGraph& graph) {
  Fit fit;
  bool quoted = !isolated_vertices(graph).empty();
  for (Vertex v = 0; v < graph.vertex_count && !quoted; ++v)
    quoted = as_word(graph.name(v)) != graph.name(v);
  if (quoted) {
    fit.notes.emplace_back(
        "networkx and igraph do not read the names in quotes, which vertices without edges have "
        "too; they read graphml");
  }
  if (!graph.weights && graph.edges.size() > 1 &&
      graph.name(graph.edges[0].v) == std::to_string(graph.edges.size() - 1)) {
    fit.changed = graph;
    std::ranges::rotate(fit.changed->edges,
                        std::ranges::find_if(fit.changed->edges, [&](Edge edge) {
                          return edge.v != graph.edges[0].v;
                        }));
  }
  return fit;
}

void write_csv(const RawGraph& graph, TextSink& out) {
  out.put(graph.weights ? "source,target,weight\n" : csv_header);
  for (std::size_t i = 0; const auto [u, v] : graph.edges) {
    out.put(as_csv_cell(graph.name(u)), ',', as_csv_cell(graph.name(v)),
            weight_after(",", graph, i++), '\n');
  }
  for (const Vertex v : isolated_vertices(graph)) out.put(as_csv_cell(graph.name(v)), ",\n");
}

constexpr std::string_view edge_table_options =
    "bipartite columns header index_base zeros na totals";
constexpr Holds edge_table_holds{
    .loops = true, .repeats = true, .arcs = true, .weights = Holds::Numbers::fractions};

}  // namespace

constexpr Format edges_format{
    .name = "edges",
    .extensions = "edges el",
    .has_signature =
        [](std::string_view head) { return head.starts_with(edge_list_mark) || is_konect(head); },
    .options = edge_table_options,
    .holds = edge_table_holds,
    .can_spell = survives_cleaning,
    .read = [](Reading& in) { return one_graph(read_edge_table(in, GraphFormat::edges)); },
    .write = write_edges};

constexpr Format edgelist_format{
    .name = "edgelist",
    .extensions = "edgelist ncol",
    .options = edge_table_options,
    .holds = edge_table_holds,
    .can_spell = survives_cleaning,
    .fit = as_edgelist,
    .read = [](Reading& in) { return one_graph(read_edge_table(in, GraphFormat::edgelist)); },
    .write = write_edgelist};

constexpr Format csv_format{
    .name = "csv",
    .extensions = "csv tsv",
    .has_signature = [](std::string_view head) { return head.starts_with(csv_header); },
    .options = edge_table_options,
    .holds = edge_table_holds,
    .can_spell = [](std::string_view name) { return survives_cleaning(name) && !name.empty(); },
    .read = [](Reading& in) { return one_graph(read_edge_table(in, GraphFormat::csv)); },
    .write = write_csv};

}  // namespace gallai::formats
