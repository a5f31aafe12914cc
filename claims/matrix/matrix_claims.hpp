#pragma once

#include <gallai/claims/catalogue.hpp>
#include <gallai/proofs/check/matrix.hpp>
#include <gallai/solver/matrix/domination.hpp>
#include <gallai/solver/matrix/equilibrium.hpp>
#include <gallai/solver/matrix/extreme.hpp>

namespace gallai::claims {

/// The functions that the claims on matrix games put to the test; by default, those that users run.
struct MatrixSolver {
  decltype(&solver::pure_bounds) pure_bounds = solver::pure_bounds;
  decltype(&solver::equilibrium) equilibrium = solver::equilibrium;
  decltype(&solver::extreme_strategies) extreme_strategies = solver::extreme_strategies;
  decltype(&solver::eliminate_dominated) eliminate_dominated = solver::eliminate_dominated;
};

[[nodiscard]] Claims matrix_claims(const MatrixSolver& solver);

}  // namespace gallai::claims
