#include <gallai/cli/verify_main.hpp>

#include <algorithm>

#include <fmt/core.h>

#include <gallai/cli/laboratory.hpp>
#include <gallai/cli/program.hpp>
#include <gallai/core/error.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/laboratory/campaign/experiment.hpp>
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

struct OwnFlags {
  std::vector<std::string> ids;
  bool list = false;
  cli::CampaignFlags campaign;
  cli::ResultFlags results;
};

cli::ExitCode verify_own(const std::vector<GraphClaim>& given, OwnFlags& flags) {
  lab::Claims claims;
  for (const GraphClaim& claim : given) {
    if (std::ranges::count(claims, claim.id, &lab::Claim::id) != 0) {
      throw InputError("two claims have the id " + in_quotes(claim.id));
    }
    claims.push_back(lab::engine_claim(claim));
  }
  if (flags.list) return cli::list_claims(claims, flags.results.output);
  std::vector<lab::Experiment> experiments =
      lab::claim_experiments(claims, flags.ids, flags.campaign.selection(), cli::note);
  lab::RunOptions& options = flags.campaign.options;
  if (options.case_seconds == 0.0) throw InputError("--case-timeout needs more than 0 seconds");
  options.survive_crashes = true;
  options.case_seconds = options.case_seconds.value_or(hang_seconds(options.limits));
  flags.results.verifier.push_back(fmt::format("--case-timeout={:.3g}", *options.case_seconds));
  if (options.shard || !options.checkpoint.empty()) {
    const lab::Details digests = lab::own_fingerprints();
    for (lab::Experiment& experiment : experiments) experiment.run.digests = digests;
  }
  return cli::run_and_print(std::move(experiments), options, flags.results);
}

}  // namespace

int verify_main(int argc, char** argv, const std::vector<GraphClaim>& claims) {
  const std::string name = argc > 0 ? argv[0] : "verify";
  const auto describe = [&](cli::Command& program) {
    auto& flags = program.arguments<OwnFlags>();
    flags.results.verifier = {name};
    program.option("CLAIM", "", flags.ids, "The claims to check; all if none is named");
    program.flag("--list", flags.list, "List the claims");
    flags.campaign.add_to(program);
    program.option("--case-timeout", "SECONDS", flags.campaign.options.case_seconds,
                   "A longer test hangs, and fails (default: 60, or a third of the time limit)");
    program.option("--save", "PREFIX", flags.results.save, "Save a counterexample as PREFIX.json");
    flags.results.output.add_to(program);
    program.example(name + " --exhaustive 8");
    program.action([&claims, &flags] { return verify_own(claims, flags); });
  };
  return cli::run_as_program(name, "Looks for graphs on which these claims fail.",
                             {argv, static_cast<std::size_t>(argc)}, describe);
}

}  // namespace gallai
