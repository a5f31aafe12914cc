#include <gallai/solver/invariants/searches.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <unordered_map>
#include <utility>
#include <vector>

#include <gallai/solver/matching/decompose.hpp>

namespace gallai::solver::invariants {
namespace {

/// The size of a largest clique among the candidates, or `floor` if that is more. Branch and bound
/// after Tomita: a clique has at most one vertex of each class of a colouring.
template <bool InComplement>
int largest_clique(const BitRows& rows, Set candidates, int floor, Budget& budget) {
  const auto compatible = [&](Vertex v, Set among) {
    return InComplement ? among - rows[v] : among & rows[v];
  };
  std::array<Set, Set::capacity> classes;
  std::size_t count = 0;
  for (Set left = candidates; !left.empty(); left -= classes[count++]) {
    for (Set open = left; !open.empty();) {
      const Vertex v = open.pop();
      classes[count].insert(v);
      open -= compatible(v, open);
    }
  }
  int best = std::max(floor, 0);
  for (; count > 0; --count) {
    for (Set last = classes[count - 1]; !last.empty();) {
      if (static_cast<int>(count) <= best || budget.tick()) return best;
      const Vertex v = last.pop();
      candidates.erase(v);
      best = 1 + largest_clique<InComplement>(rows, compatible(v, candidates), best - 1, budget);
    }
  }
  return best;
}

/// Backtracking after Brélaz: the next vertex is the one with the fewest colours left. `barred` has
/// for each colour the neighbours of those that have it, and only its first colours are `used` yet.
template <typename Row>
bool can_colour(const std::vector<Row>& rows, Row uncoloured, std::vector<Row>& barred,
                std::size_t used, Budget& budget) {
  if (uncoloured.empty() || budget.tick()) return true;
  const Vertex next = uncoloured.best([&](Vertex v) {
    int score = (rows[v] & uncoloured).size();
    for (std::size_t colour = 0; colour < used; ++colour) {
      score += barred[colour].contains(v) ? static_cast<int>(Row::capacity) : 0;
    }
    return score;
  });
  for (std::size_t colour = 0; colour < std::min(used + 1, barred.size()); ++colour) {
    const Row before = barred[colour];
    if (before.contains(next)) continue;
    barred[colour] |= rows[next];
    if (can_colour(rows, uncoloured.without(next), barred, std::max(used, colour + 1), budget))
      return true;
    barred[colour] = before;
  }
  return false;
}

template <typename Row>
bool is_colourable(const std::vector<Row>& rows, int colours, Budget& budget) {
  // A vertex with fewer neighbours than there are colours can be coloured last.
  Row core = vertices_of(rows);
  for (Row before; before != core;) {
    before = core;
    before.for_each([&](Vertex v) {
      if ((rows[v] & core).size() < colours) core.erase(v);
    });
  }
  if (core.empty()) return true;
  std::vector<Row> barred(static_cast<std::size_t>(colours));
  return can_colour(rows, core, barred, 0, budget);
}

/// Whether a path from vertex 0 to `last` can go on through all that is `left`, and close. It goes
/// first to the neighbour with the fewest ways on.
template <typename Row>
bool closes(const std::vector<Row>& rows, Vertex last, const Row& left, Budget& budget) {
  if (left.empty()) return rows[last].contains(0);
  if (budget.tick(rows.size())) return true;
  if ((rows[0] & left).empty() || first_component(rows, left) != left) return false;
  std::vector<std::pair<int, Vertex>> steps;
  (rows[last] & left).for_each([&](Vertex v) {
    steps.emplace_back((rows[v] & left.with(0)).size(), v);
  });
  std::ranges::sort(steps);
  // A neighbour with one other way in or out must come next, so two such are too many.
  if (last != 0 && !steps.empty() && steps[0].first < 2) {
    if (steps.size() > 1 && steps[1].first < 2) return false;
    steps.resize(1);
  }
  return std::ranges::any_of(steps, [&](auto step) {
    return closes(rows, step.second, left.without(step.second), budget);
  });
}

/// No candidate does more than the best, and vertices that share no candidate need one each.
template <typename Row>
bool may_dominate(const std::vector<Row>& reach, Row open, Row candidates, int allowed) {
  int most = 0;
  candidates.for_each([&](Vertex v) { most = std::max(most, (reach[v] & open).size()); });
  int apart = 0;
  Row claimed;
  open.for_each([&](Vertex v) {
    if (!(reach[v] & claimed).empty()) return;
    claimed |= reach[v] & candidates;
    ++apart;
  });
  return most * allowed >= open.size() && apart <= allowed;
}

/// Whether at most `allowed` of the candidates dominate all that is `open`. `reach` says whom each
/// vertex dominates, which is also who dominates it. It branches on who is to dominate the vertex
/// that the fewest can.
template <typename Row>
bool dominates(const std::vector<Row>& reach, Domination kind, Row open, Row candidates,
               int allowed, Budget& budget) {
  if (open.empty()) return true;
  if (allowed == 0) return false;
  if (allowed == 1) {
    while (!open.empty() && !candidates.empty()) candidates &= reach[open.pop()];
    return !candidates.empty();
  }
  if (budget.tick(reach.size())) return true;
  if (allowed > 2 && !may_dominate(reach, open, candidates, allowed)) return false;
  const Vertex hardest = open.best([&](Vertex v) { return -(reach[v] & candidates).size(); });
  for (Row choices = reach[hardest] & candidates; !choices.empty();) {
    const Vertex v = choices.pop();
    candidates.erase(v);
    const Row next = kind == Domination::independent ? candidates - reach[v] : candidates;
    if (dominates(reach, kind, open - reach[v], next, allowed - 1, budget)) return true;
  }
  return false;
}

/// A filled vertex with one unfilled neighbour fills it.
template <typename Row>
Row after_forces(const std::vector<Row>& rows, Row unfilled) {
  for (Row before; before != unfilled;) {
    before = unfilled;
    (vertices_of(rows) - unfilled).for_each([&](Vertex v) {
      if ((rows[v] & unfilled).size() == 1) unfilled -= rows[v];
    });
  }
  return unfilled;
}

template <typename Row, typename Value>
using Memo = std::unordered_map<Row, Value, typename Row::Hash>;

/// Whether filling at most `allowed` more forces the rest. No force must be possible as it is. It
/// picks the next vertex to force, and pays for filling it and all its neighbours but one. `tried`
/// has the most that was allowed wherever the search has been.
template <typename Row>
bool can_force(const std::vector<Row>& rows, Row unfilled, int allowed, Memo<Row, int>& tried,
               Budget& budget) {
  constexpr int worth_remembering = 6;
  constexpr std::uint64_t bytes_each = 40 + sizeof(Row);
  if (unfilled.size() <= allowed || budget.tick(rows.size())) return true;
  if (allowed == 0) return false;
  if (unfilled.size() >= worth_remembering) {
    int& most = tried[unfilled];
    if (most >= allowed || !budget.affords(tried.size() * bytes_each)) return false;
    most = allowed;
  }
  for (Vertex v = 0; v < rows.size(); ++v) {
    const Row filled = rows[v].with(v) & unfilled;
    const int cost = filled.size() - ((rows[v] & unfilled).empty() ? 0 : 1);
    if (filled.empty() || cost > allowed) continue;
    if (can_force(rows, after_forces(rows, unfilled - filled), allowed - cost, tried, budget))
      return true;
  }
  return false;
}

template <typename Row>
int greedy_matching(const std::vector<Row>& rows, Row among) {
  int size = 0;
  while (!among.empty()) {
    const Vertex v = among.pop();
    if ((rows[v] & among).empty()) continue;
    among.erase((rows[v] & among).first());
    ++size;
  }
  return size;
}

template <typename Row>
int maximum_matching(const std::vector<Row>& rows, Row among) {
  const int greedy = greedy_matching(rows, among);
  if (greedy == (among & neighbours_of(rows, among)).size() / 2) return greedy;
  std::vector<Edge> edges;
  while (!among.empty()) {
    const Vertex u = among.pop();
    (rows[u] & among).for_each([&](Vertex v) { edges.push_back({u, v}); });
  }
  return static_cast<int>(decompose({static_cast<Vertex>(rows.size()), edges}).matching_size);
}

/// The ends of a maximal matching are a vertex cover. The fewest edges that touch all of a cover C
/// number |C| less a maximum matching within C, and can be made a maximal matching of no more edges
/// (Yannakakis and Gavril). So this goes through the minimal covers, after Bron and Kerbosch, and
/// gives the fewest such edges, or `best` if that is less.
///
/// The vertices that are `open` may yet stay out of the cover. Each that is `waiting` is in the
/// cover, which is minimal only if one of its neighbours stays out.
template <typename Row>
int fewest_edges(const std::vector<Row>& rows, Row cover, Row open, Row waiting, int best,
                 Budget& budget) {
  if (budget.tick() || (cover.size() + greedy_matching(rows, open) + 1) / 2 >= best) return best;
  if (open.empty()) {
    return waiting.empty() ? std::min(best, cover.size() - maximum_matching(rows, cover)) : best;
  }
  const auto near = [&](Vertex v) { return rows[v].with(v) & open; };
  const Vertex pivot = (open | waiting).best([&](Vertex v) { return -near(v).size(); });
  for (Row choices = near(pivot); !choices.empty();) {
    const Vertex v = choices.pop();
    open.erase(v);
    best = fewest_edges(rows, cover | (rows[v] & open), open - rows[v], waiting - rows[v], best,
                        budget);
    cover.insert(v);
    waiting.insert(v);
  }
  return best;
}

/// The vertices in an order in which each brings few new neighbours to those before it.
template <typename Row>
std::vector<Vertex> sweeping_order(const std::vector<Row>& rows) {
  std::vector<Vertex> order;
  Row touched;
  for (Row left = vertices_of(rows); !left.empty(); left.erase(order.back())) {
    order.push_back(left.best([&](Vertex v) { return -(rows[v].with(v) - touched).size(); }));
    touched |= rows[order.back()].with(order.back());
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
  Memo<Row, BigInteger> known_;
};

}  // namespace

int clique_number(const BitRows& rows, Set among, Budget& budget) {
  return largest_clique<false>(rows, among, 0, budget);
}

int independence_number(const BitRows& rows, Set among, Budget& budget) {
  return largest_clique<true>(rows, among, 0, budget);
}

int chromatic_number(const AnyRows& rows, int at_least, Budget& budget) {
  const auto suffice = [&](const auto& all) { return is_colourable(all, at_least, budget); };
  while (!budget.spent() && !std::visit(suffice, rows)) ++at_least;
  return at_least;
}

bool is_hamiltonian(const AnyRows& rows, Budget& budget) {
  const auto search = [&](const auto& all) {
    // In a cycle, each vertex has a neighbour of its own to follow it.
    const auto n = static_cast<Vertex>(all.size());
    std::vector<Edge> follows;
    for (Vertex u = 0; u < n; ++u)
      all[u].for_each([&](Vertex v) { follows.push_back({u, n + v}); });
    return n > 2 && decompose({2 * n, follows}).matching_size == n &&
           closes(all, 0, vertices_of(all).without(0), budget);
  };
  return std::visit(search, rows);
}

std::optional<int> domination_number(const AnyRows& rows, Domination kind, Budget& budget) {
  const auto least = [&](auto reach) -> std::optional<int> {
    for (Vertex v = 0; v < reach.size(); ++v) {
      if (kind != Domination::total) reach[v].insert(v);
      if (reach[v].empty()) return std::nullopt;
    }
    int size = 0;
    while (!dominates(reach, kind, vertices_of(reach), vertices_of(reach), size, budget)) ++size;
    return size;
  };
  return std::visit(least, rows);
}

int zero_forcing_number(const AnyRows& rows, Budget& budget) {
  const auto least = [&]<typename Row>(const std::vector<Row>& all) {
    // Nothing can force one of two unfilled twins, so all but one of a kind are filled at first.
    Row unfilled;
    for (Vertex v = 0; v < all.size(); ++v) {
      bool has_twin = false;
      unfilled.for_each(
          [&](Vertex u) { has_twin = has_twin || all[u].without(v) == all[v].without(u); });
      if (!has_twin) unfilled.insert(v);
    }
    Memo<Row, int> tried;
    int more = 0;
    while (!can_force(all, after_forces(all, unfilled), more, tried, budget)) ++more;
    return static_cast<int>(all.size()) - unfilled.size() + more;
  };
  return std::visit(least, rows);
}

int minimum_maximal_matching(const AnyRows& rows, Budget& budget) {
  const auto least = [&](const auto& all) {
    const int greedy = greedy_matching(all, vertices_of(all));
    return fewest_edges(all, {}, vertices_of(all), {}, greedy, budget);
  };
  return std::visit(least, rows);
}

BigInteger perfect_matching_count(const AnyRows& rows, Budget& budget) {
  const auto count = [&](const auto& all) {
    return all.size() % 2 != 0 ? BigInteger(0)
                               : PerfectMatchingCounter(all, budget).count(vertices_of(all));
  };
  return std::visit(count, rows);
}

}  // namespace gallai::solver::invariants
