#include <utility>

#include <gallai/core/bipartition.hpp>
#include <gallai/core/budget.hpp>
#include <gallai/problems/matching.hpp>
#include <gallai/solver/matching/certify.hpp>
#include <gallai/solver/structure/parts.hpp>
#include <gallai/solver/structure/roles.hpp>

namespace gallai {
namespace {

void add_structure(MatchingAnswer& answer, const Instance& instance,
                   const solver::Decomposition& found) {
  answer.parts = solver::gallai_edmonds(instance.graph(), found);
  if (const auto sides = given_sides(instance.raw())) {
    answer.block_form = solver::block_form(instance.graph(), *sides, found);
  }
}

void add_roles(MatchingAnswer& answer, const Graph& graph, const solver::Decomposition& found,
               bool certify, Budget& budget) {
  RolesCertificate evidence;
  answer.roles = solver::edge_roles(graph, found, budget, certify ? &evidence : nullptr);
  answer.unknown = !answer.roles;
  if (certify && answer.roles) answer.roles_certificate = std::move(evidence);
}

}  // namespace

MatchingAnswer solve_matching(const Instance& instance, const MatchingOptions& options) {
  const Stopwatch stopwatch;
  Budget budget(options.limits);
  const Graph& graph = instance.graph();
  const std::optional<solver::Decomposition> in_time = solver::try_decompose(graph, budget);
  if (!in_time)
    return {.solve_seconds = stopwatch.seconds(), .unknown = true, .has_maximum = false};
  const solver::Decomposition& found = *in_time;
  MatchingAnswer answer{solver::certify_matching(found)};
  if (options.structure) add_structure(answer, instance, found);
  if (options.roles) add_roles(answer, graph, found, options.certificate, budget);
  answer.solve_seconds = stopwatch.seconds();
  if (options.certificate && (answer.parts || answer.roles)) {
    // The parts are settled, so roles that ran out of time do not take their proof along.
    Budget unlimited;
    answer.parts_certificate =
        solver::try_certify_geography(graph, found, answer.unknown ? unlimited : budget);
    if (!answer.parts_certificate) {
      return {.maximum = std::move(answer.maximum),
              .solve_seconds = answer.solve_seconds,
              .unknown = true};
    }
  }
  return answer;
}

}  // namespace gallai
