#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <functional>
#include <limits>
#include <span>
#include <utility>
#include <vector>

#include <gallai/core/array.hpp>
#include <gallai/core/budget.hpp>
#include <gallai/core/vertex.hpp>

namespace gallai::solver {

/// Gives each row a column of its own at the least total cost, by one shortest augmenting path for
/// each row, in O(rows m log m) time at worst. Some assignment must exist.
///
/// No arc costs less than the prices of its row and its column together, an assigned arc costs just
/// that, and a column's price is never above 0, and is 0 if it stays free. So the prices are the
/// dual.
template <typename Cost>
class Assignment {
 public:
  /// Packed, since with costs of 128 bits a quarter of it would be padding.
  struct [[gnu::packed]] Arc {
    Cost cost;
    Vertex column;
    std::uint32_t edge;  ///< The caller's name for it.
  };

  /// The arcs of row r are `arcs[first[r]]` up to `arcs[first[r + 1]]`.
  Assignment(Array<std::uint32_t> first, Array<Arc> arcs, Vertex columns)
      : first_(std::move(first)),
        arcs_(std::move(arcs)),
        row_price_(first_.size() - 1, 0),
        arc_of_row_(first_.size() - 1, nullptr),
        columns_(columns, Column{}) {}

  /// The `square` rows have as many columns between them, which no other row has. So none of those
  /// columns stays free, and they may start at any prices. False if the budget runs out.
  [[nodiscard]] bool solve(std::span<const Vertex> square, Budget& budget) {
    for (Vertex row = 0; row < row_price_.size(); ++row) {
      const std::span<Arc> arcs = arcs_of(row);
      if (!has_dear_arcs(arcs)) continue;
      std::ranges::partial_sort(arcs, arcs.begin() + cheap_arcs + 1, {},
                                [](const Arc& arc) { return arc.cost; });
    }
    // Searches that have tried as many arcs as there are would go on to try hundreds of times as
    // many. An auction's prices then keep them short.
    constexpr std::size_t any_number = std::numeric_limits<std::size_t>::max();
    if (assign_rows(square.empty() ? any_number : arcs_.size(), budget)) return true;
    std::ranges::fill(arc_of_row_, nullptr);
    std::ranges::fill(columns_, Column{});
    hold_auction(square, budget);
    return !budget.spent() && assign_rows(any_number, budget);
  }

  /// The auction's last steps are about this many times smaller than the dearest arc. It does its
  /// best if the costs have so many units.
  static constexpr Cost finest_step = Cost{1} << 18U;

  /// Null for a row without arcs.
  [[nodiscard]] const Arc* arc_of(Vertex row) const { return arc_of_row_[row]; }
  [[nodiscard]] Cost row_price(Vertex row) const { return row_price_[row]; }
  [[nodiscard]] Cost column_price(Vertex column) const { return columns_[column].price; }

 private:
  static constexpr Cost far = std::numeric_limits<Cost>::max();

  /// A shortest path nearly always leaves a row by one of its few cheapest arcs. So a search tries
  /// the others only once it has gone as far as the cheapest of them could lead.
  static constexpr std::size_t cheap_arcs = 16;

  struct Column {
    Cost price = 0;
    Cost distance = far;
    Vertex row = no_vertex;  ///< To which it is assigned.
    Vertex reached_from = no_vertex;
    const Arc* reached_by = nullptr;
  };

  /// A column to go on from, or a row whose dear arcs are due.
  struct Step {
    Cost distance;
    Vertex place;
    bool is_row;
    bool operator>(const Step& other) const { return distance > other.distance; }
  };

  static bool has_dear_arcs(std::span<const Arc> arcs) { return arcs.size() > 2 * cheap_arcs; }

  std::span<Arc> arcs_of(Vertex row) {
    return std::span(arcs_).subspan(first_[row], first_[row + 1] - first_[row]);
  }

  bool assign_rows(std::size_t most_tries, Budget& budget) {
    tries_ = 0;
    for (Vertex row = 0; row < row_price_.size(); ++row) {
      if (arcs_of(row).empty()) continue;
      search_from(row);
      const std::size_t work = 1 + reached_.size();
      augment(row);
      if (budget.tick(work) || tries_ > most_tries) return false;
    }
    return true;
  }

