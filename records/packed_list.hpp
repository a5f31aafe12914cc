#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include <gallai/records/streamed_record.hpp>

/// A list of millions of items is far too large and slow as a tree. Packed, it is one binary value
/// that holds its JSON text. Only the functions that say so give or take such values.
namespace gallai {

enum class Lists : bool { expanded, packed };

[[nodiscard]] Json packed_list(std::vector<std::uint8_t> text);
[[nodiscard]] std::string_view packed_text(const Json& list);

/// The tree of a packed list, or a copy of any other value.
[[nodiscard]] Json expanded(const Json& json);

/// Writes the line that `to_line` would give with the lists of the result expanded.
void write_record(const Record& record, const TextWriter& write);

/// As `parse_records`, of a text that begins at this `line`. It may pack the lists of a matching
/// and of its certificate.
[[nodiscard]] std::vector<Record> parse_records(std::string_view text, std::string_view source,
                                                Lists lists, std::uint64_t line);

}  // namespace gallai
