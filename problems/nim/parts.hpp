#pragma once

#include <gallai/problems/nim.hpp>

/// What the files of this folder share.
namespace gallai {

/// Throws InputError if a pile is negative.
void require_piles(const Piles& piles);

/// Whether the nim-sum decides the game: without merging, or with at most two piles.
[[nodiscard]] bool nim_sum_decides(const Piles& piles, NimRules rules);

/// The piles and then their nim-sum in binary, all of one width.
[[nodiscard]] std::vector<std::string> binary_rows(const Piles& piles);

}  // namespace gallai
