#include <gallai/report/figures/figures.hpp>

#include <algorithm>
#include <array>
#include <filesystem>

#include <fmt/core.h>

#include <gallai/core/text.hpp>
#include <gallai/core/wording.hpp>

namespace gallai::report {
namespace {

constexpr int chart_width = 560;

struct Program {
  std::string_view command;
  std::string_view name;
  std::string_view package;
  double most_seconds;  ///< A report can do without a figure, but not without pandoc.
};

constexpr std::array<Program, 4> programs{
    {{"dot", "Graphviz", "graphviz", 60},
     {"gnuplot", "gnuplot", "gnuplot-nox", 60},
     {"pandoc", "pandoc", "pandoc", 3600},
     {"pdflatex", "LaTeX", "texlive-latex-recommended lmodern", 3600}}};

std::string gnuplot_terminal(const Figure& figure, std::string_view format) {
  if (format == "svg") {
    return fmt::format("svg size {},{} font 'Helvetica,Arial,sans-serif,14' background 'white'",
                       chart_width, figure.height);
  }
  if (format == "png")
    return fmt::format("pngcairo size {},{} font 'Helvetica,22' linewidth 2 pointscale 2",
                       2 * chart_width, 2 * figure.height);
  return fmt::format("pdfcairo size {}in,{}in font 'Helvetica,19' linewidth 1.2 pointscale 1.4",
                     chart_width / 72.0, figure.height / 72.0);
}

}  // namespace

void require_tool(Tool tool) {
  const Program& program = programs.at(static_cast<std::size_t>(tool));
  if (find_program(program.command)) return;
  throw ProgramError(fmt::format("{} is not installed; install it (on Debian: apt-get install {})",
                                 program.name, program.package));
}

ProgramRun run_tool(Tool tool, std::vector<std::string> flags, std::string_view input) {
  require_tool(tool);
  const Program& program = programs.at(static_cast<std::size_t>(tool));
  flags.emplace(flags.begin(), program.command);
  ProgramRun run = run_program(flags, {.input = input, .seconds = program.most_seconds});
  // The cause is not always in the last line of what pandoc says.
  if (tool == Tool::pandoc) std::ranges::replace(run.errors, '\n', ' ');
  if (!run.succeeded()) throw ProgramError(fmt::format("{} {}", program.name, run.ending()));
  if (run.output.empty()) throw ProgramError(fmt::format("{} wrote nothing", program.name));
  return run;
}

std::string render(const Figure& figure, std::string_view format) {
  if (figure.tool == Tool::graphviz) {
    std::vector<std::string> flags{fmt::format("-T{}", format)};
    if (format == "pdf") flags.emplace_back("-Gmargin=0");
    if (format == "png") flags.emplace_back("-Gdpi=144");
    return run_tool(figure.tool, std::move(flags), figure.script).output;
  }
  const std::string script = fmt::format("set encoding utf8\nset terminal {} noenhanced\n{}",
                                         gnuplot_terminal(figure, format), figure.script);
  return run_tool(figure.tool, {"--default-settings"}, script).output;
}

std::string extension_of(std::string_view path) {
  const std::size_t dot = path.rfind('.');
  return dot == std::string_view::npos ? "" : lower_case(path.substr(dot + 1));
}

void refuse_to_replace(const std::string& input, const std::string& output) {
  std::error_code absent;
  if (std::filesystem::equivalent(input, output, absent)) {
    throw InputError(fmt::format("the command would replace its own input, {}; choose another name",
                                 in_quotes(input)));
  }
}

}  // namespace gallai::report
