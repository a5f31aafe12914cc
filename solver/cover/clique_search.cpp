#include <limits>
#include <utility>

#include <gallai/solver/cover/bits.hpp>
#include <gallai/solver/cover/estimates.hpp>
#include <gallai/solver/cover/searches.hpp>

namespace gallai::solver::cover {
namespace {

/// Keeps up to `most` of the largest independent sets within the window.
template <std::size_t Words>
class CliqueSearch {
 public:
  CliqueSearch(const Graph& graph, Window window, std::size_t most, Budget& budget)
      : order_(by_degree(graph)),
        wanted_(window.floor + 1),
        enough_(window.enough),
        most_(most),
        budget_(budget) {
    std::vector<Vertex> place(order_.size());
    for (Vertex i = 0; i < order_.size(); ++i) place[order_[i]] = i;
    rows_ = to_rows<Words>(graph, [&](Vertex v) { return place[v]; });
  }

  std::vector<VertexSet> run() && {
    extend(Bits<Words>::below(rows_.size()));
    return std::move(found_);
  }

 private:
  /// A vertex to branch on, and the cliques that cover it and all candidates before it.
  struct Branch {
    Vertex vertex;
    int cliques;
  };

  void keep_current() {
    const int size = size_of(current_);
    if (size < wanted_) return;
    if (!found_.empty() && size > size_of(found_.front())) found_.clear();
    found_.push_back(current_);
    wanted_ = found_.size() < most_ ? size : size + 1;
    if (size >= enough_) wanted_ = std::numeric_limits<int>::max();
  }

  /// The first cliques cannot make a wanted set by themselves, so their vertices need no branch.
  void push_branches(Bits<Words> uncovered) {
    const int needed = wanted_ - size_of(current_);
    for (int cliques = 1; !uncovered.empty(); ++cliques) {
      for (Bits<Words> joinable = uncovered; !joinable.empty();) {
        const Vertex v = joinable.first();
        joinable &= rows_[v];
        uncovered = uncovered.without(v);
        if (cliques >= needed) branches_.push_back({v, cliques});
      }
    }
  }

  void extend(Bits<Words> candidates) {
    if (candidates.empty()) return keep_current();
    if (budget_.tick(Words)) return;
    const std::size_t base = branches_.size();
    push_branches(candidates);
    while (branches_.size() > base && size_of(current_) + branches_.back().cliques >= wanted_) {
      const Vertex v = branches_.back().vertex;
      branches_.pop_back();
      candidates = candidates.without(v);
      current_.push_back(order_[v]);
      extend(candidates - rows_[v]);
      current_.pop_back();
    }
    branches_.resize(base);
  }

  VertexSet order_;
  Rows<Words> rows_;
  int wanted_;  // The least size that is worth keeping.
  int enough_;
  std::size_t most_;
  Budget& budget_;
  VertexSet current_;
  std::vector<Branch> branches_;
  std::vector<VertexSet> found_;
};

std::vector<VertexSet> search(const Graph& graph, Window window, std::size_t most, Budget& budget) {
  const Vertex n = graph.vertex_count();
  if (n <= 64) return CliqueSearch<1>(graph, window, most, budget).run();
  if (n <= 256) return CliqueSearch<4>(graph, window, most, budget).run();
  if (n <= 1024) return CliqueSearch<16>(graph, window, most, budget).run();
  return CliqueSearch<max_clique_search_vertices / 64>(graph, window, most, budget).run();
}

}  // namespace

// The least degree matters too: one large clique must not hide a sparse remainder.
bool is_dense(const Graph& graph) {
  constexpr std::size_t percent = 16;
  const std::size_t n = graph.vertex_count();
  if (n > max_clique_search_vertices || 200 * graph.edge_count() < percent * n * n) return false;
  for (Vertex v = 0; v < n; ++v) {
    if (16 * graph.degree(v) < n) return false;
  }
  return true;
}

VertexSet clique_search(const Graph& graph, Window window, Budget& budget) {
  std::vector<VertexSet> found = search(graph, window, 1, budget);
  return found.empty() ? VertexSet{} : std::move(found.front());
}

std::optional<std::vector<VertexSet>> clique_search_all(const Graph& graph, std::size_t most,
                                                        Budget& budget) {
  std::vector<VertexSet> found = search(graph, {.floor = -1}, most + 1, budget);
  if (found.size() > most || budget.spent()) return std::nullopt;
  return found;
}

}  // namespace gallai::solver::cover
