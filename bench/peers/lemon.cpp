#include <memory>

#include <lemon/matching.h>
#include <lemon/smart_graph.h>

#include <gallai/bench/peers/peers.hpp>

namespace gallai::bench {

Solve prepare_lemon(const PeerGraph& input) {
  using lemon::SmartGraph;
  const auto graph = std::make_shared<SmartGraph>();
  graph->reserveNode(input.vertices);
  graph->reserveEdge(static_cast<int>(input.edges.size()));
  for (int v = 0; v < input.vertices; ++v) graph->addNode();
  for (const auto& [u, v] : input.edges) {
    graph->addEdge(SmartGraph::nodeFromId(u), SmartGraph::nodeFromId(v));
  }
  return [graph, n = input.vertices](bool checked) {
    using Matching = lemon::MaxMatching<SmartGraph>;
    Matching matching(*graph);
    matching.run();
    std::string outcomes(n, 'N');
    for (int v = 0; v < n; ++v) {
      outcomes[v] = matching.status(SmartGraph::nodeFromId(v)) == Matching::EVEN ? 'P' : 'N';
    }
    return classified(outcomes, matching.matchingSize(), checked);
  };
}

}  // namespace gallai::bench
