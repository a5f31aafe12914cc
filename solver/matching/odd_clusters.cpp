#include <gallai/solver/matching/odd_clusters.hpp>

#include <algorithm>
#include <numeric>
#include <ranges>
#include <unordered_map>
#include <utility>
#include <vector>

#include <gallai/solver/matching/arcs.hpp>
#include <gallai/solver/matching/cluster_search.hpp>
#include <gallai/solver/matching/karp_sipser.hpp>
#include <gallai/solver/matching/quotient.hpp>
#include <gallai/solver/matching/start.hpp>
#include <gallai/solver/matching/worklist.hpp>

namespace gallai::solver {
namespace {

constexpr std::size_t witness_count = 16;
constexpr std::size_t most_clashes = 4;

/// How many of some evenly spaced witnesses lie in a cluster. Nothing, if the clusters run
/// together.
std::optional<std::size_t> count_clustered(const Graph& graph, std::span<const Vertex> witnesses,
                                           Vertex radius, Meter& meter) {
  constexpr std::size_t large = 256;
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
      for (const Vertex next : graph.neighbours(v) | std::views::take(8)) {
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
  meter.require(32 * (graph.edge_count() + n));
  Array<Vertex> first(n);
  std::iota(first.begin(), first.end(), Vertex{0});
  ClusterSearch search(graph, radius, meter);
  bool has_cluster = false;
  for (Vertex v = 0; v < n; ++v) {
    if (n - v > 16) {
      for (const Vertex next : graph.neighbours(v + 16)) prefetch(&graph.offsets()[next]);
      for (const Vertex next : graph.neighbours(v + 8)) prefetch(graph.neighbours(next).data());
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
  matching.roots.clear();
  for (const Vertex v : exposed.all()) {
    if (matching.mate[v] == no_vertex && graph.degree(v) != 0) matching.roots.push_back(v);
  }
  return matching;
}

}  // namespace

std::optional<Vertex> odd_cluster_radius(const Graph& graph, std::span<const Vertex> witnesses,
                                         Meter& meter) {
  constexpr Vertex most_radius = 4;
  // A merged graph may be merged again. This bounds how often, since each turn costs some passes.
  const bool is_late = meter.steps() / 128 > graph.targets().size();
  const bool is_small = graph.vertex_count() < 16'384 || witnesses.size() < witness_count;
  if (is_late || is_small) return std::nullopt;
  std::optional<Vertex> best;
  std::size_t fewest = most_clashes + 1;
  for (Vertex radius = 1; radius <= most_radius && fewest > 0; ++radius) {
    const std::optional<std::size_t> clustered = count_clustered(graph, witnesses, radius, meter);
    if (!clustered) break;
    if (*clustered < witness_count * 3 / 8) continue;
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
  const auto exposed = [](const Mates& mate) { return std::ranges::count(mate, no_vertex); };
  if (exposed(opened.mate) >= exposed(matching.mate)) return false;
  matching = std::move(opened);
  return true;
}

}  // namespace gallai::solver
