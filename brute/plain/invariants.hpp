#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include <gallai/brute/small_set.hpp>
#include <gallai/core/budget.hpp>
#include <gallai/core/rational.hpp>
#include <gallai/core/raw_graph.hpp>
#include <gallai/core/variable.hpp>

namespace gallai::brute {

/// The invariants of the simple graph beneath a given one, each straight from its definition. Most
/// try every subset. If the budget runs out, what they give means nothing.
class Definitions {
 public:
  static constexpr Vertex most_vertices = SmallSet::capacity - 1;

  /// The graph may have at most `most_vertices`.
  Definitions(const RawGraph& graph, Budget& budget);

  [[nodiscard]] Vertex vertices() const { return n_; }
  [[nodiscard]] Vertex edges() const { return static_cast<Vertex>(edges_.size()); }
  [[nodiscard]] Vertex degree(Vertex v) const;
  [[nodiscard]] Vertex min_degree() const;  ///< These two are 0 if there is no vertex.
  [[nodiscard]] Vertex max_degree() const;
  [[nodiscard]] Vertex residue() const;
  [[nodiscard]] Vertex annihilation() const;
  [[nodiscard]] Rational harmonic() const;
  [[nodiscard]] Value::InverseRoots randic() const;
  [[nodiscard]] Value neighbour_degree(Vertex v) const;
  [[nodiscard]] Vertex degeneracy() const;

  [[nodiscard]] Vertex components() const;
  [[nodiscard]] bool connected() const { return components() == 1; }
  [[nodiscard]] std::optional<Vertex> diameter() const;
  [[nodiscard]] std::optional<Vertex> radius() const;
  [[nodiscard]] std::optional<Vertex> eccentricity(Vertex v) const;
  [[nodiscard]] std::optional<Vertex> transmission(Vertex v) const;
  [[nodiscard]] std::optional<Vertex> wiener() const;
  [[nodiscard]] std::optional<Vertex> girth() const;
  [[nodiscard]] bool tree() const { return connected() && !girth(); }
  [[nodiscard]] Vertex connectivity() const;
  [[nodiscard]] Vertex edge_connectivity() const;
  [[nodiscard]] bool hamiltonian() const;
  [[nodiscard]] bool planar() const;  ///< It has neither K5 nor K3,3 as a minor.
  [[nodiscard]] Vertex triangles() const;

  [[nodiscard]] Vertex independence() const;
  [[nodiscard]] Vertex clique() const;
  [[nodiscard]] Vertex chromatic() const;
  [[nodiscard]] bool bipartite() const;

  [[nodiscard]] std::optional<Vertex> domination() const;
  [[nodiscard]] std::optional<Vertex> total_domination() const;
  [[nodiscard]] std::optional<Vertex> independent_domination() const;
  [[nodiscard]] std::optional<Vertex> zero_forcing() const;

  [[nodiscard]] Vertex matching() const;
  [[nodiscard]] Vertex min_maximal_matching() const;
  [[nodiscard]] std::uint64_t perfect_matchings() const;

  [[nodiscard]] Value::Matrix adjacency_matrix() const;
  [[nodiscard]] Value::Matrix laplacian_matrix() const { return incidence_product(-1); }
  [[nodiscard]] Value::Matrix signless_matrix() const { return incidence_product(1); }
  [[nodiscard]] Value distance_matrix() const;

 private:
  using Property = std::function<bool(SmallSet)>;

  [[nodiscard]] SmallSet everything() const { return {(std::uint64_t{1} << n_) - 1}; }
  [[nodiscard]] SmallSet next_to(SmallSet set) const;
  [[nodiscard]] bool is_independent(SmallSet set) const;
  [[nodiscard]] bool is_dominating(SmallSet set) const;

  /// The size of the smallest, and of the largest, set of vertices with the property.
  [[nodiscard]] std::optional<Vertex> least(const Property& property) const;
  [[nodiscard]] Vertex most(const Property& property) const;

  /// Each vertex's greatest distance from another; none unless the graph is connected.
  [[nodiscard]] std::vector<Vertex> eccentricities() const;

  /// The incidence matrix times its transpose, where each edge's second end has this sign.
  [[nodiscard]] Value::Matrix incidence_product(int sign) const;

  /// Whether K5 or K3,3 is a subgraph, or becomes one when edges at vertices from `first` on
  /// contract.
  [[nodiscard]] bool has_forbidden_minor(Vertex first) const;

  /// Whether the colours of the first vertices can be extended to all.
  [[nodiscard]] bool can_colour(Vertex colours, std::vector<Vertex> colour = {}) const;

  /// Visits the matched vertices of each matching that adds edges from `first` on.
  void for_each_matching(const std::function<void(SmallSet)>& visit, SmallSet matched = {},
                         std::size_t first = 0) const;

  Vertex n_;
  std::vector<SmallSet> neighbours_;
  std::vector<Edge> edges_;
  Budget& budget_;
};

}  // namespace gallai::brute
