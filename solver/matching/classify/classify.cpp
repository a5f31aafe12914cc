#include <gallai/solver/matching/classify/classify.hpp>

#include <algorithm>
#include <cassert>
#include <stdexcept>
#include <utility>

#include <gallai/solver/matching/support/walking.hpp>

namespace gallai::solver {
namespace {

constexpr std::size_t first_few = 4;  ///< Neighbours: all of most rows of a sparse graph.

/// Or else saturated. A product leaves the compiler no branch to make.
Part part_if(bool condition, Part part) {
  static_assert(Part::saturated == Part{});
  return static_cast<Part>(static_cast<int>(condition) * static_cast<int>(part));
}

/// The first few are read without a branch. A short row repeats its last one for that.
[[gnu::always_inline]] inline bool has_missable_neighbour(const Graph& graph,
                                                          std::span<const Part> part, Vertex v) {
  const std::span<const Vertex> row = graph.neighbours(v);
  if (row.empty()) return false;
  const auto is_missable = [&](Vertex next) { return part[next] == Part::missable; };
  bool found = false;
  for (std::size_t k = 0; k < first_few; ++k)
    found |= is_missable(row[std::min(k, row.size() - 1)]);
  if (row.size() <= first_few) return found;
  return found || std::ranges::any_of(row.subspan(first_few), is_missable);
}

class AlternatingSearch {
 public:
  AlternatingSearch(const Graph& graph, const PartialMatching& matching, Meter& meter)
      : graph_(graph),
        mate_(matching.mate),
        meter_(meter),
        part_(graph.vertex_count(), Part::saturated),
        missable_(graph.vertex_count()),
        barrier_(graph.vertex_count()) {
    for (const auto [leaf, v] : matching.peeled) part_[v] = Part::barrier;  // Keeps the search out.
  }

  /// Spreads from `roots`, and says whether no two missable vertices turned out to be adjacent.
  bool run(std::span<const Vertex> roots) {
    for (const Vertex root : roots) part_[root] = Part::missable;
    bool clash = false;
    for (std::span<const Vertex> level = roots; !level.empty() && !clash;
         level = missable_.take()) {
      if (level.size() <= narrow_level) {
        clash = step_narrow(level);
      } else if (looking_pays(level)) {
        look();
      } else {
        clash = step_wide(level);
      }
    }
    return !clash;
  }

  /// Allows the vertices from `first` to before `last` to look for missable neighbours themselves.
  /// They must be a whole side, opposite the next roots, and the matching must be maximum.
  void allow_looking(Vertex first, Vertex last) {
    first_looker_ = first;
    last_looker_ = last;
    lookers_ = last - first;
    looker_arcs_ = graph_.edge_count();
  }

  Array<Part> parts() && { return std::move(part_); }

 private:
  void mark_missable(Vertex v) {
    assert(v != no_vertex);  // A neighbour of a missable vertex is matched.
    part_[v] = Part::missable;
    missable_.push(v);
  }

  /// Whether the level has a good share of all arcs, and each looker can expect to meet it soon.
  [[nodiscard]] bool looking_pays(std::span<const Vertex> level) const {
    constexpr std::size_t most_samples = 256;
    constexpr std::size_t least_steps = 8;   // Of a looker, for fetching its row.
    constexpr std::size_t least_share = 16;  // A look passes over the whole side.
    if (lookers_ == 0) return false;
    std::size_t arcs = 0;
    const std::size_t stride = 1 + level.size() / most_samples;
    for (std::size_t i = 0; i < level.size(); i += stride) arcs += stride * graph_.degree(level[i]);
    const std::size_t steps_per_looker = least_steps + looker_arcs_ / (arcs + 1);
    return arcs * least_share > looker_arcs_ + (last_looker_ - first_looker_) &&
           lookers_ * steps_per_looker < 2 * arcs;
  }

