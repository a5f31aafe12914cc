#include <algorithm>
#include <numeric>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/bipartition.hpp>
#include <gallai/core/disjoint_sets.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/problems/invariants/structures.hpp>

/// The variables that take polynomial time: degrees, cuts, short cycles, distances and spectra.
namespace gallai::variables {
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

Value edge_count(Facts& facts) {
  return std::accumulate(degrees(facts).begin(), degrees(facts).end(), std::uint64_t{0}) / 2;
}

Value harmonic_index(Facts& facts) {
  const Graph& graph = facts.graph();
  std::vector<std::uint64_t> ends(2 * std::size_t{graph.vertex_count()});  // By sum of degrees.
  for (Vertex u = 0; u < graph.vertex_count(); ++u) {
    for (const Vertex v : graph.neighbours(u)) ++ends[graph.degree(u) + graph.degree(v)];
  }
  BigInteger above;
  BigInteger below = 1;
  for (std::size_t i = 0; i < ends.size() && !facts.budget.tick(); ++i) {
    if (ends[i] == 0) continue;
    above *= i;
    mpz_addmul_ui(above.get_mpz_t(), below.get_mpz_t(), ends[i]);
    below *= i;
  }
  if (above.fits_slong_p() && below.fits_slong_p()) {
    return Value(Value::Fraction{above.get_si(), below.get_si()});
  }
  return Value(Rational(Rational(above) / below));
}

Value component_count(Facts& facts) {
  if (const auto* rows = small_rows(facts)) return invariants::component_count(*rows);
  Vertex count = facts.raw().vertex_count;
  DisjointSets parts(count);
  for (const auto [u, v] : facts.raw().edges) count -= parts.merge(u, v) ? 1U : 0U;
  return count;
}

Value randic_index(Facts& facts) {
  const Graph& graph = facts.graph();
  Value::InverseRoots sum;
  for (const auto [u, v] : graph.edges())
    sum.radicands.push_back(std::uint64_t{graph.degree(u)} * graph.degree(v));
  return Value(std::move(sum));
}

Value neighbour_degree(Facts& facts, Vertex start) {
  const Graph& graph = facts.graph();
  if (graph.degree(start) == 0) return Value(Value::Undefined{});
  std::int64_t sum = 0;
  for (const Vertex next : graph.neighbours(start)) sum += graph.degree(next);
  return Value(Value::Fraction{sum, graph.degree(start)});
}

template <auto Connectivity>
Value least_cut(Facts& facts) {
  return is_connected(facts) ? Connectivity(facts.graph(), facts.budget) : 0;
}

Value is_tree(Facts& facts) {
  return is_connected(facts) && facts.value(edge_count).integer() + 1 == facts.raw().vertex_count;
}

Value triangle_count(Facts& facts) {
  if (const auto* rows = small_rows(facts)) return invariants::triangle_count(*rows);
  return invariants::triangle_count(facts.graph(), facts.budget);
}

Value girth_of(Facts& facts) {
  if (small_rows(facts) != nullptr && facts.value(triangle_count).integer() != 0) return 3;
  const std::optional<Vertex> length = invariants::girth(facts.graph(), facts.budget);
  return length ? *length : Value(Value::Infinite{});
}

Value least_degree(Facts& facts) {
  return degrees(facts).empty() ? 0 : std::ranges::min(degrees(facts));
}

Value greatest_degree(Facts& facts) {
  return degrees(facts).empty() ? 0 : std::ranges::max(degrees(facts));
}

/// Visits each vertex of the graph in hand, which must be connected, with its distances to all.
void for_each_distances(Facts& facts, const invariants::DistanceVisitor& visit) {
  // From this many edges a vertex on, a row of bits is quicker to read than a list.
  constexpr std::size_t dense = 3;
  const Vertex n = facts.raw().vertex_count;
  const bool is_dense = n <= invariants::most_in_rows && facts.raw().edges.size() > dense * n;
  if (is_dense || small_rows(facts) != nullptr || facts.memory<InvariantPlan>().as_if_dense) {
    invariants::for_each_distances(all_rows(facts), facts.budget, visit);
  } else {
    invariants::for_each_distances(facts.graph(), facts.budget, visit);
  }
}

/// For each vertex. Both are empty unless the graph is connected, and the distances then infinite.
struct Distances {
  std::vector<Vertex> greatest;
  std::vector<std::uint64_t> sum;
};

Distances distances_of(Facts& facts) {
  Distances all;
  if (!is_connected(facts)) return all;
  all.greatest.resize(facts.raw().vertex_count);
  all.sum.resize(facts.raw().vertex_count);
  for_each_distances(facts, [&](Vertex v, std::span<const Vertex> distances) {
    all.greatest[v] = std::ranges::max(distances);
    all.sum[v] = std::accumulate(distances.begin(), distances.end(), std::uint64_t{0});
  });
  return all;
}

std::vector<Vertex> eccentricities_of(Facts& facts) {
  if (const auto* rows = small_rows(facts)) return invariants::eccentricities(*rows);
  return facts.shared<distances_of>().greatest;
}

Value infinite() { return Value(Value::Infinite{}); }

Value diameter(Facts& facts) {
  const std::vector<Vertex>& all = facts.shared<eccentricities_of>();
  return all.empty() ? infinite() : std::ranges::max(all);
}

Value radius(Facts& facts) {
  const std::vector<Vertex>& all = facts.shared<eccentricities_of>();
  return all.empty() ? infinite() : std::ranges::min(all);
}

Value eccentricity(Facts& facts, Vertex start) {
  const std::vector<Vertex>& all = facts.shared<eccentricities_of>();
  return all.empty() ? infinite() : all[start];
}

Value transmission(Facts& facts, Vertex start) {
  const std::vector<std::uint64_t>& all = facts.shared<distances_of>().sum;
  return all.empty() ? infinite() : all[start];
}

Value wiener_index(Facts& facts) {
  const std::vector<std::uint64_t>& all = facts.shared<distances_of>().sum;
  return all.empty() ? infinite() : std::accumulate(all.begin(), all.end(), std::uint64_t{0}) / 2;
}

/// The eigenvalues of a matrix this large take seconds, in a call that no limit can interrupt.
constexpr Vertex largest_matrix = 2'000;

Value matrix_too_large() {
  return Value(Value::OutOfReach{
      fmt::format("spectra take at most {} vertices", with_commas(largest_matrix))});
}

/// `OnDiagonal` times the degrees, and `OnEdges` times the adjacency matrix.
template <int OnDiagonal, int OnEdges>
Value degrees_and_edges(Facts& facts) {
  if (facts.raw().vertex_count > largest_matrix) return matrix_too_large();
  const Graph& graph = facts.graph();
  Value::Matrix matrix(graph.vertex_count());
  for (Vertex v = 0; v < matrix.order; ++v) {
    matrix.at(v, v) = OnDiagonal * static_cast<int>(graph.degree(v));
    for (const Vertex next : graph.neighbours(v)) matrix.at(v, next) = OnEdges;
  }
  return Value(std::move(matrix));
}

Value distance_matrix(Facts& facts) {
  if (!is_connected(facts)) return Value(Value::Undefined{});
  if (facts.raw().vertex_count > largest_matrix) return matrix_too_large();
  Value::Matrix matrix(facts.raw().vertex_count);
  for_each_distances(facts, [&](Vertex v, std::span<const Vertex> distances) {
    std::ranges::copy(distances, &matrix.at(v, 0));
  });
  return Value(std::move(matrix));
}

}  // namespace

