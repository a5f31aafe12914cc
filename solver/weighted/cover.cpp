#include <gallai/solver/weighted/cover.hpp>

#include <algorithm>
#include <optional>

#include <gallai/core/bipartition.hpp>
#include <gallai/core/error.hpp>
#include <gallai/solver/lemon/lemon.hpp>
#include <gallai/solver/weighted/independent_set.hpp>

namespace gallai::solver {
namespace {

/// Each edge in turn pays what it can, and the vertices that are paid in full are a cover of at
/// most twice the least cost (Bar-Yehuda and Even).
CheapCover by_paying_greedily(const Graph& graph, std::span<const Wide> costs) {
  CheapCover found;
  std::vector<Wide> unpaid(costs.begin(), costs.end());
  for (const Edge edge : graph.edges()) {
    const Wide amount = std::min(unpaid[edge.u], unpaid[edge.v]);
    unpaid[edge.u] -= amount;
    unpaid[edge.v] -= amount;
    if (amount > 0) found.payments.emplace_back(edge, amount);
  }
  for (Vertex v = 0; v < graph.vertex_count(); ++v) {
    if (unpaid[v] == 0 && graph.degree(v) > 0) found.cover.push_back(v);
  }
  return found;
}

/// The source feeds each left vertex with its cost, and each right one drains as much. A cut must
/// sever one of the two for every edge, and the flow along an edge is its payment.
std::optional<CheapCover> by_cut(const Graph& graph, std::span<const Wide> costs,
                                 const std::vector<Side>& sides, Budget& budget) {
  constexpr Vertex source = 0;
  constexpr Vertex sink = 1;
  const auto node = [](Vertex v) { return v + 2; };
  const std::vector<Edge> edges = graph.edges();
  std::vector<lemon::Link> arcs;
  for (auto [left, right] : edges) {
    if (sides[left] == Side::right) std::swap(left, right);
    arcs.push_back({node(left), node(right), costs[left] + 1});  // Never full.
  }
  for (Vertex v = 0; v < graph.vertex_count(); ++v) {
    const bool is_left = sides[v] == Side::left;
    arcs.push_back({is_left ? source : node(v), is_left ? node(v) : sink, costs[v]});
  }
  const auto cut =
      lemon::minimum_cut(node(graph.vertex_count()), arcs, [&] { return budget.tick(); });
  if (!cut) return std::nullopt;

  CheapCover found{.is_cheapest = true};
  for (Vertex v = 0; v < graph.vertex_count(); ++v) {
    const bool is_severed = cut->with_source[node(v)] == (sides[v] == Side::right);
    if (is_severed && graph.degree(v) > 0) found.cover.push_back(v);
  }
  for (std::size_t i = 0; i < edges.size(); ++i) {
    if (cut->flow[i] > 0) found.payments.emplace_back(edges[i], cut->flow[i]);
  }
  return found;
}

}  // namespace

CheapCover cheapest_cover(const Graph& graph, std::span<const Wide> costs, Budget& budget,
                          bool always_search) {
  constexpr Wide most_in_all = Wide{1} << 112U;  // The search counts in finer units.
  Wide total = 0;
  for (const Wide cost : costs) {
    total += cost;
    if (total > most_in_all) {
      throw InputError("the costs have too many digits to be added up exactly; round them");
    }
  }
  CheapCover greedy = by_paying_greedily(graph, costs);
  if (const auto sides = always_search ? std::nullopt : two_colouring(graph)) {
    return by_cut(graph, costs, *sides, budget).value_or(std::move(greedy));
  }
  const std::optional<std::vector<bool>> outside = heaviest_independent_set(graph, costs, budget);
  if (!outside) return greedy;
  CheapCover found{.is_cheapest = true, .payments = std::move(greedy.payments)};
  for (Vertex v = 0; v < graph.vertex_count(); ++v) {
    if (!(*outside)[v]) found.cover.push_back(v);
  }
  return found;
}

}  // namespace gallai::solver
