#include <gallai/core/wording.hpp>

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include <gallai/core/text.hpp>

namespace gallai {
namespace {

bool is_continuation_byte(char c) { return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U; }

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const char c : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= to.size(); ++j) {
      const std::size_t replaced = diagonal + (c == to[j - 1] ? 0 : 1);
      diagonal = std::exchange(row[j], std::min({replaced, row[j] + 1, row[j - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

std::string printable(std::string_view text) {
  std::string safe;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const auto byte = static_cast<unsigned char>(text[i]);
    const auto next = static_cast<unsigned char>(i + 1 < text.size() ? text[i + 1] : '\0');
    if (byte < 0x20 || byte == 0x7F) {
      safe += byte == '\n' ? "\\n" : byte == '\t' ? "\\t" : fmt::format("\\x{:02x}", byte);
    } else if (byte == 0xC2 && next >= 0x80 && next < 0xA0) {  // The C1 controls, in UTF-8.
      safe += fmt::format("\\u{:04x}", next);
      ++i;
    } else {
      safe += text[i];
    }
  }
  return safe;
}

std::string in_quotes(std::string_view text) {
  std::size_t shown = std::min<std::size_t>(text.size(), 80);
  while (shown > 0 && shown < text.size() && is_continuation_byte(text[shown])) --shown;
  return fmt::format("\"{}{}\"", printable(text.substr(0, shown)),
                     shown < text.size() ? "..." : "");
}

std::string with_commas(std::uint64_t number) {
  return fmt::format("{}", fmt::group_digits(number));
}

std::string counted(std::uint64_t count, std::string_view one, std::string_view many) {
  if (count == 1) return fmt::format("1 {}", one);
  if (many.empty()) return fmt::format("{} {}s", with_commas(count), one);
  return fmt::format("{} {}", with_commas(count), many);
}

std::string listed(std::span<const std::string> shown, std::size_t total) {
  std::string list;
  for (const std::string& item : shown) {
    if (&item != shown.data()) list += ", ";
    list += csv_field(printable(item));
  }
  if (total > shown.size()) list += fmt::format(" and {} more", with_commas(total - shown.size()));
  return list;
}

std::string some_of(std::span<const std::string> items, std::size_t most) {
  return listed(items.first(std::min(items.size(), most)), items.size());
}

std::string did_you_mean(std::string_view typed, std::span<const std::string> known) {
  const std::string wanted = lower_case(typed);
  const std::size_t too_far = std::max<std::size_t>(2, wanted.size() / 3) + 1;
  std::size_t least = too_far;
  const std::string* nearest = nullptr;
  for (const std::string& word : known) {
    const std::string lower = lower_case(word);
    std::size_t distance = edit_distance(wanted, lower);
    if (wanted.size() >= 3 && lower.find(wanted) != std::string::npos) {
      distance = std::min(distance, too_far - 1);
    }
    if (distance < least && distance < std::max(wanted.size(), lower.size())) {
      least = distance;
      nearest = &word;
    }
  }
  return nearest != nullptr ? fmt::format("; did you mean {}?", in_quotes(*nearest)) : "";
}

}  // namespace gallai
