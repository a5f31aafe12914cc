#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <optional>
#include <utility>

#include <gallai/solver/cover/bits.hpp>
#include <gallai/solver/cover/searches.hpp>

namespace gallai::solver::cover {
namespace {

/// An independent set above the window's floor, if there is one.
template <std::size_t Words>
using Found = std::optional<Bits<Words>>;

/// The subgraph on some vertices, reduced.
template <std::size_t Words>
class Folded {
  using Set = Bits<Words>;

 public:
  /// Only the `changed` vertices are examined at first.
  Folded(Rows<Words> rows, Set vertices, Set changed)
      : rows_(std::move(rows)), left_(vertices), pending_(changed & vertices) {
    while (!pending_.empty()) examine(pending_.pop());
  }

  [[nodiscard]] const Rows<Words>& rows() const { return rows_; }
  [[nodiscard]] Set vertices() const { return left_; }
  [[nodiscard]] int gain() const { return taken_.size() + static_cast<int>(funnels_.size()); }

  [[nodiscard]] Set lift(Set set) const {
    set |= taken_;
    for (auto funnel = funnels_.rbegin(); funnel != funnels_.rend(); ++funnel) {
      set.insert((set & funnel->clique).empty() ? funnel->centre : funnel->spout);
    }
    return set;
  }

 private:
  /// The neighbours of `centre` are `spout` and a clique. Some maximum independent set has one of
  /// the two vertices, so both can go if the clique inherits the neighbours of the spout.
  struct Funnel {
    Vertex centre;
    Vertex spout;
    Set clique;
  };

  void remove(Vertex v) {
    left_ = left_.without(v);
    pending_ = (pending_ | rows_[v]) & left_;
  }

  void examine(Vertex v) {
    const Set around = rows_[v] & left_;
    if (around.empty()) {
      taken_.insert(v);
      return remove(v);
    }
    for (Set rest = around; !rest.empty();) {
      const Vertex u = rest.pop();
      if ((around - rows_[u]).size() == 1) return remove(u);  // It dominates v.
    }
    const Vertex one = around.first();
    for (const Vertex spout : {one, (around - rows_[one]).without(one).first()}) {
      if (is_clique(rows_, around.without(spout))) return fold({v, spout, around.without(spout)});
    }
  }

  void fold(const Funnel& funnel) {
    funnels_.push_back(funnel);
    remove(funnel.centre);
    remove(funnel.spout);
    const Set beyond = rows_[funnel.spout] & left_;
    funnel.clique.for_each([&](Vertex v) { rows_[v] |= beyond; });
    beyond.for_each([&](Vertex v) { rows_[v] |= funnel.clique; });
  }

  Rows<Words> rows_;
  Set left_;
  Set pending_;
  Set taken_;
  std::vector<Funnel> funnels_;
};

/// An upper bound on independent sets: a partition into cliques, sharpened by unit propagation (Li
/// and Quan). A set has at most one vertex of each clique. A conflict is a group of cliques that
/// cannot all have one, and each of several disjoint conflicts lowers the bound by 1.
template <std::size_t Words>
class CliquePartition {
  using Set = Bits<Words>;

 public:
  /// The partition is best if the rows are in rising order of degree.
  explicit CliquePartition(const Rows<Words>& rows)
      : rows_(rows), unused_(Set::below(rows.size())) {
    cliques_.reserve(rows.size());
    for (Set uncovered = unused_; !uncovered.empty(); uncovered -= cliques_.back()) {
      Set clique;
      for (Set joinable = uncovered; !joinable.empty();) {
        const Vertex v = clique.empty() ? joinable.first() : best_to_join(joinable);
        clique = clique.with(v);
        clique_of_[v] = static_cast<std::uint16_t>(cliques_.size());
        joinable &= rows[v];
      }
      cliques_.push_back(clique);
    }
  }

  /// Whether it can show that no independent set has more than `floor` vertices. Call it once.
  [[nodiscard]] bool refutes(int floor) {
    int excess = static_cast<int>(cliques_.size()) - floor;
    if (excess <= 0) return true;
    if (3 * excess > static_cast<int>(cliques_.size())) return false;
    for (int size = 1; size <= largest_tested; ++size) {
      for (auto clique = cliques_.rbegin(); clique != cliques_.rend(); ++clique) {
        if (clique->size() == size && use_conflict_at(*clique) && --excess == 0) return true;
      }
    }
    return false;
  }

