#include <gallai/formats/doubt.hpp>

#include <algorithm>

#include <fmt/format.h>

#include <gallai/core/wording.hpp>
#include <gallai/formats/text/unicode.hpp>
#include <gallai/formats/text/words.hpp>

namespace gallai {
namespace {

const Option& option_named(const Options& options, const std::string& name) {
  const auto found = std::ranges::find(options, name, &Option::name);
  if (found == options.end()) throw InputError("there is no option " + option(name));
  return *found;
}

std::string spelt_setting(const Option& declared, const OptionValue& value) {
  const std::string& name = declared.name;
  if (const auto* on = std::get_if<bool>(&value)) {
    if (declared.type == Option::Type::yes_no) return option(name, *on ? "yes" : "no");
    return option(*on ? name : "no_" + name);
  }
  if (const auto* words = std::get_if<Words>(&value)) {
    return option(name, fmt::to_string(fmt::join(*words, ",")));
  }
  if (const auto* text = std::get_if<std::string>(&value)) return option(name, *text);
  return option(name, std::to_string(std::get<std::uint64_t>(value)));
}

/// More would not be read by anyone, and each costs a trial.
constexpr std::size_t most_offers = 8;

/// Both offers in one, if `more` adds a setting and changes none that is made or `given`.
std::optional<Offer> joined(Offer offer, const Offer& more, const Options& given) {
  const std::size_t before = offer.settings.size();
  for (const auto& setting : more.settings) {
    const auto made = std::ranges::find_if(
        offer.settings, [&](const auto& other) { return other.first == setting.first; });
    const auto value =
        made != offer.settings.end() ? made->second : option_named(given, setting.first).get();
    if (value && value != setting.second) return std::nullopt;
    if (!value) offer.settings.push_back(setting);
  }
  offer.meaning += (offer.meaning.empty() ? "" : "; ") + more.meaning;
  return offer.settings.size() > before ? std::optional(std::move(offer)) : std::nullopt;
}

/// Each step adds a setting, so the number of options bounds the recursion.
void try_offers(const Offer& so_far, const ReadingDoubt& doubt, const Options& given,
                const std::function<void(const Offer&)>& attempt, std::vector<Offer>& accepted) {
  for (const Offer& more : doubt.offers()) {
    const std::optional<Offer> offer = joined(so_far, more, given);
    if (!offer || accepted.size() == most_offers) continue;
    const auto is_made = [&](const auto& setting) {
      return std::ranges::count(offer->settings, setting) > 0;
    };
    const auto suffices = [&](const Offer& other) {
      return std::ranges::all_of(other.settings, is_made);
    };
    if (std::ranges::any_of(accepted, suffices)) continue;
    try {
      attempt(*offer);
      accepted.push_back(*offer);
    } catch (const ReadingDoubt& further) {
      try_offers(*offer, further, given, attempt, accepted);
    } catch (const InputError&) {
      continue;
    }
  }
}

std::string first_rows(std::string_view head) {
  constexpr std::size_t most_rows = 4;
  constexpr std::size_t most_bytes = 72;
  std::string text;
  for (std::size_t rows = 0; rows < most_rows && !head.empty();) {
    std::string line(formats::take_line(head).substr(0, most_bytes + 1));
    if (trimmed(line).empty() || (rows > 0 && formats::is_comment(line))) continue;
    std::ranges::replace(line, '\t', ' ');
    text +=
        "\n  | " + printable(formats::utf8_prefix(std::string_view(line).substr(0, most_bytes)));
    if (line.size() > most_bytes) text += "...";
    ++rows;
  }
  return text;
}

}  // namespace

void Offer::apply(const Options& options) const {
  for (const auto& [name, value] : settings) option_named(options, name).set(value);
}

std::string Offer::spelt(const Options& options) const {
  std::string text;
  for (const auto& [name, value] : settings) {
    text += (text.empty() ? "" : " ") + spelt_setting(option_named(options, name), value);
  }
  return text;
}

void refuse_with_offers(const ReadingDoubt& doubt, std::string_view head, const Options& given,
                        const std::function<void(const Offer&)>& attempt) {
  std::vector<Offer> accepted;
  try_offers({}, doubt, given, attempt, accepted);
  std::size_t width = 0;
  for (const Offer& offer : accepted) width = std::max(width, offer.spelt(given).size());
  std::string message = doubt.what() + first_rows(head);
  if (!accepted.empty()) message += "\nTo read it, add:";
  for (const Offer& offer : accepted) {
    message += fmt::format("\n  {:{}}  if {}", offer.spelt(given), width, offer.meaning);
  }
  throw ReadingDoubt(message, std::move(accepted));
}

}  // namespace gallai
