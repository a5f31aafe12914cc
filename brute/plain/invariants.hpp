#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

#include <gallai/brute/small_set.hpp>
#include <gallai/core/budget.hpp>
#include <gallai/core/rational.hpp>
#include <gallai/core/raw_graph.hpp>
#include <gallai/core/variable.hpp>

namespace gallai::brute {

/// The invariants of the simple graph beneath a given one, each straight from its definition. Most
/// try every subset. If the budget runs out, what they give means nothing.
class Definitions {
 public:
  static constexpr Vertex most_vertices = SmallSet::capacity - 1;

  /// The graph may have at most `most_vertices`.
  Definitions(const RawGraph& graph, Budget& budget)
      : n_(graph.vertex_count), neighbours_(n_), budget_(budget) {
    for (const auto [u, v] : graph.edges) {
      if (u == v || neighbours_[u].contains(v)) continue;
      neighbours_[u] = neighbours_[u].with(v);
      neighbours_[v] = neighbours_[v].with(u);
      edges_.push_back({u, v});
    }
  }

  [[nodiscard]] Vertex vertices() const { return n_; }
  [[nodiscard]] Vertex edges() const { return static_cast<Vertex>(edges_.size()); }
  [[nodiscard]] Vertex degree(Vertex v) const { return members(neighbours_[v]); }

  /// These two are 0 if there is no vertex.
  [[nodiscard]] Vertex min_degree() const {
    return n_ == 0 ? 0 : members(std::ranges::min(neighbours_, {}, members));
  }

  [[nodiscard]] Vertex max_degree() const {
    return n_ == 0 ? 0 : members(std::ranges::max(neighbours_, {}, members));
  }

  [[nodiscard]] Vertex residue() const {
    std::vector<Vertex> terms;
    for (const Vertex v : everything()) terms.push_back(degree(v));
    while (!terms.empty()) {
      std::ranges::sort(terms, std::greater{});
      const Vertex largest = terms.front();
      if (largest == 0) break;
      terms.erase(terms.begin());
      for (Vertex i = 0; i < largest; ++i) --terms[i];
    }
    return static_cast<Vertex>(terms.size());
  }

  [[nodiscard]] Vertex annihilation() const {
    return most([&](SmallSet set) {
      Vertex sum = 0;
      for (const Vertex v : set) sum += degree(v);
      return sum <= edges();
    });
  }

  [[nodiscard]] Rational harmonic() const {
    Rational sum;
    for (const auto [u, v] : edges_) sum += Rational(2) / (degree(u) + degree(v));
    return sum;
  }

  [[nodiscard]] Value::InverseRoots randic() const {
    Value::InverseRoots sum;
    for (const auto [u, v] : edges_) sum.radicands.push_back(std::uint64_t{degree(u)} * degree(v));
    return sum;
  }

  [[nodiscard]] Value neighbour_degree(Vertex v) const {
    if (neighbours_[v].empty()) return Value(Value::Undefined{});
    Rational mean;
    for (const Vertex next : neighbours_[v]) mean += Rational(degree(next)) / degree(v);
    return Value(mean);
  }

  [[nodiscard]] Vertex degeneracy() const {
    Vertex greatest = 0;
    for (SmallSet set{1}; set.bits <= everything().bits && !budget_.tick(); ++set.bits) {
      Vertex least_degree = n_;
      for (const Vertex v : set)
        least_degree = std::min(least_degree, members({neighbours_[v].bits & set.bits}));
      greatest = std::max(greatest, least_degree);
    }
    return greatest;
  }

  [[nodiscard]] Vertex components() const {
    Vertex count = 0;  // Of the vertices that reach no earlier one.
    for (Vertex v = 0; const auto& from_v : distances(edges_)) {
      if (std::ranges::all_of(SmallSet::below(v++), [&](Vertex u) { return from_v[u] == n_; }))
        ++count;
    }
    return count;
  }

