#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/boyer_myrvold_planar_test.hpp>

#include <gallai/solver/invariants/measures.hpp>

bool gallai::solver::invariants::is_planar(const Graph& graph) {
  constexpr std::size_t edges_of_k33 = 9;
  if (graph.edge_count() < edges_of_k33) return true;
  if (graph.edge_count() + 6 > 3 * std::size_t{graph.vertex_count()}) return false;
  boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS> copy(graph.vertex_count());
  for (const auto [u, v] : graph.edges()) boost::add_edge(u, v, copy);
  return boost::boyer_myrvold_planarity_test(copy);
}
