#include <algorithm>
#include <utility>
#include <vector>

#include <gallai/solver/invariants/searches.hpp>
#include <gallai/solver/matching/decompose.hpp>

namespace gallai::solver::invariants {
namespace {

/// Extends a path from vertex 0, first to the neighbour with the fewest ways on.
template <typename Row>
class CycleSearch {
 public:
  CycleSearch(const std::vector<Row>& rows, Budget& budget) : rows_(rows), budget_(budget) {}

  bool exists() { return has_cycle_cover() && closes(0, vertices_of(rows_).without(0)); }

 private:
  /// Whether each vertex can have a neighbour of its own to follow it.
  [[nodiscard]] bool has_cycle_cover() const {
    const auto n = static_cast<Vertex>(rows_.size());
    std::vector<Edge> edges;
    for (Vertex u = 0; u < n; ++u)
      rows_[u].for_each([&](Vertex v) { edges.push_back({u, n + v}); });
    return decompose({2 * n, edges}).matching_size == n;
  }

  bool closes(Vertex last, const Row& left) {
    if (left.empty()) return rows_[last].contains(0);
    if (budget_.tick(rows_.size())) return true;
    if ((rows_[0] & left).empty() || first_component(rows_, left) != left) return false;
    std::vector<std::pair<int, Vertex>> steps;
    (rows_[last] & left).for_each([&](Vertex v) {
      steps.emplace_back((rows_[v] & left.with(0)).size(), v);
    });
    std::ranges::sort(steps);
    // A neighbour with one other way in or out must come next, so two such are too many.
    if (last != 0 && !steps.empty() && steps[0].first < 2) {
      if (steps.size() > 1 && steps[1].first < 2) return false;
      steps.resize(1);
    }
    return std::ranges::any_of(
        steps, [&](auto step) { return closes(step.second, left.without(step.second)); });
  }

  const std::vector<Row>& rows_;
  Budget& budget_;
};

}  // namespace

bool is_hamiltonian(const AnyRows& rows, Budget& budget) {
  return std::visit(
      [&](const auto& all) { return all.size() > 2 && CycleSearch(all, budget).exists(); }, rows);
}

}  // namespace gallai::solver::invariants
