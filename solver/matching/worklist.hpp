#pragma once

#include <cassert>
#include <cstddef>
#include <span>

#include <gallai/core/array.hpp>

namespace gallai::solver {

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

  [[nodiscard]] std::size_t waiting() const { return size_ - taken_; }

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
