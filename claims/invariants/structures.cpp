#include <gallai/claims/invariants/structures.hpp>

#include <algorithm>

#include <fmt/core.h>

#include <gallai/claims/catalogue.hpp>

namespace gallai::claims {

#include "every_variables.inc"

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

Number beyond_plain_search(Vertex most, const char* things) {
  return Number::unknown(fmt::format("the plain search takes at most {} {}", most, things));
}

std::span<const Variable> every_variable() {
  static const VariableList all = [] {
    VariableList collected;
    add_every_variables(collected);
    std::ranges::stable_sort(collected, {}, &Variable::per_start);
    return collected;
  }();
  return all;
}

}  // namespace gallai::claims
