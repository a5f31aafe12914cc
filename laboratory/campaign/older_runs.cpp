#include <gallai/laboratory/campaign/older_runs.hpp>

#include <algorithm>
#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include <gallai/formats/text/words.hpp>

namespace gallai::lab {
namespace {

/// Those that were undefined where they are now infinite, or may be irrational or no number.
constexpr std::string_view changed_names =
    "girth diameter radius sqrt exp ln log log2 log10 sin cos tan sinh cosh tanh asin acos atan "
    "asinh acosh atanh atan2 _pi _e";

bool has_name(std::string text, std::string_view names) {
  std::ranges::replace_if(
      text, [](char c) { return !is_letter(c) && !is_digit(c) && c != '_'; }, ' ');
  return std::ranges::any_of(formats::Words(text).all(), [&](std::string_view word) {
    return formats::is_listed(word, names);
  });
}

/// Whether a divisor or an exponent is more than a plain number, and so may leave no number.
bool may_be_undefined(std::string text) {
  std::erase(text, ' ');
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '/' && text[i] != '%' && text[i] != '^') continue;
    if (text[i + 1] == '0' || !is_digit(text[i + 1])) return true;
  }
  return false;
}

}  // namespace

void allow_reading_options(Json& wanted, const Json& saved) {
  if (!wanted["domain"].contains("reading")) return;
  Json kept = Json::object();
  for (const auto& [name, value] : wanted["domain"]["reading"].items()) {
    const bool escapes_digest = name == "multigraph" && value == true;
    if (escapes_digest || saved["domain"].value("reading", Json()).contains(name))
      kept[name] = value;
  }
  wanted["domain"]["reading"] = kept;
  if (kept.empty()) wanted["domain"].erase("reading");
}

bool has_changed_meaning(const Json& identity) {
  const Json& domain = identity["domain"];
  const std::string tallied = identity.value("expression", "");
  const std::string all =
      identity.value("conjecture", "") + ' ' + domain.value("where", "") + ' ' + tallied;
  // A census had doubles for its values, and a loop put its vertex into every cover.
  return has_name(all, changed_names) || may_be_undefined(all) ||
         tallied.find_first_of("/^.") != std::string::npos || has_name(tallied, "avg harmonic") ||
         (domain.value("source", "") == "file" && has_name(all, "cover cover_count independence"));
}

}  // namespace gallai::lab
