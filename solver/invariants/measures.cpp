#include <gallai/solver/invariants/measures.hpp>

#include <algorithm>
#include <iterator>
#include <numeric>
#include <utility>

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

/// Deletes the `leaving` vertices, and then each whose degree falls to `most`. A vertex of no
/// higher degree counts as deleted.
void peel(const Graph& graph, std::vector<Vertex>& degree, Vertex most,
          std::vector<Vertex>& leaving) {
  for (std::size_t i = 0; i < leaving.size(); ++i) {
    for (const Vertex next : graph.neighbours(leaving[i])) {
      if (degree[next] <= most) continue;
      if (--degree[next] == most) leaving.push_back(next);
    }
  }
}

}  // namespace

std::vector<Vertex> all_degrees(const Graph& graph) {
  std::vector<Vertex> degrees(graph.vertex_count());
  for (Vertex v = 0; v < degrees.size(); ++v) degrees[v] = graph.degree(v);
  return degrees;
}

std::vector<Vertex> eccentricities(const BitRows& rows) {
  std::vector<Vertex> all(rows.size());
  for (Vertex v = 0; v < rows.size(); ++v) {
    Set unseen = vertices_of(rows).without(v);
    for (Set fresh = Set{}.with(v); !unseen.empty(); unseen -= fresh) {
      fresh = neighbours_of(rows, fresh) & unseen;
      if (fresh.empty()) return {};
      ++all[v];
    }
  }
  return all;
}

void for_each_distances(const Graph& graph, Budget& budget, const DistanceVisitor& visit) {
  const Vertex n = graph.vertex_count();
  std::vector<Vertex> distance;
  std::vector<Vertex> queue;
  for (Vertex root = 0; root < n && !budget.tick(n); visit(root++, distance)) {
    if (root > 0 && std::ranges::equal(graph.neighbours(root), graph.neighbours(root - 1))) {
      std::swap(distance[root], distance[root - 1]);
      continue;
    }
    if (budget.tick(graph.edge_count())) return;
    distance.assign(n, no_vertex);
    distance[root] = 0;
    queue = {root};
    for (std::size_t i = 0; queue.size() < n; ++i) {
      for (const Vertex next : graph.neighbours(queue[i])) {
        if (distance[next] != no_vertex) continue;
        distance[next] = distance[queue[i]] + 1;
        queue.push_back(next);
      }
    }
  }
}

void for_each_distances(const AnyRows& rows, Budget& budget, const DistanceVisitor& visit) {
  const auto search = [&]<typename Row>(const std::vector<Row>& all) {
    std::vector<Vertex> distance(all.size());
    for (Vertex root = 0; root < all.size() && !budget.tick(all.size()); visit(root++, distance)) {
      Row unseen = vertices_of(all);
      Row fresh = Row{}.with(root);
      for (Vertex level = 0; !fresh.empty(); ++level) {
        fresh.for_each([&](Vertex v) { distance[v] = level; });
        unseen -= fresh;
        fresh = unseen.empty() ? unseen : neighbours_of(all, fresh) & unseen;
      }
    }
  };
  std::visit(search, rows);
}

// A least cut misses any given vertex, or else parts two of its neighbours (Esfahanian and Hakimi).
Vertex vertex_connectivity(const Graph& graph, Budget& budget) {
  const Vertex n = graph.vertex_count();
  UnitNetwork network(2 * std::size_t{n});  // A path enters v at node v, and leaves at n + v.
  for (Vertex v = 0; v < n; ++v) {
    network.add(v, n + v);
    for (const Vertex next : graph.neighbours(v)) network.add(n + v, next);
  }
  const std::vector<Vertex> degrees = all_degrees(graph);
  const auto first = static_cast<Vertex>(std::ranges::min_element(degrees) - degrees.begin());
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
  Vertex least = std::ranges::min(all_degrees(graph));
  for (Vertex v = 1; v < graph.vertex_count() && least > 1; ++v) {
    least = network.paths(0, v, least, budget);
  }
  return least;
}

Vertex degeneracy(const Graph& graph) {
  std::vector<Vertex> degree = all_degrees(graph);
  std::vector<Vertex> left(degree.size());
  std::iota(left.begin(), left.end(), 0);
  // A vertex lasts for no more rounds than it has neighbours.
  for (Vertex most = 0;; ++most) {
    const auto is_gone = [&](Vertex v) { return degree[v] <= most; };
    std::vector<Vertex> leaving;
    std::ranges::copy_if(left, std::back_inserter(leaving), is_gone);
    peel(graph, degree, most, leaving);
    std::erase_if(left, is_gone);
    if (left.empty()) return most;
  }
}

