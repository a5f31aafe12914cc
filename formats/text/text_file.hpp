#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gallai {

/// A whole file, or standard input for "-", as UTF-8 in which every line ends with "\n". It may be
/// gzipped, have a byte-order mark, and end its lines in any way.
/// Throws InputError if it cannot be read or is not text.
[[nodiscard]] std::string read_text(const std::string& path);

/// What a message calls this file: its printable path, or "standard input".
[[nodiscard]] std::string source_name(const std::string& path);

/// Throws the InputError "SOURCE, line LINE: CAUSE".
[[noreturn]] void refuse_line(std::string_view source, std::uint64_t line, std::string_view cause);

}  // namespace gallai
