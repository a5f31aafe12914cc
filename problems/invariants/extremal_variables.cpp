#include <algorithm>
#include <functional>
#include <utility>

#include <fmt/core.h>

#include <gallai/brute/plain/cover.hpp>
#include <gallai/core/bipartition.hpp>
#include <gallai/core/graph_components.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/problems/cover.hpp>
#include <gallai/problems/invariants/structures.hpp>
#include <gallai/problems/matching.hpp>
#include <gallai/solver/invariants/narrow.hpp>
#include <gallai/solver/invariants/searches.hpp>

/// The variables that ask for the best set of some kind, or count such sets.
namespace gallai::variables {
namespace {

using brute::Definitions;
using solver::invariants::AnyRows;
using solver::invariants::BitRows;
using solver::invariants::Domination;
using solver::invariants::NarrowOrder;
namespace invariants = solver::invariants;

Value matching_size(Facts& facts) {
  return solve_matching(facts.instance()).maximum.matching.size();
}

CoverAnswer cover_of(const Instance& instance, bool count, Budget& budget) {
  CoverAnswer answer = solve_cover(
      instance, {.count = count, .limits = budget.remaining(), .jobs = 1, .certify = false});
  if (answer.unknown) budget.spend();
  return answer;
}

Value cover_size(Facts& facts) {
  return cover_of(facts.instance(), false, facts.budget).cover.size();
}

Value cover_count(Facts& facts) {
  return Value(Rational(cover_of(facts.instance(), true, facts.budget).count.value_or("0")));
}

brute::MinimumCovers plain_covers(Facts& facts) {
  return brute::minimum_covers(facts.graph(), {}, facts.budget);
}

template <bool Count>
Value plain_cover(Facts& facts) {
  if (facts.raw().vertex_count > Definitions::most_vertices) {
    return beyond_plain_search(Definitions::most_vertices);
  }
  const brute::MinimumCovers& found = facts.shared<plain_covers>();
  return Count ? found.covers.size() : found.lower_bound;
}

Value independence(Facts& facts) {
  const BitRows* rows = small_rows(facts);
  if (rows == nullptr) return facts.raw().vertex_count - facts.value(cover_size).integer();
  return invariants::independence_number(*rows, invariants::vertices_of(*rows), facts.budget);
}

/// The graph on `among` that has the edges which `graph` lacks. `marked_by` is scratch space.
RawGraph complement_among(const Graph& graph, std::span<const Vertex> among,
                          std::vector<Vertex>& marked_by) {
  RawGraph complement{.vertex_count = static_cast<Vertex>(among.size())};
  for (Vertex i = 0; i < among.size(); ++i) {
    for (const Vertex next : graph.neighbours(among[i])) marked_by[next] = among[i];
    for (Vertex j = 0; j < i; ++j) {
      if (marked_by[among[j]] != among[i]) complement.edges.push_back({j, i});
    }
  }
  return complement;
}

Value clique(Facts& facts) {
  if (const BitRows* rows = small_rows(facts)) {
    return invariants::clique_number(*rows, invariants::vertices_of(*rows), facts.budget);
  }
  const Graph& graph = facts.graph();
  std::vector<Vertex> marked_by(graph.vertex_count(), no_vertex);
  std::size_t best = 0;
  for (Vertex v = 0; v < graph.vertex_count() && !facts.budget.expired(); ++v) {
    const std::vector<Vertex> later = invariants::later_neighbours(graph, v);
    if (later.size() < best) continue;
    const Instance around(complement_among(graph, later, marked_by));
    best = std::max(best, 1 + cover_of(around, false, facts.budget).independent_set.size());
  }
  return best;
}

/// Up to this size nothing is worth trying before a search on the whole graph.
constexpr Vertex tiny = 12;

bool is_tiny(Facts& facts) {
  return facts.raw().vertex_count <= tiny && small_rows(facts) != nullptr;
}

/// A component, in the forms that suit it.
struct Part {
  Graph graph;
  std::optional<NarrowOrder> order;
  std::optional<AnyRows> rows;

