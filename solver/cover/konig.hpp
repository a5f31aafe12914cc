#pragma once

#include <optional>
#include <vector>

#include <gallai/core/cover.hpp>
#include <gallai/core/graph.hpp>
#include <gallai/solver/cover/plan.hpp>

/// What one maximum matching says about covers. Everything here takes the matching's time.
namespace gallai::solver::cover {

/// A minimum cover in rising order with a matching of the same size, or nothing if the graph has an
/// odd cycle. Checked by the claim `konig-equality`.
[[nodiscard]] std::optional<CoverCertificate> konig_cover(const Graph& graph);

/// The role of each vertex of a bipartite graph (Dulmage and Mendelsohn). One that some maximum
/// matching misses is in no minimum cover, and its neighbours are in all. The rest has a perfect
/// matching, so that either of its sides will do. Checked by the claim `cover-geography-bridge`.
[[nodiscard]] std::vector<CoverRole> bipartite_roles(const Graph& graph);

/// The linear relaxation, in which a vertex may be half in the cover. Its optima are the minimum
/// covers of the bipartite double, which has two copies of each vertex (Nemhauser and Trotter).
class Relaxation {
 public:
  explicit Relaxation(const Graph& graph);

  /// `never` and `always` hold for the minimum covers of the graph too; `sometimes` says nothing.
  [[nodiscard]] const std::vector<CoverRole>& roles() const { return roles_; }

  /// As many vertices as the relaxation can place together in one maximum independent set.
  [[nodiscard]] VertexSet safe_set() const;

  /// An upper bound on independent sets. The double's matching splits the undecided vertices into
  /// cycles, and an odd one rounds down.
  [[nodiscard]] int bound() const;

 private:
  const Graph& graph_;
  std::vector<CoverRole> roles_;
  std::vector<Vertex> partner_;  // The vertex whose first copy is matched to v's second.
};

}  // namespace gallai::solver::cover
