#include <gallai/report/report.hpp>

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <sstream>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/text.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/text/text_file.hpp>
#include <gallai/report/composer.hpp>
#include <gallai/report/figures/figures.hpp>
#include <gallai/report/figures/picture.hpp>
#include <gallai/report/pandoc/pandoc.hpp>
#include <gallai/system/output.hpp>
#include <gallai/system/process.hpp>

namespace gallai::report {
namespace {

using Path = std::filesystem::path;

std::string form_of(const std::string& path) {
  const std::string extension = extension_of(path);
  if (extension == "html" || extension == "htm") return "html";
  if (extension == "md" || extension == "markdown") return "gfm";
  if (extension == "tex" || extension == "pdf") return "latex";
  throw InputError(fmt::format("a report's name ends in .pdf, .html, .md or .tex, and {} does not",
                               in_quotes(path)));
}

/// The report's own name, in characters that LaTeX and Markdown both take as part of a file's.
std::string figure_stem(const Path& report) {
  std::string stem;
  for (const char c : report.stem().string()) {
    const auto byte = static_cast<unsigned char>(c);
    stem += std::isalnum(byte) != 0 || c == '-' ? std::string(1, c) : fmt::format("-{:02x}", byte);
  }
  return stem;
}

bool names_records(std::string_view name) {
  return extension_of(name) == "json" || extension_of(name) == "jsonl";
}

/// The outline, in which each line `- FILE` has become a block of code that holds the file's path.
/// As an item of a list, a name such as `a--b*.json` would not come through Markdown unchanged.
Json read_outline(const std::string& path) {
  std::istringstream lines(path.empty() ? "" : read_text(path));
  std::string markdown;
  bool fenced = false;
  for (std::string line; std::getline(lines, line); markdown += line + "\n") {
    const std::string_view item = trimmed(line);
    if (item.starts_with("```") || item.starts_with("~~~")) fenced = !fenced;
    if (fenced || item.find_first_of(" \t") != 1 || (item[0] != '-' && item[0] != '*')) continue;
    const std::string_view name = trimmed(item.substr(1));
    const Path file = Path(path).parent_path() / name;
    std::error_code absent;
    if (is_regular_file(file, absent) || (names_records(name) && name.find(' ') == name.npos)) {
      line = "\n``` records\n" + file.string() + "\n```\n";
    }
  }
  return pandoc::read(markdown);
}

/// Puts records and images where an outline names them.
struct Filler {
  Composer& composer;
  Path folder;

  /// pandoc has spelt some characters of a target as %XX.
  [[nodiscard]] std::string file_of(const Json& reference) const {
    std::string name = reference["c"][2][0];
    for (std::size_t at = 0; (at = name.find('%', at)) != std::string::npos; ++at) {
      char* end = nullptr;
      const std::string digits = name.substr(at + 1, 2);
      const auto byte = static_cast<char>(std::strtol(digits.c_str(), &end, 16));
      if (end == digits.c_str() + 2) name.replace(at, 3, 1, byte);
    }
    return folder / name;
  }

  /// structure.lua gives the exhibit the caption and the label of the image.
  void place(Json& paragraph) const {
    Json& image = paragraph["c"][0];
    std::string choice;
    for (const Json& setting : image["c"][0][2]) {
      if (setting[0] == "show") choice = setting[1];
    }
    fill(image["c"][1]);
    Json exhibit = composer.block(composer.exhibit(file_of(image), choice));
    paragraph = pandoc::group("Div", "placed", {std::move(exhibit), paragraph});
  }

  void fill_image(Json& image) const {
    const std::string target = image["c"][2][0];
    if (names_records(target)) {
      throw InputError(in_quotes(target) +
                       " is placed within a paragraph; put blank lines round it");
    }
    const bool is_remote = target.find("://") != std::string::npos;
    const std::string name = is_remote ? "" : composer.image(file_of(image));
    if (name.empty()) image["t"] = "Link";
    if (!name.empty()) image["c"][2][0] = name;
  }

