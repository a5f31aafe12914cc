#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include <gallai/core/matching_structure.hpp>
#include <gallai/core/raw_graph.hpp>
#include <gallai/records/field.hpp>

/// What an answer marks on a drawing of its graph.
namespace gallai::problems {

/// How a vertex looks. Each look has its own shape or outline, so colour is never the only cue.
enum class Look : std::uint8_t {
  plain,
  blue_oval,
  orange_box,
  dashed_diamond,
  faded,
  green_hexagon
};

enum class Stroke : std::uint8_t { plain, bold, doubled, dashed };

/// A second outline round a vertex.
struct Ring {
  bool operator==(const Ring&) const = default;
};

struct Mark {
  std::variant<Look, Stroke, Ring> symbol;
  std::string meaning;           ///< For the legend.
  std::vector<Vertex> vertices;  ///< Those with the look or the ring.
  std::vector<Edge> edges;       ///< Those with the stroke.
};

struct Picture {
  std::vector<Mark> marks;                              ///< Later ones cover earlier ones.
  std::vector<std::pair<Vertex, std::string>> remarks;  ///< A second line under a vertex's name.
  std::optional<BlockForm> block_form;                  ///< To plot beside the graph.

  void add(Look look, std::string meaning, std::vector<Vertex> vertices) {
    marks.push_back({look, std::move(meaning), std::move(vertices)});
  }
  void add(Ring ring, std::string meaning, std::vector<Vertex> vertices) {
    marks.push_back({ring, std::move(meaning), std::move(vertices)});
  }
  void add(Stroke stroke, std::string meaning, std::vector<Edge> edges) {
    marks.push_back({stroke, std::move(meaning), {}, std::move(edges)});
  }
};

[[nodiscard]] inline Picture level_picture(std::vector<Vertex> centres, std::vector<Vertex> gyms) {
  return {{{Look::orange_box, "healing centres", std::move(centres)},
           {Look::blue_oval, "gyms", std::move(gyms)}}};
}

/// What a saved record says of the graph that it holds. A result gives a vertex by its name, and a
/// certificate by its place. An absent list is empty. These throw InputError, naming the field.
[[nodiscard]] Vertex saved_vertex(const RawGraph& graph, const Field& name);
[[nodiscard]] std::vector<Vertex> saved_vertices(const RawGraph& graph, const Field& names);
[[nodiscard]] std::vector<Edge> saved_edges(const RawGraph& graph, const Field& pairs);

}  // namespace gallai::problems
