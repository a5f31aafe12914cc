#include <gallai/report/report.hpp>

#include <algorithm>
#include <array>
#include <filesystem>
#include <sstream>
#include <utility>

#include <fmt/format.h>

#include <gallai/core/wording.hpp>
#include <gallai/formats/text/text_file.hpp>
#include <gallai/formats/text/words.hpp>
#include <gallai/records/record.hpp>
#include <gallai/report/figures/figures.hpp>
#include <gallai/report/sections/builders.hpp>
#include <gallai/system/output.hpp>

namespace gallai::report {
namespace {

using Path = std::filesystem::path;

/// The name and the text of each filter and template of the folder pandoc/.
constexpr std::pair<std::string_view, std::string_view> pandoc_files[]{
#include "pandoc_files.inc"
};

/// Headings and lists need no blank line before them, and HTML is text.
constexpr const char* markdown_dialect =
    "--from=markdown-blank_before_header+lists_without_preceding_blankline-implicit_figures"
    "-raw_html-native_divs-native_spans";

constexpr std::size_t most_figures = 120;  // Past so many, only the sections that fail get theirs.
constexpr std::size_t most_findings = 60;  // Past so many, only those that are not well get a row.

struct StatusWords {
  std::string word;  ///< What is not well is in capitals, so that colour is not the only cue.
  std::string tone;
  std::string_view of_one;
  std::string_view of_many;
};

const StatusWords& words_for(Status status) {
  static const std::array<StatusWords, 7> words{{
      {"FAILS", "bad", "check fails", "checks fail"},
      {"UNKNOWN", "open", "result stayed unknown", "results stayed unknown"},
      {"PARTIAL", "open", "result covers only one shard", "results cover only one shard each"},
      {"UNJUDGED", "open", "record could not be judged", "records could not be judged"},
      {"Holds", "good", "check holds", "checks hold"},
      {"Refuted", "plain", "conjecture is refuted", "conjectures are refuted"},
      {"Result", "plain", "result was computed", "results were computed"},
  }};
  return words.at(static_cast<std::size_t>(status));
}

/// The data as a Lua literal, in which nothing of a text can pass for syntax.
std::string for_lua(const Json& data) {
  std::string text;
  if (data.is_string()) {
    for (const char c : legible(data.get<std::string>()))
      text += fmt::format("\\{}", static_cast<unsigned char>(c));
    return '"' + text + '"';
  }
  if (!data.is_structured()) return data.is_null() ? "nil" : data.dump();
  for (const auto& [key, item] : data.items())
    text += (data.is_object() ? key + "=" : "") + for_lua(item) + ",";
  return '{' + text + '}';
}

Json data_of(const Text& text) {
  Json spans = Json::array();
  for (const auto& [characters, is_code] : text.spans) {
    if (!characters.empty()) spans.push_back({{"text", characters}, {"code", is_code}});
  }
  return spans;
}

Json data_of(Status status) {
  return {{"word", words_for(status).word}, {"tone", words_for(status).tone}};
}

/// A member by its name, or an item by its place from 0, or from the end if that is negative.
Field step(const Field& field, const std::string& key) {
  if (!field.json().is_array()) return field[key].required();
  const std::vector<Field> items = field.items();
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (key == std::to_string(i) || key == fmt::format("-{}", items.size() - i)) return items[i];
  }
  field.refuse("a list with an item " + in_quotes(key));
}

/// The report's own name, in characters that LaTeX and Markdown both take as part of a file's.
std::string figure_stem(const Path& report) {
  std::string stem;
  for (const char c : report.stem().string()) {
    const auto byte = static_cast<unsigned char>(c);
    stem +=
        is_letter(c) || is_digit(c) || c == '-' ? std::string(1, c) : fmt::format("-{:02x}", byte);
  }
  return stem;
}

void refuse_to_replace(const std::string& input, const std::string& output) {
  std::error_code absent;
  if (std::filesystem::equivalent(input, output, absent)) {
    throw InputError(fmt::format("the command would replace its own input, {}; choose another name",
                                 in_quotes(input)));
  }
}

bool names_records(std::string_view name) {
  return extension_of(name) == "json" || extension_of(name) == "jsonl";
}

/// The outline, in which each line `- FILE` has become a block of code that holds the file's path.
/// As an item of a list, a name such as `a--b*.json` would not come through Markdown unchanged.
std::string read_outline(const std::string& path) {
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
  return markdown;
}

/// Reads files of records, and makes of them the data for pandoc/records.lua.
class Composer {
 public:
  Composer(const ReportOptions& options, std::string form)
      : options_(options), form_(std::move(form)) {}

