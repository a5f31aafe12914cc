
#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <stdexcept>
#include <string>

#include <gtest/gtest.h>

#include <gallai/claims/geography/faulty_matchers.hpp>
#include <gallai/claims/geography/geography_claims.hpp>
#include <gallai/laboratory/campaign/experiment.hpp>
#include <gallai/laboratory/campaign/merge.hpp>
#include <gallai/laboratory/results/saved.hpp>
#include <gallai/records/record.hpp>

namespace gallai::claims {
namespace {

Record record_of(const Claim& claim, const Selection& selection, const RunOptions& options = {}) {
  return as_record(run_experiment({{.cases = selection}, claim}, options));
}

Claim equivalence_of(const GeographySolver& solver) {
  return find_claim(geography_claims(solver), "geography-equivalence");
}

/// With only the largest cases, so that only shrinking can lead to a small counterexample.
Claim large_cases_of(Claim claim) {
  claim.domain.sample = [sample = claim.domain.sample](Random& random, Scope scope) {
    scope.size = 100;
    return sample(random, scope);
  };
  return claim;
}

GeographySolver with_flaws(EdmondsFlaw edmonds, KuhnFlaw kuhn) {
  GeographySolver solver;
  solver.decompose = [=](const Graph& graph, const solver::Plan&) {
    return flawed_edmonds(graph, edmonds);
  };
  solver.kuhn = [=](const Graph& graph, std::span<const Side> sides, Budget&) {
    return flawed_kuhn(graph, sides, kuhn);
  };
  return solver;
}

/// Numbers below 1000, which shrink by one and have sizes by tens.
Domain<int> numbers() {
  return {.noun = "number",
          .sample = [](Random& random, const Scope&) { return random.between(0, 999); },
          .enumerate = [](std::uint64_t size) { return std::vector{static_cast<int>(size) * 10}; },
          .shrinks = [](int n) { return n > 0 ? std::vector{n - 1} : std::vector<int>{}; },
          .size = [](int n) { return static_cast<std::uint64_t>(n / 10); },
          .save = [](int n) { return std::to_string(n); },
          .largest = 20};
}

Claim all_below(int bound) {
  return make_claim("small", "", numbers(), 5'000, [bound](int n) {
    return n < bound ? Finding::holds() : Finding::fails("large");
  });
}

TEST(Campaign, ShrinksAPlantedBugFromTwentyVerticesToAtMostSix) {
  for (const EdmondsFlaw flaw : {EdmondsFlaw::greedy, EdmondsFlaw::no_blossoms}) {
    const Claim claim = large_cases_of(equivalence_of(with_flaws(flaw, KuhnFlaw::none)));
    const Json found = record_of(claim, {}).result.at("counterexample");
    EXPECT_GE(found.at("shrunk_from").at("vertices"), 15);
    EXPECT_LE(found.at("vertices"), 6);
  }
}

TEST(Campaign, PassesTheMutantsMatchersWhenTheyHaveNoFlaw) {
  const GeographySolver sound = with_flaws(EdmondsFlaw::none, KuhnFlaw::none);
  const Selection selection{.random = 2'000, .max_vertices = 12};
  EXPECT_EQ(record_of(equivalence_of(sound), selection).result["status"], "holds");
}

TEST(Campaign, GivesOneResultForAnyThreadsAndShardsEvenIfItFails) {
  const Claim mutant = equivalence_of(with_flaws(EdmondsFlaw::short_paths, KuhnFlaw::none));
  const std::vector<std::pair<Claim, Selection>> runs{
      {mutant, {}},
      {mutant, {.exhaustive = 8, .relabellings = 3}},
      {all_below(995), {}},
      {all_below(55), {.exhaustive = 9}}};
  for (const auto& [claim, selection] : runs) {
    const Json alone = record_of(claim, selection, {.jobs = 1}).result;
    ASSERT_EQ(alone["status"], "fails");
    EXPECT_EQ(record_of(claim, selection, {.jobs = 5}).result, alone);
    const std::string path = testing::TempDir() + "gallai-campaign-shards.json";
    std::ofstream shards(path);
    for (const std::uint64_t index : {2U, 0U, 1U}) {
      shards << to_line(record_of(claim, selection, {.shard = Shard{index, 3}})) << std::flush;
    }
    EXPECT_EQ(as_record(merge_files({&path, 1}).at(0)).result, alone);
    std::remove(path.c_str());
  }
}

TEST(Campaign, ShrinksAndListsTheCasesOfAnyDomain) {
  EXPECT_EQ(record_of(all_below(500), {}).result["counterexample"]["case"], "500");
  const Json listed = record_of(all_below(55), {.exhaustive = 9}).result;
  EXPECT_EQ(listed["counterexample"]["case"], "60");
  EXPECT_EQ(listed["checked"], 6);
}

TEST(Campaign, BlamesAnExceptionOnItsCase) {
  const Claim claim = make_claim("throws", "", numbers(), 5'000, [](int n) {
    if (n >= 998) throw std::logic_error("too large");
    return Finding::holds();
  });
  EXPECT_EQ(record_of(claim, {}).result["counterexample"]["case"], "998");
}

TEST(Campaign, KeepsAnExceptionThatOnlyABatchThrows) {
  Claim claim = all_below(1000);
  claim.test = [](std::span<const std::any> cases, Budget&, std::span<Finding> findings) {
    if (cases.size() > 1) throw std::logic_error("too many");
    findings[0] = {};
  };
  EXPECT_EQ(record_of(claim, {}).result["status"], "fails");
}

TEST(Campaign, ShrinksACrashLikeAnyFailure) {
  const Claim claim = make_claim("crashes", "", graph_domain(), 500, [](const Graph& graph) {
    if (graph.edge_count() >= 7) std::raise(SIGSEGV);
    return Finding::holds();
  });
  Json result = record_of(claim, {}, {.survive_crashes = true}).result;
  EXPECT_EQ(result["status"], "fails");
  EXPECT_EQ(result["counterexample"]["fault"], "crash");
  EXPECT_EQ(result["counterexample"]["edges"], 7);
}

TEST(Campaign, FailsOnACrashThatDoesNotComeAgain) {
  const Claim claim = make_claim("wears out", "", numbers(), 5'000, [](int) {
    static std::atomic<int> calls = 0;
    if (++calls == 1'000) std::abort();  // More than one batch holds.
    return Finding::holds();
  });
  Json result = record_of(claim, {}, {.survive_crashes = true}).result;
  EXPECT_EQ(result["status"], "fails");
  EXPECT_EQ(result["counterexample"]["fault"], "crash");
  EXPECT_FALSE(result["counterexample"].contains("case"));
}

TEST(Campaign, GivesTheSameResultFromACopyOfTheProcess) {
  const Claim mutant = equivalence_of(with_flaws(EdmondsFlaw::short_paths, KuhnFlaw::none));
  const Selection selection{.graph_class = {.bipartite = true}};
  EXPECT_EQ(record_of(mutant, selection, {.survive_crashes = true}).result,
            record_of(mutant, selection).result);
}

TEST(Campaign, ReportsItsProgressAndCanBeCancelled) {
  std::atomic<std::uint64_t> done = 0;
  const Limits limits{.cancelled = [&] { return done > 100; },
                      .on_progress = [&](const ProgressReport& now) { done = now.done; }};
  Json result = record_of(all_below(1000), {}, {.limits = limits}).result;
  EXPECT_EQ(result["status"], "unknown");
  EXPECT_GT(done, 100U);
  EXPECT_LT(result["checked"], 1'000);
}

TEST(Campaign, StreamsTextsInTheOrderOfTheirCases) {
  const auto stream = [](std::uint64_t jobs) {
    const auto spell = [](int n) {
      Finding finding;
      finding.text = std::to_string(n) + " ";
      return finding;
    };
    std::string all;
    run_experiments({{.run = {.kind = lab::Run::Kind::find},
                      .claim = make_claim("texts", "", numbers(), 5'000, spell),
                      .on_text = [&](std::string_view text) { all += text; }}},
                    {.jobs = jobs}, [](const Result&) {});
    return all;
  };
  EXPECT_EQ(std::ranges::count(stream(1), ' '), 5'000);
  EXPECT_EQ(stream(5), stream(1));
}

TEST(Campaign, IsUnknownIfTheTestCannotTellOnOneCase) {
  const Claim claim = make_claim("unsure", "", numbers(), 1, [](int n) {
    return n == 30 ? Finding::undecided("too close to call") : Finding::holds();
  });
  Json result = record_of(claim, {.exhaustive = 9}).result;
  EXPECT_EQ(result["status"], "unknown");
  EXPECT_EQ(result["checked"], 8);
}

TEST(Campaign, FailsIfEveryCaseWasSkipped) {
  const Claim claim = make_claim("idle", "", numbers(), 50, [](int) { return Finding::skip(); });
  const Json result = record_of(claim, {}).result;
  EXPECT_EQ(result["status"], "fails");
  EXPECT_EQ(result["skipped"], 50);
}

TEST(Campaign, IgnoresWhatWasFoundOnASpentBudget) {
  const Claim claim = make_claim("greedy", "", numbers(), 50, [](int, Budget& budget) {
    return budget.affords(~std::uint64_t{0}) ? Finding::holds() : Finding::fails("no memory");
  });
  EXPECT_EQ(record_of(claim, {}).result["status"], "unknown");
}

}  // namespace
}  // namespace gallai::claims
