#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <vector>

#include <gallai/core/graph.hpp>
#include <gallai/core/random.hpp>

namespace gallai::solver::cover {

/// The first x86-64 processors lack the instruction, so compilers call a slow routine by default.
/// The searches recurse, which keeps a `target` attribute from reaching all of them.
[[nodiscard]] inline int bit_count(std::uint64_t word) {
#if defined(__x86_64__) && !defined(__POPCNT__)
  if (__builtin_cpu_supports("popcnt")) [[likely]] {
    asm volatile("popcnt %0, %0" : "+r"(word) : : "cc");
    return static_cast<int>(word);
  }
#endif
  return std::popcount(word);
}

/// A set of vertices in a fixed number of words.
template <std::size_t Words>
struct Bits {
  static constexpr Vertex capacity = 64 * Words;

  struct Hash {
    std::size_t operator()(const Bits& set) const noexcept {
      std::uint64_t hash = 0;
      for (const std::uint64_t each : set.words) hash = mix(hash + each);
      return static_cast<std::size_t>(hash);
    }
  };

  std::array<std::uint64_t, Words> words{};

  bool operator==(const Bits&) const = default;

  /// The vertices from 0 to `count - 1`.
  [[nodiscard]] static Bits below(std::size_t count) {
    Bits all;
    for (std::size_t i = 0; i < count / 64; ++i) all.words[i] = ~std::uint64_t{0};
    if (count % 64 != 0) all.words[count / 64] = bit(count) - 1;
    return all;
  }

  [[nodiscard]] bool contains(Vertex v) const { return (words[word(v)] & bit(v)) != 0; }
  void insert(Vertex v) { words[word(v)] |= bit(v); }
  void erase(Vertex v) { words[word(v)] &= ~bit(v); }

  [[nodiscard]] Bits with(Vertex v) const { return *this | only(v); }
  [[nodiscard]] Bits without(Vertex v) const { return *this - only(v); }

  [[nodiscard]] bool empty() const {
    std::uint64_t any = 0;
    for (const std::uint64_t each : words) any |= each;
    return any == 0;
  }

  [[nodiscard]] int size() const {
    int count = 0;
    for (const std::uint64_t each : words) count += bit_count(each);
    return count;
  }

  /// The least vertex of a set that is not empty.
  [[nodiscard]] Vertex first() const {
    Vertex i = 0;
    std::uint64_t found = words[0];
    for (std::size_t next = 1; next < Words; ++next) {
      if (Words > 3 && found != 0) break;  // Among fewer words, this branch would be a coin toss.
      const std::uint64_t passed = found == 0 ? 1 : 0;
      i += static_cast<Vertex>(passed);
      found |= words[next] & -passed;
    }
    return 64 * i + static_cast<Vertex>(std::countr_zero(found));
  }

  Vertex pop() {
    const Vertex v = first();
    *this = without(v);
    return v;
  }

  template <typename Visit>
  void for_each(Visit visit) const {
    for (Vertex i = 0; i < Words; ++i) {
      for (std::uint64_t rest = words[i]; rest != 0; rest &= rest - 1) {
        visit(64 * i + static_cast<Vertex>(std::countr_zero(rest)));
      }
    }
  }

  /// The first vertex of the highest score, in a set that is not empty.
  template <typename Score>
  [[nodiscard]] Vertex best(Score score) const {
    int highest = std::numeric_limits<int>::min();
    Vertex found = 0;
    for_each([&](Vertex v) {
      const int own = score(v);
      found = own > highest ? v : found;
      highest = std::max(highest, own);
    });
    return found;
  }

  Bits& operator&=(const Bits& other) {
    for (std::size_t i = 0; i < Words; ++i) words[i] &= other.words[i];
    return *this;
  }
  Bits& operator|=(const Bits& other) {
    for (std::size_t i = 0; i < Words; ++i) words[i] |= other.words[i];
    return *this;
  }
  Bits& operator-=(const Bits& other) {
    for (std::size_t i = 0; i < Words; ++i) words[i] &= ~other.words[i];
    return *this;
  }
  friend Bits operator&(Bits a, const Bits& b) { return a &= b; }
  friend Bits operator|(Bits a, const Bits& b) { return a |= b; }
  friend Bits operator-(Bits a, const Bits& b) { return a -= b; }

 private:
  static std::size_t word(Vertex v) { return Words == 1 ? 0 : v / 64; }
  static std::uint64_t bit(std::size_t v) { return std::uint64_t{1} << (v % 64); }

  /// Made without an indexed store, so that a short set can stay in registers.
  static Bits only(Vertex v) {
    Bits one;
    for (std::size_t i = 0; i < Words; ++i) one.words[i] = i == word(v) ? bit(v) : 0;
    return one;
  }
};

/// An adjacency matrix.
template <std::size_t Words>
using Rows = std::vector<Bits<Words>>;

/// The graph's matrix, in which v has become `place(v)`.
template <std::size_t Words, typename Place = std::identity>
[[nodiscard]] Rows<Words> to_rows(const Graph& graph, Place place = {}) {
  Rows<Words> rows(graph.vertex_count());
  for (Vertex v = 0; v < graph.vertex_count(); ++v) {
    Bits<Words>& row = rows[place(v)];
    for (const Vertex next : graph.neighbours(v)) row.insert(place(next));
  }
  return rows;
}

template <std::size_t Words>
[[nodiscard]] bool is_clique(const Rows<Words>& rows, Bits<Words> set) {
  while (!set.empty()) {
    const Vertex v = set.pop();
    if (!(set - rows[v]).empty()) return false;
  }
  return true;
}

template <std::size_t Words>
[[nodiscard]] Bits<Words> neighbours_of(const Rows<Words>& rows, const Bits<Words>& set) {
  Bits<Words> all;
  set.for_each([&](Vertex v) { all |= rows[v]; });
  return all;
}

template <std::size_t Words>
[[nodiscard]] Bits<Words> first_component(const Rows<Words>& rows, const Bits<Words>& vertices) {
  Bits<Words> reached;
  for (auto fresh = reached.with(vertices.first()); !fresh.empty();) {
    reached |= fresh;
    fresh = (neighbours_of(rows, fresh) & vertices) - reached;
  }
  return reached;
}

}  // namespace gallai::solver::cover