  [[nodiscard]] bool connected() const { return components() == 1; }

  [[nodiscard]] std::optional<Vertex> diameter() const {
    return connected() ? std::optional(std::ranges::max(eccentricities())) : std::nullopt;
  }

  [[nodiscard]] std::optional<Vertex> radius() const {
    return connected() ? std::optional(std::ranges::min(eccentricities())) : std::nullopt;
  }

  [[nodiscard]] std::optional<Vertex> eccentricity(Vertex v) const {
    return connected() ? std::optional(eccentricities()[v]) : std::nullopt;
  }

  [[nodiscard]] std::optional<Vertex> transmission(Vertex v) const {
    if (!connected()) return std::nullopt;
    const std::vector<Vertex> from_v = distances(edges_)[v];
    return std::accumulate(from_v.begin(), from_v.end(), Vertex{0});
  }

  [[nodiscard]] std::optional<Vertex> wiener() const {
    if (!connected()) return std::nullopt;
    Vertex twice = 0;
    for (const auto& row : distances(edges_)) twice += std::reduce(row.begin(), row.end());
    return twice / 2;
  }

  /// A cycle is an edge, and a path between its ends that does not use it.
  [[nodiscard]] std::optional<Vertex> girth() const {
    std::optional<Vertex> shortest;
    for (const Edge edge : edges_) {
      if (budget_.tick(n_ * n_)) break;
      std::vector<Edge> others = edges_;
      std::erase(others, edge);
      const Vertex path = distances(others)[edge.u][edge.v];
      if (path < shortest.value_or(n_)) shortest = path;
    }
    return shortest ? std::optional(*shortest + 1) : std::nullopt;
  }

  [[nodiscard]] bool tree() const { return connected() && !girth(); }

  [[nodiscard]] Vertex connectivity() const {
    const auto is_cut = [&](SmallSet removed) {
      const SmallSet left = everything().without(removed);
      if (members(left) <= 1) return true;
      SmallSet reached = SmallSet{}.with(*left.begin());
      for (Vertex round = 0; round < n_; ++round)
        reached.bits |= next_to(reached).without(removed).bits;
      return reached != left;
    };
    return least(is_cut).value_or(0);
  }

  [[nodiscard]] Vertex edge_connectivity() const {
    Vertex fewest = edges();
    for (SmallSet side{1}; side.bits < everything().bits && !budget_.tick(); ++side.bits) {
      Vertex across = 0;
      for (const Vertex v : side) across += members(neighbours_[v].without(side));
      fewest = std::min(fewest, across);
    }
    return fewest;
  }

  [[nodiscard]] bool hamiltonian() const {
    if (n_ < 3) return false;
    std::vector<Vertex> order(n_);
    std::iota(order.begin(), order.end(), 0);
    const auto is_gap = [&](Vertex u, Vertex v) { return !neighbours_[u].contains(v); };
    do {
      if (!is_gap(order.back(), 0) && std::ranges::adjacent_find(order, is_gap) == order.end())
        return true;
    } while (!budget_.tick() && std::next_permutation(order.begin() + 1, order.end()));
    return false;
  }

  /// It has neither K5 nor K3,3 as a minor.
  [[nodiscard]] bool planar() const { return !has_forbidden_minor(0); }

  [[nodiscard]] Vertex triangles() const {
    Vertex sides = 0;
    for (const auto [u, v] : edges_) {
      for (const Vertex w : neighbours_[u]) sides += neighbours_[v].contains(w) ? 1U : 0U;
    }
    return sides / 3;
  }

  [[nodiscard]] Vertex independence() const {
    return most([&](SmallSet set) { return is_independent(set); });
  }

  [[nodiscard]] Vertex clique() const {
    return most([&](SmallSet set) {
      return std::ranges::all_of(
          set, [&](Vertex v) { return set.without(neighbours_[v].with(v)).empty(); });
    });
  }

