#include <gallai/report/figures/drawing.hpp>

#include <algorithm>
#include <memory>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/bipartition.hpp>
#include <gallai/core/disjoint_sets.hpp>
#include <gallai/core/weight_numbers.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/graph/graph6.hpp>
#include <gallai/problems/description.hpp>
#include <gallai/records/graph_json.hpp>

namespace gallai::report {
namespace {

constexpr const char* too_large_to_draw =
    "The graph is too large for a picture, so this is a summary.";

bool is_legible(const RawGraph& graph) {
  // Past this many for each vertex, or this many in a small graph, the eye cannot follow an edge.
  constexpr std::size_t links_per_node = 3;
  constexpr std::size_t links_when_small = 70;
  return graph.edges.size() <= std::max(links_when_small, links_per_node * graph.vertex_count) &&
         (graph.vertex_count <= max_embedded_vertices || draws_well_when_large(graph));
}

/// An arc is marked in its own direction if it has one.
void set_stroke(Scene& scene, Edge edge, Stroke stroke) {
  const auto find = [&](Edge ends) {
    return std::ranges::find(scene.links, ends, &Scene::Link::ends);
  };
  auto link = find(edge);
  if (link == scene.links.end() || !scene.directed) link = std::min(link, find({edge.v, edge.u}));
  if (link != scene.links.end()) link->stroke = stroke;
}

void add_mark(Scene& scene, const problems::Mark& mark) {
  for (const Edge edge : mark.edges) set_stroke(scene, edge, std::get<Stroke>(mark.symbol));
  for (const Vertex v : mark.vertices) {
    if (const auto* look = std::get_if<Look>(&mark.symbol)) {
      scene.nodes.at(v).look = *look;
    } else {
      scene.nodes.at(v).ringed = true;
    }
  }
  const Scene::Key key{mark.symbol, mark.meaning};
  const bool used = !mark.vertices.empty() || !mark.edges.empty();
  if (used && std::ranges::count(scene.legend, key) == 0) scene.legend.push_back(key);
}

Scene marked(const RawGraph& graph, const problems::Picture& picture) {
  Scene scene{.directed = graph.directed};
  for (Vertex v = 0; v < graph.vertex_count; ++v) scene.nodes.push_back({graph.name(v)});
  for (const Edge edge : graph.edges) scene.links.push_back({edge});
  for (std::size_t i = 0; graph.weights && i < scene.links.size(); ++i) {
    scene.links[i].weight = shown_name(weight_text(*graph.weights, i));
  }
  for (Vertex v = 0; graph.costs && v < graph.vertex_count; ++v) {
    scene.nodes[v].remark = shown_name(weight_text(*graph.costs, v));
  }
  for (const problems::Mark& mark : picture.marks) add_mark(scene, mark);
  for (const auto& [v, remark] : picture.remarks) scene.nodes.at(v).remark = remark;
  // A mark that later ones have covered everywhere needs no key.
  std::erase_if(scene.legend, [&](const Scene::Key& key) {
    const auto* stroke = std::get_if<Stroke>(&key.symbol);
    return stroke != nullptr && std::ranges::count(scene.links, *stroke, &Scene::Link::stroke) == 0;
  });
  return scene;
}

constexpr Vertex most_framed_vertices = 40;
constexpr std::size_t most_framed_edges = 120;

/// Unseen edges between the components keep them in one frame.
std::string frame(std::size_t number, const RawGraph& graph, const std::string& code) {
  constexpr std::size_t longest_code = 24;
  const std::string title =
      code.size() <= longest_code ? code : counted(graph.vertex_count, "vertex", "vertices");
  std::string text =
      fmt::format("  subgraph cluster{} {{\n    label=\"{}\";", number, for_dot(title));
  const auto link = [&](Edge edge, std::string_view look) {
    text += fmt::format(" v{0}_{1} -> v{0}_{2}{3};", number, edge.u, edge.v, look);
  };
  DisjointSets parts(graph.vertex_count);
  for (Vertex v = 0; v < graph.vertex_count; ++v) text += fmt::format(" v{}_{};", number, v);
  for (const Edge edge : graph.edges) {
    parts.merge(edge.u, edge.v);
    link(edge, graph.directed ? " [dir=forward, len=0.8]" : "");
  }
  for (Vertex v = 1; v < graph.vertex_count; ++v) {
    if (parts.merge(0, v)) link({0, v}, " [style=invis]");
  }
  return text + "\n  }\n";
}

}  // namespace

Scene scene_of(const RawGraph& graph, const problems::Picture& picture) {
  const std::optional<BlockForm>& form = picture.block_form;
  Scene scene{.placed = true};
  if (is_legible(graph)) {
    BlockForm sides = form.value_or(BlockForm{});
    if (const auto given = form ? std::nullopt : given_sides(graph)) {
      for (Vertex v = 0; v < graph.vertex_count; ++v) {
        ((*given)[v] == Side::left ? sides.rows : sides.columns).push_back(v);
      }
    }
    scene = marked(graph, picture);
    lay_out(scene, graph, sides.rows, sides.columns);
  }
  if (form && scene.placed) add_block_plot(scene, graph, *form);
  return scene;
}

void add_drawing(Section& section, const RawGraph& graph, const problems::Picture& picture,
                 std::string caption) {
  if (graph.vertex_count == 0) return;
  const auto shown = std::make_shared<const Scene>(scene_of(graph, picture));
  section.blocks.push_back(
      shown->empty()
          ? Block(Text(too_large_to_draw))
          : Figure{.caption = std::move(caption), .script = to_dot(*shown), .scene = shown});
}

void add_drawing(Section& section, const Entry& entry, std::string caption) {
  if (!entry.input["graph"]) {
    section.blocks.emplace_back(Text(too_large_to_draw));
    return;
  }
  const RawGraph graph = from_node_link(entry.input["graph"]);
  add_drawing(section, graph, problems::problem_of_kind(entry.kind)->saved_picture(entry, graph),
              std::move(caption));
}

void add_sheets(Section& section, const lab::Examples& examples) {
  for (const auto& [label, graphs] : examples) {
    std::string frames;
    std::size_t drawn = 0;
    for (const lab::Example& example : graphs) {
      RawGraph graph;
      decode_nauty_line(example.code, graph);
      if (graph.vertex_count > most_framed_vertices || graph.edges.size() > most_framed_edges)
        continue;
      frames += frame(drawn++, graph, example.code);
    }
    if (drawn < graphs.size()) {
      section.blocks.emplace_back(Text(fmt::format("The record has {} too large to draw here.",
                                                   counted(graphs.size() - drawn, "graph"))));
    }
    if (drawn == 0) continue;
    section.blocks.emplace_back(
        Figure{.caption = fmt::format("The smallest graphs that count as {}, each with its code.",
                                      in_quotes(label)),
               .script = R"(digraph sheet {
  graph [layout=fdp, packmode=array_i4, pack=12, splines=false, pad=0.12, labelloc=b,
         color="#c9ced3", fontname=Courier, fontsize=13];
  node [shape=circle, label="", width=0.13, style=filled, fillcolor="#bfe2f7", color="#0072b2"];
  edge [dir=none, color="#454c54", len=0.42, arrowsize=0.6];
)" + frames + "}\n"});
  }
}

}  // namespace gallai::report
