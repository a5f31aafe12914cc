#include <algorithm>
#include <utility>
#include <vector>

#include <gallai/problems/geography/parts.hpp>
#include <gallai/problems/lists.hpp>

namespace gallai {
namespace {

using problems::mates_of;
using Mates = std::vector<Vertex>;

/// Each in vertex order. A visited vertex is no longer part of the game.
std::vector<std::vector<Vertex>> odd_components(const Graph& graph, std::span<const Vertex> barrier,
                                                std::span<const Vertex> visited) {
  std::vector<bool> seen(graph.vertex_count());
  for (const Vertex v : barrier) seen[v] = true;
  for (const Vertex v : visited) seen[v] = true;
  std::vector<std::vector<Vertex>> odd;
  for (Vertex root = 0; root < graph.vertex_count(); ++root) {
    if (seen[root]) continue;
    seen[root] = true;
    std::vector<Vertex> component{root};
    for (std::size_t i = 0; i < component.size(); ++i) {
      for (const Vertex next : graph.neighbours(component[i])) {
        if (!seen[next]) component.push_back(next);
        seen[next] = true;
      }
    }
    if (component.size() % 2 == 0) continue;
    std::ranges::sort(component);
    odd.push_back(std::move(component));
  }
  return odd;
}

/// The winner moves to the token's mate, and the loser to its first free neighbour.
std::vector<Vertex> sample_game(const Graph& graph, const Mates& mate, Vertex start) {
  std::vector<Vertex> game;
  std::vector<bool> used(graph.vertex_count());
  const auto go = [&](Vertex v) {
    game.push_back(v);
    used[v] = true;
  };
  go(start);
  if (mate[start] != no_vertex) go(mate[start]);
  for (;;) {
    Vertex chosen = no_vertex;
    for (const Vertex next : graph.neighbours(game.back())) {
      if (!used[next]) chosen = std::min(chosen, next);
    }
    if (chosen == no_vertex) return game;
    go(chosen);
    go(mate[chosen]);
  }
}

/// A losing start is the end of its alternating `path`, and a winning start has none.
ExplainedStart explain_start(const Graph& graph, Mates mate, Vertex start,
                             std::vector<Vertex> path) {
  if (!path.empty()) mate[start] = no_vertex;
  for (std::size_t i = 0; i + 1 < path.size(); i += 2) {
    mate[path[i]] = path[i + 1];
    mate[path[i + 1]] = path[i];
  }
  ExplainedStart explained{start, path.empty() ? Outcome::win : Outcome::loss, std::move(path)};
  for (Vertex v = 0; v < graph.vertex_count(); ++v) {
    if (mate[v] != no_vertex && v < mate[v]) explained.matching.push_back({v, mate[v]});
  }
  explained.game = sample_game(graph, mate, start);
  return explained;
}

/// Two maximum matchings differ by even paths. This is the one to a vertex that `other` misses.
std::vector<Vertex> path_to(Vertex start, const Mates& mate, const Mates& other) {
  std::vector<Vertex> path{start};
  while (mate[path.back()] != no_vertex) {
    path.push_back(mate[path.back()]);
    path.push_back(other[path.back()]);
  }
  std::ranges::reverse(path);
  return path;
}

/// One of two edges if there is any, or else an unmatched vertex alone, or else none.
std::vector<Vertex> short_path(const Graph& graph, const Mates& mate) {
  std::vector<Vertex> path;
  for (Vertex v = 0; v < graph.vertex_count(); ++v) {
    if (mate[v] != no_vertex) continue;
    if (graph.degree(v) > 0) {
      const Vertex next = std::ranges::min(graph.neighbours(v));
      return {v, next, mate[next]};
    }
    if (path.empty()) path = {v};
  }
  return path;
}

Vertex first_winning_start(const Graph& graph, const GeographyExplanation& explanation) {
  std::vector<bool> loses(graph.vertex_count());
  for (const std::vector<Vertex>& component : explanation.components) {
    for (const Vertex v : component) loses[v] = true;
  }
  return static_cast<Vertex>(std::find(loses.begin(), loses.end(), false) - loses.begin());
}

}  // namespace

GeographyExplanation explain_geography(const Graph& graph, const MatchingCertificate& whole,
                                       std::optional<Vertex> start,
                                       std::span<const Edge> after_start,
                                       std::span<const Vertex> visited) {
  GeographyExplanation explanation{whole, odd_components(graph, whole.barrier, visited)};
  const Mates mate = mates_of(graph, whole.matching);
  if (start) {
    std::vector<Vertex> path;
    if (after_start.size() == whole.matching.size()) {
      path = path_to(*start, mate, mates_of(graph, after_start));
    }
    explanation.starts.push_back(explain_start(graph, mate, *start, std::move(path)));
    return explanation;
  }
  if (const Vertex winning = first_winning_start(graph, explanation); winning < mate.size()) {
    explanation.starts.push_back(explain_start(graph, mate, winning, {}));
  }
  if (const std::vector<Vertex> path = short_path(graph, mate); !path.empty()) {
    explanation.starts.push_back(explain_start(graph, mate, path.back(), path));
  }
  return explanation;
}

}  // namespace gallai
