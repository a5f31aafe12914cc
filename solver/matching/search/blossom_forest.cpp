#include <gallai/solver/matching/search/blossom_forest.hpp>

#include <algorithm>
#include <array>
#include <cassert>
#include <limits>
#include <utility>
#include <vector>

#include <gallai/core/parallel.hpp>
#include <gallai/solver/matching/support/walking.hpp>

namespace gallai::solver {
namespace {

enum class Label : std::uint32_t {
  none,      ///< Never reached.
  odd,       ///< At an odd distance from its root.
  base,      ///< Even, and the base of its outermost blossom.
  absorbed,  ///< Even, and inside a blossom with another base.
};

/// Trees are numbered from 2. A vertex of a dead tree counts as unreached, so nothing is reset.
constexpr Vertex no_tree = 0;
constexpr Vertex outside = 1;  ///< Holds the peeled vertices, and never dies.

/// On fewer vertices, or fewer rows, gathering a piece's arcs costs more than it saves.
constexpr Vertex least_gathered_vertices = 1000;
constexpr std::size_t least_gathered_rows = 5;

/// Blossoms are put off once each growing tree has so many vertices to grow into. Smaller trees
/// mostly end stuck, and need their blossoms after all.
constexpr std::size_t roomy_tree = 128;

constexpr std::size_t whole_row = 16;  ///< A row that fits a cache line is read at one go.
constexpr Vertex first_slice = 8;      ///< Of a longer row.

/// So few trees are one augmentation from the end, and no other search would be quicker.
constexpr std::size_t last_trees = 3;

constexpr Vertex root_depth = Vertex{1} << 31U;
constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max();

struct Node {
  Vertex mate;
  Vertex tree : 30;
  Label label : 2;
  /// For an even vertex: the even vertex that reached its mate, or `no_vertex` if a blossom made it
  /// even.
  Vertex parent;
  /// For an absorbed vertex: one that is nearer to its base. Others have what is no vertex: a base
  /// its depth in the tree, from `root_depth`, and an odd vertex `no_vertex`.
  Vertex link;
};

/// A vertex, and the tree that it joined.
struct Member {
  Vertex vertex;
  Vertex tree;
};

/// An even vertex with a long row, of which so many arcs have been read.
struct Turn {
  Member member;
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
      for (Vertex v = first; v < last; ++v)
        nodes_[v] = Node{start.mate[v], no_tree, Label::none, 0, 0};
    });
    // The core touches peeled pairs only at their second vertex.
    for (const Edge pair : start.peeled) place(pair.v, outside, Label::odd, 0, no_vertex);
    Vertex tree = outside;
    for (const Vertex root : start.roots) place(root, ++tree, Label::base, root, root_depth);
  }

  /// Says whether the forest is complete.
  bool grow(std::size_t most_steps) {
    const std::size_t before = meter_.steps();
    do {
      while (living_ > 0 && !(queue_.empty() && turns_.empty())) {
        if (meter_.steps() - before > most_steps && living_ > last_trees) return false;
        grow_level();
      }
    } while (living_ > 0 && reclaim());
    assert(living_ == 0 || put_off_.empty());
    return true;
  }

  [[nodiscard]] Array<Part> parts() const {
    Array<Part> part(graph_.vertex_count(), Part::saturated);
    in_shares(living_ == 0 ? 0 : graph_.vertex_count(), [&](Vertex first, Vertex last) {
      for (Vertex v = first; v < last; ++v) {
        const Node& node = nodes_[v];
        const Part part_in_forest = node.label == Label::odd ? Part::barrier : Part::missable;
        part[v] = alive_[node.tree] != 0 ? part_in_forest : Part::saturated;
      }
    });
    return part;
  }

 private:
  [[nodiscard]] bool is_even(const Node& node) const {
    return node.label >= Label::base && alive_[node.tree] != 0;
  }

  [[nodiscard]] bool joins_one_tree(Edge edge) const {
    return is_even(nodes_[edge.u]) && is_even(nodes_[edge.v]) &&
           nodes_[edge.u].tree == nodes_[edge.v].tree;
  }

  [[nodiscard]] bool is_one_blossom() const { return absorbed_ + 1 == nodes_.size(); }

  void place(Vertex v, Vertex tree, Label label, Vertex parent, Vertex link) {
    nodes_[v] = Node{nodes_[v].mate, tree & 0x3FFF'FFFFU, label, parent, link};
  }

  Vertex base_of(Vertex v) {
    while (nodes_[v].label == Label::absorbed) {
      const Node& above = nodes_[nodes_[v].link];
      if (above.label == Label::absorbed) nodes_[v].link = above.link;
      v = nodes_[v].link;
    }
    return v;
  }

  void grow_level() {
    std::swap(level_, queue_);
    queue_.clear();
    ++levels_;
    // A tree that grows alone has nobody to meet, and will need all its blossoms.
    const std::size_t growing = std::exchange(growing_, 0);
    puts_off_ = is_forced_ || (is_large_ && growing > 1 && growing * roomy_tree <= nodes_.size());
    for (const Turn turn : std::exchange(turns_, {})) {
      if (alive_[turn.member.tree] != 0) meter_.count(take_turn(turn));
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

  /// An even vertex that is equal for two vertices only if they are in one blossom. It has no
  /// branch.
  [[nodiscard]] Vertex above(Vertex v) const {
    return v ^ ((v ^ nodes_[v].link) & (nodes_[v].link / root_depth - 1));
  }

  /// 0 if an arc to `next` needs no following, since that is odd or is in the blossom of `base`.
  [[nodiscard]] std::size_t count_if_busy(Vertex base, Vertex next) const {
    const Vertex link = nodes_[next].link;
    return 1U -
           (alive_[nodes_[next].tree] & ((link == no_vertex) | (link == base) | (next == base)));
  }

  /// Scans a piece as one list of arcs, from which the idle ones are sifted first.
  std::size_t scan_together(std::span<const Vertex> piece) {
    prefetch_each(piece, nodes_.data());
    std::array<Vertex, piece_size> even;
    std::size_t evens = 0;
    for (const Vertex v : piece) {
      even[evens] = v;
      evens += alive_[nodes_[v].tree] & (nodes_[v].label >= Label::base);
    }
    std::array<Vertex, piece_size * short_row> tails;
    std::array<Vertex, piece_size * short_row> heads;
    std::size_t arcs = 0;
    const std::size_t count = copy_short_rows(graph_, {even.data(), evens}, tails.data(),
                                              heads.data(), [&](Vertex v) { arcs += scan(v); });
    prefetch_each({heads.data(), count}, nodes_.data());
    std::size_t kept = 0;
    for (std::size_t k = 0; k < count; ++k) {
      tails[kept] = tails[k];
      heads[kept] = heads[k];
      kept += count_if_busy(above(tails[k]), heads[k]);
    }
    for (std::size_t k = 0; k < kept; ++k) {
      if (is_even(nodes_[tails[k]])) follow(tails[k], {&heads[k], 1});
    }
    return arcs + count;
  }

  /// Returns the number of arcs that it read.
  std::size_t scan(Vertex v) {
    if (!is_even(nodes_[v]) || is_one_blossom()) return 0;
    const std::span<const Vertex> row = graph_.neighbours(v);
    if (row.size() > whole_row) return take_turn({{v, nodes_[v].tree}, 0});
    follow(v, row);
    return row.size();
  }

  /// A long row is read in slices that grow fourfold, one at each level, so that no tree takes a
  /// whole dense region before the others have moved. Most arcs of a late slice are idle.
  std::size_t take_turn(Turn turn) {
    if (is_one_blossom()) return 0;
    const auto [v, tree] = turn.member;
    const std::span<const Vertex> rest = graph_.neighbours(v).subspan(turn.read);
    const std::size_t length =
        std::min<std::size_t>(rest.size(), std::max<Vertex>(3 * turn.read, first_slice));
    if (length < rest.size())
      turns_.push_back({turn.member, turn.read + static_cast<Vertex>(length)});
    for_each_piece(rest.first(length), [&, v = v, tree = tree](std::span<const Vertex> piece) {
      if (alive_[tree] == 0) return;
      const Vertex base = base_of(v);
      std::array<Vertex, piece_size> kept;
      std::size_t count = 0;
      for (const Vertex next : piece) {
        kept[count] = next;
        count += count_if_busy(base, next);
      }
      follow(v, {kept.data(), count});
    });
    return length;
  }

  /// Follows the arcs from the even vertex `v` to `heads`, until its tree dies.
  [[gnu::always_inline]] void follow(Vertex v, std::span<const Vertex> heads) {
    const Vertex tree = nodes_[v].tree;
    for (const Vertex next : heads) {
      const Node& node = nodes_[next];
      if (alive_[node.tree] == 0) {
        extend(v, next);
      } else if (node.label == Label::odd) {
        continue;
      } else if (node.tree != tree) {
        return augment({v, next});
      } else if (puts_off_ && was_stuck_[tree] == 0) {
        put_off_.push_back({v, next});
      } else {
        shrink({v, next});
      }
    }
  }

  void extend(Vertex v, Vertex next) {
    const Vertex even = nodes_[next].mate;
    assert(even != no_vertex);  // Each exposed vertex of the core is the root of a living tree.
    const Vertex tree = nodes_[v].tree;
    place(next, tree, Label::odd, no_vertex, no_vertex);
    nodes_[even] = Node{next, nodes_[v].tree, Label::base, v, nodes_[base_of(v)].link + 1};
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
      if (nodes_[deeper].link < nodes_[other].link) std::swap(deeper, other);
      Node& base = nodes_[deeper];
      Node& odd = nodes_[base.mate];
      deeper = base_of(base.parent);
      base.label = odd.label = Label::absorbed;
      base.link = odd.link = deeper;
      bridge_[base.mate] = bridge;
      queue_.push_back(base.mate);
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
      const bool lift_u = nodes_[u].link >= nodes_[v].link;
      Vertex& base = lift_u ? u : v;
      const Node& node = nodes_[base];
      (lift_u ? down : up).push_back({base, node.mate});
      (lift_u ? down : up).push_back({node.mate, node.parent});
      base = base_of(node.parent);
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
      if (const Vertex parent = nodes_[v].parent; parent != no_vertex) {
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
    std::erase_if(odd_, [&](Member member) {
      if (alive_[member.tree] != 0) return false;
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

  void graft(std::span<const Vertex> orphans) {
    if (is_large_) prefetch_neighbours(graph_, orphans, nodes_.data());
    for (const Vertex v : orphans) {
      if (const Vertex tree = nodes_[v].tree; alive_[tree] != 0) {
        // It came along with its mate, and this tree too may die before it has been scanned.
        if (nodes_[v].label != Label::odd) odd_.push_back({v, tree});
        continue;
      }
      const std::span<const Vertex> row = graph_.neighbours(v);
      const auto even = std::ranges::find_if(row, [&](Vertex u) { return is_even(nodes_[u]); });
      meter_.count(static_cast<std::size_t>(even - row.begin()));
      if (even != row.end()) extend(*even, v);
    }
  }

  void requeue_even() {
    std::erase_if(roots_, [&](Vertex root) { return nodes_[root].mate != no_vertex; });
    queue_.assign(roots_.begin(), roots_.end());
    for (const auto [v, tree] : odd_) {
      queue_.push_back(nodes_[v].mate);
      if (nodes_[v].label != Label::odd) queue_.push_back(v);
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
  std::vector<Turn> turns_;
  Array<Vertex> roots_;
  Array<Member> odd_;  ///< All that an even vertex may have passed over as odd.
  Array<Edge> pending_;
  Array<Edge> put_off_;  ///< Edges within a tree whose blossoms are not shrunk yet.
  std::size_t next_review_ = 0;
  Vertex levels_ = 0;
  bool puts_off_ = false;
  bool is_forced_;
  bool is_large_ = graph_.vertex_count() >= least_gathered_vertices;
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
  if (forest.grow(most_steps) || forest.grow(further_steps())) return forest.parts();
  matching.drop_matched_roots();
  return std::nullopt;
}

void trace_blossom_forest(const Graph& graph, PartialMatching& maximum,
                          GeographyCertificate& evidence, Meter& meter) {
  BlossomForest(graph, maximum, meter, &evidence).grow(unlimited);
}

}  // namespace gallai::solver
