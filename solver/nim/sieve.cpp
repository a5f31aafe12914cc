#include <gallai/solver/nim/sieve.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <limits>
#include <numeric>
#include <utility>

namespace gallai::solver {
namespace {

constexpr Pile no_pile = std::numeric_limits<Pile>::max();

/// Calls `visit` with each position of a level in order, which may skip ahead by changing it. They
/// are counted in `passed`, which is shown now and then. False if the budget runs out.
template <typename Visit>
bool for_each_position(const PileLevel& level, std::uint64_t& passed, Budget& budget, Visit visit) {
  SortedPiles piles(level.caps().size(), 1);
  do {
    if (++passed % 65'536 == 0) budget.report({"sieving", "positions", passed});
    if (budget.tick()) return false;
    visit(piles);
  } while (level.advance(piles));
  return true;
}

/// Whether `test` holds for any position that a merge leads to. `fewer` is their level.
template <typename Test>
bool any_merge(const PileLevel& fewer, const SortedPiles& piles, SortedPiles& merged, Test test) {
  for (std::size_t b = 1; b < piles.size(); ++b) {
    for (std::size_t a = 0; a < b; ++a) {
      if (fewer.merge(piles, a, b, merged) && test(merged)) return true;
    }
  }
  return false;
}

std::size_t line_count(const PileLevel& level, const PileLevel& fewer) {
  return fewer.rank_without(level.caps(), 0) + 1;
}

/// The Grundy values of a level, from those of the level with one pile fewer; unless `all` are
/// wanted, only the last. A set of values takes so many `words`.
std::vector<Grundy> grundy_values(const PileLevel& level, const PileLevel& fewer,
                                  const std::vector<Grundy>& fewer_values, std::size_t words,
                                  bool all, std::uint64_t& passed, Budget& budget) {
  const auto insert = [](std::uint64_t* set, Grundy value) {
    set[value / 64] |= std::uint64_t{1} << (value % 64);
  };
  std::vector<std::uint64_t> seen(line_count(level, fewer) * words);  // In each line so far.
  for (std::size_t line = 0; line < seen.size() / words; ++line)
    insert(&seen[line * words], fewer_values[line]);
  std::vector<Grundy> values;
  if (all) values.reserve(static_cast<std::size_t>(level.size()));
  std::vector<std::uint64_t*> lines(level.caps().size());
  std::vector<std::uint64_t> by_merging(words);
  SortedPiles scratch;
  for_each_position(level, passed, budget, [&](const SortedPiles& piles) {
    for (std::size_t i = 0; i < piles.size(); ++i)
      lines[i] = &seen[fewer.rank_without(piles, i) * words];
    std::ranges::fill(by_merging, 0);
    any_merge(fewer, piles, scratch, [&](const SortedPiles& merged) {
      insert(by_merging.data(), fewer_values[fewer.rank(merged)]);
      return false;
    });
    Grundy value = 0;
    for (std::size_t word = 0; value == 64 * word; ++word) {
      std::uint64_t taken = by_merging[word];
      for (const std::uint64_t* line : lines) taken |= line[word];
      value += static_cast<Grundy>(std::countr_one(taken));
    }
    for (std::uint64_t* line : lines) insert(line, value);
    if (!all) values.clear();
    values.push_back(value);
  });
  return values;
}

/// Whether the Grundy values fit in `most_steps` and in memory.
bool is_feasible(const PileSpace& space, std::size_t words, double most_steps, Budget& budget) {
  const auto most_bytes = static_cast<double>(std::min(budget.memory_bytes(), most_table_bytes));
  double steps = 0;
  for (std::size_t count = 1; count < space.size(); ++count) {
    const auto size = static_cast<double>(space[count].size());
    const auto lines = static_cast<double>(line_count(space[count], space[count - 1]));
    const double kept =
        static_cast<double>(space[count - 1].size()) + (count + 1 < space.size() ? size : 0);
    const double bytes = 8 * lines * static_cast<double>(words) + sizeof(Grundy) * kept;
    steps += size * static_cast<double>(count * (words + 2 * count * count)) + bytes;
    if (steps > most_steps || bytes > most_bytes) return false;
  }
  return true;
}

}  // namespace

SortedPiles sorted_piles(std::vector<Pile> piles) {
  std::erase(piles, 0);
  std::ranges::sort(piles);
  return piles;
}

LosingPositions::LosingPositions(PileSpace space, NimRules rules, Budget& budget)
    : space_(std::move(space)), rules_(rules) {
  constexpr std::size_t piece = 1U << 20U;  // Even to fill a table can take seconds.
  for (std::size_t count = 0; count + 1 < space_.size(); ++count) {
    const auto size = static_cast<std::size_t>(space_[count].size());
    std::vector<Pile>& level = completion_.emplace_back();
    level.reserve(size);
    while (level.size() < size) {
      level.resize(std::min(size, level.size() + piece), no_pile);
      if (level.size() < size && budget.expired()) return;
    }
  }
  if (!rules.misere) add({});
}

std::optional<LosingPositions> LosingPositions::below(
    const SortedPiles& top, NimRules rules, Budget& budget,
    const std::function<void(const SortedPiles&)>& found) {
  std::optional<PileSpace> space = pile_space(top, rules.merge, budget);
  if (!space) return std::nullopt;
  std::uint64_t lines = 0;
  for (std::size_t count = 0; count < top.size(); ++count) lines += (*space)[count].size();
  if (!budget.affords(lines * sizeof(Pile))) return std::nullopt;

  LosingPositions losing(std::move(*space), rules, budget);
  if (budget.spent()) return std::nullopt;
  std::uint64_t passed = 0;
  SortedPiles scratch;
  for (std::size_t count = 1; count <= top.size(); ++count) {
    const PileLevel& level = losing.space_[count];
    const auto judge = [&](SortedPiles& piles) {
      const Pile& completion =
          losing.completion_[count - 1][losing.space_[count - 1].rank_without(piles, 0)];
      if (completion == no_pile && !losing.has_winning_move(piles, scratch)) {
        losing.add(piles);
        if (found && count == top.size()) found(piles);
      }
      if (completion != no_pile) piles[0] = level.most(piles, 0);  // The rest of the line wins.
    };
    if (!for_each_position(level, passed, budget, judge)) return std::nullopt;
  }
  return losing;
}

bool LosingPositions::has_winning_move(const SortedPiles& piles, SortedPiles& scratch) const {
  const PileLevel& fewer = space_[piles.size() - 1];
  for (std::size_t i = 0; i < piles.size(); ++i) {
    if (completion_[piles.size() - 1][fewer.rank_without(piles, i)] != no_pile) return true;
  }
  return rules_.merge && any_merge(fewer, piles, scratch,
                                   [this](const SortedPiles& merged) { return contains(merged); });
}

void LosingPositions::add(const SortedPiles& piles) {
  const std::size_t count = piles.size();
  for (std::size_t i = 0; i < count; ++i) {
    completion_[count - 1][space_[count - 1].rank_without(piles, i)] = piles[i];
  }
  if (count < completion_.size()) completion_[count][space_[count].rank(piles)] = 0;
}

bool LosingPositions::contains(const SortedPiles& piles) const {
  if (piles.empty()) return !rules_.misere;
  const std::size_t last = piles.size() - 1;
  return completion_[last][space_[last].rank_without(piles, last)] == piles[last];
}

std::vector<NimMove> LosingPositions::winning_moves(const std::vector<Pile>& piles) const {
  std::vector<NimMove> winning;
  for (std::size_t i = 0; i < piles.size(); ++i) {
    if (piles[i] == 0) continue;
    std::vector<Pile> others = piles;
    others[i] = 0;
    const SortedPiles line = sorted_piles(others);
    const Pile left = completion_[line.size()][space_[line.size()].rank(line)];
    if (left < piles[i]) winning.push_back({i, left, {}});

    for (std::size_t j = i + 1; rules_.merge && j < piles.size(); ++j) {
      std::vector<Pile> merged = others;
      merged[j] += piles[i];
      if (piles[j] != 0 && contains(sorted_piles(merged))) winning.push_back({i, merged[j], j});
    }
  }
  return winning;
}

std::optional<Grundy> merge_grundy(const SortedPiles& top, double most_steps, Budget& budget) {
  const std::optional<PileSpace> space = pile_space(top, true, budget);
  if (!space) return std::nullopt;

  // No value exceeds the length of the longest game, even from the far corner of a level.
  std::size_t longest_game = 0;
  for (const PileLevel& level : *space) {
    const SortedPiles& caps = level.caps();
    longest_game = std::max(longest_game, std::accumulate(caps.begin(), caps.end(), caps.size()));
  }
  const std::size_t words = longest_game / 64 + 1;
  if (!is_feasible(*space, words, most_steps, budget)) return std::nullopt;

  std::uint64_t passed = 0;
  std::vector<Grundy> values{0};
  for (std::size_t count = 1; count <= top.size(); ++count) {
    values = grundy_values((*space)[count], (*space)[count - 1], values, words, count < top.size(),
                           passed, budget);
    if (budget.spent()) return std::nullopt;
  }
  return values.back();
}

}  // namespace gallai::solver
