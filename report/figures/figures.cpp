#include <gallai/report/figures/figures.hpp>

#include <algorithm>
#include <array>
#include <filesystem>

#include <fmt/core.h>

#include <gallai/core/wording.hpp>
#include <gallai/formats/text/words.hpp>
#include <gallai/records/record.hpp>
#include <gallai/report/figures/scene.hpp>
#include <gallai/report/sections/builders.hpp>
#include <gallai/system/output.hpp>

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

void require_tool(Tool tool) {
  const Program& program = programs.at(static_cast<std::size_t>(tool));
  if (find_program(program.command)) return;
  throw ProgramError(fmt::format("{} is not installed; install it (on Debian: apt-get install {})",
                                 program.name, program.package));
}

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

/// The section's words in a frame.
Scene summary_card(const Section& section) {
  constexpr std::size_t width = 56;
  constexpr double line_height = 17;
  constexpr double margin = 16;
  std::vector<Text> paragraphs{section.title, section.finding};
  for (const Block& block : section.blocks) {
    if (const auto* paragraph = std::get_if<Text>(&block)) paragraphs.push_back(*paragraph);
  }
  Scene card{.placed = true};
  Vec2 place;
  for (const Text& paragraph : paragraphs) {
    const std::string text = shortened(plain(paragraph), 1500);
    for (std::string_view rest = text; !rest.empty(); place.y -= line_height) {
      const std::string_view line = rest.substr(0, rest.find(' ', width));
      card.inscriptions.push_back({std::string(line), place});
      rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    }
    place.y -= line_height / 2;
  }
  const auto [low, high, fill, outline] = bounds(card);
  card.tiles.push_back(
      {{low.x - margin, low.y - margin}, {high.x + margin, high.y + margin}, "ffffff", "454c54"});
  return card;
}

void write_scene(const Scene& scene, const std::string& path) {
  const std::string format = extension_of(path);
  if (format == "tex") {
    write_file(path, to_tikz(scene));
  } else if (format == "dot" || format == "gv") {
    write_file(path, to_dot(scene));
  } else {
    write_file(path, render({.script = to_dot(scene)}, format));
  }
}

}  // namespace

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

/// The contents appear in the second pass, and so move the pages that the third one gives.
std::string typeset(const std::string& latex, ScratchFolder& scratch) {
  require_tool(Tool::latex);
  const Words command{"pdflatex", "-no-shell-escape", "-halt-on-error", "-interaction=nonstopmode",
                      scratch.add("paper.tex", latex)};
  for (int pass = 0; pass < 3; ++pass) {
    const ProgramRun run = run_program(command, {.folder = scratch.path()});
    if (run.succeeded()) continue;
    const std::string error = run.output.substr(run.output.find("\n!") + 1);
    throw ProgramError("pdflatex failed; write a .tex file to see where: " +
                       printable(error.substr(0, error.find('\n'))));
  }
  return file_bytes(scratch.path() + "/paper.pdf");
}

std::string extension_of(std::string_view path) {
  const std::size_t dot = path.rfind('.');
  return dot == std::string_view::npos ? "" : lower_case(path.substr(dot + 1));
}

void require_drawable(const std::string& path) {
  std::error_code absent;
  const std::filesystem::path folder = std::filesystem::path(path).parent_path();
  if (!folder.empty() && !std::filesystem::is_directory(folder, absent)) {
    throw OutputError(fmt::format("cannot write {}: there is no such folder", printable(path)));
  }
  const std::string format = extension_of(path);
  if (format == "dot" || format == "gv") return;
  if (!formats::is_listed(format, "svg pdf png tex")) {
    throw InputError("a picture's name ends in .svg, .pdf, .png, .tex or .dot, and " +
                     in_quotes(path) + " does not");
  }
  require_tool(Tool::graphviz);
}

void write_figure(const Figure& figure, const std::string& path) {
  const std::string format = extension_of(path);
  if (figure.scene) {
    require_drawable(path);
    write_scene(*figure.scene, path);
  } else if (format == "svg" || format == "pdf" || format == "png") {
    write_file(path, render(figure, format));
  } else {
    throw InputError("this figure's name ends in .svg, .pdf or .png, and not as " +
                     in_quotes(path));
  }
}

bool write_picture(const RawGraph& graph, const problems::Picture& picture,
                   const std::function<Record()>& record, const std::string& path) {
  const Scene scene = scene_of(graph, picture);
  if (scene.empty()) return write_picture(record(), path);
  write_scene(scene, path);
  return true;
}

bool write_picture(const Record& record, const std::string& path) {
  const Entry entry(record, "the result");
  const Section section = sections_for({&entry, 1}).at(0);
  for (const Block& block : section.blocks) {
    if (const auto* figure = std::get_if<Figure>(&block); figure != nullptr && figure->scene) {
      write_scene(*figure->scene, path);
      return true;
    }
  }
  write_scene(summary_card(section), path);
  return false;
}

}  // namespace gallai::report
