#include <gallai/solver/matching/search/blossom_forest.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <iterator>
#include <limits>
#include <utility>
#include <vector>

#include <gallai/core/parallel.hpp>
#include <gallai/solver/matching/support/walking.hpp>

namespace gallai::solver {
namespace {

/// Trees are numbered from 2. A vertex of a dead tree counts as unreached, so nothing is reset.
constexpr Vertex no_tree = 0;
constexpr Vertex outside = 1;  ///< Holds the peeled vertices, and never dies.

/// On fewer vertices, or fewer rows, gathering a piece's arcs costs more than it saves.
constexpr Vertex least_gathered_vertices = 1000;
constexpr std::size_t least_gathered_rows = 5;

/// Blossoms are put off once each growing tree has so many vertices to grow into. Smaller trees
/// mostly end stuck, and need their blossoms after all.
constexpr std::size_t roomy_tree = 128;

constexpr std::size_t whole_row = 16;      ///< A row that fits a cache line is read at one go.
constexpr Vertex first_slice = 8;          ///< Of a longer row.
constexpr std::size_t steps_per_look = 2;  ///< What it costs to see where a vertex lies, in arcs.

/// So few trees are one augmentation from the end, and no other search would be quicker.
constexpr std::size_t last_trees = 3;

constexpr Vertex root_depth = Vertex{1} << 31U;
constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max();

struct Node {
  Vertex tree;
  /// `no_vertex` if it is odd. Otherwise the base of its blossom, or a vertex nearer to that.
  Vertex link;
  Vertex mate;
  /// If it joined the tree as even: the even vertex that reached its mate. If as odd: its mate's
  /// depth, counted from `root_depth`, which is no vertex.
  Vertex origin;

  [[nodiscard]] bool is_odd() const { return link == no_vertex; }
  [[nodiscard]] bool is_odd_or_links_to(Vertex v) const { return std::min(~link, link ^ v) == 0; }
};

/// A vertex, and the tree that it joined.
struct Member {
  Vertex vertex;
  Vertex tree;
};

/// An even vertex with a long row, of which so many arcs have been read.
struct Turn {
  Vertex vertex;
  Vertex tree;
  Vertex read;
};

class BlossomForest {
 public:
  BlossomForest(const Graph& graph, PartialMatching& start, Meter& meter,
                GeographyCertificate* evidence, bool as_if_large = false)
      : graph_(graph),
        mate_(start.mate),
        meter_(meter),
        evidence_(evidence),
        nodes_(graph.vertex_count()),
        bridge_(graph.vertex_count()),
        alive_(start.roots.size() + 2, 1),
        was_stuck_(alive_.size(), start.is_maximum),
        grown_at_(alive_.size(), 0),
        roots_(start.roots),
        is_forced_(as_if_large),
        living_(start.roots.size()) {
    assert(is_consistent(start));
    queue_.reserve(graph.vertex_count());
    level_.reserve(graph.vertex_count());
    odd_.reserve(graph.vertex_count() / 2);
    queue_.assign(start.roots.begin(), start.roots.end());
    alive_[no_tree] = 0;
    in_shares(graph.vertex_count(), [&](Vertex first, Vertex last) {
      for (Vertex v = first; v < last; ++v) nodes_[v] = {no_tree, 0, mate_[v], 0};
    });
    // The core touches peeled pairs only at their second vertex.
    for (const Edge pair : start.peeled) nodes_[pair.v] = {outside, no_vertex, pair.u, 0};
    Vertex tree = outside;
    for (const Vertex root : start.roots) nodes_[root] = {++tree, root, no_vertex, root};
  }

  /// Says whether the forest is complete.
  bool grow(std::size_t most_steps) {
    const std::size_t before = meter_.steps();
    do {
      while (living_ > 0 && !(queue_.empty() && turns_.empty())) {
        if (meter_.steps() - before > most_steps && living_ > last_trees) return false;
        grow_level();
        // A tree that grows alone would take the whole graph, while others wait to meet it.
        if (is_large_ && growing_ <= 1 && living_ > 1) reclaim();
      }
    } while (living_ > 0 && reclaim());
    assert(living_ == 0 || put_off_.empty());
    return true;
  }