// Searches from each vertex in turn and then deletes it, with all that no longer lies on a cycle.
// An edge to a vertex that was reached before, and is no nearer to the root, closes a cycle.
std::optional<Vertex> girth(const Graph& graph, Budget& budget) {
  std::vector<Vertex> degree = all_degrees(graph);
  std::vector<Vertex> queue;
  queue.reserve(degree.size());
  for (Vertex v = 0; v < degree.size(); ++v) {
    if (degree[v] == 1) queue.push_back(v);
  }
  peel(graph, degree, 1, queue);
  std::vector<Vertex> distance(degree.size(), no_vertex);
  Vertex best = no_vertex;
  for (Vertex root = 0; root < degree.size() && best > 3 && !budget.spent(); ++root) {
    if (degree[root] <= 1) continue;
    queue = {root};
    distance[root] = 0;
    for (std::size_t i = 0; i < queue.size() && 2 * distance[queue[i]] + 1 < best; ++i) {
      const Vertex v = queue[i];
      if (budget.tick(graph.degree(v))) break;
      for (const Vertex next : graph.neighbours(v)) {
        if (degree[next] <= 1 || distance[next] < distance[v]) continue;
        if (distance[next] == no_vertex) {
          distance[next] = distance[v] + 1;
          queue.push_back(next);
        } else {
          best = std::min(best, distance[v] + distance[next] + 1);
        }
      }
    }
    for (const Vertex v : queue) distance[v] = no_vertex;
    degree[root] = 0;
    peel(graph, degree, 1, queue = {root});
  }
  return best == no_vertex ? std::nullopt : std::optional(best);
}

std::uint64_t triangle_count(const BitRows& rows) {
  int count = 0;
  for (Vertex u = 0; u < rows.size(); ++u) {
    for (Set earlier = rows[u] & Set::below(u); !earlier.empty();) {
      const Vertex v = earlier.pop();
      count += (rows[v] & earlier).size();
    }
  }
  return static_cast<std::uint64_t>(count);
}

std::uint64_t triangle_count(const Graph& graph, Budget& budget) {
  const Vertex n = graph.vertex_count();
  std::vector<std::vector<Vertex>> later(n);
  for (Vertex v = 0; v < n; ++v) later[v] = later_neighbours(graph, v);
  std::vector<Vertex> marked_by(n, no_vertex);
  std::uint64_t count = 0;
  for (Vertex u = 0; u < n && !budget.tick(later[u].size() * later[u].size() + 1); ++u) {
    for (const Vertex v : later[u]) marked_by[v] = u;
    for (const Vertex v : later[u]) {
      for (const Vertex w : later[v]) count += marked_by[w] == u ? 1U : 0U;
    }
  }
  return count;
}

Vertex component_count(const BitRows& rows) {
  Vertex count = 0;
  for (Set left = vertices_of(rows); !left.empty(); left -= first_component(rows, left)) ++count;
  return count;
}

std::vector<Vertex> later_neighbours(const Graph& graph, Vertex v) {
  std::vector<Vertex> later;
  for (const Vertex next : graph.neighbours(v)) {
    if (std::pair(graph.degree(next), next) > std::pair(graph.degree(v), v)) later.push_back(next);
  }
  return later;
}

Vertex residue(std::span<const Vertex> degrees) {
  std::vector<Vertex> count(degrees.size() + 1);  // Of each degree.
  for (const Vertex degree : degrees) ++count[degree];
  for (auto top = static_cast<Vertex>(degrees.size()); top > 0;) {
    if (count[top] == 0) {
      --top;
      continue;
    }
    --count[top];
    Vertex lowered = 0;  // From the degree above.
    Vertex degree = top;
    for (Vertex wanted = top; wanted > 0; wanted -= lowered, --degree) {
      const Vertex taken = std::min(wanted, count[degree]);
      count[degree] += lowered - taken;
      lowered = taken;
    }
    count[degree] += lowered;
  }
  return count[0];
}

Vertex annihilation_number(std::vector<Vertex> degrees) {
  std::ranges::sort(degrees);
  std::uint64_t room = std::accumulate(degrees.begin(), degrees.end(), std::uint64_t{0}) / 2;
  Vertex count = 0;
  while (count < degrees.size() && degrees[count] <= room) room -= degrees[count++];
  return count;
}

}  // namespace gallai::solver::invariants
