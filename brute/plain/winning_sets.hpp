#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include <gallai/brute/item_set.hpp>
#include <gallai/brute/small_set.hpp>
#include <gallai/core/outcome.hpp>

namespace gallai::brute {

using Cells = std::vector<Item>;

/// The board of a positional game: the players claim cells in turn, and the first to own all of a
/// winning set wins. A full board is a draw.
struct WinningSets {
  Item cell_count = 0;
  std::vector<Cells> sets;        ///< None is empty.
  std::vector<Cells> symmetries;  ///< Permutations of the cells that keep the sets. May be none.
};

/// The reflections and half turn of a rectangle, and for a square those with a transposition too.
[[nodiscard]] inline std::vector<Cells> rectangle_symmetries(Item rows, Item columns) {
  std::vector<Cells> all;
  for (unsigned kind = 1; kind < (rows == columns ? 8U : 4U); ++kind) {
    Cells& image = all.emplace_back();
    for (Item cell = 0; cell < rows * columns; ++cell) {
      Item row = (kind & 1U) != 0 ? rows - 1 - cell / columns : cell / columns;
      Item column = (kind & 2U) != 0 ? columns - 1 - cell % columns : cell % columns;
      if ((kind & 4U) != 0) std::swap(row, column);
      image.push_back(row * columns + column);
    }
  }
  return all;
}

/// k or more in a row, in a column or on a diagonal. Cells are numbered row by row.
[[nodiscard]] inline WinningSets k_in_a_row(Item rows, Item columns, Item k) {
  WinningSets board{rows * columns, {}, rectangle_symmetries(rows, columns)};
  const auto add_line = [&](Item first, Item stride) {
    Cells& line = board.sets.emplace_back();
    for (Item i = 0; i < k; ++i) line.push_back(first + i * stride);
  };
  for (Item cell = 0; cell < board.cell_count; ++cell) {
    const bool fits_right = k <= columns - cell % columns;
    const bool fits_left = k <= cell % columns + 1;
    const bool fits_down = k <= rows - cell / columns;
    if (fits_right) add_line(cell, 1);
    if (k == 1) continue;
    if (fits_down) add_line(cell, columns);
    if (fits_down && fits_right) add_line(cell, columns + 1);
    if (fits_down && fits_left) add_line(cell, columns - 1);
  }
  return board;
}

/// A positional game as the rule book has it, on up to 64 cells. It is the reference for the tuned
/// game, and assumes nothing: not that a stone is worth having, nor that a threat must be answered.
class PositionalGame {
 public:
  struct Position {
    SmallSet mine;  ///< The stones of the player to move.
    SmallSet theirs;
    bool operator==(const Position&) const = default;
  };
  using Move = Item;

  explicit PositionalGame(const WinningSets& board) : cells_(SmallSet::below(board.cell_count)) {
    for (const Cells& cells : board.sets) {
      SmallSet& set = sets_.emplace_back();
      for (const Item cell : cells) set = set.with(cell);
    }
  }

  [[nodiscard]] bool has_won(SmallSet stones) const {
    return std::ranges::any_of(sets_, [&](SmallSet set) { return set.without(stones).empty(); });
  }

  [[nodiscard]] SmallSet moves(const Position& at) const {
    return has_won(at.theirs) ? SmallSet{} : cells_.without(at.mine).without(at.theirs);
  }
  [[nodiscard]] static Position play(const Position& at, Move cell) {
    return {at.theirs, at.mine.with(cell)};
  }
  [[nodiscard]] Outcome final_outcome(const Position& at) const {
    return has_won(at.theirs) ? Outcome::loss : Outcome::draw;
  }
  [[nodiscard]] static std::uint64_t hash(const Position& at) {
    return mix(at.mine.bits, at.theirs.bits);
  }

 private:
  SmallSet cells_;
  std::vector<SmallSet> sets_;
};

}  // namespace gallai::brute
