#include <gallai/solver/matching/search/odd_clusters.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <numeric>
#include <ranges>
#include <unordered_map>
#include <utility>
#include <vector>

#include <gallai/solver/matching/start/karp_sipser.hpp>
#include <gallai/solver/matching/start/start.hpp>
#include <gallai/solver/matching/support/quotient.hpp>
#include <gallai/solver/matching/support/walking.hpp>

namespace gallai::solver {
namespace {

/// A sample of witnesses, of which so many must lie in clusters for merging to change much.
constexpr std::size_t witness_count = 16;
constexpr std::size_t least_clustered = 6;

/// With more odd cycles left in a sample, the merged graph is no easier.
constexpr std::size_t most_clashes = 4;

/// Divides a graph into clusters, each held together by odd cycles of at most 2 `radius` + 1 edges.
/// A vertex on no such cycle is a cluster by itself. All of them take O(n + m) time.
class ClusterSearch {
 public:
  ClusterSearch(const Graph& graph, Vertex radius, Meter& meter)
      : graph_(graph), radius_(radius), meter_(meter), places_(graph.vertex_count(), 0) {}

  [[nodiscard]] bool is_taken(Vertex v) const { return places_[v] == taken; }

  /// The cluster of a vertex that is not taken yet, which stops growing once it has `enough`
  /// vertices. The next call overwrites it.
  std::span<const Vertex> take_cluster(Vertex first, std::size_t enough = max_vertices) {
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

 private:
  using Places = std::uint64_t;  ///< A bit for each place in the ball.
  static constexpr std::size_t room = 64;
  static constexpr Byte taken = room;

  /// The other vertices of those through `centre`. In a breadth-first search, each such cycle is an
  /// edge within a level, whose ends have disjoint paths back.
  Places shortest_odd_cycles(Vertex centre) {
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

  void reach(Vertex v, Places path) {
    prefetch(graph_.neighbours(v).data());
    places_[v] = static_cast<Byte>(size_);
    paths_[size_] = path;
    ball_[size_++] = v;
  }

  const Graph& graph_;
  Vertex radius_;
  Meter& meter_;
  Array<Byte> places_;  ///< Where each vertex last stood in the ball, so that nothing is reset.
  std::array<Vertex, room> ball_{};
  std::array<Places, room> paths_{};  ///< From each vertex back to the centre, without that.
  std::size_t size_ = 0;
  std::vector<Vertex> cluster_;
};

/// How many of some evenly spaced witnesses lie in a cluster. Nothing, if the clusters run
/// together.
std::optional<std::size_t> count_clustered(const Graph& graph, std::span<const Vertex> witnesses,
                                           Vertex radius, Meter& meter) {
  constexpr std::size_t large = 256;  // No cluster that acts like one vertex is so large.
  ClusterSearch search(graph, radius, meter);
  std::size_t count = 0;
  for (std::size_t i = 0; i < witness_count; ++i) {
    const Vertex v = witnesses[i * witnesses.size() / witness_count];
    const bool is_in_earlier = search.is_taken(v);
    const std::size_t size = is_in_earlier ? 0 : search.take_cluster(v, large).size();
    if (size >= large) return std::nullopt;
    count += is_in_earlier || size > 1 ? 1 : 0;
  }
  return count;
}

/// Gives the clusters around `centre` their sides, in breadth-first order. Each clash shows an odd
/// cycle that lies in none of them. A component too small for a sample says nothing.
std::optional<std::size_t> count_clashes(const Graph& graph, Vertex centre, Vertex radius,
                                         Meter& meter) {
  constexpr std::size_t least_sample = 2048;
  constexpr std::size_t most_followed = 8;  // Of each row, so that no hub fills the sample.
  const std::size_t sample = least_sample + graph.vertex_count() / 64;  // To close long cycles.
  ClusterSearch search(graph, radius, meter);
  std::unordered_map<Vertex, bool> sides;
  std::vector<std::pair<Vertex, bool>> queue{{centre, false}};
  std::size_t clashes = 0;
  for (std::size_t head = 0;
       head < queue.size() && sides.size() < sample && clashes <= most_clashes; ++head) {
    const auto [first, side] = queue[head];
    if (search.is_taken(first)) {
      clashes += sides.at(first) != side ? 1U : 0U;
      continue;
    }
    for (const Vertex v : search.take_cluster(first, sample)) {
      sides[v] = side;
      for (const Vertex next : graph.neighbours(v) | std::views::take(most_followed)) {
        if (!search.is_taken(next)) queue.emplace_back(next, !side);
      }
    }
  }
  if (clashes <= most_clashes && sides.size() < least_sample) return std::nullopt;
  return clashes;
}

/// Gives nothing if there is no cluster.
std::optional<Quotient> merge_odd_clusters(const Graph& graph, Vertex radius, Meter& meter) {
  const Vertex n = graph.vertex_count();
  Array<Vertex> first(n);
  std::iota(first.begin(), first.end(), Vertex{0});
  ClusterSearch search(graph, radius, meter);
  bool has_cluster = false;
  for (Vertex v = 0; v < n; ++v) {
    if (n - v > lookahead) {
      for (const Vertex next : graph.neighbours(v + Vertex{lookahead}))
        prefetch(&graph.offsets()[next]);
      for (const Vertex next : graph.neighbours(v + Vertex{lookahead} / 2))
        prefetch(graph.neighbours(next).data());
    }
    if (search.is_taken(v)) continue;
    const std::span<const Vertex> cluster = search.take_cluster(v);
    if (cluster.size() % 2 == 0) continue;
    for (const Vertex member : cluster) first[member] = v;
    has_cluster = has_cluster || cluster.size() > 1;
  }
  if (!has_cluster) return std::nullopt;
  return Quotient(graph, std::move(first), meter);
}

PartialMatching open_odd_clusters(const Graph& graph, const Quotient& merged, Mates of_merged,
                                  Meter& meter) {
  const Vertex n = graph.vertex_count();
  PartialMatching matching{Mates(n, no_vertex), {}, {}};
  merged.lift(std::move(of_merged), matching.mate);
  Worklist<Vertex> exposed(n);
  for (Vertex v = 0; v < n; ++v) exposed.push_if(matching.mate[v] == no_vertex, v);
  Degrees degrees(n, 0);
  const auto is_matched = [](Vertex mate) { return mate != no_vertex; };
  const auto count = [&](Vertex v, Vertex next) {
    const bool counts = !is_matched(matching.mate[next]) && degrees[v] != many_neighbours;
    degrees[v] = static_cast<Byte>(degrees[v] + (counts ? 1 : 0));
  };
  meter.count(for_each_arc(graph, exposed.all(), matching.mate.data(), is_matched, count));
  guess_core(graph, std::move(degrees), matching, false, meter);
  return with_roots(graph, std::move(matching.mate));
}

}  // namespace

std::optional<Vertex> odd_cluster_radius(const Graph& graph, std::span<const Vertex> witnesses,
                                         Meter& meter) {
  constexpr Vertex most_radius = 4;          // The search's ball holds no more levels of degree 3.
  constexpr Vertex least_vertices = 16'384;  // Below this the samples cost as much as the forest.
  // A merged graph may be merged again. This bounds how often, since each turn costs some passes.
  constexpr std::size_t most_passes = 128;
  const bool is_late = meter.steps() / most_passes > graph.targets().size();
  const bool is_small = graph.vertex_count() < least_vertices || witnesses.size() < witness_count;
  if (is_late || is_small) return std::nullopt;
  std::optional<Vertex> best;
  std::size_t fewest = most_clashes + 1;
  for (Vertex radius = 1; radius <= most_radius && fewest > 0; ++radius) {
    const std::optional<std::size_t> clustered = count_clustered(graph, witnesses, radius, meter);
    if (!clustered) break;
    if (*clustered < least_clustered) continue;
    std::optional<std::size_t> clashes;
    for (std::size_t i = witness_count / 2; i < witness_count && !clashes; ++i) {
      clashes =
          count_clashes(graph, witnesses[i * witnesses.size() / witness_count], radius, meter);
    }
    if (!clashes || *clashes >= fewest) continue;
    best = radius;
    fewest = *clashes;
  }
  return best;
}

bool match_odd_clusters(const Graph& graph, PartialMatching& matching, Vertex radius,
                        Meter& meter) {
  const std::optional<Quotient> merged = merge_odd_clusters(graph, radius, meter);
  if (!merged) return false;
  PartialMatching opened = open_odd_clusters(
      graph, *merged, maximum_matching(merged->graph(), Plan::Start::automatic, meter), meter);
  if (count_exposed(opened.mate) >= count_exposed(matching.mate)) return false;
  matching = std::move(opened);
  return true;
}

}  // namespace gallai::solver
