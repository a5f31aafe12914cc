#pragma once

#include <algorithm>
#include <cstdint>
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

/// k or more in a row, in a column or on a diagonal. Cells are numbered row by row.
[[nodiscard]] WinningSets k_in_a_row(Item rows, Item columns, Item k);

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

  explicit PositionalGame(const WinningSets& board);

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
