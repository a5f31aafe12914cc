#include <gallai/solver/weighted/cover.hpp>

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>

#include <gallai/core/bipartition.hpp>
#include <gallai/core/error.hpp>
#include <gallai/solver/cover/subgraphs.hpp>
#include <gallai/solver/lemon/lemon.hpp>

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

/// Vertices by their rank, in descending order. As a string it has a hash.
using Piece = std::u32string;

/// Deletes a vertex with the fewest neighbours and joins those to each other, again and again. The
/// vertices that go last then separate the others (the minimum degree order of sparse matrices).
std::optional<std::vector<Vertex>> elimination_order(const Graph& graph, Budget& budget) {
  // Past so many neighbours no separator is small enough to help, and joining them takes long.
  constexpr std::size_t most_joined = 64;
  std::vector<std::set<Vertex>> around;
  std::set<std::pair<std::size_t, Vertex>> waiting;
  for (Vertex v = 0; v < graph.vertex_count(); ++v) {
    around.emplace_back(graph.neighbours(v).begin(), graph.neighbours(v).end());
    waiting.emplace(graph.degree(v), v);
  }
  std::vector<Vertex> order;
  while (!waiting.empty()) {
    const Vertex v = order.emplace_back(waiting.extract(waiting.begin()).value().second);
    for (const Vertex next : around[v]) {
      waiting.erase({around[next].size(), next});
      if (around[v].size() <= most_joined) around[next].insert(around[v].begin(), around[v].end());
      around[next].erase(next);
      around[next].erase(v);
      waiting.emplace(around[next].size(), next);
    }
    if (budget.tick(around[v].size() * most_joined)) return std::nullopt;
    around[v].clear();
  }
  return order;
}

/// Prices are whole numbers too, and need a finer unit than the weights.
constexpr Wide price_units = 256;

/// An independent set has at most one vertex of a clique. So whatever prices the cliques have, it
/// weighs at most their sum, plus what they leave uncovered of each vertex's weight.
class CliqueBound {
 public:
  CliqueBound(const Graph& graph, std::span<const Wide> weights, Budget& budget)
      : cliques_at_(weights.size()) {
    const std::vector<std::vector<Vertex>> cliques = some_cliques(graph, budget);
    for (const Wide weight : weights) uncovered_.push_back(weight * price_units);
    for (const double price : good_prices(cliques, weights, budget)) {
      const auto units = static_cast<Wide>(price * price_units);
      for (const Vertex v : cliques[prices_.size()]) {
        if (units > 0) cliques_at_[v].push_back(prices_.size());
        uncovered_[v] -= units;
      }
      prices_.push_back(units);
    }
    counted_in_.resize(prices_.size());
  }

  [[nodiscard]] Wide of(const Piece& piece) {
    Wide sum = 0;
    ++round_;
    for (const Vertex v : piece) {
      sum += std::max<Wide>(uncovered_[v], 0);
      for (const std::size_t clique : cliques_at_[v]) {
        if (std::exchange(counted_in_[clique], round_) != round_) sum += prices_[clique];
      }
    }
    return sum / price_units;
  }

 private:
  /// A maximal clique on each side of every edge, which in a map are all of them.
  static std::vector<std::vector<Vertex>> some_cliques(const Graph& graph, Budget& budget) {
    std::set<std::vector<Vertex>> cliques;
    for (const auto [u, v] : graph.edges()) {
      std::vector<Vertex> candidates(graph.neighbours(u).begin(), graph.neighbours(u).end());
      for (int side = 0; side < 2 && !budget.tick(candidates.size()); ++side) {
        std::vector<Vertex> clique{u, v};
        for (const Vertex next : candidates) {
          const auto is_joined = [&](Vertex member) { return graph.has_edge(member, next); };
          if (std::ranges::all_of(clique, is_joined)) clique.push_back(next);
        }
        std::ranges::sort(clique);
        cliques.insert(std::move(clique));
        std::ranges::reverse(candidates);
      }
    }
    return {cliques.begin(), cliques.end()};
  }

