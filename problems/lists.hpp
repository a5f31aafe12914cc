#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include <gallai/core/instance.hpp>
#include <gallai/core/wording.hpp>

/// The lists in answers: how they are picked, and how people read them.
namespace gallai::problems {

/// The vertices whose entry in `values` is `wanted`, in ascending order.
template <typename Value>
[[nodiscard]] std::vector<Vertex> vertices_with(const std::vector<Value>& values, Value wanted) {
  std::vector<Vertex> vertices;
  for (Vertex v = 0; v < values.size(); ++v) {
    if (values[v] == wanted) vertices.push_back(v);
  }
  return vertices;
}

/// Each vertex's mate, or `no_vertex`.
[[nodiscard]] inline std::vector<Vertex> mates_of(const Graph& graph,
                                                  std::span<const Edge> matching) {
  std::vector<Vertex> mate(graph.vertex_count(), no_vertex);
  for (const auto [u, v] : matching) {
    mate[u] = v;
    mate[v] = u;
  }
  return mate;
}

/// The most items that a line of an answer shows, and the most moves that a player is offered.
inline constexpr std::size_t most_listed = 40;
inline constexpr std::size_t most_offered = 200;

/// "a, b, c", "a, b and 7 more" or "none".
template <typename Items, typename Spell>
[[nodiscard]] std::string first_few(const Items& items, std::size_t most, Spell spell) {
  std::vector<std::string> shown;
  for (const auto& item : items) {
    if (shown.size() == most) break;
    shown.push_back(spell(item));
  }
  return items.empty() ? "none" : listed(shown, items.size());
}

[[nodiscard]] inline std::string some_names(const Instance& instance,
                                            std::span<const Vertex> vertices) {
  return first_few(vertices, most_listed, [&](Vertex v) { return instance.name(v); });
}

/// "a -- b, c -- d".
[[nodiscard]] inline std::string some_edges(const Instance& instance, std::span<const Edge> edges) {
  const auto spell = [&](Edge edge) {
    return instance.name(edge.u) + " -- " + instance.name(edge.v);
  };
  return first_few(edges, most_listed, spell);
}

/// "{a, b, c}, {d}".
[[nodiscard]] inline std::string some_sets(const Instance& instance,
                                           std::span<const std::vector<Vertex>> sets) {
  constexpr std::size_t most = 20;
  if (sets.empty()) return "none";
  std::string text;
  for (const std::vector<Vertex>& set : sets.first(std::min(sets.size(), most))) {
    text += (text.empty() ? "{" : ", {") + some_names(instance, set) + "}";
  }
  return sets.size() <= most ? text : text + " and " + with_commas(sets.size() - most) + " more";
}

}  // namespace gallai::problems
