#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <gallai/laboratory/conjecture/spectrum.hpp>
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

/// Where in a graph a part of an expression is evaluated.
struct Place {
  Vertex start = 0;
  Edge edge{};
};

/// The values of an expression on the graph in hand. They mean nothing once the budget is spent.
/// An expression that is not per start ignores `start`.
class Evaluation {
 public:
  Evaluation(const Expression& expression, Facts& facts) : Evaluation(expression.syntax(), facts) {}
  Evaluation(const Syntax& syntax, Facts& facts) : syntax_(syntax), facts_(facts) {}

  /// It is `identified`, as spelling.hpp has it.
  [[nodiscard]] Number value(Vertex start = 0);

  /// The same, but an estimate may stand for an eigenvalue of a large graph, and for what is made
  /// of it.
  [[nodiscard]] Number shown_value(Vertex start = 0) { return shown(syntax_.root, {start}); }

  /// A part's value in doubles. It is not a number if that is missing.
  [[nodiscard]] double rough_value(const Node& node, Place at);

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
  struct Derived;

  /// `finish` of the node's value, at the first precision at which that is not too close to call.
  [[nodiscard]] Number settled(const Node& node, Place at, Number (*finish)(const Number&));
  [[nodiscard]] Number shown(const Node& node, Place at);
  [[nodiscard]] Number of(const Node& node, Place at);
  [[nodiscard]] Number of_variable(const Node& node, Place at);
  [[nodiscard]] Number of_call(const Node& node, Place at);
  [[nodiscard]] Number of_spectrum(const Node& node, Place at);
  [[nodiscard]] Number of_aggregate(const Node& node, Place at);
  [[nodiscard]] Number over_starts(const Node& node, Place at);
  [[nodiscard]] Number over_edges(const Node& node);
  [[nodiscard]] Number of_derived(const Node& node, Place at);
  [[nodiscard]] Number of_arithmetic(const Node& node, Place at);
  [[nodiscard]] Number of_logic(const Node& node, Place at);
  [[nodiscard]] Number of_chain(const Node& node, Place at);

  /// Of the matrix that a node's variable gives, or else why there is none.
  [[nodiscard]] std::variant<Spectrum*, Number> spectrum(const Node& node);

  /// Counts the work that went into a number.
  [[nodiscard]] Number paid_for(Number result);

  void bind(const Node& node, Place at, std::vector<std::string>& bound);

  const Syntax& syntax_;
  Facts& facts_;
  Precision precision_ = Precision::doubles;
  std::vector<std::optional<Number>> aggregates_;  // For each precision in turn.
  std::vector<std::shared_ptr<Derived>> derived_;
  bool tight_ = false;
  bool divided_by_zero_ = false;
};

}  // namespace gallai::lab
