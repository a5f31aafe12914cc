#include <algorithm>

#include <fmt/core.h>

#include <gallai/brute/tuned/positional/search.hpp>
#include <gallai/core/budget.hpp>
#include <gallai/core/error.hpp>
#include <gallai/problems/mnk.hpp>

namespace gallai {
namespace {

std::vector<std::string> stealing_argument(std::uint64_t k) {
  return {
      ("The game is finite and nothing is hidden, so either one player can force a win or both can "
       "force a draw."),
      "Suppose that the second player had a winning strategy.",
      ("The first player could steal it: put a stone anywhere, pretend that it is not there, and "
       "from then on answer as the second player would."),
      ("If the strategy asks for the cell of that extra stone, the stone is already in place. Put "
       "one on any free cell instead, and let that be the extra stone."),
      fmt::format("An extra stone never hurts its owner: it cannot spoil a line, since {} or more "
                  "in a row win, and it only takes a cell from the opponent.",
                  k),
      ("So the first player would win against every defence, and so against the second player's "
       "winning strategy. They cannot both win, so there is no such strategy."),
      "Hence the first player wins or draws. The argument does not say which, nor how to play."};
}

MnkAnswer by_board_search(const MnkBoard& board, const MnkOptions& options) {
  const auto [rows, columns, k] = board;
  if (std::min({rows, columns, k}) == 0) throw InputError("M, N and K must each be 1 or more");
  if (k > std::max(rows, columns)) return {Outcome::draw};  // No line fits.
  if (rows > brute::most_cells / columns) return {};

  Limits limits = options.limits;
  if (!limits.seconds) limits.seconds = rows * columns <= 64 ? 120 : 2;
  const Stopwatch stopwatch;
  Budget budget(limits);
  const brute::PositionalValue value = brute::search_positional(
      brute::k_in_a_row(static_cast<brute::Item>(rows), static_cast<brute::Item>(columns),
                        static_cast<brute::Item>(k)),
      {}, budget);
  return {value.outcome, value.positions, stopwatch.seconds()};
}

}  // namespace

MnkAnswer solve_mnk(const MnkBoard& board, const MnkOptions& options) {
  MnkAnswer answer = by_board_search(board, options);
  if (options.explain) answer.explanation = stealing_argument(board.k);
  return answer;
}

}  // namespace gallai
