#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include <gallai/brute/small_set.hpp>
#include <gallai/core/budget.hpp>
#include <gallai/core/graph.hpp>

namespace gallai::brute {

/// The maximum matchings of a graph of up to 64 vertices, by search over subsets: the first vertex
/// is matched to a neighbour, or left out. If the budget runs out, the answers mean nothing.
class MaximumMatchings {
 public:
  using Mates = std::vector<Vertex>;  ///< With `no_vertex` for those that are left out.

  MaximumMatchings(const Graph& graph, Budget& budget)
      : graph_(graph), budget_(budget), all_(SmallSet::below(graph.vertex_count())) {}

  [[nodiscard]] Vertex size() { return size_within(all_); }
  [[nodiscard]] bool one_misses(Vertex v) { return size_within(all_.without(v)) == size(); }

  /// The first so many of those that miss these vertices.
  [[nodiscard]] std::vector<Mates> list(std::size_t most = SIZE_MAX, SmallSet missed = {}) {
    std::vector<Mates> found;
    Mates mate(graph_.vertex_count(), no_vertex);
    const auto extend = [&](const auto& self, SmallSet free, Vertex wanted) -> void {
      if (found.size() == most || size_within(free) < wanted || budget_.tick()) return;
      if (!budget_.affords(found.size() * (bytes_per_entry + sizeof(Vertex) * mate.size()))) return;
      if (wanted == 0) return found.push_back(mate);
      const Vertex v = *free.begin();
      for (const Vertex next : graph_.neighbours(v)) {
        if (!free.contains(next)) continue;
        mate[v] = next;
        mate[next] = v;
        self(self, free.without(v).without(next), wanted - 1);
        mate[v] = mate[next] = no_vertex;
      }
      self(self, free.without(v), wanted);
    };
    extend(extend, all_.without(missed), size());
    return found;
  }

 private:
  static constexpr std::uint64_t bytes_per_entry = 48;

  Vertex size_within(SmallSet free) {
    if (free.empty()) return 0;
    if (const auto known = sizes_.find(free.bits); known != sizes_.end()) return known->second;
    if (budget_.tick() || !budget_.affords(sizes_.size() * bytes_per_entry)) return 0;
    const SmallSet rest = free.without(*free.begin());
    Vertex best = size_within(rest);
    for (const Vertex next : graph_.neighbours(*free.begin())) {
      if (rest.contains(next)) best = std::max(best, 1 + size_within(rest.without(next)));
    }
    return sizes_[free.bits] = best;
  }

  const Graph& graph_;
  Budget& budget_;
  SmallSet all_;
  std::unordered_map<std::uint64_t, Vertex> sizes_;
};

}  // namespace gallai::brute
