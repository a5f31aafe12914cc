#include <algorithm>
#include <optional>

#include <fmt/core.h>

#include <gallai/brute/plain/geography.hpp>
#include <gallai/brute/plain/grundy.hpp>
#include <gallai/brute/plain/kayles.hpp>
#include <gallai/brute/plain/minimax.hpp>
#include <gallai/brute/tuned/geography/search.hpp>
#include <gallai/brute/tuned/kayles/search.hpp>
#include <gallai/brute/tuned/kayles/shape_table.hpp>
#include <gallai/problems/geography.hpp>
#include <gallai/problems/invariants/structures.hpp>

/// The variables of geography, which alone follow the arcs of a directed graph, and of Kayles.
namespace gallai::variables {
namespace {

constexpr GeographyVariant normal_play;
constexpr GeographyVariant misere_play{.misere = true};
constexpr GeographyVariant edge_play{.rule = GeographyRule::edge};

/// Nothing if the graph is too large for the plain search.
template <typename Value>
using ByStart = std::optional<std::vector<Value>>;

GeographyAnswer geography_of(Facts& facts, GeographyVariant variant, bool grundy) {
  std::optional<Instance> with_loops;
  if (variant.rule == GeographyRule::edge) with_loops.emplace(facts.raw());
  GeographyAnswer answer =
      solve_geography(with_loops ? *with_loops : facts.instance(),
                      {.limits = facts.budget.remaining(), .variant = variant, .grundy = grundy});
  if (answer.unknown) facts.budget.spend();
  return answer;
}

template <GeographyVariant Variant>
ByStart<Outcome> solved_outcomes(Facts& facts) {
  return geography_of(facts, Variant, false).outcomes;
}

ByStart<std::optional<Grundy>> solved_values(Facts& facts) {
  if (facts.raw().vertex_count <= brute::most_tabulated_geography &&
      !facts.memory<InvariantPlan>().as_if_large) {
    return brute::tabulated_geography(facts.raw());
  }
  return geography_of(facts, normal_play, true).grundy;
}

template <GeographyVariant Variant>
ByStart<Outcome> searched_outcomes(Facts& facts) {
  if (!brute::Geography::fits(facts.raw(), Variant.rule)) return std::nullopt;
  const brute::Geography game(facts.raw(), Variant);
  brute::Minimax search(game, facts.budget);
  Outcomes all(facts.raw().vertex_count);
  for (Vertex v = 0; v < all.size(); ++v) all[v] = search.outcome(brute::Geography::start(v));
  return all;
}

ByStart<std::optional<Grundy>> searched_values(Facts& facts) {
  if (!brute::Geography::fits(facts.raw(), normal_play.rule)) return std::nullopt;
  const brute::Geography game(facts.raw(), normal_play);
  brute::PlainGrundy search(game, facts.budget);
  GrundyValues all(facts.raw().vertex_count);
  for (Vertex v = 0; v < all.size(); ++v) all[v] = search.value(brute::Geography::start(v));
  return all;
}

Value beyond_plain_geography() {
  return beyond_plain_search(brute::SmallSet::capacity, "vertices, or edges in edge geography");
}

template <auto Solve>
Value wins_from(Facts& facts, Vertex start) {
  const ByStart<Outcome>& all = facts.shared<Solve>();
  return all ? (*all)[start] == Outcome::win : beyond_plain_geography();
}

template <auto Solve>
Value losing_starts(Facts& facts) {
  const ByStart<Outcome>& all = facts.shared<Solve>();
  return all ? std::ranges::count(*all, Outcome::loss) : beyond_plain_geography();
}

template <auto Solve>
Value value_from(Facts& facts, Vertex start) {
  const ByStart<std::optional<Grundy>>& all = facts.shared<Solve>();
  return all ? (*all)[start].value_or(0) : beyond_plain_geography();
}

/// A claim checks it on as many vertices as the plain search takes quickly, however dense they are.
Variable of_geography(GeographyVariant variant, Variable variable) {
  const bool by_edges = variant.rule == GeographyRule::edge;
  variable.sees = by_edges ? Variable::Sees::every_edge : Variable::Sees::arcs;
  variable.checked_up_to = by_edges ? 6 : 12;
  return variable;
}

template <GeographyVariant Variant>
Variable count_variable(std::string_view name, std::string_view meaning) {
  return of_geography(Variant, {name, meaning, losing_starts<solved_outcomes<Variant>>,
                                losing_starts<searched_outcomes<Variant>>});
}

template <GeographyVariant Variant>
Variable wins_variable(std::string_view name, std::string_view meaning) {
  return of_geography(Variant, {name, meaning, wins_from<solved_outcomes<Variant>>,
                                wins_from<searched_outcomes<Variant>>, Variable::Kind::truth});
}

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

VariableList game_variables() {
  constexpr Variable::Kind grundy = Variable::Kind::grundy;
  return {
      count_variable<normal_play>("losing_starts",
                                  "The number of starts that lose vertex geography"),
      count_variable<misere_play>("misere_losing_starts",
                                  "The number that lose it if whoever cannot move wins"),
      count_variable<edge_play>("edge_losing_starts", "The number that lose edge geography"),
      wins_variable<normal_play>("wins", "Whether the first player wins vertex geography"),
      wins_variable<misere_play>("misere_wins",
                                 "Whether the first player wins it if whoever cannot move wins"),
      wins_variable<edge_play>("edge_wins", "Whether the first player wins edge geography"),
      of_geography(normal_play, {"grundy", "The Grundy value of vertex geography",
                                 value_from<solved_values>, value_from<searched_values>, grundy}),
      {"node_kayles",
       "The Grundy value of Node Kayles, in which the players build an independent set",
       searched_kayles<KaylesRule::node>, defined_kayles<KaylesRule::node>, grundy},
      {"arc_kayles", "The Grundy value of Arc Kayles, in which the players build a matching",
       searched_kayles<KaylesRule::arc>, defined_kayles<KaylesRule::arc>, grundy}};
}

}  // namespace gallai::variables
