#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <gallai/problems/picture.hpp>
#include <gallai/report/document.hpp>
#include <gallai/system/process.hpp>
#include <gallai/system/scratch_folder.hpp>

/// Runs Graphviz, gnuplot, pandoc and LaTeX, and writes a figure as a file of its own.
namespace gallai::report {

/// Throws ProgramError if it fails, or one that says what to install if it is missing.
[[nodiscard]] ProgramRun run_tool(Tool tool, std::vector<std::string> flags,
                                  std::string_view input);

/// The figure as "svg", "pdf" or "png". Throws as `run_tool` does.
[[nodiscard]] std::string render(const Figure& figure, std::string_view format);

/// The PDF of a LaTeX document whose figures are in `scratch`. Throws ProgramError.
[[nodiscard]] std::string typeset(const std::string& latex, ScratchFolder& scratch);

/// What follows the last dot of a path, in lower case.
[[nodiscard]] std::string extension_of(std::string_view path);

/// Throws unless `path` ends in .svg, .pdf, .png, .tex or .dot, its folder is there, and Graphviz
/// is there if it is needed. Call it before the work that is to be drawn.
void require_drawable(const std::string& path);

/// Writes a chart as .svg, .pdf or .png, and a drawing also as .tex or .dot.
void write_figure(const Figure& figure, const std::string& path);

/// Draws the marked graph or, if it is too large for that, a summary of its record. Says whether
/// it drew the graph.
bool write_picture(const RawGraph& graph, const problems::Picture& picture,
                   const std::function<Record()>& record, const std::string& path);

/// The same for the first drawing that a report would show for the record.
bool write_picture(const Record& record, const std::string& path);

}  // namespace gallai::report
