#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace gallai::formats {

/// What a METIS line holds beside the neighbours.
struct MetisLayout {
  std::uint64_t leading = 0;  ///< The vertex's size and weights.
  bool has_one_weight = false;
  bool edge_weights = false;
};

/// From the words of the header after "n m", if they are valid.
[[nodiscard]] std::optional<MetisLayout> metis_layout(std::span<const std::string_view> codes);

}  // namespace gallai::formats
