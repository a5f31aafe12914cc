#include <gallai/report/figures/drawing.hpp>

#include <algorithm>
#include <memory>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/bipartition.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/problems/description.hpp>
#include <gallai/records/graph_json.hpp>
#include <gallai/report/figures/block_plot.hpp>
#include <gallai/report/figures/layout.hpp>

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
  for (const problems::Mark& mark : picture.marks) add_mark(scene, mark);
  for (const auto& [v, remark] : picture.remarks) scene.nodes.at(v).remark = remark;
  // A mark that later ones have covered everywhere needs no key.
  std::erase_if(scene.legend, [&](const Scene::Key& key) {
    const auto* stroke = std::get_if<Stroke>(&key.symbol);
    return stroke != nullptr && std::ranges::count(scene.links, *stroke, &Scene::Link::stroke) == 0;
  });
  return scene;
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
  if (!shown->empty()) {
    section.blocks.emplace_back(
        Figure{.caption = std::move(caption), .script = to_dot(*shown), .scene = shown});
    return;
  }
  std::vector<std::uint64_t> degrees(graph.vertex_count);
  for (const auto [u, v] : graph.edges) {
    ++degrees[u];
    ++degrees[v];
  }
  std::ranges::sort(degrees);
  section.blocks.emplace_back(
      Text(fmt::format("{} Its degrees run from {} to {}, with a median of {}.", too_large_to_draw,
                       with_commas(degrees.front()), with_commas(degrees.back()),
                       with_commas(degrees[degrees.size() / 2]))));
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

}  // namespace gallai::report
