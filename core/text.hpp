#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

namespace gallai {

[[nodiscard]] constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

[[nodiscard]] constexpr bool is_letter(char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }

/// The no-break space, the narrow one, the zero-width space and the ideographic space.
inline constexpr std::array<std::string_view, 4> wide_blanks{"\u00A0", "\u202F", "\u200B",
                                                             "\u3000"};

/// The length of the blank that `text` begins with, or 0. Readers ask it of every character.
[[nodiscard]] constexpr std::size_t blank_length(std::string_view text) {
  if (text.empty()) return 0;
  const auto first = static_cast<unsigned char>(text.front());
  if (first < 0x80) return first == ' ' || (first >= '\t' && first <= '\r') ? 1 : 0;
  for (const std::string_view blank : wide_blanks) {
    if (text.starts_with(blank)) return blank.size();
  }
  return 0;
}

[[nodiscard]] std::string_view without_leading_blanks(std::string_view text);

[[nodiscard]] std::string_view trimmed(std::string_view text);

[[nodiscard]] std::string lower_case(std::string_view text);

/// The text as one cell of CSV (RFC 4180), or one item of a list with commas. It is in quotes if it
/// is empty, or holds a comma, a quote, a line break or blanks at an end.
[[nodiscard]] std::string csv_field(std::string_view text);

/// The text in double quotes, with each of its own doubled.
[[nodiscard]] std::string csv_quoted(std::string_view text);

}  // namespace gallai
