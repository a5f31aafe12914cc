#include <algorithm>
#include <new>
#include <tuple>
#include <unordered_map>
#include <utility>

#include <gallai/core/random.hpp>
#include <gallai/solver/cover/konig.hpp>
#include <gallai/solver/cover/minimum.hpp>
#include <gallai/solver/cover/optima.hpp>
#include <gallai/solver/cover/searches.hpp>
#include <gallai/solver/cover/shrinking_graph.hpp>
#include <gallai/solver/cover/subgraphs.hpp>

namespace gallai::solver::cover {
namespace {

/// The choices of a dense graph that has few maximum sets: simply those sets.
std::optional<std::vector<VertexSet>> list_outright(const Graph& graph, const Plan& plan,
                                                    Budget& budget) {
  if (plan.search != Plan::Search::automatic || !is_dense(graph)) return std::nullopt;
  return clique_search_all(graph, 16 * std::size_t{graph.vertex_count()} + 1, budget);
}

void eliminate(ShrinkingGraph& graph, Vertex v, VertexSet& around) {
  around.clear();
  graph.remove(v, [&](Vertex next) { around.push_back(next); });
  for (std::size_t i = 0; i < around.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (!graph.has_edge(around[i], around[j])) graph.add_edge(around[i], around[j]);
    }
  }
}

/// The round in which each vertex is eliminated, that is, deleted while its neighbours become a
/// clique. Each round takes an independent set of vertices of low degree. Those that never get a
/// low degree share the last round.
///
/// A search that branches on the late vertices first meets few distinct components if the graph is
/// narrow, as trees and maps are, and it halves a long path instead of peeling it.
std::vector<Vertex> elimination_rounds(const Graph& graph, Budget& budget) {
  constexpr Vertex max_width = 32;
  // A round that takes less than this share of what is left raises the degree that counts as low.
  constexpr std::size_t slowest_progress = 32;
  ShrinkingGraph rest(graph);
  std::vector<Vertex> round_of(graph.vertex_count(), no_vertex);
  std::vector<Vertex> resting_in(graph.vertex_count(), no_vertex);
  VertexSet left = complement(graph.vertex_count(), {});
  VertexSet around;
  for (Vertex round = 0, low = 2; !left.empty() && low <= max_width; ++round) {
    for (const Vertex v : left) {
      if (rest.degree(v) > low || resting_in[v] == round) continue;
      if (budget.tick(low * low)) return round_of;
      round_of[v] = round;
      eliminate(rest, v, around);
      for (const Vertex next : around) resting_in[next] = round;
    }
    const std::size_t gone = std::erase_if(left, [&](Vertex v) { return !rest.has(v); });
    if (gone * slowest_progress < left.size()) ++low;
  }
  return round_of;
}

struct SetHash {
  std::size_t operator()(const VertexSet& set) const {
    std::uint64_t hash = 0;
    for (const Vertex v : set) hash = (hash + v + 1) * golden_ratio_step;
    return static_cast<std::size_t>(mix(hash));
  }
};

class Builder {
 public:
  Builder(const Graph& graph, const Plan& plan, Budget& budget)
      : graph_(graph),
        plan_(plan),
        budget_(budget),
        subgraphs_(graph),
        optima_(graph.vertex_count()) {}

  std::optional<Optima> run() && {
    Split whole = split(complement(graph_.vertex_count(), {}));
    for (Entry* entry : whole.entries) solve(*entry);
    add_choice(Optima::whole, whole);
    while (!unexpanded_.empty() && budget_.affords(bytes_ + optima_.bytes()) &&
           !budget_.expired()) {
      const Entry& entry = *unexpanded_.back();
      unexpanded_.pop_back();
      expand(entry);
    }
    if (budget_.spent()) return std::nullopt;
    return std::move(optima_);
  }

 private:
  /// What is known of the maximum independent sets of a connected subgraph.
  struct Knowledge {
    int least = 1;
    int most = 0;
    std::size_t piece = 0;  ///< Its place in the diagram, once a choice needs it.
  };
  using Entry = std::pair<const VertexSet, Knowledge>;

  /// The vertices that every maximum set of a subgraph has, and the components of the undecided.
  struct Split {
    VertexSet taken;
    std::vector<Entry*> entries;
  };

  Split split(const VertexSet& vertices) {
    const Graph graph = subgraphs_.induced(vertices);
    Split found;
    VertexSet undecided = complement(graph.vertex_count(), {});
    const bool pays = vertices.size() > 128 || plan_.search != Plan::Search::automatic;
    if (plan_.relaxation && pays) {
      const Relaxation relaxation(graph);
      std::erase_if(undecided, [&](Vertex v) {
        if (relaxation.roles()[v] == CoverRole::never) found.taken.push_back(vertices[v]);
        return relaxation.roles()[v] != CoverRole::sometimes;
      });
    }
    for (VertexSet& component : components(graph, undecided)) {
      for (Vertex& v : component) v = vertices[v];
      if (component.size() == 1) {
        found.taken.push_back(component[0]);
        continue;
      }
      const int size = size_of(component);
      const auto [entry, is_new] = known_.emplace(std::move(component), Knowledge{1, size - 1});
      if (is_new) bytes_ += 128 + entry->first.size() * sizeof(Vertex);
      found.entries.push_back(&*entry);
    }
    return found;
  }