  [[nodiscard]] Array<Part> parts() const {
    Array<Part> part(graph_.vertex_count(), Part::saturated);
    in_shares(living_ == 0 ? 0 : graph_.vertex_count(), [&](Vertex first, Vertex last) {
      static_assert(Part::saturated == Part{0} && Part::missable == Part{1} &&
                    Part::barrier == Part{2});
      for (Vertex v = first; v < last; ++v)
        part[v] = static_cast<Part>(alive_[nodes_[v].tree] << (nodes_[v].is_odd() ? 1U : 0U));
    });
    return part;
  }

 private:
  [[nodiscard]] bool is_even(const Node& node) const {
    return !node.is_odd() && alive_[node.tree] != 0;
  }

  [[nodiscard]] bool joins_one_tree(Edge edge) const {
    return is_even(nodes_[edge.u]) && is_even(nodes_[edge.v]) &&
           nodes_[edge.u].tree == nodes_[edge.v].tree;
  }

  [[nodiscard]] bool is_one_blossom() const { return absorbed_ + 1 == nodes_.size(); }

  Vertex base_of(Vertex v) {
    Vertex base = nodes_[v].link;
    while (nodes_[base].link != base) {
      nodes_[v].link = nodes_[base].link;
      v = std::exchange(base, nodes_[base].link);
    }
    return base;
  }

  [[nodiscard]] Vertex depth_of(Vertex base) const {
    return nodes_[base].mate == no_vertex ? root_depth : nodes_[nodes_[base].mate].origin;
  }

  void grow_level() {
    if (is_forced_ || (is_large_ && !turns_.empty())) spare_last_blossom();
    std::swap(level_, queue_);
    queue_.clear();
    ++levels_;
    // A tree that grows alone has nobody to meet, and will need all its blossoms.
    const std::size_t growing = std::exchange(growing_, 0);
    puts_off_ = is_forced_ || (is_large_ && growing > 1 && growing * roomy_tree <= nodes_.size());
    for (const Turn turn : std::exchange(turns_, {})) {
      if (alive_[turn.tree] != 0) meter_.count(take_turn(turn));
    }
    if (is_forced_ || (is_large_ && level_.size() >= least_gathered_rows)) {
      for_each_piece(level_,
                     [this](std::span<const Vertex> piece) { meter_.count(scan_together(piece)); });
    } else {
      for (const Vertex v : level_) meter_.count(scan(v));
    }
    if (!put_off_.empty() && (queue_.empty() || meter_.steps() >= next_review_)) free_stuck_trees();
  }

  /// Trees mostly meet without their blossoms, which would double the rows to read. So those wait
  /// until their tree stops growing. Each review is paid for by as many steps of growth.
  void free_stuck_trees() {
    next_review_ = meter_.steps() + put_off_.size();
    std::erase_if(put_off_, [this](Edge bridge) {
      if (!joins_one_tree(bridge)) return true;
      const Vertex tree = nodes_[bridge.u].tree;
      if (puts_off_ && grown_at_[tree] == levels_) return false;
      was_stuck_[tree] = 1;
      shrink(bridge);
      return true;
    });
  }

  /// If the last blossom has more arcs left to read than all unreached and other even vertices
  /// have, those read their rows instead. So little is read of a dense factor-critical part.
  void spare_last_blossom() {
    if (!is_even(nodes_[last_base_])) return;
    const auto is_inside = [&, base = base_of(last_base_)](Vertex v) {
      return is_even(nodes_[v]) && base_of(v) == base;
    };
    std::size_t unread = 0;
    for (const Vertex v : queue_) unread += is_inside(v) ? graph_.degree(v) : 0;
    for (const auto [v, tree, read] : turns_) unread += is_inside(v) ? graph_.degree(v) - read : 0;
    if (unread < steps_per_look * nodes_.size() && !is_forced_) return;
    level_.clear();
    std::size_t arcs = 0;
    for (Vertex v = 0; v < nodes_.size() && arcs < unread; ++v) {
      if ((nodes_[v].is_odd() && alive_[nodes_[v].tree] != 0) || is_inside(v)) continue;
      level_.push_back(v);
      arcs += graph_.degree(v);
    }
    if (arcs >= unread) return;
    turns_.clear();
    queue_.clear();
    std::ranges::copy_if(level_, std::back_inserter(queue_),
                         [&](Vertex v) { return is_even(nodes_[v]); });
    for_each_piece(level_, [this](std::span<const Vertex> piece) { graft(piece); });
  }

