#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

/// Options are declared once. A struct of options has a function `options_of(Struct&)` beside it,
/// which gives an Option for each field. The flag, the Python keyword, the record's `params` and
/// the reference page all follow from that list.
namespace gallai {

using Words = std::vector<std::string>;
using OptionValue = std::variant<bool, std::uint64_t, double, std::string, Words>;

/// One option, bound to the field that it sets. The field must outlive it.
struct Option {
  enum class Type : std::uint8_t {
    flag,    ///< A bool: `--name`.
    toggle,  ///< A bool that may stay unset: `--name` or `--no-name`.
    yes_no,  ///< A bool that may stay unset: `--name yes` or `--name no`.
    whole,   ///< A std::uint64_t.
    real,    ///< A finite double that is not negative.
    text,    ///< A std::string; one of `choices`, if there are any.
    list,    ///< Words: the flag may be repeated.
  };

  std::string name;  ///< Such as "index_base", whose flag is `--index-base`.
  Type type = Type::flag;
  std::string placeholder;  ///< Stands for the value in help, such as "FILE".
  std::string help;         ///< One sentence, without its full stop.
  Words choices;

  /// The field's value, or nothing while it is unset, false or empty.
  std::function<std::optional<OptionValue>()> get;

  /// Takes a value of the right type. Throws InputError if it is out of range.
  std::function<void(const OptionValue&)> set;
};

using Options = std::vector<Option>;

/// The options of `first`, and then those of `second`.
[[nodiscard]] Options operator+(Options first, Options second);

/// Each of these makes the Option for a field of one type.
namespace options {

[[nodiscard]] Option flag(std::string name, bool& field, std::string help);
[[nodiscard]] Option toggle(std::string name, std::optional<bool>& field, std::string help);
[[nodiscard]] Option yes_no(std::string name, std::optional<bool>& field, std::string help);

/// `Field` is std::string, Words, double, std::uint32_t or std::uint64_t, or a std::optional of one
/// other than Words.
template <typename Field>
[[nodiscard]] Option value(std::string name, std::string placeholder, Field& field,
                           std::string help);

/// One of `choices`, by its place among them.
[[nodiscard]] Option choice(std::string name, Words choices,
                            std::function<std::optional<std::size_t>()> get,
                            std::function<void(std::size_t)> set, std::string help);

/// An enum, or a std::optional of one, whose enumerators have these names in order.
template <typename Enum>
[[nodiscard]] Option choice(std::string name, Words choices, Enum& field, std::string help) {
  return choice(
      std::move(name), std::move(choices), [&field] { return static_cast<std::size_t>(field); },
      [&field](std::size_t place) { field = static_cast<Enum>(place); }, std::move(help));
}

template <typename Enum>
[[nodiscard]] Option choice(std::string name, Words choices, std::optional<Enum>& field,
                            std::string help) {
  return choice(
      std::move(name), std::move(choices),
      [&field] { return field ? std::optional(static_cast<std::size_t>(*field)) : std::nullopt; },
      [&field](std::size_t place) { field = static_cast<Enum>(place); }, std::move(help));
}

}  // namespace options

/// An option as a message names it, perhaps with a value. `name` is the field's, such as
/// "index_base". Unless a front end has its own spelling, this gives `index_base=0` in backticks.
[[nodiscard]] std::string option(std::string_view name, std::string_view value = {});

/// The spelling of a command line: `--index-base 0`.
[[nodiscard]] std::string as_flag(std::string_view name, std::string_view value = {});

using OptionSpelling = std::string (*)(std::string_view name, std::string_view value);

/// Lets a front end spell the options in all errors and notes as its users type them.
void spell_options_with(OptionSpelling spelling);

}  // namespace gallai
