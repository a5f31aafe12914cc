#include <gallai/records/plain_list.hpp>

namespace gallai {

std::optional<std::size_t> plain_list_length(std::string_view text) {
  constexpr int deepest = 3;
  constexpr std::size_t most_digits = 10;
  std::size_t at = 0;
  const auto next = [&] { return at < text.size() ? text[at] : ' '; };
  if (next() != '[') return std::nullopt;

  // Each turn takes some opening brackets, a number unless the list is empty, some closing
  // brackets, and a comma.
  for (int depth = 0;; ++at) {
    for (; next() == '['; ++at) {
      if (++depth > deepest) return std::nullopt;
    }
    const std::size_t first = at;
    while (next() >= '0' && next() <= '9') ++at;
    const std::size_t digits = at - first;
    if (digits == 0 && (text[first - 1] != '[' || next() != ']')) return std::nullopt;
    if (digits > most_digits || (digits > 1 && text[first] == '0')) return std::nullopt;
    for (; next() == ']'; ++at) {
      if (--depth == 0) return at + 1;
    }
    if (next() != ',') return std::nullopt;
  }
}

}  // namespace gallai
