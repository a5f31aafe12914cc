#include <gallai/core/graph.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <numeric>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/pages.hpp>
#include <gallai/core/parallel.hpp>

namespace gallai {
namespace {

[[noreturn]] void refuse_edge(const Edge& edge, Vertex vertex_count) {
  throw InputError(
      fmt::format("edge {}-{} does not fit a graph of {} vertices", edge.u, edge.v, vertex_count));
}

constexpr Vertex tiny = 16;

constexpr std::array<std::uint32_t, tiny> tiny_table(auto entry) {
  std::array<std::uint32_t, tiny> table{};
  for (Vertex v = 0; v < tiny; ++v) table[v] = entry(v);
  return table;
}

/// Builds a graph of at most `tiny` vertices, as exhaustive runs do billions of times, in one pass
/// over the edges. Its rows have a fixed length until they are copied end to end.
void build_tiny(Vertex n, std::span<const Edge> edges, Array<std::uint32_t>& offsets,
                Array<Vertex>& targets) {
  // For each vertex: a bit for itself and for each neighbour, and above those the end of its row.
  static constexpr auto alone = tiny_table([](Vertex v) { return (v * tiny << tiny) + (1U << v); });
  static constexpr auto joining = tiny_table([](Vertex v) { return (1U << tiny) + (1U << v); });
  std::array<std::uint32_t, tiny> met = alone;
  std::array<Vertex, std::size_t{tiny} * tiny> rows;
  // An edge is stored one turn late, since loads wait until the places of earlier stores are known.
  Edge places{tiny - 1, tiny - 1};  // No row is so long.
  const auto store = [&] {
    rows[places.u] = places.v / tiny;
    rows[places.v] = places.u / tiny;
  };
  for (const Edge& edge : edges) {
    if (edge.u >= n || edge.v >= n) refuse_edge(edge, n);
    const std::uint32_t of_u = met[edge.u];
    const std::uint32_t of_v = met[edge.v];
    if ((of_u >> edge.v & 1U) != 0) continue;
    met[edge.u] = of_u + joining[edge.v];
    met[edge.v] = of_v + joining[edge.u];
    store();
    places = {of_u >> tiny, of_v >> tiny};
  }
  store();
  offsets = Array<std::uint32_t>(n + 1);
  targets = Array<Vertex>(std::min(2 * edges.size(), std::size_t{n} * n) + tiny);
  std::uint32_t* const starts = offsets.data();
  Vertex* const all = targets.data();
  std::uint32_t arcs = 0;
  for (Vertex v = 0; v < n; arcs += (met[v++] >> tiny) % tiny) {
    starts[v] = arcs;
    std::memcpy(all + arcs, &rows[std::size_t{v} * tiny], tiny * sizeof(Vertex));
  }
  targets.resize(offsets[n] = arcs);
}

/// Builds a graph that outgrows the cache. Arcs are first dealt to blocks of consecutive vertices,
/// and each block is then sorted into rows within the cache, so no step roams over all memory.
class BlockedBuild {
 public:
  /// Not if most edges lie near the one before them, as in a grid that is listed row by row. On few
  /// vertices it pays only in that threads can share it.
  static bool pays(Vertex vertex_count, std::span<const Edge> edges, std::size_t jobs) {
    constexpr std::size_t samples = 64;
    constexpr std::size_t worth_sharing = std::size_t{1} << 17U;
    if (edges.size() < vertex_count / 2) return false;
    if (vertex_count <= 16 * largest_block) return jobs > 1 && edges.size() >= worth_sharing;
    const auto far = [](Vertex a, Vertex b) {
      return std::max(a, b) - std::min(a, b) > largest_block;
    };
    std::size_t jumps = 0;
    for (std::size_t i = 1; i < edges.size(); i += edges.size() / samples) {
      jumps += far(edges[i - 1].u, edges[i].u) || far(edges[i - 1].v, edges[i].v) ? 1U : 0U;
    }
    return jumps > samples / 2;
  }

  /// Each of the `jobs` deals a share of the edges, and then sorts a share of the blocks.
  BlockedBuild(Vertex vertex_count, std::size_t jobs, Array<std::uint32_t>& offsets,
               Array<Vertex>& targets)
      : n_(vertex_count),
        shift_(std::countr_zero(std::bit_floor(std::clamp<Vertex>(n_ / 64, 1, largest_block)))),
        jobs_(std::clamp<std::size_t>(block_of(n_) / 4, 1, std::max<std::size_t>(jobs, 1))),
        offsets_(offsets),
        targets_(targets),
        starts_(block_of(n_) + 2) {}

