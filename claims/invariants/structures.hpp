#pragma once

#include <vector>

#include <gallai/brute/plain/invariants.hpp>
#include <gallai/laboratory/conjecture/variables.hpp>
#include <gallai/solver/invariants/bit_rows.hpp>

/// What the variables share. A file TOPIC_variables.cpp adds to them by defining
/// `void add_TOPIC_variables(VariableList&)`, and each gets a claim that its two methods agree.
namespace gallai::claims {

using lab::Facts;
using lab::Number;
using lab::Variable;
using VariableList = std::vector<Variable>;

/// Kept in the memory of a Facts, it sends small graphs down the paths for large ones.
struct InvariantPlan {
  bool as_if_large = false;
};

/// The graph in hand as bit rows, or null if it is too large.
[[nodiscard]] const solver::invariants::BitRows* small_rows(Facts& facts);

/// The unknown value of a plain method that takes at most so many vertices or edges.
[[nodiscard]] Number beyond_plain_search(Vertex most, const char* things = "vertices");

/// The plain method that is this member of `brute::Definitions`.
template <auto Definition, typename... Start>
[[nodiscard]] Number defined_as(Facts& facts, Start... start) {
  if (facts.raw().vertex_count > brute::Definitions::most_vertices) {
    return beyond_plain_search(brute::Definitions::most_vertices);
  }
  return Number((brute::Definitions(facts.raw(), facts.budget).*Definition)(start...));
}

template <auto Definition>
inline constexpr lab::OfGraph definition = defined_as<Definition>;

}  // namespace gallai::claims
