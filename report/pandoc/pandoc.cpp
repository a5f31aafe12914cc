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
      "-raw_html-native_divs-native_spans";
  return Json::parse(run_tool(Tool::pandoc, {dialect, "--to=json"}, markdown).output);
}

std::string write(const Json& document, const std::string& form, const std::string& home,
                  ScratchFolder& scratch, std::vector<std::string>& remarks) {
  for (const auto& [name, text] : own_files) scratch.add(name, text);
  const std::string folder = scratch.path() + "/";
  const Json& meta = document["meta"];
  std::vector<std::string> flags{"--from=json", "--wrap=none", "--resource-path=" + home,
                                 "--to=" + (form == "gfm" ? "gfm+tex_math_dollars" : form),
                                 "--lua-filter=" + folder + "structure.lua"};
  if (meta.contains("bibliography") || meta.contains("references"))
    flags.emplace_back("--citeproc");
  flags.push_back("--lua-filter=" + folder + "layout.lua");
  if (form == "html" && !meta.contains("alone"))
    flags.push_back("--template=" + folder + "page.html");
  if (form == "latex" && !meta.contains("alone")) flags.emplace_back("--standalone");
  ProgramRun run = run_tool(Tool::pandoc, std::move(flags), document.dump());
  if (!run.errors.empty()) remarks.insert(remarks.begin(), "pandoc: " + legible(run.errors));
  return std::move(run.output);
}

}  // namespace gallai::report::pandoc
