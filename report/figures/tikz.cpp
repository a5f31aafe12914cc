// A scene in TikZ. It needs no TikZ library, so it can be \input anywhere in a document.

#include <algorithm>
#include <array>
#include <map>
#include <sstream>

#include <fmt/core.h>

#include <gallai/formats/text/unicode.hpp>
#include <gallai/report/figures/figures.hpp>
#include <gallai/report/figures/scene.hpp>

namespace gallai::report {
namespace {

constexpr std::pair<std::string_view, std::string_view> tikz_opening[]{
#include "tikz.inc"
};

constexpr std::array<std::string_view, 6> tikz_looks{"vertex",      "blue oval", "orange box",
                                                     "dashed oval", "faded",     "green box"};
constexpr std::array<std::string_view, 4> tikz_strokes{"link", "bold link", "double link",
                                                       "dashed link"};

std::string_view style_of(Look look) { return tikz_looks.at(static_cast<std::size_t>(look)); }
std::string_view style_of(Ring /*ring*/) { return "vertex, ring"; }
std::string_view style_of(Stroke stroke) {
  return tikz_strokes.at(static_cast<std::size_t>(stroke));
}

/// The typewriter font has all of ASCII in its own places.
std::string for_latex(std::string_view text) {
  const std::string shown = legible(text);
  std::string safe;
  for (std::string_view rest = shown; !rest.empty();) {
    const std::string_view before = rest;
    const auto code = static_cast<unsigned>(formats::take_character(rest).value_or(0xFFFD));
    const std::string_view character = before.substr(0, before.size() - rest.size());
    if (code >= 0x80) {
      safe += fmt::format("\\unichar{{{:04X}}}{{{}}}", code, character);
    } else if (character.find_first_of("#$%&_{}\\^~<>|\"`") == 0) {
      safe += fmt::format("\\texttt{{\\char{}}}", code);
    } else {
      safe += character == "-" ? "-{}" : character;
    }
  }
  return safe;
}

std::string at(Vec2 place) { return fmt::format("({:.1f},{:.1f})", place.x, place.y); }

/// Takes the places from Graphviz's plain format, which lists the nodes first, in order, in inches.
void place_by_graphviz(Scene& scene) {
  constexpr double points_an_inch = 72;
  Scene nameless = scene;
  nameless.legend.clear();
  for (Scene::Node& node : nameless.nodes) {
    node.name.assign(static_cast<std::size_t>(text_width(shown_name(node.name)) / 7), 'n');
  }
  nameless.nodes.front().name.clear();  // No id, so all nodes go by their numbers.
  std::istringstream plain(render({.script = to_dot(nameless)}, "plain"));
  std::string line;
  std::getline(plain, line);
  for (Scene::Node& node : scene.nodes) {
    std::string word;
    plain >> word >> word >> node.place.x >> node.place.y;
    std::getline(plain, line);
    node.place = {node.place.x * points_an_inch, node.place.y * points_an_inch};
  }
}

std::string tikz_background(const Scene& scene) {
  constexpr std::array<std::string_view, 3> anchors{"base west", "base", "base east"};
  std::string text;
  for (const auto& [low, high, fill, outline] : scene.tiles) {
    text +=
        fmt::format("  \\tile{{{}}}{{{}}} {} rectangle {};\n", outline, fill, at(low), at(high));
  }
  for (const auto& [words, place, anchor] : scene.inscriptions) {
    text +=
        fmt::format("  \\node[anchor={}, inner sep=0] at {} {{{}}};\n",
                    anchors.at(static_cast<std::size_t>(static_cast<std::ptrdiff_t>(anchor) + 1)),
                    at(place), for_latex(words));
  }
  return text;
}

std::string tikz_nodes(const Scene& scene) {
  std::string text;
  for (std::size_t v = 0; v < scene.nodes.size(); ++v) {
    const Scene::Node& node = scene.nodes[v];
    text += fmt::format("  \\node[{}{}] (v{}) at {} {{{}{}}};\n", style_of(node.look),
                        node.ringed ? ", ring" : "", v, at(node.place),
                        for_latex(shown_name(node.name)),
                        node.remark.empty() ? "" : "\\\\{}" + for_latex(node.remark));
  }
  return text;
}

/// Whether the straight line of a link would run through a third node.
bool is_obstructed(const Scene& scene, Edge ends) {
  const Vec2 from = scene.nodes[ends.u].place;
  const Vec2 way{scene.nodes[ends.v].place.x - from.x, scene.nodes[ends.v].place.y - from.y};
  const double squared = way.x * way.x + way.y * way.y;
  return std::ranges::any_of(scene.nodes, [&](const Scene::Node& node) {
    const Vec2 to{node.place.x - from.x, node.place.y - from.y};
    const double along = to.x * way.x + to.y * way.y;
    const double across = to.x * way.y - to.y * way.x;
    return along > 0.01 * squared && along < 0.99 * squared && across * across < 144 * squared;
  });
}

/// Links between the same two nodes bend more and more, to either side in turn.
std::string tikz_links(const Scene& scene) {
  std::map<Edge, int> earlier;
  std::string text;
  for (const auto& [ends, stroke, weight] : scene.links) {
    int turn = earlier[{std::min(ends.u, ends.v), std::max(ends.u, ends.v)}]++;
    std::string path = "--";
    if (ends.u == ends.v) {
      path = fmt::format("to[out=115, in=65, loop, distance={}pt]", 16 + 8 * turn);
    } else if (turn += !scene.straight && is_obstructed(scene, ends) ? 1 : 0; turn > 0) {
      path = fmt::format("to[bend {}={}]", (turn % 2 == 0) == (ends.u < ends.v) ? "left" : "right",
                         std::min(25 * ((turn + 1) / 2), 90));
    }
    if (!weight.empty()) {
      path += fmt::format(" node[pos=0.3, fill=white, inner sep=1pt] {{\\scriptsize {}}}",
                          for_latex(weight));
    }
    text += fmt::format("  \\draw[{}{}] (v{}) {} (v{});\n", style_of(stroke),
                        scene.directed ? ", ->" : "", ends.u, path, ends.v);
  }
  return text;
}

std::string tikz_legend(const Scene& scene) {
  Vec2 place = bounds(scene).low;
  place = {place.x + 12, place.y - 8};
  std::string text;
  for (const auto& [symbol, meaning] : scene.legend) {
    place.y -= 18;
    text += fmt::format("  \\key{}{{{}}}{{{}}}{{{}}}\n",
                        std::holds_alternative<Stroke>(symbol) ? "link" : "vertex",
                        std::visit([](auto each) { return style_of(each); }, symbol), at(place),
                        for_latex(meaning));
  }
  return text;
}

}  // namespace

std::string to_tikz(Scene scene) {
  if (!scene.placed && !scene.nodes.empty()) place_by_graphviz(scene);
  return fmt::format("{}{}{}{}{}\\end{{tikzpicture}}%\n", tikz_opening[0].second,
                     tikz_background(scene), tikz_nodes(scene), tikz_links(scene),
                     tikz_legend(scene));
}

}  // namespace gallai::report
