#include <algorithm>
#include <cstdint>
#include <vector>

#include <gallai/solver/invariants/measures.hpp>

namespace gallai::solver::invariants {
namespace {

/// Arcs that carry one unit each. Arc `i ^ 1` is the reverse of arc `i`.
class UnitNetwork {
 public:
  explicit UnitNetwork(std::size_t nodes) : leaving_(nodes) {}

  void add(Vertex from, Vertex to) {
    leaving_[from].push_back(head_.size());
    leaving_[to].push_back(head_.size() + 1);
    head_.insert(head_.end(), {to, from});
  }

  /// The most paths that share no arc, but no more than `enough`.
  Vertex paths(Vertex source, Vertex sink, Vertex enough, Budget& budget) {
    is_open_.resize(head_.size());
    for (std::size_t arc = 0; arc < head_.size(); ++arc) is_open_[arc] = arc % 2 == 0 ? 1 : 0;
    Vertex found = 0;
    while (found < enough && !budget.tick(head_.size()) && augment(source, sink)) ++found;
    return found;
  }

 private:
  bool augment(Vertex source, Vertex sink) {
    const std::size_t none = head_.size();
    reached_by_.assign(leaving_.size(), none);
    queue_ = {source};
    for (std::size_t i = 0; i < queue_.size() && reached_by_[sink] == none; ++i) {
      for (const std::size_t arc : leaving_[queue_[i]]) {
        if (is_open_[arc] == 0 || reached_by_[head_[arc]] != none) continue;
        reached_by_[head_[arc]] = arc;
        queue_.push_back(head_[arc]);
      }
    }
    if (reached_by_[sink] == none) return false;
    for (Vertex at = sink; at != source; at = head_[reached_by_[at] ^ 1U]) {
      is_open_[reached_by_[at]] = 0;
      is_open_[reached_by_[at] ^ 1U] = 1;
    }
    return true;
  }

  std::vector<std::vector<std::size_t>> leaving_;
  std::vector<Vertex> head_;
  std::vector<std::uint8_t> is_open_;
  std::vector<std::size_t> reached_by_;
  std::vector<Vertex> queue_;
};

Vertex of_least_degree(const Graph& graph) {
  Vertex least = 0;
  for (Vertex v = 1; v < graph.vertex_count(); ++v) {
    if (graph.degree(v) < graph.degree(least)) least = v;
  }
  return least;
}

}  // namespace

// A least cut misses any given vertex, or else parts two of its neighbours (Esfahanian and Hakimi).
Vertex vertex_connectivity(const Graph& graph, Budget& budget) {
  const Vertex n = graph.vertex_count();
  UnitNetwork network(2 * std::size_t{n});  // A path enters v at node v, and leaves at n + v.
  for (Vertex v = 0; v < n; ++v) {
    network.add(v, n + v);
    for (const Vertex next : graph.neighbours(v)) network.add(n + v, next);
  }
  const Vertex first = of_least_degree(graph);
  Vertex least = graph.degree(first);
  const auto part = [&](Vertex u, Vertex v) {
    if (least > 1 && u != v && !graph.has_edge(u, v))
      least = network.paths(n + u, v, least, budget);
  };
  for (Vertex v = 0; v < n; ++v) part(first, v);
  for (const Vertex u : graph.neighbours(first)) {
    for (const Vertex v : graph.neighbours(first)) part(u, std::max(u, v));
  }
  return least;
}

Vertex edge_connectivity(const Graph& graph, Budget& budget) {
  UnitNetwork network(graph.vertex_count());
  for (Vertex v = 0; v < graph.vertex_count(); ++v) {
    for (const Vertex next : graph.neighbours(v)) network.add(v, next);
  }
  Vertex least = graph.degree(of_least_degree(graph));
  for (Vertex v = 1; v < graph.vertex_count() && least > 1; ++v) {
    least = network.paths(0, v, least, budget);
  }
  return least;
}

}  // namespace gallai::solver::invariants
