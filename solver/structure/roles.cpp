#include <gallai/solver/structure/roles.hpp>

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <limits>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include <gallai/solver/structure/components.hpp>

namespace gallai::solver {
namespace {

/// An edge uv is on an alternating cycle exactly if, with u and v removed, an augmenting path joins
/// their mates. So Edmonds' search grows a tree from each mate, in step. If the trees meet, there
/// is the cycle. If one of them stops, its odd vertices are a barrier, however large the other is.
///
/// The matching moves along each cycle that is found, and the edges beside that cycle then get a
/// brief search. So the spokes of a wheel, which need long cycles from any one matching, take over
/// from each other by short ones.
///
/// An edge takes at most one search of near-linear time, and mostly far less: a search settles all
/// the edges of the cycle or the barrier that it finds, and adds that to the evidence.
class CycleSearch {
 public:
  using EdgeId = std::uint32_t;
  enum class Known : std::uint8_t { nothing, usable, useless };

  /// None of `edges` is matched, and their ends are matched among themselves.
  CycleSearch(std::span<const Edge> edges, std::span<const Vertex> mate, Budget& budget,
              RolesCertificate* evidence)
      : edges_(edges.begin(), edges.end()),
        mate_(mate.begin(), mate.end()),
        budget_(budget),
        evidence_(evidence),
        offsets_(mate.size() + 1, 0),
        known_(edges.size(), Known::nothing),
        marks_(mate.size(), Mark{}),
        nodes_(mate.size()) {
    for (const auto [u, v] : edges) {
      ++offsets_[u];
      ++offsets_[v];
    }
    for (Vertex v = 0; v < mate.size(); ++v) {
      if (offsets_[v] == 0) continue;
      assert(offsets_[mate[v]] != 0);
      ++offsets_[v];
      if (v < mate[v]) edges_.push_back({v, mate[v]});
    }
    known_.resize(edges_.size(), Known::usable);
    arcs_.resize(2 * edges_.size());
    std::inclusive_scan(offsets_.begin(), offsets_.end(), offsets_.begin());
    for (auto id = static_cast<EdgeId>(edges_.size()); id-- > 0;) {
      arcs_[--offsets_[edges_[id].u]] = {edges_[id].v, id};
      arcs_[--offsets_[edges_[id].v]] = {edges_[id].u, id};
    }
    first_unknown_ = offsets_;
  }

  /// What the search holds from its start.
  static std::uint64_t bytes_for(std::size_t vertices, std::size_t edges) {
    return vertices * (sizeof(Node) + 8 * sizeof(Vertex)) +
           (edges + vertices / 2) * (2 * sizeof(Arc) + 2 * sizeof(Edge) + 1);
  }

  /// It stays `nothing` only if the budget runs out.
  Known settle(EdgeId id) {
    while (known_[id] == Known::nothing && !budget_.spent()) {
      search(id, std::numeric_limits<std::uint64_t>::max());
      while (!recent_.empty() && !budget_.spent()) {
        const Vertex v = recent_.back();
        recent_.pop_back();
        search_briefly_at(v);
      }
    }
    return known_[id];
  }

 private:
  enum class Label : std::uint8_t { none, even, odd, removed };

  struct Arc {
    Vertex head;
    EdgeId id;
  };
  struct Mark {
    Label label = Label::none;
    std::uint8_t tree = 0;
  };

  /// Of an even vertex v. Its alternating path to the root runs backwards along the path from
  /// `over.u` to v's mate, then over that edge, and on along the path of `over.v`.
  struct Node {
    Edge over;
    EdgeId over_id;
    Vertex link;  ///< Itself for the base of an outermost blossom, or else a vertex nearer to it.
    Vertex depth;
  };

  struct Tree {
    Vertex end = 0;  ///< The removed vertex whose mate is the root.
    std::vector<Vertex> even;
    std::size_t scanned = 0;
    std::uint64_t work = 0;
    bool hemmed_in = false;  ///< It has an edge to an odd vertex of the other tree.
    bool touches_other_end = false;
  };

  [[nodiscard]] std::span<const Arc> arcs_of(Vertex v) const {
    return {arcs_.data() + offsets_[v], arcs_.data() + offsets_[v + 1]};
  }

