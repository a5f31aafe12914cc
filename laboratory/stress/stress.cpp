#include <gallai/laboratory/stress/stress.hpp>

#include <algorithm>
#include <memory>
#include <mutex>
#include <sstream>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/text/unicode.hpp>
#include <gallai/generators/ladder.hpp>
#include <gallai/laboratory/campaign/counterexample.hpp>
#include <gallai/laboratory/results/saved.hpp>
#include <gallai/laboratory/results/summary.hpp>
#include <gallai/laboratory/stress/fingerprint.hpp>
#include <gallai/laboratory/stress/programs.hpp>
#include <gallai/system/host.hpp>

namespace gallai::lab {
namespace {

constexpr std::size_t kept_output_bytes = 2'000;
constexpr double most_shrink_seconds = 40;
constexpr double most_shrink_seconds_in_a_package = 5;  // It has the original too.
constexpr std::uint64_t default_family_graphs = 100;

/// A failure is replayed so often, or until that has taken so long, to see whether it is sure.
constexpr std::uint64_t most_replays = 8;
constexpr double most_replay_seconds = 2;
constexpr int most_report_lines = 12;

/// What a failed finding keeps.
const Task& task_of(const FailedCase& failure) {
  return *std::any_cast<const std::shared_ptr<const Task>&>(failure.finding.evidence);
}

/// Of all the cases together, unless one is no graph even with its weights and queries left aside.
std::optional<CaseSize> size_of(const Contestant& contestant, const Batch& cases) {
  CaseSize size{0, 0};
  for (const FedCase& each : cases) {
    const auto listing = each.graph ? std::nullopt : read_listing(contestant, each.text);
    if (!each.graph && !listing) return std::nullopt;
    const RawGraph& graph = each.graph ? *each.graph : listing->graph;
    size = {size.size + graph.vertex_count, *size.edges + graph.edges.size()};
  }
  return size;
}

/// The first lines of a sanitizer's report, which say where the fault is.
void add_report(std::string_view errors, std::vector<std::string>& remarks) {
  const std::size_t found = std::min(errors.find("Sanitizer: "), errors.find("runtime error: "));
  if (found == std::string_view::npos) return;
  std::istringstream lines(std::string(errors.substr(errors.rfind('\n', found) + 1)));
  std::string line;
  for (int i = 0; i < most_report_lines && std::getline(lines, line) && !line.empty(); ++i) {
    remarks.push_back("| " + line);
  }
}

Finding finding_of(const Task& task, const Trial& trial) {
  if (!trial.fault) {
    const bool mixed = !task.answers.empty() && task.answers[0].find('N') != std::string::npos &&
                       task.answers[0].find('P') != std::string::npos;
    return Finding::holds().noting(mixed_outcomes, mixed);
  }
  Finding finding = Finding::fails(trial.fault->reason(), trial.fault->start);
  finding.details = {{"fault", trial.fault->name()},
                     {"input", task.input},
                     {"expected", task.expected},
                     {"output", formats::as_utf8(trial.run.output.substr(0, kept_output_bytes))}};
  if (!trial.fault->hint.empty()) finding.details.emplace_back("hint", trial.fault->hint);
  finding.evidence = std::make_shared<const Task>(task);
  return finding;
}

/// The test with its defaults filled in. Throws InputError if its settings contradict each other.
StressTest completed(StressTest test) {
  Selection& selection = test.selection;
  if (selection.graphs.empty()) {
    test.cases.repeats = std::exchange(selection.reading.multigraph, {}) == true;
  }
  // A grid cannot be relabelled.
  if (test.contestant.format == GraphFormat::grid && !selection.family.empty()) {
    selection.relabellings = 0;
  }
  if (!selection.family.empty() && !selection.random) selection.random = default_family_graphs;
  selection.validate();
  if (const std::string cause = test.contestant.contradiction(); !cause.empty())
    throw InputError(cause);
  return test;
}

/// The state of one stress test, which its threads share.
class Tester : public std::enable_shared_from_this<Tester> {
 public:
  Tester(const StressTest& test, const RunOptions& options)
      : test_(completed(test)),
        options_(options),
        budget_(options.limits),
        cases_(test_, budget_) {}

