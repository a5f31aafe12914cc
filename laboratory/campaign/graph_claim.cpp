#include <gallai/core/error.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/laboratory/campaign/experiment.hpp>
#include <gallai/laboratory/results/summary.hpp>

namespace gallai {

lab::Claim lab::engine_claim(const GraphClaim& claim) {
  if (claim.id.empty() || !claim.test || claim.max_vertices == 0) {
    throw InputError("the claim " + in_quotes(claim.id) +
                     " needs an id, a test, and a `max_vertices` of at least 1");
  }
  const GraphRange range{.graph_class = generators::parse_class(claim.graph_class),
                         .max_vertices = claim.max_vertices,
                         .ceiling = max_vertices,
                         .raw = true};
  // A test that knows no budget may be slow, so the clock is read before each graph.
  return make_claim(claim.id, claim.statement, graph_domain(range), claim.random,
                    [test = claim.test](const RawGraph& graph, Budget& budget) {
                      return budget.expired() ? Finding::skip() : Finding(test(Instance(graph)));
                    });
}

Verification verify(const GraphClaim& claim, const VerifyOptions& options) {
  const lab::Selection selection{
      .random = options.random, .exhaustive = options.exhaustive, .seed = options.seed};
  selection.validate();
  const lab::Result result =
      lab::run_experiment({{.subject = claim.id, .statement = claim.statement, .cases = selection},
                           lab::engine_claim(claim)},
                          {.jobs = options.jobs, .limits = options.limits});
  Verification found{.checked = result.checked, .summary = lab::summarise(result)};
  if (result.status == lab::Status::holds) found.status = Verification::Status::holds;
  if (result.status == lab::Status::fails) found.status = Verification::Status::fails;
  if (result.counterexample) found.counterexample = result.counterexample->graph;
  return found;
}

}  // namespace gallai
