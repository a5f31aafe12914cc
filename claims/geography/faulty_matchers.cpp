#include <gallai/claims/geography/faulty_matchers.hpp>

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace gallai::claims {
namespace {

using solver::Mates;
using solver::Part;

/// One alternating tree of Edmonds's algorithm, grown breadth first until it meets an exposed
/// vertex.
class Tree {
 public:
  Tree(const Graph& graph, const Mates& mate, Vertex root, EdmondsFlaw flaw)
      : mate_(mate),
        flaw_(flaw),
        base_(mate.size()),
        from_(mate.size(), no_vertex),
        is_outer_(mate.size()),
        is_shrunk_(mate.size()) {
    std::iota(base_.begin(), base_.end(), Vertex{0});
    make_outer(root);
    for (std::size_t head = 0; head < outer_.size() && exposed_ == no_vertex; ++head) {
      for (const Vertex next : graph.neighbours(outer_[head])) scan(outer_[head], next);
    }
  }

  [[nodiscard]] const std::vector<Vertex>& outer() const { return outer_; }

  /// The edges that enter the matching along the augmenting path, or none if there is no path.
  [[nodiscard]] std::vector<Edge> path() const {
    std::vector<Edge> entering;
    for (Vertex v = exposed_; v != no_vertex; v = mate_[from_[v]])
      entering.push_back({v, from_[v]});
    return entering;
  }

 private:
  void make_outer(Vertex v) {
    if (!is_outer_[v]) outer_.push_back(v);
    is_outer_[v] = true;
  }

  void scan(Vertex v, Vertex next) {
    if (exposed_ != no_vertex || base_[v] == base_[next]) return;
    if (is_outer_[next]) {
      if (flaw_ != EdmondsFlaw::no_blossoms) shrink(v, next);
    } else if (from_[next] == no_vertex) {
      from_[next] = v;
      if (mate_[next] == no_vertex) {
        exposed_ = next;
      } else {
        make_outer(mate_[next]);
      }
    }
  }

  /// The bases of the outer blossoms from v's up to the root's.
  [[nodiscard]] std::vector<Vertex> ancestors(Vertex v) const {
    std::vector<Vertex> bases{base_[v]};
    while (mate_[bases.back()] != no_vertex) bases.push_back(base_[from_[mate_[bases.back()]]]);
    return bases;
  }

  void shrink(Vertex u, Vertex v) {
    std::vector<Vertex> members = ancestors(u);
    std::vector<Vertex> others = ancestors(v);
    Vertex base = no_vertex;
    for (; !members.empty() && !others.empty() && members.back() == others.back();
         others.pop_back()) {
      base = members.back();
      members.pop_back();
    }
    members.insert(members.end(), others.begin(), others.end());
    const auto is_shrunk = [this](Vertex member) { return is_shrunk_[member]; };
    if (flaw_ == EdmondsFlaw::no_nesting &&
        (is_shrunk(base) || std::ranges::any_of(members, is_shrunk))) {
      return;
    }
    open_way_round(u, v, base);
    open_way_round(v, u, base);
    is_shrunk_[base] = true;
    for (const Vertex member : members) {
      std::ranges::replace(base_, member, base);
      base_[mate_[member]] = base;
      make_outer(mate_[member]);
    }
  }

  /// Lets a path that enters between `v` and the base leave by the edge from `v` to `across`.
  void open_way_round(Vertex v, Vertex across, Vertex base) {
    for (; base_[v] != base; v = from_[across]) from_[v] = std::exchange(across, mate_[v]);
  }

  const Mates& mate_;
  EdmondsFlaw flaw_;
  std::vector<Vertex> base_;
  std::vector<Vertex> from_;
  std::vector<Vertex> outer_;
  std::vector<bool> is_outer_;
  std::vector<bool> is_shrunk_;
  Vertex exposed_ = no_vertex;
};

/// Augments along paths with at most so many entering edges, and says whether there was one.
bool run_phase(const Graph& graph, Mates& mate, std::size_t longest, EdmondsFlaw flaw) {
  bool augmented = false;
  for (Vertex root = 0; root < graph.vertex_count(); ++root) {
    if (mate[root] != no_vertex) continue;
    const std::vector<Edge> path = Tree(graph, mate, root, flaw).path();
    if (path.empty() || path.size() > longest) continue;
    for (const auto [u, v] : path) mate[mate[u] = v] = u;
    augmented = true;
  }
  return augmented;
}

/// Kuhn's depth-first search for an augmenting path from `v`.
bool augment(const Graph& graph, Vertex v, Mates& mate, std::vector<bool>& visited) {
  return std::ranges::any_of(graph.neighbours(v), [&](Vertex next) {
    if (visited[next]) return false;
    visited[next] = true;
    if (mate[next] != no_vertex && !augment(graph, mate[next], mate, visited)) return false;
    mate[mate[v] = next] = v;
    return true;
  });
}

}  // namespace

solver::Decomposition flawed_edmonds(const Graph& graph, EdmondsFlaw flaw) {
  const Vertex n = graph.vertex_count();
  std::size_t phases = n / 2;
  if (flaw == EdmondsFlaw::greedy) phases = 1;
  if (flaw == EdmondsFlaw::short_paths) phases = 3;
  Mates mate(n, no_vertex);
  Mates before_last_phase = mate;
  for (std::size_t phase = 1; phase <= phases; ++phase) {
    Mates before = mate;
    if (run_phase(graph, mate, phase, flaw))
      before_last_phase = phase == 1 ? mate : std::move(before);
  }
  if (flaw == EdmondsFlaw::last_phase) mate = before_last_phase;

  solver::Decomposition found{mate, Array<Part>(n, Part::saturated)};
  for (Vertex root = 0; root < n; ++root) {
    if (mate[root] < root) ++found.matching_size;
    if (mate[root] != no_vertex) continue;
    const Tree tree(graph, mate, root, flaw);
    for (const Vertex v : tree.outer()) {
      found.part[v] = Part::missable;
      for (const Vertex next : graph.neighbours(v)) {
        if (found.part[next] == Part::saturated) found.part[next] = Part::barrier;
      }
    }
  }
  return found;
}

Outcomes flawed_kuhn(const Graph& graph, std::span<const Side> sides, KuhnFlaw flaw) {
  const Vertex n = graph.vertex_count();
  Mates mate(n, no_vertex);
  std::vector<bool> visited(n);
  for (Vertex v = 0; v < n; ++v) {
    if (flaw != KuhnFlaw::stale_marks) visited.assign(n, false);
    if (sides[v] == Side::left) augment(graph, v, mate, visited);
  }
  Outcomes outcomes(n, Outcome::loss);
  for (Vertex start = 0; start < n; ++start) {
    const Vertex partner = std::exchange(mate[start], no_vertex);
    if (partner == no_vertex) continue;
    mate[partner] = no_vertex;
    visited.assign(n, false);
    visited[start] = flaw != KuhnFlaw::start_allowed;
    if (augment(graph, partner, mate, visited)) continue;
    outcomes[start] = Outcome::win;
    if (flaw != KuhnFlaw::not_restored) mate[mate[start] = partner] = start;
  }
  return outcomes;
}

}  // namespace gallai::claims
