#include <algorithm>

#include <fmt/core.h>

#include <gallai/brute/tuned/positional/search.hpp>
#include <gallai/core/error.hpp>
#include <gallai/problems/description.hpp>
#include <gallai/problems/mnk.hpp>
#include <gallai/problems/play.hpp>
#include <gallai/records/record.hpp>

namespace gallai {
namespace {

using namespace problems;

constexpr std::string_view strategy_stealing =
    "By strategy stealing the second player has no winning strategy, so the first player wins or "
    "draws.";

/// "first", "second", "draw" or "unknown".
std::string_view winner_name(Outcome outcome) {
  if (outcome == Outcome::win) return "first";
  if (outcome == Outcome::loss) return "second";
  return outcome == Outcome::draw ? "draw" : "unknown";
}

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

std::string board_outcome_text(const MnkBoard& board, const MnkAnswer& answer) {
  const std::string game =
      fmt::format("{} in a row on {} x {}", board.k, board.rows, board.columns);
  if (answer.outcome == Outcome::unknown) {
    return fmt::format(
        "{}: unknown, since the board is too large to solve within the limits.\n{}\n", game,
        strategy_stealing);
  }
  if (answer.outcome == Outcome::draw) return game + ": a draw, by search.\n";
  return fmt::format("{}: the {} player wins, by search.\n", game, winner_name(answer.outcome));
}

Options options_of(MnkOptions& options) {
  return {options::flag("explain", options.explain,
                        "Show by strategy stealing why the second player cannot force a win")};
}

void mnk_fields(const MnkAnswer& answer, Fields& out) {
  const bool unknown = answer.outcome == Outcome::unknown;
  out.trouble(unknown);
  out.text("outcome", winner_name(answer.outcome));
  unknown ? out.text("known", strategy_stealing) : out.text("proof", "search");
  if (!answer.explanation.empty()) out.texts("explanation", answer.explanation);
}

MnkBoard board_of(const Request& request) {
  return {request.number(0), request.number(1), request.number(2)};
}

Solution mnk_solution(const Request& request) {
  MnkOptions options{.limits = request.limits};
  request.set(options_of(options));
  const MnkBoard board = board_of(request);
  const MnkAnswer answer = solve_mnk(board, options);
  Solution solution{.fields = [=](Fields& out) { mnk_fields(answer, out); },
                    .record = [=](Lists) { return mnk_record(board, answer); },
                    .text = [=] { return mnk_text(board, answer); }};
  if (answer.outcome != Outcome::unknown) return solution;
  solution.status = Status::unknown;
  if (answer.positions > 0 && !request.limits.seconds) {
    solution.remarks = {"the search gave up; " + option("time_limit", "SECONDS") +
                        " lets it run longer"};
  }
  return solution;
}

void play_requested_mnk(const Request& request, const PlayOptions& playing) {
  play_mnk(board_of(request), playing);
}

}  // namespace

MnkAnswer solve_mnk(const MnkBoard& board, const MnkOptions& options) {
  MnkAnswer answer = by_board_search(board, options);
  if (options.explain) answer.explanation = stealing_argument(board.k);
  return answer;
}

std::string mnk_text(const MnkBoard& board, const MnkAnswer& answer) {
  std::string text = board_outcome_text(board, answer);
  if (!answer.explanation.empty()) text += "\nWhy the second player cannot force a win:\n";
  for (std::size_t i = 0; i < answer.explanation.size(); ++i) {
    text += fmt::format("  {}. {}\n", i + 1, answer.explanation[i]);
  }
  return text;
}

Record mnk_record(const MnkBoard& board, const MnkAnswer& answer) {
  return {.kind = "solve.mnk",
          .input = {{"m", board.rows}, {"n", board.columns}, {"k", board.k}},
          .result = fields_json([&](auto& out) { mnk_fields(answer, out); }),
          .run = {{"solve_seconds", answer.solve_seconds}, {"positions", answer.positions}}};
}

void add_mnk_problem(Problems& all) {
  MnkOptions defaults;
  all.push_back({
      .name = "mnk",
      .summary = "Say who wins K or more in a row on an M x N board",
      .rules = "Tic-tac-toe is 3, 3, 3. Without a time limit, the search gets two minutes, or two "
               "seconds on more than 64 cells.",
      .examples = {"5 6 4", "19 21 5 --explain"},
      .input = Problem::Input::numbers,
      .numbers = {{"m", "M", "The rows of the board"},
                  {"n", "N", "Its columns"},
                  {"k", "K", "How many in a row win"}},
      .options = described(options_of(defaults)),
      .solve = mnk_solution,
      .playing = {"Get K in a row on an M x N board", "3 4 3", {}, play_requested_mnk},
  });
}

}  // namespace gallai
