#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <gallai/records/record_fwd.hpp>

/// A list of millions of items is far too large and slow as a tree. Packed, it is one binary value
/// that holds its JSON text. Only the functions that say so give or take such values.
namespace gallai {

using TextWriter = std::function<void(std::string_view)>;

enum class Lists : bool { expanded, packed };

[[nodiscard]] Json packed_list(std::vector<std::uint8_t> text);
[[nodiscard]] std::string_view packed_text(const Json& list);

/// The length of the list that `text` begins with, if it is spelt as gallai spells those of a
/// certificate: natural numbers of at most 10 digits, in lists at most three deep, with no blank.
/// Such a list is valid JSON, so a general parser need not read it.
[[nodiscard]] std::optional<std::size_t> plain_list_length(std::string_view text);

/// The tree of a packed list, or a copy of any other value.
[[nodiscard]] Json expanded(const Json& json);

/// Writes the line that `to_line` would give with the lists of the result expanded.
void write_record(const Record& record, const TextWriter& write);

/// Writes the line that `to_line` would, with one more field in `result`: a list that is too long
/// to hold. `write_items` writes its items with their commas. Meanwhile it may add fields to
/// `record.result`, which follow the list, and change `record.run`.
void write_streamed(const Record& record, const std::string& field,
                    const std::function<void()>& write_items, const TextWriter& write);

/// As `parse_records`, of a text that begins at this `line`. It may pack the lists of a matching
/// and of its certificate.
[[nodiscard]] std::vector<Record> parse_records(std::string_view text, std::string_view source,
                                                Lists lists, std::uint64_t line);

}  // namespace gallai
