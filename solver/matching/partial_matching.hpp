#pragma once

#include <span>

#include <gallai/core/array.hpp>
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
};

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

}  // namespace gallai::solver
