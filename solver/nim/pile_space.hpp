#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include <gallai/core/budget.hpp>

namespace gallai::solver {

using Pile = std::uint32_t;

/// Piles that are not empty, in rising order.
using SortedPiles = std::vector<Pile>;

/// The positions of so many piles in which each place is at most its cap, numbered densely in
/// colexicographic order. Taking counters always leads to a lower number, or to fewer piles.
class PileLevel {
 public:
  /// `caps` must not fall.
  explicit PileLevel(SortedPiles caps);

  [[nodiscard]] const SortedPiles& caps() const { return caps_; }

  /// How many positions there are, or 2^48 if there are more.
  [[nodiscard]] std::uint64_t size() const { return caps_.empty() ? 1 : below_.back().back(); }

  [[nodiscard]] std::size_t rank(std::span<const Pile> piles) const {
    return rank_without(piles, piles.size());
  }

  /// The rank of a position that has one pile more, at `gone`, once that is removed.
  [[nodiscard]] std::size_t rank_without(std::span<const Pile> piles, std::size_t gone) const {
    std::uint64_t rank = 0;
    for (std::size_t i = 0; i < caps_.size(); ++i) rank += below_[i][piles[i < gone ? i : i + 1]];
    return static_cast<std::size_t>(rank);
  }

  /// The most that place i can hold while the later places stay.
  [[nodiscard]] Pile most(const SortedPiles& piles, std::size_t i) const {
    return i + 1 < piles.size() && piles[i + 1] < caps_[i] ? piles[i + 1] : caps_[i];
  }

  /// Steps to the next position. False after the last.
  bool advance(SortedPiles& piles) const {
    for (std::size_t i = 0; i < piles.size(); ++i) {
      if (piles[i] < most(piles, i)) {
        ++piles[i];
        return true;
      }
      piles[i] = 1;
    }
    return false;
  }

  /// Puts into `merged` a position that has one pile more, with piles `a < b` joined. False if that
  /// is beyond the caps, which happens only where play cannot come.
  bool merge(const SortedPiles& piles, std::size_t a, std::size_t b, SortedPiles& merged) const {
    merged.resize(caps_.size());
    std::size_t end = 0;
    for (std::size_t i = 0; i < piles.size(); ++i) {
      if (i != a && i != b) merged[end++] = piles[i];
    }
    const Pile sum = piles[a] + piles[b];
    for (; end > 0 && merged[end - 1] > sum; --end) merged[end] = merged[end - 1];
    merged[end] = sum;
    for (std::size_t i = 0; i < caps_.size(); ++i) {
      if (merged[i] > caps_[i]) return false;
    }
    return true;
  }

 private:
  SortedPiles caps_;

  /// `below_[i][v]` counts the ways to fill the places up to i, with less than v in place i.
  std::vector<std::vector<std::uint64_t>> below_;
};

/// Level j holds every position of j piles that play can reach from `top`, and some that it cannot.
using PileSpace = std::vector<PileLevel>;

/// No table is larger, whatever the limit on memory. It matters where addresses have 32 bits.
inline constexpr std::uint64_t most_table_bytes = std::numeric_limits<std::ptrdiff_t>::max();

/// Nothing, and a spent budget, if even the numbering does not fit in memory. The ranks of all
/// levels but the last fit a `size_t`.
[[nodiscard]] std::optional<PileSpace> pile_space(const SortedPiles& top, bool merge,
                                                  Budget& budget);

}  // namespace gallai::solver
