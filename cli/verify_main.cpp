#include <gallai/cli/verify_main.hpp>

#include <algorithm>

#include <fmt/core.h>

#include <gallai/cli/laboratory.hpp>
#include <gallai/core/error.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/laboratory/stress/fingerprint.hpp>

namespace gallai {
namespace {

/// Without `--case-timeout`, a test hangs once it has taken a third of the time limit, which leaves
/// time to shrink its graph and to confirm that. But one that has run for a moment may only be
/// slow, and nobody wants to wait for ever.
double hang_seconds(const Limits& limits) {
  constexpr double least = 1;
  constexpr double most = 60;
  return limits.seconds ? std::clamp(*limits.seconds / 3, least, most) : most;
}

cli::ExitCode verify_own(cli::Command& command, const std::vector<GraphClaim>& given) {
  Words ids;
  bool list = false;
  cli::CampaignFlags campaign;
  cli::ResultFlags results{.verifier = {cli::invocation().front()}};
  lab::RunOptions& options = campaign.options;
  command.add(cli::positional("CLAIM", ids, "The claims to check; all if none is named"));
  command.add(cli::flag("list", list, "List the claims"));
  campaign.add_to(command);
  command.add(
      cli::value("case_timeout", "SECONDS", options.case_seconds,
                 "A longer test hangs, and fails (default: 60, or a third of the time limit)"));
  command.add(cli::value("save", "PREFIX", results.save, "Save a counterexample as PREFIX.json"));
  command.add(options_of(results.output));
  command.example(cli::invocation().front() + " --exhaustive 8");
  command.parse();

  lab::Claims claims;
  for (const GraphClaim& claim : given) {
    if (std::ranges::count(claims, claim.id, &lab::Claim::id) != 0) {
      throw InputError("two claims have the id " + in_quotes(claim.id));
    }
    claims.push_back(lab::engine_claim(claim));
  }
  if (list) return cli::list_claims(claims, results.output);
  std::vector<lab::Experiment> experiments =
      lab::claim_experiments(claims, ids, campaign.selection(), cli::note);
  if (options.case_seconds == 0.0) throw InputError("--case-timeout needs more than 0 seconds");
  options.survive_crashes = true;
  options.case_seconds = options.case_seconds.value_or(hang_seconds(options.limits));
  results.verifier.push_back(fmt::format("--case-timeout={:.3g}", *options.case_seconds));
  if (options.shard || !options.checkpoint.empty()) {
    const lab::Details digests = lab::own_fingerprints();
    for (lab::Experiment& experiment : experiments) experiment.run.digests = digests;
  }
  return cli::run_and_print(std::move(experiments), options, results);
}

}  // namespace

int verify_main(int argc, char** argv, const std::vector<GraphClaim>& claims) {
  return cli::run_as_program(argc > 0 ? argv[0] : "verify",
                             "Looks for graphs on which these claims fail.",
                             {argv, static_cast<std::size_t>(argc)},
                             [&](cli::Command& command) { return verify_own(command, claims); });
}

}  // namespace gallai
