#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include <gallai/formats/graph/edge_collector.hpp>

namespace gallai::formats {

/// A line that gives the numbers of vertices and of edges, or may do so, and the edges below it.
class CountLine {
 public:
  /// With `right`, the edges go from n vertices to so many others, and each side counts from 1.
  CountLine(std::uint64_t line, std::uint64_t n, std::uint64_t m,
            std::optional<std::uint64_t> right = {})
      : line_(line), n_(n), m_(m), right_(right) {}

  [[nodiscard]] std::uint64_t line() const { return line_; }

  /// The numbers that need not pass through `see`.
  [[nodiscard]] Numbering unremarkable() const;

  /// Hears of an end of an edge.
  void see(std::uint64_t line, std::string_view end);

  /// Takes the edges below the line, which are so many `rows`; or none, unless all are numbers.
  void survey(std::span<const Edge> edges, std::uint64_t rows, std::optional<unsigned> base);

  [[nodiscard]] bool is_obeyed() const { return fits_ && rows_ == m_; }

  /// Whether the vertices or the edges bear it out, so that it may be the count of a broken file.
  [[nodiscard]] bool is_half_obeyed() const;

  /// Whether it counts this graph, whose vertices have names or numbers of their own.
  [[nodiscard]] bool counts(const RawGraph& graph) const {
    return rows_ == m_ && graph.vertex_count == n_;
  }

  /// The graph on all the vertices that are counted, if the line `is_obeyed`.
  [[nodiscard]] RawGraph numbered_graph(Reading& in, std::vector<Edge> edges, bool from_zero) const;

  /// Refuses a line that is not obeyed, or that could be an edge too.
  [[noreturn]] void refuse(const Reading& in) const;

 private:
  std::uint64_t line_;
  std::uint64_t n_;
  std::uint64_t m_;
  std::optional<std::uint64_t> right_;
  std::optional<EdgeCollector::Mention> outlier_;  // The first end that the counts do not allow.
  std::uint64_t rows_ = 0;
  std::uint64_t least_ = UINT64_MAX;
  std::uint64_t greatest_ = 0;
  bool begins_obeyed_ = false;  // As where one graph follows another.
  bool fits_ = false;           // Whether the vertices, numbered from 0 or from 1, hold all ends.
};

}  // namespace gallai::formats
