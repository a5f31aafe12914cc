#pragma once

#include <optional>
#include <string>
#include <string_view>

/// UTF-8, by utf8proc.
namespace gallai::formats {

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// Whether UTF-8 can spell this number: it is at most U+10FFFF, and no surrogate.
[[nodiscard]] constexpr bool is_character(char32_t code) {
  return code < 0xD800 || (code > 0xDFFF && code <= 0x10FFFF);
}

void append_utf8(std::string& text, char32_t character);

/// Removes the first character of `text`, which is not empty. Gives nothing, and removes one byte,
/// where the text is not UTF-8.
[[nodiscard]] std::optional<char32_t> take_character(std::string_view& text);

/// The longest beginning of `bytes` that is UTF-8.
[[nodiscard]] std::string_view utf8_prefix(std::string_view bytes);

[[nodiscard]] inline bool is_utf8(std::string_view bytes) {
  return utf8_prefix(bytes).size() == bytes.size();
}

/// `bytes` with U+FFFD in place of each that is not UTF-8.
[[nodiscard]] std::string as_utf8(std::string_view bytes);

/// Valid UTF-8 without its letter case, its widths and its choice of codes for accents.
[[nodiscard]] std::string folded(const std::string& text);

}  // namespace gallai::formats
