#include <memory>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/problems/description.hpp>
#include <gallai/problems/matrix/parts.hpp>
#include <gallai/records/option_json.hpp>
#include <gallai/records/record.hpp>
#include <gallai/solver/matrix/domination.hpp>
#include <gallai/solver/matrix/equilibrium.hpp>
#include <gallai/solver/matrix/extreme.hpp>

namespace gallai {
namespace {

using namespace problems;

Options options_of(MatrixOptions& options, bool& certificate) {
  return {
      options::flag("all", options.all, "List each player's extreme optimal strategies"),
      options::flag("explain", options.explain, "Show the steps of a solution by hand"),
      certificate_option(certificate),
  };
}

Json numbers_json(std::span<const Rational> numbers) {
  Json json = Json::array();
  for (const Rational& number : numbers) json.push_back(number.get_str());
  return json;
}

/// FNV-1a over the payoffs' text. Records keep it, so it must never change.
std::string digest(const Payoffs& payoffs) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const Rational& payoff : payoffs.entries()) {
    for (const char c : payoff.get_str() + ' ') {
      hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3;
    }
  }
  return fmt::format("{:016x}", hash);
}

void explanation_fields(const Payoffs& payoffs, const MatrixAnswer& answer, Fields& out) {
  out.groups("eliminations", *answer.eliminations, [&](const Elimination& step) {
    out.text("player", player_names.at(static_cast<std::size_t>(step.player)));
    out.count("removed", step.removed + 1);
    out.text("domination", domination_names.at(static_cast<std::size_t>(step.domination)));
    out.groups("by", step.by, [&](const Elimination::Share& share) {
      out.count("strategy", share.strategy + 1);
      out.fraction("weight", share.weight);
    });
  });
  out.flag("keeps_every_equilibrium", keeps_every_equilibrium(*answer.eliminations));
  out.texts("row_equations", equalising_equations(payoffs, answer, MatrixPlayer::row));
  out.texts("column_equations", equalising_equations(payoffs, answer, MatrixPlayer::column));
}

void saddle_point_fields(const PureBounds& pure, Fields& out) {
  for (const std::size_t i : pure.saddle_rows) {
    for (const std::size_t j : pure.saddle_columns) {
      out.each({}, std::array{i, j}, [&](std::size_t place) { out.count({}, place + 1); });
    }
  }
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

MatrixAnswer solve_matrix(const MatrixGame& game, const MatrixOptions& options) {
  const Payoffs& payoffs = game.payoffs;
  if (payoffs.entries().empty()) throw InputError("a game needs at least one row and one column");
  const Stopwatch stopwatch;
  Budget budget(options.limits);
  // The value comes first, so that it is known even if a limit stops the rest.
  MatrixAnswer answer{options, solver::pure_bounds(payoffs), solver::equilibrium(payoffs, budget)};
  if (options.explain && answer.equilibrium) {
    auto steps = solver::eliminate_dominated(payoffs, budget);
    if (auto reached = steps ? solver::equilibrium_after(payoffs, *steps, budget) : std::nullopt) {
      answer.equilibrium = std::move(reached);
      answer.eliminations = std::move(steps);
    }
  }
  if (options.all && answer.equilibrium) {
    answer.extreme = solver::extreme_strategies(payoffs, *answer.equilibrium, budget);
  }
  answer.solve_seconds = stopwatch.seconds();
  return answer;
}

Json matrix_input_json(const MatrixGame& game) {
  constexpr std::size_t most_shown = 2'500;
  const Payoffs& payoffs = game.payoffs;
  Json input{{"rows", payoffs.rows()}, {"columns", payoffs.columns()}, {"digest", digest(payoffs)}};
  if (payoffs.entries().size() > most_shown) return input;
  for (std::size_t i = 0; i < payoffs.rows(); ++i) {
    input["payoffs"].push_back(numbers_json(payoffs.row(i)));
  }
  if (!game.row_labels.empty()) input["row_labels"] = game.row_labels;
  if (!game.column_labels.empty()) input["column_labels"] = game.column_labels;
  return input;
}

void matrix_fields(const Payoffs& payoffs, const MatrixAnswer& answer, Fields& out) {
  out.text("status", answer.complete() ? "solved" : "unknown");
  if (answer.equilibrium) {
    out.fraction("value", answer.equilibrium->value);
    out.fractions("row_strategy", answer.equilibrium->row_strategy);
    out.fractions("column_strategy", answer.equilibrium->column_strategy);
  }
  out.fraction("maximin", answer.pure.maximin);
  out.fraction("minimax", answer.pure.minimax);
  out.list("saddle_points", [&] { saddle_point_fields(answer.pure, out); });
  if (answer.extreme) {
    const auto add = [&](const MixedStrategy& strategy) { out.fractions({}, strategy); };
    out.each("extreme_row_strategies", answer.extreme->row, add);
    out.each("extreme_column_strategies", answer.extreme->column, add);
  }
  if (answer.eliminations) {
    out.group("explanation", [&] { explanation_fields(payoffs, answer, out); });
  }
}

Record matrix_record(const MatrixGame& game, const MatrixAnswer& answer, bool with_certificate,
                     const MatrixReadOptions& reading) {
  Record record{"solve.matrix",
                matrix_input_json(game),
                {{"all", answer.asked.all}, {"explain", answer.asked.explain}},
                fields_json([&](Fields& out) { matrix_fields(game.payoffs, answer, out); })};
  MatrixReadOptions settled = reading;
  if (Json saved = options_json(options_of(settled)); !saved.empty()) {
    record.params["matrix_reading"] = std::move(saved);
  }
  if (with_certificate && answer.equilibrium) {
    record.result["certificate"] = {
        {"row_strategy", numbers_json(answer.equilibrium->row_strategy)},
        {"column_strategy", numbers_json(answer.equilibrium->column_strategy)}};
  }
  record.run["solve_seconds"] = answer.solve_seconds;
  return record;
}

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

}  // namespace gallai