  /// Scans a piece as one list of arcs, from which the idle ones are sifted first.
  std::size_t scan_together(std::span<const Vertex> piece) {
    prefetch_each(piece, nodes_.data());
    std::array<Vertex, piece_size> even;
    std::size_t evens = 0;
    for (const Vertex v : piece) {
      even[evens] = v;
      evens += alive_[nodes_[v].tree] & !nodes_[v].is_odd();
    }
    std::array<Vertex, piece_size * short_row> tails;
    std::array<Vertex, piece_size * short_row> heads;
    std::size_t arcs = 0;
    const std::size_t count = copy_short_rows(graph_, {even.data(), evens}, tails.data(),
                                              heads.data(), [&](Vertex v) { arcs += scan(v); });
    prefetch_each({heads.data(), count}, nodes_.data());
    for (std::size_t k = 0; k < count; k += 64)
      follow_busy(&tails[k], &heads[k], std::min<std::size_t>(count - k, 64));
    return arcs + count;
  }

  /// Follows those of up to 64 arcs that end neither at an odd vertex nor in their own blossom. It
  /// takes one kind at a time, so that the branches are predicted.
  void follow_busy(const Vertex* tails, const Vertex* heads, std::size_t count) {
    std::uint64_t reached = 0;
    std::uint64_t idle = 0;
    for (std::size_t k = count; k-- > 0;) {
      reached = 2 * reached + alive_[nodes_[heads[k]].tree];
      idle = 2 * idle + nodes_[heads[k]].is_odd_or_links_to(nodes_[tails[k]].link);
    }
#pragma GCC unroll 2
    for (std::uint64_t kind : {reached & ~idle, reached ^ ~std::uint64_t{0} >> (64 - count)}) {
      for (; kind != 0; kind &= kind - 1) {
        const int k = std::countr_zero(kind);
        if (is_even(nodes_[tails[k]])) follow(tails[k], heads[k]);
      }
    }
  }

  /// Returns the number of arcs that it read.
  std::size_t scan(Vertex v) {
    if (!is_even(nodes_[v]) || is_one_blossom()) return 0;
    const std::span<const Vertex> row = graph_.neighbours(v);
    if (row.size() > whole_row) return take_turn({v, nodes_[v].tree, 0});
    for (std::size_t k = 0; k < row.size() && is_even(nodes_[v]); ++k) follow(v, row[k]);
    return row.size();
  }

  /// A long row is read in slices that grow fourfold, one at each level, so that no tree takes a
  /// whole dense region before the others have moved. Most arcs of a late slice are idle.
  std::size_t take_turn(Turn turn) {
    if (is_one_blossom()) return 0;
    const auto [v, tree, read] = turn;
    const Vertex length = std::min(graph_.degree(v) - read, std::max(3 * read, first_slice));
    if (read + length < graph_.degree(v)) turns_.push_back({v, tree, read + length});
    const std::span<const Vertex> slice = graph_.neighbours(v).subspan(read, length);
    for (auto next = slice.begin(); alive_[tree] != 0; follow(v, *next++)) {
      next = std::find_if(next, slice.end(), [&, base = base_of(v)](Vertex u) {
        return alive_[nodes_[u].tree] == 0 || !nodes_[u].is_odd_or_links_to(base);
      });
      if (next == slice.end()) break;
    }
    return length;
  }

  /// Follows an arc from the even vertex `v`.
  [[gnu::always_inline]] void follow(Vertex v, Vertex next) {
    const Node& node = nodes_[next];
    if (alive_[node.tree] == 0) return extend(v, next);
    if (node.is_odd()) return;
    if (node.tree != nodes_[v].tree) return augment({v, next});
    if (puts_off_ && was_stuck_[node.tree] == 0) return put_off_.push_back({v, next});
    shrink({v, next});
  }

