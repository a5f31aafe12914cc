#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include <gallai/brute/tuned/geography/search.hpp>
#include <gallai/core/bipartition.hpp>
#include <gallai/core/error.hpp>
#include <gallai/core/option.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/problems/geography/parts.hpp>
#include <gallai/problems/lists.hpp>
#include <gallai/solver/geography/acyclic.hpp>
#include <gallai/solver/geography/even_kernel.hpp>
#include <gallai/solver/geography/outcomes.hpp>
#include <gallai/solver/geography/zero_test.hpp>
#include <gallai/solver/matching/certify.hpp>
#include <gallai/solver/matching/kuhn.hpp>

namespace gallai {
namespace {

/// The game that a matching decides, for its outcomes alone.
bool is_plain(const Instance& instance, const GeographyOptions& options) {
  return is_decided_by_matching(instance, options) && !options.grundy;
}

bool wants_reasons(const GeographyOptions& options) {
  return options.explain || options.keep_matching;
}

void validate(const Instance& instance, const GeographyOptions& options) {
  if (options.grundy && options.variant.misere) {
    throw InputError(fmt::format("Grundy values belong to normal play: leave out {} or {}",
                                 option("grundy"), option("misere")));
  }
  if (options.method == GeographyMethod::kuhn && !is_plain(instance, options)) {
    throw InputError(
        fmt::format("{} finds only who wins undirected vertex geography under normal play. Use {}",
                    option("method", "kuhn"), option("method", "auto")));
  }
  if (options.variant.rule == GeographyRule::edge && !options.visited.empty()) {
    throw InputError(fmt::format(
        "{} deletes vertices, and {} deletes none: take the used edges out of the file instead",
        option("visited"), option("rule", "edge")));
  }
  if (options.explain && !is_decided_by_matching(instance, options)) {
    throw InputError(fmt::format(
        "{} argues from matchings, which decide only undirected vertex geography under normal play",
        option("explain")));
  }
  require_position(instance, options.start, options.visited);
}

/// The graph without the edges at `removed`. Those vertices stay, so that ids keep their meaning.
RawGraph isolating(RawGraph graph, std::span<const Vertex> removed) {
  std::vector<bool> gone(graph.vertex_count);
  for (const Vertex v : removed) gone[v] = true;
  std::erase_if(graph.edges, [&](Edge edge) { return gone[edge.u] || gone[edge.v]; });
  return graph;
}

/// Those that an answer gives: all, or that of the start alone.
template <typename Value>
std::vector<Value> of_starts(std::vector<Value> all, std::optional<Vertex> start) {
  return start ? std::vector{all[*start]} : std::move(all);
}

GeographyAnswer by_matching(const Graph& graph, std::optional<Vertex> start, bool certify,
                            Budget& budget) {
  GeographyAnswer answer{.method = GeographyMethod::fast};
  const auto decompose = [&](const Graph& part, std::optional<GeographyCertificate>& proof) {
    std::optional<solver::Decomposition> found = solver::try_decompose(part, budget);
    if (found && certify) proof = solver::try_certify_geography(part, *found, budget);
    return found;
  };
  if (const auto whole = decompose(graph, answer.certificate)) {
    answer.outcomes = solver::geography_outcomes(*whole);
    answer.matching_size = whole->matching_size;
  } else {
    answer.outcomes.assign(graph.vertex_count(), Outcome::unknown);
  }
  if (!start) return answer;

  answer.outcomes = of_starts(std::move(answer.outcomes), start);
  if (const auto after = decompose(graph.isolating({&*start, 1}), answer.certificate_after_start)) {
    answer.winning_moves = solver::winning_moves(graph, *start, *after);
  }
  return answer;
}

GeographyAnswer by_kuhn(const Instance& instance, std::optional<Vertex> start, Budget& budget) {
  const Graph& graph = instance.graph();
  const auto sides = two_colouring(graph);
  if (!sides) {
    constexpr std::size_t most_shown = 30;
    const auto name = [&](Vertex v) { return instance.name(v); };
    throw InputError(fmt::format(
        "{} needs a bipartite graph, and this one has an odd cycle: {}. Use {}",
        option("method", "kuhn"), problems::first_few(odd_cycle(graph), most_shown, name),
        option("method", "fast")));
  }
  solver::KuhnAnswer whole = solver::kuhn_outcomes(graph, *sides, budget);
  GeographyAnswer answer{.method = GeographyMethod::kuhn,
                         .outcomes = of_starts(std::move(whole.outcomes), start),
                         .matching_size = whole.matching_size,
                         .algorithm = GeographyAlgorithm::kuhn};
  if (!start) return answer;

  const Outcomes after =
      solver::kuhn_outcomes(graph.isolating({&*start, 1}), *sides, budget).outcomes;
  if (budget.spent()) return answer;
  std::vector<Vertex>& moves = answer.winning_moves.emplace();
  for (const Vertex next : graph.neighbours(*start)) {
    if (after[next] == Outcome::loss) moves.push_back(next);
  }
  std::ranges::sort(moves);
  return answer;
}

GeographyAnswer by_search(const Instance& position, const GeographyOptions& options, Budget& budget,
                          brute::ZeroTest zero_test = {}) {
  brute::GeographyValues values = brute::search_geography(
      position.raw(), {options.variant, options.start, options.grundy, std::move(zero_test)},
      budget);
  return {.method = GeographyMethod::brute,
          .outcomes = std::move(values.outcomes),
          .winning_moves = std::move(values.winning_moves),
          .algorithm = GeographyAlgorithm::search,
          .grundy = std::move(values.grundy)};
}

/// One matching settles every outcome and every zero, whatever a limit does to the search.
GeographyAnswer by_pruned_search(const Instance& position, const GeographyOptions& options,
                                 Budget& budget) {
  GeographyAnswer answer{
      .outcomes = of_starts(solver::geography_outcomes(position.graph()), options.start),
      .algorithm = GeographyAlgorithm::pruned_search};
  if (options.start) answer.winning_moves = solver::winning_moves(position.graph(), *options.start);
  if (std::ranges::count(answer.outcomes, Outcome::win) != 0) {
    answer.grundy = by_search(position, options, budget, solver::loses).grundy;
  }
  answer.grundy.resize(answer.outcomes.size());
  for (std::size_t i = 0; i < answer.outcomes.size(); ++i) {
    if (answer.outcomes[i] == Outcome::loss) answer.grundy[i] = 0;
  }
  return answer;
}

std::vector<Vertex> acyclic_winning_moves(const RawGraph& graph, Vertex start, bool misere) {
  const std::vector<Grundy> after = *solver::acyclic_values(isolating(graph, {&start, 1}), misere);
  std::vector<Vertex> winning;
  for (const auto [u, v] : graph.edges) {
    if (u == start && after[v] == 0) winning.push_back(v);
    if (v == start && after[u] == 0 && !graph.directed) winning.push_back(u);
  }
  std::ranges::sort(winning);
  winning.erase(std::ranges::unique(winning).begin(), winning.end());
  return winning;
}

std::optional<GeographyAnswer> by_backward_induction(const Instance& position,
                                                     const GeographyOptions& options) {
  const RawGraph& raw = position.raw();
  if (!raw.directed && position.graph().edge_count() >= raw.vertex_count) return std::nullopt;
  const RawGraph graph = playable(raw, options.variant.rule);
  auto values = solver::acyclic_values(graph, options.variant.misere);
  if (!values) return std::nullopt;

  GeographyAnswer answer{.algorithm = GeographyAlgorithm::backward_induction};
  if (options.start) {
    answer.winning_moves = acyclic_winning_moves(graph, *options.start, options.variant.misere);
  }
  for (const Grundy value : of_starts(std::move(*values), options.start)) {
    answer.outcomes.push_back(value == 0 ? Outcome::loss : Outcome::win);
    if (options.grundy) answer.grundy.emplace_back(value);
  }
  return answer;
}

/// Nothing unless it is normal edge geography on a simple bipartite graph, without Grundy values.
std::optional<GeographyAnswer> by_even_kernels(const Instance& position,
                                               const GeographyOptions& options, Budget& budget) {
  const RawGraph& raw = position.raw();
  const bool simple = !raw.directed && position.looped().empty() &&
                      (!raw.multigraph || position.repeat_count() == 0);
  if (!simple || options.grundy || options.variant != GeographyVariant{GeographyRule::edge}) {
    return std::nullopt;
  }
  const auto sides = two_colouring(position.graph());
  if (!sides) return std::nullopt;

  solver::KernelAnswer found =
      solver::even_kernels(position.graph(), *sides, {options.start, options.certificate}, budget);
  GeographyAnswer answer{.outcomes = of_starts(std::move(found.outcomes), options.start),
                         .winning_moves = std::move(found.winning_moves),
                         .algorithm = GeographyAlgorithm::even_kernel};
  if (options.certificate && !budget.spent()) {
    answer.kernel_certificate = std::move(found.certificate);
  }
  return answer;
}

/// Each method takes the position with the visited vertices already isolated.
GeographyAnswer by_method(const Instance& position, const GeographyOptions& options,
                          Budget& budget) {
  if (options.method == GeographyMethod::kuhn) return by_kuhn(position, options.start, budget);
  if (options.method == GeographyMethod::brute) return by_search(position, options, budget);
  if (is_plain(position, options)) {
    return by_matching(position.graph(), options.start,
                       options.certificate || wants_reasons(options), budget);
  }
  if (auto answer = by_backward_induction(position, options)) return std::move(*answer);
  if (auto answer = by_even_kernels(position, options, budget)) return std::move(*answer);
  if (is_decided_by_matching(position, options)) return by_pruned_search(position, options, budget);
  if (options.method == GeographyMethod::automatic) return by_search(position, options, budget);
  throw InputError(
      fmt::format("{} needs a fast method, and gallai knows none for this game on this graph. Use "
                  "{}, which searches",
                  option("method", method_name(options.method)), option("method", "auto")));
}

/// Reads the explanation and the matching off the certificates of a matching.
void add_reasons(const Graph& graph, const GeographyOptions& options, GeographyAnswer& answer) {
  const MatchingCertificate& whole = answer.certificate->maximum;
  const std::vector<Edge>& after =
      options.start ? answer.certificate_after_start->maximum.matching : whole.matching;
  if (options.explain) {
    answer.explanation = explain_geography(graph, whole, options.start, after, options.visited);
  }
  if (options.keep_matching) {
    answer.matching = after.size() == whole.matching.size() ? after : whole.matching;
  }
  answer.matching_size = static_cast<Vertex>(whole.matching.size());
}

/// Search and the textbook leave no evidence, so the theory supplies it where it can, and `check`
/// compares the two. What serves only the reasons is dropped again.
void add_evidence(const Instance& position, const GeographyOptions& options,
                  GeographyAnswer& answer, Budget& budget) {
  if (options.certificate && !answer.certified()) {
    auto proof = by_even_kernels(position, options, budget);
    if (proof) answer.kernel_certificate = std::move(proof->kernel_certificate);
  }
  const bool stays = options.certificate && is_plain(position, options);
  if (!is_decided_by_matching(position, options) || !(stays || wants_reasons(options))) return;
  if (!answer.certificate) {
    GeographyAnswer proof = by_matching(position.graph(), options.start, true, budget);
    answer.certificate = std::move(proof.certificate);
    answer.certificate_after_start = std::move(proof.certificate_after_start);
  }
  answer.unknown = budget.spent();
  if (wants_reasons(options) && !answer.unknown) add_reasons(position.graph(), options, answer);
  if (stays) return;
  answer.certificate.reset();
  answer.certificate_after_start.reset();
}

/// Where the search, as far as it got, contradicts the theory.
std::string disagreement(const Instance& instance, std::optional<Vertex> start,
                         const GeographyAnswer& theory, const GeographyAnswer& search) {
  for (Vertex i = 0; i < theory.outcomes.size(); ++i) {
    if (search.outcomes[i] == Outcome::unknown || theory.outcomes[i] == Outcome::unknown) continue;
    if (!search.grundy.empty() && search.grundy[i] && theory.grundy[i] &&
        search.grundy[i] != theory.grundy[i]) {
      return fmt::format("from {}, the fast method gives the value {} and the search gives {}",
                         in_quotes(instance.name(start.value_or(i))), *theory.grundy[i],
                         *search.grundy[i]);
    }
    if (search.outcomes[i] != theory.outcomes[i]) {
      return fmt::format("from {}, the fast method gives {} and the search gives {}",
                         in_quotes(instance.name(start.value_or(i))),
                         static_cast<char>(theory.outcomes[i]),
                         static_cast<char>(search.outcomes[i]));
    }
  }
  if (search.winning_moves && theory.winning_moves &&
      search.winning_moves != theory.winning_moves) {
    return "the fast method and the search give different winning moves";
  }
  return {};
}

}  // namespace

void require_position(const Instance& instance, std::optional<Vertex> start,
                      std::span<const Vertex> visited) {
  const auto is_missing = [&](Vertex v) { return v >= instance.graph().vertex_count(); };
  if ((start && is_missing(*start)) || std::ranges::any_of(visited, is_missing)) {
    throw InputError("the start or a visited vertex is not in the graph");
  }
  if (!visited.empty() && !start) {
    throw InputError(fmt::format("{} needs {}, the vertex on which the token stands",
                                 option("visited"), option("start")));
  }
  if (start && std::ranges::count(visited, *start) != 0) {
    throw InputError(fmt::format("the token cannot stand on {}, which {} has deleted",
                                 in_quotes(instance.name(*start)), option("visited")));
  }
}

GeographyAnswer solve_geography(const Instance& instance, const GeographyOptions& options) {
  validate(instance, options);
  const Stopwatch stopwatch;
  Budget budget(options.limits);
  std::optional<Instance> remaining;
  if (!options.visited.empty()) remaining.emplace(isolating(instance.raw(), options.visited));
  const Instance& position = remaining ? *remaining : instance;

  GeographyAnswer answer = by_method(position, options, budget);
  if (options.method == GeographyMethod::both) {
    answer.method = GeographyMethod::both;
    answer.disagreement =
        disagreement(instance, options.start, answer, by_search(position, options, budget));
  }
  answer.unknown = budget.spent();
  answer.solve_seconds = stopwatch.seconds();

  if (!answer.unknown) add_evidence(position, options, answer, budget);
  if (!answer.matching_size && options.variant.rule == GeographyRule::vertex &&
      !instance.raw().directed && answer.method != GeographyMethod::kuhn) {
    // A search that has used up the time still gets this figure, if it comes at once.
    constexpr double grace_seconds = 0.2;
    Limits limits = budget.remaining();
    if (limits.seconds && answer.algorithm != GeographyAlgorithm::matching)
      *limits.seconds += grace_seconds;
    Budget rest(limits);
    if (const auto found = solver::try_decompose(position.graph(), rest)) {
      answer.matching_size = found->matching_size;
    }
  }
  return answer;
}

}  // namespace gallai
