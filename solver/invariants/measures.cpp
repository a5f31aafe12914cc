#include <gallai/solver/invariants/measures.hpp>

#include <algorithm>
#include <numeric>
#include <utility>

namespace gallai::solver::invariants {
namespace {

/// Searches from each vertex in turn and then deletes it, with all that no longer lies on a cycle.
class GirthSearch {
 public:
  explicit GirthSearch(const Graph& graph)
      : graph_(graph), degree_(graph.vertex_count()), distance_(graph.vertex_count(), no_vertex) {
    for (Vertex v = 0; v < graph.vertex_count(); ++v) degree_[v] = graph.degree(v);
    for (Vertex v = 0; v < graph.vertex_count(); ++v) {
      if (degree_[v] == 1) remove(v);
    }
  }

  std::optional<Vertex> shortest(Budget& budget) {
    for (Vertex root = 0; root < graph_.vertex_count() && best_ > 3 && !budget.spent(); ++root) {
      if (degree_[root] == 0) continue;
      search_from(root, budget);
      remove(root);
    }
    return best_ == no_vertex ? std::nullopt : std::optional(best_);
  }

 private:
  void remove(Vertex first) {
    degree_[first] = 0;
    for (queue_ = {first}; !queue_.empty();) {
      const Vertex v = queue_.back();
      queue_.pop_back();
      for (const Vertex next : graph_.neighbours(v)) {
        if (degree_[next] == 0) continue;
        if (--degree_[next] > 1) continue;
        degree_[next] = 0;
        queue_.push_back(next);
      }
    }
  }

  /// An edge to a vertex that was reached before, and is no nearer to the root, closes a cycle.
  void search_from(Vertex root, Budget& budget) {
    queue_ = {root};
    distance_[root] = 0;
    for (std::size_t i = 0; i < queue_.size() && 2 * distance_[queue_[i]] + 1 < best_; ++i) {
      const Vertex v = queue_[i];
      if (budget.tick(graph_.degree(v))) break;
      for (const Vertex next : graph_.neighbours(v)) {
        if (degree_[next] == 0) continue;
        if (distance_[next] == no_vertex) {
          distance_[next] = distance_[v] + 1;
          queue_.push_back(next);
        } else if (distance_[next] >= distance_[v]) {
          best_ = std::min(best_, distance_[v] + distance_[next] + 1);
        }
      }
    }
    for (const Vertex v : queue_) distance_[v] = no_vertex;
  }

  const Graph& graph_;
  std::vector<Vertex> degree_;  // Among the vertices that are left; 0 for the others.
  std::vector<Vertex> distance_;
  std::vector<Vertex> queue_;
  Vertex best_ = no_vertex;
};

}  // namespace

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

Vertex degeneracy(const Graph& graph) {
  std::vector<Vertex> degree(graph.vertex_count());  // Among those that are left.
  std::vector<Vertex> left(degree.size());
  std::iota(left.begin(), left.end(), 0);
  for (const Vertex v : left) degree[v] = graph.degree(v);
  // A vertex lasts for no more rounds than it has neighbours.
  for (Vertex most = 0;; ++most) {
    std::vector<Vertex> leaving;
    for (const Vertex v : left) {
      if (degree[v] <= most) leaving.push_back(v);
    }
    for (std::size_t i = 0; i < leaving.size(); ++i) {
      for (const Vertex next : graph.neighbours(leaving[i])) {
        if (degree[next] <= most) continue;
        if (--degree[next] == most) leaving.push_back(next);
      }
    }
    std::erase_if(left, [&](Vertex v) { return degree[v] <= most; });
    if (left.empty()) return most;
  }
}

std::optional<Vertex> girth(const Graph& graph, Budget& budget) {
  return GirthSearch(graph).shortest(budget);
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
