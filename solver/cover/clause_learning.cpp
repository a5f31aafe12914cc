#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <initializer_list>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include <cadical.hpp>

#include <gallai/solver/cover/hidden_cliques.hpp>
#include <gallai/solver/cover/searches.hpp>

namespace gallai::solver::cover {
namespace {

constexpr std::uint64_t bytes_a_clause = 256;

using Literals = std::vector<int>;

/// "An independent set has a vertex of every clique", or of every clique that is not missed. The
/// edges inside a clique need no clause, since one of its true vertices can be picked afterwards.
class Formula : CaDiCaL::Terminator {
 public:
  Formula(const Graph& graph, const Cliques& cliques, bool may_miss, Budget& budget)
      : cliques_(cliques), literal_(graph.vertex_count()), budget_(budget) {
    solver_.set("quiet", 1);
    solver_.set("factor", 0);  // Later versions would add variables among ours.
    for (const VertexSet& clique : cliques) {
      if (!may_miss && clique.size() == 2) {
        literal_[clique[1]] = -(literal_[clique[0]] = ++variables_);
        continue;
      }
      for (const Vertex v : clique) solver_.add(literal_[v] = ++variables_);
      if (may_miss) solver_.add(misses_.emplace_back(++variables_));
      solver_.add(0);
    }
    const std::vector<Vertex> clique_of = clique_numbers(cliques, graph.vertex_count());
    for (const auto [u, v] : graph.edges()) {
      if (budget.tick(4)) return;
      if (clique_of[u] != clique_of[v]) add({-literal_[u], -literal_[v]});
    }
    // The last variable may be in no clause yet, and the call that declares one differs by version.
    if (variables_ > 0) add({variables_, -variables_});
    solver_.connect_terminator(this);
  }

  /// For each clique, the variable that lets it go without a vertex.
  [[nodiscard]] const Literals& misses() const { return misses_; }

  /// With all of `denied` false. It says no, too, if the budget runs out.
  bool is_satisfiable(std::span<const int> denied) {
    constexpr int satisfiable = 10;
    constexpr int conflicts_between_weighings = 200'000;
    int status = 0;
    while (status == 0 && !budget_.tick(denied.size()) &&
           budget_.affords(static_cast<std::uint64_t>(solver_.redundant()) * bytes_a_clause)) {
      for (const int literal : denied) solver_.assume(-literal);
      solver_.limit("conflicts", conflicts_between_weighings);
      status = solver_.solve();
    }
    return status == satisfiable;
  }

  /// Those of `denied` that cannot all be false, or nothing if they can or the budget runs out.
  std::optional<Literals> core_of(Literals denied) {
    if (is_satisfiable(denied) || budget_.spent()) return std::nullopt;
    std::erase_if(denied, [&](int literal) { return !solver_.failed(-literal); });
    return denied;
  }

  /// The set of the last satisfying assignment.
  [[nodiscard]] VertexSet picked() {
    const auto is_true = [&](Vertex v) {
      return (solver_.val(std::abs(literal_[v])) > 0) == (literal_[v] > 0);
    };
    VertexSet set;
    for (const VertexSet& clique : cliques_) {
      if (const auto v = std::ranges::find_if(clique, is_true); v != clique.end())
        set.push_back(*v);
    }
    return set;
  }

  /// Up to `most` variables, of which number i is true if more than i of `inputs` are (a
  /// totalizer).
  Literals count(std::span<const int> inputs, std::size_t most) {
    if (inputs.size() == 1) return {inputs[0]};
    const Literals left = count(inputs.first(inputs.size() / 2), most);
    const Literals right = count(inputs.subspan(inputs.size() / 2), most);
    Literals sum(std::min(inputs.size(), most));
    for (int& variable : sum) variable = ++variables_;
    for (std::size_t j = 0; j < right.size(); ++j) add({-right[j], sum[j]});
    for (std::size_t i = 0; i < left.size() && !budget_.tick(4 * right.size()); ++i) {
      add({-left[i], sum[i]});
      for (std::size_t j = 0; j < right.size() && i + j + 1 < sum.size(); ++j)
        add({-left[i], -right[j], sum[i + j + 1]});
    }
    return sum;
  }

 private:
  bool terminate() override { return budget_.tick(512); }

  void add(std::initializer_list<int> clause) {
    for (const int literal : clause) solver_.add(literal);
    solver_.add(0);
  }

  const Cliques& cliques_;
  Literals literal_;  // Of each vertex.
  Literals misses_;
  Budget& budget_;
  CaDiCaL::Solver solver_;
  int variables_ = 0;
};

/// Denies every miss. A core then costs one vertex, and its members are replaced by the denial that
/// two of them are true. Where that is in a core itself, three are denied instead, and so on.
BoundedSet relax_cores(const Graph& graph, const Cliques& cliques, int floor, Budget& budget) {
  Formula formula(graph, cliques, true, budget);
  Literals denied = formula.misses();
  std::map<int, int> one_more;
  auto bound = static_cast<int>(cliques.size());
  for (; bound > floor; --bound) {
    std::optional<Literals> core = formula.core_of(denied);
    if (!core) return {budget.spent() ? VertexSet{} : formula.picked(), bound};
    Literals& members = *core;
    std::ranges::sort(members);
    std::erase_if(denied,
                  [&](int literal) { return std::ranges::binary_search(members, literal); });
    for (const int member : members) {
      if (one_more.contains(member)) denied.push_back(one_more[member]);
    }
    const Literals sum = formula.count(members, static_cast<std::size_t>(bound - floor) + 1);
    if (sum.size() > 1) denied.push_back(sum[1]);
    for (std::size_t i = 2; i < sum.size(); ++i) one_more[sum[i - 1]] = sum[i];
  }
  return {{}, bound};
}

}  // namespace

BoundedSet clause_learning(const Graph& graph, const Cliques& cliques, int floor, Budget& budget) {
  const auto count = static_cast<int>(cliques.size());
  if (count <= floor ||
      !budget.affords((graph.edge_count() + graph.vertex_count()) * bytes_a_clause))
    return {{}, count};
  // Without the means to miss a clique, the solver can simplify the formula much further.
  if (Formula strict(graph, cliques, false, budget); strict.is_satisfiable({}))
    return {strict.picked(), count};
  if (budget.spent()) return {{}, count};
  if (count - 1 <= floor) return {{}, count - 1};
  BoundedSet found = relax_cores(graph, cliques, floor, budget);
  found.bound = std::min(found.bound, count - 1);
  return found;
}

}  // namespace gallai::solver::cover
