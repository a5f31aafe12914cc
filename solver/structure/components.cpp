#include <gallai/solver/structure/components.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>

#include <gallai/core/disjoint_sets.hpp>

namespace gallai::solver {

std::vector<std::vector<Vertex>> components_among(const Graph& graph,
                                                  std::span<const Vertex> members) {
  DisjointSets sets(graph.vertex_count());
  Array<std::uint8_t> passed(graph.vertex_count(), 0);
  for (const Vertex v : members) {
    for (const Vertex next : graph.neighbours(v)) {
      if (next < v && passed[next] != 0) sets.merge(v, next);
    }
    passed[v] = 1;
  }
  std::vector<std::vector<Vertex>> found;
  Array<Vertex> number(graph.vertex_count(), no_vertex);
  for (const Vertex v : members) {
    Vertex& own = number[sets.find(v)];
    if (own == no_vertex) {
      own = static_cast<Vertex>(found.size());
      found.emplace_back().reserve(sets.size_of(v));
    }
    found[own].push_back(v);
  }
  return found;
}

// One number tells all about a vertex: `unseen`, its height on the stack of open vertices, or its
// component counted down from `no_vertex`. So a step costs one read and a minimum, whatever it
// meets.
StrongComponents strong_components(const Graph& graph, std::span<const Vertex> mate,
                                   std::span<const Vertex> members) {
  constexpr Vertex unseen = 0;
  struct Visit {
    std::uint32_t arc;  ///< The next one to follow.
    std::uint32_t end;
    Vertex height;
    Vertex low;  ///< The least height that its search has reached.
  };
  const std::span<const Vertex> targets = graph.targets();
  Array<Vertex> number(graph.vertex_count(), no_vertex);
  for (const Vertex v : members) number[v] = unseen;
  std::vector<Vertex> sizes;
  Array<Vertex> open(members.size());
  Array<Visit> path(members.size());
  Vertex height = 0;
  std::size_t depth = 0;
  const auto enter = [&](Vertex v) -> Visit {
    open[height] = v;
    number[v] = ++height;
    return {graph.offsets()[mate[v]], graph.offsets()[mate[v] + 1], height, height};
  };

  // The last component closes first, so this keeps independent ones in vertex order.
  for (std::size_t i = members.size(); i-- > 0;) {
    if (number[members[i]] != unseen) continue;
    for (Visit visit = enter(members[i]);; visit = path[--depth]) {
      while (visit.arc < visit.end) {
        const Vertex next = targets[visit.arc++];
        if (number[next] == unseen) {
          path[depth++] = std::exchange(visit, enter(next));
        } else {
          visit.low = std::min(visit.low, number[next]);
        }
      }
      if (visit.low == visit.height) {
        sizes.push_back(height + 1 - visit.height);
        const Vertex component = no_vertex - static_cast<Vertex>(sizes.size());
        while (height >= visit.height) number[open[--height]] = component;
      }
      if (depth == 0) break;
      path[depth - 1].low = std::min(path[depth - 1].low, visit.low);
    }
  }
  const Vertex lowest = no_vertex - static_cast<Vertex>(sizes.size());
  for (const Vertex v : members) number[v] -= lowest;
  std::ranges::reverse(sizes);
  return {std::move(number), std::move(sizes)};
}

}  // namespace gallai::solver
