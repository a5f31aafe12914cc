#include <gallai/brute/plain/cover.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>

#include <fmt/core.h>

#include <gallai/brute/small_set.hpp>
#include <gallai/core/error.hpp>

namespace gallai::brute {
namespace {

/// The next larger number with as many bits set. The empty set has no successor.
std::uint64_t next_of_same_size(std::uint64_t bits) {
  if (bits == 0) return ~bits;
  const std::uint64_t carried = bits + (bits & -bits);
  return carried | (((bits ^ carried) >> 2U) >> std::countr_zero(bits));
}

}  // namespace

MinimumCovers minimum_covers(const Graph& graph, const CoverConstraints& constraints,
                             Budget& budget) {
  const Vertex n = graph.vertex_count();
  if (n >= SmallSet::capacity) {
    throw InputError(fmt::format("the search of all subsets takes at most {} vertices, not {}",
                                 SmallSet::capacity - 1, n));
  }
  const std::vector<Edge> edges = graph.edges();
  const auto is_allowed_cover = [&](SmallSet set) {
    const auto has = [set](Vertex v) { return set.contains(v); };
    return std::ranges::all_of(edges, [&](Edge edge) { return has(edge.u) || has(edge.v); }) &&
           std::ranges::all_of(constraints.required, has) &&
           std::ranges::none_of(constraints.forbidden, has);
  };

  for (Vertex size = 0; size <= n; ++size) {
    MinimumCovers found{size, {}};
    for (SmallSet set{(std::uint64_t{1} << size) - 1}; (set.bits >> n) == 0;
         set.bits = next_of_same_size(set.bits)) {
      if (budget.tick()) return {size, {}};
      if (!is_allowed_cover(set)) continue;
      found.covers.emplace_back(set.begin(), SmallSet::end());
      if (!budget.affords(found.covers.size() * (64 + 8 * size))) return {size, {}};
    }
    if (!found.covers.empty()) return found;
  }
  return {n + 1, {}};
}

std::vector<CoverRole> roles_in(const MinimumCovers& minimum, Vertex vertex_count) {
  std::vector<std::size_t> times(vertex_count);
  for (const std::vector<Vertex>& cover : minimum.covers) {
    for (const Vertex v : cover) ++times[v];
  }
  std::vector<CoverRole> roles(vertex_count, CoverRole::sometimes);
  for (Vertex v = 0; v < vertex_count; ++v) {
    if (times[v] == 0) roles[v] = CoverRole::never;
    if (times[v] == minimum.covers.size()) roles[v] = CoverRole::always;
  }
  return roles;
}

}  // namespace gallai::brute
