#include <gallai/problems/picture.hpp>

namespace gallai::problems {

Vertex saved_vertex(const RawGraph& graph, const Field& name) {
  if (name.is_number() && name.count() < graph.vertex_count) {
    return static_cast<Vertex>(name.count());
  }
  const auto found = find_vertex(graph.names, graph.vertex_count, name.required().text());
  if (!found) name.refuse("a vertex of the graph");
  return *found;
}

std::vector<Vertex> saved_vertices(const RawGraph& graph, const Field& names) {
  std::vector<Vertex> vertices;
  for (const Field& name : names.items()) vertices.push_back(saved_vertex(graph, name));
  return vertices;
}

std::vector<Edge> saved_edges(const RawGraph& graph, const Field& pairs) {
  std::vector<Edge> edges;
  for (const Field& pair : pairs.items()) {
    const std::vector<Vertex> ends = saved_vertices(graph, pair);
    if (ends.size() != 2) pair.refuse("a pair");
    edges.push_back({ends[0], ends[1]});
  }
  return edges;
}

}  // namespace gallai::problems
