#include <gallai/proofs/check/weighted.hpp>

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include <gallai/core/weight_numbers.hpp>

namespace gallai::check {
namespace {

/// An edge that its ends' potentials do not cover, by the places of its ends in the order.
struct Shortfall {
  Vertex low;
  Vertex high;
  Rational amount;
};

/// Whether the blossoms that hold both ends of each edge make up for what it lacks. The edges are
/// taken by their later end, from the last, while a Fenwick tree sums the blossoms that reach that
/// far by where they begin.
Verdict check_blossoms(const MatchingDuals& duals, std::vector<Shortfall> edges) {
  const auto end_of = [](const MatchingDuals::Blossom& it) { return it.first + it.size; };
  std::vector<MatchingDuals::Blossom> waiting = duals.blossoms;
  std::ranges::sort(waiting, {}, end_of);
  std::ranges::sort(edges, std::greater(), &Shortfall::high);
  std::vector<Rational> sums(duals.order.size() + 1);
  for (auto& [low, high, amount] : edges) {
    for (; !waiting.empty() && end_of(waiting.back()) > high; waiting.pop_back()) {
      for (std::size_t i = waiting.back().first + 1; i < sums.size(); i += i & -i) {
        sums[i] += waiting.back().value;
      }
    }
    for (std::size_t i = low + 1; i > 0; i -= i & -i) amount -= sums[i];
    if (amount > 0) {
      return Verdict::reject(fmt::format("edge {}-{} weighs more than the duals allow",
                                         duals.order[low], duals.order[high]));
    }
  }
  return Verdict::accept();
}

/// Sets `bound` to what the duals allow a matching, if they are well formed.
Verdict sum_duals(const MatchingDuals& duals, Vertex vertex_count, Rational& bound) {
  if (duals.potentials.size() != vertex_count) {
    return Verdict::reject("the duals do not have one potential for each vertex");
  }
  for (const Rational& potential : duals.potentials) {
    if (potential < 0) return Verdict::reject("a potential is negative");
    bound += potential;
  }
  for (const auto& [first, size, value] : duals.blossoms) {
    if (value < 0 || std::uint64_t{first} + size > duals.order.size()) {
      return Verdict::reject("a blossom has a negative value, or reaches past the order");
    }
    bound += value * (size / 2);
  }
  return Verdict::accept();
}

/// Notes each matched vertex's place in `matching`. The others keep the size of that.
Verdict find_pairs(std::span<const Edge> matching, std::vector<std::size_t>& pair_of) {
  for (std::size_t i = 0; i < matching.size(); ++i) {
    for (const Vertex end : {matching[i].u, matching[i].v}) {
      if (end >= pair_of.size() || std::exchange(pair_of[end], i) != matching.size()) {
        return Verdict::reject(fmt::format("vertex {} is matched twice, or is not there", end));
      }
    }
  }
  return Verdict::accept();
}

}  // namespace

Verdict check_heaviest(const RawGraph& graph, std::span<const Edge> matching,
                       const MatchingDuals& duals, const std::optional<Rational>& reward,
                       Rational& total) {
  const Vertex n = graph.vertex_count;
  Rational bound;
  if (Verdict sum = sum_duals(duals, n, bound); !sum) return sum;
  std::vector<Vertex> place(n, no_vertex);
  for (Vertex i = 0; i < duals.order.size(); ++i) {
    if (duals.order[i] >= n || std::exchange(place[duals.order[i]], i) != no_vertex) {
      return Verdict::reject("the order repeats a vertex, or has one that the graph lacks");
    }
  }
  std::vector<std::size_t> pair_of(n, matching.size());
  if (Verdict disjoint = find_pairs(matching, pair_of); !disjoint) return disjoint;

  std::vector<std::optional<Rational>> matched(matching.size());
  std::vector<Shortfall> shortfalls;
  for (std::size_t i = 0; i < graph.edges.size(); ++i) {
    const auto [u, v] = graph.edges[i];
    if (u == v) continue;
    Rational weight = number_at(*graph.weights, i);
    if (reward) weight = *reward - weight;
    if (const std::size_t pair = pair_of[u]; pair < matching.size() && pair == pair_of[v]) {
      matched[pair] = std::max(weight, matched[pair].value_or(weight));
    }
    weight -= duals.potentials[u] + duals.potentials[v];
    if (weight <= 0) continue;
    if (std::max(place[u], place[v]) == no_vertex) {
      return Verdict::reject(fmt::format("edge {}-{} weighs more than the duals allow", u, v));
    }
    shortfalls.push_back({std::min(place[u], place[v]), std::max(place[u], place[v]), weight});
  }
  if (Verdict inside = check_blossoms(duals, std::move(shortfalls)); !inside) return inside;

  total = 0;
  for (std::size_t i = 0; i < matching.size(); ++i) {
    if (!matched[i]) {
      return Verdict::reject(
          fmt::format("the graph has no edge {}-{}", matching[i].u, matching[i].v));
    }
    bound -= *matched[i];
    total += reward ? Rational(*reward - *matched[i]) : *matched[i];
  }
  if (bound == 0) return Verdict::accept();
  return Verdict::reject(
      fmt::format("the duals allow a matching that is better by {}", bound.get_str()));
}

Verdict check_cost_bound(const Graph& graph, const Weights& costs,
                         const CoverConstraints& constraints, std::span<const EdgePayment> payments,
                         const Rational& bound) {
  std::vector<bool> forced(graph.vertex_count());
  for (const Vertex v : constraints.required) forced[v] = true;
  for (const Vertex v : constraints.forbidden) {
    for (const Vertex next : graph.neighbours(v)) forced[next] = true;
  }
  Rational proved;
  std::vector<Rational> unpaid;
  for (Vertex v = 0; v < graph.vertex_count(); ++v) {
    if (unpaid.emplace_back(number_at(costs, v)) < 0) {
      return Verdict::reject(fmt::format("vertex {} has a negative cost", v));
    }
    if (forced[v]) proved += std::exchange(unpaid[v], 0);
  }
  for (const auto& [edge, amount] : payments) {
    const auto [u, v] = edge;
    if (std::max(u, v) >= graph.vertex_count() || !graph.has_edge(u, v)) {
      return Verdict::reject(fmt::format("the graph has no edge {}-{}", u, v));
    }
    if (amount < 0 || amount > unpaid[u] || amount > unpaid[v]) {
      return Verdict::reject(fmt::format("edge {}-{} pays less than 0, or more than is due", u, v));
    }
    unpaid[u] -= amount;
    unpaid[v] -= amount;
    proved += amount;
  }
  if (proved >= bound) return Verdict::accept();
  return Verdict::reject(fmt::format("the payments prove a lower bound of {}, not {}",
                                     proved.get_str(), bound.get_str()));
}

}  // namespace gallai::check
