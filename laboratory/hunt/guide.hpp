#pragma once

#include <optional>
#include <vector>

#include <gallai/laboratory/conjecture/evaluation.hpp>
#include <gallai/laboratory/hunt/shapes.hpp>

namespace gallai::lab {

/// An expression on one graph in plain doubles, with one vertex standing for each cell. It steers a
/// hunt, and decides nothing. What is undefined or out of reach is not a number.
class Guide {
 public:
  /// `facts` must be those of the specimen's graph.
  Guide(const Expression& expression, const Specimen& specimen, Facts& facts);

  /// The first vertex of each cell.
  [[nodiscard]] const std::vector<Vertex>& starts() const { return starts_; }

  [[nodiscard]] double value(Vertex start) { return of(root_, {start}); }

  /// By how much it is false: positive if it is, 0 for a bound that is met with equality, and
  /// otherwise negative. If `relative`, each difference is divided by the size of its two sides.
  [[nodiscard]] double violation(Vertex start, bool relative = false) {
    relative_ = relative;
    return violation_of(root_, {start}, false);
  }

 private:
  struct Arc {
    Edge edge;
    double weight;  ///< How many edges it stands for. Each counts half in either direction.
  };

  [[nodiscard]] double of(const Node& node, Place at);
  [[nodiscard]] double of_variable(const Node& node, Place at);
  [[nodiscard]] double of_eigenvalue(const Node& node, Place at);
  [[nodiscard]] double of_call(const Node& node, Place at);
  [[nodiscard]] double of_aggregate(const Node& node, Place at);
  [[nodiscard]] double of_arithmetic(const Node& node, Place at);
  [[nodiscard]] const std::vector<Arc>& arcs();

  /// The violation of the node, or if `denied`, of its negation.
  [[nodiscard]] double violation_of(const Node& node, Place at, bool denied);
  [[nodiscard]] double violation_of_logic(const Node& node, Place at, bool denied);

  const Node& root_;
  const Specimen& specimen_;
  Facts& facts_;
  Evaluation evaluation_;  // For all that is rare, or slow anyway.
  bool relative_ = false;
  std::vector<Vertex> starts_;
  std::vector<Vertex> cell_of_;
  std::vector<Arc> arcs_;
  std::vector<std::vector<double>> variables_;  // Each one's value, or those at all cells.
  std::vector<std::optional<double>> aggregates_;
};

}  // namespace gallai::lab
