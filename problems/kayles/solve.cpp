#include <utility>

#include <gallai/brute/tuned/kayles/search.hpp>
#include <gallai/brute/tuned/kayles/shape_table.hpp>
#include <gallai/core/budget.hpp>
#include <gallai/problems/kayles.hpp>

namespace gallai {

KaylesTable::KaylesTable() : shapes_(std::make_shared<brute::ShapeTable>()) {}

KaylesAnswer solve_kayles(const Instance& instance, const KaylesOptions& options) {
  const Stopwatch stopwatch;
  Budget budget(options.limits);
  brute::KaylesValues found =
      brute::search_kayles(instance.graph(),
                           {options.rule, options.winning_moves, options.symmetry,
                            options.table != nullptr ? &options.table->shapes() : nullptr},
                           budget);
  const bool complete = found.grundy && (found.winning_moves || !options.winning_moves);
  return {found.outcome, found.grundy,    std::move(found.winning_moves),
          !complete,     found.positions, stopwatch.seconds()};
}

}  // namespace gallai