 private:
  static constexpr int largest_tested = 4;

  /// The first vertex that leaves another to join after it, or else the first.
  [[nodiscard]] Vertex best_to_join(const Set& joinable) const {
    for (Set rest = joinable; !rest.empty();) {
      const Vertex v = rest.pop();
      if (!(rows_[v] & rest).empty()) return v;
    }
    return joinable.first();
  }

  [[nodiscard]] const Set& clique_at(Vertex v) const { return cliques_[clique_of_[v]]; }

  /// If each vertex of the clique leads to a contradiction, uses up the cliques involved.
  bool use_conflict_at(const Set& clique) {
    if ((clique & unused_).empty()) return false;
    Set involved = clique;
    for (Set rest = clique; !rest.empty();) {
      const Vertex emptied = propagate(rest.pop());
      if (emptied == no_vertex) return false;
      involved |= reasons(emptied, clique);
    }
    unused_ -= involved;
    return true;
  }

  /// Takes `start`, and then each vertex that is the last of its clique. Gives a vertex of a clique
  /// that loses all, if one does.
  Vertex propagate(Vertex start) {
    Set open = unused_ - clique_at(start);
    std::size_t taken = 0;
    queue_[taken++] = static_cast<std::uint16_t>(start);
    for (std::size_t head = 0; head < taken; ++head) {
      const std::uint16_t v = queue_[head];
      for (Set lost = rows_[v] & open; !lost.empty();) {
        const Vertex w = lost.pop();
        open = open.without(w);
        lost_to_[w] = v;
        const Set left = clique_at(w) & open;
        const int count = left.size();
        if (count == 0) return w;
        queue_[taken] = static_cast<std::uint16_t>(left.first());
        taken += count == 1 ? 1 : 0;
      }
    }
    return no_vertex;
  }

  /// The cliques on which the last propagation, from the clique `root`, relied.
  [[nodiscard]] Set reasons(Vertex emptied, const Set& root) const {
    Set involved = root | clique_at(emptied);
    for (Set unexplained = clique_at(emptied); !unexplained.empty();) {
      const Vertex cause = lost_to_[unexplained.pop()];
      if (involved.contains(cause)) continue;
      involved |= clique_at(cause);
      unexplained |= clique_at(cause).without(cause);
    }
    return involved;
  }

