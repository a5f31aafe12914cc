#include <algorithm>

#include <fmt/core.h>

#include <gallai/core/wording.hpp>
#include <gallai/problems/check/certificate_json.hpp>
#include <gallai/problems/check/checkers.hpp>
#include <gallai/problems/matrix/record.hpp>
#include <gallai/proofs/check/matrix.hpp>
#include <gallai/records/option_json.hpp>
#include <gallai/records/record.hpp>

namespace gallai {
namespace {

template <typename Enum>
Enum read_name(const Json& json, std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, json.get<std::string>());
  if (found == names.end()) throw MalformedResult(excerpt(json) + " is not a known word");
  return static_cast<Enum>(found - names.begin());
}

template <typename Read>
auto read_list(const Json& json, Read read) {
  if (!json.is_array()) throw MalformedResult(excerpt(json) + " is not a list");
  std::vector<decltype(read(json))> items;
  for (const Json& item : json) items.push_back(read(item));
  return items;
}

MixedStrategy read_strategy(const Json& json) { return read_list(json, read_fraction); }

std::size_t read_place(const Json& json) {
  if (!json.is_number_unsigned()) throw MalformedResult(excerpt(json) + " is not a strategy");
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

MatrixReadOptions read_options(const Record& record) {
  MatrixReadOptions options;
  set_options(options_of(options), record.params.value("matrix_reading", Json::object()));
  return options;
}

bool same_content(const Json& a, const Json& b) {
  if (a.type() != b.type() || !a.is_structured()) return a == b;
  if (a.is_array()) return std::equal(a.begin(), a.end(), b.begin(), b.end(), same_content);
  for (const auto& [name, value] : a.items()) {
    if (!b.contains(name) || !same_content(value, b[name])) return false;
  }
  return a.size() == b.size();
}

}  // namespace

Verdict check_matrix_record(const std::string& path, const Record& record, Budget& budget) {
  const MatrixGame game = read_matrix_game(path, read_options(record));
  const Payoffs& payoffs = game.payoffs;
  const Json actual = matrix_input_json(game);
  for (const Json* side : {&actual, &record.input}) {
    for (const auto& [name, value] : side->items()) {
      if (name == "notes") continue;
      if (actual.contains(name) && field(record.input, name.c_str()) == actual[name]) continue;
      return Verdict::reject(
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
  if (Verdict proof = check::check_equilibrium(payoffs, *answer.equilibrium); !proof) return proof;
  if (result.contains("explanation")) {
    answer.eliminations = read_list(field(result["explanation"], "eliminations"), read_elimination);
    if (Verdict steps = check::check_eliminations(payoffs, *answer.eliminations); !steps)
      return steps;
  }
  if (result.contains("extreme_row_strategies")) {
    answer.extreme = {read_list(result["extreme_row_strategies"], read_strategy),
                      read_list(field(result, "extreme_column_strategies"), read_strategy)};
    const Rational& value = answer.equilibrium->value;
    if (Verdict all = check::check_extreme_strategies(payoffs, value, *answer.extreme, budget);
        !all)
      return all;
  }
  Json proved = matrix_result_json(payoffs, answer);
  // Another program may have saved the record with its fields in another order.
  if (answer.eliminations && same_content(proved["explanation"], result["explanation"])) {
    proved["explanation"] = result["explanation"];
  }
  return check_result(record, proved);
}

}  // namespace gallai