  /// Finds the size of the entry's maximum sets, or only whether that is at least `wanted`.
  void solve(Entry& entry, std::optional<int> wanted = {}) {
    auto& [vertices, known] = entry;
    if (known.least >= wanted.value_or(known.most) || known.most < wanted.value_or(0)) return;
    const int n = size_of(vertices);
    const auto at_most = wanted ? std::optional(static_cast<Vertex>(n - *wanted)) : std::nullopt;
    const BoundedCover found = minimum_cover(subgraphs_.induced(vertices), budget_, at_most, plan_);
    known.least = std::max(known.least, n - size_of(found.cover));
    known.most = std::min(known.most, n - static_cast<int>(found.lower_bound));
  }

  /// Whether a branch, which cannot have more than `size` independent vertices, has so many. The
  /// largest component need not be searched if the answer is `certain`.
  bool reaches(const Split& branch, int size, bool certain) {
    size -= size_of(branch.taken);
    if (branch.entries.empty()) return size == 0;
    for (Entry* entry : std::span(branch.entries).first(branch.entries.size() - 1)) {
      solve(*entry);
      size -= entry->second.least;
    }
    Knowledge& largest = branch.entries.back()->second;
    if (!certain) solve(*branch.entries.back(), size);
    if (!certain && largest.least < size) return false;
    largest.least = largest.most = size;
    return true;
  }

  void add_choice(std::size_t piece, const Split& branch) {
    std::vector<std::size_t> parts;
    parts.reserve(branch.entries.size());
    for (Entry* entry : branch.entries) {
      if (entry->second.piece == 0) {
        entry->second.piece = optima_.add_piece(entry->first.size());
        unexpanded_.push_back(entry);
      }
      parts.push_back(entry->second.piece);
    }
    optima_.add_choice(piece, branch.taken, parts);
  }

  /// The place in `vertices` of the one that is eliminated last, and of those the highest degree.
  Vertex pivot_of(const VertexSet& vertices, const Graph& graph) {
    if (rounds_.empty()) rounds_ = elimination_rounds(graph_, budget_);
    std::tuple<Vertex, Vertex, Vertex> best{};
    for (Vertex v = 0; v < vertices.size(); ++v) {
      best = std::max(best, {rounds_[vertices[v]], graph.degree(v), v});
    }
    return std::get<2>(best);
  }

  void expand(const Entry& entry) {
    const auto& [vertices, known] = entry;
    const Graph graph = subgraphs_.induced(vertices);
    if (plan_.search == Plan::Search::automatic && vertices.size() <= max_small_optima_vertices) {
      return add_small_optima(graph, vertices, known.piece, optima_);
    }
    if (auto sets = list_outright(graph, plan_, budget_)) {
      for (VertexSet& set : *sets) {
        for (Vertex& v : set) v = vertices[v];
        optima_.add_choice(known.piece, set);
      }
      return;
    }
    const auto split_without = [&](const VertexSet& removed) {
      VertexSet rest = complement(graph.vertex_count(), removed);
      for (Vertex& v : rest) v = vertices[v];
      return split(rest);
    };
    const Vertex pivot = pivot_of(vertices, graph);
    VertexSet closed(graph.neighbours(pivot).begin(), graph.neighbours(pivot).end());
    closed.push_back(pivot);

    Split with = split_without(closed);
    with.taken.push_back(vertices[pivot]);
    const bool pivot_fits = reaches(with, known.least, false);
    if (pivot_fits) add_choice(known.piece, with);
    const Split without = split_without({pivot});
    if (reaches(without, known.least, !pivot_fits)) add_choice(known.piece, without);
  }

  const Graph& graph_;
  const Plan& plan_;
  Budget& budget_;
  Subgraphs subgraphs_;
  std::vector<Vertex> rounds_;
  std::unordered_map<VertexSet, Knowledge, SetHash> known_;
  std::vector<const Entry*> unexpanded_;
  Optima optima_;
  std::uint64_t bytes_ = 0;  ///< Of `known_`.
};

}  // namespace

std::optional<Optima> find_optima(const Graph& graph, Budget& budget, const Plan& plan) {
  if (const auto sets = list_outright(graph, plan, budget)) {
    Optima optima(graph.vertex_count());
    for (const VertexSet& set : *sets) optima.add_choice(Optima::whole, set);
    return optima;
  }
  if (plan.search == Plan::Search::automatic) {
    if (auto optima = try_small_optima(graph)) return optima;
  }
  return Builder(graph, plan, budget).run();
}

mpz_class minimum_cover_count(const Graph& graph) {
  Budget unlimited;
  const std::optional<Optima> optima = find_optima(graph, unlimited);
  if (!optima) throw std::bad_alloc();
  return optima->count();
}

}  // namespace gallai::solver::cover
