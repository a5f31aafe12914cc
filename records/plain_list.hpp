#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace gallai {

/// The length of the list that `text` begins with, if it is spelt as gallai spells those of a
/// certificate: natural numbers of at most 10 digits, in lists at most three deep, with no blank.
/// Such a list is valid JSON, so a general parser need not read it.
[[nodiscard]] std::optional<std::size_t> plain_list_length(std::string_view text);

}  // namespace gallai
