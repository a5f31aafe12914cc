#include <gallai/records/option_json.hpp>

#include <algorithm>
#include <cmath>
#include <string_view>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <gallai/core/error.hpp>
#include <gallai/core/wording.hpp>

namespace gallai {
namespace {

OptionValue typed_value(const Option& wanted, const Json& given) {
  const auto require = [&](bool fits, std::string_view kind) {
    if (fits) return;
    const std::string shown = given.dump(-1, ' ', false, Json::error_handler_t::replace);
    throw InputError(fmt::format("{} needs {}, not {}", option(wanted.name), kind,
                                 given.is_structured() ? given.type_name() : printable(shown)));
  };
  switch (wanted.type) {
    case Option::Type::whole:
      require(given.is_number_unsigned() || (given.is_number_integer() && given >= 0),
              "a whole number that is 0 or more");
      return given.get<std::uint64_t>();
    case Option::Type::real:
      require(given.is_number() && given >= 0 && std::isfinite(given.get<double>()),
              "a number that is 0 or more");
      return given.get<double>();
    case Option::Type::text:
      require(given.is_string(), "a text");
      return given.get<std::string>();
    case Option::Type::list:
      require(given.is_array() && std::ranges::all_of(given, &Json::is_string), "a list of texts");
      return given.get<Words>();
    default:
      require(given.is_boolean(), "true or false");
      return given.get<bool>();
  }
}

}  // namespace

Json options_json(const Options& options) {
  Json values = Json::object();
  for (const Option& each : options) {
    if (const std::optional<OptionValue> value = each.get()) {
      std::visit([&](const auto& held) { values[each.name] = held; }, *value);
    }
  }
  return values;
}

void set_options(const Options& options, const Json& values) {
  for (const Option& each : options) {
    const auto given = values.find(each.name);
    if (given != values.end() && !given->is_null()) each.set(typed_value(each, *given));
  }
}

}  // namespace gallai
