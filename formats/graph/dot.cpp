// Graphviz's language.

#include <string>

#include <fmt/core.h>

#include <gallai/formats/graph/fitting.hpp>
#include <gallai/formats/graph/format.hpp>
#include <gallai/formats/graph/weights.hpp>

namespace gallai::formats {
namespace {

std::string quoted_name(const RawGraph& graph, Vertex v) {
  std::string id = "\"";
  for (const char c : graph.name(v)) {
    if (c == '"' || c == '\\') id += '\\';
    id += c;
  }
  return id + '"';
}

bool is_dot(std::string_view text) {
  text = after_comments(text);
  std::string keyword = take_token(text);
  if (keyword == "strict") keyword = take_token(text);
  if (keyword != "graph" && keyword != "digraph") return false;
  if (!text.starts_with('{')) take_token(text);
  return text.starts_with('{') || (text.empty() && keyword == "digraph");
}

void write_dot(const RawGraph& graph, TextSink& out) {
  out.put(graph.directed ? "digraph {\n" : "graph {\n");
  for (Vertex v = 0; v < graph.vertex_count; ++v) {
    out.put("  ", quoted_name(graph, v));
    if (graph.costs) out.put(" [cost=\"", weight_text(*graph.costs, v), "\"]");
    if (!graph.positions.empty()) {
      out.put(fmt::format(" [pos=\"{},{}\"]", graph.positions[v].x, graph.positions[v].y));
    }
    out.put(";\n");
  }
  for (std::size_t i = 0; const auto [u, v] : graph.edges) {
    out.put("  ", quoted_name(graph, u), graph.directed ? " -> " : " -- ", quoted_name(graph, v),
            weight_after(" [weight=\"", graph, i++), graph.weights ? "\"];\n" : ";\n");
  }
  out.put("}\n");
}

}  // namespace

constexpr Format dot_format{
    .name = "dot",
    .extensions = "dot gv",
    .has_signature = is_dot,
    .options = "bipartite",
    .holds = document_holds(Holds::Numbers::fractions, /*many_graphs=*/true),
    .can_spell = survives_cleaning,
    .read = read_dot,
    .write = write_dot};

}  // namespace gallai::formats