  void look() {
    lookers_ = looker_arcs_ = 0;
    for (Vertex v = first_looker_; v < last_looker_; ++v) {
      if (part_[v] != Part::saturated) continue;
      if (has_missable_neighbour(graph_, part_, v)) {
        part_[v] = Part::barrier;
        mark_missable(mate_[v]);
      } else {
        ++lookers_;
        looker_arcs_ += graph_.degree(v);
      }
    }
    meter_.count(looker_arcs_ + (last_looker_ - first_looker_));
    if (looker_arcs_ == 0) missable_.take();  // Nothing is left to reach.
  }

  bool step_narrow(std::span<const Vertex> level) {
    bool clash = false;
    for (const Vertex v : level) {
      meter_.count(graph_.degree(v));
      for (const Vertex next : graph_.neighbours(v)) {
        clash |= part_[next] == Part::missable;
        if (part_[next] != Part::saturated) continue;
        part_[next] = Part::barrier;
        mark_missable(mate_[next]);
      }
    }
    return clash;
  }

  bool step_wide(std::span<const Vertex> level) {
    bool clash = false;
    Part* const part = part_.data();
    barrier_.clear();
    meter_.count(sweep_level(graph_, level, part, equals(Part::barrier), [&](Vertex next) {
      const Part old = std::exchange(part[next], Part::barrier);
      clash |= old == Part::missable;
      barrier_.push_if(old == Part::saturated, next);
    }));
    if (clash) return true;
    for (const Vertex v : barrier_.all()) mark_missable(mate_[v]);
    return false;
  }

  const Graph& graph_;
  std::span<const Vertex> mate_;
  Meter& meter_;
  Array<Part> part_;
  Worklist<Vertex> missable_;
  Worklist<Vertex> barrier_;
  Vertex first_looker_ = 0;
  Vertex last_looker_ = 0;
  std::size_t lookers_ = 0;  ///< That found nothing when they last looked, and their arcs.
  std::size_t looker_arcs_ = 0;
};

}  // namespace

Array<Part> classify_sides(const Graph& graph, const PartialMatching& maximum,
                           const RootSides& sides, Meter& meter) {
  AlternatingSearch search(graph, maximum, meter);
  for (const Array<Vertex>* roots : {&sides.fewer, &sides.more}) {
    if (roots->empty()) continue;
    if (sides.split && roots->front() < *sides.split) {
      search.allow_looking(*sides.split, graph.vertex_count());
    } else if (sides.split) {
      search.allow_looking(0, *sides.split);
    }
    if (!search.run(*roots)) throw std::logic_error("the matching of two sides is not maximum");
  }
  return std::move(search).parts();
}

Decomposition classify_rest(const Graph& graph, PartialMatching maximum, Array<Part> part) {
  const std::span<Part> parts = part;
  const Vertex exposed = count_exposed(maximum.mate);
  const Vertex size = (graph.vertex_count() - exposed) / 2;
  if (exposed == 0) {
    std::ranges::fill(parts, Part::saturated);
    return {std::move(maximum.mate), std::move(part), size};
  }
  // No exposed vertex is in the barrier, so this needs no branch.
  std::ranges::transform(maximum.mate, parts, parts.begin(), [](Vertex mate, Part known) {
    const Part if_exposed = part_if(mate == no_vertex, Part::missable);
    return static_cast<Part>(static_cast<int>(known) | static_cast<int>(if_exposed));
  });

  // Put the peeled pairs back, last first. The leaf is missable exactly if its mate has a missable
  // neighbour to turn to. The order is known, so even a long path can be prefetched.
  const std::span<const Edge> peeled = maximum.peeled;
  for (std::size_t i = peeled.size(); i-- > 0;) {
    if (i >= 2 * lookahead) prefetch(&graph.offsets()[peeled[i - 2 * lookahead].v]);
    if (i >= lookahead) {
      const std::span<const Vertex> row = graph.neighbours(peeled[i - lookahead].v);
      prefetch(row.data());
      prefetch(row.data() + std::min(row.size(), first_few + 1));
    }
    const auto [leaf, v] = peeled[i];
    const bool is_spare = has_missable_neighbour(graph, parts, v);
    parts[leaf] = part_if(is_spare, Part::missable);
    parts[v] = part_if(is_spare, Part::barrier);
  }
  return {std::move(maximum.mate), std::move(part), size};
}

}  // namespace gallai::solver
