#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>

#include <gallai/core/array.hpp>
#include <gallai/core/budget.hpp>
#include <gallai/solver/matching/decompose.hpp>

namespace gallai::solver {

/// A small number. Unlike `std::uint8_t` it aliases nothing, so a loop that writes one keeps its
/// other variables in registers.
using Byte = char8_t;

/// A matching on its way to being maximum: what a start hands to a search.
struct PartialMatching {
  Mates mate;

  /// The pairs that some maximum matching is known to have, in the order of their finding. Each `u`
  /// had no neighbour but `v` once the earlier pairs were gone. A search may leave them alone; the
  /// vertices that remain and still have a neighbour are the core.
  Array<Edge> peeled;

  /// The exposed vertices of the core.
  Array<Vertex> roots;

  bool is_maximum = false;  ///< Whether the start knows that only the parts are left to find.

  void drop_matched_roots() {
    std::erase_if(roots, [this](Vertex root) { return mate[root] != no_vertex; });
  }
};

/// Unlike `std::count` it sums in lanes of 32 bits, of which a vector holds twice as many.
[[nodiscard]] inline Vertex count_exposed(std::span<const Vertex> mates) {
  Vertex exposed = 0;
  for (const Vertex mate : mates) exposed += mate == no_vertex ? 1 : 0;
  return exposed;
}

/// These mates, with the exposed vertices that have a neighbour as the roots.
[[nodiscard]] inline PartialMatching with_roots(const Graph& graph, Mates mate) {
  Array<Vertex> roots(count_exposed(mate) + 1);
  std::size_t count = 0;
  for (Vertex v = 0; v < mate.size() && roots.size() > 1; ++v) {
    if (mate[v] != no_vertex) continue;
    roots[count] = v;
    count += graph.degree(v) != 0 ? 1U : 0U;
  }
  roots.resize(count);
  return {std::move(mate), {}, std::move(roots)};
}

/// What each start and search must leave: the mates are mutual, the peeled pairs are matched, and
/// the roots are exposed. It takes linear time, and is for assertions.
[[nodiscard]] inline bool is_consistent(const PartialMatching& matching) {
  const Mates& mate = matching.mate;
  for (Vertex v = 0; v < mate.size(); ++v) {
    if (mate[v] != no_vertex && (mate[v] == v || mate[mate[v]] != v)) return false;
  }
  return std::ranges::all_of(matching.peeled, [&](Edge pair) { return mate[pair.u] == pair.v; }) &&
         std::ranges::all_of(matching.roots, [&](Vertex root) { return mate[root] == no_vertex; });
}

/// Matches `v` to the first exposed vertex of `row`, and says whether there is one.
template <typename Row>
bool match_first(std::span<Vertex> mate, Vertex v, const Row& row) {
  for (const Vertex next : row) {
    if (mate[next] != no_vertex) continue;
    mate[v] = next;
    mate[next] = v;
    return true;
  }
  return false;
}

/// Counts the steps of one matching, each about as dear as reading an arc. The searches measure
/// their allowances by it, so no choice depends on a clock.
class Meter {
 public:
  /// Unwinds the solver when the budget runs out. `metered` catches it.
  struct Spent {};

  explicit Meter(Budget* budget = nullptr) : budget_(budget) {}

  void count(std::size_t steps) {
    steps_ += steps;
    if (budget_ != nullptr && budget_->tick(steps)) throw Spent{};
  }

  /// Asks for room for arrays of so many bytes.
  void require(std::size_t bytes) {
    if (budget_ != nullptr && !budget_->affords(bytes)) throw Spent{};
  }

  [[nodiscard]] std::size_t steps() const { return steps_; }

 private:
  Budget* budget_;
  std::size_t steps_ = 0;
};

/// What `work(meter)` returns, or nothing if the budget runs out first.
template <typename Work>
auto metered(Budget& budget, Work work) -> std::optional<std::invoke_result_t<Work, Meter&>> {
  if (budget.expired()) return std::nullopt;
  try {
    Meter meter(&budget);
    return work(meter);
  } catch (const Meter::Spent&) {
    return std::nullopt;
  }
}

}  // namespace gallai::solver
