#include <algorithm>
#include <utility>

#include <gallai/core/budget.hpp>
#include <gallai/core/error.hpp>
#include <gallai/core/option.hpp>
#include <gallai/problems/nim.hpp>
#include <gallai/problems/nim/explain.hpp>
#include <gallai/solver/nim/nim_sum.hpp>
#include <gallai/solver/nim/sieve.hpp>

namespace gallai {
namespace {

using solver::Pile;

constexpr Pile largest_in_table = 1'000'000'000;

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

}  // namespace

NimAnswer solve_nim(const Piles& piles, const NimOptions& options) {
  if (std::ranges::any_of(piles, [](const mpz_class& pile) { return pile < 0; })) {
    throw InputError("a pile cannot be negative");
  }
  const Stopwatch stopwatch;
  Budget budget(options.limits);

  const auto in_play = std::ranges::count_if(piles, [](const mpz_class& pile) { return pile > 0; });
  NimAnswer answer = nim_sum_decides(piles, options.rules) ? by_nim_sum(piles, options)
                                                           : by_table(piles, options, budget);
  if (!options.grundy || options.rules.misere) {
    answer.grundy.reset();
  } else if (answer.outcome == Outcome::loss) {
    answer.grundy = 0;
  } else if (answer.outcome == Outcome::win && options.rules.merge && in_play > 1) {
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
