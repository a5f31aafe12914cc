#include <gallai/generators/shrink.hpp>

#include <algorithm>
#include <array>
#include <memory>
#include <set>

#include <gallai/core/graph.hpp>
#include <gallai/generators/building.hpp>

namespace gallai::generators {
namespace {

using Candidate = std::optional<RawGraph>;

/// Other names do not survive the loss or the exchange of vertices.
NumberedNames numbering(const RawGraph& graph) {
  const auto* numbered = std::get_if<NumberedNames>(&graph.names);
  return numbered != nullptr ? *numbered : NumberedNames{};
}

/// The subgraph on the other vertices, which close ranks. At least one must stay.
Candidate without(const RawGraph& graph, const std::function<bool(Vertex)>& dropped) {
  Candidate made;
  RawGraph& rest = made.emplace();
  rest.directed = graph.directed;
  rest.multigraph = graph.multigraph;
  std::vector<Vertex> label(graph.vertex_count, no_vertex);
  const std::optional<Vertex> left = graph.left_count();
  Vertex left_kept = 0;
  for (Vertex v = 0; v < graph.vertex_count; ++v) {
    if (!dropped(v)) label[v] = rest.vertex_count++;
    if (v < left) left_kept = rest.vertex_count;
  }
  if (rest.vertex_count == 0 || rest.vertex_count == graph.vertex_count) return std::nullopt;
  rest.names = numbering(graph);
  if (left) rest.names = SideNames{left_kept};
  for (const auto [u, v] : graph.edges) {
    if (label[u] != no_vertex && label[v] != no_vertex) rest.edges.push_back({label[u], label[v]});
  }
  return made;
}

Candidate drop_vertices(const RawGraph& graph, std::size_t i) {
  const auto run = Runs{graph.vertex_count}[i];
  return without(graph, [run](Vertex v) { return v >= run.first && v < run.second; });
}

Candidate drop_edges(const RawGraph& graph, std::size_t i) {
  const auto [first, last] = Runs{graph.edges.size()}[i];
  if (first == last) return std::nullopt;
  RawGraph rest = graph;
  rest.edges.erase(rest.edges.begin() + static_cast<std::ptrdiff_t>(first),
                   rest.edges.begin() + static_cast<std::ptrdiff_t>(last));
  return rest;
}

/// Two vertices at once keep the parity, on which most of matching theory turns.
Candidate drop_ends(const RawGraph& graph, std::size_t i) {
  return without(graph, [edge = graph.edges[i]](Vertex v) { return v == edge.u || v == edge.v; });
}

/// Merges a vertex of degree two and its two neighbours into one vertex.
Candidate shorten_path(const RawGraph& graph, std::size_t middle) {
  std::vector<Vertex> ends;
  for (const auto [u, v] : graph.edges) {
    if ((u == middle) != (v == middle)) ends.push_back(u == middle ? v : u);
  }
  if (ends.size() != 2 || ends[0] == ends[1]) return std::nullopt;
  RawGraph merged = graph;
  merged.edges.clear();
  std::set<Vertex> joined{ends[0]};
  for (Edge edge : graph.edges) {
    if (edge.u == ends[1]) edge.u = ends[0];
    if (edge.v == ends[1]) edge.v = ends[0];
    const bool at_merged = edge.u == ends[0] || edge.v == ends[0];
    if (!at_merged || joined.insert(edge.u ^ edge.v ^ ends[0]).second) merged.edges.push_back(edge);
  }
  return without(merged, [&](Vertex v) { return v == middle || v == ends[1]; });
}

/// Drops the ends of an edge, and joins each other neighbour of one to a neighbour of the other.
Candidate splice(const RawGraph& graph, std::size_t i, std::size_t turns) {
  const Edge gone = graph.edges[i];
  const Graph simple(graph.vertex_count, graph.edges);
  const auto others = [&](Vertex end, Vertex other_end) {
    std::vector<Vertex> all(simple.neighbours(end).begin(), simple.neighbours(end).end());
    std::erase(all, other_end);
    return all;
  };
  const std::vector<Vertex> tails = others(gone.v, gone.u);
  const std::vector<Vertex> heads = others(gone.u, gone.v);
  if (tails.size() != heads.size()) return std::nullopt;
  RawGraph joined = graph;
  for (std::size_t k = 0; k < tails.size(); ++k) {
    joined.edges.push_back({tails[k], heads[(k + turns) % heads.size()]});
  }
  if (Graph(joined.vertex_count, joined.edges).edge_count() < simple.edge_count() + tails.size()) {
    return std::nullopt;
  }
  return drop_ends(joined, i);
}

Candidate if_tidier(const RawGraph& graph, RawGraph changed) {
  return changed.edges < graph.edges ? Candidate(std::move(changed)) : std::nullopt;
}

/// Numbers the vertices of each side as they appear in the edges.
Candidate renumber(const RawGraph& graph, std::size_t /*only*/) {
  const Vertex left = graph.left_count().value_or(0);
  std::vector<Vertex> label(graph.vertex_count, no_vertex);
  std::array<Vertex, 2> next{0, left};
  const auto meet = [&](Vertex v) {
    if (label[v] == no_vertex) label[v] = next[v < left ? 0 : 1]++;
  };
  for (const auto [u, v] : graph.edges) {
    meet(u);
    meet(v);
  }
  for (Vertex v = 0; v < graph.vertex_count; ++v) meet(v);
  RawGraph changed = graph;
  relabel(changed, label);
  if (!graph.left_count()) changed.names = numbering(graph);
  return if_tidier(graph, std::move(changed));
}

/// Puts the lesser end first in a run of edges, and sorts the run.
Candidate sort_edges(const RawGraph& graph, std::size_t i) {
  const auto [first, last] = Runs{graph.edges.size()}[i];
  RawGraph changed = graph;
  const std::span run = std::span(changed.edges).subspan(first, last - first);
  if (!graph.directed) put_lesser_ends_first(run);
  std::ranges::sort(run);
  return if_tidier(graph, std::move(changed));
}

}  // namespace

Shrinks<RawGraph> graph_shrinks(RawGraph graph) {
  struct Step {
    Candidate (*make)(const RawGraph&, std::size_t);
    std::size_t count;
  };
  const std::size_t edges = graph.edges.size();
  const std::array<Step, 6> steps{{{drop_vertices, Runs{graph.vertex_count}.count()},
                                   {shorten_path, graph.vertex_count},
                                   {drop_edges, Runs{edges}.count()},
                                   {drop_ends, edges},
                                   {renumber, 1},
                                   {sort_edges, Runs{edges}.count()}}};
  // The kinds take turns, so that none has to wait for the thousands of another that are in vain.
  return {steps.size() * std::ranges::max(steps, {}, &Step::count).count,
          [steps, shared = std::make_shared<RawGraph>(std::move(graph))](std::size_t place) {
            const Step& step = steps[place % steps.size()];
            const std::size_t i = place / steps.size();
            return i < step.count ? step.make(*shared, i) : std::nullopt;
          }};
}

Shrinks<RawGraph> splices(RawGraph graph) {
  const auto shared = std::make_shared<const RawGraph>(std::move(graph));
  return {2 * shared->edges.size(),
          [shared](std::size_t place) { return splice(*shared, place / 2, place % 2); }};
}

}  // namespace gallai::generators
