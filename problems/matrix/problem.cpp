#include <memory>

#include <gallai/problems/matrix/record.hpp>
#include <gallai/records/record.hpp>

namespace gallai::problems {
namespace {

Options options_of(MatrixOptions& options, bool& certificate) {
  return {
      options::flag("all", options.all, "List each player's extreme optimal strategies"),
      options::flag("explain", options.explain, "Show the steps of a solution by hand"),
      certificate_option(certificate),
  };
}

Solution matrix_solution(const Request& request) {
  MatrixOptions options{.limits = request.limits};
  bool certificate = false;
  request.set(options_of(options, certificate));
  const auto file = request.game;
  const auto answer = std::make_shared<MatrixAnswer>(solve_matrix(file->game, options));
  answer->asked.limits = {};
  return {.status = answer->complete() ? Status::solved : Status::unknown,
          .fields = [=](Fields& out) { matrix_fields(file->game.payoffs, *answer, out); },
          .record =
              [=](Lists) { return matrix_record(file->game, *answer, certificate, file->reading); },
          .text = [=] { return matrix_text(file->game, *answer); }};
}

}  // namespace

void add_matrix_problem(Problems& all) {
  MatrixOptions defaults;
  bool certificate = false;
  all.push_back({
      .name = "matrix",
      .summary = "Solve a zero-sum game exactly: its value, and each player's optimal strategy",
      .rules = "An entry is what the column player pays the row player.",
      .examples = {"payoffs.csv --explain", "auction.nfg --all"},
      .input = Problem::Input::payoffs,
      .options = described(options_of(defaults, certificate)),
      .solve = matrix_solution,
      .check_file = check_matrix_record,
  });
}

}  // namespace gallai::problems