  /// Tries a few of the edges of unknown role, each for a cycle of about a dozen vertices.
  void search_briefly_at(Vertex v) {
    constexpr std::uint32_t most_arcs = 6;
    constexpr std::uint64_t most_work = 32;
    std::uint32_t& first = first_unknown_[v];
    while (first < offsets_[v + 1] && known_[arcs_[first].id] != Known::nothing) ++first;
    for (std::uint32_t at = first; at < std::min(offsets_[v + 1], first + most_arcs); ++at) {
      search(arcs_[at].id, most_work);
    }
  }

  /// Settles this edge, or another at one of its ends that turns up on the way, unless each tree
  /// would need more than `most_work`.
  void search(EdgeId id, std::uint64_t most_work) {
    // A tree that the other has hemmed in proves nothing, so it tries again with a longer lead.
    Edge ends = edges_[id];
    for (std::uint64_t lead = 0; known_[id] == Known::nothing;) {
      plant(ends, lead);
      const std::optional<std::uint8_t> stopped = grow(id, most_work);
      if (!stopped) return;
      const Tree& tree = trees_[*stopped];
      if (!tree.hemmed_in) rule_out(*stopped);
      if (*stopped == 1) std::swap(ends.u, ends.v);
      lead = 2 * (tree.work + lead);
    }
  }

  void clear_trees() {
    for (Tree& tree : trees_) {
      for (const Vertex v : tree.even) marks_[v] = marks_[mate_[v]] = Mark{};
      tree.even.clear();
    }
  }

  void make_even(Vertex v, std::uint8_t tree, const Node& node) {
    marks_[v] = {Label::even, tree};
    nodes_[v] = node;
    trees_[tree].even.push_back(v);
  }

  /// Clears the last search. The tree at `ends.u` may do `lead` work before the other begins.
  void plant(Edge ends, std::uint64_t lead) {
    clear_trees();
    for (const std::uint8_t side : {std::uint8_t{0}, std::uint8_t{1}}) {
      const Vertex end = side == 0 ? ends.u : ends.v;
      trees_[side] = {.end = end, .even = std::move(trees_[side].even), .work = side * lead};
      marks_[end] = {Label::removed, side};
      make_even(mate_[end], side, {.link = mate_[end], .depth = 0});
    }
  }

  /// It counts the scan to come, so that a tree does not read the row of a hub that the other is
  /// about to reach.
  [[nodiscard]] std::uint64_t work_after_next(const Tree& tree) const {
    if (tree.scanned == tree.even.size()) return tree.work;
    return tree.work + arcs_of(tree.even[tree.scanned]).size();
  }

  /// Gives the tree that stopped, or nothing if a cycle was found or a limit reached.
  std::optional<std::uint8_t> grow(EdgeId id, std::uint64_t most_work) {
    for (;;) {
      const std::uint8_t side = work_after_next(trees_[1]) < work_after_next(trees_[0]) ? 1 : 0;
      Tree& tree = trees_[side];
      if (tree.scanned == tree.even.size()) return side;
      if (work_after_next(tree) > most_work) return std::nullopt;
      const Vertex v = tree.even[tree.scanned++];
      const std::size_t work = 1 + arcs_of(v).size();
      tree.work += work;
      if (budget_.tick(work)) return std::nullopt;
      if (const std::optional<Arc> closing = scan(v, side)) {
        admit_cycle(id, v, *closing);
        return std::nullopt;
      }
    }
  }

  /// Gives an arc that closes a cycle, if there is one: to an even vertex of the other tree, or
  /// one of unknown role to this tree's end.
  std::optional<Arc> scan(Vertex v, std::uint8_t side) {
    for (const Arc arc : arcs_of(v)) {
      if (known_[arc.id] == Known::useless) continue;
      const Mark mark = marks_[arc.head];
      if (mark.label == Label::none) {
        const Vertex even = mate_[arc.head];
        marks_[arc.head] = {Label::odd, side};
        make_even(even, side, {{arc.head, v}, arc.id, even, nodes_[base_of(v)].depth + 1});
      } else if (mark.tree == side) {
        if (mark.label == Label::removed && known_[arc.id] == Known::nothing) return arc;
        if (mark.label == Label::even) shrink({v, arc.head}, arc.id, side);
      } else if (mark.label == Label::even) {
        return arc;
      } else {
        (mark.label == Label::odd ? trees_[side].hemmed_in : trees_[side].touches_other_end) = true;
      }
    }
    return std::nullopt;
  }

