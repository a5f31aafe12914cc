#pragma once

#include <vector>

#include <gallai/core/vertex.hpp>

namespace gallai {

/// A matching, and the proof that none is larger (Tutte and Berge).
///
/// Delete the barrier. Each component of odd size that is left has a vertex that is exposed or
/// matched into the barrier. So every matching exposes at least (odd components - barrier size)
/// vertices, and one that exposes exactly so many is maximum.
struct MatchingCertificate {
  std::vector<Edge> matching;
  std::vector<Vertex> barrier;

  bool operator==(const MatchingCertificate&) const = default;
};

/// The proof of which vertices lie in every maximum matching, and so of who wins from each.
///
/// The barrier alone shows that every maximum matching covers it and the even components: these are
/// the winning starts. The blossoms and the forest show that each vertex of an odd component is
/// missed by some maximum matching: these are the losing starts. docs/background/theory.md has the
/// argument.
struct GeographyCertificate {
  MatchingCertificate maximum;

  /// Each vertex begins as a blossom. Each entry is an odd cycle through distinct blossoms, which
  /// merges them: every edge ends in the blossom that the next one leaves. A blossom without any
  /// one of its vertices has a perfect matching. Each odd component must end as one blossom.
  std::vector<std::vector<Edge>> blossoms;

  /// An odd component is spare if it has an exposed vertex. Each entry is an edge from a spare
  /// component to the barrier, which makes the component of that barrier vertex's mate spare too.
  /// Each odd component must end as spare.
  std::vector<Edge> forest;

  bool operator==(const GeographyCertificate&) const = default;
};

}  // namespace gallai
