#include <gallai/formats/text/document.hpp>

namespace gallai::formats {

std::string_view take_token(std::string_view& text, Syntax syntax) {
  std::size_t length = length_until(
      text, [&](char c) { return c == '"' || std::ranges::count(syntax.marks, c) > 0; });
  if (text.starts_with('"')) {
    for (length = 1; length < text.size() && text[length] != '"'; ++length) {
      if (syntax.escapes && text[length] == '\\') ++length;
    }
    ++length;
  }
  const std::string_view token = text.substr(0, std::max<std::size_t>(length, 1));
  text = after_comments(text.substr(token.size()));
  return token;
}

std::string with_backslashes(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\') quoted += '\\';
    quoted += c;
  }
  return quoted + '"';
}

TextStream& Document::at(std::size_t place) {
  place = std::min(place, text_.empty() ? 0 : text_.size() - 1);  // The end is on the last line.
  const auto [low, high] = std::minmax(place, place_);
  const auto lines =
      static_cast<std::uint64_t>(std::ranges::count(text().substr(low, high - low), '\n'));
  line_ = place < place_ ? line_ - lines : line_ + lines;
  place_ = place;
  return in_.at(line_);
}

void Document::check_nesting(std::size_t depth) const {
  constexpr std::size_t most = 500;
  if (depth > most) in_.refuse("the nesting is too deep; the limit is {} levels", most);
}

std::string_view Document::take(Syntax syntax) {
  at(text_.size() - rest_.size());
  const std::string_view token = take_token(rest_, syntax);
  if (token.ends_with('\n')) in_.refuse("a quote opens here and is never closed");
  return token;
}

}  // namespace gallai::formats
