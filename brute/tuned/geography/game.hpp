#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include <gallai/brute/item_set.hpp>
#include <gallai/core/geography_variant.hpp>
#include <gallai/core/outcome.hpp>
#include <gallai/core/raw_graph.hpp>

namespace gallai::brute {

/// A graph laid out for the search. Each move uses up an item: the vertex that it enters or, under
/// the edge rule, its edge.
struct Board {
  struct Exit {
    Vertex to = 0;
    Item item = 0;
    auto operator<=>(const Exit&) const = default;
  };

  /// The exits of each vertex, in rising order.
  class Lists {
   public:
    Lists() = default;
    Lists(const RawGraph& graph, bool by_edge, bool reversed) : offsets_(graph.vertex_count + 1) {
      const auto for_each_exit = [&](auto visit) {
        for (Item edge = 0; edge < graph.edges.size(); ++edge) {
          auto [u, v] = graph.edges[edge];
          if (reversed) std::swap(u, v);
          visit(u, Exit{v, by_edge ? edge : v});
          if (!graph.directed && u != v) visit(v, Exit{u, by_edge ? edge : u});
        }
      };
      for_each_exit([&](Vertex from, Exit) { ++offsets_[from]; });
      std::partial_sum(offsets_.begin(), offsets_.end(), offsets_.begin());
      exits_.resize(offsets_.back());
      for_each_exit([&](Vertex from, Exit exit) { exits_[--offsets_[from]] = exit; });
      for (Vertex v = 0; v < graph.vertex_count; ++v) {
        std::sort(exits_.begin() + offsets_[v], exits_.begin() + offsets_[v + 1]);
      }
    }

    [[nodiscard]] std::span<const Exit> operator()(Vertex v) const {
      return {exits_.data() + offsets_[v], exits_.data() + offsets_[v + 1]};
    }

   private:
    std::vector<std::uint32_t> offsets_;
    std::vector<Exit> exits_;
  };

  [[nodiscard]] std::span<const Exit> entries(Vertex v) const {
    return (directed ? reversed : exits)(v);
  }

  const RawGraph& graph;  ///< It must be `playable` under the rule.
  bool by_edge;
  bool directed = graph.directed;
  Vertex vertex_count = graph.vertex_count;
  Item item_count = by_edge ? static_cast<Item>(graph.edges.size()) : vertex_count;
  Lists exits{graph, by_edge, false};
  Lists reversed = directed ? Lists(graph, by_edge, true) : Lists();
};

/// What a search of geography is after. Each allows its own shortcuts.
enum class Goal : std::uint8_t { normal_outcome, misere_outcome, grundy_value };

/// Geography for the tuned search, on a board of up to `64 * Words` items. All that it knows comes
/// from the rules, and none of it from matchings:
///
/// - A position keeps only what the token can still reach, so many lines of play meet.
/// - The move that leaves the fewest replies comes first, and of parallel edges only one is tried.
/// - Under the vertex rule and normal play, whoever steps next to a dead end is pushed into it and
///   loses. Such a step is no better than having no move, so its vertex is dropped.
///
/// Checked against the plain rules by the claim `search-geography`.
template <std::size_t Words>
class TunedGeography {
 public:
  using Set = ItemSet<Words>;
  using Move = Board::Exit;
  struct Position {
    Set live;  ///< The items that are left. The token's vertex is not among them.
    Vertex token = 0;
    bool operator==(const Position&) const = default;
  };

  TunedGeography(const Board& board, Goal goal)
      : board_(board),
        goal_(goal),
        trims_(goal == Goal::normal_outcome && !board.by_edge),
        everything_(board.item_count) {
    for (Item item = 0; item < board.item_count; ++item) everything_.insert(item);
    if constexpr (Words != any_width) tabulate();
  }

  [[nodiscard]] Position start(Vertex v) const { return first_position(v, v, {}); }

  /// The position after the first move of a game.
  [[nodiscard]] Position opening(Vertex from, Move move) const {
    return first_position(from, move.to, {move.item});
  }

  /// Valid until the next call.
  [[nodiscard]] std::span<const Move> moves(const Position& at) const {
    moves_.clear();
    for (const Move move : board_.exits(at.token)) {
      const bool parallel = !moves_.empty() && moves_.back().to == move.to;
      if (at.live.contains(move.item) && !parallel) moves_.push_back(move);
    }
    if (moves_.size() > 1) order_moves(at);
    return moves_;
  }

  [[nodiscard]] Position play(const Position& at, Move move) const {
    Position next{at.live, move.to};
    next.live.erase(move.item);
    if (trims_) {
      suspect(next, board_.entries(move.to));
      if (!board_.directed) suspect(next, board_.exits(at.token));
      drop_dead_ends(next);
    }
    // A forced move cuts nothing off, and sparing the look keeps long corridors cheap.
    if (Words != any_width || live_exits(at.live, at.token, 2) > 1) next.live = reachable(next);
    return next;
  }

