#include <algorithm>
#include <iterator>
#include <memory>
#include <utility>

#include <fmt/core.h>

#include <gallai/brute/plain/cover.hpp>
#include <gallai/core/bipartition.hpp>
#include <gallai/core/error.hpp>
#include <gallai/core/option.hpp>
#include <gallai/core/weight_numbers.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/problems/cover.hpp>
#include <gallai/problems/weighted.hpp>
#include <gallai/solver/cover/hidden_cliques.hpp>
#include <gallai/solver/cover/konig.hpp>
#include <gallai/solver/cover/minimum.hpp>
#include <gallai/solver/cover/optima.hpp>
#include <gallai/solver/cover/subgraphs.hpp>
#include <gallai/solver/matching/decompose.hpp>
#include <gallai/solver/weighted/cover.hpp>
#include <gallai/system/host.hpp>

namespace gallai {
namespace {

namespace fast = solver::cover;

/// Throws InputError if the constraints allow no cover.
void refuse_contradictions(const Instance& instance, const CoverConstraints& constraints) {
  const Graph& graph = instance.graph();
  for (const auto* named : {&constraints.required, &constraints.forbidden}) {
    for (const Vertex v : *named) {
      if (v >= graph.vertex_count()) throw InputError(fmt::format("there is no vertex {}", v));
    }
  }
  if (constraints.forbidden.empty()) return;
  std::vector<bool> forbidden(graph.vertex_count());
  for (const Vertex v : constraints.forbidden) forbidden[v] = true;
  const auto name = [&](Vertex v) { return in_quotes(instance.name(v)); };
  for (const Vertex v : constraints.required) {
    if (forbidden[v]) throw InputError(fmt::format("{} is both required and forbidden", name(v)));
  }
  for (const auto [u, v] : instance.raw().edges) {
    if (!forbidden[u] || !forbidden[v]) continue;
    throw InputError(fmt::format("nothing can cover the route {} -- {}: {}", name(u), name(v),
                                 u == v ? "its one end is forbidden" : "both ends are forbidden"));
  }
}

/// The constraints with the loops, the vertices that they force, and the graph that is left free.
struct Question {
  Question(const Instance& instance, CoverConstraints given)
      : graph(instance.graph()), constraints(std::move(given)) {
    refuse_contradictions(instance, constraints);
    std::ranges::copy(instance.looped(), std::back_inserter(constraints.required));
    forced = fast::forced_vertices(graph, constraints);
    if (!forced.empty()) rest = graph.isolating(forced);
  }

  [[nodiscard]] const Graph& free_graph() const { return rest ? *rest : graph; }

  /// Adds the first vertices that are allowed, until the cover has this size or there are no more.
  void pad(std::vector<Vertex>& cover, std::size_t size) const {
    std::vector<bool> barred(graph.vertex_count());
    for (const Vertex v : cover) barred[v] = true;
    for (const Vertex v : constraints.forbidden) barred[v] = true;
    for (Vertex v = 0; v < graph.vertex_count() && cover.size() < size; ++v) {
      if (!barred[v]) cover.push_back(v);
    }
    std::ranges::sort(cover);
  }

