#include <gallai/report/figures/picture.hpp>

#include <algorithm>
#include <filesystem>
#include <vector>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/records/record.hpp>
#include <gallai/report/figures/drawing.hpp>
#include <gallai/report/figures/figures.hpp>
#include <gallai/report/sections/builders.hpp>
#include <gallai/system/output.hpp>

namespace gallai::report {
namespace {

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

void require_drawable(const std::string& path, const std::string& input) {
  refuse_to_replace(input, path);
  std::error_code absent;
  const std::filesystem::path folder = std::filesystem::path(path).parent_path();
  if (!folder.empty() && !std::filesystem::is_directory(folder, absent)) {
    throw OutputError(fmt::format("cannot write {}: there is no such folder", printable(path)));
  }
  const std::string format = extension_of(path);
  if (format == "dot" || format == "gv") return;
  if (format != "svg" && format != "pdf" && format != "png" && format != "tex") {
    throw InputError(
        fmt::format("a picture's name ends in .svg, .pdf, .png, .tex or .dot, and {} does not",
                    in_quotes(path)));
  }
  require_tool(Tool::graphviz);
}

void write_figure(const Figure& figure, const std::string& path) {
  const std::string format = extension_of(path);
  if (figure.scene) {
    require_drawable(path, {});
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
