#include <gallai/core/option.hpp>

#include <algorithm>
#include <atomic>
#include <iterator>
#include <limits>
#include <type_traits>

#include <fmt/format.h>

#include <gallai/core/error.hpp>
#include <gallai/core/wording.hpp>

namespace gallai {
namespace {

std::string as_field(std::string_view name, std::string_view value) {
  return fmt::format("`{}{}{}`", name, value.empty() ? "" : "=", value);
}

std::atomic<OptionSpelling> current_spelling = as_field;

using Type = Option::Type;

template <typename T>
constexpr Type type_of = std::is_same_v<T, Words>         ? Type::list
                         : std::is_same_v<T, std::string> ? Type::text
                         : std::is_same_v<T, double>      ? Type::real
                                                          : Type::whole;
template <typename T>
constexpr Type type_of<std::optional<T>> = type_of<T>;

std::optional<OptionValue> value_of(bool field) { return field; }
std::optional<OptionValue> value_of(double field) { return field; }
std::optional<OptionValue> value_of(std::uint64_t field) { return field; }
std::optional<OptionValue> value_of(std::uint32_t field) { return std::uint64_t{field}; }

std::optional<OptionValue> value_of(const std::string& field) {
  if (field.empty()) return std::nullopt;
  return field;
}

std::optional<OptionValue> value_of(const Words& field) {
  if (field.empty()) return std::nullopt;
  return field;
}

template <typename T>
std::optional<OptionValue> value_of(const std::optional<T>& field) {
  if (!field) return std::nullopt;
  return value_of(*field);
}

template <typename T>
void store(const OptionValue& value, T& field) {
  field = std::get<T>(value);
}

/// These count vertices or threads, where a larger number means no more than the largest.
void store(const OptionValue& value, std::uint32_t& field) {
  field = static_cast<std::uint32_t>(std::min<std::uint64_t>(
      std::get<std::uint64_t>(value), std::numeric_limits<std::uint32_t>::max()));
}

template <typename T>
void store(const OptionValue& value, std::optional<T>& field) {
  store(value, field.emplace());
}

template <typename Field>
Option bound(std::string name, Type type, std::string placeholder, Field& field, std::string help) {
  Option made{std::move(name), type, std::move(placeholder), std::move(help)};
  made.get = [&field] { return value_of(field); };
  made.set = [&field](const OptionValue& value) { store(value, field); };
  return made;
}

}  // namespace

Options operator+(Options first, Options second) {
  std::ranges::move(second, std::back_inserter(first));
  return first;
}

namespace options {

Option flag(std::string name, bool& field, std::string help) {
  Option made = bound(std::move(name), Type::flag, "", field, std::move(help));
  made.get = [&field] { return field ? value_of(true) : std::nullopt; };
  return made;
}

Option toggle(std::string name, std::optional<bool>& field, std::string help) {
  return bound(std::move(name), Type::toggle, "", field, std::move(help));
}

Option yes_no(std::string name, std::optional<bool>& field, std::string help) {
  return bound(std::move(name), Type::yes_no, "yes|no", field, std::move(help));
}

template <typename Field>
Option value(std::string name, std::string placeholder, Field& field, std::string help) {
  return bound(std::move(name), type_of<Field>, std::move(placeholder), field, std::move(help));
}

using Text = std::string;
template Option value(Text, Text, Text&, Text);
template Option value(Text, Text, Words&, Text);
template Option value(Text, Text, double&, Text);
template Option value(Text, Text, std::uint32_t&, Text);
template Option value(Text, Text, std::uint64_t&, Text);
template Option value(Text, Text, std::optional<Text>&, Text);
template Option value(Text, Text, std::optional<double>&, Text);
template Option value(Text, Text, std::optional<std::uint32_t>&, Text);
template Option value(Text, Text, std::optional<std::uint64_t>&, Text);

Option choice(std::string name, Words choices, std::function<std::optional<std::size_t>()> get,
              std::function<void(std::size_t)> set, std::string help) {
  Option made{.name = std::move(name),
              .type = Type::text,
              .placeholder = "NAME",
              .help = std::move(help),
              .choices = std::move(choices)};
  made.get = [get = std::move(get), all = made.choices]() -> std::optional<OptionValue> {
    const std::optional<std::size_t> place = get();
    if (!place) return std::nullopt;
    return all.at(*place);
  };
  made.set = [set = std::move(set), all = made.choices, key = made.name](const OptionValue& given) {
    const auto& word = std::get<std::string>(given);
    const auto found = std::ranges::find(all, word);
    if (found == all.end()) {
      throw InputError(fmt::format("{} takes {}, not {}{}", option(key), fmt::join(all, ", "),
                                   in_quotes(word), did_you_mean(word, all)));
    }
    set(static_cast<std::size_t>(found - all.begin()));
  };
  return made;
}

}  // namespace options

std::string option(std::string_view name, std::string_view value) {
  return current_spelling.load()(name, value);
}

std::string as_flag(std::string_view name, std::string_view value) {
  std::string flag = "--" + std::string(name);
  std::ranges::replace(flag, '_', '-');
  return value.empty() ? flag : flag + " " + std::string(value);
}

void spell_options_with(OptionSpelling spelling) { current_spelling = spelling; }

}  // namespace gallai