  const Graph& graph;
  CoverConstraints constraints;
  std::vector<Vertex> forced;
  std::optional<Graph> rest;
};

bool is_decided(const CoverAnswer& answer, std::optional<Vertex> at_most) {
  if (!at_most) return answer.cover.size() == answer.lower_bound;
  return answer.cover.size() <= *at_most || answer.lower_bound > *at_most;
}

bool asks_for_all(const CoverOptions& options) {
  return options.roles || options.count || options.all;
}

/// Unless the search has left a partition into cliques that proves the bound, looks for one, for
/// about as long as reading the graph would take.
void add_cliques(const Graph& graph, CoverAnswer& answer, Budget& budget) {
  const bool is_optimum = answer.cover.size() == answer.lower_bound;
  if (!answer.cliques && (!is_optimum || fast::may_have_tight_cliques(graph, answer.cover))) {
    const std::uint64_t steps = 100'000 + 16 * graph.edge_count();
    answer.cliques =
        fast::hidden_cliques(graph, graph.vertex_count() - answer.lower_bound, steps, budget);
  }
  if (!answer.cliques) return;
  answer.lower_bound = graph.vertex_count() - static_cast<Vertex>(answer.cliques->size());
  std::erase_if(*answer.cliques, [](const auto& clique) { return clique.size() < 2; });
  for (std::vector<Vertex>& clique : *answer.cliques) std::ranges::sort(clique);
  std::ranges::sort(*answer.cliques);
}

/// The cover and the bound of the free graph. The search is skipped if König's theorem applies.
CoverAnswer cover_free_graph(const Graph& graph, std::optional<Vertex> at_most,
                             const CoverOptions& options, Budget& budget) {
  if (auto konig = options.certify ? fast::konig_cover(graph) : std::nullopt) {
    const auto size = static_cast<Vertex>(konig->cover.size());
    return {.cover = std::move(konig->cover),
            .lower_bound = size,
            .matching = std::move(konig->matching)};
  }
  const unsigned jobs = options.jobs ? *options.jobs : usable_cores();
  fast::BoundedCover found = fast::minimum_cover(graph, budget, at_most, {.jobs = jobs});
  CoverAnswer answer{.cover = std::move(found.cover), .lower_bound = found.lower_bound};
  if (!options.certify) return answer;

  if (2 * answer.lower_bound <= graph.vertex_count() && is_decided(answer, at_most)) {
    const solver::Decomposition maximum = solver::decompose(graph);
    if (maximum.matching_size >= answer.lower_bound) {
      answer.lower_bound = maximum.matching_size;
      answer.matching = solver::matched_edges(maximum.mate);
    }
  }
  if (!answer.matching && is_decided(answer, at_most) && !asks_for_all(options)) {
    answer.cliques = std::move(found.cliques);
    add_cliques(graph, answer, budget);
  }
  return answer;
}

void add_optima(const Question& question, const CoverOptions& options, Budget& budget,
                CoverAnswer& answer) {
  const Graph& graph = question.free_graph();
  if (two_colouring(graph)) answer.roles = fast::bipartite_roles(graph);
  if (answer.roles && !options.count && !options.all) return;

  std::optional<fast::Optima> optima = fast::find_optima(graph, budget);
  answer.unknown = !optima;
  if (!optima) return;
  if (!answer.roles) answer.roles = optima->roles(graph);
  if (options.count || options.all) answer.count = optima->count().get_str();
  if (!options.all) return;
  optima->force(question.forced);
  Limits left = options.limits;
  left.seconds = budget.remaining().seconds;
  const auto diagram = std::make_shared<fast::Optima>(std::move(*optima));
  answer.for_each_independent_set = [diagram, rest = Budget(left)](const auto& visit) mutable {
    return diagram->for_each_set(
        [&](std::span<const Vertex> set) { return !rest.tick(set.size()) && visit(set); });
  };
}

CoverAnswer solve_fast(const Question& question, const CoverOptions& options, Budget& budget) {
  const auto forced_count = static_cast<Vertex>(question.forced.size());
  std::optional<Vertex> at_most = options.at_most;
  if (at_most) *at_most -= std::min(*at_most, forced_count);
  CoverAnswer answer = cover_free_graph(question.free_graph(), at_most, options, budget);

  // A cover that is not minimum may hold vertices that have no edge left, such as forbidden ones.
  std::erase_if(answer.cover, [&](Vertex v) { return question.free_graph().degree(v) == 0; });
  const auto middle =
      answer.cover.insert(answer.cover.end(), question.forced.begin(), question.forced.end());
  std::inplace_merge(answer.cover.begin(), middle, answer.cover.end());
  answer.lower_bound += forced_count;
  answer.unknown = !is_decided(answer, options.at_most);

  if (asks_for_all(options)) add_optima(question, options, budget, answer);
  if (answer.roles) {
    for (const Vertex v : question.forced) (*answer.roles)[v] = CoverRole::always;
  }
  return answer;
}

CoverAnswer solve_by_brute(const Question& question, const CoverOptions& options, Budget& budget) {
  const Vertex n = question.graph.vertex_count();
  brute::MinimumCovers found = brute::minimum_covers(question.graph, question.constraints, budget);
  CoverAnswer answer{.lower_bound = found.lower_bound, .unknown = found.covers.empty()};
  if (answer.unknown) {
    question.pad(answer.cover, n);
    return answer;
  }
  answer.cover = found.covers.front();
  if (asks_for_all(options)) answer.roles = brute::roles_in(found, n);
  if (options.count || options.all) answer.count = std::to_string(found.covers.size());
  if (!options.all) return answer;
  answer.for_each_independent_set = [n, all = std::move(found.covers)](const SetVisitor& visit) {
    return std::ranges::all_of(all,
                               [&](const auto& one) { return visit(fast::complement(n, one)); });
  };
  return answer;
}

std::vector<std::vector<Vertex>> sorted_sets(const CoverAnswer& answer) {
  std::vector<std::vector<Vertex>> sets;
  answer.for_each_independent_set([&](std::span<const Vertex> set) {
    std::ranges::sort(sets.emplace_back(set.begin(), set.end()));
    return true;
  });
  std::ranges::sort(sets);
  return sets;
}

std::string disagreement(const CoverAnswer& quick, const CoverAnswer& plain) {
  if (quick.lower_bound > plain.lower_bound || quick.cover.size() < plain.cover.size()) {
    return fmt::format("the fast method puts the size from {} to {}, and the search finds {}",
                       quick.lower_bound, quick.cover.size(), plain.cover.size());
  }
  if (quick.count != plain.count) {
    return fmt::format("the fast method counts {}, and the search {}", *quick.count, *plain.count);
  }
  if (quick.roles != plain.roles) return "they give different roles";
  if (quick.for_each_independent_set && sorted_sets(quick) != sorted_sets(plain)) {
    return "they list different covers";
  }
  return {};
}

CoverAnswer solve_by_both(const Question& question, const CoverOptions& options, Budget& budget) {
  CoverAnswer quick = solve_fast(question, options, budget);
  const CoverAnswer plain = solve_by_brute(question, options, budget);
  quick.unknown = quick.unknown || plain.unknown;
  if (!quick.unknown) quick.disagreement = disagreement(quick, plain);
  if (!quick.disagreement.empty() && budget.expired()) {  // A list was cut short.
    quick.disagreement.clear();
    quick.unknown = true;
  }
  return quick;
}

}  // namespace

CoverAnswer solve_cover(const Instance& instance, const CoverOptions& options) {
  if (options.at_most && asks_for_all(options)) {
    throw InputError(
        fmt::format("{} asks for one cover, and {}, {} and {} speak of the minimum ones",
                    option("at_most"), option("all"), option("count"), option("roles")));
  }
  if (options.jobs == 0U) throw InputError(option("jobs") + " must be 1 or more");
  const Stopwatch stopwatch;
  Budget budget(options.limits);
  const Question question(instance, options.constraints);
  const auto solve = options.method == CoverMethod::brute  ? solve_by_brute
                     : options.method == CoverMethod::both ? solve_by_both
                                                           : solve_fast;
  CoverAnswer answer = solve(question, options, budget);
  if (options.at_most && is_decided(answer, options.at_most)) {
    answer.exists = answer.cover.size() <= *options.at_most;
    question.pad(answer.cover, *options.at_most);
  }
  answer.independent_set = fast::complement(instance.graph().vertex_count(), answer.cover);
  answer.solve_seconds = stopwatch.seconds();
  return answer;
}

CheapestCoverAnswer solve_cheapest_cover(const Instance& instance,
                                         const CoverConstraints& constraints,
                                         const Limits& limits) {
  if (!instance.raw().costs || instance.raw().costs->scaled.size() != instance.raw().vertex_count) {
    throw InputError("each vertex needs a cost; give " + option("costs", "FILE"));
  }
  const Weights& numbers = *instance.raw().costs;
  const auto& [costs, denominator] = numbers;
  if (const auto least = std::ranges::min_element(costs); least != costs.end() && *least < 0) {
    const auto v = static_cast<Vertex>(least - costs.begin());
    throw InputError(fmt::format("the cost of {} is negative", in_quotes(instance.name(v))));
  }
  const Stopwatch stopwatch;
  Budget budget(limits);
  const Question question(instance, constraints);
  const solver::CheapCover found = solver::cheapest_cover(question.free_graph(), costs, budget);

  CheapestCoverAnswer answer;
  std::ranges::merge(question.forced, found.cover, std::back_inserter(answer.cover));
  answer.independent_set = fast::complement(question.graph.vertex_count(), answer.cover);
  for (const Vertex v : answer.cover) answer.cost += number_at(numbers, v);
  for (const Vertex v : question.forced) answer.least_cost += number_at(numbers, v);
  std::vector<EdgePayment> payments;
  for (const auto& [edge, amount] : found.payments) {
    answer.least_cost +=
        payments.emplace_back(EdgePayment{edge, quotient(amount, denominator)}).amount;
  }
  if (answer.least_cost == answer.cost) answer.payments = std::move(payments);
  if (found.is_cheapest) answer.least_cost = answer.cost;
  answer.solve_seconds = stopwatch.seconds();
  return answer;
}

}  // namespace gallai
