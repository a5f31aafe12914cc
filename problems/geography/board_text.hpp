#pragma once

#include <span>
#include <string>

#include <gallai/core/geography_variant.hpp>
#include <gallai/problems/geography/board.hpp>

namespace gallai {

/// The board round the token, which stands at the end of its `trail`, with a key. `left` has the
/// edges that remain, which are drawn under the edge rule.
[[nodiscard]] std::string board_text(const Board& board, const RawGraph& left,
                                     std::span<const Vertex> trail, GeographyRule rule);

}  // namespace gallai
