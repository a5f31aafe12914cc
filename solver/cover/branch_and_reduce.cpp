#include <algorithm>
#include <optional>
#include <tuple>
#include <utility>

#include <gallai/solver/cover/estimates.hpp>
#include <gallai/solver/cover/kernel.hpp>
#include <gallai/solver/cover/konig.hpp>
#include <gallai/solver/cover/searches.hpp>
#include <gallai/solver/cover/subgraphs.hpp>

namespace gallai::solver::cover {
namespace {

using Search = Plan::Search;

/// The folding search settles a sparse component of this size in about a millisecond.
constexpr Vertex easy_size = 100;

Search search_for(const Graph& graph, const Plan& plan) {
  const Vertex n = graph.vertex_count();
  const bool automatic = plan.search == Search::automatic;
  if (automatic ? is_dense(graph)
                : plan.search == Search::cliques && n <= max_clique_search_vertices) {
    return Search::cliques;
  }
  const bool folds = automatic || plan.search == Search::folding;
  return folds && n <= max_folding_search_vertices ? Search::folding : Search::branching;
}

/// Few steps where the exact search is quick anyway, and fewer where each step is dear.
std::uint64_t local_search_steps(const Graph& graph) {
  const std::uint64_t n = graph.vertex_count();
  const std::uint64_t work =
      std::min(n * std::min<std::uint64_t>(n * n / 16, 2000), 4'000'000 + 100 * n);
  return work / (1 + 2 * graph.edge_count() / n);
}

/// A vertex of the highest degree, whose neighbours have the most edges.
Vertex branching_vertex(const Graph& graph) {
  std::tuple<Vertex, std::size_t, Vertex> best{};
  for (Vertex v = 0; v < graph.vertex_count(); ++v) {
    if (graph.degree(v) < std::get<0>(best)) continue;
    std::size_t around = 0;
    for (const Vertex next : graph.neighbours(v)) around += graph.degree(next);
    best = std::max(best, {graph.degree(v), around, v});
  }
  return std::get<2>(best);
}

/// About what two kernels and their bounds hold at once.
std::uint64_t root_bytes(const Graph& graph) {
  return 128 * std::uint64_t{graph.vertex_count()} + 48 * graph.edge_count();
}

/// A graph without some vertices, to be searched.
struct Task {
  const Graph& graph;
  VertexSet removed;
  Window window;
};

/// One node of the search tree: a kernel, whose components it solves from the smallest.
class Node {
 public:
  Node(const Task& task, bool is_root, const Plan& plan, Budget& budget)
      : plan_(plan),
        budget_(&budget),
        kernel_(reduce(task.graph, task.removed, plan, budget)),
        window_(task.window.after(kernel_.gain())),
        bytes_(64 * (task.graph.vertex_count() + kernel_.graph.edge_count() / 4)) {
    Subgraphs subgraphs(kernel_.graph);
    std::vector<VertexSet> all =
        components(kernel_.graph, complement(kernel_.graph.vertex_count(), {}));
    for (VertexSet& vertices : all) {
      Graph graph = subgraphs.induced(vertices);
      parts_.push_back({std::move(vertices), std::move(graph)});
      // Further down, the floor is a good guide to the largest component, and only to that.
      estimate(parts_.back(), is_root || parts_.size() < all.size());
    }
    for (Part& part : parts_) {
      if (!is_settled()) tighten(part);
    }
  }

  [[nodiscard]] std::uint64_t bytes() const { return bytes_; }
  [[nodiscard]] const Plan& plan() const { return plan_; }
  [[nodiscard]] Window known() const { return {found_ + kernel_.gain(), bound_ + kernel_.gain()}; }
  [[nodiscard]] int gap() const { return bound_ - found_; }

  [[nodiscard]] bool is_settled() const {
    return std::min(bound_, window_.enough) <= std::max(found_, window_.floor);
  }

  [[nodiscard]] bool is_hard() const {
    return !is_settled() && parts_.back().vertices.size() > easy_size && !budget_->spent();
  }

  void charge_to(Budget& budget) { budget_ = &budget; }

  /// Takes in the size of a set, and a bound, that are known from elsewhere.
  void narrow(Window known) {
    known = known.after(kernel_.gain());
    window_ = {std::max(window_.floor, known.floor), std::min(window_.enough, known.enough)};
  }

  /// Works on until it needs a child solved, whose set then goes to `accept`.
  std::optional<Task> advance() {
    for (; current_ < parts_.size() && !budget_->expired(); ++current_, stage_ = Stage::fresh) {
      if (is_settled()) break;
      Part& part = parts_[current_];
      const Window window = window_of(part);
      if (window.floor < window.enough) {
        if (std::optional<Task> child = work_on(part, window)) return child;
      }
      if (budget_->spent() || found_ >= window_.enough) break;
      set_bound(part, window_of(part).floor);
    }
    return std::nullopt;
  }

  void accept(VertexSet set) {
    if (stage_ == Stage::with_pivot) set.push_back(pivot_);
    offer(parts_[current_], std::move(set));
  }

  [[nodiscard]] BoundedSet result() const {
    VertexSet set;
    for (const Part& part : parts_) {
      for (const Vertex v : part.best) set.push_back(part.vertices[v]);
    }
    return {kernel_.lift(set), bound_ + kernel_.gain()};
  }

 private:
  struct Part {
    VertexSet vertices;
    Graph graph;
    VertexSet best;
    int bound = 0;
    Search search = Search::branching;
  };

  /// The branch of the current part that was handed out last.
  enum class Stage : std::uint8_t { fresh, without_pivot, with_pivot };

