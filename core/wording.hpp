#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

/// Small pieces of the messages and summaries that people read.
namespace gallai {

/// `text` with its control characters spelt out, so that it cannot steer a terminal or fake a line.
[[nodiscard]] std::string printable(std::string_view text);

/// `text` in double quotes, printable, and cut short if it is long.
[[nodiscard]] std::string in_quotes(std::string_view text);

/// "12,293,434".
[[nodiscard]] std::string with_commas(std::uint64_t number);

/// "1 vertex", "1,000 vertices". Without `many`, the plural adds an s.
[[nodiscard]] std::string counted(std::uint64_t count, std::string_view one,
                                  std::string_view many = {});

/// "a, b, c", or "a, b and 7 more" if `shown` are only the first of `total` items.
[[nodiscard]] std::string listed(std::span<const std::string> shown, std::size_t total = 0);

/// The same for all the items, of which it shows the first `most`.
[[nodiscard]] std::string some_of(std::span<const std::string> items, std::size_t most = 12);

/// `; did you mean "x"?` for the known word nearest to `typed`, or nothing if none is near.
[[nodiscard]] std::string did_you_mean(std::string_view typed, std::span<const std::string> known);

}  // namespace gallai
