#pragma once

#include <functional>
#include <optional>
#include <vector>

#include <gallai/core/budget.hpp>
#include <gallai/core/grundy_value.hpp>
#include <gallai/core/nim_position.hpp>
#include <gallai/solver/nim/pile_space.hpp>

/// Nim with or without merging, from the small positions up. No formula is known with merging.
///
/// A line is the set of positions that differ in one pile only, and every move that takes counters
/// stays within one. So it is enough to remember what each line has held so far, and a position of
/// k piles costs k look-ups and one for each merge, however large the piles are.
namespace gallai::solver {

/// The losing positions below one position. A line holds at most one, so the memory is one number
/// for each position with a pile fewer. Checked by the claim `nim-table`.
class LosingPositions {
 public:
  /// `found` hears of each that has as many piles as `top`, in colexicographic order. Nothing if
  /// the budget runs out.
  [[nodiscard]] static std::optional<LosingPositions> below(
      const SortedPiles& top, NimRules rules, Budget& budget,
      const std::function<void(const SortedPiles&)>& found = {});

  /// Play must be able to reach `piles` from the top.
  [[nodiscard]] bool contains(const SortedPiles& piles) const;

  /// From the top, given with its piles in any order, empty ones included.
  [[nodiscard]] std::vector<NimMove> winning_moves(const std::vector<Pile>& piles) const;

 private:
  /// It is unfinished if the budget runs out.
  LosingPositions(PileSpace space, NimRules rules, Budget& budget);

  [[nodiscard]] bool has_winning_move(const SortedPiles& piles, SortedPiles& scratch) const;
  void add(const SortedPiles& piles);

  PileSpace space_;
  NimRules rules_;

  /// `completion_[j][r]` is the pile, perhaps 0, that makes position r of level j a losing one.
  std::vector<std::vector<Pile>> completion_;
};

/// The Grundy value of Amalgamation Nim under normal play. Each line keeps the set of its values.
/// Nothing if the budget runs out, or if it would take more than `most_steps` word operations.
/// Checked by the claim `merge-nim-grundy`.
[[nodiscard]] std::optional<Grundy> merge_grundy(const SortedPiles& top, double most_steps,
                                                 Budget& budget);

/// The piles that are not empty, in rising order.
[[nodiscard]] SortedPiles sorted_piles(std::vector<Pile> piles);

}  // namespace gallai::solver
