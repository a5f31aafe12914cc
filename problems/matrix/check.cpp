#include <algorithm>

#include <fmt/core.h>

#include <gallai/core/wording.hpp>
#include <gallai/problems/check/records.hpp>
#include <gallai/problems/matrix/parts.hpp>
#include <gallai/proofs/check/matrix.hpp>
#include <gallai/records/option_json.hpp>

namespace gallai {
namespace {

template <typename Enum>
Enum read_name(const Json& json, std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, json.get<std::string>());
  if (found == names.end()) throw Rejection(excerpt(json) + " is not a known word");
  return static_cast<Enum>(found - names.begin());
}

MixedStrategy read_strategy(const Json& json) { return read_list(json, read_fraction); }

std::size_t read_place(const Json& json) {
  if (!json.is_number_unsigned()) throw Rejection(excerpt(json) + " is not a strategy");
  return json.get<std::size_t>() - 1;
}

Elimination read_elimination(const Json& json) {
  return {read_name<MatrixPlayer>(field(json, "player"), player_names),
          read_place(field(json, "removed")),
          read_name<Domination>(field(json, "domination"), domination_names),
          read_list(field(json, "by"), [](const Json& share) {
            return Elimination::Share{read_place(field(share, "strategy")),
                                      read_fraction(field(share, "weight"))};
          })};
}

}  // namespace

void check_matrix_record(const std::string& path, const Record& record, Budget& budget) {
  MatrixReadOptions reading;
  set_options(options_of(reading), record.params.value("matrix_reading", Json::object()));
  const MatrixGame game = read_matrix_game(path, reading);
  const Payoffs& payoffs = game.payoffs;
  const Json actual = matrix_input_json(game);
  for (const Json* side : {&actual, &record.input}) {
    for (const auto& [name, value] : side->items()) {
      if (name == "notes") continue;
      if (actual.contains(name) && field(record.input, name.c_str()) == actual[name]) continue;
      throw Rejection(
          fmt::format("the record is of another game: input.{} differs", printable(name)));
    }
  }
  const Json& result = record.result;
  MatrixAnswer answer{
      {.all = record.params.value("all", false), .explain = record.params.value("explain", false)},
      check::pure_bounds_by_definition(payoffs),
      Equilibrium{read_fraction(field(result, "value")),
                  read_strategy(field(result["certificate"], "row_strategy")),
                  read_strategy(field(result["certificate"], "column_strategy"))}};
  require(check::check_equilibrium(payoffs, *answer.equilibrium));
  if (result.contains("explanation")) {
    answer.eliminations = read_list(field(result["explanation"], "eliminations"), read_elimination);
    require(check::check_eliminations(payoffs, *answer.eliminations));
  }
  if (result.contains("extreme_row_strategies")) {
    answer.extreme = {read_list(result["extreme_row_strategies"], read_strategy),
                      read_list(field(result, "extreme_column_strategies"), read_strategy)};
    require(check::check_extreme_strategies(payoffs, answer.equilibrium->value, *answer.extreme,
                                            budget));
  }
  check_result(record, nullptr,
               [&](problems::Fields& out) { matrix_fields(payoffs, answer, out); });
}

}  // namespace gallai
