#include <algorithm>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include <gallai/solver/invariants/searches.hpp>
#include <gallai/solver/matching/decompose.hpp>

namespace gallai::solver::invariants {
namespace {

/// The ends of a maximal matching are a vertex cover. The fewest edges that touch all of a cover C
/// number |C| less a maximum matching within C, and can be made a maximal matching of no more edges
/// (Yannakakis and Gavril). So the search goes through the minimal covers, after Bron and Kerbosch.
template <typename Row>
class MaximalMatchingSearch {
 public:
  MaximalMatchingSearch(const std::vector<Row>& rows, Budget& budget)
      : rows_(rows), budget_(budget), best_(greedy_matching(vertices_of(rows))) {}

  int least() {
    extend({}, vertices_of(rows_), {});
    return best_;
  }

 private:
  /// The vertices that are `open` may yet stay out of the cover. Each that is `waiting` is in the
  /// cover, which is minimal only if one of its neighbours stays out.
  void extend(Row cover, Row open, Row waiting) {
    if (budget_.tick() || (cover.size() + greedy_matching(open) + 1) / 2 >= best_) return;
    if (open.empty()) {
      if (waiting.empty()) best_ = std::min(best_, cover.size() - maximum_matching(cover));
      return;
    }
    Row choices = open;
    (open | waiting).for_each([&](Vertex pivot) {
      const Row near = rows_[pivot].with(pivot) & open;
      if (near.size() < choices.size()) choices = near;
    });
    while (!choices.empty()) {
      const Vertex v = choices.pop();
      open.erase(v);
      extend(cover | (rows_[v] & open), open - rows_[v], waiting - rows_[v]);
      cover.insert(v);
      waiting.insert(v);
    }
  }

  [[nodiscard]] int greedy_matching(Row among) const {
    int size = 0;
    while (!among.empty()) {
      const Vertex v = among.pop();
      if ((rows_[v] & among).empty()) continue;
      among.erase((rows_[v] & among).first());
      ++size;
    }
    return size;
  }

  [[nodiscard]] int maximum_matching(Row among) const {
    const int greedy = greedy_matching(among);
    if (greedy == (among & neighbours_of(rows_, among)).size() / 2) return greedy;
    std::vector<Edge> edges;
    while (!among.empty()) {
      const Vertex u = among.pop();
      (rows_[u] & among).for_each([&](Vertex v) { edges.push_back({u, v}); });
    }
    return static_cast<int>(decompose({static_cast<Vertex>(rows_.size()), edges}).matching_size);
  }

  const std::vector<Row>& rows_;
  Budget& budget_;
  int best_;
};

/// The vertices in an order in which each brings few new neighbours to those before it.
template <typename Row>
std::vector<Vertex> sweeping_order(const std::vector<Row>& rows) {
  std::vector<Vertex> order;
  Row touched;
  for (Row left = vertices_of(rows); !left.empty(); left.erase(order.back())) {
    const auto growth = [&](Vertex v) { return (rows[v].with(v) - touched).size(); };
    Vertex next = left.first();
    left.for_each([&](Vertex v) { next = growth(v) < growth(next) ? v : next; });
    touched |= rows[next].with(next);
    order.push_back(next);
  }
  return order;
}

/// Tries each mate for the first vertex that is left, and remembers the counts of all but small
/// sets. The sets that arise differ only in the neighbours of the vertices passed so far.
template <typename Row>
class PerfectMatchingCounter {
 public:
  PerfectMatchingCounter(const std::vector<Row>& rows, Budget& budget)
      : rows_(rows), budget_(budget) {}

  BigInteger count(Row left) {
    constexpr int few = 8;
    constexpr std::uint64_t bytes_each = 88 + sizeof(Row);
    if (left.size() <= few) return count_few(left);
    if (const auto found = known_.find(left); found != known_.end()) return found->second;
    if (budget_.tick(Row::capacity) || !budget_.affords(known_.size() * bytes_each)) return 0;
    if (order_.empty()) order_ = sweeping_order(rows_);
    const Vertex v = *std::ranges::find_if(order_, [&](Vertex u) { return left.contains(u); });
    BigInteger total;
    (rows_[v] & left).for_each([&](Vertex mate) { total += count(left.without(v).without(mate)); });
    return known_[left] = total;
  }

 private:
  [[nodiscard]] unsigned count_few(Row left) const {
    if (left.empty()) return 1;
    const Vertex v = left.pop();
    unsigned total = 0;
    (rows_[v] & left).for_each([&](Vertex mate) { total += count_few(left.without(mate)); });
    return total;
  }

  const std::vector<Row>& rows_;
  Budget& budget_;
  std::vector<Vertex> order_;
  std::unordered_map<Row, BigInteger, RowHash> known_;
};

}  // namespace

int minimum_maximal_matching(const AnyRows& rows, Budget& budget) {
  return std::visit([&](const auto& all) { return MaximalMatchingSearch(all, budget).least(); },
                    rows);
}

BigInteger perfect_matching_count(const AnyRows& rows, Budget& budget) {
  const auto count = [&](const auto& all) {
    return all.size() % 2 != 0 ? BigInteger(0)
                               : PerfectMatchingCounter(all, budget).count(vertices_of(all));
  };
  return std::visit(count, rows);
}

}  // namespace gallai::solver::invariants