  std::map<std::string, std::string> images;  ///< By the names of their files.

  /// What the filter has asked for.
  Json answer(std::string_view kind, const std::string& name, const std::string& detail) {
    const std::string file = Path(options_.outline).parent_path() / name;
    if (kind == "sections") return sections(name);
    if (kind == "exhibit") return block(exhibit(file, detail));
    if (kind == "value") return data_of(value(file, detail));
    return kind == "image" ? own_image(file) : "";
  }

  /// Everything that there is to say of the file's records.
  Json sections(const std::string& file) {
    Json all = Json::array();
    for (const Section& section : load(file).sections) {
      Json& finding = add_finding(section);
      finding["id"] = fmt::format("record-{}", findings_.size());
      Json& made = all.emplace_back(finding);
      made.update({{"command", section.command},
                   {"provenance", section.provenance + section.obstacle},
                   {"blocks", Json::array()}});
      for (const Block& each : section.blocks)
        made["blocks"].push_back(block(each, section.status));
    }
    return all;
  }

  /// One of their figures or tables: "figure", "table:2", or with no `choice` the first figure or
  /// else the first table.
  const Block& exhibit(const std::string& file, const std::string& choice) {
    std::map<std::string, const Block*> named;
    std::map<std::string, int> counts;
    for (const Section& section : quoted(file).sections) {
      for (const Block& each : section.blocks) {
        const bool is_figure = std::holds_alternative<Figure>(each);
        if (!is_figure && !std::holds_alternative<Table>(each)) continue;
        const std::string kind = is_figure ? "figure" : "table";
        named[fmt::format("{}:{}", kind, ++counts[kind])] = &each;
      }
    }
    auto found = named.find(choice.find(':') == std::string::npos ? choice + ":1" : choice);
    if (choice.empty()) found = named.begin();
    if (found != named.end()) return *found->second;
    Words all;
    for (const auto& each : named) all.push_back(each.first);
    throw InputError(fmt::format("{} has no {}; its figures and tables are: {}", source_name(file),
                                 choice.empty() ? "figure or table" : in_quotes(choice),
                                 some_of(all)));
  }

  Json block(const Block& content, Status status = Status::computed) {
    if (const auto* text = std::get_if<Text>(&content)) return {{"words", data_of(*text)}};
    if (const auto* drawn = std::get_if<Figure>(&content))
      return {{"caption", drawn->caption}, {"image", figure(*drawn, status)}};
    Json parts = Json::array();
    if (const auto* table = std::get_if<Table>(&content)) {
      constexpr std::array alignments{"Right", "Left", "Default"};
      for (const auto& [heading, holds] : table->columns) {
        parts.push_back(Words{heading, alignments.at(static_cast<std::size_t>(holds))});
      }
      return {{"caption", table->caption}, {"columns", parts}, {"rows", table->rows}};
    }
    const auto& [caption, text] = std::get<Listing>(content);
    for (std::string_view rest = text; !rest.empty();) parts.push_back(formats::take_line(rest));
    return {{"caption", caption}, {"lines", parts}};
  }

  /// Adds the verdict to the report's data. Whatever is not well comes first, and is never left
  /// out. A paper, which quotes records, gets only such alarms.
  WrittenReport conclude(Json& report) {
    if (findings_.empty())
      throw InputError("the outline names no file of records; add a line `- FILE`");
    std::ranges::stable_sort(findings_, {},
                             [](const auto& row) { return std::min(row.first, Status::holds); });
    std::map<Status, std::uint64_t> counts;
    Json& rows = report["findings"] = Json::array();
    for (const auto& [status, finding] : findings_) {
      ++counts[status];
      const bool has_room = quoted_.empty() && rows.size() < most_findings;
      if (!options_.questions && (status < Status::holds || has_room)) rows.push_back(finding);
    }
    if (const std::size_t rest = findings_.size() - rows.size();
        rest > 0 && !rows.empty() && quoted_.empty()) {
      report["left_out"] =
          "All is well in the " + counted(rest, "section") + " that this table leaves out.";
    }
    Words parts;
    for (const auto& [status, count] : counts) {
      parts.push_back(counted(count, words_for(status).of_one, words_for(status).of_many));
    }
    const std::string headline = fmt::format("{}.", fmt::join(parts, "; "));
    WrittenReport written{counts.begin()->first};
    for (const auto& [cause, count] : missing_) {
      written.remarks.push_back(counted(count, "figure is", "figures are") + " left out: " + cause +
                                ".");
    }
    report.update({{"headline", headline}, {"missing", written.remarks}, {"sources", sources_}});
    if (written.status < Status::holds)
      written.remarks.push_back("the report's verdict: " + headline);
    return written;
  }

