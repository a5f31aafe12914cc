#include <gallai/formats/text/words.hpp>

#include <cmath>

#include <fast_float/fast_float.h>

namespace gallai::formats {
namespace {

std::size_t separator_length(std::string_view text) {
  return text.starts_with(',') || text.starts_with(';') || text.starts_with('"')
             ? 1
             : blank_length(text);
}

bool drop_one_of(std::string_view& text, std::string_view characters) {
  const bool found = !text.empty() && characters.find(text.front()) != std::string_view::npos;
  if (found) text.remove_prefix(1);
  return found;
}

std::size_t drop_digits(std::string_view& text) {
  const auto count =
      static_cast<std::size_t>(std::ranges::find_if_not(text, is_digit) - text.begin());
  text.remove_prefix(count);
  return count;
}

std::string with_point(std::string_view number) {
  std::string text(number);
  std::ranges::replace(text, ',', '.');
  return text;
}

}  // namespace

bool is_listed(std::string_view word, std::string_view list) {
  if (word.empty() || word.find(' ') != npos) return false;
  for (std::size_t at = list.find(word); at != npos; at = list.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
  }
  return false;
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

bool is_comment(std::string_view text) {
  text = without_leading_blanks(text);
  return text.starts_with('#') || text.starts_with('%') || text.starts_with("//");
}

std::string_view after_comments(std::string_view text) {
  while (true) {
    text = without_leading_blanks(text);
    if (text.starts_with("/*")) {
      const std::size_t end = text.find("*/", 2);
      text = end == npos ? std::string_view() : text.substr(end + 2);
    } else if (is_comment(text)) {
      take_line(text);
    } else {
      return text;
    }
  }
}

std::vector<std::string_view> opening_lines(std::string_view text) {
  constexpr std::size_t most = 5;
  std::vector<std::string_view> lines;
  while (lines.size() < most && !(text = after_comments(text)).empty()) {
    const std::string_view line = take_line(text);
    if (!is_one_of(Words(line.substr(0, 2)).take(), {"c", "C"}))
      lines.push_back(line);  // As in DIMACS.
  }
  return lines;
}

bool is_natural(std::string_view word) {
  drop_one_of(word, "+");
  return drop_digits(word) > 0 && word.empty();
}

bool is_real(std::string_view word) {
  drop_one_of(word, "+-");
  if (!word.empty() && is_letter(word.front())) {
    return is_one_of(lower_case(word), {"inf", "infinity", "nan"});
  }
  std::size_t digits = drop_digits(word);
  if (drop_one_of(word, ".")) digits += drop_digits(word);
  if (drop_one_of(word, "eEdD")) {
    drop_one_of(word, "+-");
    if (drop_digits(word) == 0) return false;
  }
  return digits > 0 && word.empty();
}

bool is_number(std::string_view word) {
  return word.find(',') == npos ? is_real(word) : is_real(with_point(word));
}

bool is_zero(std::string_view number) {
  return number.substr(0, number.find_first_of("eEdD")).find_first_not_of("+-.,0") == npos;
}

std::optional<double> to_real(std::string_view word) {
  drop_one_of(word, "+");
  const std::string text = with_point(word);
  double value = 0;
  const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
  const bool whole_word = error == std::errc{} && end == text.data() + text.size();
  return whole_word && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::string_view Words::take() {
  std::size_t length = 0;
  while (length < rest_.size() &&
         (is_digit(rest_[length]) || separator_length(rest_.substr(length)) == 0)) {
    ++length;
  }
  const std::string_view word = rest_.substr(0, length);
  rest_.remove_prefix(length);
  skip_separators();
  return word;
}

std::vector<std::string_view> Words::all(std::size_t most) const {
  std::vector<std::string_view> words;
  for (Words rest = *this; !rest.empty() && words.size() < most;) words.push_back(rest.take());
  return words;
}

void Words::skip_separators() {
  while (const std::size_t length = separator_length(rest_)) rest_.remove_prefix(length);
  if (!rest_.empty() && !is_digit(rest_.front()) && is_comment(rest_)) rest_ = {};
}

}  // namespace gallai::formats
