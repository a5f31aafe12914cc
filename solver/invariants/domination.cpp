#include <algorithm>
#include <cstdint>
#include <unordered_map>

#include <gallai/solver/invariants/searches.hpp>

namespace gallai::solver::invariants {
namespace {

/// Branches on who is to dominate the vertex that the fewest can.
template <typename Row>
class DominationSearch {
 public:
  DominationSearch(const std::vector<Row>& rows, Domination kind, Budget& budget)
      : rows_(rows), kind_(kind), budget_(budget) {}

  std::optional<int> least() {
    if (kind_ == Domination::total && std::ranges::any_of(rows_, &Row::empty)) return std::nullopt;
    int size = 0;
    while (!dominates(vertices_of(rows_), vertices_of(rows_), size)) ++size;
    return size;
  }

 private:
  /// Whether at most `allowed` of the candidates dominate all that is `open`.
  bool dominates(Row open, Row candidates, int allowed) {
    if (open.empty()) return true;
    if (allowed == 0) return false;
    if (allowed == 1) {
      while (!open.empty() && !candidates.empty()) candidates &= reach(open.pop());
      return !candidates.empty();
    }
    if (budget_.tick(rows_.size())) return true;
    if (allowed > 2 && !may_suffice(open, candidates, allowed)) return false;
    for (Row choices = fewest_choices(open, candidates); !choices.empty();) {
      const Vertex v = choices.pop();
      candidates.erase(v);
      const Row next = kind_ == Domination::independent ? candidates - rows_[v] : candidates;
      if (dominates(open - reach(v), next, allowed - 1)) return true;
    }
    return false;
  }

  /// Whom a vertex dominates, which is also who dominates it.
  [[nodiscard]] Row reach(Vertex v) const {
    return kind_ == Domination::total ? rows_[v] : rows_[v].with(v);
  }

  [[nodiscard]] Row fewest_choices(Row open, Row candidates) const {
    Row fewest = candidates;
    int count = fewest.size();
    open.for_each([&](Vertex v) {
      const Row choices = reach(v) & candidates;
      if (choices.size() >= count) return;
      fewest = choices;
      count = choices.size();
    });
    return fewest;
  }

  /// No candidate does more than the best, and vertices that share no candidate need one each.
  [[nodiscard]] bool may_suffice(Row open, Row candidates, int allowed) const {
    int most = 0;
    candidates.for_each([&](Vertex v) { most = std::max(most, (reach(v) & open).size()); });
    int apart = 0;
    Row claimed;
    open.for_each([&](Vertex v) {
      if (!(reach(v) & claimed).empty()) return;
      claimed |= reach(v) & candidates;
      ++apart;
    });
    return most * allowed >= open.size() && apart <= allowed;
  }

  const std::vector<Row>& rows_;
  Domination kind_;
  Budget& budget_;
};

/// A filled vertex with one unfilled neighbour fills it. The search picks the next vertex to force,
/// and pays for filling it and all its neighbours but one.
template <typename Row>
class ForcingSearch {
 public:
  ForcingSearch(const std::vector<Row>& rows, Budget& budget) : rows_(rows), budget_(budget) {}

  int least() {
    // Nothing can force one of two unfilled twins, so all but one of a kind are filled at first.
    Row unfilled;
    for (Vertex v = 0; v < rows_.size(); ++v) {
      bool has_twin = false;
      unfilled.for_each(
          [&](Vertex u) { has_twin = has_twin || rows_[u].without(v) == rows_[v].without(u); });
      if (!has_twin) unfilled.insert(v);
    }
    int more = 0;
    while (!completes(after_forces(unfilled), more)) ++more;
    return static_cast<int>(rows_.size()) - unfilled.size() + more;
  }

 private:
  /// Whether filling at most `allowed` more forces the rest. No force must be possible as it is.
  bool completes(Row unfilled, int allowed) {
    if (unfilled.size() <= allowed || budget_.tick(rows_.size())) return true;
    if (allowed == 0 || has_failed(unfilled, allowed)) return false;
    for (Vertex v = 0; v < rows_.size(); ++v) {
      const Row filled = rows_[v].with(v) & unfilled;
      const int cost = filled.size() - ((rows_[v] & unfilled).empty() ? 0 : 1);
      if (filled.empty() || cost > allowed) continue;
      if (completes(after_forces(unfilled - filled), allowed - cost)) return true;
    }
    return false;
  }

  [[nodiscard]] Row after_forces(Row unfilled) const {
    for (Row before; before != unfilled;) {
      before = unfilled;
      (vertices_of(rows_) - unfilled).for_each([&](Vertex v) {
        if ((rows_[v] & unfilled).size() == 1) unfilled -= rows_[v];
      });
    }
    return unfilled;
  }

  /// Whether the search has been here with as much to spend. It notes that it now has.
  bool has_failed(Row unfilled, int allowed) {
    constexpr int worth_remembering = 6;
    constexpr std::uint64_t bytes_each = 40 + sizeof(Row);
    if (unfilled.size() < worth_remembering) return false;
    if (!budget_.affords(tried_.size() * bytes_each)) return true;
    int& most = tried_[unfilled];
    if (most >= allowed) return true;
    most = allowed;
    return false;
  }

  const std::vector<Row>& rows_;
  Budget& budget_;
  std::unordered_map<Row, int, RowHash> tried_;
};

}  // namespace

std::optional<int> domination_number(const AnyRows& rows, Domination kind, Budget& budget) {
  return std::visit([&](const auto& all) { return DominationSearch(all, kind, budget).least(); },
                    rows);
}

int zero_forcing_number(const AnyRows& rows, Budget& budget) {
  return std::visit([&](const auto& all) { return ForcingSearch(all, budget).least(); }, rows);
}

}  // namespace gallai::solver::invariants
