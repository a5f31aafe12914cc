#pragma once

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <gallai/core/text.hpp>

/// Lines, words and numbers within a text.
namespace gallai::formats {

inline constexpr auto npos = std::string_view::npos;

[[nodiscard]] inline bool is_one_of(std::string_view word,
                                    std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

/// Whether the `list`, of words with a blank between them, has this one.
[[nodiscard]] bool is_listed(std::string_view word, std::string_view list);

[[nodiscard]] inline bool is_spreadsheet_error(std::string_view word) {
  return is_listed(word, "#DIV/0! #N/A #NAME? #NULL! #NUM! #REF! #VALUE!");
}

/// How far `text` goes before a blank, or a character at which to `stop`.
template <typename Stop>
[[nodiscard]] std::size_t length_until(std::string_view text, Stop stop) {
  std::size_t length = 0;
  while (length < text.size() && !stop(text[length]) && blank_length(text.substr(length)) == 0)
    ++length;
  return length;
}

/// Removes the first line of `text`, and gives it without its "\n".
std::string_view take_line(std::string_view& text);

/// Whether `text` begins with `#`, `%` or `//`, blanks apart.
[[nodiscard]] bool is_comment(std::string_view text);

/// The text from its first character that is neither a blank nor in a comment, `/* */` included.
[[nodiscard]] std::string_view after_comments(std::string_view text);

/// The first lines that are not comments, among which a format's signature may stand below a title.
[[nodiscard]] std::vector<std::string_view> opening_lines(std::string_view text);

/// Whether the word is all digits, after a plus sign perhaps.
[[nodiscard]] bool is_natural(std::string_view word);

/// Whether the word is a number in any usual notation: -1, .5, 2e-3, 1.0D+00, inf or nan.
[[nodiscard]] bool is_real(std::string_view word);

/// The same, or with a decimal comma.
[[nodiscard]] bool is_number(std::string_view word);

/// Whether a word that `is_number` is 0. Its digits tell, since 1e-999 is not 0 though its double
/// is.
[[nodiscard]] bool is_zero(std::string_view number);

/// The value of a word that `is_number`, if it is finite.
[[nodiscard]] std::optional<double> to_real(std::string_view word);

/// The value of a word that `is_natural`, if it fits.
[[nodiscard]] inline std::optional<std::uint64_t> to_natural(std::string_view word) {
  if (word.starts_with('+')) word.remove_prefix(1);
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  if (error != std::errc{} || end != word.data() + word.size()) return std::nullopt;
  return value;
}

/// The same, but only for the one spelling that printing the value gives back: not for "007".
[[nodiscard]] inline std::optional<std::uint64_t> to_plain_natural(std::string_view word) {
  if (word.starts_with('+') || (word.size() > 1 && word.front() == '0')) return std::nullopt;
  return to_natural(word);
}

/// The words of one line of a numeric format, up to a comment. Beside blanks, they may be parted by
/// the commas, semicolons and quotes that a spreadsheet adds.
class Words {
 public:
  explicit Words(std::string_view line = {}) : rest_(line) { skip_separators(); }

  [[nodiscard]] bool empty() const { return rest_.empty(); }

  /// The next word, or an empty one after the last.
  std::string_view take();
  [[nodiscard]] std::string_view peek() const { return Words(*this).take(); }

  /// The words that are left, or the first `most` of them.
  [[nodiscard]] std::vector<std::string_view> all(std::size_t most = SIZE_MAX) const;

 private:
  void skip_separators();

  std::string_view rest_;
};

}  // namespace gallai::formats
