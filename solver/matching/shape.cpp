#include <gallai/solver/matching/shape.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

#include <gallai/core/random.hpp>
#include <gallai/solver/matching/sides.hpp>

namespace gallai::solver {
namespace {

/// Whether `holds` is true at more than half of a fixed sample of the numbers below `bound`.
template <typename Holds>
bool mostly(std::size_t bound, Holds holds) {
  constexpr std::size_t samples = 31;
  std::size_t ayes = 0;
  for (std::size_t i = 0; i < samples && bound > 0; ++i) {
    ayes += holds(static_cast<Vertex>(mix(i, bound) % bound)) ? 1U : 0U;
  }
  return ayes > samples / 2;
}

std::span<const Vertex> first_neighbours(const Graph& graph, Vertex v) {
  return graph.neighbours(v).first(std::min<Vertex>(graph.degree(v), 6));
}

/// Whether the first levels of a breadth-first search are wider than those of a chain, once they
/// have had time to grow, and no wider than a few times the side of a square.
bool has_levels_of_a_sheet(const Graph& graph) {
  constexpr std::size_t narrowest = 24;
  const auto widest = static_cast<std::size_t>(8 * std::sqrt(graph.vertex_count()));
  const std::size_t vertices = 6 * widest;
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

/// Whether at most one vertex in `bound` has this degree, to judge by every 61st.
bool is_rare(const Graph& graph, Vertex degree, std::size_t bound) {
  constexpr Vertex step = 61;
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
  constexpr Vertex most_vertices = 2048;
  const std::size_t n = graph.vertex_count();
  const bool is_in_pieces = graph.edge_count() <= n / 4 * 3;
  const bool order_matters = graph.edge_count() >= 10 * n;
  return n <= most_vertices && (is_in_pieces || (is_dense(graph) && !order_matters));
}

Vertex count_of_degree(const Graph& graph, Vertex degree) {
  const std::span<const std::uint32_t> offsets = graph.offsets();
  Vertex count = 0;
  for (std::size_t v = 1; v < offsets.size(); ++v) {
    count += offsets[v] - offsets[v - 1] == degree ? 1 : 0;
  }
  return count;
}

bool is_lopsided(const Graph& graph) {
  const std::optional<Vertex> split = apparent_split(graph);
  return split && std::min(*split, graph.vertex_count() - *split) <= graph.vertex_count() / 5 * 2;
}

bool is_skewed(const Graph& graph) {
  constexpr Vertex high_degree = 24;
  return mostly(graph.targets().size(),
                [&](Vertex arc) { return graph.degree(graph.targets()[arc]) >= high_degree; });
}

bool is_in_local_order(const Graph& graph) {
  const Vertex near = graph.vertex_count() / 512;
  return graph.vertex_count() > 1 && mostly(graph.vertex_count() - 1, [&](Vertex v) {
           return std::ranges::any_of(first_neighbours(graph, v), [&](Vertex a) {
             return std::ranges::any_of(first_neighbours(graph, v + 1), [&](Vertex b) {
               return std::max(a, b) - std::min(a, b) <= near;
             });
           });
         });
}

bool is_scattered_sheet(const Graph& graph) {
  constexpr Vertex least_uncached = 250'000;
  constexpr std::size_t vertices_per_leaf = 128;  // With more leaves, peeling does the work,
  constexpr std::size_t vertices_per_link = 4;    // and with more of degree 2, folding does.
  if (graph.vertex_count() < least_uncached || is_dense(graph) || is_in_local_order(graph)) {
    return false;
  }
  return is_rare(graph, 1, vertices_per_leaf) && is_rare(graph, 2, vertices_per_link) &&
         has_levels_of_a_sheet(graph);
}

}  // namespace gallai::solver
