#include <gallai/problems/invariants/structures.hpp>

#include <algorithm>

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
  static const variables::VariableList all = [] {
    variables::VariableList collected;
    variables::add_basic_variables(collected);
    variables::add_distance_variables(collected);
    variables::add_spectral_variables(collected);
    variables::add_extremal_variables(collected);
    variables::add_geography_variables(collected);
    variables::add_kayles_variables(collected);
    std::ranges::stable_sort(collected, {}, &Variable::per_start);
    return collected;
  }();
  return all;
}