bool is_connected(Facts& facts) { return facts.value(component_count).integer() == 1; }

VariableList polynomial_variables() {
  using Kind = Variable::Kind;
  using Sees = Variable::Sees;
  return {
      {"n", "The number of vertices", [](Facts& f) { return Value(f.raw().vertex_count); },
       definition<&Definitions::vertices>, Kind::number, Sees::any},
      {"m", "The number of edges", edge_count, definition<&Definitions::edges>},
      {"degree", "The number of the start's neighbours",
       [](Facts& f, Vertex start) { return Value(degrees(f)[start]); },
       OfStart{defined_as<&Definitions::degree, Vertex>}},
      {"neighbour_degree", "The mean degree of the start's neighbours; undefined if it has none",
       neighbour_degree, OfStart{defined_as<&Definitions::neighbour_degree, Vertex>}},
      {"min_degree", "The least degree", least_degree, definition<&Definitions::min_degree>},
      {"max_degree", "The greatest degree", greatest_degree, definition<&Definitions::max_degree>},
      {"residue", "The number of zeros left when the Havel-Hakimi process on the degrees ends",
       [](Facts& f) { return Value(invariants::residue(degrees(f))); },
       definition<&Definitions::residue>},
      {"annihilation", "The most vertices whose degrees add up to at most m",
       [](Facts& f) { return Value(invariants::annihilation_number(degrees(f))); },
       definition<&Definitions::annihilation>},
      {"harmonic", "The sum of 2 / (degree of u + degree of v) over the edges uv", harmonic_index,
       definition<&Definitions::harmonic>},
      {"randic", "The sum of 1 / sqrt(degree of u * degree of v) over the edges uv", randic_index,
       definition<&Definitions::randic>},
      {"components", "The number of connected components", component_count,
       definition<&Definitions::components>, Kind::number, Sees::any},
      {"connected", "Whether the graph is connected",
       [](Facts& f) { return Value(is_connected(f)); }, definition<&Definitions::connected>,
       Kind::truth, Sees::any},
      {"bipartite", "Whether the graph is bipartite",
       [](Facts& f) { return Value(two_colouring(f.graph()).has_value()); },
       definition<&Definitions::bipartite>, Kind::truth, Sees::undirected},
      {"tree", "Whether the graph is a tree", is_tree, definition<&Definitions::tree>, Kind::truth},
      {"planar", "Whether the graph is planar",
       [](Facts& f) { return Value(invariants::is_planar(f.graph())); },
       definition<&Definitions::planar>, Kind::truth, Sees::undirected, 8},
      {"connectivity", "The fewest vertices whose removal leaves several components or one vertex",
       least_cut<invariants::vertex_connectivity>, definition<&Definitions::connectivity>},
      {"edge_connectivity", "The fewest edges whose removal leaves several components",
       least_cut<invariants::edge_connectivity>, definition<&Definitions::edge_connectivity>},
      {"degeneracy", "The greatest least degree of a subgraph",
       [](Facts& f) { return Value(invariants::degeneracy(f.graph())); },
       definition<&Definitions::degeneracy>},
      {"girth", "The length of a shortest cycle; infinite for a forest", girth_of,
       OfGraph{defined_length<&Definitions::girth>}},
      {"triangles", "The number of triangles", triangle_count, definition<&Definitions::triangles>},
      {"diameter", "The greatest distance between two vertices; infinite unless connected",
       diameter, OfGraph{defined_length<&Definitions::diameter>}},
      {"radius", "The least eccentricity", radius, OfGraph{defined_length<&Definitions::radius>}},
      {"wiener", "The sum of the distances between all pairs of vertices", wiener_index,
       OfGraph{defined_length<&Definitions::wiener>}},
      {"eccentricity", "The start's greatest distance from a vertex", eccentricity,
       OfStart{defined_length<&Definitions::eccentricity, Vertex>}},
      {"transmission", "The sum of the start's distances from all vertices", transmission,
       OfStart{defined_length<&Definitions::transmission, Vertex>}},
      {"eigenvalue", "eigenvalue(k) is the k-th largest of the adjacency matrix, from 1",
       degrees_and_edges<0, 1>, definition<&Definitions::adjacency_matrix>, Kind::eigenvalue},
      {"laplacian_eigenvalue",
       "laplacian_eigenvalue(k) is that of the degrees less the adjacency matrix",
       degrees_and_edges<1, -1>, definition<&Definitions::laplacian_matrix>, Kind::eigenvalue},
      {"signless_eigenvalue",
       "signless_eigenvalue(k) is that of the degrees plus the adjacency matrix",
       degrees_and_edges<1, 1>, definition<&Definitions::signless_matrix>, Kind::eigenvalue},
      {"distance_eigenvalue",
       "distance_eigenvalue(k) is that of the distances; undefined unless connected",
       distance_matrix, definition<&Definitions::distance_matrix>, Kind::eigenvalue},
      {"energy", "The sum of the absolute values of the adjacency matrix's eigenvalues",
       degrees_and_edges<0, 1>, definition<&Definitions::adjacency_matrix>, Kind::energy}};
}

}  // namespace gallai::variables
