#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include <gallai/core/random.hpp>
#include <gallai/core/raw_graph.hpp>

/// The forms in which a hunt holds and changes its graphs. Extremal graphs tend to have few kinds
/// of vertices, so a short description can move in one step where the graph would need hundreds.
namespace gallai::lab {

/// A graph whose vertices come in cells: runs of vertices that have the same number of neighbours
/// in each cell.
struct Specimen {
  RawGraph graph;
  std::vector<Vertex> cell_sizes;
  bool cells_are_twins = true;  ///< If so, nothing can tell a cell's vertices apart.
};

struct DegreeRange {
  Vertex least = 0;
  Vertex most = no_vertex;
};

/// A graph in which each vertex stands for a clique or an independent set, and each edge for all
/// edges between two of those.
class BlowUp {
 public:
  /// The graph itself. Its cells stay single vertices.
  explicit BlowUp(const RawGraph& graph);

  /// A random connected pattern, blown up to about so many vertices if that is more.
  BlowUp(Random& random, Vertex cells, Vertex vertices);

  void change(Random& random);

  /// Adds and removes edges at random to bring the degrees into the range, if cells are vertices.
  void mend(Random& random, DegreeRange range);

  [[nodiscard]] std::size_t parts() const { return cells_.size(); }

  /// Nothing if it would have no vertex, or too many.
  [[nodiscard]] std::optional<Specimen> specimen(Vertex most_vertices) const;

 private:
  struct Cell {
    Vertex size = 1;
    bool is_clique = false;
  };

  class Editor;

  std::vector<Cell> cells_;
  std::vector<Edge> links_;
  bool has_large_cells_ = false;
};

/// The quotient matrix of an equitable partition: how many neighbours a vertex of each cell has in
/// each. It stands for a graph with the smallest cells that allow those numbers.
class Equitable {
 public:
  explicit Equitable(Random& random);

  void change(Random& random);

  [[nodiscard]] std::size_t parts() const { return inner_degrees_.size(); }
  [[nodiscard]] std::optional<Specimen> specimen(Vertex most_vertices) const;

 private:
  /// A vertex of `from` has `out` neighbours in `to`, and one of `to` has `back` in `from`.
  struct Link {
    Vertex from;
    Vertex to;
    Vertex out;
    Vertex back;
  };

  /// Sizes in the right proportions, or nothing if the cells are not connected or far too large.
  [[nodiscard]] std::optional<std::vector<std::uint64_t>> proportions() const;

  /// Makes the numbers around each cycle of links agree with each other.
  void reconcile();
  void remove_cell(Vertex cell);

  std::vector<Vertex> inner_degrees_;
  std::vector<Link> links_;
};

using Shape = std::variant<BlowUp, Equitable>;

}  // namespace gallai::lab
