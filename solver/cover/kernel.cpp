#include <gallai/solver/cover/kernel.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <utility>

#include <gallai/solver/cover/konig.hpp>
#include <gallai/solver/cover/shrinking_graph.hpp>

namespace gallai::solver::cover {
namespace {

/// No rule but folding reads the whole row of a vertex with more neighbours, except for itself.
constexpr Vertex hub_degree = 512;
constexpr Vertex max_struction_degree = 32;
constexpr std::size_t max_confining_set = 24;

/// The rules, from the cheapest. Each has a queue of the vertices that it has yet to look at.
enum Rule : std::uint8_t { leaf, fold, unconfined, struction, rule_count };

class Reducer {
 public:
  Reducer(const Graph& graph, const Plan& plan, Budget& budget)
      : graph_(graph), plan_(plan), budget_(budget), notes_(graph.vertex_count()) {
    kernel_.original_count = graph.vertex_count();
  }

  Kernel without(std::span<const Vertex> removed) && {
    for (const Vertex v : removed) remove(v);
    VertexSet safe;
    do {
      for (const Vertex v : safe) take(kernel_.names[v]);
      if (plan_.rules != Plan::Rules::none) apply_local_rules();
      compact();
      if (!plan_.relaxation || budget_.expired()) break;
      safe = Relaxation(kernel_.graph).safe_set();
    } while (!safe.empty());
    return std::move(kernel_);
  }

 private:
  struct Note {
    std::uint64_t stamp = 0;  ///< The vertex is marked if this is `stamp_`.
    Vertex value = 0;         ///< Goes with the mark.
    std::array<bool, rule_count> queued{};
  };

  void remove(Vertex v) {
    ++removals_;
    graph_.remove(v, [this](Vertex next) { touch(next); });
  }

  /// A change can free a vertex that is far from it, so the queues are refilled until none does.
  void apply_local_rules() {
    std::size_t before = 0;
    do {
      before = removals_;
      for (Vertex v = graph_.vertex_count(); v-- > 0;) {
        if (graph_.has(v)) touch(v);
      }
      while (!budget_.tick(16) && apply_next_rule()) {
      }
    } while (removals_ != before && !budget_.spent());
  }

  void compact() {
    kernel_.total_count = graph_.vertex_count();
    kernel_.names.clear();
    std::vector<Vertex> place(graph_.vertex_count());
    std::vector<Edge> edges;
    for (Vertex v = 0; v < graph_.vertex_count(); ++v) {
      if (!graph_.has(v)) continue;
      place[v] = static_cast<Vertex>(kernel_.names.size());
      kernel_.names.push_back(v);
      for (const Vertex next : graph_.neighbours(v)) {
        if (next < v) edges.push_back({place[next], place[v]});
      }
    }
    kernel_.graph = Graph(static_cast<Vertex>(kernel_.names.size()), edges);
  }

  void clear_marks() { ++stamp_; }
  [[nodiscard]] bool marked(Vertex v) const { return notes_[v].stamp == stamp_; }
  void mark(Vertex v, Vertex value = 0) {
    notes_[v].stamp = stamp_;
    notes_[v].value = value;
  }

  void enqueue(Rule rule, Vertex v) {
    if (!std::exchange(notes_[v].queued[rule], true)) queues_[rule].push_back(v);
  }

  void touch(Vertex v) {
    const Vertex degree = graph_.degree(v);
    if (degree <= 2) enqueue(degree == 2 ? fold : leaf, v);
    if (degree > 2 && degree <= hub_degree) enqueue(unconfined, v);
    if (degree > 2 && degree <= max_struction_degree) enqueue(struction, v);
  }

  bool apply_next_rule() {
    const auto queue = std::ranges::find_if(queues_, [](const auto& q) { return !q.empty(); });
    if (queue == queues_.end()) return false;
    const auto rule = static_cast<Rule>(queue - queues_.begin());
    const Vertex v = queue->back();
    queue->pop_back();
    notes_[v].queued[rule] = false;
    if (!graph_.has(v)) return true;

    if (graph_.degree(v) <= 1) {
      take(v);
    } else if (graph_.degree(v) == 2) {
      fold_away(v);
    } else if (rule == unconfined && is_unconfined(v)) {
      remove(v);
    } else if (rule == struction && graph_.degree(v) <= max_struction_degree) {
      try_struction(v);
    }
    return true;
  }

  void take(Vertex v) {
    kernel_.structions.push_back({v, 0});
    for (const Vertex next : graph_.neighbours(v)) remove(next);
    remove(v);
  }

  /// The struction at degree 2. The neighbour with the longer row becomes the stand-in, so that a
  /// hub is never copied.
  void fold_away(Vertex v) {
    Vertex lesser = graph_.neighbours(v)[0];
    Vertex greater = graph_.neighbours(v)[1];
    if (graph_.has_edge(lesser, greater)) return take(v);
    if (graph_.degree(greater) < graph_.degree(lesser)) std::swap(lesser, greater);
    kernel_.structions.push_back({v, 1});
    kernel_.pairs.push_back({greater, lesser, greater});
    remove(v);
    for (const Vertex next : graph_.neighbours(lesser)) {
      if (!graph_.has_edge(greater, next)) graph_.add_edge(greater, next);
    }
    remove(lesser);
    touch(greater);
  }

