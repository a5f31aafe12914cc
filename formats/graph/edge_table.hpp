#pragma once

#include <string_view>

#include <gallai/formats/graph/reading.hpp>

/// Edge lists, CSV and TSV: a row for each edge, and one for each vertex that has no edge.
namespace gallai::formats {

/// The first lines of the tables that we write.
inline constexpr std::string_view edge_list_mark = "# edge list\n";
inline constexpr std::string_view csv_header = "source,target\n";

/// Ends a list that counts from 0 but has no edge at 0. Programs that read m edges never see it.
inline constexpr std::string_view from_zero_mark = "# numbered from 0";

/// Whether the text begins as KONECT's files do, with "% bip", "% sym" or "% asym".
[[nodiscard]] bool is_konect(std::string_view head);

/// `format` is edges, edgelist or csv.
[[nodiscard]] RawGraph read_edge_table(Reading& in, GraphFormat format);

}  // namespace gallai::formats
