#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <gallai/laboratory/conjecture/syntax.hpp>

namespace gallai::lab {

/// Where in a graph a part of an expression is evaluated.
struct Place {
  Vertex start = 0;
  Edge edge{};
};

/// The values of an expression on the graph in hand. They mean nothing once the budget is spent.
/// An expression that is not per start ignores `start`.
class Evaluation {
 public:
  Evaluation(const Expression& expression, Facts& facts) : expression_(expression), facts_(facts) {}

  /// It is `identified`, as spelling.hpp has it.
  [[nodiscard]] Number value(Vertex start = 0);

  /// The same, but an estimate may stand for an eigenvalue of a large graph, and for what is made
  /// of it.
  [[nodiscard]] Number shown_value(Vertex start = 0) { return shown(expression_.root, {start}); }

  /// A part's value in doubles. It is not a number if that is missing.
  [[nodiscard]] double rough_value(const Node& node, Place at);

  /// 1 or 0, unless the value is missing.
  [[nodiscard]] Number truth(Vertex start = 0);

  /// "n = 3, wins = 0".
  [[nodiscard]] std::string bindings(Vertex start);

  /// Whether the last value was that of a bound, by <= or >=, which was met with equality. The
  /// bound may be the last of several alternatives, as in `n < 2 || m >= n`.
  [[nodiscard]] bool was_tight() const { return tight_; }

  [[nodiscard]] bool has_divided_by_zero() const { return divided_by_zero_; }

 private:
  struct Derived;

  /// `finish` of the node's value, at the first precision at which that is not too close to call.
  [[nodiscard]] Number settled(const Node& node, Place at, Number (*finish)(const Number&));
  [[nodiscard]] Number shown(const Node& node, Place at);
  [[nodiscard]] Number of(const Node& node, Place at);
  [[nodiscard]] Number of_variable(const Node& node, Place at);
  [[nodiscard]] Number of_call(const Node& node, Place at);
  [[nodiscard]] Number of_spectrum(const Node& node, Place at, OfGraph method);
  [[nodiscard]] Number of_aggregate(const Node& node, Place at);
  [[nodiscard]] Number over_places(const Node& node, Place at);
  [[nodiscard]] Number of_derived(const Node& node, Place at);
  [[nodiscard]] Number folded(const Node& node, Place at);
  [[nodiscard]] Number of_logic(const Node& node, Place at);
  [[nodiscard]] Number of_chain(const Node& node, Place at);

  /// Counts the work that went into a number.
  [[nodiscard]] Number paid_for(Number result);

  void bind(const Node& node, Place at, std::vector<std::string>& bound);

  const Expression& expression_;
  Facts& facts_;
  Precision precision_ = Precision::doubles;
  std::vector<std::optional<Number>> aggregates_;  // For each precision in turn.
  std::vector<std::shared_ptr<Derived>> derived_;
  bool tight_ = false;
  bool divided_by_zero_ = false;
};

}  // namespace gallai::lab
