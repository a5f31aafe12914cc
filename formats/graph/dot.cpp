// Graphviz's language.

#include <gallai/core/weight_numbers.hpp>
#include <gallai/formats/graph/format.hpp>
#include <gallai/formats/text/document.hpp>

namespace gallai::formats {
namespace {

bool is_dot(std::string_view text) {
  constexpr Syntax dot{.marks = "{[/"};
  text = after_comments(text);
  std::string keyword = lower_case(take_token(text, dot));
  if (keyword == "strict") keyword = lower_case(take_token(text, dot));
  if (keyword != "graph" && keyword != "digraph") return false;
  if (!text.starts_with('{')) take_token(text, dot);
  return text.starts_with('{') || (text.empty() && keyword == "digraph");
}

void write_dot(const RawGraph& graph, TextSink& out) {
  out.put(graph.directed ? "digraph {\n" : "graph {\n");
  for (Vertex v = 0; v < graph.vertex_count; ++v) {
    out.put("  ", with_backslashes(graph.name(v)));
    if (graph.costs) out.put(" [cost=\"", weight_text(*graph.costs, v), "\"]");
    if (!graph.positions.empty()) {
      out.put(fmt::format(" [pos=\"{},{}\"]", graph.positions[v].x, graph.positions[v].y));
    }
    out.put(";\n");
  }
  for (std::size_t i = 0; const auto [u, v] : graph.edges) {
    out.put("  ", with_backslashes(graph.name(u)), graph.directed ? " -> " : " -- ",
            with_backslashes(graph.name(v)), weight_after(" [weight=\"", graph, i++),
            graph.weights ? "\"];\n" : ";\n");
  }
  out.put("}\n");
}

}  // namespace

constexpr Format dot_format{
    .name = "dot",
    .extensions = "dot gv",
    .has_signature = is_dot,
    .options = "bipartite names",
    .holds = document_holds(Holds::Numbers::fractions, /*many_graphs=*/true),
    .can_spell = survives_cleaning,
    .read = read_dot,
    .write = write_dot};

}  // namespace gallai::formats
