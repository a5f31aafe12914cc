#include <gallai/brute/tuned/sliced_geography.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstdint>

// One copy of the function for each instruction set, of which the loader picks one.
#if defined(__x86_64__) && defined(__GLIBC__) && __GNUC__ >= 12 && !defined(__SANITIZE_THREAD__)
#define GALLAI_FOR_EACH_PROCESSOR [[gnu::target_clones("arch=x86-64-v4", "avx2", "default")]]
#else
#define GALLAI_FOR_EACH_PROCESSOR
#endif

namespace gallai::brute {
namespace {

/// One bit for each graph.
struct alignas(sliced_graphs / 8) Slice {
  using Words [[gnu::vector_size(sliced_graphs / 8)]] = std::uint64_t;
  Words words;
};

using Adjacency = std::array<std::array<Slice, std::bit_ceil(sliced_vertices)>, sliced_vertices>;

/// The sets are solved in ascending order, and a position is read just once: at the set that has
/// its token too, 2^token sets later. So each token needs only so many places, used in turn.
std::size_t place_of(SmallSet unvisited, Vertex token) {
  const std::size_t places = std::size_t{1} << token;
  return places + static_cast<std::size_t>(unvisited.bits) % places;
}

/// Sets each position's place in `wins` to the graphs in which the player to move wins: those with
/// an edge to an unvisited vertex from which the opponent does not.
template <Vertex Width>
[[gnu::always_inline]] inline void solve_rows(const Adjacency& joined, Vertex n, Slice* wins) {
  const SmallSet all{(std::uint64_t{1} << n) - 1};
  for (SmallSet unvisited; unvisited != all; ++unvisited.bits) {
    // Rows of a fixed length stay in registers. The entries of unvisited tokens are never read.
    std::array<Slice, Width> row{};
#pragma GCC unroll 14
    for (Vertex next = 0; next < Width; ++next) {
      if (!unvisited.contains(next)) continue;
      const Slice& opponent = wins[place_of(unvisited, next)];
      for (Vertex token = 0; token < Width; ++token) {
        if (token != next) row[token].words |= joined[next][token].words & ~opponent.words;
      }
    }
#pragma GCC unroll 14
    for (Vertex token = 0; token < Width; ++token) {
      wins[place_of(unvisited, token)].words = row[token].words;
    }
  }
}

/// The longest exhaustive runs, of 10 and 11 vertices, get rows of just their length.
GALLAI_FOR_EACH_PROCESSOR void solve_positions(const Adjacency& joined, Vertex n, Slice* wins) {
  if (n <= 10) return solve_rows<10>(joined, n, wins);
  if (n == 11) return solve_rows<11>(joined, n, wins);
  solve_rows<sliced_vertices>(joined, n, wins);
}

}  // namespace

std::vector<SmallSet> sliced_winning_starts(std::span<const RawGraph* const> graphs) {
  assert(graphs.size() <= sliced_graphs);
  Adjacency joined{};
  Vertex n = 0;
  for (std::size_t i = 0; i < graphs.size(); ++i) {
    n = std::max(n, graphs[i]->vertex_count);
    assert(n <= sliced_vertices);
    const std::uint64_t bit = std::uint64_t{1} << (i % 64);
    for (const auto [u, v] : graphs[i]->edges) joined[u][v].words[i / 64] |= bit;
  }
  for (Vertex u = 0; u < n; ++u) {
    for (Vertex v = 0; v < n; ++v) joined[u][v].words |= joined[v][u].words;
  }

  thread_local std::vector<Slice> wins(std::size_t{1} << sliced_vertices);
  solve_positions(joined, n, wins.data());

  std::vector<SmallSet> winning(sliced_graphs);
  const SmallSet all{(std::uint64_t{1} << n) - 1};
  for (const Vertex start : all) {
    for (std::size_t first = 0; first < graphs.size(); first += 64) {
      const std::uint64_t word = wins[place_of(all, start)].words[first / 64];
#pragma GCC unroll 64
      for (std::size_t i = 0; i < 64; ++i) winning[first + i].bits |= (word >> i & 1U) << start;
    }
  }
  winning.resize(graphs.size());
  return winning;
}

}  // namespace gallai::brute
