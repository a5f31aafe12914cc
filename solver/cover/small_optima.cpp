#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <memory_resource>
#include <unordered_map>

#include <gallai/solver/cover/bits.hpp>
#include <gallai/solver/cover/optima.hpp>
#include <gallai/solver/cover/subgraphs.hpp>

namespace gallai::solver::cover {
namespace {

/// It always knows one maximum set of the piece in hand, the witness. That settles one branch of
/// each pivot and the sizes of all components, so only the other branch needs a search.
template <std::size_t Words>
class SmallBuilder {
 public:
  SmallBuilder(const Graph& graph, std::span<const Vertex> names, Optima& optima)
      : rows_(to_rows<Words>(graph)), names_(names), optima_(optima) {}

  /// Says whether so many steps were enough. If not, the diagram is of no use.
  bool run(std::size_t piece, std::int64_t steps = std::numeric_limits<std::int64_t>::max()) {
    steps_ = steps;
    const Set all = Set::below(rows_.size());
    add_choice(piece, {}, all, largest(all, {}));
    return steps_ >= 0;
  }

 private:
  using Set = Bits<Words>;

  /// Adds to a piece the choice of `taken`, together with the maximum sets of `vertices`.
  void add_choice(std::size_t piece, Set taken, Set vertices, Set witness) {
    std::array<std::size_t, Set::capacity / 2> parts;
    std::size_t part_count = 0;
    while (!vertices.empty()) {
      const Set part = first_component(rows_, vertices);
      vertices -= part;
      if (part.size() == 1) {
        taken |= part;
      } else {
        parts[part_count++] = piece_of(part, witness & part);
      }
    }
    std::array<Vertex, Set::capacity> named;
    std::size_t count = 0;
    taken.for_each([&](Vertex v) { named[count++] = names_[v]; });
    optima_.add_choice(piece, {named.data(), count}, {parts.data(), part_count});
  }

  /// Each choice takes one pivot and leaves out the earlier ones, for as long as the rest is whole.
  std::size_t piece_of(Set part, Set witness) {
    if (--steps_ < 0) return Optima::whole;
    const auto [known, is_new] = known_.try_emplace(part);
    if (!is_new) return known->second;
    const std::size_t piece = known->second =
        optima_.add_piece(static_cast<std::size_t>(part.size()));
    do {
      const Vertex pivot = pivot_of(part);
      part.erase(pivot);
      if (const auto rest = with(pivot, part, witness)) {
        add_choice(piece, Set{}.with(pivot), part - rows_[pivot], *rest);
      }
      const auto other = without(pivot, part, witness);
      if (!other) return piece;
      witness = *other;
    } while ((part - first_component(rows_, part)).empty());
    add_choice(piece, {}, part, witness);
    return piece;
  }

  /// The part in `others` of a set as large as the witness that has the pivot, if there is one.
  std::optional<Set> with(Vertex pivot, Set others, Set witness) {
    const int size = witness.size() - 1;
    const Set kept = witness.without(pivot) - rows_[pivot];
    return kept.size() == size ? kept : of_size(size, others - rows_[pivot]);
  }

  /// A set in `others` that is as large as the witness, if there is one.
  std::optional<Set> without(Vertex pivot, Set others, Set witness) {
    if (!witness.contains(pivot)) return witness;
    const Set kept = witness.without(pivot);
    for (Set around = rows_[pivot] & others; !around.empty();) {
      const Vertex v = around.pop();
      if ((rows_[v] & kept).empty()) return kept.with(v);
    }
    return of_size(witness.size(), others);
  }

  std::optional<Set> of_size(int size, Set vertices) {
    const Set found = largest(vertices, {size - 1, size});
    return found.size() == size ? std::optional(found) : std::nullopt;
  }

  Set largest(Set vertices, Window window) {
    const Set taken = reduce(vertices);
    window = window.after(taken.size());
    if (vertices.empty() || --steps_ < 0 || clique_count(vertices) <= window.floor) return taken;
    if (const Set part = first_component(rows_, vertices); !(vertices - part).empty()) {
      const Set own = largest(part, {});
      return taken | own | largest(vertices - part, window.after(own.size()));
    }
    const Vertex pivot = pivot_of(vertices);
    vertices.erase(pivot);
    const Set first = largest(vertices, window);
    if (first.size() >= window.enough) return taken | first;
    window.floor = std::max(window.floor, first.size());
    const Set second = largest(vertices - rows_[pivot], window.after(1)).with(pivot);
    return taken | (second.size() > first.size() ? second : first);
  }

  /// Deletes dominating vertices, and takes those that are left alone. That keeps the size of the
  /// maximum sets, though not all of them.
  Set reduce(Set& vertices) const {
    Set taken;
    for (Set pending = vertices; !pending.empty();) {
      const Vertex v = pending.pop();
      const Set around = rows_[v] & vertices;
      Set dominating = around;
      around.for_each([&](Vertex u) { dominating &= rows_[u].with(u); });
      const bool is_alone = (around - dominating).empty();
      taken = is_alone ? taken.with(v) : taken;
      vertices -= is_alone ? around.with(v) : dominating;
      pending = (pending | neighbours_of(rows_, dominating)) & vertices;
    }
    return taken;
  }

  [[nodiscard]] int clique_count(Set uncovered) const {
    int count = 0;
    for (; !uncovered.empty(); ++count) {
      for (Set joinable = uncovered; !joinable.empty(); joinable &= rows_[joinable.first()]) {
        uncovered.erase(joinable.first());
      }
    }
    return count;
  }

  [[nodiscard]] Vertex pivot_of(Set vertices) const {
    return vertices.best([&](Vertex v) { return (rows_[v] & vertices).size(); });
  }

  Rows<Words> rows_;
  std::span<const Vertex> names_;
  Optima& optima_;
  std::int64_t steps_ = 0;
  std::pmr::monotonic_buffer_resource memory_;
  std::pmr::unordered_map<Set, std::size_t, typename Set::Hash> known_{&memory_};
};

}  // namespace

void add_small_optima(const Graph& graph, std::span<const Vertex> names, std::size_t piece,
                      Optima& optima) {
  SmallBuilder<1>(graph, names, optima).run(piece);
}

std::optional<Optima> try_small_optima(const Graph& graph) {
  constexpr std::int64_t steps_for_two_words = 10'000;
  const Vertex n = graph.vertex_count();
  if (n > Bits<2>::capacity) return std::nullopt;
  const VertexSet names = complement(n, {});
  Optima optima(n);
  if (n <= max_small_optima_vertices) {
    add_small_optima(graph, names, Optima::whole, optima);
  } else if (!SmallBuilder<2>(graph, names, optima).run(Optima::whole, steps_for_two_words)) {
    return std::nullopt;
  }
  return optima;
}

}  // namespace gallai::solver::cover
