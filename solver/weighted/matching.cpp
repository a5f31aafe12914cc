#include <gallai/solver/weighted/matching.hpp>

#include <algorithm>
#include <numeric>
#include <utility>

#include <fmt/format.h>

#include <gallai/core/error.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/solver/lemon/lemon.hpp>
#include <gallai/solver/weighted/assignment.hpp>

namespace gallai::solver {
namespace {

/// No number in any of the methods exceeds the largest weight times the number of vertices times
/// this. The most is needed for a reward that makes up for every bid of an auction.
constexpr Wide headroom = 2048;

/// LEMON opens nested blossoms by recursion, and the stack of any thread holds so many.
constexpr Vertex most_nested_blossoms = 10'000;

constexpr std::uint32_t no_edge = std::numeric_limits<std::uint32_t>::max();

/// An assignment problem on the vertices of a graph. Each is a row or a column, as `is_row` says.
struct RowsAndColumns {
  std::vector<std::uint8_t> is_row;

  /// An edge between a row and a column is an arc if these agree at its ends.
  std::vector<std::uint8_t> block;

  /// If so, arcs cost minus their weight, and a row may take a column of its own for nothing.
  bool heaviest = false;

  std::vector<Vertex> square;  ///< As Assignment::solve takes them.
};

/// The matching, with each row's and each column's price for its potential.
template <typename Cost>
std::optional<Heaviest> assign(const WeightedGraph& graph, const RowsAndColumns& layout,
                               Budget& budget) {
  const Vertex n = graph.vertex_count;
  const auto for_each_arc = [&](const auto& visit) {
    for (std::uint32_t i = 0; i < graph.edges.size(); ++i) {
      auto [row, column] = graph.edges[i];
      if (layout.is_row[row] == layout.is_row[column] ||
          layout.block[row] != layout.block[column]) {
        continue;
      }
      if (layout.is_row[row] == 0) std::swap(row, column);
      visit(row, column, i);
    }
    for (Vertex v = 0; layout.heaviest && v < n; ++v) {
      if (layout.is_row[v] != 0) visit(v, v, no_edge);
    }
  };
  using Arc = typename Assignment<Cost>::Arc;
  constexpr std::uint64_t bytes_a_vertex = 128;
  if (!budget.affords(graph.edges.size() * sizeof(Arc) + n * bytes_a_vertex)) return std::nullopt;
  const auto largest = static_cast<Cost>(graph.largest);
  const Cost scale = layout.heaviest ? 1 : 1 + Assignment<Cost>::finest_step / (1 + largest);
  Array<std::uint32_t> first(n + 1, 0);
  for_each_arc([&](Vertex row, Vertex, std::uint32_t) { ++first[row]; });
  std::partial_sum(first.begin(), first.end(), first.begin());
  Array<Arc> arcs(first.back());
  for_each_arc([&](Vertex row, Vertex column, std::uint32_t edge) {
    const auto weight = edge == no_edge ? 0 : static_cast<Cost>(graph.weights[edge]);
    arcs[--first[row]] = {layout.heaviest ? -weight : weight * scale, column, edge};
  });

  Assignment<Cost> assignment(std::move(first), std::move(arcs), n);
  if (!assignment.solve(layout.square, budget)) return std::nullopt;
  Heaviest found{.dual_scale = scale};
  for (Vertex v = 0; v < n; ++v) {
    const Arc* arc = assignment.arc_of(v);
    if (arc != nullptr && arc->edge != no_edge) found.edges.push_back(arc->edge);
    found.potentials.push_back(-(assignment.row_price(v) + assignment.column_price(v)));
  }
  return found;
}

std::optional<Heaviest> by_assignment(const WeightedGraph& graph, const RowsAndColumns& layout,
                                      Budget& budget) {
  return graph.fits_64_bits ? assign<std::int64_t>(graph, layout, budget)
                            : assign<Wide>(graph, layout, budget);
}

/// With a `reward`, each edge weighs that less its weight.
std::optional<Heaviest> by_blossoms(const WeightedGraph& graph, std::optional<Wide> reward,
                                    Budget& budget) {
  constexpr std::uint64_t bytes_an_edge = 128;
  constexpr std::uint64_t bytes_a_vertex = 1024;
  if (!budget.affords(graph.edges.size() * bytes_an_edge + graph.vertex_count * bytes_a_vertex)) {
    return std::nullopt;
  }
  std::vector<lemon::Link> links;
  std::vector<std::uint32_t> edge_of_link;
  for (std::uint32_t i = 0; i < graph.edges.size(); ++i) {
    const auto [u, v] = graph.edges[i];
    const Wide weight = reward ? *reward - graph.weights[i] : graph.weights[i];
    if (u == v || graph.deleted[u] || graph.deleted[v] || weight <= 0) continue;
    links.push_back({u, v, weight});
    edge_of_link.push_back(i);
  }
  auto found = lemon::heaviest_matching(graph.vertex_count, links, [&] { return budget.tick(); });
  if (!found) return std::nullopt;
  for (std::uint32_t& edge : found->edges) edge = edge_of_link[edge];
  found->reward = reward.value_or(0) * found->dual_scale;
  return found;
}

}  // namespace

WeightedGraph::WeightedGraph(const Graph& graph, std::span<const Edge> all_edges,
                             std::span<const Wide> all_weights, Method method)
    : vertex_count(graph.vertex_count()),
      edges(all_edges),
      weights(all_weights),
      sides(method >= Method::blossoms ? std::nullopt : two_colouring(graph)),
      scores_at_once(method != Method::start_by_start && vertex_count <= most_nested_blossoms),
      deleted(vertex_count) {
  for (const Wide weight : weights) largest = std::max({largest, weight, -weight});
  const Wide growth = headroom * (vertex_count + 1);
  fits_64_bits = method != Method::wide_integers &&
                 largest <= std::numeric_limits<std::int64_t>::max() / growth;
  if (largest > std::numeric_limits<Wide>::max() / growth) {
    throw InputError(
        fmt::format("the weights have too many digits to be added up exactly over {}; round them",
                    counted(vertex_count, "vertex", "vertices")));
  }
}

Wide WeightedGraph::weight_of(const Heaviest& matching) const {
  Wide total = 0;
  for (const std::uint32_t edge : matching.edges) total += weights[edge];
  return total;
}

std::optional<Heaviest> heaviest_matching(const WeightedGraph& graph, Budget& budget) {
  if (!graph.sides) return by_blossoms(graph, std::nullopt, budget);
  // A row that finds no column searches far, so the smaller side gives the rows.
  const bool left_is_smaller =
      2 * std::ranges::count(*graph.sides, Side::left) <= std::ssize(*graph.sides);
  RowsAndColumns layout{.heaviest = true};
  for (Vertex v = 0; v < graph.vertex_count; ++v) {
    layout.is_row.push_back(!graph.deleted[v] &&
                            ((*graph.sides)[v] == Side::left) == left_is_smaller);
    layout.block.push_back(graph.deleted[v]);
  }
  return by_assignment(graph, layout, budget);
}

std::optional<Heaviest> cheapest_matching(const WeightedGraph& graph, const Decomposition& maximum,
                                          Budget& budget) {
  // One more edge adds less than this to the least cost, so each is worth having.
  if (!graph.sides) return by_blossoms(graph, graph.largest * (graph.vertex_count + 1) + 1, budget);

  // Every maximum matching takes the barrier into the missable part, and the saturated part to
  // itself (Dulmage and Mendelsohn). These are two assignments in which every row gets a column.
  RowsAndColumns layout;
  for (Vertex v = 0; v < graph.vertex_count; ++v) {
    const bool saturated = maximum.part[v] == Part::saturated;
    layout.is_row.push_back(saturated ? (*graph.sides)[v] == Side::left
                                      : maximum.part[v] == Part::barrier);
    layout.block.push_back(saturated);
    if (saturated && layout.is_row[v] != 0) layout.square.push_back(v);
  }
  std::optional<Heaviest> found = by_assignment(graph, layout, budget);
  if (!found) return std::nullopt;

  // The barrier takes all of each edge's reward, and a saturated vertex half. A reward this large
  // keeps the potentials positive, and covers the edges that no maximum matching uses.
  Wide dearest = 0;
  for (const Wide potential : found->potentials) dearest = std::max(dearest, -potential);
  const Wide half_reward = 2 * dearest + graph.largest * found->dual_scale;
  found->reward = 2 * half_reward;
  for (Vertex v = 0; v < graph.vertex_count; ++v) {
    if (maximum.part[v] == Part::missable) continue;
    found->potentials[v] += maximum.part[v] == Part::barrier ? found->reward : half_reward;
  }
  return found;
}

}  // namespace gallai::solver
