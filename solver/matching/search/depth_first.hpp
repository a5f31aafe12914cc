#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <gallai/solver/matching/support/partial_matching.hpp>

namespace gallai::solver {

/// Depth-first search for augmenting paths, after Pothen and Fan: each vertex first looks for an
/// exposed neighbour, and a pair that led nowhere is not entered again. It ignores blossoms.
class DepthFirst {
 public:
  DepthFirst(const Graph& graph, PartialMatching& matching, Meter& meter)
      : graph_(graph), mate_(matching.mate), peeled_(matching.peeled), meter_(meter) {}

  /// Matches the exposed `root` if it finds a path with at most `most_pairs` matched edges. It
  /// takes linear time at worst, and leaves the list of roots to the caller.
  bool augment(Vertex root, std::size_t most_pairs);

  /// Searches from each of `roots` until the meter reads `until`, drops those that it finds matched
  /// or matches, and says whether there was one.
  bool run_phase(Array<Vertex>& roots, std::size_t most_pairs, std::size_t until);

  /// Runs phases without a bound on the paths. Says whether a
  /// phase failed at every root within about `most_steps`. If they are all the roots of one side
  /// of a bipartite graph, the matching is then maximum.
  bool exhaust(Array<Vertex>& roots, std::size_t most_steps);

 private:
  struct Step {
    Vertex from;
    std::uint32_t arc;  ///< The next to try.
  };

  void forget();
  [[nodiscard]] Vertex exposed_neighbour(Vertex v, Vertex root);
  void flip(Vertex last, Vertex exposed);

  const Graph& graph_;
  Mates& mate_;
  std::span<const Edge> peeled_;
  Meter& meter_;
  Array<Byte> entered_;
  std::vector<Step> path_;
};

}  // namespace gallai::solver
