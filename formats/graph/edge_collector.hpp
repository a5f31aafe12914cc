#pragma once

#include <optional>
#include <string>
#include <vector>

#include <gallai/core/bipartition.hpp>
#include <gallai/formats/graph/names.hpp>
#include <gallai/formats/text/table_reader.hpp>

namespace gallai::formats {

/// Gathers edges whose ends may be numbers or names. If all are numbers, the vertices are those
/// numbers in rising order; otherwise they come in the order of their first appearance.
class EdgeCollector {
 public:
  explicit EdgeCollector(Reading& in) : in_(in) {}

  void add_edge(const Cell& source, const Cell& target);
  void add_vertex(const Cell& name, Side side = Side::left);

  /// Whether all ends so far are 32-bit numbers. Then `edges` holds those numbers themselves, and
  /// the caller may add more.
  [[nodiscard]] bool has_only_small_numbers() const { return !has_name_; }
  [[nodiscard]] std::vector<Edge>& edges() { return edges_; }

  /// A lone vertex is still an edge in it, whose other end is `no_vertex`; see names.hpp.
  [[nodiscard]] RawGraph finish();

 private:
  [[nodiscard]] Vertex end_for(const Cell& cell);

  Reading& in_;
  std::vector<Edge> edges_;
  // The places in `edges_` of loops that stand for lone vertices.
  std::vector<std::pair<std::size_t, Side>> lone_;
  NameTable names_;
  bool has_name_ = false;                                     // Some end is not a 32-bit number.
  std::optional<std::pair<Vertex, std::uint64_t>> overflow_;  // A number too large, and its line.

  // In quotes, "2.0" is a name and not the number 2, unless even plain numbers are in quotes.
  bool has_quoted_name_ = false;
  bool has_quoted_number_ = false;
};

}  // namespace gallai::formats