  /// A link such as [result.checked](a.json) stands for that field.
  void fill_link(Json& link) const {
    const Json& words = link["c"][1];
    if (words.size() != 1 || words[0]["t"] != "Str" || !names_records(file_of(link))) return;
    const std::string path = words[0]["c"];
    const Words parts{"input", "params", "result", "run", "version", "finding"};
    if (std::ranges::count(parts, path.substr(0, path.find('.'))) == 0) return;
    link = pandoc::group("Span", "value", pandoc::inlines(composer.value(file_of(link), path)));
  }

  void fill(Json& node) const {
    if (!node.is_structured()) return;
    const Json type = node.is_object() ? node.value("t", Json()) : Json();
    if (type == "CodeBlock" && node["c"][0][1] == Json::array({"records"})) {
      node = composer.sections(node["c"][1]);
    } else if ((type == "Para" || type == "Plain") && node["c"].size() == 1 &&
               node["c"][0]["t"] == "Image" && names_records(file_of(node["c"][0]))) {
      place(node);
    } else {
      for (Json& child : node) fill(child);
      if (type == "Image") fill_image(node);
      if (type == "Link") fill_link(node);
    }
  }
};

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
  std::ifstream pdf(scratch.path() + "/paper.pdf", std::ios::binary);
  return {std::istreambuf_iterator<char>(pdf), {}};
}

WrittenReport write_exhibit(const ReportOptions& options) {
  if (options.records.size() > 1 || !options.outline.empty()) {
    throw InputError(option("only") + " takes one file of records, and no outline");
  }
  Composer composer(options, "", "");
  const Block& block =
      composer.exhibit(options.records.empty() ? "-" : options.records[0], options.only);
  Json document = pandoc::read("");
  WrittenReport written = composer.conclude(document);
  if (const auto* figure = std::get_if<Figure>(&block)) {
    write_figure(*figure, options.path);
    return written;
  }
  if (extension_of(options.path) == "pdf") throw InputError("a table alone is .tex, .md or .html");
  document["blocks"] = Json::array({composer.block(block)["c"][1][1]});
  document["meta"]["alone"] = pandoc::node("MetaBool", true);
  ScratchFolder scratch;
  write_file(options.path,
             pandoc::write(document, form_of(options.path), ".", scratch, written.remarks));
  return written;
}

}  // namespace

Options options_of(ReportOptions& report) {
  return {options::value("title", "TEXT", report.title, "The report's title"),
          options::value("outline", "FILE", report.outline,
                         "Write this paper, in pandoc's Markdown, with the records that it places"),
          options::value("only", "PART", report.only,
                         "Write only a record's figure or table, such as `table` or `figure:2`"),
          options::flag("questions", report.questions,
                        "Give the solved problems as questions, with their graphs unmarked")};
}

WrittenReport write_report(const ReportOptions& options) {
  if (!options.only.empty()) return write_exhibit(options);
  const std::string form = form_of(options.path);
  Composer composer(options, form, figure_stem(options.path));
  refuse_to_replace(options.outline, options.path);
  Json document = read_outline(options.outline);
  const Path home = Path(options.outline).parent_path();
  Filler{composer, home}.fill(document);
  const bool piped = options.records.empty() && options.outline.empty();
  for (const std::string& file : piped ? Words{"-"} : options.records) {
    document["blocks"].push_back(
        pandoc::group("Div", "appended", Json::array({composer.sections(file)})));
  }
  if (!options.title.empty())
    document["meta"]["given-title"] = pandoc::node("MetaInlines", pandoc::inlines(options.title));
  document["meta"]["questions"] = pandoc::node("MetaBool", options.questions);
  WrittenReport written = composer.conclude(document);

  Output output(options.path);
  ScratchFolder scratch;
  for (const auto& [name, image] : composer.images()) scratch.add(name, image);
  const std::string text = pandoc::write(document, form, home / ".", scratch, written.remarks);
  const bool is_pdf = extension_of(options.path) == "pdf";
  output.write(is_pdf ? typeset(text, scratch) : text);
  for (const auto& [name, image] : composer.images()) {
    if (!is_pdf && form != "html") write_file(Path(options.path).parent_path() / name, image);
  }
  output.commit();
  return written;
}

}  // namespace gallai::report
