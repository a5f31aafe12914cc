#include <gallai/formats/text/unicode.hpp>

#include <iterator>

#include <utf8.h>

namespace gallai::formats {

void append_utf8(std::string& text, char32_t character) {
  utf8::append(character, std::back_inserter(text));
}

std::optional<char32_t> take_character(std::string_view& text) {
  constexpr std::size_t longest_character = 4;
  if (utf8_prefix(text.substr(0, longest_character)).empty()) {
    text.remove_prefix(1);
    return std::nullopt;
  }
  auto next = text.begin();
  const char32_t character = utf8::next(next, text.end());
  text = {next, text.end()};
  return character;
}

std::string_view utf8_prefix(std::string_view bytes) {
  return {bytes.begin(), utf8::find_invalid(bytes.begin(), bytes.end())};
}

std::string as_utf8(std::string_view bytes) {
  std::string text;
  utf8::replace_invalid(bytes.begin(), bytes.end(), std::back_inserter(text));
  return text;
}

}  // namespace gallai::formats
