#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <gallai/core/variable.hpp>
#include <gallai/laboratory/conjecture/functions.hpp>

/// From the text of an expression to its tree.
namespace gallai::lab {

inline constexpr std::size_t longest_expression = 20'000;
inline constexpr int deepest_nesting = 200;

enum class Operator : std::uint8_t {
  plus,
  minus,
  times,
  over,
  modulo,
  less,
  at_most,
  greater,
  at_least,
  equal,
  unequal,
  logical_and,
  logical_or,
};

enum class Derivation : std::uint8_t { complement, line_graph, without_vertex, without_edge };

struct Node {
  enum class Kind : std::uint8_t {
    literal,
    variable,
    eigenvalue,      ///< Of the matrix of `variable`, at the place that the one operand gives.
    call,            ///< Of `function`, on the operands.
    aggregate,       ///< Of `function`, on the one operand's values at all starts.
    edge_aggregate,  ///< The same at all edges, each in both directions.
    derived,         ///< The one operand, on the graph that `derivation` makes.
    negative,
    negation,
    power,
    arithmetic,  ///< The operands, joined from the left by the operators between them.
    logic,       ///< The same.
    chain,       ///< Each operand is compared with the next.
    choice,      ///< `a ? b : c`.
  };

  Kind kind = Kind::literal;
  std::vector<Node> operands;
  std::vector<Operator> operators;
  Number literal;
  const Variable* variable = nullptr;
  const Function* function = nullptr;
  Derivation derivation = Derivation::complement;
  Vertex Edge::* end = nullptr;  ///< Of a variable that is taken at an end of the edge in hand.

  bool plain = false;          ///< Of a variable: whether it stands within `plain(...)`.
  bool per_start = false;      ///< Whether its value depends on the start.
  bool per_edge = false;       ///< Whether it depends on the edge in hand.
  bool parenthesised = false;  ///< Whether it stands in parentheses.
  std::size_t slot =
      0;             ///< Of a variable, an aggregate or a derivation: its number among its like.
  std::string text;  ///< Of those: what to call it.
};

struct Syntax {
  Node root;
  std::size_t aggregates = 0;
  std::size_t derivations = 0;
  std::vector<const Variable*> variables;  ///< Each that it names, once.
  std::vector<std::string> notes;          ///< On what may not mean what its author thinks.
};

/// Throws InputError, with the place and a suggestion where there is one.
[[nodiscard]] Syntax parse_expression(Variables variables, std::string_view text);

}  // namespace gallai::lab
