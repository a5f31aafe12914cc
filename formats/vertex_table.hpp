#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include <gallai/core/raw_graph.hpp>

namespace gallai {

/// A result as CSV, with a row for each vertex.
class VertexTable {
 public:
  /// `columns` follow the column `vertex`. If a file holds several graphs, the `number` of each,
  /// from 1, stands in a first column `graph`, and only the first has the header.
  VertexTable(const RawGraph& graph, std::string_view columns, std::optional<std::uint64_t> number);

  /// A spreadsheet keeps each cell as text.
  void add_row(Vertex v, std::span<const std::string> cells);

  [[nodiscard]] std::string take_text() { return std::move(text_); }

 private:
  const RawGraph& graph_;
  std::string opening_;
  std::string text_;
};

}  // namespace gallai
