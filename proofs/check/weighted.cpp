#include <gallai/proofs/check/weighted.hpp>

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

#include <gallai/core/weight_numbers.hpp>
#include <gallai/proofs/check/require.hpp>

namespace gallai::check {
namespace {

/// An edge that its ends' potentials do not cover, by the places of its ends in the order.
struct Shortfall {
  Vertex low;
  Vertex high;
  Rational amount;
};

/// The blossoms that hold both ends of each edge must make up for what it lacks. The edges are
/// taken by their later end, from the last, while a Fenwick tree sums the blossoms that reach that
/// far by where they begin.
void require_blossoms_cover(const MatchingDuals& duals, std::vector<Shortfall> edges) {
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
    require(amount <= 0, "edge {}-{} weighs more than the duals allow", duals.order[low],
            duals.order[high]);
  }
}

/// What the duals allow a matching. They must be well formed.
Rational sum_of(const MatchingDuals& duals, Vertex vertex_count) {
  require(duals.potentials.size() == vertex_count,
          "the duals do not have one potential for each vertex");
  Rational bound;
  for (const Rational& potential : duals.potentials) {
    require(potential >= 0, "a potential is negative");
    bound += potential;
  }
  for (const auto& [first, size, value] : duals.blossoms) {
    require(value >= 0 && std::uint64_t{first} + size <= duals.order.size(),
            "a blossom has a negative value, or reaches past the order");
    bound += value * (size / 2);
  }
  return bound;
}

/// Each matched vertex's place in `matching`. The others get the size of that.
std::vector<std::size_t> pairs_of(std::span<const Edge> matching, Vertex vertex_count) {
  std::vector<std::size_t> pair_of(vertex_count, matching.size());
  for (std::size_t i = 0; i < matching.size(); ++i) {
    for (const Vertex end : {matching[i].u, matching[i].v}) {
      require(end < vertex_count && std::exchange(pair_of[end], i) == matching.size(),
              "vertex {} is matched twice, or is not there", end);
    }
  }
  return pair_of;
}

}  // namespace

Verdict check_heaviest(const RawGraph& graph, std::span<const Edge> matching,
                       const MatchingDuals& duals, const std::optional<Rational>& reward,
                       Rational& total) {
  const Vertex n = graph.vertex_count;
  return verdict_of([&] {
    Rational bound = sum_of(duals, n);
    std::vector<Vertex> place(n, no_vertex);
    for (Vertex i = 0; const Vertex v : duals.order) {
      require(v < n && std::exchange(place[v], i++) == no_vertex,
              "the order repeats a vertex, or has one that the graph lacks");
    }
    const std::vector<std::size_t> pair_of = pairs_of(matching, n);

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
      const auto [low, high] = std::minmax(place[u], place[v]);
      require(high != no_vertex, "edge {}-{} weighs more than the duals allow", u, v);
      shortfalls.push_back({low, high, weight});
    }
    require_blossoms_cover(duals, std::move(shortfalls));

    total = 0;
    for (std::size_t i = 0; i < matching.size(); ++i) {
      require(matched[i].has_value(), "the graph has no edge {}-{}", matching[i].u, matching[i].v);
      bound -= *matched[i];
      total += reward ? Rational(*reward - *matched[i]) : *matched[i];
    }
    require(bound == 0, "the duals allow a matching that is better by {}", bound.get_str());
  });
}

Verdict check_cost_bound(const Graph& graph, const Weights& costs,
                         const CoverConstraints& constraints, std::span<const EdgePayment> payments,
                         const Rational& bound) {
  const Vertex n = graph.vertex_count();
  std::vector<bool> forced(n);
  for (const Vertex v : constraints.required) forced[v] = true;
  for (const Vertex v : constraints.forbidden) {
    for (const Vertex next : graph.neighbours(v)) forced[next] = true;
  }
  return verdict_of([&] {
    Rational proved;
    std::vector<Rational> unpaid;
    for (Vertex v = 0; v < n; ++v) {
      require(unpaid.emplace_back(number_at(costs, v)) >= 0, "vertex {} has a negative cost", v);
      if (forced[v]) proved += std::exchange(unpaid[v], 0);
    }
    for (const auto& [edge, amount] : payments) {
      const auto [u, v] = edge;
      require(std::max(u, v) < n && graph.has_edge(u, v), "the graph has no edge {}-{}", u, v);
      require(amount >= 0 && amount <= unpaid[u] && amount <= unpaid[v],
              "edge {}-{} pays less than 0, or more than is due", u, v);
      unpaid[u] -= amount;
      unpaid[v] -= amount;
      proved += amount;
    }
    require(proved >= bound, "the payments prove a lower bound of {}, not {}", proved.get_str(),
            bound.get_str());
  });
}

}  // namespace gallai::check