  /// Each clique in turn takes the price that is best for a smoothed bound, which grows sharper
  /// with every sweep. The doubles only guide: any prices give a true bound.
  static std::vector<double> good_prices(const std::vector<std::vector<Vertex>>& cliques,
                                         std::span<const Wide> weights, Budget& budget) {
    constexpr int sweeps = 400;
    constexpr double sharpening = 0.98;  // In all, to 1/3000 of the heaviest weight.
    std::vector<double> left(weights.begin(), weights.end());
    std::vector<double> prices(cliques.size());
    double blur = left.empty() ? 1 : std::max(1.0, std::ranges::max(left));
    for (int sweep = 0; sweep < sweeps && !budget.tick(cliques.size()); ++sweep) {
      blur *= sharpening;
      for (std::size_t i = 0; i < cliques.size(); ++i) {
        const double most =
            left[std::ranges::max(cliques[i], {}, [&](Vertex v) { return left[v]; })];
        double sum = 0;
        for (const Vertex v : cliques[i]) sum += std::exp((left[v] - most) / blur);
        const double rise = std::max(most + blur * std::log(sum), -prices[i]);
        prices[i] += rise;
        for (const Vertex v : cliques[i]) left[v] -= rise;
      }
    }
    return prices;
  }

  std::vector<Wide> prices_;
  std::vector<Wide> uncovered_;
  std::vector<std::vector<std::size_t>> cliques_at_;
  std::vector<std::uint64_t> counted_in_;
  std::uint64_t round_ = 0;
};

/// Branches on the vertex of the highest rank, so that what is left falls into connected pieces,
/// and remembers what it has learnt of each piece.
class PieceSearch {
 public:
  PieceSearch(const Graph& ranked, std::span<const Wide> weights, Budget& budget)
      : graph_(ranked),
        weights_(weights),
        budget_(budget),
        bound_(ranked, weights, budget),
        label_(weights.size(), gone) {}

  /// The ranks of a heaviest independent set.
  std::optional<std::vector<Vertex>> solve() {
    Piece all;
    for (Vertex v = graph_.vertex_count(); v-- > 0;) all.push_back(v);
    std::vector<Vertex> chosen;
    for (std::vector<Piece> open = pieces_of(all, {}); !open.empty();) {
      const Piece piece = std::move(open.back());
      open.pop_back();
      // A search is quickest when it asks for nearly all that the bound allows.
      const Wide most = upper_bound(piece);
      for (Wide gap = 1 + most / 1000; search(piece, most - gap, 0) <= most - gap;
           gap += 1 + gap / 2) {
        if (budget_.spent()) return std::nullopt;
      }
      const bool takes = known_.at(piece).takes_first;
      if (takes) chosen.push_back(piece.front());
      for (Piece& part : after(piece, takes)) open.push_back(std::move(part));
    }
    if (budget_.spent()) return std::nullopt;
    return chosen;
  }

 private:
  static constexpr Vertex gone = no_vertex;
  static constexpr Vertex unseen = no_vertex - 1;

  struct Known {
    Wide most = 0;
    bool is_reached = false;
    bool takes_first = false;
  };

  /// The connected pieces of these vertices, without the `removed`.
  std::vector<Piece> pieces_of(std::u32string_view vertices, std::span<const Vertex> removed) {
    for (const Vertex v : vertices) label_[v] = unseen;
    for (const Vertex v : removed) label_[v] = gone;
    std::vector<Piece> pieces;
    for (const Vertex v : vertices) {
      if (label_[v] == unseen) {
        spread_label(v, static_cast<Vertex>(pieces.size()));
        pieces.emplace_back();
      }
      if (label_[v] != gone) pieces[std::exchange(label_[v], gone)].push_back(v);
    }
    return pieces;
  }

