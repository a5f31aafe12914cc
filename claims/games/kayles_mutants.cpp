// Planted bugs in the search for Node Kayles and Arc Kayles.

#include <algorithm>

#include <gallai/claims/games/game_claims.hpp>
#include <gallai/core/graph_components.hpp>

namespace gallai::claims {
namespace {

brute::KaylesValues adding_values(const Graph& graph, const brute::KaylesQuery& query,
                                  Budget& budget) {
  brute::KaylesValues found = brute::search_kayles(graph, query, budget);
  found.grundy = 0;
  for (const Component& part : components({graph.vertex_count(), graph.edges()})) {
    const Graph alone(part.graph.vertex_count, part.graph.edges);
    *found.grundy += brute::search_kayles(alone, query, budget).grundy.value_or(0);
  }
  return found;
}

brute::KaylesValues copying_any_move(const Graph& graph, const brute::KaylesQuery& query,
                                     Budget& budget) {
  const Vertex last = graph.vertex_count() - 1;
  const auto is_kept = [&](Edge edge) { return graph.has_edge(last - edge.u, last - edge.v); };
  if (last % 2 == 1 && std::ranges::all_of(graph.edges(), is_kept)) {
    return {Outcome::loss, 0, std::vector<Edge>()};
  }
  return brute::search_kayles(graph, query, budget);
}

brute::KaylesValues sharing_between_rules(const Graph& graph, brute::KaylesQuery query,
                                          Budget& budget) {
  if (query.table != nullptr) query.rule = KaylesRule::node;
  return brute::search_kayles(graph, query, budget);
}

}  // namespace

void add_kayles_mutants(Mutants& into) {
  into.push_back({"kayles-adds-values", "The values of components are added, with carries.",
                  find_claim(kayles_claims({adding_values}), "node-kayles")});
  into.push_back({"kayles-mirror-fixes-edge",
                  "The second player copies moves even through a symmetry that fixes an edge.",
                  find_claim(kayles_claims({copying_any_move}), "arc-kayles")});
  into.push_back({"kayles-table-mixes-rules",
                  "A shared table answers for Arc Kayles with the values of Node Kayles.",
                  find_claim(kayles_claims({sharing_between_rules}), "kayles-shared-table")});
}

}  // namespace gallai::claims
