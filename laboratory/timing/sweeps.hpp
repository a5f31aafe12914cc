#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <gallai/core/budget.hpp>
#include <gallai/core/raw_graph.hpp>
#include <gallai/laboratory/results/scaling.hpp>

/// The graphs of a scaling benchmark, and their sizes.
namespace gallai::lab {

struct SizedFamily {
  std::string name;
  bool has_density = false;  ///< Whether its edges can grow on a fixed number of vertices.

  /// Its largest graph within the bounds, if it has one and the budget lasts.
  std::function<std::optional<RawGraph>(GraphSize bounds, Budget&)> make;
};

/// "no-perfect-matching" and "perfect-matching", which are random and bipartite, or a family of the
/// generators. Throws InputError for any other name.
[[nodiscard]] SizedFamily sized_family(const std::string& name, std::uint64_t seed);

/// The bounds from a sixteenth of the vertices up to `top`, at the density of `top`.
[[nodiscard]] std::vector<GraphSize> growing_vertices(GraphSize top);

/// The bounds from a fiftieth of the edges up to `top`, with all its vertices.
[[nodiscard]] std::vector<GraphSize> growing_edges(GraphSize top);

/// Small steps for an exponential method. Half of the pairs across two sides may be joined, which
/// keeps a search from ending early.
[[nodiscard]] std::vector<GraphSize> small_sizes(GraphSize top);

}  // namespace gallai::lab
