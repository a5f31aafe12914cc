#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

#include <gallai/brute/game.hpp>
#include <gallai/core/budget.hpp>
#include <gallai/core/grundy_value.hpp>

/// What stands behind GrundySearch when a game has `parts`. None of it is part of the interface.
namespace gallai::brute::detail {

/// What is known about one Grundy value.
struct GrundyRange {
  static constexpr Grundy window = 32;

  Grundy lower = 0;
  Grundy upper = std::numeric_limits<Grundy>::max();
  std::uint32_t gaps = 0;  ///< Bit i says that the value is not `lower + i`.

  [[nodiscard]] bool exact() const { return lower == upper; }

  [[nodiscard]] bool excludes(Grundy value) const {
    return value < lower || value > upper ||
           (value - lower < window && ((gaps >> (value - lower)) & 1U) != 0);
  }

  /// A value far above `lower` is forgotten.
  void exclude(Grundy value) {
    if (value < lower || value - lower >= window) return;
    gaps |= std::uint32_t{1} << (value - lower);
    for (; (gaps & 1U) != 0; gaps >>= 1U) ++lower;
  }
};

/// The ranges of a game's parts, by their `key`. It forgets nothing, and no entry ever moves.
template <SumGame G>
class PartTable {
 public:
  using Position = typename G::Position;

  explicit PartTable(const G& game) : game_(game), ranges_(0, PositionHash<G>{&game}) {}

  /// The part's entry if it can be had cheaply, and otherwise null.
  [[nodiscard]] GrundyRange* peek(const Position& part) {
    const auto found = ranges_.find(key_of(game_, part));
    return found == ranges_.end() ? nullptr : &found->second;
  }

  /// The part's entry, which is made if there is none.
  [[nodiscard]] GrundyRange& entry(const Position& part) {
    const auto [place, is_new] = ranges_.try_emplace(key_of(game_, part));
    if (is_new) {
      const Bounds bounds = bounds_of(game_, part);
      if (bounds.lower == Score::win) place->second.lower = 1;
      if (bounds.upper == Score::loss) place->second.upper = 0;
    }
    return place->second;
  }

  [[nodiscard]] std::uint64_t bytes() const {
    return ranges_.size() * (sizeof(Position) + heap_bytes(game_) + 64);
  }

 private:
  const G& game_;
  std::unordered_map<Position, GrundyRange, PositionHash<G>> ranges_;
};

/// Grundy values of a game that falls into parts, whose values add as Nim piles do.
///
/// It asks whether a position has a given value, which one move to that value refutes. Of a sum,
/// the smaller parts are solved in full, and the largest is only asked for the one value that would
/// complete the sum. Moves that leave the least to solve come first. It keeps its own stack, so a
/// game may be of any length. Checked against PlainGrundy by the claim `search-sums`.
template <SumGame G, typename Table = PartTable<G>>
class SumSearch {
 public:
  using Position = typename G::Position;

  /// The table is made from the game and `for_table`.
  template <typename... Arguments>
  SumSearch(const G& game, Budget& budget, const Arguments&... for_table)
      : game_(game), budget_(budget), table_(game, for_table...) {}

  /// Nothing if the budget runs out, here and below.
  [[nodiscard]] std::optional<Grundy> value(const Position& at) {
    return settle(at, any_value) ? std::optional(sums_.front().solved) : std::nullopt;
  }

  [[nodiscard]] std::optional<bool> has_value(const Position& at, Grundy wanted) {
    if (!settle(at, wanted)) return std::nullopt;
    return sums_.front().is_solved() && sums_.front().solved == wanted;
  }

  [[nodiscard]] Outcome outcome(const Position& at) {
    const std::optional<bool> is_zero = has_value(at, 0);
    if (!is_zero) return Outcome::unknown;
    return *is_zero ? Outcome::loss : Outcome::win;
  }

  [[nodiscard]] std::uint64_t positions_searched() const { return positions_; }

 private:
  static constexpr Grundy any_value = std::numeric_limits<Grundy>::max();
  static constexpr Grundy highest_direct_value = 3;
  static constexpr std::uint64_t positions_per_update = 1024;

  struct Part {
    Position at;
    GrundyRange* range;  ///< Null until it is needed.
  };

  /// A position, split. Its unsolved parts are `parts_[first..end)`.
  struct Sum {
    std::size_t first;
    std::size_t end;
    Grundy solved = 0;  ///< The nim-sum of the other parts.
    std::uint64_t cost = 0;

    [[nodiscard]] bool is_solved() const { return first == end; }
  };

  /// A part on the current line of play. Its moves lead to `sums_[first_sum..]`.
  struct Frame {
    GrundyRange* range;
    Grundy asked;
    std::size_t first_part;
    std::size_t first_sum;
    std::size_t next_sum;
    Grundy sought = any_value;  ///< No sum before `next_sum` has this value.

    [[nodiscard]] bool is_answered() const {
      return range->exact() || (asked != any_value && range->excludes(asked));
    }
  };