  std::function<Finding(const Task&)>
      use;  ///< If set, it gets each task, and the program is not run.
  std::function<void(const StressFailure&)> on_failure;

  /// It keeps the tester alive.
  Experiment experiment() {
    Claim claim = cases_.are_graphs() ? graph_claim() : batch_claim();
    claim.refine = std::bind_front(&Tester::refine, shared_from_this());
    return {.run = {.kind = Run::Kind::stress,
                    .subject = shell_command(contestant_.command),
                    .settings = settings(),
                    .cases = test_.selection,
                    .digests = digests()},
            .claim = std::move(claim),
            .finish = std::bind_front(&Tester::finish, shared_from_this())};
  }

 private:
  template <typename Case, typename Test>
  Claim stress_claim(const Domain<Case>& domain, Test test) {
    Claim claim = make_claim("stress", "", domain, generators::Ladder::rungs, test);
    const double seconds = on_failure ? most_shrink_seconds_in_a_package : most_shrink_seconds;
    // A batch shrinks twice: with its first graph, and then by its cases.
    claim.shrink_seconds = contestant_.batch && !test_.cases.weights ? seconds / 2 : seconds;
    claim.exceptions_fail = false;
    return claim;
  }

  Claim graph_claim() {
    Domain<RawGraph> domain = graph_domain(cases_.range());
    domain.sample = [this](Random& random, const Scope& scope) {
      return cases_.sample(random, scope, budget_);
    };
    // A graph's weights are drawn anew whenever it changes, so it is shrunk with them, in `refine`.
    domain.shrinks = [this](const RawGraph& graph) {
      return may_shrink() && !test_.cases.weights ? cases_.shrinks(graph)
                                                  : generators::Shrinks<RawGraph>();
    };
    Claim claim = stress_claim(domain, [this](const RawGraph& graph, Budget& budget) {
      if (!cases_.within_bounds(graph)) return Finding::skip("outside the bounds on edges");
      return attempt(cases_.input_for(graph, budget), budget);
    });
    // Past a program's limit nearly every rung times out, so a long stage would be a long wait.
    if (cases_.climbs()) claim.longest_stage = 4;
    claim.prepare = [this](RawGraph& graph) { cases_.prepare(graph); };
    claim.growth = cases_.growth();
    return claim;
  }

  /// About whole inputs, such as a generator prints.
  Claim batch_claim() {
    Domain<Batch> domain;
    domain.sample = [this](Random&, const Scope& scope) {
      return Batch{{run_generator(contestant_, test_.cases.generator, cases_.seed_of(scope.number),
                                  budget_)}};
    };
    domain.shrinks = [this](const Batch& cases) {
      return may_shrink() ? cases_.shrinks(cases, budget_) : generators::Shrinks<Batch>();
    };
    domain.size = [](const Batch& cases) { return words_in(cases.front().text).size(); };
    domain.save = [](const Batch& cases) { return cases.front().text; };
    return stress_claim(
        domain, [this](const Batch& cases, Budget& budget) { return attempt(cases, budget); });
  }

  /// It is asked when shrinking begins.
  bool may_shrink() {
    shrinking_ = true;
    return !on_failure || !has_exceeded_a_limit_;
  }

