#pragma once

#include <string>
#include <string_view>

#include <fmt/core.h>

#include <gallai/core/error.hpp>

/// Messages that name options. In their format, `<max_vertices>` or `<to edges>` stands for that
/// option as the front end spells it. The parts, which may be a user's text, go in as they are.
namespace gallai::lab {

[[nodiscard]] std::string with_options_spelt(std::string_view format);

template <typename... Parts>
[[nodiscard]] std::string message(std::string_view format, const Parts&... parts) {
  return fmt::format(fmt::runtime(with_options_spelt(format)), parts...);
}

/// Throws the message as an InputError, unless the condition holds.
template <typename... Parts>
void require(bool condition, std::string_view format, const Parts&... parts) {
  if (!condition) throw InputError(message(format, parts...));
}

}  // namespace gallai::lab
