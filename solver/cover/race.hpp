#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>

#include <gallai/core/budget.hpp>

namespace gallai::solver::cover {

/// Each runner needs a thread, and a web page that is opened as a file cannot start one.
#if defined(__wasm__) && !defined(_REENTRANT)
inline constexpr bool can_race = false;
#else
inline constexpr bool can_race = true;
#endif

struct Runner {
  /// Says whether it has settled the question. It must end soon after its budget is spent.
  std::function<bool(Budget&)> run;

  std::uint64_t readings_a_turn = 1;  ///< How often its budget reads the clock in one turn.
  std::int64_t head_start = 0;        ///< In turns.
  bool is_complete = true;            ///< Whether it would settle every question in the end.
};

/// Runs searches side by side, `jobs` at a time, and gives the one that settles the question in the
/// fewest turns. Turns count work and not time, so the winner is the same on any machine and for
/// any number of jobs. If there is none, `budget` is spent. The runners share its memory evenly,
/// and the calling thread calls `report` now and then.
[[nodiscard]] std::optional<std::size_t> race(std::span<const Runner> runners, unsigned jobs,
                                              Budget& budget, const std::function<void()>& report);

}  // namespace gallai::solver::cover