  [[nodiscard]] Vertex chromatic() const {
    Vertex colours = 0;
    while (!can_colour(colours)) ++colours;
    return colours;
  }

  [[nodiscard]] bool bipartite() const { return can_colour(2); }

  [[nodiscard]] std::optional<Vertex> domination() const {
    return least([&](SmallSet set) { return is_dominating(set); });
  }

  [[nodiscard]] std::optional<Vertex> total_domination() const {
    return least([&](SmallSet set) { return next_to(set) == everything(); });
  }

  [[nodiscard]] std::optional<Vertex> independent_domination() const {
    return least([&](SmallSet set) { return is_dominating(set) && is_independent(set); });
  }

  [[nodiscard]] std::optional<Vertex> zero_forcing() const {
    return least([&](SmallSet filled) {
      for (Vertex round = 0; round < n_; ++round) {
        for (const Vertex v : filled) {
          if (members(neighbours_[v].without(filled)) == 1) filled.bits |= neighbours_[v].bits;
        }
      }
      return filled == everything();
    });
  }

  [[nodiscard]] Vertex matching() const {
    Vertex size = 0;
    for_each_matching([&](SmallSet matched) { size = std::max(size, members(matched) / 2); });
    return size;
  }

  [[nodiscard]] Vertex min_maximal_matching() const {
    Vertex size = n_;
    for_each_matching([&](SmallSet matched) {
      if (is_independent(everything().without(matched)))
        size = std::min(size, members(matched) / 2);
    });
    return size;
  }

  [[nodiscard]] std::uint64_t perfect_matchings() const {
    std::uint64_t count = 0;
    for_each_matching([&](SmallSet matched) { count += matched == everything() ? 1U : 0U; });
    return count;
  }

  [[nodiscard]] Value::Matrix adjacency_matrix() const {
    Value::Matrix matrix(n_);
    for (const auto [u, v] : edges_) matrix.at(u, v) = matrix.at(v, u) = 1;
    return matrix;
  }

  [[nodiscard]] Value::Matrix laplacian_matrix() const { return incidence_product(-1); }
  [[nodiscard]] Value::Matrix signless_matrix() const { return incidence_product(1); }

  [[nodiscard]] Value distance_matrix() const {
    if (!connected()) return Value(Value::Undefined{});
    const auto between = distances(edges_);
    Value::Matrix matrix(n_);
    for (Vertex v = 0; v < n_; ++v) std::ranges::copy(between[v], &matrix.at(v, 0));
    return Value(std::move(matrix));
  }

 private:
  using Property = std::function<bool(SmallSet)>;

  static Vertex members(SmallSet set) { return static_cast<Vertex>(std::popcount(set.bits)); }
  [[nodiscard]] SmallSet everything() const { return SmallSet::below(n_); }

  /// The fewest edges on a path between each two vertices, or their number if there is no path.
  [[nodiscard]] std::vector<std::vector<Vertex>> distances(const std::vector<Edge>& edges) const {
    std::vector between(n_, std::vector(n_, n_));
    for (Vertex v = 0; v < n_; ++v) between[v][v] = 0;
    for (const auto [u, v] : edges) between[u][v] = between[v][u] = 1;
    for (Vertex via = 0; via < n_; ++via) {
      for (Vertex u = 0; u < n_; ++u) {
        for (Vertex v = 0; v < n_; ++v) {
          between[u][v] = std::min(between[u][v], between[u][via] + between[via][v]);
        }
      }
    }
    return between;
  }

  [[nodiscard]] SmallSet next_to(SmallSet set) const {
    SmallSet all;
    for (const Vertex v : set) all.bits |= neighbours_[v].bits;
    return all;
  }

  [[nodiscard]] bool is_independent(SmallSet set) const { return set.without(next_to(set)) == set; }

  [[nodiscard]] bool is_dominating(SmallSet set) const {
    return everything().without(set).without(next_to(set)).empty();
  }

