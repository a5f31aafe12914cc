#include <gallai/solver/matching/start/shape.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <ranges>
#include <vector>

#include <gallai/core/random.hpp>
#include <gallai/solver/matching/search/sides.hpp>

namespace gallai::solver {
namespace {

/// Whether `holds` is true at more than half of a fixed sample of the numbers below `bound`.
template <typename Holds>
bool mostly(std::size_t bound, Holds holds) {
  constexpr std::size_t samples = 31;  // Odd, and enough to tell a third from two thirds.
  std::size_t ayes = 0;
  for (std::size_t i = 0; i < samples && bound > 0; ++i) {
    ayes += holds(static_cast<Vertex>(mix(i, bound) % bound)) ? 1U : 0U;
  }
  return ayes > samples / 2;
}

/// Whether a breadth-first search meets so many vertices in levels that are at most `widest`, and
/// on average no narrower than `narrowest` once they have had time to grow.
bool has_levels_within(const Graph& graph, std::size_t narrowest, std::size_t widest,
                       std::size_t vertices) {
  const auto centre = static_cast<Vertex>(mix(0, graph.vertex_count()) % graph.vertex_count());
  std::vector<bool> seen(graph.vertex_count());
  std::vector<Vertex> ball{centre};
  seen[centre] = true;
  for (std::size_t level = 0, head = 0; ball.size() < vertices; ++level) {
    if (head == ball.size() || ball.size() < level * std::min(level / 2, narrowest)) return false;
    for (const std::size_t end = ball.size(); head < end; ++head) {
      for (const Vertex next : graph.neighbours(ball[head])) {
        if (!seen[next]) ball.push_back(next);
        seen[next] = true;
      }
      if (ball.size() - end > widest) return false;
    }
  }
  return true;
}

/// Whether at most one vertex in `bound` has this degree, to judge by a sample.
bool is_rare(const Graph& graph, Vertex degree, std::size_t bound) {
  constexpr Vertex step = 61;  // A prime, which no lattice repeats at by chance.
  std::size_t count = 0;
  for (Vertex v = 0; v < graph.vertex_count(); v += step) {
    count += graph.degree(v) == degree ? 1U : 0U;
  }
  return count * step * bound <= graph.vertex_count();
}

/// A mean degree of 8 or more, at which most augmenting paths are short.
bool is_dense(const Graph& graph) { return graph.edge_count() / 4 >= graph.vertex_count(); }

}  // namespace

bool is_small_and_easy(const Graph& graph) {
  constexpr Vertex most_vertices = 2048;  // All of such a graph's arrays stay in the first cache.
  constexpr std::size_t edges_per_vertex_in_order = 10;
  const std::size_t n = graph.vertex_count();
  const bool is_in_pieces = graph.edge_count() <= n / 4 * 3;  // A mean degree of 1.5.
  const bool order_matters = graph.edge_count() >= edges_per_vertex_in_order * n;
  return n <= most_vertices && (is_in_pieces || (is_dense(graph) && !order_matters));
}

Vertex count_leaves(const Graph& graph) {
  const std::span<const std::uint32_t> offsets = graph.offsets();
  Vertex count = 0;
  for (std::size_t v = 1; v < offsets.size(); ++v) count += offsets[v] - offsets[v - 1] == 1;
  return count;
}

bool is_lopsided(const Graph& graph) {
  const std::optional<Vertex> split = apparent_split(graph);
  return split && std::min(*split, graph.vertex_count() - *split) <= graph.vertex_count() / 5 * 2;
}

bool is_skewed(const Graph& graph) {
  constexpr Vertex high_degree = 24;  // Above that of meshes in three dimensions.
  return mostly(graph.targets().size(),
                [&](Vertex arc) { return graph.degree(graph.targets()[arc]) >= high_degree; });
}

bool is_in_local_order(const Graph& graph) {
  const Vertex near = graph.vertex_count() / 512;  // By chance, one vertex in seven is so near.
  constexpr auto first_few = std::views::take(6);  // All of a row of a mesh.
  const auto is_near_next = [&](Vertex v) {
    return std::ranges::any_of(graph.neighbours(v) | first_few, [&](Vertex a) {
      const auto is_near = [&](Vertex b) { return std::max(a, b) - std::min(a, b) <= near; };
      return std::ranges::any_of(graph.neighbours(v + 1) | first_few, is_near);
    });
  };
  return graph.vertex_count() > 1 && mostly(graph.vertex_count() - 1, is_near_next);
}

bool is_narrow_band(const Graph& graph) {
  constexpr std::size_t widest = 12;  // In wider bands, trees pass one another.
  constexpr std::size_t sample = 512;
  constexpr std::size_t vertices_per_link = 8;  // With more of degree 2, folding does the work.
  return has_levels_within(graph, 0, widest, sample) && is_rare(graph, 2, vertices_per_link);
}

Plan::Layout scattered_layout(const Graph& graph) {
  using enum Plan::Layout;
  constexpr Vertex least_uncached = 250'000;  // The search's arrays then take 10 MB.
  const Vertex n = graph.vertex_count();
  if (n < least_uncached || is_dense(graph) || is_in_local_order(graph)) return automatic;

  constexpr std::size_t widest_of_ring = 48;  // Wider levels overlap their own cache misses.
  constexpr std::size_t sample_of_ring = 4096;
  if (is_thin(graph) && has_levels_within(graph, 0, widest_of_ring, sample_of_ring)) {
    return count_leaves(graph) == 0 ? ring : automatic;  // A leaf unravels it.
  }
  constexpr std::size_t vertices_per_leaf = 128;  // With more leaves, peeling does the work,
  constexpr std::size_t vertices_per_link = 4;    // and with more of degree 2, folding does.
  constexpr std::size_t narrowest = 24;           // Wider than a chain,
  const auto widest = static_cast<std::size_t>(8 * std::sqrt(n));  // and a few sides of a square.
  const bool is_sheet = is_rare(graph, 1, vertices_per_leaf) &&
                        is_rare(graph, 2, vertices_per_link) &&
                        has_levels_within(graph, narrowest, widest, 6 * widest);
  return is_sheet ? sheet : automatic;
}

}  // namespace gallai::solver
