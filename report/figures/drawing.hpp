#pragma once

#include <string>

#include <gallai/core/raw_graph.hpp>
#include <gallai/problems/picture.hpp>
#include <gallai/report/document.hpp>
#include <gallai/report/figures/scene.hpp>

namespace gallai::report {

/// The graph with its marks: at its coordinates, as a board, with its sides in two columns, or else
/// where Graphviz puts it. Of a graph that would be a hairball there is at most the block plot.
[[nodiscard]] Scene scene_of(const RawGraph& graph, const problems::Picture& picture);

/// Adds the figure to the section, and in place of a hairball a summary of the degrees.
void add_drawing(Section& section, const RawGraph& graph, const problems::Picture& picture,
                 std::string caption);

/// The same for the record of a solved problem, which holds its graph unless that is large.
void add_drawing(Section& section, const Entry& entry, std::string caption);

}  // namespace gallai::report
