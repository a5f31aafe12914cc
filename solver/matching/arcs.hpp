#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstring>
#include <span>

#include <gallai/core/graph.hpp>

/// Walking a large sparse graph at the speed of memory. A cache miss that is waited for costs some
/// twenty times as much as one of many in flight. So the solvers take vertices a piece at a time,
/// and ask for a whole piece's data before they use any of it.
namespace gallai::solver {

inline constexpr std::size_t piece_size = 64;

inline void prefetch(const void* place) {
  __builtin_prefetch(place);
  asm volatile("");  // Without this, g++ drops the calls of any function that only prefetches.
}

template <typename Work>
void for_each_piece(std::span<const Vertex> vertices, Work work) {
  for (std::size_t i = 0; i < vertices.size(); i += piece_size) {
    work(vertices.subspan(i, std::min(piece_size, vertices.size() - i)));
  }
}

template <typename T>
void prefetch_each(std::span<const Vertex> piece, const T* data) {
  for (const Vertex v : piece) prefetch(data + v);
}

inline void prefetch_rows(const Graph& graph, std::span<const Vertex> piece) {
  prefetch_each(piece, graph.offsets().data());
  for (const Vertex v : piece) {
    prefetch(graph.targets().data() + graph.offsets()[v]);
    prefetch(graph.targets().data() + graph.offsets()[v + 1]);
  }
}

/// Asks for the rows of `piece`, and then for `data` at the first few neighbours in each. A short
/// row repeats its last one, which is cheaper than a branch.
template <typename T>
void prefetch_neighbours(const Graph& graph, std::span<const Vertex> piece, const T* data) {
  constexpr std::size_t width = 6;
  prefetch_rows(graph, piece);
  for (const Vertex v : piece) {
    const std::span<const Vertex> row = graph.neighbours(v);
    if (row.empty()) continue;
    for (std::size_t k = 0; k < width; ++k) prefetch(data + row[std::min(k, row.size() - 1)]);
  }
}

inline constexpr std::size_t short_row = 12;

/// Copies the short rows of `piece` end to end as arcs, so that one long loop serves them all and
/// the end of each is no mispredicted branch. There must be room for `short_row` arcs a vertex. It
/// calls `leave_out(v)` for the other rows, and returns the number of arcs that it copied.
template <typename LeaveOut>
std::size_t copy_short_rows(const Graph& graph, std::span<const Vertex> piece, Vertex* tails,
                            Vertex* heads, LeaveOut leave_out) {
  const Vertex* const end_of_rows = graph.targets().data() + graph.targets().size();
  std::size_t count = 0;
  prefetch_rows(graph, piece);
  for (const Vertex v : piece) {
    const std::span<const Vertex> row = graph.neighbours(v);
    if (row.size() > short_row || end_of_rows - row.data() < std::ptrdiff_t{short_row}) {
      leave_out(v);
      continue;
    }
    std::memcpy(heads + count, row.data(), short_row * sizeof(Vertex));
    std::fill_n(tails + count, short_row, v);
    count += row.size();
  }
  return count;
}

/// Calls `visit(v, next)` for each v of `sources` and each neighbour of it, in no fixed order, with
/// `data[next]` already on its way.
///
/// A visit must change nothing where `done(data[next])`. Long rows, which meet mostly such
/// neighbours, skip them. Returns the number of arcs.
template <typename T, typename Done, typename Visit>
std::size_t for_each_arc(const Graph& graph, std::span<const Vertex> sources, const T* data,
                         Done done, Visit visit) {
  std::size_t arcs = 0;
  if (sources.size() <= 2) {
    for (const Vertex v : sources) {
      arcs += graph.degree(v);
      for (const Vertex next : graph.neighbours(v)) visit(v, next);
    }
    return arcs;
  }
  for_each_piece(sources, [&](std::span<const Vertex> piece) {
    std::array<Vertex, piece_size * short_row> tails;
    std::array<Vertex, piece_size * short_row> heads;
    const std::size_t count =
        copy_short_rows(graph, piece, tails.data(), heads.data(), [&](Vertex v) {
          arcs += graph.degree(v);
          for (const Vertex next : graph.neighbours(v)) {
            if (!done(data[next])) visit(v, next);
          }
        });
    arcs += count;
    // An array of bytes mostly fits the second cache, unless the graph is very large.
    if (sizeof(T) > 1 || graph.vertex_count() > 1'000'000)
      prefetch_each({heads.data(), count}, data);
    for (std::size_t k = 0; k < count; ++k) visit(tails[k], heads[k]);
  });
  return arcs;
}

/// A `done` for entries that have reached one value.
template <typename T>
auto equals(T value) {
  return [value](T entry) { return entry == value; };
}

}  // namespace gallai::solver
