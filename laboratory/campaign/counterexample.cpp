#include <gallai/laboratory/campaign/counterexample.hpp>

#include <utility>

#include <gallai/generators/sample.hpp>
#include <gallai/laboratory/campaign/examiner.hpp>

namespace gallai::lab {
namespace {

/// Shrinking stops after this much work, counted in vertices and edges and not by the clock, so
/// that it ends at the same case on every machine.
constexpr std::uint64_t shrink_allowance = 100'000'000;
constexpr std::uint64_t cost_of_a_try = 2'000;

bool same_fault(const Finding& a, const Finding& b) {
  return a.details.empty() || b.details.empty() || a.details.front() == b.details.front();
}

generators::Shrinks<std::any> shrinks_of(const std::any& instance, const Claim& claim,
                                         const Selection& selection) {
  generators::Shrinks<std::any> usual = claim.domain.shrinks(instance);
  if (!selection.graph_class.regular && !selection.graph_class.cubic) return usual;
  return generators::in_turn<std::any>(
      {usual, erase_type(generators::splices(std::any_cast<RawGraph>(instance)))});
}

}  // namespace

std::size_t shrink(FailedCase& failure, const Claim& claim, const Selection& selection,
                   Budget& budget) {
  const Stopwatch stopwatch;
  std::uint64_t work = 0;
  const auto may_go_on = [&] {
    return work < shrink_allowance && !budget.expired() &&
           (!claim.shrink_seconds || stopwatch.seconds() < *claim.shrink_seconds);
  };
  const auto still_fails = [&](const std::any& instance) {
    work += cost_of_a_try;
    if (claim.domain.graphs) {
      const auto& graph = std::any_cast<const RawGraph&>(instance);
      work += graph.vertex_count + graph.edges.size();
      if (!selection.graph_class.contains(graph, budget)) return false;
      const auto& meets = selection.where.test;
      if (meets && meets(graph, budget) != Hypothesis::Answer::met) return false;
    }
    Finding finding;
    run_test(claim, {&instance, 1}, budget, {&finding, 1});
    if (budget.spent() || !finding.failed() || !same_fault(finding, failure.finding)) return false;
    failure.finding = std::move(finding);
    return true;
  };
  // A simpler case goes on from the place at which it was found, and then wraps round, so that
  // large steps which just failed are not retried at once.
  std::size_t steps = 0;
  generators::Shrinks<std::any> shrinks = shrinks_of(failure.instance, claim, selection);
  for (std::size_t first = 0, tried = 0; tried < shrinks.count && may_go_on();) {
    const std::size_t place = (first + tried++) % shrinks.count;
    std::optional<std::any> simpler = shrinks.at(place);
    if (!simpler || !still_fails(*simpler)) continue;
    failure.instance = std::move(*simpler);
    shrinks = shrinks_of(failure.instance, claim, selection);
    first = place;
    tried = 0;
    ++steps;
  }
  return steps;
}

void describe_graph(Counterexample& found, RawGraph graph, std::optional<Vertex> start) {
  found.size = {graph.vertex_count, graph.edges.size()};
  found.code = short_code(graph);
  if (start && *start < graph.vertex_count) found.start = graph.name(*start);
  graph.positions.clear();
  found.graph = std::move(graph);
}

std::any sample_case(const Claim& claim, const Selection& selection, std::uint64_t number) {
  constexpr std::uint64_t climb = 31;
  const auto size =
      static_cast<int>(number <= climb ? 100 * number / climb : 25 + number * 29 % 76);
  Random random(generators::case_seed(selection.seed, number));
  return claim.domain.sample(random, {number, size, selection.graph_class,
                                      static_cast<Vertex>(selection.max_vertices.value_or(0))});
}

void explain(Failure& failure, const Claim& claim, const Selection& selection, Budget budget) {
  if (failure.counterexample) return;
  auto& failed = std::any_cast<FailedCase&>(failure.unexplained);
  const FailedCase original = claim.refine ? failed : FailedCase{};
  const bool shrinks = claim.domain.shrinks && !selection.exhaustive;
  const std::size_t steps = shrinks ? shrink(failed, claim, selection, budget) : 0;

  Counterexample found{
      .reason = failed.finding.reason, .details = failed.finding.details, .shrink_steps = steps};
  if (claim.domain.graphs) {
    describe_graph(found, std::any_cast<RawGraph>(failed.instance), failed.finding.start);
    if (steps > 0) found.shrunk_from = {failure.rank.size, failure.rank.edges};
  } else {
    if (claim.domain.size) found.size = {claim.domain.size(failed.instance)};
    found.text = claim.domain.save(failed.instance);
    if (steps > 0) found.shrunk_from = {failure.rank.size};
  }
  if (claim.refine) claim.refine(found, original, failed, budget);
  failure.counterexample = std::move(found);
  failure.unexplained.reset();
}

}  // namespace gallai::lab
