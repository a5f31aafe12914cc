#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include <gallai/core/vertex.hpp>

namespace gallai::brute {

/// A set of vertices below 64, in one word. It iterates in rising order.
struct SmallSet {
  static constexpr Vertex capacity = 64;

  /// Stands on the least of the vertices that are still to come.
  struct Iterator {
    using value_type = Vertex;
    using difference_type = std::ptrdiff_t;

    std::uint64_t rest = 0;

    Vertex operator*() const { return static_cast<Vertex>(std::countr_zero(rest)); }
    Iterator& operator++() {
      rest &= rest - 1;
      return *this;
    }
    Iterator operator++(int) { return {std::exchange(rest, rest & (rest - 1))}; }
    bool operator==(const Iterator&) const = default;
  };

  std::uint64_t bits = 0;

  [[nodiscard]] static SmallSet below(Vertex n) { return {n == 0 ? 0 : ~0ULL >> (capacity - n)}; }

  [[nodiscard]] bool contains(Vertex v) const { return ((bits >> v) & 1U) != 0; }
  [[nodiscard]] bool empty() const { return bits == 0; }
  [[nodiscard]] SmallSet with(Vertex v) const { return {bits | (std::uint64_t{1} << v)}; }
  [[nodiscard]] SmallSet without(SmallSet other) const { return {bits & ~other.bits}; }
  [[nodiscard]] SmallSet without(Vertex v) const { return without(SmallSet{}.with(v)); }
  [[nodiscard]] std::vector<Vertex> listed() const { return {begin(), end()}; }
  [[nodiscard]] Iterator begin() const { return {bits}; }
  [[nodiscard]] static Iterator end() { return {}; }

  bool operator==(const SmallSet&) const = default;
};

}  // namespace gallai::brute
