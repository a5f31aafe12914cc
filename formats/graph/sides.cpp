#include <gallai/formats/graph/sides.hpp>

#include <algorithm>
#include <array>
#include <iterator>
#include <set>
#include <unordered_set>
#include <utility>

#include <gallai/core/graph_edits.hpp>
#include <gallai/formats/graph/names.hpp>

namespace gallai::formats {
namespace {

using Names = std::vector<std::string>;

void tell_apart(Names& left, Names& right) {
  const std::unordered_set<std::string_view> on_the_left(left.begin(), left.end());
  std::unordered_set<std::string> shared;
  for (const std::string& name : right) {
    if (on_the_left.contains(name)) shared.insert(name);
  }
  if (shared.empty()) return;

  const auto is_lettered = [](const std::string& name) {
    return name.starts_with("L:") || name.starts_with("R:");
  };
  const bool numbers =
      std::ranges::all_of(left, is_natural) && std::ranges::all_of(right, is_natural);
  const bool all =
      numbers || std::ranges::any_of(left, is_lettered) || std::ranges::any_of(right, is_lettered);
  const std::string colon = numbers ? "" : ":";
  for (const auto& [names, letter] : {std::pair{&left, "L" + colon}, {&right, "R" + colon}}) {
    for (std::string& name : *names) {
      if (all || shared.contains(name)) name.insert(0, letter);
    }
  }
}

/// Numbers the vertices at one end of the edges from `first`, and gives their names: in rising
/// order if they are numbers, and otherwise as they first appear at that end.
Names take_side(RawGraph& graph, Vertex Edge::* end, Vertex first) {
  std::vector<Vertex> place(graph.vertex_count, no_vertex);
  std::vector<Vertex> members;
  for (const Edge& edge : graph.edges) {
    const Vertex v = edge.*end;
    if (v != no_vertex && std::exchange(place[v], 0) == no_vertex) members.push_back(v);
  }
  if (!std::holds_alternative<TextNames>(graph.names)) std::ranges::sort(members);
  Names names;
  for (const Vertex v : members) {
    place[v] = first++;
    names.push_back(graph.name(v));
  }
  for (Edge& edge : graph.edges) {
    if (edge.*end != no_vertex) edge.*end = place[edge.*end];
  }
  return names;
}

}  // namespace

void set_sides(const Reading& in, RawGraph& graph, Names left, Names right) {
  tell_apart(left, right);
  const auto left_count = static_cast<Vertex>(left.size());
  std::ranges::move(right, std::back_inserter(left));
  graph.vertex_count = in.checked_vertex_count(left.size());
  if (follow_rule(left, SideNames{left_count})) {
    graph.names = SideNames{left_count};
  } else {
    graph.names = TextNames{std::move(left), left_count};
  }
}

RawGraph with_sides_apart(const Reading& in, RawGraph graph) {
  Names left = take_side(graph, &Edge::u, 0);
  Names right = take_side(graph, &Edge::v, static_cast<Vertex>(left.size()));
  set_sides(in, graph, std::move(left), std::move(right));
  return without_half_edges(std::move(graph));
}

RawGraph without_half_edges(RawGraph graph) {
  erase_edges(graph, [](Edge edge) { return std::max(edge.u, edge.v) == no_vertex; });
  return graph;
}

RawGraph with_declared_sides(const Reading& in, RawGraph graph, const Names& values) {
  if (in.options().bipartite == false || values.empty()) return graph;
  std::set<std::string> kinds(values.begin(), values.end());
  const auto crosses = [&](Edge edge) { return values[edge.u] != values[edge.v]; };
  if (kinds.size() > 2 || kinds.contains("") || !std::ranges::all_of(graph.edges, crosses)) {
    if (in.options().bipartite)
      in.refuse_at(
          1, "the nodes have no attribute \"bipartite\" with two values that each edge joins");
    return graph;
  }
  const bool worded = !is_real(values[0]) && !is_listed(lower_case(values[0]), "true false");
  if (kinds == std::set<std::string>{"1"}) kinds.insert("0");
  const std::string& left = worded ? values[0] : *kinds.begin();
  const auto left_count = static_cast<Vertex>(std::ranges::count(values, left));
  std::array<Names, 2> names;
  std::vector<Vertex> place;
  for (Vertex v = 0; v < graph.vertex_count; ++v) {
    Names& side = names[values[v] == left ? 0 : 1];
    place.push_back(static_cast<Vertex>(side.size()) + (values[v] == left ? 0 : left_count));
    side.push_back(graph.name(v));
  }
  graph = reordered(graph, place, {});
  set_sides(in, graph, std::move(names[0]), std::move(names[1]));
  kinds.erase(values[0]);
  if (worded && !kinds.empty()) graph.side_titles = {values[0], *kinds.begin()};
  return graph;
}

}  // namespace gallai::formats
