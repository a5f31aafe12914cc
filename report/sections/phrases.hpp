#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include <gallai/laboratory/results/result.hpp>
#include <gallai/records/field.hpp>
#include <gallai/report/document.hpp>

/// The wording that sections share.
namespace gallai::report {

/// Three significant digits, or all of the whole part: "0.0281", "12.5", "50,000".
[[nodiscard]] std::string rounded(double number);

/// "12.5%".
[[nodiscard]] std::string percentage(std::uint64_t part, std::uint64_t whole);

/// "12.5 ms".
[[nodiscard]] std::string duration(double seconds);

/// "a, b, c".
[[nodiscard]] std::string joined(std::span<const std::string> items);

/// The first items and how many more there are, or "none".
[[nodiscard]] std::string some_of(std::span<const std::string> items);

[[nodiscard]] std::string capitalised(std::string text);

/// The text with a capital and a full stop, or nothing if it is empty.
[[nodiscard]] std::string sentence(const std::string& text);

/// "12 vertices and 14 edges", from the fields of these names.
[[nodiscard]] std::string graph_size(const Field& graph);

/// The laboratory's words for the cases of a run, with those that it left out and its shard.
[[nodiscard]] std::string cases_of(const lab::Result& result);

/// The items of a list, with "a–b" for a pair; or a lone value.
[[nodiscard]] std::vector<std::string> items_in_words(const Field& field);

/// Adds a sentence to the section's finding.
void say(Section& section, const Text& words);

/// The same if the field is there. Its value, or its first items, stand for the `{}` of `pattern`.
void say(Section& section, std::string_view pattern, const Field& field);

/// Adds a cover's required and forbidden vertices to the question and to the finding.
void say_constraints(Section& section, const Field& params);

/// Adds the sentence for the result's `outcome`, which must be "unknown" or one of `sentences`.
void say_outcome(Section& section, const Field& result,
                 std::map<std::string, std::string> sentences);

/// The first lines of a text.
[[nodiscard]] Listing excerpt(std::string caption, std::string_view text);

/// Adds the table unless it is empty. A very long one is cut, and says so. Each row gets as many
/// cells as there are columns.
void add_table(Section& section, Table table);

}  // namespace gallai::report
