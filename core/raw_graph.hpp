#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <gallai/core/vertex.hpp>
#include <gallai/core/vertex_names.hpp>
#include <gallai/core/weights.hpp>

namespace gallai {

/// A place in the plane. `y` grows upwards.
struct Point {
  double x = 0;
  double y = 0;

  bool operator==(const Point&) const = default;
};

/// A graph as a file or a generator gave it, with its loops, repeated edges, direction, edge order
/// and names. Each problem decides what those mean.
struct RawGraph {
  Vertex vertex_count = 0;
  std::vector<Edge> edges;
  VertexNames names;
  bool directed = false;
  bool multigraph = false;       ///< Whether a repeated edge counts as often as it is listed.
  std::vector<Point> positions;  ///< One for each vertex, or none.

  /// What the file calls the left and the right side, such as "worker" and "job": both, or none.
  std::vector<std::string> side_titles;

  /// These are there only if they were asked for.
  std::optional<Weights> weights;  ///< One for each edge.
  std::optional<Weights> costs;    ///< One for each vertex.

  bool operator==(const RawGraph&) const = default;

  [[nodiscard]] std::string name(Vertex v) const { return vertex_name(names, v); }

  /// The vertex with this name. Throws InputError, with a suggestion, if there is none.
  [[nodiscard]] Vertex vertex(std::string_view wanted) const;

  /// The size of the left side, if the graph declares two sides. Its vertices come first.
  [[nodiscard]] std::optional<Vertex> left_count() const;
};

}  // namespace gallai