  [[nodiscard]] bool is_tree() const { return graph.edge_count() < graph.vertex_count(); }
};

std::vector<Part> parts_of(Facts& facts) {
  // A table of 3^width rows beats a search once there are some six times as many vertices.
  constexpr Vertex vertices_for_each_width = 6;
  const InvariantPlan plan = facts.memory<InvariantPlan>();
  std::vector<Part> parts;
  for (const Component& component : components(facts.raw())) {
    const Vertex n = component.graph.vertex_count;
    Part& part = parts.emplace_back(Part{{n, component.graph.edges}});
    if (n <= invariants::most_in_rows)
      part.rows = invariants::any_rows(component.graph, plan.as_if_large);
    if (plan.as_if_dense) continue;
    NarrowOrder order = invariants::narrow_order(part.graph);
    const bool pays = plan.as_if_large || vertices_for_each_width * order.width <= n;
    if (pays && order.width <= NarrowOrder::most_width) part.order = std::move(order);
  }
  return parts;
}

Value beyond_rows() {
  return Value(Value::OutOfReach{
      fmt::format("a component has more than {} vertices", with_commas(invariants::most_in_rows))});
}

/// The results of the components, joined. For each, `shortcut` may give one in place of `search`.
template <typename Shortcut, typename Search, typename Join>
Value by_components(Facts& facts, Shortcut shortcut, Search search, Join join) {
  if (is_tiny(facts)) return Value(search(all_rows(facts)));
  auto total = search(AnyRows());
  for (const Part& part : facts.shared<parts_of>()) {
    if (facts.budget.tick(part.graph.vertex_count())) break;
    const std::optional<decltype(total)> known = shortcut(part);
    if (!known && !part.rows) return beyond_rows();
    total = join(total, known ? *known : search(*part.rows));
  }
  return Value(total);
}

template <Domination Kind>
Value domination(Facts& facts) {
  using Size = std::optional<int>;
  return by_components(
      facts,
      [&](const Part& part) -> std::optional<Size> {
        if (!part.order) return std::nullopt;
        return std::make_optional(
            invariants::domination_number(part.graph, *part.order, Kind, facts.budget));
      },
      [&](const AnyRows& rows) { return invariants::domination_number(rows, Kind, facts.budget); },
      [](Size a, Size b) { return a && b ? Size(*a + *b) : std::nullopt; });
}

Value min_maximal_matching(Facts& facts) {
  return by_components(
      facts,
      [&](const Part& part) -> std::optional<int> {
        if (!part.order) return std::nullopt;
        return invariants::minimum_maximal_matching(part.graph, *part.order, facts.budget);
      },
      [&](const AnyRows& rows) { return invariants::minimum_maximal_matching(rows, facts.budget); },
      std::plus{});
}

Value zero_forcing(Facts& facts) {
  return by_components(
      facts,
      [](const Part& part) {
        return part.is_tree() ? std::optional(invariants::path_cover_number(part.graph))
                              : std::nullopt;
      },
      [&](const AnyRows& rows) { return invariants::zero_forcing_number(rows, facts.budget); },
      std::plus{});
}

Value chromatic(Facts& facts) {
  if (!is_tiny(facts) && facts.graph().edge_count() > 0 && two_colouring(facts.graph())) return 2;
  const auto at_least = static_cast<int>(facts.value(clique).integer());
  return by_components(
      facts,
      [&](const Part& part) -> std::optional<int> {
        if (two_colouring(part.graph)) return at_least;
        // A greedy colouring needs at most one colour more than the degeneracy.
        const int enough = static_cast<int>(invariants::degeneracy(part.graph)) + 1;
        return enough <= std::max(at_least, 3) ? std::optional(enough) : std::nullopt;
      },
      [&](const AnyRows& rows) {
        return invariants::chromatic_number(rows, at_least, facts.budget);
      },
      [](int a, int b) { return std::max(a, b); });
}

Value perfect_matchings(Facts& facts) {
  const Vertex n = facts.raw().vertex_count;
  if (!is_tiny(facts) && 2 * facts.value(matching_size).integer() != n) return 0;
  return by_components(
      facts,
      [&](const Part& part) -> std::optional<Rational> {
        if (!part.order) return std::nullopt;
        return Rational(invariants::perfect_matching_count(part.graph, *part.order, facts.budget));
      },
      [&](const AnyRows& rows) {
        return Rational(invariants::perfect_matching_count(rows, facts.budget));
      },
      [](const Rational& a, const Rational& b) { return Rational(a * b); });
}

Value hamiltonian(Facts& facts) {
  if (!is_connected(facts)) return 0;
  if (!is_tiny(facts) && invariants::vertex_connectivity(facts.graph(), facts.budget) < 2) return 0;
  if (facts.raw().vertex_count > invariants::most_in_rows) return beyond_rows();
  return invariants::is_hamiltonian(all_rows(facts), facts.budget);
}

}  // namespace

VariableList extremal_variables() {
  return {
      {"matching", "The size of a maximum matching", matching_size,
       definition<&Definitions::matching>},
      {"min_maximal_matching", "The fewest edges of a matching to which none can be added",
       min_maximal_matching, definition<&Definitions::min_maximal_matching>},
      {"perfect_matchings", "The number of perfect matchings", perfect_matchings,
       definition<&Definitions::perfect_matchings>},
      {"cover", "The size of a minimum vertex cover", cover_size, plain_cover<false>},
      {"cover_count", "The number of minimum vertex covers", cover_count, plain_cover<true>},
      {"independence", "The most vertices of which no two are adjacent", independence,
       definition<&Definitions::independence>},
      {"clique", "The most vertices of which every two are adjacent", clique,
       definition<&Definitions::clique>},
      {"chromatic", "The fewest colours that give adjacent vertices different ones", chromatic,
       definition<&Definitions::chromatic>},
      {"hamiltonian", "Whether some cycle passes through every vertex", hamiltonian,
       definition<&Definitions::hamiltonian>, Variable::Kind::truth, Variable::Sees::simple_graph,
       10},
      {"domination", "The fewest vertices that include or are adjacent to every vertex",
       domination<Domination::ordinary>, definition<&Definitions::domination>},
      {"total_domination",
       "The fewest vertices that are adjacent to every vertex; undefined if one is isolated",
       domination<Domination::total>, definition<&Definitions::total_domination>},
      {"independent_domination", "The fewest vertices of an independent set that dominates",
       domination<Domination::independent>, definition<&Definitions::independent_domination>},
      {"zero_forcing",
       "The fewest vertices to fill so that all are filled, if a filled vertex with one unfilled "
       "neighbour fills it",
       zero_forcing, definition<&Definitions::zero_forcing>}};
}

}  // namespace gallai::variables
