#pragma once

#include <cstddef>
#include <cstdint>

#include <gallai/core/limits.hpp>
#include <gallai/core/outcome.hpp>

/// Vertex geography on the directed tori Cm x Cn, for one m and every n. All starts of a torus are
/// alike, and its outcomes are periodic in n from some point on.
namespace gallai {

struct TorusOptions {
  Limits limits;  ///< Without a time limit, the search gets two minutes.
};

struct TorusAnswer {
  Outcomes outcomes;  ///< For n = 1, 2, 3... The last `period` of them repeat for ever.

  /// The least. It is 0 if a limit ran out, and then `outcomes` has those that were found.
  std::size_t period = 0;

  std::uint64_t types = 0;  ///< How many types of strips the search met.
  double solve_seconds = 0;

  /// The least n from which the outcomes are periodic.
  [[nodiscard]] std::size_t periodic_from() const { return outcomes.size() - period + 1; }
};

/// By an exact search that proves the period. Throws InputError unless m is from 1 to 16.
[[nodiscard]] TorusAnswer solve_torus(std::uint64_t m, const TorusOptions& options = {});

}  // namespace gallai
