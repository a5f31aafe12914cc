#include <algorithm>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include <gallai/brute/plain/cover.hpp>
#include <gallai/core/bipartition.hpp>
#include <gallai/core/graph_components.hpp>
#include <gallai/problems/cover.hpp>
#include <gallai/problems/invariants/structures.hpp>
#include <gallai/problems/matching.hpp>
#include <gallai/solver/invariants/measures.hpp>
#include <gallai/solver/invariants/searches.hpp>

/// The variables that ask for the best set of some kind, or count such sets.
namespace gallai::variables {
namespace {

using brute::Definitions;
using solver::invariants::BitRows;
using solver::invariants::Domination;
using solver::invariants::Set;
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

/// Each component as bit rows, or nothing if one is too large.
std::optional<std::vector<BitRows>> component_rows(Facts& facts) {
  std::vector<BitRows> all;
  for (const Component& component : components(facts.raw())) {
    if (component.graph.vertex_count > Set::capacity) return std::nullopt;
    all.push_back(invariants::bit_rows(component.graph));
  }
  return all;
}

/// The graph as bit rows, if it is so small that nothing is worth trying before a search.
const BitRows* tiny_rows(Facts& facts) {
  constexpr Vertex tiny = 12;
  return facts.raw().vertex_count <= tiny ? small_rows(facts) : nullptr;
}

/// A search on bit rows, with the results of the components joined.
template <typename Search, typename Join>
Value by_components(Facts& facts, Search search, Join join) {
  if (const BitRows* rows = tiny_rows(facts)) return Value(search(*rows, facts.budget));
  const std::optional<std::vector<BitRows>>& parts = facts.shared<component_rows>();
  if (!parts) {
    return Value(
        Value::OutOfReach{fmt::format("a component has more than {} vertices", Set::capacity)});
  }
  auto total = search({}, facts.budget);
  for (const BitRows& part : *parts) {
    if (facts.budget.tick(Set::capacity)) break;
    total = join(total, search(part, facts.budget));
  }
  return Value(total);
}

template <auto Search, auto... Kind>
Value summed(Facts& facts) {
  using Size = std::optional<int>;
  return by_components(
      facts,
      [](const BitRows& rows, Budget& limits) { return Size(Search(rows, Kind..., limits)); },
      [](Size a, Size b) { return a && b ? Size(*a + *b) : std::nullopt; });
}

template <Domination Kind>
constexpr OfGraph domination = summed<invariants::domination_number, Kind>;

Value chromatic(Facts& facts) {
  if (small_rows(facts) == nullptr && facts.graph().edge_count() > 0 &&
      two_colouring(facts.graph())) {
    return 2;
  }
  return by_components(facts, invariants::chromatic_number,
                       [](int a, int b) { return std::max(a, b); });
}

Value perfect_matchings(Facts& facts) {
  const Vertex n = facts.raw().vertex_count;
  if (tiny_rows(facts) == nullptr && 2 * facts.value(matching_size).integer() != n) return 0;
  return by_components(
      facts,
      [](const BitRows& rows, Budget& limits) {
        return Rational(invariants::perfect_matching_count(rows, limits));
      },
      [](const Rational& a, const Rational& b) { return Rational(a * b); });
}

}  // namespace

void add_extremal_variables(VariableList& into) {
  into.insert(
      into.end(),
      {{"matching", "The size of a maximum matching", matching_size,
        definition<&Definitions::matching>},
       {"min_maximal_matching", "The fewest edges of a matching to which none can be added",
        OfGraph{summed<invariants::minimum_maximal_matching>},
        definition<&Definitions::min_maximal_matching>},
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
        OfGraph{summed<invariants::zero_forcing_number>}, definition<&Definitions::zero_forcing>}});
}

}  // namespace gallai::variables
