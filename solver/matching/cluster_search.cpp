#include <gallai/solver/matching/cluster_search.hpp>

#include <bit>

#include <gallai/solver/matching/arcs.hpp>

namespace gallai::solver {

ClusterSearch::ClusterSearch(const Graph& graph, Vertex radius, Meter& meter)
    : graph_(graph), radius_(radius), meter_(meter), places_(graph.vertex_count(), 0) {}

std::span<const Vertex> ClusterSearch::take_cluster(Vertex first, std::size_t enough) {
  cluster_.assign(1, first);
  for (std::size_t i = 0; i < cluster_.size() && cluster_.size() < enough; ++i) {
    const Vertex centre = cluster_[i];
    for (Places found = shortest_odd_cycles(centre); found != 0; found &= found - 1) {
      cluster_.push_back(ball_[static_cast<std::size_t>(std::countr_zero(found))]);
      places_[cluster_.back()] = taken;
    }
    places_[centre] = taken;
  }
  return cluster_;
}

/// The other vertices of those through `centre`. In a breadth-first search, each such cycle is an
/// edge within a level, whose ends have disjoint paths back.
ClusterSearch::Places ClusterSearch::shortest_odd_cycles(Vertex centre) {
  const std::size_t longest_row = room + 2 * std::size_t{graph_.degree(centre)};
  std::size_t arcs = 0;
  Places found = 0;
  size_ = 0;
  reach(centre, 0);
  for (std::size_t level = 0, i = 0; found == 0 && level <= radius_; ++level) {
    for (const std::size_t first = i, last = size_; i < last && arcs < 4 * longest_row; ++i) {
      arcs += graph_.degree(ball_[i]);
      for (const Vertex next : graph_.neighbours(ball_[i])) {
        const std::size_t j = places_[next];
        if (j < size_ && ball_[j] == next) {
          const bool closes = j >= first && j < last && (paths_[i] & paths_[j]) == 0;
          found |= closes ? paths_[i] | paths_[j] : 0;
        } else if (level < radius_ && j != taken && size_ < room &&
                   graph_.degree(next) <= longest_row) {
          reach(next, paths_[i] | Places{1} << size_);
        }
      }
    }
  }
  meter_.count(arcs);
  return found;
}

void ClusterSearch::reach(Vertex v, Places path) {
  prefetch(graph_.neighbours(v).data());
  places_[v] = static_cast<Byte>(size_);
  paths_[size_] = path;
  ball_[size_++] = v;
}

}  // namespace gallai::solver