  /// Searches until `sums_.front()` is solved or cannot have the value. False if the budget ends.
  bool settle(const Position& root, Grundy wanted) {
    line_.clear();
    sums_.clear();
    parts_.clear();
    part_bytes_ = sizeof(Part) + heap_bytes(game_);
    if (must_stop()) return false;
    weigh(sums_.emplace_back(split(root)));
    while (!must_stop()) {
      if (!line_.empty()) {
        step();
      } else if (resolve(sums_.front(), wanted)) {
        return true;
      }
    }
    return false;
  }

  /// Looks on for a move to some value. If there is none, the part's value is at most that.
  ///
  /// A move to the value that was asked about answers the question at once. But moves to a high
  /// value are rare, and to rule them all out is dear, so there it works upwards from the least.
  void step() {
    Frame& frame = line_.back();
    GrundyRange& range = *frame.range;
    if (frame.is_answered()) return leave();
    const bool direct = frame.asked <= highest_direct_value && frame.asked < range.upper;
    const Grundy sought = direct ? frame.asked : range.lower;
    if (std::exchange(frame.sought, sought) != sought) frame.next_sum = frame.first_sum;
    if (frame.next_sum == sums_.size()) {
      range.upper = frame.sought;
    } else if (resolve(sums_[frame.next_sum], frame.sought)) {
      const Sum& sum = sums_[frame.next_sum++];
      if (sum.is_solved()) range.exclude(sum.solved);
    }
  }

  /// True if the sum is solved, or cannot have the value. Otherwise it enters the part that is in
  /// the way, which ends the life of all references into the stacks.
  bool resolve(Sum& sum, Grundy wanted) {
    for (; !sum.is_solved(); ++sum.first) {
      Part& part = parts_[sum.first];
      if (part.range == nullptr) part.range = &table_.entry(part.at);
      if (!part.range->exact()) {
        const bool completes = sum.first + 1 == sum.end && wanted != any_value;
        if (completes && part.range->excludes(wanted ^ sum.solved)) return true;
        enter(Position(part.at), *part.range, completes ? wanted ^ sum.solved : any_value);
        return false;
      }
      sum.solved ^= part.range->lower;
    }
    return true;
  }

  void enter(const Position& at, GrundyRange& range, Grundy asked) {
    const Frame frame{&range, asked, parts_.size(), sums_.size(), sums_.size()};
    line_.push_back(frame);
    if (++positions_ % positions_per_update == 0) {
      budget_.report({"searching", "positions", positions_});
    }
    for (const auto& move : game_.moves(at)) {
      const Sum sum = split(game_.play(at, move));
      if (sum.is_solved()) range.exclude(sum.solved);
      // A value too high for the range to note is kept here, until the search comes up to it.
      if (!sum.is_solved() || !range.excludes(sum.solved)) sums_.push_back(sum);
      if (frame.is_answered() || must_stop()) return;
    }
    for (std::size_t i = frame.first_sum; i < sums_.size() && !must_stop(); ++i) weigh(sums_[i]);
    std::sort(from(sums_, frame.first_sum), sums_.end(), [](const Sum& a, const Sum& b) {
      return std::pair(a.cost, a.first) < std::pair(b.cost, b.first);
    });
  }

  void leave() {
    parts_.erase(from(parts_, line_.back().first_part), parts_.end());
    sums_.erase(from(sums_, line_.back().first_sum), sums_.end());
    line_.pop_back();
  }

  Sum split(const Position& at) {
    Sum sum{parts_.size(), parts_.size()};
    for (const Position& part : game_.parts(at)) {
      GrundyRange* range = table_.peek(part);
      if (range != nullptr && range->exact()) {
        sum.solved ^= range->lower;
      } else if (!cancels(range, sum.first)) {
        parts_.push_back({part, range});
      }
    }
    sum.end = parts_.size();
    return sum;
  }

  /// Sets the sum's cost, and puts its largest part last.
  void weigh(Sum& sum) {
    std::size_t largest = sum.first;
    std::uint64_t largest_size = 0;
    for (std::size_t i = sum.first; i < sum.end; ++i) {
      const std::uint64_t size = size_of(game_, parts_[i].at);
      sum.cost += size * size;
      if (size >= largest_size) largest = i;
      largest_size = std::max(largest_size, size);
    }
    if (largest + 1 < sum.end) std::swap(parts_[largest], parts_[sum.end - 1]);
  }

  /// Two parts that share an entry add up to 0, whatever their value. This removes the earlier.
  bool cancels(const GrundyRange* range, std::size_t first) {
    if (range == nullptr) return false;
    const auto twin = std::ranges::find(from(parts_, first), parts_.end(), range, &Part::range);
    if (twin == parts_.end()) return false;
    parts_.erase(twin);
    return true;
  }

  static auto from(auto& stack, std::size_t place) {
    return stack.begin() + static_cast<std::ptrdiff_t>(place);
  }

  bool must_stop() {
    const std::uint64_t held = table_.bytes() + parts_.size() * part_bytes_ +
                               sums_.size() * sizeof(Sum) + line_.size() * sizeof(Frame);
    return budget_.tick(part_bytes_ / sizeof(Part)) || !budget_.affords(held);
  }

  const G& game_;
  Budget& budget_;
  Table table_;
  std::vector<Frame> line_;
  std::vector<Sum> sums_;
  std::vector<Part> parts_;
  std::uint64_t part_bytes_ = 0;
  std::uint64_t positions_ = 0;
};

}  // namespace gallai::brute::detail
