// A scene in Graphviz's language.

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include <fmt/core.h>

#include <gallai/core/wording.hpp>
#include <gallai/report/figures/scene.hpp>

namespace gallai::report {
namespace {

struct DotStyle {
  std::string_view attributes;
  std::string_view symbol;
};

// Okabe and Ito's colours, lightened so that names can be read on them.
constexpr std::array<DotStyle, 6> dot_looks{{
    {"", "○"},
    {R"(, fillcolor="#bfe2f7", color="#0072b2")", R"(<font color="#56b4e9">●</font>)"},
    {R"(, shape=box, fillcolor="#f6c35b", color="#8a5f00")", R"(<font color="#e69f00">■</font>)"},
    {R"(, shape=diamond, style="filled,dashed")", "◇"},
    {R"(, style="filled,dotted", fontcolor="#6b7278")", "◌"},
    {R"(, shape=hexagon, fillcolor="#a8e0cf", color="#006b4e", penwidth=2)",
     R"(<font color="#009e73">⬢</font>)"},
}};

constexpr std::array<DotStyle, 4> dot_strokes{{
    {"", R"(<font color="#7d858d">―</font>)"},
    {R"( [color="#1b1f24", penwidth=4])", "▬"},
    {R"( [color="#b34700:white:#b34700", penwidth=2])", R"(<font color="#b34700"><b>═</b></font>)"},
    {R"( [style=dashed])", R"(<font color="#7d858d">- -</font>)"},
}};

const DotStyle& dot_style(Look look) { return dot_looks.at(static_cast<std::size_t>(look)); }
const DotStyle& dot_style(Stroke line) { return dot_strokes.at(static_cast<std::size_t>(line)); }
DotStyle dot_style(Ring /*ring*/) { return {", peripheries=2", "◎"}; }

/// A vertex's own name, so that the DOT file can be read as the graph. Only what DOT cannot hold is
/// spelt out, after a single backslash, which keeps different names apart.
std::string dot_id(std::string_view name) {
  std::string doubled;
  for (const char c : name) doubled.append(c == '\\' ? 2 : 1, c);
  return '"' + escaped(doubled, {{'"', "\\\""}}) + '"';
}

/// Whether the names can be the ids. Graphviz copies ids into SVG with their entities unescaped,
/// and its parser has a limit on their length.
bool names_are_ids(const Scene& scene) {
  std::set<std::string_view> met;
  return std::ranges::all_of(scene.nodes, [&](const Scene::Node& node) {
    const std::string& name = node.name;
    return !name.empty() && name.size() < 1000 && !name.starts_with('%') &&
           name.find(';', name.find('&')) == name.npos && legible(name) == printable(name) &&
           met.insert(name).second;
  });
}

std::string node_attributes(const Scene::Node& node, bool placed) {
  std::string label = for_dot(shown_name(node.name));
  if (!node.remark.empty()) label += "\\n" + for_dot(node.remark);
  return fmt::format(
      "[label=\"{}\"{}{}{}]", label, dot_style(node.look).attributes,
      node.ringed ? dot_style(Ring{}).attributes : "",
      placed ? fmt::format(", pos=\"{:.1f},{:.1f}\"", node.place.x, node.place.y) : "");
}

/// Text in the xdot format, which counts its bytes. An invisible word joiner keeps a backslash from
/// escaping what follows, and an ampersand from beginning an entity in SVG.
std::string xdot_text(std::string_view text) {
  const std::string shown = escaped(text, {{'\\', "\\\u2060"}, {'&', "&\u2060"}});
  std::string counted_text = fmt::format("{} -{}", shown.size(), escaped(shown, {{'"', "\\\""}}));
  // Later versions of Graphviz leave backslashes out of the count, and read that much further.
  return counted_text.append(static_cast<std::size_t>(std::ranges::count(shown, '\\')), ' ');
}

std::string background(const Scene& scene) {
  if (scene.tiles.empty() && scene.inscriptions.empty()) return {};
  std::string text = "  _background=\"";
  for (const auto& [low, high, fill, outline] : scene.tiles) {
    text += fmt::format(
        "c 7 -#{4} C 7 -#{5} P 4 {0:.1f} {1:.1f} {2:.1f} {1:.1f} {2:.1f} {3:.1f} {0:.1f} {3:.1f} "
        "\\\n",
        low.x, low.y, high.x, high.y, outline, fill);
  }
  text += "c 7 -#1b1f24 F 13 9 -Helvetica \\\n";
  for (const auto& [words, place, anchor] : scene.inscriptions) {
    if (words.empty()) continue;
    text += fmt::format("T {:.1f} {:.1f} {} {:.0f} {} \\\n", place.x, place.y,
                        static_cast<int>(anchor), text_width(words), xdot_text(words));
  }
  return text + "\";\n";
}

std::string legend_table(const Scene& scene) {
  if (scene.legend.empty()) return {};
  std::string text =
      R"(  label=<<table border="0" cellspacing="0" cellpadding="1"><tr><td> </td></tr>)";
  for (const auto& [symbol, meaning] : scene.legend) {
    text += fmt::format("\n    <tr><td>{}</td><td align=\"left\">{}</td></tr>",
                        std::visit([](auto each) { return dot_style(each).symbol; }, symbol),
                        escaped(meaning, {{'&', "&amp;"}, {'<', "&lt;"}, {'>', "&gt;"}}));
  }
  return text + "</table>>;\n";
}

/// On a long link the weight stands off the middle, where links between two columns cross.
std::string weight_label(const Scene& scene, const Scene::Link& link) {
  constexpr double long_link = 120;
  if (link.weight.empty()) return {};
  const Vec2 from = scene.nodes[link.ends.u].place;
  const Vec2 to = scene.nodes[link.ends.v].place;
  const bool is_long = scene.placed && std::hypot(to.x - from.x, to.y - from.y) > long_link;
  return fmt::format(
      R"( [taillabel=<<table border="0" cellpadding="0" cellspacing="0" bgcolor="white">)"
      "<tr><td>{}</td></tr></table>>, labelangle=0, labeldistance={}, fontname=Helvetica, "
      "fontsize=11]",
      link.weight, is_long ? 3.0 : 1.6);
}

}  // namespace

std::string for_dot(std::string_view text) {
  return escaped(text, {{'\\', "\\\\"}, {'"', "\\\""}, {'&', "&amp;"}});
}

std::string to_dot(const Scene& scene) {
  constexpr std::size_t most_routed_edges = 150;
  double widest = 0;
  for (const Scene::Node& node : scene.nodes) widest = std::max(widest, node_size(node).x);
  std::string text = fmt::format(
      R"({} gallai {{
  graph [{}, splines={}, outputorder=edgesfirst,
         pad=0.12, fontname=Helvetica, fontsize=13];
  node [style=filled, fillcolor=white, color="#454c54", fontname=Helvetica, fontsize=13,
        width=0.42, height=0.36, margin="0.06,0.03"];
  edge [color="#7d858d", len={:.2f}, arrowsize=0.8];
{}{})",
      scene.directed ? "digraph" : "graph",
      scene.placed ? "layout=nop" : R"(layout=neato, overlap=vpsc, normalize=true, sep="+7")",
      !scene.straight && scene.links.size() <= most_routed_edges, 0.75 + widest / 240,
      background(scene), legend_table(scene));
  const bool named = names_are_ids(scene);
  const auto id = [&](Vertex v) { return named ? dot_id(scene.nodes[v].name) : std::to_string(v); };
  for (Vertex v = 0; v < scene.nodes.size(); ++v) {
    text += fmt::format("  {} {};\n", id(v), node_attributes(scene.nodes[v], scene.placed));
  }
  for (const Scene::Link& link : scene.links) {
    text +=
        fmt::format("  {} {} {}{}{};\n", id(link.ends.u), scene.directed ? "->" : "--",
                    id(link.ends.v), dot_style(link.stroke).attributes, weight_label(scene, link));
  }
  return text + "}\n";
}

}  // namespace gallai::report
