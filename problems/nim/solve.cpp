#include <algorithm>
#include <utility>

#include <gallai/core/error.hpp>
#include <gallai/core/option.hpp>
#include <gallai/problems/nim/parts.hpp>
#include <gallai/solver/nim/nim_sum.hpp>
#include <gallai/solver/nim/sieve.hpp>

namespace gallai {
namespace {

using solver::Pile;

constexpr Pile largest_in_table = 1'000'000'000;
constexpr std::size_t most_replies = 10'000;

/// The legal moves, or as many as one more than `most_replies`.
std::vector<NimMove> first_moves(const Piles& piles) {
  std::vector<NimMove> moves;
  for (std::size_t i = 0; i < piles.size(); ++i) {
    for (mpz_class left = piles[i]; left > 0 && moves.size() <= most_replies;) {
      moves.push_back({i, --left, {}});
    }
  }
  for (std::size_t i = 0; i < piles.size() && moves.size() <= most_replies; ++i) {
    for (std::size_t j = i + 1; piles[i] > 0 && j < piles.size(); ++j) {
      if (piles[j] > 0) moves.push_back({i, piles[i] + piles[j], j});
    }
  }
  return moves;
}

/// The replies in Nim with merging, for an answer whose outcome is known. `winning_moves` must
/// serve every position that play can reach from `piles`.
std::optional<NimReplies> find_replies(
    const Piles& piles, const NimAnswer& answer,
    const std::function<std::vector<NimMove>(const Piles&)>& winning_moves) {
  const bool wins = answer.outcome == Outcome::win;
  if (wins && answer.winning_moves.empty()) return std::nullopt;
  NimReplies found{wins ? answer.winning_moves.front().applied_to(piles) : piles};
  std::vector<NimMove> moves = first_moves(found.position);
  found.complete = moves.size() <= most_replies;
  if (!found.complete) moves.resize(most_replies);
  for (const NimMove& move : moves) {
    const std::vector<NimMove> replies = winning_moves(move.applied_to(found.position));
    found.replies.push_back(
        {move, replies.empty() ? std::nullopt : std::optional(replies.front())});
  }
  return found;
}

std::optional<std::vector<Pile>> small_piles(const Piles& piles) {
  std::vector<Pile> small;
  for (const mpz_class& pile : piles) {
    if (pile > largest_in_table) return std::nullopt;
    small.push_back(static_cast<Pile>(pile.get_ui()));
  }
  return small;
}

NimAnswer by_table(const Piles& piles, const NimOptions& options, Budget& budget) {
  NimAnswer answer{.by_search = true};
  const auto small = small_piles(piles);
  if (!small) return answer;
  const solver::SortedPiles top = solver::sorted_piles(*small);
  if (const auto losing = solver::LosingPositions::below(top, options.rules, budget)) {
    answer.outcome = losing->contains(top) ? Outcome::loss : Outcome::win;
    answer.winning_moves = losing->winning_moves(*small);
    const auto winning = [&](const Piles& at) { return losing->winning_moves(*small_piles(at)); };
    if (options.explain) answer.replies = find_replies(piles, answer, winning);
  }
  return answer;
}

NimAnswer by_nim_sum(const Piles& piles, const NimOptions& options) {
  const auto solve = [&](const Piles& at) { return solver::nim_sum(at, options.rules.misere); };
  solver::NimSum found = solve(piles);
  NimAnswer answer{found.outcome, std::move(found.winning_moves), std::move(found.sum)};
  const auto winning = [&](const Piles& at) { return solve(at).winning_moves; };
  if (options.explain && options.rules.merge) answer.replies = find_replies(piles, answer, winning);
  return answer;
}

std::optional<mpz_class> grundy_with_merging(const Piles& piles, const NimOptions& options,
                                             Budget& budget) {
  const auto small = small_piles(piles);
  if (!small) return std::nullopt;
  constexpr double some_seconds = 1e10;
  const double most_steps = some_seconds * std::max(options.limits.seconds.value_or(1), 1.0);
  return solver::merge_grundy(solver::sorted_piles(*small), most_steps, budget);
}

std::ptrdiff_t piles_in_play(const Piles& piles) {
  return std::ssize(piles) - std::ranges::count(piles, 0);
}

}  // namespace

void require_piles(const Piles& piles) {
  if (std::ranges::any_of(piles, [](const mpz_class& pile) { return pile < 0; })) {
    throw InputError("a pile cannot be negative");
  }
}

bool nim_sum_decides(const Piles& piles, NimRules rules) {
  // Joining the last two piles lets the opponent win at once, so up to two piles play like Nim.
  return !rules.merge || piles_in_play(piles) <= 2;
}

NimAnswer solve_nim(const Piles& piles, const NimOptions& options) {
  require_piles(piles);
  const Stopwatch stopwatch;
  Budget budget(options.limits);

  NimAnswer answer = nim_sum_decides(piles, options.rules) ? by_nim_sum(piles, options)
                                                           : by_table(piles, options, budget);
  if (!options.grundy || options.rules.misere) {
    answer.grundy.reset();
  } else if (answer.outcome == Outcome::loss) {
    answer.grundy = 0;
  } else if (answer.outcome == Outcome::win && options.rules.merge && piles_in_play(piles) > 1) {
    answer.grundy = grundy_with_merging(piles, options, budget);
  }
  answer.solve_seconds = stopwatch.seconds();
  return answer;
}

NimTable nim_table(std::uint64_t pile_count, std::uint64_t largest, const NimOptions& options) {
  if (pile_count == 0) throw InputError(option("piles") + " must be 1 or more");
  NimTable table{pile_count, largest};
  if (largest == 0) return table;
  constexpr std::uint64_t most_piles = 100'000;
  table.unknown = pile_count > most_piles || largest > largest_in_table;
  if (table.unknown) return table;

  const Stopwatch stopwatch;
  Budget budget(options.limits);
  const auto keep = [&](const solver::SortedPiles& piles) {
    const std::uint64_t bytes_each = sizeof(Pile) * pile_count + 64;
    if (budget.affords(bytes_each * table.losing_positions.size())) {
      table.losing_positions.push_back(piles);
    }
  };
  const solver::SortedPiles top(pile_count, static_cast<Pile>(largest));
  table.unknown =
      !solver::LosingPositions::below(top, options.rules, budget, keep) || budget.spent();
  std::ranges::sort(table.losing_positions);
  table.solve_seconds = stopwatch.seconds();
  return table;
}

}  // namespace gallai
