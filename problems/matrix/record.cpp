#include <gallai/problems/matrix/record.hpp>

#include <fmt/core.h>

#include <gallai/problems/matrix/equations.hpp>
#include <gallai/records/option_json.hpp>
#include <gallai/records/record.hpp>

namespace gallai {
namespace {

template <typename Enum>
std::string_view name_of(Enum value, std::span<const std::string_view> names) {
  return names[static_cast<std::size_t>(value)];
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

void strategy_field(std::string_view name, const MixedStrategy& strategy, problems::Fields& out) {
  out.list(name, [&] {
    for (const Rational& weight : strategy) out.fraction({}, weight);
  });
}

void elimination_fields(const Elimination& step, problems::Fields& out) {
  out.text("player", name_of(step.player, player_names));
  out.count("removed", step.removed + 1);
  out.text("domination", name_of(step.domination, domination_names));
  out.list("by", [&] {
    for (const Elimination::Share& share : step.by) {
      out.group({}, [&] {
        out.count("strategy", share.strategy + 1);
        out.fraction("weight", share.weight);
      });
    }
  });
}

void explanation_fields(const Payoffs& payoffs, const MatrixAnswer& answer, problems::Fields& out) {
  out.list("eliminations", [&] {
    for (const Elimination& step : *answer.eliminations) {
      out.group({}, [&] { elimination_fields(step, out); });
    }
  });
  out.flag("keeps_every_equilibrium", keeps_every_equilibrium(*answer.eliminations));
  out.texts("row_equations", equalising_equations(payoffs, answer, MatrixPlayer::row));
  out.texts("column_equations", equalising_equations(payoffs, answer, MatrixPlayer::column));
}

void saddle_point_fields(const PureBounds& pure, problems::Fields& out) {
  for (const std::size_t i : pure.saddle_rows) {
    for (const std::size_t j : pure.saddle_columns) {
      out.list({}, [&] {
        out.count({}, i + 1);
        out.count({}, j + 1);
      });
    }
  }
}

Json strategies_json(const Equilibrium& found) {
  return {{"row_strategy", numbers_json(found.row_strategy)},
          {"column_strategy", numbers_json(found.column_strategy)}};
}

}  // namespace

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

void matrix_fields(const Payoffs& payoffs, const MatrixAnswer& answer, problems::Fields& out) {
  out.text("status", answer.complete() ? "solved" : "unknown");
  if (answer.equilibrium) {
    out.fraction("value", answer.equilibrium->value);
    strategy_field("row_strategy", answer.equilibrium->row_strategy, out);
    strategy_field("column_strategy", answer.equilibrium->column_strategy, out);
  }
  out.fraction("maximin", answer.pure.maximin);
  out.fraction("minimax", answer.pure.minimax);
  out.list("saddle_points", [&] { saddle_point_fields(answer.pure, out); });
  const auto strategies = [&](std::string_view name, std::span<const MixedStrategy> all) {
    out.list(name, [&] {
      for (const MixedStrategy& each : all) strategy_field({}, each, out);
    });
  };
  if (answer.extreme) {
    strategies("extreme_row_strategies", answer.extreme->row);
    strategies("extreme_column_strategies", answer.extreme->column);
  }
  if (answer.eliminations) {
    out.group("explanation", [&] { explanation_fields(payoffs, answer, out); });
  }
}

Json matrix_result_json(const Payoffs& payoffs, const MatrixAnswer& answer) {
  return problems::fields_json([&](auto& out) { matrix_fields(payoffs, answer, out); });
}

Record matrix_record(const MatrixGame& game, const MatrixAnswer& answer, bool with_certificate,
                     const MatrixReadOptions& reading) {
  Record record{"solve.matrix",
                matrix_input_json(game),
                {{"all", answer.asked.all}, {"explain", answer.asked.explain}},
                matrix_result_json(game.payoffs, answer)};
  MatrixReadOptions settled = reading;
  if (Json saved = options_json(options_of(settled)); !saved.empty()) {
    record.params["matrix_reading"] = std::move(saved);
  }
  if (with_certificate && answer.equilibrium) {
    record.result["certificate"] = strategies_json(*answer.equilibrium);
  }
  record.run["solve_seconds"] = answer.solve_seconds;
  return record;
}

}  // namespace gallai
