#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <gallai/core/raw_graph.hpp>

/// One line of McKay's graph6, for loops over millions of small graphs. Files go through
/// graph_io.hpp. Both directions are tested against nauty's own programs.
namespace gallai {

/// Replaces `edges` by those of the graph, each with `u < v`, in rising order of `v` and then `u`,
/// and gives the number of vertices. `line` has no header and no line break. Throws InputError,
/// with the cause but no place, if it is not graph6.
Vertex decode_graph6(std::string_view line, std::vector<Edge>& edges);

/// A line of graph6, or of digraph6 if it begins with `&`, into a graph whose memory is used again.
void decode_nauty_line(std::string_view line, RawGraph& graph);

/// The graph's graph6, or its digraph6 if it is directed, without a line break. Repeated edges
/// count once, and only digraph6 keeps loops.
[[nodiscard]] std::string encode_nauty_line(const RawGraph& graph);

}  // namespace gallai
