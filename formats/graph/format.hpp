#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <gallai/formats/graph/reading.hpp>
#include <gallai/formats/text/text_sink.hpp>

namespace gallai::formats {

/// A graph, ready for a format's writer.
struct Fit {
  std::optional<RawGraph> changed;  ///< The graph to write, if it is not the one given.
  std::vector<std::string> notes;   ///< What a reader of the file will not find in it.
};

/// What a file of some format can hold.
struct Holds {
  bool loops = false;
  bool repeats = false;
  bool arcs = false;
  bool direction = false;  ///< It can say that its edges are arcs.
  bool coordinates = false;
  bool sides = false;
  bool many_graphs = false;  ///< As their texts, one after another.
  Vertex vertices = max_vertices;

  enum class Numbers : std::uint8_t { none, naturals, decimals, fractions };
  Numbers weights = Numbers::none;
  Numbers costs = Numbers::none;
};

/// What a document that describes each node and each edge holds.
[[nodiscard]] constexpr Holds document_holds(Holds::Numbers numbers, bool many_graphs) {
  return {.loops = true,
          .repeats = true,
          .arcs = true,
          .direction = true,
          .coordinates = true,
          .many_graphs = many_graphs,
          .weights = numbers,
          .costs = numbers};
}

/// All that the rest of gallai knows of a format. A new one is a file that defines this, an
/// enumerator of GraphFormat, and its name at the end of this file.
struct Format {
  std::string_view name;
  std::string_view extensions;  ///< With blanks between them.

  /// Whether the beginning of a file declares the format.
  bool (*has_signature)(std::string_view head) = nullptr;

  /// The reading options that it heeds, beside those that all formats do.
  std::string_view options;

  Holds holds;
  std::optional<unsigned> first_number;  ///< If it keeps no names, and numbers the vertices.
  bool (*can_spell)(std::string_view name) = nullptr;

  /// Finds the sides or the cells that the writer needs, or throws InputError.
  Fit (*fit)(const RawGraph& graph) = nullptr;

  /// Gives the file's graphs. If the format `streams`, it gives the next one, until none is left.
  std::vector<RawGraph> (*read)(Reading& in) = nullptr;
  bool streams = false;
  void (*write)(const RawGraph& graph, TextSink& out) = nullptr;
};

/// The graphs of a file that holds one.
[[nodiscard]] inline std::vector<RawGraph> one_graph(RawGraph graph) {
  std::vector<RawGraph> graphs;
  graphs.push_back(std::move(graph));
  return graphs;
}

/// Prepares a graph for a format's writer: finds its two sides, its cells or its numbers. Where
/// the names already spell those, they keep their meaning. Only names, sides, coordinates and the
/// declaration of direction may be lost; for any other loss it throws InputError.
[[nodiscard]] Fit fit_to(const Format& format, const RawGraph& graph);

[[nodiscard]] Fit as_contest(const RawGraph& graph);
[[nodiscard]] Fit as_matrix(const RawGraph& graph);
[[nodiscard]] Fit as_grid(const RawGraph& graph);

/// Whether a format without escapes gives the name back, though reading cleans its lines.
[[nodiscard]] bool survives_cleaning(std::string_view name);

/// Edge i's weight after `before`, or nothing if the graph has no weights.
[[nodiscard]] std::string weight_after(std::string_view before, const RawGraph& graph,
                                       std::size_t i);

/// The pairs of free cells that share a side, in ascending order.
[[nodiscard]] std::vector<Edge> grid_edges(const GridNames& grid);

/// It has a file of its own, which a build without Graphviz replaces.
[[nodiscard]] std::vector<RawGraph> read_dot(Reading& in);

extern const Format contest_format, edges_format, csv_format, dimacs_format, pace_format,
    metis_format, mtx_format, graph6_format, sparse6_format, digraph6_format, dot_format,
    graphml_format, gml_format, json_format, grid_format, table_format, adjlist_format,
    pajek_format, edgelist_format;

/// In the order of GraphFormat, which is that in which signatures are looked for.
inline constexpr std::array all_formats{
    &contest_format, &edges_format,   &csv_format,    &dimacs_format,  &pace_format,
    &metis_format,   &mtx_format,     &graph6_format, &sparse6_format, &digraph6_format,
    &dot_format,     &graphml_format, &gml_format,    &json_format,    &grid_format,
    &table_format,   &adjlist_format, &pajek_format,  &edgelist_format};

[[nodiscard]] inline const Format& description(GraphFormat format) {
  return *all_formats.at(static_cast<std::size_t>(format));
}

}  // namespace gallai::formats
