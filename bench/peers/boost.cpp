#include <memory>

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/max_cardinality_matching.hpp>

#include <gallai/bench/peers/peers.hpp>

namespace gallai::bench {

// The steps of edmonds_maximum_cardinality_matching, which itself discards the last search's
// labels.
Solve prepare_boost(const PeerGraph& input) {
  using Graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS>;
  using Index = boost::property_map<Graph, boost::vertex_index_t>::const_type;
  const auto graph =
      std::make_shared<const Graph>(input.edges.begin(), input.edges.end(), input.vertices);
  return [graph](bool checked) {
    std::vector<std::size_t> mate(boost::num_vertices(*graph));
    boost::extra_greedy_matching<Graph, std::size_t*>::find_matching(*graph, mate.data());
    boost::edmonds_augmenting_path_finder<Graph, std::size_t*, Index> finder(
        *graph, mate.data(), boost::get(boost::vertex_index, *graph));
    while (finder.augment_matching()) {
    }
    finder.get_current_matching(mate.data());
    std::vector<int> state(mate.size());
    finder.get_vertex_state_map(state.data());

    std::string outcomes;
    outcomes.reserve(state.size());
    for (const int label : state) outcomes += label == boost::graph::detail::V_EVEN ? 'P' : 'N';
    return classified(outcomes, boost::matching_size(*graph, mate.data()), checked);
  };
}

}  // namespace gallai::bench