  /// Suppose that every maximum independent set holds the set S, at first {v}. A child is a vertex
  /// with one neighbour in S. It could replace that neighbour, unless the set has another of its
  /// neighbours, from outside N[S]. If a child has just one there, that joins S. If it has none,
  /// the supposition is false and v can go (Xiao and Nagamochi). With S = {v} this is domination.
  bool is_unconfined(Vertex v) {
    clear_marks();
    border_.clear();
    for (std::size_t size = 0; v != no_vertex && size < max_confining_set; ++size) {
      mark(v);
      for (const Vertex next : graph_.neighbours(v)) {
        if (!marked(next)) border_.push_back(next);
        mark(next, marked(next) ? 2 : 1);
      }
      v = no_vertex;
      for (const Vertex child : border_) {
        if (notes_[child].value != 1) continue;
        const auto [count, outsider] = unmarked_neighbours(child);
        if (count == 0) return true;
        if (count == 1 && graph_.degree(outsider) <= hub_degree) v = outsider;
      }
    }
    return false;
  }

  /// How many there are, counting up to two, and one of them.
  std::pair<int, Vertex> unmarked_neighbours(Vertex v) {
    std::pair<int, Vertex> found{0, no_vertex};
    graph_.visit_while(v, [&](Vertex next) {
      if (!marked(next)) found = {found.first + 1, next};
      return found.first < 2;
    });
    return found;
  }

  /// The neighbours of a struction's centre, and which of them are adjacent.
  struct Rim {
    VertexSet vertices;
    std::array<std::uint32_t, max_struction_degree> adjacent{};

    [[nodiscard]] bool has_edge(Vertex i, Vertex j) const { return ((adjacent[i] >> j) & 1U) != 0; }
  };

  void try_struction(Vertex centre) {
    const Vertex degree = graph_.degree(centre);
    const auto row = graph_.neighbours(centre);
    if (std::ranges::any_of(row, [&](Vertex v) { return graph_.degree(v) > hub_degree; })) return;
    Rim rim{{row.begin(), row.end()}};
    clear_marks();
    for (Vertex i = 0; i < degree; ++i) mark(rim.vertices[i], i);

    std::vector<Edge> gaps;  // The places in the rim of each two that are not adjacent.
    for (Vertex i = 0; i < degree; ++i) {
      for (const Vertex next : graph_.neighbours(rim.vertices[i])) {
        if (marked(next)) rim.adjacent[i] |= 1U << notes_[next].value;
      }
      for (Vertex j = i + 1; j < degree; ++j) {
        if (!rim.has_edge(i, j)) gaps.push_back({i, j});
      }
      if (gaps.size() > degree + 1) return;
    }
    const bool may_add_edges = plan_.rules != Plan::Rules::no_more_edges;
    if (may_add_edges || adds_few_edges(rim, gaps)) apply_struction(centre, rim, gaps);
  }

  /// Whether the new vertices are few, and inherit hardly more edges than the old ones have.
  [[nodiscard]] bool adds_few_edges(const Rim& rim, std::span<const Edge> gaps) const {
    if (gaps.size() <= 1) return true;
    const auto outside_degree = [&](Vertex i) {
      return static_cast<int>(graph_.degree(rim.vertices[i])) - std::popcount(rim.adjacent[i]) - 1;
    };
    int growth = 0;
    for (const auto [i, j] : gaps) growth += outside_degree(i) + outside_degree(j);
    for (Vertex i = 0; i < rim.vertices.size(); ++i) growth -= outside_degree(i) + 1;
    return gaps.size() < rim.vertices.size() && growth <= 0;
  }

  void apply_struction(Vertex centre, const Rim& rim, std::span<const Edge> gaps) {
    kernel_.structions.push_back({centre, static_cast<Vertex>(gaps.size())});
    const Vertex first_new = graph_.vertex_count();
    remove(centre);
    for (const auto [i, j] : gaps) {
      const Vertex stand_in = graph_.add_vertex();
      notes_.emplace_back();
      kernel_.pairs.push_back({stand_in, rim.vertices[i], rim.vertices[j]});
      clear_marks();
      for (const Vertex v : rim.vertices) mark(v);
      for (const Vertex end : {rim.vertices[i], rim.vertices[j]}) {
        for (const Vertex next : graph_.neighbours(end)) {
          if (!marked(next)) graph_.add_edge(stand_in, next);
          mark(next);
        }
      }
      for (Vertex other = first_new; other < stand_in; ++other) {
        const auto [k, l] = gaps[other - first_new];
        if (k != i || rim.has_edge(j, l)) graph_.add_edge(stand_in, other);
      }
    }
    for (const Vertex v : rim.vertices) remove(v);
    for (Vertex v = first_new; v < graph_.vertex_count(); ++v) touch(v);
  }

  ShrinkingGraph graph_;
  const Plan& plan_;
  Budget& budget_;
  Kernel kernel_;
  std::vector<Note> notes_;
  std::array<VertexSet, rule_count> queues_;
  VertexSet border_;
  std::uint64_t stamp_ = 0;
  std::size_t removals_ = 0;
};

}  // namespace

VertexSet Kernel::lift(std::span<const Vertex> set) const {
  std::vector<bool> inside(total_count);
  for (const Vertex v : set) inside[names[v]] = true;
  std::span<const Pair> earlier = pairs;
  for (auto step = structions.rbegin(); step != structions.rend(); ++step) {
    inside[step->centre] = true;
    for (const Pair& pair : earlier.last(step->pair_count)) {
      if (!inside[pair.stand_in]) continue;
      inside[pair.first] = inside[pair.second] = true;
      inside[step->centre] = false;
    }
    earlier = earlier.first(earlier.size() - step->pair_count);
  }
  VertexSet lifted;
  for (Vertex v = 0; v < original_count; ++v) {
    if (inside[v]) lifted.push_back(v);
  }
  return lifted;
}

Kernel reduce(const Graph& graph, std::span<const Vertex> removed, const Plan& plan,
              Budget& budget) {
  return Reducer(graph, plan, budget).without(removed);
}

}  // namespace gallai::solver::cover
