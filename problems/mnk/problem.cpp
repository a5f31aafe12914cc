#include <gallai/problems/description.hpp>
#include <gallai/problems/mnk.hpp>
#include <gallai/problems/mnk/words.hpp>
#include <gallai/problems/play.hpp>
#include <gallai/records/record.hpp>

namespace gallai {
namespace problems {
namespace {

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

}  // namespace problems

Record mnk_record(const MnkBoard& board, const MnkAnswer& answer) {
  return {.kind = "solve.mnk",
          .input = {{"m", board.rows}, {"n", board.columns}, {"k", board.k}},
          .result = problems::fields_json([&](auto& out) { problems::mnk_fields(answer, out); }),
          .run = {{"solve_seconds", answer.solve_seconds}, {"positions", answer.positions}}};
}

}  // namespace gallai
