#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <gallai/core/raw_graph.hpp>
#include <gallai/laboratory/results/tally.hpp>
#include <gallai/problems/picture.hpp>
#include <gallai/report/document.hpp>

/// What a picture of a graph shows, apart from the language that it is written in. Lengths are in
/// points, for text of 13 points, and y grows upwards. Every string is plain text.
namespace gallai::report {

/// A place or a size. In this namespace, a Point is a measurement on a chart.
using Vec2 = gallai::Point;

using problems::Look;
using problems::Ring;
using problems::Stroke;

struct Scene {
  struct Node {
    std::string name;
    std::string remark;  ///< A second line.
    Look look = Look::plain;
    bool ringed = false;
    Vec2 place;  ///< Of its centre, if the scene is `placed`.
  };
  struct Link {
    Edge ends;
    Stroke stroke = Stroke::plain;
    std::string weight;  ///< A number, or nothing.
  };
  struct Key {
    std::variant<Look, Stroke, Ring> symbol;
    std::string meaning;
    bool operator==(const Key&) const = default;
  };

  /// A rectangle behind the graph. Colours are such as "e69f00".
  struct Tile {
    Vec2 low;
    Vec2 high;
    std::string_view fill;
    std::string_view outline;
  };

  /// A line of text behind the graph.
  struct Inscription {
    enum class Anchor : std::int8_t { left = -1, centre = 0, right = 1 };
    std::string text;
    Vec2 place;  ///< On its baseline.
    Anchor anchor = Anchor::left;
  };

  bool directed = false;
  bool placed = false;    ///< If not, Graphviz finds places for the nodes.
  bool straight = false;  ///< Whether no link may bend round a node.
  std::vector<Node> nodes;
  std::vector<Link> links;
  std::vector<Tile> tiles;  ///< Later ones cover earlier ones.
  std::vector<Inscription> inscriptions;
  std::vector<Key> legend;

  [[nodiscard]] bool empty() const { return nodes.empty() && tiles.empty(); }
};

/// A name as a picture shows it: cut short, if it is long.
[[nodiscard]] std::string shown_name(std::string_view name);

/// About how wide a line of text is.
[[nodiscard]] double text_width(std::string_view text);

/// About how wide and how tall a node is, in any look.
[[nodiscard]] Vec2 node_size(const Scene::Node& node);

/// The least rectangle round the tiles and the nodes of a placed scene, and its inscriptions.
[[nodiscard]] Scene::Tile bounds(const Scene& scene);

/// Plots the graph's matrix in the order of `form`, with its blocks shaded, to the right of what
/// the scene has. A small matrix has its names; in a large one, a dot may stand for many entries.
void add_block_plot(Scene& scene, const RawGraph& graph, const BlockForm& form);

/// For the inside of a label's double quotes.
[[nodiscard]] std::string for_dot(std::string_view text);

/// DOT, which can be read back as the graph. A vertex's id is its name, if DOT can hold them all.
[[nodiscard]] std::string to_dot(const Scene& scene);

/// A tikzpicture, which compiles alone and can be \input into a paper. For a scene that is not
/// placed it runs Graphviz, and may throw ProgramError.
[[nodiscard]] std::string to_tikz(Scene scene);

/// The graph with its marks: at its coordinates, as a board, with its sides in two columns, or else
/// where Graphviz puts it. Of a graph that would be a hairball there is at most the block plot.
[[nodiscard]] Scene scene_of(const RawGraph& graph, const problems::Picture& picture);

/// Adds the figure to the section, or says that the graph is too large for one.
void add_drawing(Section& section, const RawGraph& graph, const problems::Picture& picture,
                 std::string caption);

/// The same for the record of a solved problem, which holds its graph unless that is large.
void add_drawing(Section& section, const Entry& entry, std::string caption);

/// Adds for each label a sheet of its graphs, each in a frame with its graph6. Those that would be
/// too large for a frame are only counted. Throws InputError if a graph is damaged.
void add_sheets(Section& section, const lab::Examples& examples);

}  // namespace gallai::report
