#include <gallai/report/composer.hpp>

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <sstream>
#include <utility>

#include <fmt/format.h>

#include <gallai/core/option.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/text/text_file.hpp>
#include <gallai/report/figures/figures.hpp>
#include <gallai/report/pandoc/pandoc.hpp>
#include <gallai/report/sections/builders.hpp>
#include <gallai/report/sections/phrases.hpp>
#include <gallai/system/process.hpp>

namespace gallai::report {
namespace {

using namespace pandoc;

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

Json table_block(const Table& content) {
  Json rows = Json::array();
  for (const Words& row : content.rows) {
    rows.push_back(Json::array());
    for (const std::string& cell : row) rows.back().push_back(inlines(cell));
  }
  return group("Div", "table", {caption(content.caption), table(content, rows)});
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

}  // namespace

Composer::Composer(const ReportOptions& options, std::string form, std::string stem)
    : options_(options), form_(std::move(form)), stem_(std::move(stem)) {}

Composer::Source Composer::load(const std::string& file) const {
  refuse_to_replace(file, options_.path);
  const std::vector<Record> records = read_records(file);
  std::vector<Entry> entries;
  entries.reserve(records.size());
  for (const Record& record : records) {
    entries.emplace_back(record,
                         fmt::format("{}, record {}", source_name(file), entries.size() + 1));
  }
  return {file, records.at(0), options_.questions ? questions_for(entries) : sections_for(entries)};
}

const Composer::Source& Composer::quoted(const std::string& file) {
  const auto known = std::ranges::find(quoted_, file, &Source::file);
  if (known != quoted_.end()) return *known;
  for (const Section& each : quoted_.emplace_back(load(file)).sections) {
    findings_.push_back({each.status, inlines(each.title + ". " + each.finding)});
  }
  return quoted_.back();
}

Json Composer::sections(const std::string& file) {
  Json blocks = Json::array();
  for (const Section& each : load(file).sections) blocks.push_back(section(each));
  return group("Div", "records", std::move(blocks));
}

Json Composer::section(const Section& section) {
  const std::string id = fmt::format("record-{}", findings_.size() + 1);
  findings_.push_back({section.status, followed(reference("Link", section.title, "#" + id),
                                                ". " + section.finding)});
  const Json finding =
      followed(badge(section.status), (form_ == "html" ? " " : ". ") + section.finding);
  Json blocks{group("Div", "heading", Json::array({paragraph(section.title)}), id),
              options_.questions ? paragraph(section.finding) : node("Para", finding)};
  for (const Block& each : section.blocks) blocks.push_back(block(each, section.status));
  Json source = Json::array({paragraph(section.provenance + section.obstacle)});
  if (!section.command.empty()) source.insert(source.begin(), verbatim(section.command));
  if (!options_.questions) blocks.push_back(group("Div", "provenance", std::move(source)));
  return group("Div", "record", std::move(blocks));
}

const Block& Composer::exhibit(const std::string& file, const std::string& choice) {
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

Text Composer::value(const std::string& file, const std::string& path) {
  const Source& source = quoted(file);
  if (path == "finding") return source.sections.at(0).finding;
  const Json parts = Json::parse(to_line(source.first));
  Field field(&parts, source_name(file) + ": the record");
  std::istringstream keys(path);
  for (std::string key; std::getline(keys, key, '.');) field = step(field, key);
  if (field.json().is_number_unsigned()) return with_commas(field.count());
  if (field.is_number()) return (path.ends_with("seconds") ? duration : rounded)(field.number());
  return some_of(items_in_words(field));
}

Json Composer::block(const Block& content, Status status) {
  if (const auto* text = std::get_if<Text>(&content)) return paragraph(*text);
  if (const auto* rows = std::get_if<Table>(&content)) return table_block(*rows);
  if (const auto* drawn = std::get_if<Figure>(&content)) return figure(*drawn, status);
  const auto& listing = std::get<Listing>(content);
  return group("Div", "listing", {caption(listing.caption), verbatim(listing.text)});
}

std::string Composer::keep(std::string image, const std::string& format) {
  const std::string name = fmt::format("{}-figure-{}.{}", stem_, images_.size() + 1, format);
  return images_.emplace(name, std::move(image)).first->first;
}

Json Composer::figure(const Figure& content, Status status) {
  const char* const format = form_ == "latex" ? "pdf" : "svg";
  try {
    if (images_.size() >= most_figures && status != Status::fails) {
      throw ProgramError("the report has enough of them; give it fewer records to see the others");
    }
    const Json image = reference("Image", "", keep(render(content, format), format));
    return group("Div", "figure", {node("Para", Json::array({image})), caption(content.caption)});
  } catch (const ProgramError& error) {
    ++missing_[error.what()];
    return group("Div", "", Json::array());
  }
}

std::string Composer::image(const std::string& file) {
  std::filesystem::path path = file;
  if (!std::ifstream(path)) throw InputError("cannot read the image " + in_quotes(file));
  const Words formats{form_ == "latex" ? "pdf" : "svg", "png", "jpg", "jpeg"};
  for (const std::string& format : formats) {
    if (std::ranges::count(formats, extension_of(file)) == 0) path.replace_extension(format);
    std::ifstream bytes(path, std::ios::binary);
    if (bytes && extension_of(path.string()) == format)
      return keep({std::istreambuf_iterator<char>(bytes), {}}, format);
  }
  ++missing_[fmt::format("this form needs {} as .{}", in_quotes(file), fmt::join(formats, ", ."))];
  return {};
}

std::string Composer::headline() const {
  std::map<Status, std::uint64_t> counts;
  for (const Finding& finding : findings_) ++counts[finding.status];
  Words parts;
  for (const auto& [status, count] : counts) {
    parts.push_back(counted(count, words_for(status).of_one, words_for(status).of_many));
  }
  return fmt::format("{}.", fmt::join(parts, "; "));
}

/// Whatever is not well comes first, and is never left out.
Json Composer::verdict(Status worst) {
  std::ranges::stable_sort(findings_, {},
                           [](const Finding& row) { return std::min(row.status, Status::holds); });
  Json rows = Json::array();
  for (const auto& [status, words] : findings_) {
    if ((rows.size() >= most_findings || !quoted_.empty()) && status >= Status::holds) break;
    rows.push_back({Json::array({badge(status)}), words});
  }
  const Json banner =
      node("Para", Json::array({node("Strong", inlines("Verdict: " + headline()))}));
  Json blocks{group("Div", "banner " + words_for(worst).tone, Json::array({banner})),
              table({.columns = {{"Status", Holds::labels}, {"Finding", Holds::prose}}}, rows)};
  if (rows.size() == findings_.size() || !quoted_.empty()) return blocks;
  blocks.push_back(paragraph(fmt::format("All is well in the {} that this table leaves out.",
                                         counted(findings_.size() - rows.size(), "section"))));
  return blocks;
}

/// Records that share a machine and a version share a line on them.
Json Composer::list_of_sources() const {
  Json rows = Json::array();
  Words makers;
  for (const Source& source : quoted_) {
    const Section& worst = *std::ranges::min_element(source.sections, {}, &Section::status);
    const std::string maker = made_by(Entry(source.first, source.file));
    if (std::ranges::count(makers, maker) == 0) makers.push_back(maker);
    const Text command = worst.command.empty() ? Text("Not recorded.") : code(worst.command);
    rows.push_back({inlines(shortened(std::filesystem::path(source.file).stem().string(), 40)),
                    Json::array({badge(worst.status)}), inlines(command + worst.obstacle)});
  }
  const Table head{
      .columns = {{"Record", Holds::labels}, {"Status", Holds::labels}, {"Command", Holds::prose}}};
  return group("Div", "sources",
               {paragraph(fmt::to_string(fmt::join(makers, " "))), table(head, rows)});
}

WrittenReport Composer::conclude(Json& document) {
  if (findings_.empty())
    throw InputError("the outline names no file of records; add a line `- FILE`");
  WrittenReport written{std::ranges::min(findings_, {}, &Finding::status).status};
  const bool is_well = written.status >= Status::holds;
  const bool is_paper = !quoted_.empty();
  Json opening =
      options_.questions || (is_paper && is_well) ? Json::array() : verdict(written.status);
  for (const auto& [cause, count] : missing_) {
    written.remarks.push_back(
        fmt::format("{} left out: {}.", counted(count, "figure is", "figures are"), cause));
    opening.push_back(
        group("Div", "banner open", Json::array({paragraph(written.remarks.back())})));
  }
  if (!is_well) written.remarks.push_back("the report's verdict: " + headline());
  Json& blocks = document["blocks"];
  blocks.insert(blocks.begin(), group("Div", "verdict", std::move(opening)));
  if (is_paper && !options_.questions) blocks.push_back(list_of_sources());
  return written;
}

}  // namespace gallai::report
