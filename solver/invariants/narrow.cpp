#include <gallai/solver/invariants/narrow.hpp>

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstdint>
#include <functional>
#include <utility>

#include <gallai/solver/invariants/measures.hpp>

namespace gallai::solver::invariants {
namespace {

struct SearchTree {
  std::vector<Vertex> order;
  std::vector<Vertex> parent;  ///< The root is its own.
};

SearchTree breadth_first(const Graph& graph, Vertex root) {
  SearchTree tree{{root}, std::vector(graph.vertex_count(), no_vertex)};
  tree.parent[root] = root;
  for (std::size_t i = 0; i < tree.order.size(); ++i) {
    for (const Vertex next : graph.neighbours(tree.order[i])) {
      if (tree.parent[next] != no_vertex) continue;
      tree.parent[next] = tree.order[i];
      tree.order.push_back(next);
    }
  }
  return tree;
}

SearchTree depth_first(const Graph& graph, Vertex root) {
  SearchTree tree{{}, std::vector(graph.vertex_count(), no_vertex)};
  for (std::vector<Edge> waiting{{root, root}}; !waiting.empty();) {
    const auto [from, v] = waiting.back();
    waiting.pop_back();
    if (tree.parent[v] != no_vertex) continue;
    tree.parent[v] = from;
    tree.order.push_back(v);
    for (const Vertex next : graph.neighbours(v)) waiting.push_back({v, next});
  }
  return tree;
}

/// Each vertex before its subtrees, and the largest of those last, when the vertex is done with.
std::vector<Vertex> small_subtrees_first(const SearchTree& tree) {
  std::vector<Vertex> size(tree.order.size(), 1);
  for (std::size_t i = size.size() - 1; i > 0; --i)
    size[tree.parent[tree.order[i]]] += size[tree.order[i]];
  std::vector<Vertex> by_size = tree.order;
  std::ranges::stable_sort(by_size, std::greater{}, [&](Vertex v) { return size[v]; });
  std::vector<Vertex> order(size.size(), by_size[0]);
  std::vector<Vertex> end = size;  // Of the room that is left for a vertex's subtrees.
  for (std::size_t i = 1; i < by_size.size(); ++i) {
    const Vertex v = by_size[i];
    end[v] = end[tree.parent[v]];
    end[tree.parent[v]] -= size[v];
    order[end[v] - size[v]] = v;
  }
  return order;
}

NarrowOrder measured(const Graph& graph, std::vector<Vertex> order) {
  std::vector<Vertex> to_come = all_degrees(graph);
  std::vector<bool> passed(order.size());
  Vertex open = 0;
  Vertex width = 0;
  for (const Vertex v : order) {
    for (const Vertex next : graph.neighbours(v))
      open -= --to_come[next] == 0 && passed[next] ? 1U : 0U;
    passed[v] = true;
    open += to_come[v] > 0 ? 1U : 0U;
    width = std::max(width, open);
  }
  return {std::move(order), width};
}

using Label = std::uint64_t;
constexpr Label label_mask = 3;  ///< Each open vertex has two bits of a labelling.

/// The labellings of the open vertices, each with the worth of what has been passed. A `Rule` says
/// how a vertex may `begin`, what an edge makes of the labels at its ends, with which a vertex may
/// `end`, and how two worths `merge`.
template <typename Rule>
class Labellings {
 public:
  using Worth = typename Rule::Worth;

  Labellings(const Rule& rule, Worth of_nothing) : rule_(rule), all_{{0, std::move(of_nothing)}} {}

  /// Nothing if no labelling is left.
  std::optional<Worth> sweep(const Graph& graph, const NarrowOrder& order, Budget& budget) {
    assert(order.width <= NarrowOrder::most_width);
    std::vector<Vertex> to_come = all_degrees(graph);
    std::vector<Vertex> shift(to_come.size(), no_vertex);
    Label taken = 0;
    const auto close_if_done = [&](Vertex v) {
      if (to_come[v] > 0) return;
      close(shift[v]);
      taken &= ~(label_mask << shift[v]);
    };
    for (const Vertex v : order.vertices) {
      shift[v] = static_cast<Vertex>(std::countr_one(taken));
      taken |= label_mask << shift[v];
      open(shift[v]);
      for (const Vertex earlier : graph.neighbours(v)) {
        if (shift[earlier] == no_vertex) continue;
        if (budget.tick(all_.size()) || !budget.affords(4 * all_.size() * sizeof(Entry))) return {};
        join(shift[earlier], shift[v]);
        --to_come[v];
        --to_come[earlier];
        close_if_done(earlier);
      }
      close_if_done(v);
      merge_equals();
    }
    return all_.empty() ? std::nullopt : std::optional(all_[0].second);
  }

