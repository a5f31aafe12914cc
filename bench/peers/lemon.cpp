#include <memory>

#include <lemon/matching.h>
#include <lemon/smart_graph.h>

#include <gallai/bench/peers/peers.hpp>

namespace gallai::bench {

Classify prepare_lemon(const PeerGraph& input) {
  using lemon::SmartGraph;
  const auto graph = std::make_shared<SmartGraph>();
  graph->reserveNode(input.vertices);
  graph->reserveEdge(static_cast<int>(input.edges.size()));
  for (int v = 0; v < input.vertices; ++v) graph->addNode();
  for (const auto& [u, v] : input.edges) {
    graph->addEdge(SmartGraph::nodeFromId(u), SmartGraph::nodeFromId(v));
  }
  return [graph, n = input.vertices] {
    using Matching = lemon::MaxMatching<SmartGraph>;
    Matching matching(*graph);
    matching.run();
    Classified found{matching.matchingSize(), std::string(n, 'N')};
    for (int v = 0; v < n; ++v) {
      found.outcomes[v] = matching.status(SmartGraph::nodeFromId(v)) == Matching::EVEN ? 'P' : 'N';
    }
    return found;
  };
}

}  // namespace gallai::bench
