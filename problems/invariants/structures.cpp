#include <gallai/problems/invariants/structures.hpp>

#include <algorithm>
#include <iterator>

#include <fmt/core.h>

namespace gallai::variables {
namespace {

solver::invariants::AnyRows rows_of(Facts& facts) {
  return solver::invariants::any_rows(facts.raw(), facts.memory<InvariantPlan>().as_if_large);
}

}  // namespace

const solver::invariants::AnyRows& all_rows(Facts& facts) { return facts.shared<rows_of>(); }

const solver::invariants::BitRows* small_rows(Facts& facts) {
  if (facts.raw().vertex_count > solver::invariants::Set::capacity) return nullptr;
  return std::get_if<solver::invariants::BitRows>(&all_rows(facts));
}

Value beyond_plain_search(Vertex most, const char* things) {
  return Value(
      Value::OutOfReach{fmt::format("the plain search takes at most {} {}", most, things)});
}

}  // namespace gallai::variables

gallai::Variables gallai::every_variable() {
  using namespace variables;
  static const VariableList all = [] {
    VariableList collected = polynomial_variables();
    std::ranges::copy(extremal_variables(), std::back_inserter(collected));
    std::ranges::copy(game_variables(), std::back_inserter(collected));
    std::ranges::stable_sort(collected, {}, &Variable::per_start);
    return collected;
  }();
  return all;
}
