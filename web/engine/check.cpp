// The main check, on the cases of `gallai verify geography-equivalence --random`, some at a time.

#include <algorithm>
#include <string>

#include <gallai/claims/catalogue.hpp>
#include <gallai/laboratory/campaign/counterexample.hpp>
#include <gallai/laboratory/campaign/examiner.hpp>
#include <gallai/records/graph_json.hpp>
#include <gallai/web/engine/engine.hpp>

namespace gallai::web {
namespace {

const lab::Claim& main_claim() { return claims::every_claim().front(); }

const lab::Mutants& planted_bugs() {
  static const lab::Mutants caught = [] {
    lab::Mutants all = claims::every_mutant();
    std::erase_if(all, [](const lab::Mutant& each) { return each.claim.id != main_claim().id; });
    return all;
  }();
  return caught;
}

Json case_json(const std::any& instance, const lab::Finding& finding) {
  const auto& graph = std::any_cast<const RawGraph&>(instance);
  Json shown{{"graph", to_node_link(graph)}, {"reason", finding.reason}};
  if (finding.start) shown["start"] = graph.name(*finding.start);
  return shown;
}

/// The failure as it was found, and after each step of the shrinker.
Json shrinking_json(lab::FailedCase failure, const lab::Claim& claim,
                    const lab::Selection& selection, Budget& budget) {
  Json steps = Json::array({case_json(failure.instance, failure.finding)});
  lab::Claim watched = claim;
  watched.test = [&](std::span<const std::any> one, Budget& limits, std::span<lab::Finding> found) {
    lab::run_test(claim, one, limits, found);
    if (found[0].failed()) steps.push_back(case_json(one[0], found[0]));
  };
  lab::shrink(failure, watched, selection, budget);
  return steps;
}

}  // namespace

Json describe_check() {
  Json bugs = Json::array();
  for (const lab::Mutant& each : planted_bugs())
    bugs.push_back({{"id", each.id}, {"bug", each.bug}});
  return {{"statement", main_claim().statement}, {"bugs", bugs}};
}

Json check(const Json& question) {
  const auto bug =
      std::ranges::find(planted_bugs(), question.at("bug").get<std::string>(), &lab::Mutant::id);
  const lab::Claim& claim = bug == planted_bugs().end() ? main_claim() : bug->claim;
  const lab::Selection selection = claim.fit(
      {.seed = question.at("seed"), .graph_class = {.bipartite = question.at("bipartite")}});
  const std::uint64_t first = question.at("first");
  const std::uint64_t end = first + question.at("count").get<std::uint64_t>();
  Budget budget;
  std::uint64_t starts = 0;
  std::uint64_t mixed = 0;
  lab::FailedCase last;
  for (std::uint64_t number = first; number < end && !last.finding.failed(); ++number) {
    last = {lab::sample_case(claim, selection, number), {}, number};
    lab::run_test(claim, {&last.instance, 1}, budget, {&last.finding, 1});
    if (budget.spent()) throw std::bad_alloc();  // Memory is its only limit.
    starts += claim.domain.size(last.instance);
    mixed += static_cast<std::uint64_t>(std::ranges::count(last.finding.notes, "mixed outcomes"));
  }
  return {{"graphs", last.number + 1 - first},
          {"starts", starts},
          {"mixed", mixed},
          {"last", case_json(last.instance, last.finding)},
          {"shrinking",
           last.finding.failed() ? shrinking_json(last, claim, selection, budget) : Json::array()}};
}

}  // namespace gallai::web