 private:
  using Entry = std::pair<Label, Worth>;

  void open(Vertex shift) {
    for (const Entry& entry : std::exchange(all_, {})) {
      rule_.begin(entry.second, [&](Label label, Worth worth) {
        all_.emplace_back(entry.first | label << shift, std::move(worth));
      });
    }
  }

  void join(Vertex first, Vertex second) {
    for (const Entry& entry : std::exchange(all_, {})) {
      const Label rest = entry.first & ~(label_mask << first | label_mask << second);
      rule_.edge(entry.first >> first & label_mask, entry.first >> second & label_mask,
                 [&](Label a, Label b) {
                   all_.emplace_back(rest | a << first | b << second, entry.second);
                 });
    }
  }

  void close(Vertex shift) {
    std::erase_if(
        all_, [&](const Entry& entry) { return !rule_.end(entry.first >> shift & label_mask); });
    for (Entry& entry : all_) entry.first &= ~(label_mask << shift);
  }

  void merge_equals() {
    std::ranges::sort(all_, {}, &Entry::first);
    for (Entry& entry : std::exchange(all_, {})) {
      if (all_.empty() || all_.back().first != entry.first) {
        all_.push_back(std::move(entry));
      } else {
        rule_.merge(all_.back().second, entry.second);
      }
    }
  }

  Rule rule_;
  std::vector<Entry> all_;
};

struct Dominating {
  using Worth = int;
  static constexpr Label chosen = 1;
  static constexpr Label dominated = 2;

  void begin(int size, const auto& give) const {
    give(0, size);
    give(kind == Domination::total ? chosen : chosen | dominated, size + 1);
  }
  void edge(Label a, Label b, const auto& give) const {
    if (kind == Domination::independent && (a & b & chosen) != 0) return;
    give(a | (b & chosen) * dominated, b | (a & chosen) * dominated);
  }
  static bool end(Label label) { return (label & dominated) != 0; }
  static void merge(int& size, int other) { size = std::min(size, other); }

  Domination kind;
};

/// Its worth is the number of matched vertices.
struct MatchingMaximally {
  using Worth = int;
  static constexpr Label exposed = 0;
  static constexpr Label waiting = 1;
  static constexpr Label matched = 2;

  static void begin(int size, const auto& give) {
    give(exposed, size);
    give(waiting, size + 1);
  }
  static void edge(Label a, Label b, const auto& give) {
    if (a != exposed || b != exposed) give(a, b);
    if (a == waiting && b == waiting) give(matched, matched);
  }
  static bool end(Label label) { return label != waiting; }
  static void merge(int& size, int other) { size = std::min(size, other); }
};

struct MatchingPerfectly : MatchingMaximally {
  using Worth = BigInteger;

  static void begin(const BigInteger& count, const auto& give) { give(waiting, count); }
  static void merge(BigInteger& count, const BigInteger& other) { count += other; }
};

}  // namespace

NarrowOrder narrow_order(const Graph& graph) {
  const Vertex far_end = breadth_first(graph, 0).order.back();
  NarrowOrder wide = measured(graph, breadth_first(graph, far_end).order);
  NarrowOrder deep = measured(graph, small_subtrees_first(depth_first(graph, far_end)));
  return deep.width < wide.width ? deep : wide;
}

std::optional<int> domination_number(const Graph& graph, const NarrowOrder& order, Domination kind,
                                     Budget& budget) {
  return Labellings(Dominating{kind}, 0).sweep(graph, order, budget);
}

int minimum_maximal_matching(const Graph& graph, const NarrowOrder& order, Budget& budget) {
  return Labellings(MatchingMaximally{}, 0).sweep(graph, order, budget).value_or(0) / 2;
}

BigInteger perfect_matching_count(const Graph& graph, const NarrowOrder& order, Budget& budget) {
  return Labellings(MatchingPerfectly{}, 1).sweep(graph, order, budget).value_or(0);
}

int path_cover_number(const Graph& tree) {
  const auto [order, parent] = breadth_first(tree, 0);
  std::vector<int> path_edges(order.size());
  auto paths = static_cast<int>(order.size());
  for (std::size_t i = order.size() - 1; i > 0; --i) {
    const Vertex v = order[i];
    if (path_edges[v] == 2 || path_edges[parent[v]] == 2) continue;
    ++path_edges[parent[v]];
    --paths;
  }
  return paths;
}

}  // namespace gallai::solver::invariants
