#include <gallai/report/document.hpp>

#include <algorithm>

#include <gallai/core/wording.hpp>
#include <gallai/formats/text/unicode.hpp>

namespace gallai::report {

Text code(std::string text) {
  Text made(std::move(text));
  made.spans.front().code = true;
  return made;
}

Text operator+(Text left, const Text& right) {
  left.spans.insert(left.spans.end(), right.spans.begin(), right.spans.end());
  return left;
}

std::string plain(const Text& text) {
  std::string characters;
  for (const Text::Span& span : text.spans) characters += span.text;
  return characters;
}

std::string legible(std::string_view text) {
  std::string mended;
  while (!text.empty()) {
    const char32_t character = formats::take_character(text).value_or(0xFFFD);
    // XML forbids the first two, and the others turn the text after them round.
    const bool unfit = character == 0xFFFE || character == 0xFFFF ||
                       (character >= 0x202A && character <= 0x202E) ||
                       (character >= 0x2066 && character <= 0x2069);
    formats::append_utf8(mended, unfit ? 0xFFFD : character);
  }
  return printable(mended);
}

std::string escaped(std::string_view text, std::initializer_list<Replacement> table) {
  std::string safe;
  for (const char c : legible(text)) {
    const auto found = std::ranges::find(table, c, &Replacement::first);
    safe += found == table.end() ? std::string_view(&c, 1) : found->second;
  }
  return safe;
}

std::string shortened(std::string_view text, std::size_t most) {
  std::string_view rest = text;
  std::size_t kept = 0;
  for (std::size_t count = 0; count < most && !rest.empty(); ++count) {
    kept = text.size() - rest.size();
    static_cast<void>(formats::take_character(rest));
  }
  return rest.empty() ? std::string(text) : std::string(text.substr(0, kept)) + "…";
}

}  // namespace gallai::report
