#pragma once

#include <optional>
#include <string>
#include <vector>

#include <gallai/formats/graph/reading.hpp>

namespace gallai::formats {

/// A line that gives the numbers of vertices and of edges, or may do so, and the edges below it.
struct CountLine {
  std::uint64_t line = 0;
  std::uint64_t n = 0;
  std::uint64_t m = 0;
  bool is_sure = false;  ///< It can be nothing else. Otherwise it is collected as the first edge.

  /// If there is one, the edges go from n vertices to so many others. Each side counts from 1.
  std::optional<std::uint64_t> right;

  /// The first end that the counts do not allow, and its line.
  std::optional<std::pair<std::string, std::uint64_t>> outlier;

  /// What `survey` has found.
  std::uint64_t rows = 0;
  Vertex least = no_vertex;
  Vertex greatest = 0;
  bool fits = false;            ///< Whether the vertices, numbered from 0 or from 1, hold all ends.
  bool is_half_obeyed = false;  ///< Whether it may be the count of a broken file.

  /// The numbers that need not pass through `see`.
  [[nodiscard]] Numbering unremarkable() const;

  /// Hears of an end of an edge.
  void see(const TextStream& in, std::string_view end);

  /// Takes the edges below the line, which has so many `rows`; or none, unless all are numbers.
  void survey(std::span<const Edge> edges, std::optional<unsigned> base);
  [[nodiscard]] bool is_obeyed() const { return fits && rows == m; }

  /// The graph on all the vertices that are counted, if the line `is_obeyed`.
  [[nodiscard]] RawGraph numbered_graph(Reading& in, std::vector<Edge> edges, bool from_zero) const;

  /// Refuses a line that is not obeyed, or that could be an edge too.
  [[noreturn]] void refuse(Reading& in) const;
};

}  // namespace gallai::formats
