#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <gallai/laboratory/results/result.hpp>
#include <gallai/records/field.hpp>
#include <gallai/report/document.hpp>

/// Turns records into sections. Each file TOPIC_sections.cpp adds the builders for its kinds.
namespace gallai::report {

struct Builder {
  /// Fills in a section that has the record's provenance and status.
  void (*describe)(Section&, const Entry&);

  /// The status if nothing in the record tells of a failure or an open end, whatever its `status`
  /// says.
  Status if_well = Status::computed;
};

/// By the records' `kind`.
using Builders = std::map<std::string, Builder, std::less<>>;

/// The records of a file. Google Benchmark's JSON becomes a record of the kind "benchmark" for each
/// topic, with the list of its runs as `result.benchmarks`. Throws InputError.
[[nodiscard]] std::vector<Record> read_records(const std::string& path);

/// The sections for some records. A kind without a builder gets a list of its fields. Throws
/// InputError for a damaged record.
[[nodiscard]] std::vector<Section> sections_for(std::span<const Entry> entries);

/// For each solved problem a section with its question, and no trace of the answer. Throws
/// InputError for a record of another kind.
[[nodiscard]] std::vector<Section> questions_for(std::span<const Entry> entries);

/// A sentence on the version and the machine that made the record.
[[nodiscard]] std::string made_by(const Entry& entry);

// What the builders share.

/// Three significant digits, or all of the whole part: "0.0281", "12.5", "50,000".
[[nodiscard]] std::string rounded(double number);

/// "12.5%".
[[nodiscard]] std::string percentage(std::uint64_t part, std::uint64_t whole);

/// "12.5 ms".
[[nodiscard]] std::string duration(double seconds);

/// The first items and how many more there are, or "none".
[[nodiscard]] std::string some_of(std::span<const std::string> items);

[[nodiscard]] std::string capitalised(std::string text);

/// The text with a capital and a full stop, or nothing if it is empty.
[[nodiscard]] std::string sentence(const std::string& text);

/// "12 vertices and 14 edges", from the fields of these names.
[[nodiscard]] std::string graph_size(const Field& graph);

/// The laboratory's words for the cases of a run, with those that it left out and its shard.
[[nodiscard]] std::string cases_of(const lab::Result& result);

/// The items of a list, with "a–b" for a pair; or a lone value. Of many, the first and their
/// number.
[[nodiscard]] std::string in_words(const Field& field);

/// Adds a sentence to the section's finding.
void say(Section& section, const Text& words);

/// The same if the field is there. Its value, or its first items, stand for the `{}` of `pattern`.
void say(Section& section, std::string_view pattern, const Field& field);

/// Adds the sentence for the result's `outcome`, which must be "unknown" or one of `sentences`.
void say_outcome(Section& section, const Field& result,
                 std::map<std::string, std::string> sentences);

/// Adds the table unless it is empty. A very long one is cut, and says so. Each row gets as many
/// cells as there are columns.
void add_table(Section& section, Table table);

}  // namespace gallai::report
