#pragma once

#include <functional>
#include <optional>
#include <span>

#include <gallai/brute/plain/nim.hpp>
#include <gallai/brute/tuned/geography/search.hpp>
#include <gallai/brute/tuned/kayles/search.hpp>
#include <gallai/brute/tuned/positional/search.hpp>
#include <gallai/claims/catalogue.hpp>
#include <gallai/problems/geography.hpp>
#include <gallai/problems/mnk.hpp>
#include <gallai/problems/nim.hpp>
#include <gallai/problems/torus.hpp>
#include <gallai/solver/geography/acyclic.hpp>
#include <gallai/solver/geography/even_kernel.hpp>
#include <gallai/solver/geography/zero_test.hpp>
#include <gallai/solver/nim/nim_sum.hpp>
#include <gallai/solver/nim/sieve.hpp>

/// The claims on geography's variants, Kayles, Nim and k in a row. Each struct holds the functions
/// under test, which by default are the ones that users run.
namespace gallai::claims {

struct VariantSolver {
  std::function<decltype(brute::search_geography)> search = brute::search_geography;
  std::function<decltype(solver::even_kernels)> even_kernels = solver::even_kernels;
  std::function<decltype(solver::acyclic_values)> acyclic_values = solver::acyclic_values;
  brute::ZeroTest zero_test = solver::loses;
  std::function<GeographyAnswer(const Instance&, const GeographyOptions&)> solve = solve_geography;
};

[[nodiscard]] Claims variant_claims(const VariantSolver& solver);

using TorusSolver = std::function<TorusAnswer(std::uint64_t, const TorusOptions&)>;

[[nodiscard]] Claim torus_claim(const TorusSolver& solver);

struct KaylesSolver {
  std::function<decltype(brute::search_kayles)> search = brute::search_kayles;
};

[[nodiscard]] Claims kayles_claims(const KaylesSolver& solver);

struct NimSolver {
  std::function<decltype(solver::nim_sum)> nim_sum = solver::nim_sum;
  std::function<decltype(solver::LosingPositions::below)> table = solver::LosingPositions::below;
  std::function<decltype(solver::merge_grundy)> merge_grundy = solver::merge_grundy;
  std::function<NimAnswer(const Piles&, const NimOptions&)> solve = solve_nim;

  /// The game whose piles the search takes for independent parts.
  brute::Nim split_game;
};

[[nodiscard]] Claims nim_claims(const NimSolver& solver);

struct PositionalSolver {
  std::function<decltype(brute::search_positional)> search = brute::search_positional;
  std::function<MnkAnswer(const MnkBoard&, const MnkOptions&)> solve = solve_mnk;
};

[[nodiscard]] Claims positional_claims(const PositionalSolver& solver);

}  // namespace gallai::claims
