#pragma once

#include <cstdint>
#include <memory_resource>
#include <utility>

#include <gallai/brute/tuned/kayles/shape.hpp>
#include <gallai/brute/tuned/sum_search.hpp>
#include <gallai/core/array.hpp>

namespace gallai::brute {

/// What is known about the Grundy values of shapes. A shape belongs to no one graph, so a table can
/// serve a whole sequence of them. Codes are compared whole, and no entry ever moves.
class ShapeTable {
 public:
  /// The entry for this code, and whether it is new.
  std::pair<detail::GrundyRange*, bool> find_or_add(const ShapeCode& code);

  [[nodiscard]] std::uint64_t size() const { return size_; }

  /// With the room that it needs to grow, once that is near.
  [[nodiscard]] std::uint64_t bytes() const {
    const bool grows_soon = 8 * size_ > 5 * slots_.size();
    return entry_bytes_ + slots_.size() * sizeof(Slot) * (grows_soon ? 3 : 1);
  }

  void clear();

 private:
  /// The code follows it in memory.
  struct Entry {
    detail::GrundyRange range;
    std::uint32_t length;
  };
  struct Slot {
    std::uint64_t hash;
    Entry* entry;
  };

  void grow();

  std::pmr::monotonic_buffer_resource entries_;
  Array<Slot> slots_;
  std::uint64_t size_ = 0;
  std::uint64_t entry_bytes_ = 0;
};

}  // namespace gallai::brute