  void spread_label(Vertex root, Vertex label) {
    label_[root] = label;
    for (queue_.assign(1, root); !queue_.empty();) {
      const Vertex v = queue_.back();
      queue_.pop_back();
      for (const Vertex next : graph_.neighbours(v)) {
        if (label_[next] != unseen) continue;
        label_[next] = label;
        queue_.push_back(next);
      }
    }
  }

  /// What is left to choose from, once the piece's first vertex is taken or passed over.
  std::vector<Piece> after(const Piece& piece, bool takes_first) {
    const auto removed = takes_first ? graph_.neighbours(piece.front()) : std::span<const Vertex>();
    return pieces_of(std::u32string_view(piece).substr(1), removed);
  }

  Wide upper_bound(const Piece& piece) {
    const auto found = known_.find(piece);
    return found == known_.end() ? bound_.of(piece) : found->second.most;
  }

  /// The weight of the piece's heaviest set if that is above `needed`, and else a bound that is
  /// not.
  Wide search(const Piece& piece, Wide needed, unsigned depth) {
    constexpr unsigned deepest = 4000;  // Of the recursion, which the stack of any thread holds.
    constexpr std::uint64_t bytes_an_entry = 128;
    const auto [entry, is_new] = known_.try_emplace(piece);
    Known& known = entry->second;
    if (is_new) {
      known.most = bound_.of(piece);
      bytes_ += bytes_an_entry + sizeof(Vertex) * piece.size();
    }
    if (known.is_reached || known.most <= needed) return known.most;
    if (depth > deepest) budget_.spend();
    if (budget_.tick(piece.size()) || !budget_.affords(bytes_)) return needed;

    const Wide weight = weights_[piece.front()];
    const Wide with = weight + search_all(after(piece, true), needed - weight, depth + 1);
    const Wide without = search_all(after(piece, false), std::max(needed, with), depth + 1);
    known = {std::max(with, without), std::max(with, without) > needed, with >= without};
    return known.most;
  }

  /// The same for several pieces together, from the smallest.
  Wide search_all(std::vector<Piece> pieces, Wide needed, unsigned depth) {
    std::ranges::sort(pieces, {}, &Piece::size);
    std::vector<Wide> bounds;
    Wide total = 0;
    for (const Piece& piece : pieces) total += bounds.emplace_back(upper_bound(piece));
    for (std::size_t i = 0; i < pieces.size() && total > needed; ++i) {
      total -= bounds[i];
      total += search(pieces[i], needed - total, depth);
    }
    return total;
  }

  const Graph& graph_;
  std::span<const Wide> weights_;
  Budget& budget_;
  CliqueBound bound_;
  std::unordered_map<Piece, Known> known_;
  std::uint64_t bytes_ = 0;
  std::vector<Vertex> label_;  ///< Of each vertex: its piece, while `pieces_of` runs.
  std::vector<Vertex> queue_;
};

/// All but a heaviest independent set, which has every isolated vertex.
std::optional<std::vector<Vertex>> by_search(const Graph& graph, std::span<const Wide> costs,
                                             Budget& budget) {
  const std::optional<std::vector<Vertex>> order = elimination_order(graph, budget);
  if (!order) return std::nullopt;
  std::vector<Vertex> rank(order->size());
  std::vector<Wide> weights;
  for (const Vertex v : *order) {
    rank[v] = static_cast<Vertex>(weights.size());
    weights.push_back(costs[v]);
  }
  std::vector<Edge> edges = graph.edges();
  for (Edge& edge : edges) edge = {rank[edge.u], rank[edge.v]};
  const Graph ranked(graph.vertex_count(), edges);

  std::optional<std::vector<Vertex>> chosen = PieceSearch(ranked, weights, budget).solve();
  if (!chosen) return std::nullopt;
  for (Vertex& v : *chosen) v = (*order)[v];
  return cover::complement(graph.vertex_count(), *chosen);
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
  std::optional<std::vector<Vertex>> cheapest = by_search(graph, costs, budget);
  if (!cheapest) return greedy;
  return {std::move(*cheapest), true, std::move(greedy.payments)};
}

}  // namespace gallai::solver
