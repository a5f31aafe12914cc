#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstring>
#include <span>
#include <utility>
#include <vector>

#include <gallai/core/array.hpp>
#include <gallai/core/graph.hpp>
#include <gallai/core/parallel.hpp>

/// Walking a large sparse graph at the speed of memory. A cache miss that is waited for costs some
/// twenty times as much as one of many in flight. So the solvers take vertices a piece at a time,
/// and ask for a whole piece's data before they use any of it.
namespace gallai::solver {

/// Enough rows to keep the memory busy, and few enough that their data stays in the first cache.
inline constexpr std::size_t piece_size = 64;

/// Where the order is known, data is asked for so many items before its use: about one miss's time.
inline constexpr std::size_t lookahead = 12;

/// A level this narrow, as on a path, has no cache misses to overlap.
inline constexpr std::size_t narrow_level = 2;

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
  constexpr std::size_t width = 6;  // The mean degree of a mesh of triangles.
  prefetch_rows(graph, piece);
  for (const Vertex v : piece) {
    const std::span<const Vertex> row = graph.neighbours(v);
    if (row.empty()) continue;
    for (std::size_t k = 0; k < width; ++k) prefetch(data + row[std::min(k, row.size() - 1)]);
  }
}

/// Three vector moves copy such a row, whatever its length.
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
  constexpr Vertex cached_bytes = 1'000'000;  // An array of so many mostly fits the second cache.
  std::size_t arcs = 0;
  if (sources.size() <= narrow_level) {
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
    if (sizeof(T) > 1 || graph.vertex_count() > cached_bytes)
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

/// As `for_each_arc`, but calls `visit(next)`, on the threads that `Jobs` allows. Reading the rows
/// is most of the cost and changes nothing, so the threads share that, and one makes the visits.
template <typename T, typename Done, typename Visit>
std::size_t sweep_level(const Graph& graph, std::span<const Vertex> level, const T* data, Done done,
                        Visit visit) {
  constexpr std::size_t least_share = 4096;   // Fewer rows take less time than starting a thread.
  constexpr std::size_t most_share = 16'384;  // A later slice is sifted by what the earlier marked.
  std::size_t arcs = 0;
  while (level.size() >= 2 * least_share && Jobs::allowed() > 1) {
    const std::size_t jobs = std::min(Jobs::allowed(), level.size() / least_share);
    const std::size_t share = std::min(most_share, level.size() / jobs);
    std::vector<std::pair<Array<Vertex>, std::size_t>> shares(jobs);  // Not done, and arcs read.
    in_parallel(jobs, [&](std::size_t job) {
      Array<Vertex> heads(4 * share);
      std::size_t count = 0;
      const auto sift = [&](Vertex, Vertex next) {
        if (count == heads.size()) heads.resize(2 * count);
        heads[count] = next;
        count += done(data[next]) ? 0U : 1U;
      };
      const std::size_t read =
          for_each_arc(graph, level.subspan(job * share, share), data, done, sift);
      heads.resize(count);
      shares[job] = {std::move(heads), read};
    });
    for (const auto& [heads, read] : shares) {
      arcs += read;
      for (const Vertex next : heads) visit(next);
    }
    level = level.subspan(jobs * share);
  }
  return arcs + for_each_arc(graph, level, data, done, [&](Vertex, Vertex next) { visit(next); });
}

/// A queue with a fixed capacity, to which an item can be added on a condition without a branch.
/// Memory that it never reaches costs nothing.
template <typename T>
class Worklist {
 public:
  explicit Worklist(std::size_t capacity) : items_(capacity + 1) {}

  void push(T item) { push_if(true, item); }
  void push_if(bool wanted, T item) {
    items_[size_] = item;
    size_ += wanted ? 1 : 0;
    assert(size_ < items_.size());
  }

  /// Whether every item has been taken.
  [[nodiscard]] bool empty() const { return taken_ == size_; }

  /// Takes the oldest items that are waiting. Later pushes leave them valid; `clear` does not.
  std::span<const T> take(std::size_t at_most = std::dynamic_extent) {
    const std::size_t count = at_most < size_ - taken_ ? at_most : size_ - taken_;
    taken_ += count;
    return {items_.data() + taken_ - count, count};
  }

  /// The items pushed since the last `clear`, taken or not.
  [[nodiscard]] std::span<const T> all() const { return {items_.data(), size_}; }

  void clear() { size_ = taken_ = 0; }

 private:
  Array<T> items_;
  std::size_t size_ = 0;
  std::size_t taken_ = 0;
};

}  // namespace gallai::solver