  void estimate(Part& part, bool with_local_search) {
    const Graph& graph = part.graph;
    part.search = search_for(graph, plan_);
    const auto konig = plan_.search == Search::automatic ? konig_cover(graph) : std::nullopt;
    if (konig) {
      offer(part, complement(graph.vertex_count(), konig->cover));
      return set_bound(part, size_of(part.best));
    }
    set_bound(part, clique_cover_bound(graph));
    // The relaxation seldom gives much less than half of the vertices.
    if (5 * static_cast<std::size_t>(part.bound) > 2 * part.vertices.size() && !budget_->spent()) {
      set_bound(part, std::min(part.bound, Relaxation(graph).bound()));
    }
    if (with_local_search && plan_.local_search) {
      const int enough = std::min(part.bound, window_.enough - found_);
      offer(part, local_search(graph, local_search_steps(graph), enough, *budget_));
    }
  }

  /// Tries the dearer bound. Where that is close and the partition is not, the folding search would
  /// be blind, so the part stays with the search that has it.
  void tighten(Part& part) {
    const int floor = window_of(part).floor;
    const bool is_easy = part.search == Search::folding && part.vertices.size() <= easy_size / 2;
    if (floor >= part.bound || is_easy || part.search == Search::cliques) return;
    const int fractional = fractional_cover_bound(part.graph, floor, *budget_);
    if (part.bound - fractional > 2 + 4 * (fractional - floor)) part.search = Search::branching;
    set_bound(part, std::min(part.bound, fractional));
  }

  /// The sizes of one part's set that matter, whatever the other parts may yet give.
  [[nodiscard]] Window window_of(const Part& part) const {
    return {std::max(size_of(part.best), window_.floor - (bound_ - part.bound)),
            std::min(part.bound, window_.enough - (found_ - size_of(part.best)))};
  }

  std::optional<Task> work_on(Part& part, Window window) {
    if (stage_ == Stage::with_pivot) return std::nullopt;
    if (stage_ == Stage::without_pivot) {
      stage_ = Stage::with_pivot;
      VertexSet closed(part.graph.neighbours(pivot_).begin(), part.graph.neighbours(pivot_).end());
      closed.push_back(pivot_);
      return Task{part.graph, std::move(closed), window.after(1)};
    }
    if (part.search == Search::branching) {
      stage_ = Stage::without_pivot;
      pivot_ = branching_vertex(part.graph);
      return Task{part.graph, {pivot_}, window};
    }
    const auto search = part.search == Search::cliques ? clique_search : folding_search;
    offer(part, search(part.graph, window, *budget_));
    return std::nullopt;
  }

  void offer(Part& part, VertexSet set) {
    if (set.size() <= part.best.size()) return;
    found_ += size_of(set) - size_of(part.best);
    part.best = std::move(set);
  }

  void set_bound(Part& part, int bound) {
    bound_ -= part.bound - bound;
    part.bound = bound;
  }

  Plan plan_;
  Budget* budget_;
  Kernel kernel_;
  Window window_;
  std::uint64_t bytes_;
  std::vector<Part> parts_;
  int found_ = 0;  // The sum of the parts' best sets,
  int bound_ = 0;  // and that of their bounds.
  std::size_t current_ = 0;
  Stage stage_ = Stage::fresh;
  Vertex pivot_ = no_vertex;
};

/// Runs the search below a root. `on_bounds` hears of what the root knows.
BoundedSet search_from(Node root, Budget& budget, const OnBounds& on_bounds = {}) {
  root.charge_to(budget);
  const Plan plan = root.plan();
  std::vector<Node> path;
  path.push_back(std::move(root));
  std::uint64_t bytes = 0;
  while (true) {
    if (on_bounds && path.size() == 1) on_bounds(path.back().known());
    if (const std::optional<Task> task = path.back().advance()) {
      if (!budget.affords(bytes + path.back().bytes())) continue;
      Node child(*task, false, plan, budget);
      bytes += child.bytes();
      path.push_back(std::move(child));
      continue;
    }
    BoundedSet solved = path.back().result();
    if (path.size() == 1) return solved;
    bytes -= path.back().bytes();
    path.pop_back();
    path.back().accept(std::move(solved.set));
  }
}

/// Of the kernel with fewer vertices and that with fewer edges, the one whose bounds are closer is
/// searched. What the other found still holds.
BoundedSet search_better_kernel(Node small, const Task& task, Budget& budget,
                                const OnBounds& on_bounds) {
  Plan sparse_plan = small.plan();
  sparse_plan.rules = Plan::Rules::no_more_edges;
  Node sparse(task, true, sparse_plan, budget);
  Node& chosen = sparse.is_settled() || 2 * sparse.gap() < small.gap() ? sparse : small;
  const BoundedSet known = combined(sparse.result(), small.result());
  chosen.narrow({size_of(known.set), known.bound});
  return combined(search_from(std::move(chosen), budget, on_bounds), known);
}

}  // namespace

BoundedSet branch_and_reduce(const Graph& graph, Window window, const Plan& plan, Budget& budget) {
  if (!budget.affords(root_bytes(graph)))
    return {local_search(graph, 0, 0, budget), clique_cover_bound(graph)};
  Node small({graph, {}, window}, true, plan, budget);
  if (plan.rules != Plan::Rules::automatic || !small.is_hard()) {
    return search_from(std::move(small), budget);
  }
  BoundedSet known = small.result();
  const auto branching = [&](Budget& share, const OnBounds& on_bounds) {
    return search_better_kernel(std::move(small), {graph, {}, window}, share, on_bounds);
  };
  return portfolio(graph, std::move(known), window, branching, plan.jobs, budget);
}

}  // namespace gallai::solver::cover
