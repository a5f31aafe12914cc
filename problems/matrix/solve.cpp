#include <utility>

#include <gallai/core/budget.hpp>
#include <gallai/core/error.hpp>
#include <gallai/problems/matrix.hpp>
#include <gallai/solver/matrix/domination.hpp>
#include <gallai/solver/matrix/equilibrium.hpp>
#include <gallai/solver/matrix/extreme.hpp>

namespace gallai {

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

}  // namespace gallai