  const Rows<Words>& rows_;
  std::vector<Set> cliques_;
  Set unused_;  // The vertices of the cliques that are in no conflict yet.
  std::array<std::uint16_t, Set::capacity> clique_of_;
  std::array<std::uint16_t, Set::capacity> lost_to_;
  std::array<std::uint16_t, Set::capacity> queue_;
};

/// A vertex of the highest degree, whose neighbours have the most edges to the rest.
template <std::size_t Words>
Vertex branching_vertex(const Rows<Words>& rows) {
  std::pair<int, Vertex> best{-1, 0};
  const int highest = rows.back().size();
  for (auto v = static_cast<Vertex>(rows.size()); v-- > 0;) {
    if (rows[v].size() < highest) break;
    int leaving = 0;
    rows[v].for_each([&](Vertex u) { leaving += (rows[u] - rows[v]).size(); });
    best = std::max(best, {leaving, v});
  }
  return best.second;
}

/// If no maximum independent set has v, each has two of its neighbours. So none has a mirror: a
/// vertex that is adjacent to all those neighbours but a clique (Fomin, Grandoni and Kratsch).
template <std::size_t Words>
Bits<Words> with_mirrors(const Rows<Words>& rows, Vertex v) {
  auto mirrors = Bits<Words>{}.with(v);
  (neighbours_of(rows, rows[v]) - rows[v]).for_each([&](Vertex u) {
    if (is_clique(rows, rows[v] - rows[u])) mirrors.insert(u);
  });
  return mirrors;
}

template <std::size_t Words>
Found<Words> search(const Folded<Words>& folded, Window window, Budget& budget);

/// The rows are those of a connected graph, in rising order of degree.
template <std::size_t Words>
Found<Words> branch(Rows<Words> rows, Window window, Budget& budget) {
  if (budget.tick(rows.size()) || CliquePartition(rows).refutes(window.floor)) return std::nullopt;
  const auto all = Bits<Words>::below(rows.size());
  const Vertex v = branching_vertex(rows);

  const Bits<Words> out = with_mirrors(rows, v);
  const Found<Words> best =
      search(Folded(rows, all - out, neighbours_of(rows, out)), window, budget);
  if (best) window.floor = best->size();
  if (window.floor >= window.enough) return best;

  const Bits<Words> closed = rows[v].with(v);
  const Bits<Words> changed = neighbours_of(rows, closed);
  const Found<Words> rest =
      search(Folded(std::move(rows), all - closed, changed), window.after(1), budget);
  return rest ? rest->with(v) : best;
}

/// Renumbers a component by degree, in as few words as hold it, and branches on it.
template <std::size_t Fewer, std::size_t Words>
Found<Words> search_component(const Rows<Words>& rows, const Bits<Words>& component, Window window,
                              Budget& budget) {
  const auto size = static_cast<Vertex>(component.size());
  if constexpr (Fewer > 1) {
    if (size <= Bits<Fewer - 1>::capacity) {
      return search_component<Fewer - 1>(rows, component, window, budget);
    }
  }
  std::array<std::uint16_t, Bits<Words>::capacity> degree;
  std::array<std::uint16_t, Bits<Words>::capacity> place;
  std::array<std::uint16_t, Bits<Fewer>::capacity + 1> next_place{};
  component.for_each([&](Vertex v) {
    degree[v] = static_cast<std::uint16_t>((rows[v] & component).size());
    ++next_place[degree[v] + 1U];
  });
  std::partial_sum(next_place.begin(), next_place.begin() + size, next_place.begin());
  component.for_each([&](Vertex v) { place[v] = next_place[degree[v]]++; });

  Rows<Fewer> sorted(size);
  component.for_each([&](Vertex v) {
    (rows[v] & component).for_each([&](Vertex u) { sorted[place[u]].insert(place[v]); });
  });
  const Found<Fewer> found = branch(std::move(sorted), window, budget);
  if (!found) return std::nullopt;
  Bits<Words> set;
  component.for_each([&](Vertex v) {
    if (found->contains(place[v])) set.insert(v);
  });
  return set;
}

/// Solves the smaller components outright, which leaves the window for the last.
template <std::size_t Words>
Found<Words> search(const Folded<Words>& folded, Window window, Budget& budget) {
  window = window.after(folded.gain());
  Bits<Words> set;
  for (Bits<Words> rest = folded.vertices(); !rest.empty();) {
    Bits<Words> component = first_component(folded.rows(), rest);
    if (const auto others = rest - component; !others.empty() && others.size() < component.size()) {
      component = first_component(folded.rows(), others);
    }
    rest -= component;
    const Found<Words> found = search_component<Words>(
        folded.rows(), component, rest.empty() ? window.after(set.size()) : Window{}, budget);
    if (!found) return std::nullopt;
    set |= *found;
  }
  return set.size() > window.floor ? Found<Words>(folded.lift(set)) : std::nullopt;
}

template <std::size_t Words>
VertexSet search_graph(const Graph& graph, Window window, Budget& budget) {
  Rows<Words> rows = to_rows<Words>(graph);
  const auto all = Bits<Words>::below(rows.size());
  VertexSet set;
  if (const Found<Words> found = search(Folded(std::move(rows), all, all), window, budget)) {
    set.reserve(graph.vertex_count());
    found->for_each([&](Vertex v) { set.push_back(v); });
  }
  return set;
}

}  // namespace

VertexSet folding_search(const Graph& graph, Window window, Budget& budget) {
  if (graph.vertex_count() <= 64) return search_graph<1>(graph, window, budget);
  return search_graph<max_folding_search_vertices / 64>(graph, window, budget);
}

}  // namespace gallai::solver::cover