 private:
  struct Source {
    Record first;
    std::vector<Section> sections;
  };

  [[nodiscard]] Source load(const std::string& file) const {
    refuse_to_replace(file, options_.path);
    const std::vector<Record> records = read_records(file);
    std::vector<Entry> entries;
    entries.reserve(records.size());
    for (const Record& record : records) {
      entries.emplace_back(record,
                           fmt::format("{}, record {}", source_name(file), entries.size() + 1));
    }
    return {records.at(0), options_.questions ? questions_for(entries) : sections_for(entries)};
  }

  Json& add_finding(const Section& section) {
    const Json finding{{"status", data_of(section.status)},
                       {"title", data_of(section.title)},
                       {"finding", data_of(section.finding)}};
    return findings_.emplace_back(section.status, finding).second;
  }

  /// A file that a paper draws on, and so lists at its end.
  const Source& quoted(const std::string& file) {
    if (quoted_.contains(file)) return quoted_.at(file);
    const Source& source = quoted_[file] = load(file);
    for (const Section& each : source.sections) add_finding(each);
    const Section& worst = *std::ranges::min_element(source.sections, {}, &Section::status);
    const Text command = worst.command.empty() ? Text("Not recorded.") : code(worst.command);
    sources_.push_back({{"name", shortened(Path(file).stem().string(), 40)},
                        {"status", data_of(worst.status)},
                        {"command", data_of(command + worst.obstacle)},
                        {"maker", made_by(Entry(source.first, file))}});
    return source;
  }

  /// A field of the first record, such as "result.rows.-1.graphs", or its "finding".
  Text value(const std::string& file, const std::string& path) {
    const Source& source = quoted(file);
    if (path == "finding") return source.sections.at(0).finding;
    const Json parts = Json::parse(to_line(source.first));
    Field field(&parts, source_name(file) + ": the record");
    std::istringstream keys(path);
    for (std::string key; std::getline(keys, key, '.');) field = step(field, key);
    if (field.json().is_number_unsigned()) return with_commas(field.count());
    if (field.is_number()) return (path.ends_with("seconds") ? duration : rounded)(field.number());
    return in_words(field);
  }

  std::string keep(std::string image, const std::string& format) {
    const std::string name =
        fmt::format("{}-figure-{}.{}", figure_stem(options_.path), images.size() + 1, format);
    return images.emplace(name, std::move(image)).first->first;
  }

  /// The name of its image, or null if that cannot be had.
  Json figure(const Figure& content, Status status) {
    const char* const format = form_ == "latex" ? "pdf" : "svg";
    try {
      if (images.size() < most_figures || status == Status::fails)
        return keep(render(content, format), format);
      ++missing_["the report has enough of them; give it fewer records to see the others"];
    } catch (const ProgramError& error) {
      ++missing_[error.what()];
    }
    return nullptr;
  }

  /// The name beside the report for a copy of the author's image; or nothing if it cannot be shown.
  std::string own_image(const std::string& file) {
    if (names_records(file))
      throw InputError(in_quotes(file) + " is placed within a paragraph; put blank lines round it");
    if (file_bytes(file).empty()) throw InputError("cannot read the image " + in_quotes(file));
    const Words formats{form_ == "latex" ? "pdf" : "svg", "png", "jpg", "jpeg"};
    if (std::ranges::count(formats, extension_of(file)) > 0)
      return keep(file_bytes(file), extension_of(file));
    for (const std::string& format : formats) {
      std::string twin = file_bytes(Path(file).replace_extension(format));
      if (!twin.empty()) return keep(std::move(twin), format);
    }
    ++missing_[fmt::format("this form needs {} as .{}", in_quotes(file),
                           fmt::join(formats, ", ."))];
    return {};
  }

