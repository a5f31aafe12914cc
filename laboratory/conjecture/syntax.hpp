#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include <gallai/core/variable.hpp>
#include <gallai/laboratory/conjecture/functions.hpp>

/// From the text of an expression to its tree.
namespace gallai::lab {

enum class Derivation : std::uint8_t { complement, line_graph, without_vertex, without_edge };

struct Node {
  enum class Kind : std::uint8_t {
    literal,
    variable,        ///< If it is an eigenvalue, the one operand gives its place.
    call,            ///< Of `function`, on the operands.
    aggregate,       ///< Of `function`, on the one operand's values at all starts.
    edge_aggregate,  ///< The same at all edges, each in both directions.
    derived,         ///< The one operand, on the graph that `derivation` makes.
    negative,
    negation,
    arithmetic,  ///< The operands, joined from the left by the operators between them.
    logic,       ///< The same.
    chain,       ///< Each operand is compared with the next.
    choice,      ///< `a ? b : c`.
  };

  Kind kind = Kind::literal;
  std::vector<Node> operands;
  std::vector<const Function*> operators;  ///< In a call, the function stands between operands.
  Number literal;
  const Variable* variable = nullptr;
  const Function* function = nullptr;
  Derivation derivation = Derivation::complement;
  Vertex Edge::* end = nullptr;  ///< Of a variable that is taken at an end of the edge in hand.

  bool plain = false;          ///< Of a variable: whether it stands within `plain(...)`.
  bool per_start = false;      ///< Whether its value depends on the start.
  bool per_edge = false;       ///< Whether it depends on the edge in hand.
  bool parenthesised = false;  ///< Whether it stands in parentheses.
  std::string text;            ///< What to call a variable, an aggregate or a derivation.
  std::size_t slot = 0;        ///< Its number among its like.
};

/// An expression in the language of docs/reference/expressions.md. Threads may share it.
struct Expression {
  /// Throws InputError, with the place and a suggestion where there is one. The variables must
  /// outlive the expression.
  Expression(Variables known, std::string source);

  std::string text;
  Node root;
  std::size_t aggregates = 0;
  std::size_t derivations = 0;
  std::vector<const Variable*> variables;  ///< Each that it names, once.
  std::vector<std::string> notes;          ///< On what may not mean what its author thinks.
};

}  // namespace gallai::lab
