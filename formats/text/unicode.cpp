#include <gallai/formats/text/unicode.hpp>

#include <array>
#include <cstdlib>
#include <memory>
#include <new>

#include <utf8proc.h>

namespace gallai::formats {
namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

}  // namespace

void append_utf8(std::string& text, char32_t character) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
  text.append(bytes.begin(), bytes.begin() + length);
}

std::optional<char32_t> take_character(std::string_view& text) {
  utf8proc_int32_t character = 0;
  const auto length = utf8proc_iterate(bytes_of(text), std::ssize(text), &character);
  text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
  return length > 0 ? std::optional(static_cast<char32_t>(character)) : std::nullopt;
}

std::string_view utf8_prefix(std::string_view bytes) {
  for (std::string_view rest = bytes; !rest.empty();) {
    const std::size_t valid = bytes.size() - rest.size();
    if (*bytes_of(rest) < 0x80) {
      rest.remove_prefix(1);
    } else if (!take_character(rest)) {
      return bytes.substr(0, valid);
    }
  }
  return bytes;
}

std::string as_utf8(std::string_view bytes) {
  std::string text(utf8_prefix(bytes));
  bytes.remove_prefix(text.size());
  while (!bytes.empty()) append_utf8(text, take_character(bytes).value_or(U'\uFFFD'));
  return text;
}

std::string folded(const std::string& text) {
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> result(
      utf8proc_NFKC_Casefold(bytes_of(text)), std::free);
  if (!result) throw std::bad_alloc();
  return reinterpret_cast<const char*>(result.get());
}

}  // namespace gallai::formats
