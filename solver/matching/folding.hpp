#pragma once

#include <gallai/solver/matching/karp_sipser.hpp>
#include <gallai/solver/matching/quotient.hpp>

namespace gallai::solver {

/// Karp and Sipser's second rule. Deleting a vertex of degree 2 and merging its two neighbours
/// shrinks a maximum matching by exactly one edge. This folds many such links of a core at once,
/// in O(m log n) time, so that chains and cycles shrink without being walked.
class Folding {
 public:
  /// `degrees` are those within the core, as `peel_leaves` gives them.
  Folding(const Graph& graph, const Degrees& degrees, Meter& meter);

  /// The folded core. Its vertices keep their order.
  [[nodiscard]] const Graph& kernel() const { return kernel_.graph(); }

  /// Turns a maximum matching of the kernel into one of the core, and lists its roots.
  void unfold(Mates in_kernel, PartialMatching& matching) const;

 private:
  struct Link {
    Vertex middle;
    Edge ends;
  };

  /// Returns the groups, as `Quotient` takes them.
  Array<Vertex> choose_links(const Degrees& degrees, Meter& meter);
  void match_links(Mates& mate) const;

  const Graph& graph_;
  Array<Link> links_;  ///< As edges between their ends they are a forest, whose trees are groups.
  Quotient kernel_;
};

}  // namespace gallai::solver
