#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <gallai/report/document.hpp>
#include <gallai/system/process.hpp>

/// Runs Graphviz, gnuplot and pandoc, and looks after the files that they fill.
namespace gallai::report {

/// Throws a ProgramError that says what to install, if the tool is missing.
void require_tool(Tool tool);

/// Throws ProgramError if it is missing or fails.
[[nodiscard]] ProgramRun run_tool(Tool tool, std::vector<std::string> flags,
                                  std::string_view input);

/// The figure as "svg", "pdf" or "png". Throws as `run_tool` does.
[[nodiscard]] std::string render(const Figure& figure, std::string_view format);

/// What follows the last dot of a path, in lower case.
[[nodiscard]] std::string extension_of(std::string_view path);

/// Throws InputError if the two are one file.
void refuse_to_replace(const std::string& input, const std::string& output);

}  // namespace gallai::report
