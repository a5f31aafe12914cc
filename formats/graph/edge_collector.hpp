#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <gallai/core/bipartition.hpp>
#include <gallai/formats/graph/names.hpp>
#include <gallai/formats/text/table_reader.hpp>

namespace gallai::formats {

/// Gathers edges whose ends may be numbers or names. If all are numbers, the vertices are those
/// numbers in rising order; otherwise they come in the order of their first appearance.
class EdgeCollector {
 public:
  explicit EdgeCollector(const Reading& in) : in_(in) {}

  void add_edge(std::uint64_t line, const Cell& source, const Cell& target);
  void add_vertex(std::uint64_t line, const Cell& name, Side side = Side::left);

  /// Whether all ends so far are 32-bit numbers. Then `edges` holds those numbers themselves, and
  /// the caller may add more.
  [[nodiscard]] bool has_only_small_numbers() const { return !has_name_; }
  [[nodiscard]] std::vector<Edge>& edges() { return edges_; }

  /// An end of an edge, kept for a message.
  struct Mention {
    std::uint64_t line;
    std::string text;
  };

  /// A lone vertex is still an edge in it, whose other end is `no_vertex`; see sides.hpp.
  [[nodiscard]] RawGraph finish();

 private:
  void prepare_for(const Cell& cell);
  [[nodiscard]] Vertex end_for(std::uint64_t line, const Cell& cell);

  const Reading& in_;
  std::vector<Edge> edges_;
  // The places in `edges_` of loops that stand for lone vertices.
  std::vector<std::pair<std::size_t, Side>> lone_;
  NameTable names_;
  bool has_name_ = false;  // Some end is not a 32-bit number.
  std::optional<Mention> overflow_;

  // In quotes, "2.0" is a name and not the number 2, unless even plain numbers are in quotes.
  bool has_quoted_name_ = false;
  bool has_quoted_number_ = false;
};

}  // namespace gallai::formats
