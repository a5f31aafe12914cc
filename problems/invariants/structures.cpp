#include <gallai/problems/invariants/structures.hpp>

#include <algorithm>

#include <fmt/core.h>

namespace gallai::variables {

namespace {

solver::invariants::BitRows rows_of(Facts& facts) {
  return solver::invariants::bit_rows(facts.raw());
}

}  // namespace

const solver::invariants::BitRows* small_rows(Facts& facts) {
  const bool is_large = facts.raw().vertex_count > solver::invariants::Set::capacity ||
                        facts.memory<InvariantPlan>().as_if_large;
  return is_large ? nullptr : &facts.shared<rows_of>();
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
    variables::add_extremal_variables(collected);
    variables::add_geography_variables(collected);
    variables::add_kayles_variables(collected);
    std::ranges::stable_sort(collected, {}, &Variable::per_start);
    return collected;
  }();
  return all;
}
