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
bool mostly(std::size_t bound, Holds holds, std::size_t samples = 31) {
  std::size_t ayes = 0;
  for (std::size_t i = 0; i < samples && bound > 0; ++i) {
    ayes += holds(static_cast<Vertex>(mix(i, bound) % bound)) ? 1U : 0U;
  }
  return ayes > samples / 2;
}

std::span<const Vertex> first_neighbours(const Graph& graph, Vertex v) {
  return graph.neighbours(v).first(std::min<Vertex>(graph.degree(v), 6));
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

/// Whether at most one vertex in `bound` has this degree, to judge by every 61st.
bool is_rare(const Graph& graph, Vertex degree, std::size_t bound) {
  constexpr Vertex step = 61;
  std::size_t count = 0;
  for (Vertex v = 0; v < graph.vertex_count(); v += step) {
    count += graph.degree(v) == degree ? 1U : 0U;
  }
  return count * step * bound <= graph.vertex_count();
}

bool is_large_and_scattered(const Graph& graph) {
  return graph.vertex_count() >= 250'000 && !is_rich(graph) && !is_in_local_order(graph);
}

}  // namespace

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

bool is_narrow(const Graph& graph) {
  constexpr std::size_t depth = 8;
  constexpr std::size_t most_within = 64;
  const auto grows_slowly = [&](Vertex centre) {
    std::vector<Vertex> ball{centre};
    for (std::size_t level = 0, head = 0; level < depth; ++level) {
      for (const std::size_t end = ball.size(); head < end; ++head) {
        for (const Vertex next : graph.neighbours(ball[head])) {
          if (std::ranges::find(ball, next) == ball.end()) ball.push_back(next);
          if (ball.size() > most_within) return false;
        }
      }
    }
    return ball.size() > 2 * depth;
  };
  return graph.vertex_count() > 16 * most_within && mostly(graph.vertex_count(), grows_slowly, 5);
}

bool is_scattered_sheet(const Graph& graph) {
  if (!is_large_and_scattered(graph)) return false;
  const auto widest = static_cast<std::size_t>(8 * std::sqrt(graph.vertex_count()));
  return is_rare(graph, 1, 128) && is_rare(graph, 2, 4) &&
         has_levels_within(graph, 24, widest, 6 * widest);
}

bool is_scattered_ring(const Graph& graph) {
  if (!is_large_and_scattered(graph)) return false;
  const Vertex n = graph.vertex_count();
  return graph.edge_count() <= n + n / 4 + 1 && has_levels_within(graph, 0, 48, 4096) &&
         count_of_degree(graph, 1) == 0;
}

}  // namespace gallai::solver
