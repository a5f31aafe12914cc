#include <gallai/formats/vertex_table.hpp>

#include <fmt/core.h>

#include <gallai/formats/text/cells.hpp>

namespace gallai {

VertexTable::VertexTable(const RawGraph& graph, std::string_view columns,
                         std::optional<std::uint64_t> number)
    : graph_(graph), opening_(number ? fmt::format("{},", *number) : "") {
  if (number.value_or(1) == 1)
    text_ = fmt::format("{}vertex,{}\n", number ? "graph," : "", columns);
}

void VertexTable::add_row(Vertex v, std::span<const std::string> cells) {
  text_ += opening_ + formats::as_csv_cell(graph_.name(v));
  for (const std::string& cell : cells)
    text_ += ',' + (cell.empty() ? cell : formats::as_csv_cell(cell));
  text_ += '\n';
}

}  // namespace gallai