  Vertex base_of(Vertex v) {
    while (nodes_[v].link != v) v = nodes_[v].link = nodes_[nodes_[v].link].link;
    return v;
  }

  /// Shrinks the blossom that `bridge` closes, lifting the deeper of its two bases until they meet.
  void shrink(Edge bridge, EdgeId id, std::uint8_t side) {
    Edge bases{base_of(bridge.u), base_of(bridge.v)};
    while (bases.u != bases.v) {
      if (nodes_[bases.u].depth < nodes_[bases.v].depth) {
        std::swap(bases.u, bases.v);
        std::swap(bridge.u, bridge.v);
      }
      const Vertex above = base_of(nodes_[bases.u].over.v);
      nodes_[bases.u].link = above;
      make_even(mate_[bases.u], side, {bridge, id, above, 0});
      bases.u = above;
    }
  }

  /// The cycle has the closing arc and the path from its tail to the root. If the trees have met,
  /// it also has the path from its head, and the edge under test.
  void admit_cycle(EdgeId tested, Vertex tail, Arc closing) {
    const auto to_root = [&](Vertex v) { return Edge{v, mate_[trees_[marks_[v].tree].end]}; };
    cycle_.assign({closing.id});
    paths_.assign({to_root(tail)});
    if (marks_[closing.head].label == Label::even) {
      cycle_.push_back(tested);
      paths_.push_back(to_root(closing.head));
    }
    while (!paths_.empty()) {
      const auto [from, to] = paths_.back();
      paths_.pop_back();
      if (from == to) continue;
      const Node& node = nodes_[from];
      cycle_.push_back(node.over_id);
      paths_.push_back({node.over.u, mate_[from]});
      paths_.push_back({node.over.v, to});
    }
    clear_trees();
    if (recent_.size() > edges_.size()) recent_.clear();  // It only suggests an order.
    for (const EdgeId id : cycle_) {
      assert(known_[id] != Known::useless);
      known_[id] = Known::usable;
      const auto [u, v] = edges_[id];
      mate_[u] = v;
      mate_[v] = u;
      recent_.insert(recent_.end(), {u, v});
    }
    if (evidence_ == nullptr || !affords_evidence(2 * cycle_.size())) return;
    std::vector<Edge>& exchange = evidence_->exchanges.emplace_back();
    for (const EdgeId id : cycle_) exchange.push_back(edges_[id]);
  }

  /// The tree's blossoms need its odd vertices and its end for mates, or all but one of those and
  /// the other end. No edge that takes more of them away is in a perfect matching.
  void rule_out(std::uint8_t side) {
    const Tree& tree = trees_[side];
    const auto is_wasteful = [&](Mark head) {
      const bool in_tree = head.label != Label::none && head.tree == side;
      if (in_tree) return head.label != Label::even;
      return head.label == Label::removed || !tree.touches_other_end;
    };
    for (const Vertex even : tree.even) {
      if (marks_[mate_[even]].label == Label::even) continue;
      for (const Arc arc : arcs_of(mate_[even])) {
        if (is_wasteful(marks_[arc.head])) known_[arc.id] = Known::useless;
      }
      static_cast<void>(budget_.tick(arcs_of(mate_[even]).size()));
    }
    if (evidence_ != nullptr && affords_evidence(tree.even.size())) {
      evidence_->obstacles.push_back(tree.even);
    }
  }

  bool affords_evidence(std::size_t vertices) {
    // Evidence is made for a record, in whose tree of JSON a vertex takes far more than here.
    constexpr std::uint64_t bytes_per_item = 64;
    evidence_bytes_ += (vertices + 2) * bytes_per_item;
    return budget_.affords(bytes_for(mate_.size(), edges_.size()) + evidence_bytes_);
  }