  void extend(Vertex v, Vertex next) {
    const Vertex even = nodes_[next].mate;
    assert(even != no_vertex);  // Each exposed vertex of the core is the root of a living tree.
    const Vertex tree = nodes_[v].tree;
    nodes_[next] = {tree, no_vertex, even, depth_of(base_of(v)) + 1};
    nodes_[even] = {tree, even, next, v};
    growing_ += std::exchange(grown_at_[tree], levels_) != levels_;
    queue_.push_back(even);
    odd_.push_back({next, tree});
    prefetch(&graph_.offsets()[even]);
    if (evidence_ != nullptr) evidence_->forest.push_back({v, next});
  }

  /// Shrinks the cycle that `bridge` closes, lifting the deeper of its two bases until they meet.
  void shrink(Edge bridge) {
    assert(joins_one_tree(bridge));
    Vertex deeper = base_of(bridge.u);
    Vertex other = base_of(bridge.v);
    if (evidence_ != nullptr && deeper != other) evidence_->blossoms.push_back(cycle_of(bridge));
    const std::size_t queued = queue_.size();
    while (deeper != other) {
      if (depth_of(deeper) < depth_of(other)) std::swap(deeper, other);
      const Vertex odd = nodes_[deeper].mate;
      nodes_[deeper].link = nodes_[odd].link = base_of(nodes_[deeper].origin);
      bridge_[odd] = bridge;
      queue_.push_back(odd);
      last_base_ = deeper = nodes_[odd].link;
      absorbed_ += 2;
    }
    for (const Vertex v : std::span(queue_).subspan(queued)) {
      nodes_[v].link = nodes_[nodes_[v].mate].link = deeper;
    }
  }

  /// The edges of the cycle that `bridge` closes: over it, up from its second end, and down again.
  std::vector<Edge> cycle_of(Edge bridge) {
    std::vector<Edge> up{bridge};
    std::vector<Edge> down;
    for (Vertex u = base_of(bridge.u), v = base_of(bridge.v); u != v;) {
      const bool lift_u = depth_of(u) >= depth_of(v);
      Vertex& base = lift_u ? u : v;
      (lift_u ? down : up).push_back({base, mate_[base]});
      (lift_u ? down : up).push_back({mate_[base], nodes_[base].origin});
      base = base_of(nodes_[base].origin);
    }
    for (; !down.empty(); down.pop_back()) up.push_back({down.back().v, down.back().u});
    return up;
  }

  /// Matches `meeting`, and flips the even paths from its ends to their roots (Gabow's rematching).
  void augment(Edge meeting) {
    assert(is_even(nodes_[meeting.u]) && is_even(nodes_[meeting.v]) && !joins_one_tree(meeting));
    alive_[nodes_[meeting.u].tree] = alive_[nodes_[meeting.v].tree] = 0;
    living_ -= 2;
    augmented_ = true;
    absorbed_ = 0;
    pending_.assign({meeting, {meeting.v, meeting.u}});
    while (!pending_.empty()) {
      const auto [v, new_mate] = pending_.back();
      pending_.pop_back();
      const Vertex old_mate = std::exchange(nodes_[v].mate, mate_[v] = new_mate);
      if (old_mate == no_vertex || nodes_[old_mate].mate != v) continue;
      if (const Vertex parent = nodes_[v].origin; parent < root_depth) {
        nodes_[old_mate].mate = mate_[old_mate] = parent;
        pending_.push_back({parent, old_mate});
      } else {
        pending_.push_back(bridge_[v]);
        pending_.push_back({bridge_[v].v, bridge_[v].u});
      }
    }
  }

