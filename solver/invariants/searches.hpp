#pragma once

#include <optional>

#include <gallai/core/budget.hpp>
#include <gallai/core/rational.hpp>
#include <gallai/solver/invariants/bit_rows.hpp>

/// The invariants that take exponential time at worst. If the budget runs out, what they give means
/// nothing. Each is checked by the claim `invariant-` and its variable's name.
namespace gallai::solver::invariants {

/// The most vertices of `among` that are all adjacent, or of which no two are.
[[nodiscard]] int clique_number(const BitRows& rows, Set among, Budget& budget);
[[nodiscard]] int independence_number(const BitRows& rows, Set among, Budget& budget);

/// The greater of `at_least` and the chromatic number. The size of a clique spares it most work.
[[nodiscard]] int chromatic_number(const AnyRows& rows, int at_least, Budget& budget);

/// Whether some cycle passes through every vertex.
[[nodiscard]] bool is_hamiltonian(const AnyRows& rows, Budget& budget);

enum class Domination : std::uint8_t {
  ordinary,     ///< Each vertex is in the set or next to it.
  total,        ///< Each vertex is next to it. There is no such set if a vertex is isolated.
  independent,  ///< As the first, and no two of the set are adjacent.
};

[[nodiscard]] std::optional<int> domination_number(const AnyRows& rows, Domination kind,
                                                   Budget& budget);

[[nodiscard]] int zero_forcing_number(const AnyRows& rows, Budget& budget);

/// The fewest edges of a matching to which none can be added.
[[nodiscard]] int minimum_maximal_matching(const AnyRows& rows, Budget& budget);

[[nodiscard]] BigInteger perfect_matching_count(const AnyRows& rows, Budget& budget);

}  // namespace gallai::solver::invariants