  [[nodiscard]] Outcome final_outcome(const Position& /*at*/) const {
    return goal_ == Goal::misere_outcome ? Outcome::win : Outcome::loss;
  }
  [[nodiscard]] static std::uint64_t hash(const Position& at) { return at.live.hash(at.token); }
  [[nodiscard]] std::uint64_t heap_bytes() const {
    return Words == any_width ? board_.item_count / 8 + 24 : 0;
  }

 private:
  void tabulate() {
    exits_.resize(board_.vertex_count);
    following_.resize(board_.item_count);
    for (Vertex v = 0; v < board_.vertex_count; ++v) {
      for (const Move move : board_.exits(v)) exits_[v].insert(move.item);
    }
    for (Vertex v = 0; v < board_.vertex_count; ++v) {
      for (const Move move : board_.exits(v)) {
        following_[move.item] = following_[move.item] | exits_[move.to];
      }
    }
  }

  Position first_position(Vertex origin, Vertex token, std::initializer_list<Item> used) const {
    Position at{everything_, token};
    if (!board_.by_edge) at.live.erase(origin);
    for (const Item item : used) at.live.erase(item);
    if (trims_) {
      at.live.for_each([&](Item v) { suspects_.push_back(v); });
      drop_dead_ends(at);
    }
    at.live = reachable(at);
    return at;
  }

  /// Counts no further than `enough`.
  Vertex live_exits(const Set& live, Vertex v, Vertex enough = no_vertex) const {
    Vertex count = 0;
    for (const Move move : board_.exits(v)) {
      count += live.contains(move.item) ? 1U : 0U;
      if (count == enough) break;
    }
    return count;
  }

  void order_moves(const Position& at) const {
    ranked_.clear();
    for (const Move move : moves_) ranked_.emplace_back(live_exits(at.live, move.to), move);
    std::ranges::sort(ranked_);
    for (std::size_t i = 0; i < moves_.size(); ++i) moves_[i] = ranked_[i].second;
  }

  Set reachable(const Position& at) const {
    if constexpr (Words == any_width) {
      Set reached(board_.item_count);
      std::vector<bool> seen(board_.vertex_count);
      std::vector<Vertex> queue{at.token};
      seen[at.token] = true;
      for (std::size_t head = 0; head < queue.size(); ++head) {
        for (const Move move : board_.exits(queue[head])) {
          if (!at.live.contains(move.item)) continue;
          reached.insert(move.item);
          if (!seen[move.to]) queue.push_back(move.to);
          seen[move.to] = true;
        }
      }
      return reached;
    } else {
      Set unreached = at.live;
      for (Set wave = exits_[at.token] & unreached; !wave.empty();) {
        unreached = unreached - wave;
        Set next;
        wave.for_each([&](Item item) { next = next | following_[item]; });
        wave = next & unreached;
      }
      return at.live - unreached;
    }
  }

  /// Notes vertices that may have become dead ends.
  void suspect(const Position& at, std::span<const Move> neighbours) const {
    for (const Move move : neighbours) {
      if (at.live.contains(move.to)) suspects_.push_back(move.to);
    }
  }

  bool is_next_to_token(const Position& at, Vertex v) const {
    if constexpr (Words == any_width) {
      return std::ranges::binary_search(board_.exits(at.token), Move{v, v});
    } else {
      return exits_[at.token].contains(v);
    }
  }

  /// A dead end has no way on, once the token has come to it.
  void drop_dead_ends(Position& at) const {
    while (!suspects_.empty()) {
      const Vertex v = suspects_.back();
      suspects_.pop_back();
      if (!at.live.contains(v)) continue;
      const bool one_step_away = is_next_to_token(at, v);
      const Vertex way_back = board_.directed || one_step_away ? 0 : 1;
      if (live_exits(at.live, v, way_back + 1) > way_back) continue;
      if (one_step_away) {  // The mover wins there, so nothing else matters.
        at.live = Set(board_.item_count);
        at.live.insert(v);
        suspects_.clear();
        return;
      }
      for (const Move entry : board_.entries(v)) {
        if (!at.live.contains(entry.to)) continue;
        at.live.erase(entry.to);
        suspect(at, board_.entries(entry.to));
      }
      at.live.erase(v);
    }
  }

  const Board& board_;
  Goal goal_;
  bool trims_;
  Set everything_;
  std::vector<Set> exits_;      // The items of each vertex's exits. Not at any_width.
  std::vector<Set> following_;  // The items that a move can use right after each item. Likewise.

  mutable std::vector<Move> moves_;
  mutable std::vector<std::pair<Vertex, Move>> ranked_;
  mutable std::vector<Vertex> suspects_;
};

}  // namespace gallai::brute
