#include <algorithm>
#include <cmath>
#include <string>
#include <string_view>

#include <gallai/claims/raw_graphs.hpp>
#include <gallai/claims/require.hpp>
#include <gallai/laboratory/conjecture/evaluation.hpp>
#include <gallai/laboratory/conjecture/spelling.hpp>
#include <gallai/problems/invariants.hpp>

namespace gallai::claims {
namespace {

/// A planted bug gives one variable the fast method of another.
struct InvariantSolver {
  std::string_view mistaken;
  std::string_view taken_for;
};

/// A graph of any density, and now and then with arcs, or a loop and a repeated edge.
RawGraph graph_of_any_density(Random& random, const Scope& scope) {
  const Vertex vertices = scope.ramp(Vertex{1}, scope.max_vertices);
  RawGraph graph{.vertex_count = vertices, .directed = random.chance(0.2)};
  const double density = random.between(1U, 9U) / 10.0;
  for (Vertex v = 0; v < vertices; ++v) {
    for (Vertex u = 0; u < v; ++u) {
      if (!random.chance(density)) continue;
      graph.edges.push_back(random.chance(0.5) ? Edge{u, v} : Edge{v, u});
    }
  }
  if (!graph.edges.empty() && random.chance(0.2)) {
    const Edge first = graph.edges[0];
    graph.edges.insert(graph.edges.end(), {first, {first.u, first.u}});
    graph.multigraph = random.chance(0.5);
  }
  return graph;
}

/// The variable within `form(...)`, or each of its eigenvalues. Each value has all the digits of a
/// census, and a mark if its estimate in doubles is off.
std::string values_by(const Variable& variable, std::string_view form, const RawGraph& graph,
                      InvariantPlan plan, Budget& budget) {
  constexpr double tolerance = 1e-11;
  Facts facts(graph, budget);
  facts.memory<InvariantPlan>() = plan;
  std::string all;
  const bool is_spectrum = variable.kind == Variable::Kind::eigenvalue;
  for (Vertex k = 1; k <= (is_spectrum ? graph.vertex_count : 1); ++k) {
    const std::string index = is_spectrum ? fmt::format("({})", k) : "";
    const Expression expression({&variable, 1},
                                fmt::format("{}({}{})", form, variable.name, index));
    Evaluation evaluation(expression, facts);
    for (Vertex start = 0; start < (variable.per_start() ? graph.vertex_count : 1); ++start) {
      const Number value = evaluation.value(start);
      const double rough = evaluation.rough_value(expression.root, {start});
      all += (all.empty() ? "" : " ") + census_key(value);
      if (std::abs(rough - value.to_double()) > tolerance) all += fmt::format(" (about {})", rough);
    }
  }
  return all;
}

Finding methods_agree(const Variable& variable, const RawGraph& graph, Budget& budget) {
  const std::string expected = values_by(variable, "plain", graph, {}, budget);
  if (expected.starts_with('?')) return Finding::skip();
  for (const InvariantPlan plan : {InvariantPlan{}, {true, false}, {true, true}}) {
    const std::string found = values_by(variable, "", graph, plan, budget);
    require(found == expected, "{} is {}{}, and {} by its definition", variable.name, found,
            plan.as_if_large ? " by a method for large graphs" : "", expected);
  }
  return Finding::holds();
}

/// The claim that the variable's fast method, on the paths for small graphs and for large ones,
/// gives what its plain method does.
Claim invariant_claim(const Variable& variable) {
  constexpr std::uint64_t cases = 100;
  constexpr Vertex usual_vertices = 10;
  const Domain<RawGraph> domain = graphs_from(
      graph_of_any_density, {.max_vertices = std::min(usual_vertices, variable.checked_up_to),
                             .ceiling = variable.checked_up_to,
                             .raw = true});
  std::string id = fmt::format("invariant-{}", variable.name);
  std::ranges::replace(id, '_', '-');
  return claim(id,
               fmt::format("The variable {} is what its plain definition gives.", variable.name),
               domain, cases, methods_agree, variable);
}

Claims invariant_claims(const InvariantSolver& solver) {
  const Variables all = every_variable();
  Claims made;
  for (Variable variable : all) {
    if (variable.name == solver.mistaken) {
      variable.fast = std::ranges::find(all, solver.taken_for, &Variable::name)->fast;
    }
    made.push_back(invariant_claim(variable));
  }
  return made;
}

}  // namespace

void add_invariant_claims(Catalogue& into) {
  const Topic topic(into, invariant_claims);
  topic.plant("maximal-is-maximum", "Takes every maximal matching for a maximum one.",
              "invariant-min-maximal-matching", {"min_maximal_matching", "matching"});
  topic.plant("residue-is-independence",
              "Takes the residue, a lower bound, for the independence number.",
              "invariant-independence", {"independence", "residue"});
}

}  // namespace gallai::claims
