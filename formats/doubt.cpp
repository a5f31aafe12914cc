#include <gallai/formats/doubt.hpp>

#include <algorithm>

#include <fmt/format.h>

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

}  // namespace gallai
