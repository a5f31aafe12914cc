#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include <gallai/core/raw_graph.hpp>

namespace gallai::generators {

/// The simpler cases to try in place of one that failed, the largest steps first. Each must be
/// strictly simpler, so that shrinking ends. They are made on demand, since a large case has very
/// many.
template <typename Case>
struct Shrinks {
  Shrinks() = default;
  Shrinks(std::size_t places, std::function<std::optional<Case>(std::size_t)> make)
      : count(places), at(std::move(make)) {}
  explicit(false) Shrinks(std::vector<Case> all)
      : count(all.size()), at([cases = std::move(all)](std::size_t i) { return cases[i]; }) {}

  /// Those that `keep` accepts.
  template <typename Predicate>
  [[nodiscard]] Shrinks only(Predicate keep) const {
    return {count, [make = at, keep](std::size_t i) {
              std::optional<Case> made = make(i);
              if (made && !keep(*made)) made.reset();
              return made;
            }};
  }

  std::size_t count = 0;
  std::function<std::optional<Case>(std::size_t)> at;  ///< A place may be empty.
};

/// Those of the first part, then those of the second, and so on.
template <typename Case>
[[nodiscard]] Shrinks<Case> in_turn(std::vector<Shrinks<Case>> parts) {
  std::vector<std::size_t> starts{0};
  for (const Shrinks<Case>& part : parts) starts.push_back(starts.back() + part.count);
  return {starts.back(), [starts, all = std::move(parts)](std::size_t i) {
            const auto start = std::ranges::upper_bound(starts, i) - 1;
            return all[static_cast<std::size_t>(start - starts.begin())].at(i - *start);
          }};
}

/// The runs of a list: itself, its halves, its quarters and so on down to its single items.
struct Runs {
  std::size_t length;

  [[nodiscard]] std::size_t count() const { return 2 * std::bit_ceil(length) - 1; }

  /// The first place of a run and the one past its last. The finest runs may be empty.
  [[nodiscard]] std::pair<std::size_t, std::size_t> operator[](std::size_t i) const {
    const std::size_t parts = std::bit_floor(i + 1);
    const std::size_t part = i + 1 - parts;
    return {length * part / parts, length * (part + 1) / parts};
  }
};

/// Drops runs of vertices and of edges (halves, then quarters, down to single ones), drops both
/// ends of an edge, shortens a path by two, and simplifies the labels and the order of the edges.
/// Sides and direction stay. Each candidate takes linear time.
[[nodiscard]] Shrinks<RawGraph> graph_shrinks(RawGraph graph);

/// The graphs that lack the ends of an edge, whose neighbours are joined in pairs. Every other
/// vertex keeps its degree, so these shrink a regular graph, as `graph_shrinks` hardly can.
[[nodiscard]] Shrinks<RawGraph> splices(RawGraph graph);

}  // namespace gallai::generators