  const ReportOptions& options_;
  std::string form_;
  std::map<std::string, Source> quoted_;
  Json sources_;
  std::vector<std::pair<Status, Json>> findings_;
  std::map<std::string, std::uint64_t> missing_;  // The figures left out, by cause.
};

std::string form_of(const std::string& path) {
  const std::string extension = extension_of(path);
  if (extension == "html" || extension == "htm") return "html";
  if (extension == "md" || extension == "markdown") return "gfm+tex_math_dollars";
  if (extension == "tex" || extension == "pdf") return "latex";
  throw InputError(fmt::format("a report's name ends in .pdf, .html, .md or .tex, and {} does not",
                               in_quotes(path)));
}

/// Lets the filter say what the outline asks for, and answers. Says whether it has citations.
bool answer_outline(const std::string& markdown, const std::string& filter, Composer& composer,
                    Json& report) {
  std::istringstream asked(run_tool(Tool::pandoc, {markdown_dialect, filter}, markdown).output);
  bool cites = false;
  std::string kind;
  for (std::string file, detail; std::getline(asked, kind, '\0') &&
                                 std::getline(asked, file, '\0') &&
                                 std::getline(asked, detail, '\0');) {
    report["answers"].push_back(composer.answer(kind, file, detail));
    cites = kind == "citations";
  }
  return cites;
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
  const Words files =
      options.records.empty() && options.outline.empty() ? Words{"-"} : options.records;
  const bool is_alone = !options.only.empty();
  const bool is_pdf = extension_of(options.path) == "pdf";
  Composer composer(options, is_alone ? "" : form_of(options.path));
  Json report{{"questions", options.questions}, {"answers", Json::array()}};
  if (!options.title.empty()) report["title"] = options.title;
  if (is_alone) {
    if (files.size() > 1 || !options.outline.empty())
      throw InputError(option("only") + " takes one file of records, and no outline");
    const Block& exhibit = composer.exhibit(files[0], options.only);
    if (const auto* figure = std::get_if<Figure>(&exhibit)) {
      write_figure(*figure, options.path);
      return composer.conclude(report);
    }
    if (is_pdf) throw InputError("a table alone is .tex, .md or .html");
    report["alone"] = composer.block(exhibit);
  }

  ScratchFolder scratch;
  for (const auto& [name, text] : pandoc_files) scratch.add(name, text);
  const auto filter = [&](const char* name) {
    return "--lua-filter=" + scratch.path() + "/" + name;
  };
  const std::string form = form_of(options.path);
  Words flags{markdown_dialect,
              "--to=" + form,
              "--wrap=none",
              filter("records.lua"),
              filter("structure.lua"),
              "--resource-path=" + (Path(options.outline).parent_path() / ".").string()};
  refuse_to_replace(options.outline, options.path);
  const std::string markdown = read_outline(options.outline);
  if (!markdown.empty() && answer_outline(markdown, filter("records.lua"), composer, report))
    flags.emplace_back("--citeproc");
  flags.push_back(filter("layout.lua"));
  if (form == "html" && !is_alone) flags.push_back("--template=" + scratch.path() + "/page.html");
  if (form == "latex" && !is_alone) flags.emplace_back("--standalone");
  for (const std::string& file : is_alone ? Words{} : files)
    report["appended"].push_back(composer.sections(file));
  WrittenReport written = composer.conclude(report);

  Output output(options.path);
  scratch.add("answers.lua", "return " + for_lua(report));
  for (const auto& [name, image] : composer.images) scratch.add(name, image);
  const ProgramRun run = run_tool(Tool::pandoc, flags, markdown);
  if (!run.errors.empty())
    written.remarks.insert(written.remarks.begin(), "pandoc: " + legible(run.errors));
  output.write(is_pdf ? typeset(run.output, scratch) : run.output);
  for (const auto& [name, image] : composer.images) {
    if (!is_pdf && form != "html") write_file(Path(options.path).parent_path() / name, image);
  }
  output.commit();
  return written;
}

}  // namespace gallai::report