  /// Shrinks what the graph does not hold: the weights, and the other cases of a batch. Then adds
  /// where the failure came from, since shrinking may lead away from the first fault.
  void refine(Counterexample& found, const FailedCase& original, FailedCase shrunk,
              Budget& budget) {
    const Task& first = task_of(original);
    if (contestant_.batch || test_.cases.weights) {
      const std::optional<CaseSize> before = found.shrunk_from ? found.shrunk_from : found.size;
      shrunk.instance = task_of(shrunk).cases;
      const std::size_t steps = found.shrink_steps + shrink(shrunk, batch_claim(), {}, budget);
      found = {.reason = shrunk.finding.reason,
               .details = shrunk.finding.details,
               .shrink_steps = steps};
      if (steps > 0) found.shrunk_from = before;
      describe_graph(found, *task_of(shrunk).cases.front().graph, shrunk.finding.start);
    }
    failed_ = task_of(shrunk);
    if (const auto size = found.graph ? std::nullopt : size_of(contestant_, failed_.cases)) {
      found.size = size;
      if (found.shrunk_from)
        found.shrunk_from = size_of(contestant_, first.cases).value_or(*found.shrunk_from);
    }
    if (first.input != failed_.input) {
      found.details.emplace_back("original_input", first.input);
      found.details.emplace_back("original_expected", first.expected);
    }
    const Selection& cases = test_.selection;
    if (!cases.exhaustive && cases.graphs.empty()) {
      const std::uint64_t seed =
          test_.cases.generator.empty() ? cases.seed : cases_.seed_of(original.number);
      found.details.emplace_back("seed", std::to_string(seed));
      found.details.emplace_back("number", std::to_string(original.number + 1));
    }
    if (on_failure) on_failure({first, failed_, original.number, has_exceeded_a_limit_});
  }

  /// Runs the failure again, for a sanitizer's report and to see whether it is a matter of chance.
  void replay(std::vector<std::string>& remarks) {
    const Stopwatch stopwatch;
    std::uint64_t replays = 0;
    std::uint64_t failures = 0;
    for (; replays < most_replays && stopwatch.seconds() < most_replay_seconds; ++replays) {
      const Trial trial = try_program(contestant_, failed_, budget_);
      if (budget_.expired()) break;
      if (trial.fault && failures++ == 0) add_report(trial.run.errors, remarks);
    }
    if (failures == replays) return;
    remarks.push_back(fmt::format("the failure does not always recur: it did on {} of {}", failures,
                                  counted(replays, "replay")));
  }

  Finding attempt(const Batch& cases, Budget& budget) {
    const Words& validator = test_.cases.validator;
    try {
      if (!validator.empty() &&
          !is_valid(contestant_, validator, input_text(contestant_, cases), budget)) {
        return Finding::skip("refused by the validator");
      }
      const Task task = make_task(contestant_, cases, budget);
      if (budget.expired()) return {};
      return use ? use(task) : judge(task, budget);
    } catch (const ProgramError&) {
      // Shrinking may make an input that the problem does not allow, and that the reference or the
      // checker refuses.
      if (!shrinking_) throw;
      return Finding::skip();
    }
  }

  Finding judge(const Task& task, Budget& budget) {
    const Trial trial = try_program(contestant_, task, budget);
    if (budget.expired()) return {};
    if (trial.fault && trial.fault->exceeds_a_limit()) has_exceeded_a_limit_ = true;
    const std::scoped_lock lock(mutex_);
    if (!slowest_ || trial.run.seconds > slowest_->seconds) {
      const CaseSize size = size_of(contestant_, task.cases).value_or(CaseSize{0, 0});
      slowest_ = {trial.run.seconds, size.size, *size.edges};
    }
    peak_bytes_ = std::max(peak_bytes_, trial.run.peak_bytes);
    Finding finding = finding_of(task, trial);
    // A generator may ignore its seed, or have few cases to give.
    if (!test_.cases.generator.empty()) {
      finding.notes = {std::string(input_label) + digest_text(digest_of_text(task.input))};
    }
    return finding;
  }

  [[nodiscard]] Params settings() {
    Params all = contestant_.params();
    const char* otherwise = test_.cases.generator.empty() ? "domain" : "generator";
    all.emplace_back("cases", cases_.climbs() ? "ladder" : otherwise);
    for (auto& setting : params_of(options_of(test_.cases))) all.push_back(std::move(setting));
    if (test_.cases.repeats) all.emplace_back("multigraph", true);
    return all;
  }

