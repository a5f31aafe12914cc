#include <gallai/laboratory/conjecture/derivation.hpp>

#include <vector>

namespace gallai::lab {
namespace {

std::uint64_t pairs_among(std::uint64_t count) { return count * (count - 1) / 2; }

bool has_room_for(std::uint64_t edges, Budget& budget) {
  return edges <= most_derived_edges && !budget.tick(edges) &&
         budget.affords(4 * edges * sizeof(Edge));
}

std::optional<RawGraph> complement_of(const Graph& graph, Budget& budget) {
  const Vertex n = graph.vertex_count();
  if (!has_room_for(pairs_among(n) - graph.edge_count(), budget)) return std::nullopt;
  RawGraph complement{.vertex_count = n};
  std::vector<Vertex> marked_by(n, no_vertex);
  for (Vertex v = 0; v < n; ++v) {
    for (const Vertex next : graph.neighbours(v)) marked_by[next] = v;
    for (Vertex u = 0; u < v; ++u) {
      if (marked_by[u] != v) complement.edges.push_back({u, v});
    }
  }
  return complement;
}

std::optional<RawGraph> line_graph_of(const Graph& graph, Budget& budget) {
  std::uint64_t edges = 0;
  for (Vertex v = 0; v < graph.vertex_count(); ++v) edges += pairs_among(graph.degree(v));
  if (!has_room_for(edges, budget)) return std::nullopt;
  RawGraph line;
  std::vector<std::vector<Vertex>> meeting_at(graph.vertex_count());
  for (const auto [u, v] : graph.edges()) {
    for (const Vertex end : {u, v}) {
      for (const Vertex earlier : meeting_at[end])
        line.edges.push_back({earlier, line.vertex_count});
      meeting_at[end].push_back(line.vertex_count);
    }
    ++line.vertex_count;
  }
  return line;
}

/// It keeps direction, loops and repeated edges, which geography may need.
RawGraph without_vertex(const RawGraph& graph, Vertex gone) {
  RawGraph rest{.vertex_count = graph.vertex_count - 1,
                .directed = graph.directed,
                .multigraph = graph.multigraph};
  for (const auto [u, v] : graph.edges) {
    if (u != gone && v != gone) rest.edges.push_back({u > gone ? u - 1 : u, v > gone ? v - 1 : v});
  }
  return rest;
}

}  // namespace

std::optional<RawGraph> derived_graph(Derivation derivation, Facts& facts, Edge removed) {
  if (derivation == Derivation::complement) return complement_of(facts.graph(), facts.budget);
  if (derivation == Derivation::line_graph) return line_graph_of(facts.graph(), facts.budget);
  if (facts.budget.tick(facts.raw().edges.size())) return std::nullopt;
  if (derivation == Derivation::without_vertex) return without_vertex(facts.raw(), removed.u);
  RawGraph rest{.vertex_count = facts.raw().vertex_count, .edges = facts.graph().edges()};
  std::erase(rest.edges, removed);
  return rest;
}

}  // namespace gallai::lab
