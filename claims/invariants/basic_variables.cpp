#include <algorithm>
#include <numeric>

#include <gallai/claims/invariants/structures.hpp>
#include <gallai/core/bipartition.hpp>
#include <gallai/core/disjoint_sets.hpp>
#include <gallai/solver/invariants/measures.hpp>

/// The variables that take polynomial time: degrees, distances and short cycles.
namespace gallai::claims {
namespace {

using brute::Definitions;
namespace invariants = solver::invariants;

std::vector<Vertex> degrees_of(Facts& facts) {
  const invariants::BitRows* rows = small_rows(facts);
  std::vector<Vertex> all(facts.raw().vertex_count);
  for (Vertex v = 0; v < all.size(); ++v) {
    all[v] = rows != nullptr ? static_cast<Vertex>((*rows)[v].size()) : facts.graph().degree(v);
  }
  return all;
}

const std::vector<Vertex>& degrees(Facts& facts) { return facts.shared<degrees_of>(); }

Number edge_count(Facts& facts) {
  return std::accumulate(degrees(facts).begin(), degrees(facts).end(), std::uint64_t{0}) / 2;
}

Number harmonic_index(Facts& facts) {
  const Graph& graph = facts.graph();
  std::vector<std::uint64_t> ends(2 * std::size_t{graph.vertex_count()});  // By sum of degrees.
  for (Vertex u = 0; u < graph.vertex_count(); ++u) {
    for (const Vertex v : graph.neighbours(u)) ++ends[graph.degree(u) + graph.degree(v)];
  }
  Number sum;
  for (std::size_t i = 0; i < ends.size() && !facts.budget.tick(); ++i) {
    if (ends[i] != 0) sum = sum + Number(ends[i]) / i;
  }
  return sum;
}

Number component_count(Facts& facts) {
  if (const auto* rows = small_rows(facts)) return invariants::component_count(*rows);
  Vertex count = facts.raw().vertex_count;
  DisjointSets parts(count);
  for (const auto [u, v] : facts.raw().edges) count -= parts.merge(u, v) ? 1U : 0U;
  return count;
}

std::vector<Vertex> eccentricities_of(Facts& facts) {
  if (const auto* rows = small_rows(facts)) return invariants::eccentricities(*rows);
  return invariants::eccentricities(facts.graph(), facts.budget);
}

Number triangle_count(Facts& facts) {
  if (const auto* rows = small_rows(facts)) return invariants::triangle_count(*rows);
  return invariants::triangle_count(facts.graph(), facts.budget);
}

Number girth_of(Facts& facts) {
  if (small_rows(facts) != nullptr && facts.value(triangle_count).short_integer() != 0) return 3;
  return invariants::girth(facts.graph(), facts.budget);
}

Number least_of(const std::vector<Vertex>& all, const Number& if_none) {
  return all.empty() ? if_none : std::ranges::min(all);
}

Number greatest_of(const std::vector<Vertex>& all, const Number& if_none) {
  return all.empty() ? if_none : std::ranges::max(all);
}

}  // namespace

void add_basic_variables(VariableList& into) {
  into.insert(
      into.end(),
      {{"n", "The number of vertices", [](Facts& f) { return Number(f.raw().vertex_count); },
        definition<&Definitions::vertices>},
       {"m", "The number of distinct edges, without loops", edge_count,
        definition<&Definitions::edges>},
       {"degree", "The number of the start's neighbours",
        [](Facts& f, Vertex start) { return Number(degrees(f)[start]); },
        lab::OfStart{defined_as<&Definitions::degree, Vertex>}},
       {"min_degree", "The least degree", [](Facts& f) { return least_of(degrees(f), 0); },
        definition<&Definitions::min_degree>},
       {"max_degree", "The greatest degree", [](Facts& f) { return greatest_of(degrees(f), 0); },
        definition<&Definitions::max_degree>},
       {"residue", "The number of zeros left when the Havel-Hakimi process on the degrees ends",
        [](Facts& f) { return Number(invariants::residue(degrees(f))); },
        definition<&Definitions::residue>},
       {"annihilation", "The most vertices whose degrees add up to at most m",
        [](Facts& f) { return Number(invariants::annihilation_number(degrees(f))); },
        definition<&Definitions::annihilation>},
       {"harmonic", "The sum of 2 / (degree of u + degree of v) over the edges uv", harmonic_index,
        definition<&Definitions::harmonic>},
       {"components", "The number of connected components", component_count,
        definition<&Definitions::components>},
       {"connected", "Whether the graph is connected",
        [](Facts& f) { return Number(f.value(component_count).short_integer() == 1); },
        definition<&Definitions::connected>, Variable::Kind::truth},
       {"bipartite", "Whether the graph is bipartite",
        [](Facts& f) { return Number(two_colouring(f.graph()).has_value()); },
        definition<&Definitions::bipartite>, Variable::Kind::truth},
       {"diameter", "The greatest distance between two vertices; undefined unless connected",
        [](Facts& f) { return greatest_of(f.shared<eccentricities_of>(), Number::undefined()); },
        definition<&Definitions::diameter>},
       {"radius", "The least distance within which one vertex has all; undefined unless connected",
        [](Facts& f) { return least_of(f.shared<eccentricities_of>(), Number::undefined()); },
        definition<&Definitions::radius>},
       {"girth", "The length of a shortest cycle; undefined for a forest", girth_of,
        definition<&Definitions::girth>},
       {"triangles", "The number of triangles", triangle_count,
        definition<&Definitions::triangles>}});
}

}  // namespace gallai::claims