  void run(std::span<const Edge> edges) {
    deal(edges);
    offsets_.resize(std::size_t{n_} + 1);
    std::vector<Vertex> firsts(jobs_ + 1, static_cast<Vertex>(starts_.size() - 1));
    for (std::size_t job = 0; job < jobs_; ++job) {
      const auto start = std::ranges::lower_bound(starts_, 2 * edges.size() * job / jobs_);
      firsts[job] = static_cast<Vertex>(start - starts_.begin());
    }
    std::vector<std::uint32_t> ends(jobs_);
    in_parallel(jobs_, [&](std::size_t job) { ends[job] = sort(firsts[job], firsts[job + 1]); });

    std::uint32_t kept = 0;
    for (std::size_t job = 0; job < jobs_; ++job) {
      const std::uint32_t gap = starts_[firsts[job]] - kept;
      if (gap != 0) {
        std::copy(&targets_[kept + gap], &targets_[ends[job]], &targets_[kept]);
        const Vertex last = std::min(n_, firsts[job + 1] * block_size());
        for (Vertex v = firsts[job] * block_size(); v < last; ++v) offsets_[v] -= gap;
      }
      kept = ends[job] - gap;
    }
    offsets_[n_] = kept;
    targets_.resize(kept);
  }

 private:
  static constexpr Vertex largest_block = 8192;

  /// What one thread sorts with.
  struct Workspace {
    Array<std::uint64_t> seen;  ///< A bit for each neighbour of the current row.
    std::vector<std::uint32_t> row_ends;
    Array<Vertex> sorted;
  };

  [[nodiscard]] Vertex block_size() const { return Vertex{1} << shift_; }
  [[nodiscard]] Vertex block_of(Vertex v) const { return v >> shift_; }

  void deal(std::span<const Edge> edges) {
    const auto share = [&](std::size_t job) {
      const std::size_t first = edges.size() * job / jobs_;
      return edges.subspan(first, edges.size() * (job + 1) / jobs_ - first);
    };
    std::vector<std::vector<std::uint32_t>> places(jobs_);
    in_parallel(jobs_, [&](std::size_t job) { places[job] = count_arcs(share(job)); });
    std::uint32_t total = 0;
    for (std::size_t block = 0; block < starts_.size(); ++block) {
      starts_[block] = total;
      for (std::vector<std::uint32_t>& own : places) total += std::exchange(own[block], total);
    }
    targets_.resize(2 * edges.size() + lookahead);
    rows_.resize(targets_.size());
    in_parallel(jobs_, [&](std::size_t job) { place_arcs(share(job), places[job]); });
  }

  [[nodiscard]] std::vector<std::uint32_t> count_arcs(std::span<const Edge> edges) const {
    std::vector<std::uint32_t> counts(starts_.size());
    for (const auto [u, v] : edges) {
      if (u >= n_ || v >= n_) refuse_edge({u, v}, n_);
      ++counts[block_of(u)];
      ++counts[block_of(v)];
    }
    return counts;
  }

  void place_arcs(std::span<const Edge> edges, std::span<std::uint32_t> next) {
    const auto add = [&](Vertex from, Vertex to) {
      const std::uint32_t at = next[block_of(from)]++;
      __builtin_prefetch(&targets_[at + lookahead]);
      __builtin_prefetch(&rows_[at + lookahead]);
      targets_[at] = to;
      rows_[at] = static_cast<std::uint16_t>(from & (block_size() - 1));
    };
    for (const auto [u, v] : edges) {
      add(u, v);
      add(v, u);
    }
  }

  /// Makes rows of the blocks from `first` to before `last`, and says where they end.
  std::uint32_t sort(Vertex first, Vertex last) {
    Workspace space{Array<std::uint64_t>(n_ / 64 + 1, 0)};
    std::uint32_t kept = starts_[first];
    for (Vertex block = first; block < last; ++block) {
      sort_block(starts_[block], starts_[block + 1], space);
      kept = keep_rows(block * block_size(), kept, space);
    }
    return kept;
  }

  void sort_block(std::uint32_t begin, std::uint32_t end, Workspace& space) const {
    std::vector<std::uint32_t>& row_ends = space.row_ends;
    row_ends.assign(block_size(), 0);
    for (std::uint32_t i = begin; i < end; ++i) ++row_ends[rows_[i]];
    std::exclusive_scan(row_ends.begin(), row_ends.end(), row_ends.begin(), 0U);
    space.sorted.resize(end - begin);
    for (std::uint32_t i = begin; i < end; ++i) space.sorted[row_ends[rows_[i]]++] = targets_[i];
  }

