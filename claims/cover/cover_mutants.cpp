#include <algorithm>
#include <utility>

#include <gallai/claims/cover/cover_claims.hpp>
#include <gallai/core/graph_edits.hpp>
#include <gallai/solver/cover/estimates.hpp>
#include <gallai/solver/cover/konig.hpp>
#include <gallai/solver/cover/subgraphs.hpp>

namespace gallai::claims {
namespace {

namespace cover = solver::cover;

cover::BoundedCover greedy_cover(const Graph& graph, Budget& budget,
                                 std::optional<Vertex> /*at_most*/, const cover::Plan& /*plan*/) {
  std::vector<Vertex> greedy =
      cover::complement(graph.vertex_count(), cover::local_search(graph, 0, 0, budget));
  const auto size = static_cast<Vertex>(greedy.size());
  return {std::move(greedy), size};
}

/// Some minimum cover has the neighbour of a leaf, but not every one need have it.
std::optional<cover::Optima> optima_after_leaf_rule(const Graph& graph, Budget& budget,
                                                    const cover::Plan& plan) {
  const std::optional<cover::Optima> all = cover::find_optima(graph, budget, plan);
  if (!all) return std::nullopt;
  Vertex leaf = 0;
  while (leaf < graph.vertex_count() && graph.degree(leaf) != 1) ++leaf;
  cover::Optima optima(graph.vertex_count());
  all->for_each_set([&](std::span<const Vertex> set) {
    if (leaf == graph.vertex_count() || std::ranges::count(set, leaf) == 1) {
      optima.add_choice(cover::Optima::whole, set);
    }
    return true;
  });
  return optima;
}

std::optional<CoverCertificate> lower_ends(const Graph& graph) {
  std::optional<CoverCertificate> konig = cover::konig_cover(graph);
  if (konig) std::ranges::transform(konig->matching, konig->cover.begin(), &Edge::u);
  return konig;
}

std::vector<Vertex> required_only(const Graph& graph, const CoverConstraints& constraints) {
  return cover::forced_vertices(graph, {.required = constraints.required});
}

std::vector<CoverRole> matched_means_always(const Graph& graph) {
  std::vector<CoverRole> roles = cover::bipartite_roles(graph);
  std::ranges::replace(roles, CoverRole::sometimes, CoverRole::always);
  return roles;
}

}  // namespace

void add_cover_mutants(Mutants& into) {
  const auto plant = [&](const char* id, const char* bug, const char* claim, auto part,
                         auto faulty) {
    CoverSolver solver = CoverSolver::real();
    solver.*part = faulty;
    into.push_back({id, bug, find_claim(cover_claims(solver), claim)});
  };
  plant("cover-greedy", "Takes the greedy cover for a minimum one.", "cover-equivalence",
        &CoverSolver::minimum, greedy_cover);
  plant("cover-leaf-rule", "Applies the rule for degree 1 when it lists all optima.",
        "cover-equivalence", &CoverSolver::optima, optima_after_leaf_rule);
  plant("cover-forbid-ignored", "Does not force the neighbours of a forbidden vertex.",
        "cover-constraints", &CoverSolver::forced, required_only);
  plant("cover-drops-loops", "Lets a loop go uncovered.", "solve-cover", &CoverSolver::solve,
        [](const Instance& instance, const CoverOptions& options) {
          return solve_cover(Instance(without_loops(instance.raw())), options);
        });
  plant("konig-lower-ends", "Takes the lower end of each matched edge for the cover.",
        "konig-equality", &CoverSolver::konig, lower_ends);
  plant("cover-matched-always", "Puts what every maximum matching has into every minimum cover.",
        "cover-geography-bridge", &CoverSolver::bipartite_roles, matched_means_always);
}

}  // namespace gallai::claims