  /// Bertsekas's auction, in rounds with ever smaller steps. Only its prices are kept.
  void hold_auction(std::span<const Vertex> rows, Budget& budget) {
    constexpr Cost shrinking = 8;
    constexpr std::size_t most_bids_a_row = 16;  // In one round, of which three are usual.
    Cost dearest = 0;
    for (const Arc& arc : arcs_) dearest = std::max({dearest, arc.cost, -arc.cost});
    for (Cost step = dearest / shrinking; step > dearest / finest_step; step /= shrinking) {
      std::vector<Vertex> bidders(rows.begin(), rows.end());
      for (std::size_t i = 0; i < std::min(bidders.size(), most_bids_a_row * rows.size()); ++i) {
        if (budget.tick(arcs_of(bidders[i]).size())) return;
        const auto [wanted, lead] = best_offer(bidders[i], dearest);
        wanted->price -= lead + step;
        const Vertex outbid = std::exchange(wanted->row, bidders[i]);
        if (outbid != no_vertex) bidders.push_back(outbid);
      }
      for (Column& column : columns_) column.row = no_vertex;
    }
  }

  /// The row's cheapest column at the present prices, and its lead over the next, up to `most`.
  std::pair<Column*, Cost> best_offer(Vertex row, Cost most) {
    Cost best = far;
    Cost second = far;
    Vertex wanted = no_vertex;
    for (const Arc& arc : arcs_of(row)) {
      const Cost cost = arc.cost - columns_[arc.column].price;
      second = std::min(second, std::max(cost, best));
      wanted = cost < best ? arc.column : wanted;
      best = std::min(best, cost);
    }
    return {&columns_[wanted], std::min(second, best + most) - best};
  }

  /// What an arc's cost, less its column's price, is added to on the way through this row.
  [[nodiscard]] Cost offset_of(Vertex row) const {
    const Arc* assigned = arc_of_row_[row];
    return assigned == nullptr ? 0 : columns_[assigned->column].distance - row_price_[row];
  }

  void relax(Vertex row, std::span<const Arc> arcs) {
    const Cost offset = offset_of(row);
    tries_ += arcs.size();
    for (const Arc& arc : arcs) {
      Column& column = columns_[arc.column];
      const Cost distance = offset + arc.cost - column.price;
      if (distance >= length_ || distance >= column.distance) continue;
      if (column.distance == far) reached_.push_back(arc.column);
      column = {column.price, distance, column.row, row, &arc};
      if (column.row == no_vertex) {
        length_ = distance;
        end_ = arc.column;
      } else {
        push({distance, arc.column, false});
      }
    }
  }

  void push(Step step) {
    steps_.push_back(step);
    std::ranges::push_heap(steps_, std::greater());
  }

  void enter(Vertex row) {
    const std::span<const Arc> arcs = arcs_of(row);
    if (!has_dear_arcs(arcs)) return relax(row, arcs);
    relax(row, arcs.first(cheap_arcs));
    push({offset_of(row) + arcs[cheap_arcs].cost, row, true});
  }

  /// Dijkstra's search, as far as the nearest column that is free.
  void search_from(Vertex root) {
    length_ = far;
    steps_.clear();
    enter(root);
    while (!steps_.empty() && steps_.front().distance < length_) {
      std::ranges::pop_heap(steps_, std::greater());
      const Step step = steps_.back();
      steps_.pop_back();
      if (step.is_row) {
        relax(step.place, arcs_of(step.place).subspan(cheap_arcs));
      } else if (step.distance == columns_[step.place].distance) {
        enter(columns_[step.place].row);
      }
    }
    assert(length_ != far);
  }

  void augment(Vertex root) {
    for (const Vertex each : reached_) {
      Column& column = columns_[each];
      const Cost distance = std::exchange(column.distance, far);
      if (distance >= length_) continue;
      column.price -= length_ - distance;
      row_price_[column.row] += length_ - distance;
    }
    reached_.clear();
    row_price_[root] = length_;
    for (Column* column = &columns_[end_]; column != nullptr;) {
      column->row = column->reached_from;
      const Arc* left = std::exchange(arc_of_row_[column->row], column->reached_by);
      column = left == nullptr ? nullptr : &columns_[left->column];
    }
  }

  Array<std::uint32_t> first_;
  Array<Arc> arcs_;
  Array<Cost> row_price_;
  std::vector<const Arc*> arc_of_row_;
  Array<Column> columns_;

  std::vector<Step> steps_;
  std::vector<Vertex> reached_;
  Cost length_ = far;  ///< Of the shortest path to a free column so far, which is `end_`.
  Vertex end_ = no_vertex;
  std::size_t tries_ = 0;
};

}  // namespace gallai::solver