  Array<Edge> edges_;  ///< Those in question, and then those of the first matching at their ends.
  Array<Vertex> mate_;
  Budget& budget_;
  RolesCertificate* evidence_;
  std::uint64_t evidence_bytes_ = 0;
  Array<std::uint32_t> offsets_;
  Array<Arc> arcs_;
  Array<std::uint32_t> first_unknown_;  ///< No earlier arc of the vertex is of unknown role.
  Array<Known> known_;
  std::vector<Vertex> recent_;  ///< The vertices of the cycles, the latest last.
  Array<Mark> marks_;
  Array<Node> nodes_;
  std::array<Tree, 2> trees_;
  std::vector<EdgeId> cycle_;
  std::vector<Edge> paths_;  ///< The stretches of the cycle that are yet to be followed.
};

/// For each edge, whether it is on an alternating cycle; or nothing if the budget runs out.
std::optional<std::vector<bool>> on_alternating_cycles(std::span<const Edge> edges,
                                                       std::span<const Vertex> mate, Budget& budget,
                                                       RolesCertificate* evidence) {
  std::vector<bool> on_cycle(edges.size());
  if (edges.empty()) return on_cycle;
  if (!budget.affords(CycleSearch::bytes_for(mate.size(), edges.size()))) return std::nullopt;
  CycleSearch search(edges, mate, budget, evidence);
  if (evidence != nullptr) evidence->successive = true;
  for (CycleSearch::EdgeId id = 0; id < edges.size(); ++id) {
    if (id % 1024 == 1023) budget.report({"finding the roles", "edges", id, edges.size(), {}});
    on_cycle[id] = search.settle(id) == CycleSearch::Known::usable;
    if (budget.spent()) return std::nullopt;
  }
  return on_cycle;
}

/// Whether some maximum matching has an edge that the known one lacks, or the reverse.
enum class Freedom : std::uint8_t { fixed, free, doubtful, matched };

Freedom freedom_of(Edge edge, const Decomposition& known, std::span<const Vertex> rank) {
  const auto [u, v] = edge;
  if (known.part[u] == Part::missable || known.part[v] == Part::missable) return Freedom::free;
  if (known.part[u] == Part::barrier || known.part[v] == Part::barrier) return Freedom::fixed;
  if (known.mate[u] == v) return Freedom::matched;
  if (rank[known.mate[u]] != rank[v]) return Freedom::fixed;
  // A cycle of steps is an alternating cycle, unless it uses a matched edge in both directions.
  return rank[u] == rank[v] ? Freedom::doubtful : Freedom::free;
}

template <typename Visit>
void for_each_edge(const Graph& graph, Visit visit) {
  for (Vertex u = 0; u < graph.vertex_count(); ++u) {
    for (const Vertex v : graph.neighbours(u)) {
      if (u < v) visit(Edge{u, v});
    }
  }
}

}  // namespace

std::optional<EdgeRoles> edge_roles(const Graph& graph, const Decomposition& decomposition,
                                    Budget& budget, RolesCertificate* evidence) {
  std::vector<Vertex> saturated;
  for (Vertex v = 0; v < graph.vertex_count(); ++v) {
    if (decomposition.part[v] == Part::saturated) saturated.push_back(v);
  }
  const Array<Vertex> rank = strong_components(graph, decomposition.mate, saturated).rank;
  if (evidence != nullptr) {
    for (const Vertex v : saturated) evidence->ranks.push_back(rank[v]);
  }

  Array<Freedom> freedom;
  freedom.reserve(graph.edge_count());
  std::vector<Edge> doubtful;
  for_each_edge(graph, [&](Edge edge) {
    freedom.push_back(freedom_of(edge, decomposition, rank));
    if (freedom.back() == Freedom::doubtful) doubtful.push_back(edge);
  });
  const auto on_cycle = on_alternating_cycles(doubtful, decomposition.mate, budget, evidence);
  if (!on_cycle) return std::nullopt;

  // A matched edge is in every maximum matching unless an end of it has a free edge.
  std::vector<bool> has_choice(graph.vertex_count());
  auto own = freedom.begin();
  auto searched = on_cycle->begin();
  for_each_edge(graph, [&](Edge edge) {
    if (*own == Freedom::doubtful) *own = *searched++ ? Freedom::free : Freedom::fixed;
    if (*own++ == Freedom::free) has_choice[edge.u] = has_choice[edge.v] = true;
  });

  EdgeRoles roles;
  own = freedom.begin();
  for_each_edge(graph, [&](Edge edge) {
    if (*own == Freedom::matched) {
      (has_choice[edge.u] ? roles.sometimes : roles.always).push_back(edge);
    } else {
      (*own == Freedom::free ? roles.sometimes : roles.never).push_back(edge);
    }
    ++own;
  });
  return roles;
}

}  // namespace gallai::solver
