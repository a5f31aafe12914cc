#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/bipartition.hpp>
#include <gallai/core/budget.hpp>
#include <gallai/core/error.hpp>
#include <gallai/core/option.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/problems/geography.hpp>
#include <gallai/problems/geography/explain.hpp>
#include <gallai/problems/geography/parts.hpp>
#include <gallai/problems/geography/variants.hpp>
#include <gallai/solver/geography/outcomes.hpp>
#include <gallai/solver/matching/certify.hpp>
#include <gallai/solver/matching/kuhn.hpp>

namespace gallai {
namespace {

/// Undirected vertex geography under normal play.
bool is_decided_by_matching(const Instance& instance, const GeographyOptions& options) {
  return options.variant == GeographyVariant{} && !instance.raw().directed;
}

/// That game, for its outcomes alone.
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

void keep_start_only(GeographyAnswer& answer, Vertex start) {
  answer.outcomes = Outcomes{answer.outcomes[start]};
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

  keep_start_only(answer, *start);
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
    const std::vector<Vertex> cycle = odd_cycle(graph);
    const auto shown = instance.names(std::span(cycle).first(std::min(cycle.size(), most_shown)));
    throw InputError(fmt::format(
        "{} needs a bipartite graph, and this one has an odd cycle: {}. Use {}",
        option("method", "kuhn"), listed(shown, cycle.size()), option("method", "fast")));
  }
  solver::KuhnAnswer whole = solver::kuhn_outcomes(graph, *sides, budget);
  GeographyAnswer answer{.method = GeographyMethod::kuhn,
                         .outcomes = std::move(whole.outcomes),
                         .matching_size = whole.matching_size,
                         .algorithm = GeographyAlgorithm::kuhn};
  if (!start) return answer;

  keep_start_only(answer, *start);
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

GeographyAnswer by_method(const Instance& position, const GeographyOptions& options,
                          Budget& budget) {
  if (options.method == GeographyMethod::kuhn) return by_kuhn(position, options.start, budget);
  if (options.method == GeographyMethod::brute) return by_search(position, options, budget);
  if (is_plain(position, options)) {
    return by_matching(position.graph(), options.start,
                       options.certificate || wants_reasons(options), budget);
  }
  if (auto answer = by_variant_theory(position, options, budget)) return std::move(*answer);
  if (options.method == GeographyMethod::automatic) return by_search(position, options, budget);
  throw InputError(
      fmt::format("{} needs a fast method, and gallai knows none for this game on this graph. Use "
                  "{}, which searches",
                  option("method", method_name(options.method)), option("method", "auto")));
}

/// Search and the textbook leave no evidence, so the theory supplies it where it can, and `check`
/// compares the two.
void borrow_certificate(const Instance& position, const GeographyOptions& options,
                        GeographyAnswer& answer, Budget& budget) {
  if (is_plain(position, options)) {
    GeographyAnswer proof = by_matching(position.graph(), options.start, true, budget);
    answer.certificate = std::move(proof.certificate);
    answer.certificate_after_start = std::move(proof.certificate_after_start);
  } else if (auto proof = by_even_kernels(position, options, budget)) {
    answer.kernel_certificate = std::move(proof->kernel_certificate);
  }
}

/// Reads the explanation and the matching off the certificates, and drops those unless they were
/// asked for. A search leaves none, so after one they are found here.
void add_reasons(const Graph& graph, const GeographyOptions& options, GeographyAnswer& answer,
                 Budget& budget) {
  const GeographyAnswer borrowed =
      answer.certificate ? GeographyAnswer{} : by_matching(graph, options.start, true, budget);
  answer.unknown = budget.spent();
  if (answer.unknown) return;
  const GeographyAnswer& proof = answer.certificate ? answer : borrowed;
  const MatchingCertificate& whole = proof.certificate->maximum;
  const std::vector<Edge>& after =
      options.start ? proof.certificate_after_start->maximum.matching : whole.matching;
  if (options.explain) {
    answer.explanation = explain_geography(graph, whole, options.start, after, options.visited);
  }
  if (options.keep_matching) {
    answer.matching = after.size() == whole.matching.size() ? after : whole.matching;
  }
  answer.matching_size = static_cast<Vertex>(whole.matching.size());
  if (options.certificate) return;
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

std::string_view method_name(GeographyMethod method) {
  return geography_methods.at(static_cast<std::size_t>(method));
}

std::string_view algorithm_name(GeographyAlgorithm algorithm) {
  constexpr std::array<std::string_view, 6> names{
      "matching", "kuhn", "even-kernel", "backward-induction", "pruned-search", "search"};
  return names.at(static_cast<std::size_t>(algorithm));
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

  if (options.certificate && !answer.certified() && !answer.unknown) {
    borrow_certificate(position, options, answer, budget);
    answer.unknown = budget.spent() && is_plain(position, options);
  }
  if (wants_reasons(options) && is_decided_by_matching(instance, options) && !answer.unknown) {
    add_reasons(position.graph(), options, answer, budget);
  }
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
