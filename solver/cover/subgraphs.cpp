#include <gallai/solver/cover/subgraphs.hpp>

#include <algorithm>

#include <gallai/solver/structure/components.hpp>

namespace gallai::solver::cover {

std::vector<VertexSet> components(const Graph& graph, std::span<const Vertex> members) {
  std::vector<VertexSet> found = components_among(graph, members);
  std::ranges::sort(found, {}, [](const VertexSet& set) { return std::pair(set.size(), set[0]); });
  return found;
}

VertexSet complement(Vertex count, std::span<const Vertex> set) {
  std::vector<bool> inside(count);
  for (const Vertex v : set) inside[v] = true;
  VertexSet rest;
  rest.reserve(count - set.size());
  for (Vertex v = 0; v < count; ++v) {
    if (!inside[v]) rest.push_back(v);
  }
  return rest;
}

Graph Subgraphs::induced(std::span<const Vertex> vertices) {
  const auto count = static_cast<Vertex>(vertices.size());
  edges_.clear();
  for (Vertex i = 0; i < count; ++i) {
    for (const Vertex next : graph_.neighbours(vertices[i])) {
      if (place_[next] != no_vertex) edges_.push_back({place_[next], i});
    }
    place_[vertices[i]] = i;
  }
  for (const Vertex v : vertices) place_[v] = no_vertex;
  return {count, edges_};
}

}  // namespace gallai::solver::cover
