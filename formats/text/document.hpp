#pragma once

#include <string>
#include <string_view>

#include <gallai/formats/text/text_stream.hpp>
#include <gallai/formats/text/words.hpp>

namespace gallai::formats {

/// How a language parts its text into tokens: words, marks, and strings in double quotes.
struct Syntax {
  std::string_view marks;
  bool escapes = true;  ///< Whether a backslash protects a quote.
};

/// Removes the first token of `text`, and the blanks and comments after it.
std::string_view take_token(std::string_view& text, Syntax syntax);

/// The text as a string in quotes, with a backslash before each quote and backslash.
[[nodiscard]] std::string with_backslashes(std::string_view text);

/// The whole text of a format that is not read line by line.
class Document {
 public:
  explicit Document(TextStream& in) : in_(in), text_(in.take_rest()) {}

  [[nodiscard]] std::string_view text() const { return text_; }

  /// Lets the stream's messages speak of the line that has this offset.
  TextStream& at(std::size_t place);

  void check_nesting(std::size_t depth) const;

  /// The next token, of whose line messages then speak; or an empty one at the end.
  std::string_view take(Syntax syntax);
  [[nodiscard]] bool goes_on_with(char mark) const { return rest_.starts_with(mark); }
  [[nodiscard]] bool is_at_end() const { return rest_.empty(); }

 private:
  TextStream& in_;
  std::string text_;
  std::string_view rest_ = after_comments(text_);
  std::size_t place_ = 0;  // Lines are counted from the last place, which is seldom far.
  std::uint64_t line_ = 1;
};

}  // namespace gallai::formats
