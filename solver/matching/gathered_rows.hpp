#pragma once

#include <cstddef>
#include <span>

#include <gallai/core/array.hpp>
#include <gallai/solver/matching/arcs.hpp>

namespace gallai::solver {

/// The short rows of some scattered vertices, copied end to end. That is most of the cost of a walk
/// over them and changes nothing, so a second thread can do it ahead of the one that walks.
class GatheredRows {
 public:
  explicit GatheredRows(std::size_t most_rows)
      : tails_(most_rows * short_row), heads_(tails_.size()) {}

  void gather(const Graph& graph, std::span<const Vertex> sources) {
    std::size_t count = 0;
    left_out_.clear();
    for_each_piece(sources, [&](std::span<const Vertex> piece) {
      count += copy_short_rows(graph, piece, &tails_[count], &heads_[count],
                               [this](Vertex v) { left_out_.push_back(v); });
    });
    count_ = count;
  }

  /// As the `for_each_arc` of the sources.
  template <typename T, typename Done, typename Visit>
  std::size_t for_each_arc(const Graph& graph, const T* data, Done done, Visit visit) const {
    constexpr std::size_t ahead = 48;
    for (std::size_t k = 0, count = count_; k < count; ++k) {
      if (k + ahead < count) prefetch(data + heads_[k + ahead]);
      visit(tails_[k], heads_[k]);
    }
    return count_ + solver::for_each_arc(graph, left_out_, data, done, visit);
  }

 private:
  Array<Vertex> tails_;
  Array<Vertex> heads_;
  std::size_t count_ = 0;
  Array<Vertex> left_out_;
};

}  // namespace gallai::solver
