#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <gallai/laboratory/conjecture/syntax.hpp>

namespace gallai::lab {

/// An expression in the language of docs/reference/expressions.md. Copies are cheap, and threads
/// may share it.
class Expression {
 public:
  /// Throws InputError if the text cannot be read. The variables must outlive the expression.
  Expression(Variables variables, std::string text);

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] const Syntax& syntax() const { return *syntax_; }

  /// Whether it has a value for each start of a graph, and not one for the graph.
  [[nodiscard]] bool per_start() const { return syntax_->root.per_start; }

 private:
  std::string text_;
  std::shared_ptr<const Syntax> syntax_;
};

/// The values of an expression on the graph in hand. They mean nothing once the budget is spent.
/// An expression that is not per start ignores `start`.
class Evaluation {
 public:
  Evaluation(const Expression& expression, Facts& facts)
      : syntax_(expression.syntax()), facts_(facts) {}

  /// It is `identified`, as spelling.hpp has it.
  [[nodiscard]] Number value(Vertex start = 0) { return value_of(syntax_.root, start); }

  /// 1 or 0, unless the value is missing.
  [[nodiscard]] Number truth(Vertex start = 0);

  /// 1 if it is true at some start.
  [[nodiscard]] Number truth_anywhere();

  /// "n = 3, wins = 0".
  [[nodiscard]] std::string bindings(Vertex start);

  /// Whether the last value was that of a bound, by <= or >=, which was met with equality. The
  /// bound may be the last of several alternatives, as in `n < 2 || m >= n`.
  [[nodiscard]] bool was_tight() const { return tight_; }

  [[nodiscard]] bool has_divided_by_zero() const { return divided_by_zero_; }

 private:
  /// `finish` of the node's value, at the first precision at which that is not too close to call.
  [[nodiscard]] Number settled(const Node& node, Vertex start, Number (*finish)(const Number&));
  [[nodiscard]] Number value_of(const Node& node, Vertex start);
  [[nodiscard]] Number of(const Node& node, Vertex start);
  [[nodiscard]] Number of_variable(const Node& node, Vertex start);
  [[nodiscard]] Number of_call(const Node& node, Vertex start);
  [[nodiscard]] Number of_aggregate(const Node& node);
  [[nodiscard]] Number of_arithmetic(const Node& node, Vertex start);
  [[nodiscard]] Number of_logic(const Node& node, Vertex start);
  [[nodiscard]] Number of_chain(const Node& node, Vertex start);

  /// Counts the work that went into a number.
  [[nodiscard]] Number paid_for(Number result);

  void bind(const Node& node, Vertex start, std::vector<std::string>& bound);

  const Syntax& syntax_;
  Facts& facts_;
  Precision precision_ = Precision::doubles;
  std::vector<std::optional<Number>> aggregates_;  // For each precision in turn.
  bool tight_ = false;
  bool divided_by_zero_ = false;
};

}  // namespace gallai::lab