  /// Moves the sorted block to `kept`, without loops and repeats, and says where it ends.
  std::uint32_t keep_rows(Vertex first, std::uint32_t kept, Workspace& space) {
    std::uint32_t i = 0;
    for (Vertex v = first; v < std::min(n_, first + block_size()); ++v) {
      offsets_[v] = kept;
      for (const std::uint32_t end = space.row_ends[v - first]; i < end; ++i) {
        const Vertex next = space.sorted[i];
        const std::uint64_t bit = std::uint64_t{1} << (next % 64);
        if (next == v || (space.seen[next / 64] & bit) != 0) continue;
        space.seen[next / 64] |= bit;
        targets_[kept++] = next;
      }
      for (std::uint32_t j = offsets_[v]; j < kept; ++j) space.seen[targets_[j] / 64] = 0;
    }
    return kept;
  }

  static constexpr std::size_t lookahead = 32;

  Vertex n_;
  int shift_;
  std::size_t jobs_;
  Array<std::uint32_t>& offsets_;
  Array<Vertex>& targets_;
  std::vector<std::uint32_t> starts_;  // Of each block's arcs, and their end.
  Array<std::uint16_t> rows_;          // Of each dealt arc, within its block.
};

}  // namespace

Graph::Graph(Vertex vertex_count, std::span<const Edge> edges) {
  if (vertex_count > max_vertices || edges.size() > max_edges) {
    throw InputError(
        fmt::format("a graph may have at most {} vertices and {} edges", max_vertices, max_edges));
  }
  if (vertex_count <= tiny) {
    build_tiny(vertex_count, edges, offsets_, targets_);
    return;
  }
  if (BlockedBuild::pays(vertex_count, edges, Jobs::allowed())) {
    BlockedBuild(vertex_count, Jobs::allowed(), offsets_, targets_).run(edges);
    return;
  }
  offsets_.assign(std::size_t{vertex_count} + 1, 0);
  for (const auto [u, v] : edges) {
    if (u >= vertex_count || v >= vertex_count) refuse_edge({u, v}, vertex_count);
    if (u == v) continue;
    ++offsets_[u];
    ++offsets_[v];
  }
  std::inclusive_scan(offsets_.begin(), offsets_.end(), offsets_.begin());
  fill(edges);
  drop_repeats();
}

Graph::~Graph() = default;

// Each offset starts at the end of its row, and has walked to the beginning when the row is full.
void Graph::fill(std::span<const Edge> edges) {
  constexpr std::size_t lookahead = 16;
  targets_.resize(offsets_.back());
  expect_filling(targets_.data(), targets_.size() * sizeof(Vertex));
  for (std::size_t i = edges.size(); i-- > 0;) {
    if (i >= 2 * lookahead) {
      __builtin_prefetch(&offsets_[edges[i - 2 * lookahead].u]);
      __builtin_prefetch(&offsets_[edges[i - 2 * lookahead].v]);
      __builtin_prefetch(targets_.data() + offsets_[edges[i - lookahead].u]);
      __builtin_prefetch(targets_.data() + offsets_[edges[i - lookahead].v]);
    }
    const auto [u, v] = edges[i];
    if (u == v) continue;
    targets_[--offsets_[u]] = v;
    targets_[--offsets_[v]] = u;
  }
}

void Graph::drop_repeats() {
  const Vertex n = vertex_count();
  Array<Vertex> last_seen_from(n, no_vertex);
  std::uint32_t kept = 0;
  for (Vertex v = 0; v < n; ++v) {
    const std::span<const Vertex> row = neighbours(v);
    offsets_[v] = kept;
    for (const Vertex next : row) {
      targets_[kept] = next;
      kept += std::exchange(last_seen_from[next], v) != v ? 1U : 0U;
    }
  }
  offsets_[n] = kept;
  targets_.resize(kept);
}

bool Graph::has_edge(Vertex u, Vertex v) const {
  if (degree(v) < degree(u)) std::swap(u, v);
  const std::span<const Vertex> row = neighbours(u);
  return std::ranges::find(row, v) != row.end();
}

std::vector<Edge> Graph::edges() const {
  std::vector<Edge> all;
  all.reserve(edge_count());
  for (Vertex u = 0; u < vertex_count(); ++u) {
    for (const Vertex v : neighbours(u)) {
      if (u < v) all.push_back({u, v});
    }
  }
  return all;
}

Graph Graph::isolating(std::span<const Vertex> removed) const {
  std::vector<bool> gone(vertex_count());
  for (const Vertex v : removed) gone.at(v) = true;

  Graph rest;
  rest.offsets_.reserve(offsets_.size());
  rest.targets_.reserve(targets_.size());
  for (Vertex v = 0; v < vertex_count(); ++v) {
    for (const Vertex next : neighbours(v)) {
      if (!gone[v] && !gone[next]) rest.targets_.push_back(next);
    }
    rest.offsets_.push_back(static_cast<std::uint32_t>(rest.targets_.size()));
  }
  return rest;
}

}  // namespace gallai
