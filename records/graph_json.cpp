#include <gallai/records/graph_json.hpp>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <functional>
#include <unordered_map>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/parallel.hpp>
#include <gallai/core/random.hpp>
#include <gallai/core/weight_numbers.hpp>
#include <gallai/records/record.hpp>

namespace gallai {
namespace {

/// A count and a sum of hashes, neither of which depends on the order of the edges.
struct EdgeTally {
  std::size_t count = 0;
  std::uint64_t hash = 0;

  void add(Vertex u, Vertex v) {
    count += u != v ? 1 : 0;
    hash += mix(u, v);
  }
};

EdgeTally tally_edges(const Instance& instance) {
  const Graph& graph = instance.graph();
  const std::span<const Edge> listed = instance.raw().edges;
  std::atomic<std::uint64_t> hash = 0;
  if (listed.size() == graph.edge_count()) {  // One loop is much quicker.
    in_shares(listed.size(), [&](std::size_t first, std::size_t last) {
      EdgeTally share;
      for (const auto [u, v] : listed.subspan(first, last - first))
        share.add(std::min(u, v), std::max(u, v));
      hash += share.hash;
    });
  } else {
    in_shares(graph.vertex_count(), [&](Vertex first, Vertex last) {
      EdgeTally share;
      for (Vertex u = first; u < last; ++u) {
        for (const Vertex v : graph.neighbours(u)) {
          if (u < v) share.add(u, v);
        }
      }
      hash += share.hash;
    });
  }
  EdgeTally tally{graph.edge_count(), hash};
  for (const Vertex v : instance.looped()) tally.add(v, v);
  return tally;
}

EdgeTally tally_arcs(std::vector<Edge> arcs) {
  std::ranges::sort(arcs);
  arcs.erase(std::ranges::unique(arcs).begin(), arcs.end());
  EdgeTally tally{.hash = 1};  // Keeps a digraph apart from the graph with the same pairs.
  for (const auto [u, v] : arcs) tally.add(u, v);
  return tally;
}

/// If the first of the items has the field, all must.
std::optional<Weights> saved_numbers(const Field& list, std::string_view name) {
  const std::vector<Field> items = list.items();
  if (items.empty() || !items.front()[name]) return std::nullopt;
  Weights numbers;
  for (const Field& item : items) {
    if (!add_weight(numbers, item[name].required().text()).empty()) item[name].refuse("a number");
  }
  return numbers;
}

/// It depends on each number and on what `key_of` its place gives, but not on their order.
template <typename Key>
std::string digest_of(const Weights& numbers, const Key& key_of) {
  const auto halves = [](Wide whole) {
    return mix(static_cast<std::uint64_t>(whole), static_cast<std::uint64_t>(whole >> 64U));
  };
  std::uint64_t hash = halves(numbers.denominator);
  for (std::size_t i = 0; i < numbers.scaled.size(); ++i) {
    hash += mix(key_of(i), halves(numbers.scaled[i]));
  }
  return fmt::format("{:016x}", hash);
}

}  // namespace

Json coordinate_json(double coordinate) {
  const bool whole = std::abs(coordinate) < 1e15 && coordinate == std::floor(coordinate);
  return whole ? Json(static_cast<std::int64_t>(coordinate)) : Json(coordinate);
}

Json to_node_link(const RawGraph& graph) {
  Json nodes = Json::array();
  for (Vertex v = 0; v < graph.vertex_count; ++v) {
    Json& node = nodes.emplace_back();
    node["id"] = graph.name(v);
    if (const auto left = graph.left_count()) node["bipartite"] = v < *left ? 0 : 1;
    if (graph.costs) node["cost"] = number_at(*graph.costs, v).get_str();
    if (v >= graph.positions.size()) continue;
    node["x"] = coordinate_json(graph.positions[v].x);
    node["y"] = coordinate_json(graph.positions[v].y);
  }
  Json edges = Json::array();
  for (const auto [u, v] : graph.edges) {
    Json& edge = edges.emplace_back();
    edge["source"] = graph.name(u);
    edge["target"] = graph.name(v);
    if (graph.weights) edge["weight"] = number_at(*graph.weights, edges.size() - 1).get_str();
  }
  return {{"directed", graph.directed},
          {"multigraph", graph.multigraph},
          {"nodes", std::move(nodes)},
          {"edges", std::move(edges)}};
}

RawGraph from_node_link(const Field& graph) {
  RawGraph raw{.directed = graph["directed"].is_true(),
               .multigraph = graph["multigraph"].is_true()};
  TextNames names;
  std::unordered_map<std::string, Vertex> numbers;
  for (const Field& node : graph["nodes"].required().items()) {
    names.texts.push_back(node["id"].required().text());
    numbers.emplace(names.texts.back(), raw.vertex_count++);
    if (const Field side = node["bipartite"]) {
      names.left = side.count() == 0 ? raw.vertex_count : names.left.value_or(0);
    }
    if (node["x"] && node["y"]) raw.positions.push_back({node["x"].number(), node["y"].number()});
  }
  if (raw.positions.size() != raw.vertex_count) raw.positions.clear();
  const auto vertex = [&](const Field& end) {
    const auto found = numbers.find(end.required().text());
    if (found == numbers.end()) end.refuse("a vertex of the graph");
    return found->second;
  };
  for (const Field& edge : graph["edges"].required().items()) {
    raw.edges.push_back({vertex(edge["source"]), vertex(edge["target"])});
  }
  raw.names = std::move(names);
  raw.weights = saved_numbers(graph["edges"], "weight");
  raw.costs = saved_numbers(graph["nodes"], "cost");
  return raw;
}

Json names_json(const RawGraph& graph) {
  Json::array_t names;
  names.reserve(graph.vertex_count);
  for (Vertex v = 0; v < graph.vertex_count; ++v) names.emplace_back(graph.name(v));
  return names;
}

Json describe_input(const Instance& instance, Direction direction) {
  const RawGraph& raw = instance.raw();
  const bool arcs = raw.directed && direction == Direction::followed;
  const EdgeTally tally = arcs ? tally_arcs(raw.edges) : tally_edges(instance);
  Json input{{"vertices", raw.vertex_count},
             {"edges", tally.count},
             {"digest", fmt::format("{:016x}", mix(raw.vertex_count, tally.hash))}};
  if (raw.weights) {
    input["weight_digest"] = digest_of(*raw.weights, [&](std::size_t i) {
      const auto [low, high] = std::minmax(raw.edges[i].u, raw.edges[i].v);
      return mix(low, high);
    });
  }
  if (raw.costs) input["cost_digest"] = digest_of(*raw.costs, std::identity());
  if (raw.vertex_count <= max_embedded_vertices) input["graph"] = to_node_link(raw);
  return input;
}

}  // namespace gallai
