#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>
#include <vector>

#include <gallai/core/vertex.hpp>

/// What the parts of the cover solver share. They all look for large independent sets, whose
/// complements are the small covers.
namespace gallai::solver::cover {

/// Distinct vertices, in no particular order.
using VertexSet = std::vector<Vertex>;

/// Disjoint cliques that hold every vertex. An independent set has at most one vertex of each.
using Cliques = std::vector<VertexSet>;

[[nodiscard]] inline int size_of(const VertexSet& set) { return static_cast<int>(set.size()); }

/// The sizes that a search cares about. It gives a largest set if that lies strictly between the
/// two. It may give any set if none is above `floor`, and may stop at one of size `enough`.
struct Window {
  int floor = 0;
  int enough = std::numeric_limits<int>::max();

  /// The window for what is left once `taken` vertices are in the set.
  [[nodiscard]] Window after(int taken) const { return {floor - taken, enough - taken}; }
};

/// An independent set, and a size that none exceeds. Both hold even if the budget ran out.
struct BoundedSet {
  VertexSet set;
  int bound = 0;
  std::optional<Cliques> cliques;  ///< The partition that the search worked on, if any.
};

/// The larger of two sets, or else the first, under the lower of their bounds.
[[nodiscard]] inline BoundedSet combined(BoundedSet a, const BoundedSet& b) {
  if (a.set.size() < b.set.size()) a.set = b.set;
  a.bound = std::min(a.bound, b.bound);
  return a;
}

/// By default the solver chooses its means from what the graph shows. The other values force a
/// path, so that small graphs can test what only large ones would reach.
struct Plan {
  enum class Search : std::uint8_t {
    automatic,
    branching,
    folding,
    cliques,
    clause_learning,
    clique_walk,
    race
  };

  /// Which structions apply. Those that add no edges leave the cliques that the bounds need. Those
  /// that only add no vertices reduce planar graphs much further. The automatic plan tries both.
  enum class Rules : std::uint8_t { automatic, none, no_more_edges, no_more_vertices };

  std::string_view name = "automatic";
  Search search = Search::automatic;  ///< A bitset search yields on a graph too large for it.
  Rules rules = Rules::automatic;     ///< With any structions come the unconfined vertices.
  bool relaxation = true;             ///< The LP reduction.
  bool local_search = true;
  unsigned jobs = 1;  ///< How many searches may run at once. It never changes the answer.
};

}  // namespace gallai::solver::cover
