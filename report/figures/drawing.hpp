#pragma once

#include <string>

#include <gallai/core/raw_graph.hpp>
#include <gallai/laboratory/results/tally.hpp>
#include <gallai/problems/picture.hpp>
#include <gallai/report/document.hpp>
#include <gallai/report/figures/scene.hpp>

namespace gallai::report {

/// The graph with its marks: at its coordinates, as a board, with its sides in two columns, or else
/// where Graphviz puts it. Of a graph that would be a hairball there is at most the block plot.
[[nodiscard]] Scene scene_of(const RawGraph& graph, const problems::Picture& picture);

/// Adds the figure to the section, or says that the graph is too large for one.
void add_drawing(Section& section, const RawGraph& graph, const problems::Picture& picture,
                 std::string caption);

/// The same for the record of a solved problem, which holds its graph unless that is large.
void add_drawing(Section& section, const Entry& entry, std::string caption);

/// Adds for each label a sheet of its graphs, each in a frame with its graph6. Those that would be
/// too large for a frame are only counted. Throws InputError if a graph is damaged.
void add_sheets(Section& section, const lab::Examples& examples);

}  // namespace gallai::report
