#pragma once

#include <vector>

#include <gallai/brute/plain/invariants.hpp>
#include <gallai/problems/invariants.hpp>
#include <gallai/solver/invariants/measures.hpp>

/// What the variables share.
namespace gallai::variables {

using VariableList = std::vector<Variable>;

[[nodiscard]] VariableList polynomial_variables();
[[nodiscard]] VariableList extremal_variables();
[[nodiscard]] VariableList game_variables();

[[nodiscard]] bool is_connected(Facts& facts);

/// The graph in hand as bit rows. It may have at most `most_in_rows` vertices.
[[nodiscard]] const solver::invariants::AnyRows& all_rows(Facts& facts);

/// The graph in hand as bit rows of one word, or null if it is too large.
[[nodiscard]] const solver::invariants::BitRows* small_rows(Facts& facts);

/// The unknown value of a plain method that takes at most so many vertices or edges.
[[nodiscard]] Value beyond_plain_search(Vertex most, const char* things = "vertices");

/// The plain method that is this member of `brute::Definitions`.
template <auto Definition, typename... Start>
[[nodiscard]] Value defined_as(Facts& facts, Start... start) {
  if (facts.raw().vertex_count > brute::Definitions::most_vertices) {
    return beyond_plain_search(brute::Definitions::most_vertices);
  }
  return Value((brute::Definitions(facts.raw(), facts.budget).*Definition)(start...));
}

template <auto Definition>
inline constexpr OfGraph definition = defined_as<Definition>;

/// The same for a length, which is infinite where the definition gives none.
template <auto Definition, typename... Start>
[[nodiscard]] Value defined_length(Facts& facts, Start... start) {
  Value length = defined_as<Definition>(facts, start...);
  const bool is_absent = std::holds_alternative<Value::Undefined>(length.held);
  return is_absent ? Value(Value::Infinite{}) : length;
}

}  // namespace gallai::variables
