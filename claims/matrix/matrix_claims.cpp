#include <algorithm>
#include <array>

#include <gallai/brute/plain/matrix_game.hpp>
#include <gallai/claims/require.hpp>
#include <gallai/formats/matrix_io.hpp>
#include <gallai/generators/matrix_games.hpp>
#include <gallai/problems/matrix.hpp>
#include <gallai/proofs/check/matrix.hpp>
#include <gallai/solver/matching/decompose.hpp>
#include <gallai/solver/matrix/domination.hpp>
#include <gallai/solver/matrix/equilibrium.hpp>
#include <gallai/solver/matrix/extreme.hpp>
#include <gallai/solver/matrix/simplex.hpp>

namespace gallai::claims {
namespace {

using enum MatrixPlayer;

struct MatrixSolver {
  decltype(&solver::pure_bounds) pure_bounds = solver::pure_bounds;
  decltype(&solver::equilibrium) equilibrium = solver::equilibrium;
  decltype(&solver::extreme_strategies) extreme_strategies = solver::extreme_strategies;
  decltype(&solver::eliminate_dominated) eliminate_dominated = solver::eliminate_dominated;
};

/// Mostly games of few different payoffs, which are degenerate. Some have fractions, and some have
/// ties that are broken too finely for floating point.
Payoffs sample_game(std::size_t largest, Random& random, const Scope& scope) {
  const std::size_t side = scope.ramp(std::size_t{2}, largest);
  const std::size_t rows = random.chance(0.5) ? side : random.between(std::size_t{1}, side);
  const std::size_t columns = random.chance(0.5) ? side : random.between(std::size_t{1}, side);
  const int bound = std::array{1, 1, 2, 50}[random.below(4U)];
  const unsigned kind = random.below(4U);
  return {rows, columns, [&](std::size_t, std::size_t) {
            Rational payoff = random.between(-bound, bound);
            if (kind == 0) payoff /= random.between(1, 4);
            if (kind == 1) payoff += Rational(random.between(-1, 1)) >> 80;
            return payoff;
          }};
}

Payoffs left_after(const Payoffs& game, const std::vector<Elimination>& steps) {
  return game.submatrix(remaining(game, row, steps), remaining(game, column, steps));
}

std::vector<Payoffs> smaller_games(const Payoffs& game) {
  std::vector<Payoffs> smaller;
  const auto without = [&](const Elimination& it) { smaller.push_back(left_after(game, {it})); };
  for (std::size_t i = 0; game.rows() > 1 && i < game.rows(); ++i) without({row, i});
  for (std::size_t j = 0; game.columns() > 1 && j < game.columns(); ++j) without({column, j});
  for (std::size_t i = 0; i < game.rows(); ++i) {
    for (std::size_t j = 0; j < game.columns(); ++j) {
      if (game(i, j) != 0) smaller.emplace_back(game)(i, j) = BigInteger(Rational(game(i, j) / 2));
    }
  }
  return smaller;
}

std::string save_game(const Payoffs& game) { return matrix_game_text({game}); }

Domain<Payoffs> games(std::size_t largest) {
  return {.noun = "game",
          .sample = std::bind_front(sample_game, largest),
          .shrinks = smaller_games,
          .size = [](const Payoffs& game) { return game.rows() + game.columns(); },
          .save = save_game};
}

Domain<Payoffs> skew_symmetric_games() {
  Domain<Payoffs> domain = games(12);
  domain.sample = [any = domain.sample](Random& random, const Scope& scope) {
    const Payoffs game = any(random, scope);
    const std::size_t side = std::min(game.rows(), game.columns());
    return Payoffs(side, side, [&](std::size_t i, std::size_t j) -> Rational {
      return game(i, j) - game(j, i);
    });
  };
  domain.shrinks = [](const Payoffs& game) {
    std::vector<Payoffs> smaller;
    for (std::size_t i = 0; game.rows() > 1 && i < game.rows(); ++i) {
      smaller.push_back(left_after(game, {{row, i}, {column, i}}));
    }
    return smaller;
  };
  return domain;
}

void require_value(const MatrixSolver& solver, const Rational& value, const Payoffs& game,
                   Budget& budget) {
  const Equilibrium found = finished(solver.equilibrium(game, budget));
  require(found.value == value, "the solver's value is {}, not {}", found.value.get_str(),
          value.get_str());
  require(check::check_equilibrium(game, found));
}

void matrix_front_door_agrees(const Payoffs& game, Budget& budget) {
  const auto [value, extreme] = finished(brute::search_subgames(game, budget));
  for (const bool explain : {false, true}) {
    const MatrixAnswer answer = solve_matrix({game}, {true, explain, budget.remaining()});
    skip_if(!answer.complete());
    require(answer.equilibrium->value == value, "the values differ");
    require(check::check_equilibrium(game, *answer.equilibrium));
    require(answer.extreme == extreme, "the extreme strategies differ");
    require(answer.pure == check::pure_bounds_by_definition(game), "the pure bounds differ");
  }
}

Finding equals_brute(const MatrixSolver& solver, const Payoffs& game, Budget& budget) {
  const auto [value, extreme] = finished(brute::search_subgames(game, budget));
  const Equilibrium found = finished(solver.equilibrium(game, budget));
  require(found.value == value, "the values differ");
  require(check::check_equilibrium(game, found));
  require(solver.extreme_strategies(game, found, budget) == extreme,
          "the extreme strategies differ");
  require(check::check_extreme_strategies(game, value, extreme, budget));
  return Finding::holds().noting("many equilibria", extreme.row.size() + extreme.column.size() > 2);
}

Finding any_basis_will_do(const Payoffs& game, Budget& budget) {
  solver::Basis start{remaining(game, row, {}), remaining(game, column, {})};
  const std::string text = save_game(game);
  Random random(mix(text.size(), static_cast<std::uint64_t>(std::ranges::count(text, '-'))));
  random.shuffle(start.rows);
  random.shuffle(start.columns);
  start.rows.resize(random.below(std::min(game.rows(), game.columns()) + 1));
  start.columns.resize(start.rows.size());
  const auto last = finished(solver::exact_simplex(game, solver::pure_bounds(game), start, budget));
  require(check::check_equilibrium(game, last.equilibrium));
  return Finding::holds().noting("exact pivots", last.pivots > 0);
}

void value_lies_between(const MatrixSolver& solver, const Payoffs& game, Budget& budget) {
  const PureBounds pure = solver.pure_bounds(game);
  const Rational value = finished(solver.equilibrium(game, budget)).value;
  require(pure.maximin <= value && value <= pure.minimax, "the value {} is out of bounds",
          value.get_str());
}

Finding saddle_points_close_the_gap(const MatrixSolver& solver, const Payoffs& game) {
  const PureBounds pure = solver.pure_bounds(game);
  bool any = false;
  for (std::size_t i = 0; i < game.rows(); ++i) {
    for (std::size_t j = 0; j < game.columns(); ++j) {
      bool is_saddle = game(i, j) == *std::ranges::min_element(game.row(i));
      for (std::size_t k = 0; k < game.rows(); ++k)
        is_saddle = is_saddle && game(k, j) <= game(i, j);
      const auto times_listed =
          std::ranges::count(pure.saddle_rows, i) * std::ranges::count(pure.saddle_columns, j);
      require(is_saddle == (times_listed == 1), "the solver misjudges row {}, column {}", i + 1,
              j + 1);
      any = any || is_saddle;
    }
  }
  require(any == (pure.maximin == pure.minimax) && pure == check::pure_bounds_by_definition(game),
          "maximin or minimax is wrong");
  return Finding::holds().noting("a saddle point", any);
}

Finding domination_keeps_the_value(const MatrixSolver& solver, const Payoffs& game,
                                   Budget& budget) {
  const Rational value = finished(solver.equilibrium(game, budget)).value;
  std::vector<Elimination> done;
  for (const Elimination& step : finished(solver.eliminate_dominated(game, budget))) {
    done.push_back(step);
    require_value(solver, value, left_after(game, done), budget);
  }
  require(check::check_eliminations(game, done));
  require(check::check_equilibrium(game, finished(solver::equilibrium_after(game, done, budget))));
  const auto is_mixed = [](const Elimination& step) { return step.by.size() > 1; };
  return Finding::holds().noting("domination by a mixture", std::ranges::any_of(done, is_mixed));
}

void vertex_against_edge(const MatrixSolver& solver, const Graph& graph, Budget& budget) {
  const std::vector<Edge> edges = graph.edges();
  skip_if(edges.empty());
  const Payoffs game(graph.vertex_count(), edges.size(), [&](std::size_t v, std::size_t e) {
    return edges[e].u == v || edges[e].v == v ? 1 : 0;
  });
  require_value(solver, Rational(1, solver::decompose(graph).matching_size), game, budget);
}

void auction_has_a_segment(const MatrixSolver& solver, const Payoffs& game, Budget& budget) {
  const std::vector<MixedStrategy> ends{{0, 0, 0, 0, 1}, {Rational(1, 4), 0, 0, 0, Rational(3, 4)}};
  const Equilibrium found = finished(solver.equilibrium(game, budget));
  require(found.value == 0 && solver.pure_bounds(game) == PureBounds{0, 0, {4}, {4}},
          "both bidding 100 is not the one saddle point, of value 0");
  const ExtremeStrategies both{ends, ends};
  require(finished(brute::search_subgames(game, budget)).extreme == both &&
              solver.extreme_strategies(game, found, budget) == both,
          "the extreme strategies are others");
  const MixedStrategy middle{Rational(1, 8), 0, 0, 0, Rational(7, 8)};
  require(check::check_equilibrium(game, {0, middle, middle}));
}

Claims matrix_claims(const MatrixSolver& solver) {
  return {
      claim("matrix-equivalence",
            "A matrix game's value and extreme strategies are those that the search of all square "
            "subgames finds.",
            games(5), 1'000, equals_brute, solver),
      claim("solve-matrix",
            "With and without its explanation, solve_matrix agrees with the search of all square "
            "subgames.",
            games(4), 200, matrix_front_door_agrees),
      claim("matrix-any-basis", "Exact pivots reach an equilibrium from any basis.", games(12), 300,
            any_basis_will_do),
      claim("matrix-bounds", "Maximin <= value <= minimax.", games(12), 300, value_lies_between,
            solver),
      claim("matrix-saddle-points", "Maximin equals minimax exactly when there is a saddle point.",
            games(5), 2'000, saddle_points_close_the_gap, solver),
      claim("matrix-skew-symmetric", "A skew-symmetric game has the value 0.",
            skew_symmetric_games(), 300, require_value, solver, Rational(0)),
      claim("matrix-domination", "Removing dominated strategies, one at a time, keeps the value.",
            games(6), 400, domination_keeps_the_value, solver),
      claim("matrix-vertex-edge-game",
            "If a vertex of a bipartite graph scores 1 by touching the opponent's edge, the value "
            "is 1 / the size of a maximum matching.",
            graph_domain({.graph_class = {.bipartite = true}}), 300, vertex_against_edge, solver),
      claim("matrix-auction",
            "In the all-pay auction with prize 100 and step 25, the optimal strategies are the "
            "whole segment from (0, 0, 0, 0, 1) to (1/4, 0, 0, 0, 3/4).",
            std::vector{generators::all_pay_auction(100, 25).payoffs}, save_game,
            auction_has_a_segment, solver),
  };
}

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
  std::vector<Elimination> steps = finished(solver::eliminate_dominated(game, budget));
  for (Elimination& step : steps) step.domination = Domination::strict;
  return steps;
}

}  // namespace

void add_matrix_claims(Catalogue& into) {
  const Topic topic(into, matrix_claims);
  topic.plant("matrix-doubles", "Payoffs are rounded to doubles.", "matrix-equivalence",
              {.equilibrium = in_doubles});
  topic.plant("matrix-rows-minimise", "The row player minimises.", "matrix-bounds",
              {.equilibrium = rows_minimise});
  topic.plant("matrix-one-equilibrium", "The equilibrium is taken to be unique.", "matrix-auction",
              {.extreme_strategies = only_one});
  topic.plant("matrix-first-saddle", "Only one row's saddle points are listed.",
              "matrix-saddle-points", {.pure_bounds = first_saddle_row});
  topic.plant("matrix-weak-as-strict", "Weak domination is called strict.", "matrix-domination",
              {.eliminate_dominated = all_strict});
}

}  // namespace gallai::claims
