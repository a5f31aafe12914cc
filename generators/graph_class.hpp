#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <gallai/core/budget.hpp>
#include <gallai/core/raw_graph.hpp>

namespace gallai::generators {

/// The graphs that have all of the chosen properties. These speak of the simple undirected graph
/// beneath, but for `digraph`, `tournament` and `regular` in a class of digraphs.
struct GraphClass {
  bool connected = false;
  bool bipartite = false;
  bool tree = false;     ///< Only together with the two above.
  bool regular = false;  ///< Of digraphs: all in-degrees and out-degrees are equal.
  bool cubic = false;
  bool triangle_free = false;
  bool claw_free = false;
  bool planar = false;
  bool digraph = false;
  bool tournament = false;   ///< Only together with `digraph`.
  bool biconnected = false;  ///< Three or more vertices and no cut vertex. Only with `connected`.
  std::optional<Vertex> min_degree;
  std::optional<Vertex> max_degree;

  bool operator==(const GraphClass&) const = default;

  /// Planarity may cost a run of planarg, so `members` is quicker on many graphs. If the budget
  /// expires meanwhile, the answer has no meaning.
  [[nodiscard]] bool contains(const RawGraph& graph, const Budget& budget = Budget()) const;
  [[nodiscard]] std::vector<bool> members(std::span<const RawGraph> graphs,
                                          const Budget& budget) const;

  /// The graphs in both classes.
  [[nodiscard]] GraphClass operator&(GraphClass other) const;

  /// Whether it has no property but `connected`, `bipartite` and `tree`.
  [[nodiscard]] bool is_basic() const { return *this == GraphClass{connected, bipartite, tree}; }

  [[nodiscard]] bool allows_degree(Vertex degree) const {
    return min_degree <= degree && degree <= max_degree.value_or(degree);
  }

  /// As `parse_class` takes it, such as "connected,planar". It says nothing of the degrees.
  [[nodiscard]] std::string name() const;
};

[[nodiscard]] std::vector<std::string> class_names();

/// The graphs in every class of a list with commas. Throws InputError for an unknown name.
[[nodiscard]] GraphClass parse_class(std::string_view names);

}  // namespace gallai::generators
