#include <gallai/solver/matching/greedy.hpp>

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstdint>
#include <numeric>
#include <ranges>
#include <utility>

#include <gallai/solver/matching/depth_first.hpp>
#include <gallai/solver/matching/sides.hpp>

namespace gallai::solver {
namespace {

constexpr std::size_t long_row = 24;

/// The vertices that a sweep takes.
struct Stretch {
  Vertex first;
  Vertex last;
};

/// Whether a few rows suggest that the long ones ascend, as they do in most files.
bool has_ascending_rows(const Graph& graph, Stretch stretch) {
  const std::size_t first = graph.offsets()[stretch.first];
  const std::size_t arcs = graph.offsets()[stretch.last] - first;
  if (arcs < long_row / 2 * std::size_t{stretch.last - stretch.first} || arcs < long_row)
    return false;
  int ascents = 0;
  for (std::size_t i = 1; i < 4; ++i) {
    ascents += std::ranges::is_sorted(graph.targets().subspan(first + arcs / 4 * i, 5)) ? 1 : 0;
  }
  return ascents > 0;
}

/// A backward sweep is a forward one in the mirror image, where vertices and rows are reversed.
template <Sweep Way>
class Sweeper {
 public:
  Sweeper(const Graph& graph, Stretch stretch, Meter& meter)
      : graph_(graph),
        first_(Way == Sweep::forward ? stretch.first : graph.vertex_count() - stretch.last),
        count_(stretch.last - stretch.first),
        ascends_(has_ascending_rows(graph, stretch)),
        meter_(meter),
        start_{Mates(graph.vertex_count(), no_vertex), {}, {}},
        repairs_(graph, start_, meter),
        lowest_(first_ == 0 && count_ < graph.vertex_count() ? count_ : 0) {}

  Swept run(Patience patience) && {
    constexpr std::size_t most_pairs = 8;
    const bool is_brief = patience == Patience::brief;
    const Vertex first_repair = is_brief ? count_ / 8 * 5 : 0;
    const std::size_t edges = graph_.edge_count();
    const std::size_t repairs_end = meter_.steps() + count_ + (is_brief ? edges / 2 : edges * 2);
    std::size_t failures = 0;
    for (Vertex i = 0; (i = ascends_ ? next_failure<true>(i) : next_failure<false>(i)) < count_;
         ++i) {
      meter_.count(1);
      if (i >= first_repair && meter_.steps() <= repairs_end) {
        repairs_.augment(mirrored(first_ + i), most_pairs);
      } else if (is_brief && ++failures > 2 + i / 2048) {
        return {std::nullopt, i};
      }
    }
    list_roots();
    return {std::move(start_), count_};
  }

 private:
  [[nodiscard]] Vertex mirrored(Vertex v) const {
    return Way == Sweep::forward ? v : last_vertex_ - v;
  }

  [[nodiscard]] static auto mirrored(std::span<const Vertex> row) {
    if constexpr (Way == Sweep::forward) {
      return std::ranges::subrange(row.begin(), row.end());
    } else {
      return std::ranges::subrange(row.rbegin(), row.rend());
    }
  }

  /// Goes on from the sweep's vertex `i`, as far as one whose neighbours are all matched.
  template <bool Ascends>
  Vertex next_failure(Vertex i) {
    const std::span<Vertex> mate = start_.mate;
    const Vertex count = count_;
    for (Vertex v = mirrored(first_ + i); i < count; ++i, Way == Sweep::forward ? ++v : --v) {
      if (mate[v] != no_vertex) continue;
      const auto row = mirrored(graph_.neighbours(v));
      if (Ascends && row.size() >= long_row && match_first(mate, v, unmatched_part(row))) continue;
      if (!match_first(mate, v, row) && !row.empty()) break;
    }
    return i;
  }

  /// If `row` ascends, only matched vertices come before this part of it.
  template <typename Row>
  Row unmatched_part(Row row) {
    while (lowest_ < last_vertex_ && start_.mate[mirrored(lowest_)] != no_vertex) ++lowest_;
    if (mirrored(row[4]) >= lowest_) return row;
    std::ptrdiff_t skipped = 0;
    for (std::ptrdiff_t length = std::ssize(row); length > 4; length -= length / 2) {
      skipped += mirrored(row[skipped + length / 2]) < lowest_ ? length / 2 : 0;
    }
    return row.next(skipped);
  }