  /// The size of the smallest, and of the largest, set of vertices with the property.
  [[nodiscard]] std::optional<Vertex> least(const Property& property) const {
    std::optional<Vertex> size;
    for (SmallSet set; set.bits <= everything().bits && !budget_.tick(); ++set.bits) {
      if ((!size || members(set) < size) && property(set)) size = members(set);
    }
    return size;
  }

  [[nodiscard]] Vertex most(const Property& property) const {
    return n_ -
           least([&](SmallSet rest) { return property(everything().without(rest)); }).value_or(0);
  }

  /// Each vertex's greatest distance from another, in a connected graph.
  [[nodiscard]] std::vector<Vertex> eccentricities() const {
    std::vector<Vertex> all;
    for (const auto& from_one : distances(edges_)) all.push_back(std::ranges::max(from_one));
    return all;
  }

  /// The incidence matrix times its transpose, where each edge's second end has this sign.
  [[nodiscard]] Value::Matrix incidence_product(int sign) const {
    Value::Matrix matrix(n_);
    for (const auto [u, v] : edges_) {
      ++matrix.at(u, u);
      ++matrix.at(v, v);
      matrix.at(u, v) = matrix.at(v, u) = sign;
    }
    return matrix;
  }

  /// Whether K5 or K3,3 is a subgraph, or becomes one when edges at vertices from `first` on
  /// contract.
  [[nodiscard]] bool has_forbidden_minor(Vertex first) const {
    const auto is_forbidden = [&](SmallSet set) {
      SmallSet common = everything();  // Those that are adjacent or equal to each of the set.
      for (const Vertex v : set) common.bits &= neighbours_[v].with(v).bits;
      return (members(set) == 5 && set.without(common).empty()) ||
             (members(set) == 3 && members(common.without(set)) >= 3);
    };
    constexpr Vertex fewest_edges = 9;
    if (edges() < fewest_edges) return false;
    if (least(is_forbidden)) return true;
    for (Vertex gone = first; gone < n_ && !budget_.spent(); ++gone) {
      for (const Vertex kept : neighbours_[gone]) {
        RawGraph contracted{.vertex_count = n_};
        for (const auto [u, v] : edges_)
          contracted.edges.push_back({u == gone ? kept : u, v == gone ? kept : v});
        if (Definitions(contracted, budget_).has_forbidden_minor(gone + 1)) return true;
      }
    }
    return false;
  }

  /// Whether the colours of the first vertices can be extended to all.
  [[nodiscard]] bool can_colour(Vertex colours, std::vector<Vertex> colour = {}) const {
    const auto v = static_cast<Vertex>(colour.size());
    if (v == n_ || budget_.tick()) return true;
    // Colours that no vertex has yet are alike, so only the first of them is tried.
    const Vertex tried = std::min(colours, v == 0 ? 1 : std::ranges::max(colour) + 2);
    for (colour.push_back(0); colour[v] < tried; ++colour[v]) {
      const auto clashes = [&](Vertex u) { return u < v && colour[u] == colour[v]; };
      if (std::ranges::none_of(neighbours_[v], clashes) && can_colour(colours, colour)) return true;
    }
    return false;
  }

  /// Visits the matched vertices of each matching that adds edges from `first` on.
  void for_each_matching(const std::function<void(SmallSet)>& visit, SmallSet matched = {},
                         std::size_t first = 0) const {
    visit(matched);
    for (std::size_t i = first; i < edges_.size() && !budget_.tick(); ++i) {
      const auto [u, v] = edges_[i];
      if (matched.contains(u) || matched.contains(v)) continue;
      for_each_matching(visit, matched.with(u).with(v), i + 1);
    }
  }

  Vertex n_;
  std::vector<SmallSet> neighbours_;
  std::vector<Edge> edges_;
  Budget& budget_;
};

}  // namespace gallai::brute
