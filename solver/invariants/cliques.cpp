#include <algorithm>
#include <array>

#include <gallai/solver/invariants/searches.hpp>

namespace gallai::solver::invariants {
namespace {

/// Branch and bound after Tomita: a clique has at most one vertex of each class of a colouring.
class CliqueSearch {
 public:
  /// With `complement`, it finds independent sets.
  CliqueSearch(const BitRows& rows, bool complement, Budget& budget)
      : rows_(rows), complement_(complement), budget_(budget) {}

  int largest(Set among) {
    extend(0, among);
    return best_;
  }

 private:
  [[nodiscard]] Set compatible(Vertex v, Set among) const {
    return complement_ ? among.without(v) - rows_[v] : among & rows_[v];
  }

  void extend(int size, Set candidates) {
    best_ = std::max(best_, size);
    std::array<Set, Set::capacity> classes;
    std::size_t count = 0;
    for (Set left = candidates; !left.empty(); left -= classes[count++]) {
      for (Set open = left; !open.empty();) {
        const Vertex v = open.pop();
        classes[count].insert(v);
        open -= compatible(v, open);
      }
    }
    for (; count > 0; --count) {
      for (Set last = classes[count - 1]; !last.empty();) {
        if (size + static_cast<int>(count) <= best_ || budget_.tick()) return;
        const Vertex v = last.pop();
        candidates.erase(v);
        extend(size + 1, compatible(v, candidates));
      }
    }
  }

  const BitRows& rows_;
  bool complement_;
  Budget& budget_;
  int best_ = 0;
};

/// Backtracking after Brélaz: the next vertex is the one with the fewest colours left.
template <typename Row>
class Colouring {
 public:
  Colouring(const std::vector<Row>& rows, int colours, Budget& budget)
      : rows_(rows),
        colours_(static_cast<std::size_t>(colours)),
        budget_(budget),
        barred_(colours_) {}

  bool exists() { return complete(core(), 0); }

 private:
  /// A vertex with fewer neighbours than there are colours can be coloured last.
  [[nodiscard]] Row core() const {
    Row left = vertices_of(rows_);
    for (Row before; before != left;) {
      before = left;
      before.for_each([&](Vertex v) {
        if ((rows_[v] & left).size() < static_cast<int>(colours_)) left.erase(v);
      });
    }
    return left;
  }

  [[nodiscard]] Vertex most_constrained(Row uncoloured, std::size_t used) const {
    Vertex chosen = 0;
    int highest = -1;
    uncoloured.for_each([&](Vertex v) {
      int score = (rows_[v] & uncoloured).size();
      for (std::size_t colour = 0; colour < used; ++colour) {
        score += barred_[colour].contains(v) ? static_cast<int>(Row::capacity) : 0;
      }
      if (score <= highest) return;
      highest = score;
      chosen = v;
    });
    return chosen;
  }

  bool complete(Row uncoloured, std::size_t used) {
    if (uncoloured.empty() || budget_.tick()) return true;
    const Vertex v = most_constrained(uncoloured, used);
    for (std::size_t colour = 0; colour < std::min(used + 1, colours_); ++colour) {
      const Row before = barred_[colour];
      if (before.contains(v)) continue;
      barred_[colour] |= rows_[v];
      if (complete(uncoloured.without(v), std::max(used, colour + 1))) return true;
      barred_[colour] = before;
    }
    return false;
  }

  const std::vector<Row>& rows_;
  std::size_t colours_;
  Budget& budget_;
  std::vector<Row> barred_;  // For each colour, the neighbours of those that have it.
};

}  // namespace

int clique_number(const BitRows& rows, Set among, Budget& budget) {
  return CliqueSearch(rows, false, budget).largest(among);
}

int independence_number(const BitRows& rows, Set among, Budget& budget) {
  return CliqueSearch(rows, true, budget).largest(among);
}

int chromatic_number(const AnyRows& rows, int at_least, Budget& budget) {
  const auto suffice = [&](const auto& all) { return Colouring(all, at_least, budget).exists(); };
  while (!budget.spent() && !std::visit(suffice, rows)) ++at_least;
  return at_least;
}

}  // namespace gallai::solver::invariants
