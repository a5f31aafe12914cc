#include <gallai/solver/nim/pile_space.hpp>

#include <algorithm>
#include <limits>
#include <utility>

namespace gallai::solver {
namespace {

constexpr std::uint64_t countless = std::uint64_t{1} << 48U;

/// The caps for `count` piles. `sums[i]` is the sum of the first i piles of `top`.
///
/// Without merging, the largest piles may be the ones that remain. With it, a place can hold all
/// the piles that have gone, but no more than an equal share of what the earlier places leave.
SortedPiles caps_of(const SortedPiles& top, std::span<const std::uint64_t> sums, std::size_t count,
                    bool merge) {
  const std::size_t gone = top.size() - count;
  SortedPiles caps(count);
  for (std::size_t i = 0; i < count; ++i) {
    const std::uint64_t joined = std::min(sums[i + gone + 1] - sums[i], sums.back() / (count - i));
    caps[i] = merge ? static_cast<Pile>(joined) : top[i + gone];
  }
  return caps;
}

}  // namespace

PileLevel::PileLevel(SortedPiles caps) : caps_(std::move(caps)), below_(caps_.size()) {
  for (std::size_t i = 0; i < caps_.size(); ++i) {
    below_[i].resize(std::size_t{caps_[i]} + 2);
    for (Pile v = 1; v <= caps_[i]; ++v) {
      const std::uint64_t ways = i == 0 ? 1 : below_[i - 1][std::min(v, caps_[i - 1]) + 1];
      below_[i][v + 1] = std::min(below_[i][v] + ways, countless);
    }
  }
}

std::optional<PileSpace> pile_space(const SortedPiles& top, bool merge, Budget& budget) {
  std::vector<std::uint64_t> sums{0};
  for (const Pile pile : top) sums.push_back(sums.back() + pile);
  const bool sums_fit = sums.back() < std::numeric_limits<Pile>::max() / 2;
  std::uint64_t bytes = sums_fit ? 0 : countless;

  const auto fits = [&](std::uint64_t needed) {
    if (needed > most_table_bytes) budget.spend();
    return !budget.spent() && budget.affords(needed);
  };
  PileSpace space;
  for (std::size_t count = 0; count <= top.size(); ++count) {
    SortedPiles caps = caps_of(top, sums, count, merge);
    for (const Pile cap : caps) bytes += 8 * (std::uint64_t{cap} + 8);
    if (!fits(bytes) || budget.expired()) return std::nullopt;
    space.emplace_back(std::move(caps));
    if (count < top.size() && !fits(space.back().size() * sizeof(Pile))) return std::nullopt;
  }
  return space;
}

}  // namespace gallai::solver