  /// A living tree may have passed over an odd vertex of a tree that has died since. Either those
  /// vertices look for an even neighbour, or all even vertices look again: whichever are fewer.
  /// Says whether there is more to grow.
  bool reclaim() {
    if (!std::exchange(augmented_, false)) return false;
    meter_.count(odd_.size());
    level_.clear();
    const bool is_growing = !queue_.empty() || !turns_.empty();
    std::erase_if(odd_, [&](Member member) {
      // One that is even again may not have read its row yet, and its new tree may die first.
      if (alive_[member.tree] != 0 || (is_growing && is_even(nodes_[member.vertex]))) return false;
      if (alive_[nodes_[member.vertex].tree] == 0) level_.push_back(member.vertex);
      return true;
    });
    if (level_.size() <= odd_.size() + living_) {
      for_each_piece(level_, [this](std::span<const Vertex> piece) { graft(piece); });
    } else {
      requeue_even();
    }
    return !queue_.empty();
  }

  /// Each vertex of the piece that is unreached looks for an even neighbour.
  void graft(std::span<const Vertex> piece) {
    if (is_large_) prefetch_neighbours(graph_, piece, nodes_.data());
    for (const Vertex v : piece) {
      if (const Vertex tree = nodes_[v].tree; alive_[tree] != 0) {
        // An even vertex will read its row, but its tree may die first.
        if (!nodes_[v].is_odd()) odd_.push_back({v, tree});
        continue;
      }
      const std::span<const Vertex> row = graph_.neighbours(v);
      const auto even = std::ranges::find_if(row, [&](Vertex u) { return is_even(nodes_[u]); });
      meter_.count(static_cast<std::size_t>(even - row.begin()));
      if (even != row.end()) extend(*even, v);
    }
  }

  void requeue_even() {
    std::erase_if(roots_, [&](Vertex root) { return mate_[root] != no_vertex; });
    queue_.assign(roots_.begin(), roots_.end());
    for (const auto [v, tree] : odd_) {
      if (mate_[v] != no_vertex) queue_.push_back(mate_[v]);
      if (!nodes_[v].is_odd()) queue_.push_back(v);
    }
  }

  const Graph& graph_;
  Mates& mate_;  ///< The nodes have a copy, so that a visit costs one miss.
  Meter& meter_;
  GeographyCertificate* evidence_;
  Array<Node> nodes_;
  Array<Edge> bridge_;  ///< For a vertex that a blossom made even: the edge that closed it.
  Array<Byte> alive_;
  Array<Byte> was_stuck_;   ///< Such a tree has needed a blossom, and now shrinks each at once.
  Array<Vertex> grown_at_;  ///< For each tree: the last level at which it grew.
  Array<Vertex> queue_;
  Array<Vertex> level_;
  Array<Turn> turns_;
  Array<Vertex> roots_;
  Array<Member> odd_;  ///< All that an even vertex may have passed over as odd.
  Array<Edge> pending_;
  Array<Edge> put_off_;  ///< Edges within a tree whose blossoms are not shrunk yet.
  std::size_t next_review_ = 0;
  Vertex levels_ = 0;
  Vertex last_base_ = 0;
  bool puts_off_ = false;
  bool is_forced_;
  bool is_large_ = is_forced_ || graph_.vertex_count() >= least_gathered_vertices;
  std::size_t living_;
  std::size_t growing_ = living_;  ///< The trees that grew at this level.
  bool augmented_ = false;
  Vertex absorbed_ = 0;  ///< Since the last augmentation.
};

}  // namespace

Array<Part> grow_blossom_forest(const Graph& graph, PartialMatching& matching, Meter& meter,
                                bool as_if_large) {
  BlossomForest forest(graph, matching, meter, nullptr, as_if_large);
  forest.grow(unlimited);
  return forest.parts();
}

std::optional<Array<Part>> try_blossom_forest(const Graph& graph, PartialMatching& matching,
                                              std::size_t most_steps, Meter& meter,
                                              const std::function<std::size_t()>& further_steps) {
  BlossomForest forest(graph, matching, meter, nullptr);
  const bool is_complete = forest.grow(most_steps) || forest.grow(further_steps());
  matching.drop_matched_roots();
  return is_complete ? std::optional(forest.parts()) : std::nullopt;
}

void trace_blossom_forest(const Graph& graph, PartialMatching& maximum,
                          GeographyCertificate& evidence, Meter& meter) {
  BlossomForest(graph, maximum, meter, &evidence).grow(unlimited);
}

}  // namespace gallai::solver
