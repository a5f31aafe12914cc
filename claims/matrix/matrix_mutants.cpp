#include <gallai/claims/matrix/matrix_claims.hpp>

namespace gallai::claims {
namespace {

std::optional<Equilibrium> in_doubles(const Payoffs& game, Budget& budget) {
  const auto rounded = [&](std::size_t i, std::size_t j) { return game(i, j).get_d(); };
  return solver::equilibrium({game.rows(), game.columns(), rounded}, budget);
}

std::optional<Equilibrium> rows_minimise(const Payoffs& game, Budget& budget) {
  const auto transposed = [&](std::size_t j, std::size_t i) { return game(i, j); };
  return solver::equilibrium({game.columns(), game.rows(), transposed}, budget);
}

std::optional<ExtremeStrategies> only_one(const Payoffs&, const Equilibrium& known, Budget&) {
  return ExtremeStrategies{{known.row_strategy}, {known.column_strategy}};
}

PureBounds first_saddle_row(const Payoffs& game) {
  PureBounds bounds = solver::pure_bounds(game);
  if (!bounds.saddle_rows.empty()) bounds.saddle_rows.resize(1);
  return bounds;
}

std::optional<std::vector<Elimination>> all_strict(const Payoffs& game, Budget& budget) {
  auto steps = solver::eliminate_dominated(game, budget);
  if (!steps) return steps;
  for (Elimination& step : *steps) step.domination = Domination::strict;
  return steps;
}

}  // namespace

void add_matrix_mutants(Mutants& into) {
  const auto plant = [&](const char* id, const char* bug, const char* claim,
                         const MatrixSolver& faulty) {
    into.push_back({id, bug, find_claim(matrix_claims(faulty), claim)});
  };
  plant("matrix-doubles", "Payoffs are rounded to doubles.", "matrix-equivalence",
        {.equilibrium = in_doubles});
  plant("matrix-rows-minimise", "The row player minimises.", "matrix-bounds",
        {.equilibrium = rows_minimise});
  plant("matrix-one-equilibrium", "The equilibrium is taken to be unique.", "matrix-auction",
        {.extreme_strategies = only_one});
  plant("matrix-first-saddle", "Only one row's saddle points are listed.", "matrix-saddle-points",
        {.pure_bounds = first_saddle_row});
  plant("matrix-weak-as-strict", "Weak domination is called strict.", "matrix-domination",
        {.eliminate_dominated = all_strict});
}

}  // namespace gallai::claims
