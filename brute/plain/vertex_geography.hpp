#pragma once

#include <cstdint>
#include <vector>

#include <gallai/brute/small_set.hpp>
#include <gallai/core/budget.hpp>
#include <gallai/core/graph.hpp>
#include <gallai/core/outcome.hpp>
#include <gallai/core/random.hpp>

namespace gallai::brute {

/// Slide the token to an unvisited neighbour. Whoever cannot move loses.
class VertexGeography {
 public:
  struct Position {
    SmallSet visited;  ///< Includes `token`.
    Vertex token = 0;
    bool operator==(const Position&) const = default;
  };
  using Move = Vertex;

  /// Throws InputError if the graph has more than 64 vertices.
  explicit VertexGeography(const Graph& graph);

  [[nodiscard]] static Position start(Vertex v) { return {SmallSet{}.with(v), v}; }

  [[nodiscard]] SmallSet moves(const Position& at) const {
    return neighbours_[at.token].without(at.visited);
  }
  [[nodiscard]] static Position play(const Position& at, Move next) {
    return {at.visited.with(next), next};
  }
  [[nodiscard]] static Outcome final_outcome(const Position& /*at*/) { return Outcome::loss; }
  [[nodiscard]] static std::uint64_t hash(const Position& at) {
    return mix(at.visited.bits + at.token * golden_ratio_step);
  }

 private:
  std::vector<SmallSet> neighbours_;
};

/// The outcome of every start, by plain minimax. Those that the budget leaves open are unknown.
[[nodiscard]] Outcomes geography_outcomes(const Graph& graph, Budget& budget);

}  // namespace gallai::brute
