#include <gallai/generators/building.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cmath>
#include <numeric>

#include <fmt/core.h>

#include <gallai/core/bipartition.hpp>
#include <gallai/core/error.hpp>
#include <gallai/core/wording.hpp>

namespace gallai::generators {

RawGraph empty_graph(std::uint64_t vertices, std::uint64_t edges) {
  if (vertices > max_vertices || edges > max_edges) {
    throw InputError(fmt::format("that graph is too large: gallai holds {} vertices and {} edges",
                                 with_commas(max_vertices), with_commas(max_edges)));
  }
  RawGraph graph{.vertex_count = static_cast<Vertex>(vertices), .names = NumberedNames{1}};
  graph.edges.reserve(static_cast<std::size_t>(edges));
  return graph;
}

RawGraph empty_bipartite(std::uint64_t left, std::uint64_t right, std::uint64_t edges) {
  RawGraph graph = empty_graph(left + right, edges);
  graph.names = SideNames{static_cast<Vertex>(left)};
  return graph;
}

std::vector<std::uint64_t> distinct_below(std::uint64_t bound, std::uint64_t count,
                                          Random& random) {
  assert(count <= bound);
  std::vector<std::uint64_t> chosen;
  chosen.reserve(static_cast<std::size_t>(count));
  if (bound / 16 <= count) {  // Dense: give each number its fair chance in turn.
    for (std::uint64_t next = 0; chosen.size() < count; ++next) {
      if (random.below(bound - next) < count - chosen.size()) chosen.push_back(next);
    }
  }
  while (chosen.size() < count) {  // Sparse: draw, and draw again for the few repeats.
    const std::ptrdiff_t sorted = std::ssize(chosen);
    while (chosen.size() < count) chosen.push_back(random.below(bound));
    std::sort(chosen.begin() + sorted, chosen.end());
    std::inplace_merge(chosen.begin(), chosen.begin() + sorted, chosen.end());
    chosen.erase(std::unique(chosen.begin(), chosen.end()), chosen.end());
  }
  return chosen;
}

std::uint64_t successes(std::uint64_t trials, double probability, Random& random) {
  if (probability <= 0) return 0;
  if (probability >= 1) return trials;
  const double log_failure = std::log1p(-probability);
  for (std::uint64_t count = 0;; ++count) {
    const double failures = std::floor(std::log1p(-random.fraction()) / log_failure);
    if (failures >= static_cast<double>(trials)) return count;
    trials -= static_cast<std::uint64_t>(failures) + 1;
  }
}

void put_lesser_ends_first(std::span<Edge> edges) {
  for (auto& [u, v] : edges) {
    if (u > v) std::swap(u, v);
  }
}

void simplify(RawGraph& graph) {
  std::erase_if(graph.edges, [](Edge edge) { return edge.u == edge.v; });
  put_lesser_ends_first(graph.edges);
  std::ranges::sort(graph.edges);
  graph.edges.erase(std::unique(graph.edges.begin(), graph.edges.end()), graph.edges.end());
}

void relabel(RawGraph& graph, std::span<const Vertex> label) {
  for (Edge& edge : graph.edges) edge = {label[edge.u], label[edge.v]};
}

[[gnu::flatten]] Array<Vertex> shuffle(RawGraph& graph, Random& random) {
  Array<Vertex> label(graph.vertex_count);
  std::iota(label.begin(), label.end(), Vertex{0});
  const bool is_numbered = std::holds_alternative<NumberedNames>(graph.names);
  const std::optional<Vertex> left = is_numbered ? std::nullopt : graph.left_count();
  random.shuffle(std::span(label).first(left.value_or(0)));
  random.shuffle(std::span(label).subspan(left.value_or(0)));
  random.shuffle(std::span(graph.edges));
  if (!left && !is_numbered) graph.names = NumberedNames{1};
  if (left || graph.directed) {
    relabel(graph, label);
    return label;
  }
  for (Edge& edge : graph.edges) {  // Without a branch, which would be mispredicted half the time.
    const auto ends = std::bit_cast<std::uint64_t>(Edge{label[edge.u], label[edge.v]});
    edge = std::bit_cast<Edge>(std::rotl(ends, 32 * static_cast<int>(random.next() >> 63U)));
  }
  return label;
}

[[gnu::flatten]] void shuffle_simple(RawGraph& graph, Random& random) {
  constexpr Vertex most_vertices = 32;
  constexpr std::size_t most_edges = 256;
  constexpr std::size_t draws_from_a_word = 6;  // They take 48 of its bits at most.
  const std::span edges(graph.edges);
  if (graph.vertex_count > most_vertices || edges.size() > most_edges ||
      !std::holds_alternative<NumberedNames>(graph.names)) {
    shuffle(graph, random);
    return;
  }
  std::array<Vertex, most_vertices> label;
  std::iota(label.begin(), label.end(), Vertex{0});
  random.shuffle(std::span(label).first(graph.vertex_count));
  for (std::size_t i = 0; i < edges.size();) {
    __uint128_t draw = random.next();
#pragma GCC unroll 6
    for (std::size_t k = 0; k < draws_from_a_word && i < edges.size(); ++k, ++i) {
      draw = __uint128_t{static_cast<std::uint64_t>(draw)} * (i + 1);
      const Edge moved{label[edges[i].u], label[edges[i].v]};
      edges[i] = edges[static_cast<std::size_t>(draw >> 64U)];
      edges[static_cast<std::size_t>(draw >> 64U)] = moved;
    }
  }
}

bool declare_sides(RawGraph& graph) {
  if (graph.left_count()) return true;
  auto sides = two_colouring(Graph(graph.vertex_count, graph.edges));
  if (!sides) return false;
  if (graph.edges.empty() && sides->size() > 1) sides->back() = Side::right;
  const auto left = static_cast<Vertex>(std::ranges::count(*sides, Side::left));
  std::vector<Vertex> label;
  label.reserve(graph.vertex_count);
  Vertex next_left = 0;
  Vertex next_right = left;
  for (const Side side : *sides) label.push_back(side == Side::left ? next_left++ : next_right++);
  relabel(graph, label);
  put_lesser_ends_first(graph.edges);
  graph.names = SideNames{left};
  return true;
}

}  // namespace gallai::generators
