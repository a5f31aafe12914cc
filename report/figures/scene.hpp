#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <gallai/core/raw_graph.hpp>
#include <gallai/problems/picture.hpp>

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

/// Whether a graph too large for a record is still worth a picture, as a map or a board is.
[[nodiscard]] bool draws_well_when_large(const RawGraph& graph);

/// Places the nodes of the graph's scene, if the graph tells how: at its coordinates, or else as a
/// board, or else with its sides, `left` and `right`, in two columns from the top down.
void lay_out(Scene& scene, const RawGraph& graph, std::span<const Vertex> left,
             std::span<const Vertex> right);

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

}  // namespace gallai::report
