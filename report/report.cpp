#include <gallai/report/report.hpp>

#include <algorithm>
#include <array>
#include <cctype>
#include <filesystem>
#include <map>
#include <sstream>
#include <utility>

#include <fmt/format.h>

#include <gallai/core/option.hpp>
#include <gallai/core/text.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/text/text_file.hpp>
#include <gallai/report/figures/figures.hpp>
#include <gallai/report/pandoc/pandoc.hpp>
#include <gallai/report/sections/builders.hpp>
#include <gallai/system/output.hpp>
#include <gallai/system/process.hpp>

namespace gallai::report {
namespace {

using namespace pandoc;
using Path = std::filesystem::path;

constexpr std::size_t most_figures = 120;  // Past so many, only the sections that fail get theirs.
constexpr std::size_t most_findings = 60;  // Past so many, only those that are not well get a row.

struct StatusWords {
  std::string word;  ///< What is not well is in capitals, so that colour is not the only cue.
  std::string tone;
  std::string_view of_one;
  std::string_view of_many;
};

const StatusWords& words_for(Status status) {
  static const std::array<StatusWords, 6> words{{
      {"FAILS", "bad", "check fails", "checks fail"},
      {"UNKNOWN", "open", "result stayed unknown", "results stayed unknown"},
      {"PARTIAL", "open", "result covers only one shard", "results cover only one shard each"},
      {"UNJUDGED", "open", "record could not be judged", "records could not be judged"},
      {"Holds", "good", "check holds", "checks hold"},
      {"Result", "plain", "result was computed", "results were computed"},
  }};
  return words.at(static_cast<std::size_t>(status));
}

Json badge(Status status) {
  const StatusWords& words = words_for(status);
  return group("Span", "status " + words.tone, Json::array({node("Strong", inlines(words.word))}));
}

/// One inline, and then some text.
Json followed(Json first, const Text& rest) {
  Json all = inlines(rest);
  all.insert(all.begin(), std::move(first));
  return all;
}

Json caption(const Text& text) { return group("Div", "caption", Json::array({paragraph(text)})); }

std::string form_of(const std::string& path) {
  const std::string extension = extension_of(path);
  if (extension == "html" || extension == "htm") return "html";
  if (extension == "md" || extension == "markdown") return "gfm";
  if (extension == "tex") return "latex";
  throw InputError(
      fmt::format("a report's name ends in .html, .md or .tex, and {} does not", in_quotes(path)));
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
    const Path file = Path(path).parent_path() / trimmed(item.substr(1));
    line = "\n``` records\n" + file.string() + "\n```\n";
  }
  return read(markdown);
}

/// Turns records into pandoc's blocks, and keeps their figures and their findings.
class Composer {
 public:
  explicit Composer(const std::string& path) : path_(path), form_(form_of(path)) {}

  /// The sections for a file of records.
  Json sections(const std::string& file) {
    refuse_to_replace(file, path_);
    const std::vector<Record> records = read_records(file);
    std::vector<Entry> entries;
    entries.reserve(records.size());
    for (const Record& record : records) {
      entries.emplace_back(record,
                           fmt::format("{}, record {}", source_name(file), entries.size() + 1));
    }
    Json blocks = Json::array();
    for (const Section& each : sections_for(entries)) blocks.push_back(section(each));
    return group("Div", "records", std::move(blocks));
  }

  WrittenReport finish(Json document) {
    if (findings_.empty())
      throw InputError("the outline names no file of records; add a line `- FILE`");
    WrittenReport written{std::ranges::min(findings_, {}, &Finding::status).status};
    Json opening = verdict(written.status);
    for (const auto& [cause, count] : missing_) {
      written.remarks.push_back(
          fmt::format("{} left out: {}.", counted(count, "figure is", "figures are"), cause));
      opening.push_back(
          group("Div", "banner open", Json::array({paragraph(written.remarks.back())})));
    }
    if (written.status < Status::holds)
      written.remarks.push_back("the report's verdict: " + headline());
    document["blocks"].insert(document["blocks"].begin(), group("Div", "", opening, "verdict"));

    Output output(path_);
    ScratchFolder scratch;
    const Path folder = form_ == "html" ? Path(scratch.path()) : Path(path_).parent_path();
    for (const auto& [name, image] : images_) write_file(folder / name, image);
    output.write(write(document, form_, scratch));
    output.commit();
    return written;
  }

 private:
  struct Finding {
    Status status;
    Json words;
  };

