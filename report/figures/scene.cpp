#include <gallai/report/figures/scene.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <memory>
#include <set>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/bipartition.hpp>
#include <gallai/core/disjoint_sets.hpp>
#include <gallai/core/weight_numbers.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/graph/graph6.hpp>
#include <gallai/problems/description.hpp>
#include <gallai/problems/geography/board.hpp>
#include <gallai/records/graph_json.hpp>

namespace gallai::report {
namespace {

constexpr double gap = 8;  // Between two nodes of a map.

/// The size of a box that any one node fits.
Vec2 largest_node(const Scene& scene) {
  Vec2 largest;
  for (const Scene::Node& node : scene.nodes) {
    const Vec2 size = node_size(node);
    largest = {std::max(largest.x, size.x), std::max(largest.y, size.y)};
  }
  return largest;
}

std::optional<Board> drawable_board(const RawGraph& graph) {
  constexpr std::uint64_t most_squares = 4'000;  // More would be mostly walls.
  std::optional<Board> board = as_board(graph);
  if (board && std::uint64_t{board->rows} * board->columns > most_squares) board.reset();
  return board;
}

/// Names are wider than tall, so two that overlap part upwards and downwards.
void spread_out(Scene& scene, std::span<const Vec2> sizes) {
  constexpr int most_rounds = 40;
  for (int round = 0; round < most_rounds; ++round) {
    for (std::size_t v = 0; v < sizes.size(); ++v) {
      for (std::size_t u = 0; u < v; ++u) {
        Vec2& a = scene.nodes[u].place;
        Vec2& b = scene.nodes[v].place;
        const double overlap = (sizes[u].y + sizes[v].y) / 2 + gap - std::abs(a.y - b.y);
        if (overlap < 1 || 2 * std::abs(a.x - b.x) >= sizes[u].x + sizes[v].x) continue;
        const double shift = a.y < b.y ? overlap / 2 : -overlap / 2;
        a.y -= shift;
        b.y += shift;
      }
    }
  }
}

/// The map keeps its proportions, and grows until no two nodes overlap. It stops short where its
/// names would be too small on a page, and then the nodes that are too close move apart.
bool place_at_coordinates(Scene& scene, std::span<const Vec2> given) {
  if (given.empty() || given.size() != scene.nodes.size()) return false;
  const auto [left, right] = std::ranges::minmax(given, {}, &Vec2::x);
  const auto [bottom, top] = std::ranges::minmax(given, {}, &Vec2::y);
  const double extent = std::max(right.x - left.x, top.y - bottom.y);
  if (!std::isnormal(extent)) return false;

  std::vector<Vec2> unit;
  std::vector<Vec2> sizes;
  const double root = std::sqrt(static_cast<double>(given.size()));
  double side = 50 * root;
  for (std::size_t v = 0; v < given.size(); ++v) {
    unit.push_back({(given[v].x - left.x) / extent, (given[v].y - bottom.y) / extent});
    sizes.push_back(node_size(scene.nodes[v]));
    for (std::size_t u = 0; u < v; ++u) {
      if (unit[u] == unit[v]) continue;
      const double wide = ((sizes[u].x + sizes[v].x) / 2 + gap) / std::abs(unit[u].x - unit[v].x);
      const double tall = ((sizes[u].y + sizes[v].y) / 2 + gap) / std::abs(unit[u].y - unit[v].y);
      side = std::max(side, std::min(wide, tall));
    }
  }
  constexpr double legible_side = 1100;
  side = std::min(side, std::max(legible_side, 140 * root));
  for (std::size_t v = 0; v < given.size(); ++v) {
    scene.nodes[v].place = {unit[v].x * side, unit[v].y * side};
  }
  spread_out(scene, sizes);
  return true;
}

bool place_on_board(Scene& scene, const RawGraph& graph) {
  const std::optional<Board> board = drawable_board(graph);
  if (!board) return false;
  const Vec2 node = largest_node(scene);
  const double side = std::max(node.x, node.y) + (scene.directed ? 22 : 14);
  const auto centre = [side](Board::Cell cell) {
    return Vec2{side * cell.column, -side * cell.row};
  };
  const std::set<Board::Cell> free(board->cells.begin(), board->cells.end());
  for (Vertex row = 0; row < board->rows; ++row) {
    for (Vertex column = 0; column < board->columns; ++column) {
      const auto [x, y] = centre({row, column});
      const char* const floor = (row + column) % 2 == 0 ? "ffffff" : "eef0f2";
      scene.tiles.push_back({{x - side / 2, y - side / 2},
                             {x + side / 2, y + side / 2},
                             free.contains({row, column}) ? floor : "5b636b",
                             "c9ced3"});
    }
  }
  for (std::size_t v = 0; v < scene.nodes.size(); ++v) {
    scene.nodes[v].place = centre(board->cells[v]);
  }
  return scene.straight = true;
}

/// The further apart the ends of a link can be, the wider the gap, so that it misses other nodes.
bool place_in_columns(Scene& scene, std::span<const Vertex> left, std::span<const Vertex> right) {
  if (left.empty() || right.empty()) return false;
  const Vec2 node = largest_node(scene);
  const double step = node.y + 12;
  const double height = step * static_cast<double>(std::max(left.size(), right.size()) - 1);
  const double width = node.x + std::max(90.0, std::min(height * node.x / 70, 900.0));
  for (const auto& [side, x] : {std::pair(left, 0.0), std::pair(right, width)}) {
    double y = step * static_cast<double>(side.size() - 1) / 2;
    for (const Vertex v : side) {
      scene.nodes[v].place = {x, y};
      y -= step;
    }
  }
  return scene.straight = true;
}

/// Whether a graph too large for a record is still worth a picture, as a map or a board is.
bool draws_well_when_large(const RawGraph& graph) {
  constexpr Vertex most_vertices = 1'000;
  return graph.vertex_count <= most_vertices && (!graph.positions.empty() || drawable_board(graph));
}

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

std::string shown_name(std::string_view name) {
  constexpr std::size_t longest_name = 40;
  return shortened(name, longest_name);
}

double text_width(std::string_view text) {
  double width = 0;
  for (const char c : legible(text)) {
    const auto byte = static_cast<unsigned char>(c);
    const bool is_wide = byte >= 0xE3 || (c >= 'A' && c <= 'Z') || c == 'm' || c == 'w';
    if (byte < 0x80 || byte >= 0xC0) width += is_wide ? 12 : 7.5;  // Others continue a character.
  }
  return width;
}

Vec2 node_size(const Scene::Node& node) {
  const double text = std::max(text_width(shown_name(node.name)), text_width(node.remark));
  const double ring = node.ringed ? 8 : 0;
  return {std::max(32.0, 1.3 * text + 14) + ring, (node.remark.empty() ? 28 : 48) + ring};
}

Scene::Tile bounds(const Scene& scene) {
  constexpr double far = std::numeric_limits<double>::max();
  Scene::Tile box{{far, far}, {-far, -far}, {}, {}};
  const auto include = [&box](Vec2 low, Vec2 high) {
    box.low = {std::min(box.low.x, low.x), std::min(box.low.y, low.y)};
    box.high = {std::max(box.high.x, high.x), std::max(box.high.y, high.y)};
  };
  for (const Scene::Tile& tile : scene.tiles) include(tile.low, tile.high);
  for (const Scene::Node& node : scene.nodes) {
    const auto [x, y] = node.place;
    const auto [width, height] = node_size(node);
    include({x - width / 2, y - height / 2}, {x + width / 2, y + height / 2});
  }
  for (const auto& [text, place, anchor] : scene.inscriptions) {
    const double width = text_width(text);
    const double left = place.x - width * (static_cast<int>(anchor) + 1) / 2;
    include({left, place.y - 4}, {left + width, place.y + 12});
  }
  return box.low.x <= box.high.x ? box : Scene::Tile{};
}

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
    scene.placed = place_at_coordinates(scene, graph.positions) || place_on_board(scene, graph) ||
                   place_in_columns(scene, sides.rows, sides.columns);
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
