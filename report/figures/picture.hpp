#pragma once

#include <functional>
#include <string>

#include <gallai/core/raw_graph.hpp>
#include <gallai/problems/picture.hpp>
#include <gallai/records/record_fwd.hpp>
#include <gallai/report/document.hpp>

/// The picture of one solved graph, as a file of its own.
namespace gallai::report {

/// Throws unless `path` ends in .svg, .pdf, .png, .tex or .dot, its folder is there, it is not the
/// file `input`, and Graphviz is there if it is needed. Call it before the work that is to be
/// drawn.
void require_drawable(const std::string& path, const std::string& input);

/// Writes a chart as .svg, .pdf or .png, and a drawing also as .tex or .dot.
void write_figure(const Figure& figure, const std::string& path);

/// Draws the marked graph or, if it is too large for that, a summary of its record. Says whether
/// it drew the graph.
bool write_picture(const RawGraph& graph, const problems::Picture& picture,
                   const std::function<Record()>& record, const std::string& path);

/// The same for the first drawing that a report would show for the record.
bool write_picture(const Record& record, const std::string& path);

}  // namespace gallai::report