  Json section(const Section& section) {
    const std::string id = fmt::format("section-{}", findings_.size() + 1);
    findings_.push_back({section.status, followed(reference("Link", section.title, "#" + id),
                                                  ". " + section.finding)});
    Json blocks{group("Div", "heading", Json::array({paragraph(section.title)}), id),
                node("Para", followed(badge(section.status),
                                      (form_ == "html" ? " " : ". ") + section.finding))};
    for (const Block& each : section.blocks) {
      blocks.push_back(std::visit([this](const auto& content) { return block(content); }, each));
    }
    Json source = Json::array({paragraph(section.provenance)});
    if (!section.command.empty()) source.insert(source.begin(), verbatim(section.command));
    blocks.push_back(group("Div", "provenance", std::move(source)));
    return group("Div", "record", std::move(blocks));
  }

  static Json block(const Text& text) { return paragraph(text); }

  static Json block(const Listing& listing) {
    return group("Div", "listing", {caption(listing.caption), verbatim(listing.text)});
  }

  static Json block(const Table& content) {
    Json rows = Json::array();
    for (const Words& row : content.rows) {
      rows.push_back(Json::array());
      for (const std::string& cell : row) rows.back().push_back(inlines(cell));
    }
    return group("Div", "table", {caption(content.caption), table(content, rows)});
  }

  /// An empty division, if the figure cannot be had.
  Json block(const Figure& figure) {
    const char* const format = form_ == "latex" ? "pdf" : "svg";
    const std::string name =
        fmt::format("{}-figure-{}.{}", figure_stem(path_), images_.size() + 1, format);
    try {
      if (images_.size() >= most_figures && findings_.back().status != Status::fails) {
        throw ProgramError(
            "the report has enough of them; give it fewer records to see the others");
      }
      images_.emplace(name, render(figure, format));
    } catch (const ProgramError& error) {
      ++missing_[error.what()];
      return group("Div", "", Json::array());
    }
    const Json image = reference("Image", fmt::format("Figure {}", images_.size()), name);
    return group("Div", "figure", {node("Para", Json::array({image})), caption(figure.caption)});
  }

  [[nodiscard]] std::string headline() const {
    std::map<Status, std::uint64_t> counts;
    for (const Finding& finding : findings_) ++counts[finding.status];
    Words parts;
    for (const auto& [status, count] : counts) {
      parts.push_back(counted(count, words_for(status).of_one, words_for(status).of_many));
    }
    return fmt::format("{}.", fmt::join(parts, "; "));
  }

  /// Whatever is not well comes first, and is never left out.
  Json verdict(Status worst) {
    std::ranges::stable_sort(
        findings_, {}, [](const Finding& row) { return std::min(row.status, Status::holds); });
    Json rows = Json::array();
    for (const auto& [status, words] : findings_) {
      if (rows.size() >= most_findings && status >= Status::holds) break;
      rows.push_back({Json::array({badge(status)}), words});
    }
    const Json banner =
        node("Para", Json::array({node("Strong", inlines("Verdict: " + headline()))}));
    Json blocks{group("Div", "banner " + words_for(worst).tone, Json::array({banner})),
                table({.columns = {{"Status", Holds::labels}, {"Finding", Holds::prose}}}, rows)};
    if (rows.size() == findings_.size()) return blocks;
    blocks.push_back(paragraph(fmt::format("All is well in the {} that this table leaves out.",
                                           counted(findings_.size() - rows.size(), "section"))));
    return blocks;
  }

  std::string path_;
  std::string form_;
  std::vector<Finding> findings_;
  std::map<std::string, std::string> images_;     // By the names of their files.
  std::map<std::string, std::uint64_t> missing_;  // The figures left out, by cause.
};

}  // namespace

WrittenReport write_report(const ReportOptions& options) {
  Composer composer(options.path);
  refuse_to_replace(options.outline, options.path);
  Json document = read_outline(options.outline);
  for (Json& block : document["blocks"]) {
    if (block["t"] == "CodeBlock" && block["c"][0][1] == Json::array({"records"})) {
      block = composer.sections(block["c"][1]);
    }
  }
  const bool piped = options.records.empty() && options.outline.empty();
  for (const std::string& file : piped ? Words{"-"} : options.records) {
    document["blocks"].push_back(group("Div", "appended", Json::array({composer.sections(file)})));
  }
  if (!options.title.empty())
    document["meta"]["given-title"] = node("MetaInlines", inlines(options.title));
  return composer.finish(std::move(document));
}

}  // namespace gallai::report
