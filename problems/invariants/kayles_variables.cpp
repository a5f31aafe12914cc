#include <optional>

#include <fmt/core.h>

#include <gallai/brute/plain/grundy.hpp>
#include <gallai/brute/plain/kayles.hpp>
#include <gallai/brute/tuned/kayles/search.hpp>
#include <gallai/brute/tuned/kayles/shape_table.hpp>
#include <gallai/problems/invariants/structures.hpp>

namespace gallai::variables {
namespace {

/// One table of shapes serves all the graphs of a run, so each term of a sequence builds on those
/// before it.
template <KaylesRule Rule>
Value searched_kayles(Facts& facts) {
  if (facts.raw().vertex_count <= brute::most_tabulated_vertices &&
      !facts.memory<InvariantPlan>().as_if_large) {
    return brute::tabulated_kayles(facts.raw(), Rule);
  }
  const brute::KaylesQuery query{.rule = Rule, .table = &facts.memory<brute::ShapeTable>()};
  const std::optional<Grundy> value =
      brute::search_kayles(facts.graph(), query, facts.budget).grundy;
  if (value) return *value;
  return Value(
      Value::OutOfReach{fmt::format("the Kayles search takes components of at most {} vertices",
                                    brute::largest_kayles_component)});
}

template <KaylesRule Rule>
Value defined_kayles(Facts& facts) {
  constexpr Vertex most = brute::SmallSet::capacity;
  if (facts.raw().vertex_count > most) return beyond_plain_search(most);
  const brute::Kayles game{facts.graph(), Rule};
  return brute::PlainGrundy(game, facts.budget).value({}).value_or(0);
}

}  // namespace

void add_kayles_variables(VariableList& into) {
  into.push_back({"node_kayles",
                  "The Grundy value of Node Kayles, in which the players build an independent set",
                  searched_kayles<KaylesRule::node>, defined_kayles<KaylesRule::node>,
                  Variable::Kind::grundy});
  into.push_back(
      {"arc_kayles", "The Grundy value of Arc Kayles, in which the players build a matching",
       searched_kayles<KaylesRule::arc>, defined_kayles<KaylesRule::arc>, Variable::Kind::grundy});
}

}  // namespace gallai::variables
