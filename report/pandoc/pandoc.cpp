#include <gallai/report/pandoc/pandoc.hpp>

#include <array>
#include <iterator>
#include <sstream>
#include <utility>
#include <vector>

#include <gallai/report/figures/figures.hpp>

namespace gallai::report::pandoc {
namespace {

/// The name and the text of each filter and template of this folder.
constexpr std::pair<std::string_view, std::string_view> own_files[]{
#include "pandoc_files.inc"
};

Json attributes(std::string_view classes = {}, std::string_view id = {}) {
  std::istringstream words{std::string(classes)};
  const std::vector<std::string> names(std::istream_iterator<std::string>(words), {});
  return Json::array({id, names, Json::array()});
}

Json table_row(const Json& cells) {
  Json made = Json::array();
  for (const Json& cell : cells) {
    made.push_back({attributes(), node("AlignDefault", {}), 1, 1, {node("Plain", cell)}});
  }
  return {attributes(), std::move(made)};
}

}  // namespace

Json node(std::string_view type, Json content) { return {{"t", type}, {"c", std::move(content)}}; }

Json group(std::string_view type, std::string_view classes, Json content, std::string_view id) {
  return node(type, Json::array({attributes(classes, id), std::move(content)}));
}

Json reference(std::string_view type, const Text& text, std::string_view target) {
  return node(type, {attributes("made"), inlines(text), Json::array({target, ""})});
}

Json inlines(const Text& text) {
  Json made = Json::array();
  for (const auto& [characters, is_code] : text.spans) {
    if (is_code && !characters.empty()) {
      made.push_back(node("Code", {attributes(), legible(characters)}));
      continue;
    }
    std::istringstream words(legible(characters));
    for (std::string word; std::getline(words, word, ' ');) {
      if (!word.empty()) made.push_back(node("Str", word));
      if (!words.eof()) made.push_back(node("Space", {}));
    }
  }
  return made;
}

Json paragraph(const Text& text) { return node("Para", inlines(text)); }

Json verbatim(std::string_view lines) {
  std::string shown;
  std::istringstream text{std::string(lines)};
  for (std::string line; std::getline(text, line);) shown += legible(line) + "\n";
  if (!shown.empty()) shown.pop_back();
  return node("CodeBlock", {attributes("text"), shown});
}

Json table(const Table& head, const Json& rows) {
  constexpr std::array alignments{"AlignRight", "AlignLeft", "AlignDefault"};
  const Json none = Json::array();
  Json columns = none;
  Json headings = none;
  Json body = none;
  for (const auto& [heading, holds] : head.columns) {
    columns.push_back(
        {node(alignments.at(static_cast<std::size_t>(holds)), {}), node("ColWidthDefault", {})});
    headings.push_back(inlines(heading));
  }
  for (const Json& cells : rows) body.push_back(table_row(cells));
  return node("Table", {attributes(),
                        {nullptr, none},
                        columns,
                        {attributes(), Json::array({table_row(headings)})},
                        Json::array({{attributes(), 0, none, std::move(body)}}),
                        {attributes(), none}});
}

Json read(std::string_view markdown) {
  // Headings and lists need no blank line before them, and HTML is text.
  const char* const dialect =
      "--from=markdown-blank_before_header+lists_without_preceding_blankline-implicit_figures"
      "-raw_html-native_divs-native_spans-raw_tex-tex_math_dollars-citations";
  return Json::parse(run_tool(Tool::pandoc, {dialect, "--to=json"}, markdown));
}

std::string write(const Json& document, const std::string& form, ScratchFolder& scratch) {
  for (const auto& [name, text] : own_files) scratch.add(name, text);
  const std::string folder = scratch.path() + "/";
  std::vector<std::string> flags{"--from=json", "--to=" + form, "--wrap=none",
                                 "--lua-filter=" + folder + "structure.lua",
                                 "--lua-filter=" + folder + "layout.lua"};
  if (form == "html") flags.push_back("--template=" + folder + "page.html");
  if (form == "latex") flags.emplace_back("--standalone");
  return run_tool(Tool::pandoc, std::move(flags), document.dump());
}

}  // namespace gallai::report::pandoc
