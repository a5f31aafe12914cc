#include <gallai/solver/lemon/lemon.hpp>

#include <exception>

#include <lemon/matching.h>
#include <lemon/preflow.h>
#include <lemon/smart_graph.h>

namespace gallai::solver::lemon {
namespace {

using ::lemon::SmartDigraph;
using ::lemon::SmartGraph;

class Stopped : public std::exception {};

/// LEMON has no way to stop an algorithm but an exception from the map that it reads.
template <typename Item>
struct LinkValues {
  using Key = Item;
  using Value = Wide;

  Wide operator[](Item item) const {
    if (should_stop()) throw Stopped();
    return links[static_cast<std::size_t>(id_of(item))].value;
  }

  static int id_of(SmartGraph::Edge edge) { return SmartGraph::id(edge); }
  static int id_of(SmartDigraph::Arc arc) { return SmartDigraph::id(arc); }

  const std::vector<Link>& links;
  const std::function<bool()>& should_stop;
};

template <typename Graph>
typename Graph::Node node(std::uint32_t number) {
  return Graph::nodeFromId(static_cast<int>(number));
}

using Blossoms = ::lemon::MaxWeightedMatching<SmartGraph, LinkValues<SmartGraph::Edge>>;

/// LEMON lists a blossom after those inside it, whose vertices are stretches of its own.
void copy_blossoms(const Blossoms& found, Heaviest& into) {
  std::vector<std::optional<std::uint32_t>> place(into.potentials.size());
  for (int k = found.blossomNum() - 1; k >= 0; --k) {
    Blossoms::BlossomIt member(found, k);
    const auto first = static_cast<std::size_t>(SmartGraph::id(SmartGraph::Node(member)));
    for (const bool is_outermost = !place[first]; is_outermost && member != ::lemon::INVALID;
         ++member) {
      const auto v = static_cast<std::uint32_t>(SmartGraph::id(SmartGraph::Node(member)));
      place[v] = static_cast<std::uint32_t>(into.order.size());
      into.order.push_back(v);
    }
    if (found.blossomValue(k) == 0) continue;
    into.blossoms.push_back(
        {*place[first], static_cast<std::uint32_t>(found.blossomSize(k)), found.blossomValue(k)});
  }
}

}  // namespace

std::optional<Heaviest> heaviest_matching(std::uint32_t vertex_count,
                                          const std::vector<Link>& edges,
                                          const std::function<bool()>& should_stop) try {
  SmartGraph graph;
  for (std::uint32_t v = 0; v < vertex_count; ++v) graph.addNode();
  for (const Link& edge : edges)
    graph.addEdge(node<SmartGraph>(edge.from), node<SmartGraph>(edge.to));
  const LinkValues<SmartGraph::Edge> weights{edges, should_stop};
  Blossoms found(graph, weights);
  found.run();

  Heaviest result;
  result.dual_scale = Blossoms::dualScale;
  for (std::uint32_t i = 0; i < edges.size(); ++i) {
    if (found.matching(SmartGraph::edgeFromId(static_cast<int>(i)))) result.edges.push_back(i);
  }
  for (std::uint32_t v = 0; v < vertex_count; ++v) {
    result.potentials.push_back(found.nodeValue(node<SmartGraph>(v)));
  }
  copy_blossoms(found, result);
  return result;
} catch (const Stopped&) {
  return std::nullopt;
}

std::optional<Cut> minimum_cut(std::uint32_t node_count, const std::vector<Link>& arcs,
                               const std::function<bool()>& should_stop) try {
  SmartDigraph network;
  for (std::uint32_t v = 0; v < node_count; ++v) network.addNode();
  for (const Link& arc : arcs)
    network.addArc(node<SmartDigraph>(arc.from), node<SmartDigraph>(arc.to));
  const LinkValues<SmartDigraph::Arc> capacities{arcs, should_stop};
  ::lemon::Preflow<SmartDigraph, LinkValues<SmartDigraph::Arc>> found(
      network, capacities, node<SmartDigraph>(0), node<SmartDigraph>(1));
  found.run();

  Cut cut;
  for (std::uint32_t v = 0; v < node_count; ++v) {
    cut.with_source.push_back(found.minCut(node<SmartDigraph>(v)));
  }
  for (std::uint32_t i = 0; i < arcs.size(); ++i) {
    cut.flow.push_back(found.flow(SmartDigraph::arcFromId(static_cast<int>(i))));
  }
  return cut;
} catch (const Stopped&) {
  return std::nullopt;
}

}  // namespace gallai::solver::lemon