  /// The exposed vertices that have a neighbour become the roots.
  void list_roots() {
    const std::span<const Vertex> mate = start_.mate;
    const auto exposed = static_cast<std::size_t>(std::ranges::count(mate, no_vertex));
    if (exposed == 0) return;
    start_.roots.resize(exposed + 1);
    std::size_t count = 0;
    for (Vertex v = 0; v < mate.size(); ++v) {
      if (mate[v] != no_vertex) continue;
      start_.roots[count] = v;
      count += graph_.degree(v) != 0 ? 1U : 0U;
    }
    start_.roots.resize(count);
  }

  const Graph& graph_;
  Vertex last_vertex_ = graph_.vertex_count() - 1;
  Vertex first_;
  Vertex count_;
  bool ascends_;
  Meter& meter_;
  PartialMatching start_;
  DepthFirst repairs_;
  Vertex lowest_;  ///< No neighbour before it is exposed.
};

/// Matches the last two roots if one matched edge lies between them, as the blossom forest would.
void join_roots(const Graph& graph, PartialMatching& start) {
  Mates& mate = start.mate;
  const Edge ends{start.roots[0], start.roots[1]};
  std::uint64_t near = 0;
  for (const Vertex next : graph.neighbours(ends.u)) near |= std::uint64_t{1} << next;
  for (const Vertex next : graph.neighbours(ends.v)) {
    if ((near >> mate[next] & 1U) == 0) continue;
    mate[mate[ends.u] = mate[next]] = ends.u;
    mate[mate[ends.v] = next] = ends.v;
    return start.roots.clear();
  }
}

}  // namespace

Swept greedy_start(const Graph& graph, Sweep sweep, Patience patience, Meter& meter) {
  const Vertex n = graph.vertex_count();
  const std::optional<Vertex> split = apparent_split(graph);
  const bool right =
      split && (patience == Patience::endless ? n - *split < *split : sweep == Sweep::backward);
  const Stretch stretch = right ? Stretch{*split, n} : Stretch{0, split.value_or(n)};
  if (sweep == Sweep::forward) return Sweeper<Sweep::forward>(graph, stretch, meter).run(patience);
  return Sweeper<Sweep::backward>(graph, stretch, meter).run(patience);
}

PartialMatching tiny_start(const Graph& graph) {
  const Vertex n = graph.vertex_count();
  assert(n <= 64);
  PartialMatching start{Mates(n, no_vertex), {}, Array<Vertex>(n)};
  std::size_t roots = 0;
  for (auto ahead = n == 0 ? 0 : ~std::uint64_t{0} >> (64 - n); ahead != 0; ahead &= ahead - 1) {
    const auto v = static_cast<Vertex>(std::countr_zero(ahead));
    if (match_first(start.mate, v, graph.neighbours(v))) {
      ahead ^= std::uint64_t{1} << start.mate[v];
    } else if (graph.degree(v) != 0) {
      start.roots[roots++] = v;
    }
  }
  start.roots.resize(roots);
  if (roots == 2) join_roots(graph, start);
  return start;
}

PartialMatching plain_start(const Graph& graph) {
  PartialMatching start{Mates(graph.vertex_count(), no_vertex), {}, {}};
  for (Vertex v = 0; v < graph.vertex_count(); ++v) {
    if (start.mate[v] != no_vertex || graph.degree(v) == 0) continue;
    if (!match_first(start.mate, v, graph.neighbours(v))) start.roots.push_back(v);
  }
  return start;
}

PartialMatching empty_start(const Graph& graph) {
  const Vertex n = graph.vertex_count();
  PartialMatching start{Mates(n, no_vertex), {}, Array<Vertex>(n)};
  std::iota(start.roots.begin(), start.roots.end(), Vertex{0});
  return start;
}

}  // namespace gallai::solver
