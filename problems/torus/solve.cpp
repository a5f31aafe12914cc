#include <utility>

#include <fmt/core.h>

#include <gallai/brute/tuned/torus/search.hpp>
#include <gallai/core/budget.hpp>
#include <gallai/core/error.hpp>
#include <gallai/problems/torus.hpp>

namespace gallai {

TorusAnswer solve_torus(std::uint64_t m, const TorusOptions& options) {
  if (m == 0 || m > brute::most_torus_rows) {
    throw InputError(fmt::format("M is {}, and must be from 1 to {}", m, brute::most_torus_rows));
  }
  Limits limits = options.limits;
  if (!limits.seconds) limits.seconds = 120;
  const Stopwatch stopwatch;
  Budget budget(limits);
  brute::TorusPattern found = brute::search_torus(static_cast<unsigned>(m), budget);
  return {std::move(found.outcomes), found.period, found.types, stopwatch.seconds()};
}

}  // namespace gallai
