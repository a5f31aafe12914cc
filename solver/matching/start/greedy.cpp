#include <gallai/solver/matching/start/greedy.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <numeric>
#include <ranges>
#include <utility>

#include <gallai/solver/matching/search/depth_first.hpp>
#include <gallai/solver/matching/search/sides.hpp>
#include <gallai/solver/matching/support/walking.hpp>

namespace gallai::solver {
namespace {

/// From this length, bisecting an ascending row beats reading it, down to the last `bisected_row`.
constexpr std::size_t long_row = 24;
constexpr std::ptrdiff_t bisected_row = 4;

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
  return std::ranges::any_of(std::array{1U, 2U, 3U}, [&](std::size_t quarter) {
    constexpr std::size_t run = 5;  // By chance, one such run in 120 ascends.
    return std::ranges::is_sorted(graph.targets().subspan(first + arcs / 4 * quarter, run));
  });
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
    constexpr std::size_t most_pairs = 8;  // Longer paths wander off, and strand other vertices.
    // A brief sweep allows a trace of failures. In its last three eighths even a graph that suits
    // it runs short of exposed vertices, so there it repairs.
    constexpr std::size_t first_failures = 2;
    constexpr Vertex vertices_per_failure = 2048;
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
      } else if (is_brief && ++failures > first_failures + i / vertices_per_failure) {
        return {std::nullopt, i};
      }
    }
    return {with_roots(graph_, std::move(start_.mate)), count_};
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
    if (mirrored(row[bisected_row]) >= lowest_) return row;
    std::ptrdiff_t skipped = 0;
    for (std::ptrdiff_t length = std::ssize(row); length > bisected_row; length -= length / 2) {
      skipped += mirrored(row[skipped + length / 2]) < lowest_ ? length / 2 : 0;
    }
    return row.next(skipped);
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
bool join_roots(const Graph& graph, Edge ends, Mates& mate) {
  std::uint64_t near = 0;
  for (const Vertex next : graph.neighbours(ends.u)) near |= std::uint64_t{1} << next;
  for (const Vertex next : graph.neighbours(ends.v)) {
    if ((near >> mate[next] & 1U) == 0) continue;
    mate[mate[ends.u] = mate[next]] = ends.u;
    mate[mate[ends.v] = next] = ends.v;
    return true;
  }
  return false;
}

/// The vertices that have a neighbour, in rising order of degree, by counting.
Array<Vertex> by_degree(const Graph& graph) {
  const Vertex n = graph.vertex_count();
  constexpr Vertex highest = 8191;  // The few rows that are longer may come in any order.
  const auto key = [&](Vertex v) { return std::min(graph.degree(v), highest); };
  Worklist<Vertex> joined(n);
  for (Vertex v = 0; v < n; ++v) joined.push_if(graph.degree(v) != 0, v);

  Array<Vertex> place(std::min(n, highest) + 2, 0);
  for (const Vertex v : joined.all()) ++place[key(v) + 1];
  std::inclusive_scan(place.begin(), place.end(), place.begin());
  Array<Vertex> order(joined.all().size());
  for (const Vertex v : joined.all()) order[place[key(v)]++] = v;
  return order;
}

/// A vertex whose other neighbours are all peeled is a leaf of the core, so its pair is peeled too.
class ByDegree {
 public:
  explicit ByDegree(const Graph& graph)
      : graph_(graph),
        start_{Mates(graph.vertex_count(), no_vertex), {}, {}},
        in_core_(graph.vertex_count(), 1) {
    start_.roots.reserve(graph.vertex_count());
    start_.peeled.reserve(graph.vertex_count() / 2);
  }

  PartialMatching run(Meter& meter) && {
    const Array<Vertex> order = by_degree(graph_);
    Worklist<Vertex> exposed(piece_size);
    for_each_piece(order, [&](std::span<const Vertex> piece) {
      exposed.clear();
      for (const Vertex v : piece) exposed.push_if(start_.mate[v] == no_vertex, v);
      prefetch_rows(graph_, exposed.all());
      for (const Vertex v : exposed.all()) {
        if (start_.mate[v] == no_vertex) place(v);
      }
      meter.count(piece.size());
    });
    // A vertex that won a mate and lost it again is listed twice.
    std::erase_if(start_.roots, [&](Vertex v) {
      return start_.mate[v] != no_vertex || std::exchange(in_core_[v], 0) == 0;
    });
    return std::move(start_);
  }

 private:
  /// A longer row is hardly ever a leaf of the core, and is not counted through.
  static constexpr std::size_t short_row = 8;

  /// Finds the exposed `v` a mate. A leaf takes its neighbour even from another vertex, which is
  /// then placed in turn; but a long row waits, since it could be robbed once for each of its arcs.
  void place(Vertex v) {
    Mates& mate = start_.mate;
    while (true) {
      const std::span<const Vertex> row = graph_.neighbours(v);
      Vertex count = 2;
      Vertex only = 0;
      if (row.size() <= short_row) {
        count = 0;
        for (const Vertex next : row) {
          count += in_core_[next];
          only += in_core_[next] * next;
        }
      }
      if (count == 0) return;
      if (count > 1) {
        if (!match_first(mate, v, row)) start_.roots.push_back(v);
        return;
      }
      start_.peeled.push_back({v, only});
      in_core_[only] = 0;
      mate[v] = only;
      v = std::exchange(mate[only], v);
      if (v == no_vertex) return;
      mate[v] = no_vertex;
      if (graph_.degree(v) > short_row) return start_.roots.push_back(v);
    }
  }

  const Graph& graph_;
  PartialMatching start_;
  Array<Byte> in_core_;
};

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
  PartialMatching start{Mates(n, no_vertex), {}, {}};
  std::uint64_t exposed = n == 0 ? 0 : ~std::uint64_t{0} >> (64 - n);
  std::array<Vertex, 64> roots;
  std::size_t count = 0;
  for (std::uint64_t ahead = exposed; ahead != 0; ahead &= (ahead - 1) & exposed) {
    const auto v = static_cast<Vertex>(std::countr_zero(ahead));
    const std::span<const Vertex> row = graph.neighbours(v);
    const auto next = std::ranges::find_if(row, [&](Vertex u) { return (exposed >> u & 1U) != 0; });
    if (next != row.end()) {
      exposed ^= std::uint64_t{1} << v | std::uint64_t{1} << *next;
      start.mate[start.mate[v] = *next] = v;
    } else if (!row.empty()) {
      roots[count++] = v;
    }
  }
  if (count == 0 || (count == 2 && join_roots(graph, {roots[0], roots[1]}, start.mate)))
    return start;
  start.roots.assign(roots.data(), roots.data() + count);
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

PartialMatching mended_start(const Graph& graph, Meter& meter) {
  PartialMatching start = plain_start(graph);
  DepthFirst search(graph, start, meter);
  const std::size_t until = meter.steps() + graph.targets().size();
  // The nearest pairs come first, or else longer paths would take one of each and strand the other.
  constexpr std::size_t longer = 4;
  const std::size_t hardly_fewer = start.roots.size() / 6 * 5;  // Then they do not lie in pairs.
  search.run_phase(start.roots, 1, until);
  start.drop_matched_roots();
  if (start.roots.size() < hardly_fewer) search.run_phase(start.roots, longer, until);
  start.drop_matched_roots();
  return start;
}

PartialMatching by_degree_start(const Graph& graph, Meter& meter) {
  return ByDegree(graph).run(meter);
}

}  // namespace gallai::solver
