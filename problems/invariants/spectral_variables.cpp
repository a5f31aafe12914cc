#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/wording.hpp>
#include <gallai/problems/invariants/structures.hpp>

/// The matrices whose eigenvalues expressions ask for.
namespace gallai::variables {
namespace {

using brute::Definitions;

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

void add_spectral_variables(VariableList& into) {
  using Kind = Variable::Kind;
  into.insert(
      into.end(),
      {{"eigenvalue", "eigenvalue(k) is the k-th largest of the adjacency matrix, from 1",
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
        degrees_and_edges<0, 1>, definition<&Definitions::adjacency_matrix>, Kind::energy}});
}

}  // namespace gallai::variables
