#include <algorithm>
#include <numeric>

#include <gallai/problems/invariants/structures.hpp>

/// The variables of distances, which are infinite in a graph that is not connected.
namespace gallai::variables {
namespace {

using brute::Definitions;

/// For each vertex. Both are empty unless the graph is connected.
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
  if (const auto* rows = small_rows(facts)) return solver::invariants::eccentricities(*rows);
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

}  // namespace

void for_each_distances(Facts& facts, const solver::invariants::DistanceVisitor& visit) {
  // From this many edges a vertex on, a row of bits is quicker to read than a list.
  constexpr std::size_t dense = 3;
  const Vertex n = facts.raw().vertex_count;
  const bool is_dense =
      n <= solver::invariants::most_in_rows && facts.raw().edges.size() > dense * n;
  if (is_dense || small_rows(facts) != nullptr || facts.memory<InvariantPlan>().as_if_dense) {
    solver::invariants::for_each_distances(all_rows(facts), facts.budget, visit);
  } else {
    solver::invariants::for_each_distances(facts.graph(), facts.budget, visit);
  }
}

void add_distance_variables(VariableList& into) {
  into.insert(
      into.end(),
      {{"diameter", "The greatest distance between two vertices; infinite unless connected",
        diameter, OfGraph{defined_length<&Definitions::diameter>}},
       {"radius", "The least eccentricity", radius, OfGraph{defined_length<&Definitions::radius>}},
       {"wiener", "The sum of the distances between all pairs of vertices", wiener_index,
        OfGraph{defined_length<&Definitions::wiener>}},
       {"eccentricity", "The start's greatest distance from a vertex", eccentricity,
        OfStart{defined_length<&Definitions::eccentricity, Vertex>}},
       {"transmission", "The sum of the start's distances from all vertices", transmission,
        OfStart{defined_length<&Definitions::transmission, Vertex>}}});
}

}  // namespace gallai::variables
