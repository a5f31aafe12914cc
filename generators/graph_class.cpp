#include <gallai/generators/graph_class.hpp>

#include <algorithm>
#include <array>
#include <sstream>
#include <utility>

#include <gallai/core/bipartition.hpp>
#include <gallai/core/disjoint_sets.hpp>
#include <gallai/core/error.hpp>
#include <gallai/core/graph_edits.hpp>
#include <gallai/core/text.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/generators/classic.hpp>
#include <gallai/generators/nauty.hpp>

namespace gallai::generators {
namespace {

struct NamedClass {
  std::string_view name;
  GraphClass members;
};

/// A class comes before those that hold it.
constexpr auto named_classes = std::to_array<NamedClass>({
    {"tree", {.connected = true, .bipartite = true, .tree = true}},
    {"connected-bipartite", {.connected = true, .bipartite = true}},
    {"biconnected", {.connected = true, .biconnected = true}},
    {"connected", {.connected = true}},
    {"bipartite", {.bipartite = true}},
    {"regular", {.regular = true}},
    {"cubic", {.cubic = true}},
    {"triangle-free", {.triangle_free = true}},
    {"claw-free", {.claw_free = true}},
    {"planar", {.planar = true}},
    {"tournament", {.digraph = true, .tournament = true}},
    {"digraph", {.digraph = true}},
    {"all", {}},
});

bool is_connected(const RawGraph& graph) {
  DisjointSets components(graph.vertex_count);
  for (const auto [u, v] : graph.edges) components.merge(u, v);
  return graph.vertex_count > 0 && components.size_of(0) == graph.vertex_count;
}

/// Of a connected graph. A vertex cuts off a subtree of a depth-first search if no edge from there
/// returns to an earlier one.
bool is_biconnected(const Graph& graph) {
  if (graph.vertex_count() < 3) return false;
  std::vector<Vertex> number(graph.vertex_count(), no_vertex);
  std::vector<Vertex> earliest(graph.vertex_count());
  Vertex count = 1;
  number[0] = 0;
  for (std::vector<std::pair<Vertex, Vertex>> path{{0, 0}};;) {
    auto& [v, followed] = path.back();
    if (followed < graph.degree(v)) {
      const Vertex next = graph.neighbours(v)[followed++];
      earliest[v] = std::min(earliest[v], number[next]);
      if (number[next] != no_vertex) continue;
      earliest[next] = number[next] = count++;
      path.emplace_back(next, 0);
      continue;
    }
    const Vertex reached = earliest[v];
    path.pop_back();
    const Vertex parent = path.back().first;
    if (parent == 0) return count == graph.vertex_count();
    if (reached >= number[parent]) return false;
    earliest[parent] = std::min(earliest[parent], reached);
  }
}

bool is_regular_digraph(const RawGraph& graph) {
  std::vector<Vertex> degrees(2 * std::size_t{graph.vertex_count});
  const RawGraph arcs{.vertex_count = graph.vertex_count, .edges = graph.edges, .directed = true};
  for (const auto [u, v] : without_repeats(without_loops(arcs)).edges) {
    ++degrees[u];
    ++degrees[std::size_t{graph.vertex_count} + v];
  }
  return std::ranges::adjacent_find(degrees, std::not_equal_to{}) == degrees.end();
}

bool has_triangle(const Graph& graph) {
  std::vector<Vertex> next_to(graph.vertex_count(), no_vertex);
  for (Vertex u = 0; u < graph.vertex_count(); ++u) {
    for (const Vertex v : graph.neighbours(u)) next_to[v] = u;
    for (const Vertex v : graph.neighbours(u)) {
      // From the end of greater degree, so that a hub's neighbours are not read again and again.
      if (graph.neighbours(v).size() > graph.neighbours(u).size()) continue;
      if (std::ranges::any_of(graph.neighbours(v), [&](Vertex w) { return next_to[w] == u; })) {
        return true;
      }
    }
  }
  return false;
}

/// Whether some vertex has three neighbours of which no two are adjacent.
bool has_claw(const Graph& graph) {
  std::vector<Vertex> next_to(graph.vertex_count(), no_vertex);
  const auto apart_from = [&](Vertex leaf, std::span<const Vertex> others) {
    for (const Vertex v : graph.neighbours(leaf)) next_to[v] = leaf;
    std::vector<Vertex> apart;
    for (const Vertex v : others) {
      if (v > leaf && next_to[v] != leaf) apart.push_back(v);
    }
    return apart;
  };
  for (Vertex centre = 0; centre < graph.vertex_count(); ++centre) {
    for (const Vertex first : graph.neighbours(centre)) {
      const std::vector<Vertex> apart = apart_from(first, graph.neighbours(centre));
      const auto has_third = [&](Vertex second) { return !apart_from(second, apart).empty(); };
      if (std::ranges::any_of(apart, has_third)) return true;
    }
  }
  return false;
}

bool meets_all_but_planarity(const GraphClass& wanted, const RawGraph& graph) {
  if (wanted.connected && !is_connected(graph)) return false;
  if (wanted == GraphClass{.connected = wanted.connected}) return true;
  if (wanted.digraph && !graph.directed) return false;
  const Graph simple(graph.vertex_count, graph.edges);
  const Vertex n = simple.vertex_count();
  for (Vertex v = 0; v < n; ++v) {
    const Vertex degree = simple.degree(v);
    if (!wanted.allows_degree(degree) || (wanted.cubic && degree != 3)) return false;
    if (wanted.regular && !wanted.digraph && degree != simple.degree(0)) return false;
  }
  if (wanted.biconnected && !is_biconnected(simple)) return false;
  if (wanted.tournament &&
      (simple.edge_count() != pair_count(n) || graph.edges.size() != pair_count(n))) {
    return false;
  }
  if (wanted.regular && wanted.digraph && !is_regular_digraph(graph)) return false;
  return (!wanted.tree || simple.edge_count() < n) &&
         (!wanted.bipartite || two_colouring(simple)) &&
         (!wanted.triangle_free || !has_triangle(simple)) &&
         (!wanted.claw_free || !has_claw(simple));
}

}  // namespace

bool GraphClass::contains(const RawGraph& graph, const Budget& budget) const {
  return meets_all_but_planarity(*this, graph) && (!planar || are_planar({&graph, 1}, budget)[0]);
}

std::vector<bool> GraphClass::members(std::span<const RawGraph> graphs,
                                      const Budget& budget) const {
  std::vector<bool> within = planar ? are_planar(graphs, budget) : std::vector(graphs.size(), true);
  for (std::size_t i = 0; i < graphs.size(); ++i) {
    within[i] = within[i] && meets_all_but_planarity(*this, graphs[i]);
  }
  return within;
}

GraphClass GraphClass::operator&(GraphClass other) const {
  for (const auto property :
       {&GraphClass::connected, &GraphClass::bipartite, &GraphClass::tree, &GraphClass::regular,
        &GraphClass::cubic, &GraphClass::triangle_free, &GraphClass::claw_free, &GraphClass::planar,
        &GraphClass::digraph, &GraphClass::tournament, &GraphClass::biconnected}) {
    other.*property = other.*property || this->*property;
  }
  other.min_degree = std::max(min_degree, other.min_degree);
  if (max_degree) other.max_degree = std::min(*max_degree, other.max_degree.value_or(*max_degree));
  return other;
}

std::string GraphClass::name() const {
  std::string names;
  GraphClass named;
  for (const auto& [part, members] : named_classes) {
    if ((*this & members) != *this || (named & members) == named) continue;
    named = named & members;
    names += (names.empty() ? "" : ",") + std::string(part);
  }
  return names.empty() ? "all" : names;
}

std::vector<std::string> class_names() {
  std::vector<std::string> names;
  names.reserve(named_classes.size());
  for (const NamedClass& each : named_classes) names.emplace_back(each.name);
  return names;
}

GraphClass parse_class(std::string_view names) {
  GraphClass all;
  std::istringstream list(std::string(names) + ",");
  for (std::string name; std::getline(list, name, ',');) {
    const auto found = std::ranges::find(named_classes, trimmed(name), &NamedClass::name);
    if (found == named_classes.end()) {
      const std::vector<std::string> known = class_names();
      const std::string hint = did_you_mean(name, known);
      throw InputError("no class of graphs is named " + in_quotes(name) +
                       (hint.empty() ? "; there are " + listed(known) : hint));
    }
    all = all & found->members;
  }
  return all;
}

}  // namespace gallai::generators