  [[nodiscard]] Details digests() const {
    // A checkpoint or a shard must not outlive the programs.
    if (!options_.shard && options_.checkpoint.empty()) return {};
    return fingerprints({{"program", contestant_.command},
                         {"reference", contestant_.reference},
                         {"checker", contestant_.checker},
                         {"generator", test_.cases.generator},
                         {"validator", test_.cases.validator}});
  }

  void finish(Result& result) {
    cases_.note_losses(options_.on_note);
    Execution& execution = result.execution;
    if (!result.counterexample) {
      execution.slowest = slowest_;
      if (peak_bytes_ > 0) execution.peak_mib = static_cast<double>(peak_bytes_) / (1U << 20U);
      if (result.checked == 1 && result.skipped_as.contains(repeated_case)) {
        execution.remarks.emplace_back("hint: the generator ignores its last argument, the seed");
      }
      return;
    }
    if (on_failure) return;
    replay(execution.remarks);
    if (!execution.remarks.empty()) return;  // That is no misunderstanding of the format.
    // The probes are plain graphs, which such a problem may not allow.
    const CaseOptions& cases = test_.cases;
    if (!cases.generator.empty() || !cases.validator.empty() || cases.weights) return;
    const bool edgeless = result.counterexample->size && result.counterexample->size->edges == 0U;
    if (const auto hint = advise(contestant_, edgeless, budget_.remaining())) {
      execution.remarks.push_back("hint: " + *hint);
    }
  }

  StressTest test_;
  const Contestant& contestant_ = test_.contestant;
  RunOptions options_;
  Budget budget_;  // For what runs outside the campaign's tests.
  StressCases cases_;
  Task failed_;
  std::atomic<bool> has_exceeded_a_limit_ = false;
  std::atomic<bool> shrinking_ = false;

  std::mutex mutex_;  // Guards all that follows.
  std::optional<Execution::Slowest> slowest_;
  std::uint64_t peak_bytes_ = 0;
};

}  // namespace

Experiment stress_experiment(const StressTest& test, const RunOptions& options,
                             std::function<void(const StressFailure&)> on_failure) {
  if (test.contestant.command.empty()) throw InputError("name the program, after --");
  const auto tester = std::make_shared<Tester>(test, options);
  tester->on_failure = std::move(on_failure);
  return tester->experiment();
}

Result for_each_task(const StressTest& test, const RunOptions& options, const TaskSink& take) {
  // The tasks wait here, while their tickets pass through the campaign and so come in order.
  std::mutex mutex;
  std::map<std::uint64_t, Task> waiting;
  std::uint64_t tickets = 0;
  const auto tester = std::make_shared<Tester>(test, options);
  tester->use = [&](const Task& task) {
    const std::scoped_lock lock(mutex);
    waiting[++tickets] = task;
    Finding finding;
    finding.text = fmt::format("{}\n", tickets);
    return finding;
  };
  Experiment experiment = tester->experiment();
  std::string source = experiment.run.setting("cases");
  if (source == "domain") source = test.selection.family.empty() ? "graph" : test.selection.family;
  experiment.claim.numbers_texts = true;
  experiment.on_text = [&](std::string_view text) {
    std::istringstream pairs{std::string(text)};
    for (std::uint64_t number = 0, ticket = 0; pairs >> number >> ticket;) {
      const std::scoped_lock lock(mutex);
      take(waiting.extract(ticket).mapped(), source, number);
    }
  };
  Result result = run_experiment(std::move(experiment), options);
  const std::vector<std::string> causes = why_nothing_was_checked(result);
  if (causes.empty()) return result;
  throw InputError("cannot export the cases: " + printable(listed(causes)));
}

}  // namespace gallai::lab
