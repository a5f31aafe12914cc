#include <gallai/laboratory/stress/stress.hpp>

#include <algorithm>
#include <atomic>
#include <map>
#include <memory>
#include <mutex>
#include <sstream>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/option.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/text/unicode.hpp>
#include <gallai/generators/ladder.hpp>
#include <gallai/laboratory/campaign/counterexample.hpp>
#include <gallai/laboratory/results/phrases.hpp>
#include <gallai/laboratory/results/saved.hpp>
#include <gallai/laboratory/stress/advice.hpp>
#include <gallai/laboratory/stress/fingerprint.hpp>
#include <gallai/laboratory/stress/generated.hpp>
#include <gallai/laboratory/stress/judge.hpp>
#include <gallai/system/host.hpp>

namespace gallai::lab {
namespace {

constexpr std::size_t kept_output_bytes = 2'000;
constexpr double most_shrink_seconds = 40;
constexpr double most_shrink_seconds_in_a_package = 5;  // It has the original too.
constexpr std::size_t most_batch_tries = 40;
constexpr std::uint64_t default_family_graphs = 100;

/// A failure is replayed so often, or until that has taken so long, to see whether it is sure.
constexpr std::uint64_t most_replays = 8;
constexpr double most_replay_seconds = 2;
constexpr int most_report_lines = 12;

/// What a failed finding keeps.
struct Evidence {
  Task task;
  Fault::Kind kind;
};

const Evidence& evidence_of(const FailedCase& failure) {
  return *std::any_cast<const std::shared_ptr<Evidence>&>(failure.finding.evidence);
}

bool exceeds_a_limit(Fault::Kind kind) {
  return kind == Fault::Kind::time_out || kind == Fault::Kind::memory;
}

CaseSize size_of(const RawGraph& graph) { return {graph.vertex_count, graph.edges.size()}; }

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
  finding.evidence = std::make_shared<Evidence>(Evidence{task, trial.fault->kind});
  return finding;
}

/// The state of one stress test, which its threads share.
class Tester {
 public:
  /// If `use` is set, it gets each task, and the program is not run.
  Tester(StressTest test, const RunOptions& options, std::function<Finding(const Task&)> use)
      : test_(std::move(test)),
        budget_(options.limits),
        on_note_(options.on_note),
        use_(std::move(use)),
        keeps_progress_(options.shard || !options.checkpoint.empty()) {
    Selection& selection = test_.selection;
    if (selection.graphs.empty()) {
      test_.cases.repeats = std::exchange(selection.reading.multigraph, {}) == true;
    }
    // A grid cannot be relabelled.
    if (test_.contestant.format == GraphFormat::grid && !selection.family.empty()) {
      selection.relabellings = 0;
    }
    if (!selection.family.empty() && !selection.random) selection.random = default_family_graphs;
    selection.validate();
    test_.contestant.validate();
    FirstCases first = first_cases(test_.contestant, test_.cases, selection, budget_);
    are_graphs_ = first.are_graphs;
    cases_.emplace(test_.contestant, test_.cases, selection, std::move(first));
  }

  /// The claim keeps `self` alive.
  static Experiment experiment(const std::shared_ptr<Tester>& self) {
    const StressTest& test = self->test_;
    Claim claim = self->are_graphs_ ? graph_claim(self) : text_claim(self);
    claim.refine = [self](Counterexample& found, const FailedCase& original, FailedCase shrunk,
                          Budget& budget) {
      if (self->shrinks_weights()) shrink_weights(self, found, shrunk, budget);
      self->describe(found, original, shrunk);
    };
    return {.run = {.kind = Run::Kind::stress,
                    .subject = shell_command(test.contestant.command),
                    .settings = self->settings(),
                    .cases = test.selection,
                    .digests = self->digests()},
            .claim = std::move(claim),
            .finish = [self](Result& result) { self->finish(result); }};
  }

 private:
  static Claim graph_claim(const std::shared_ptr<Tester>& self) {
    Domain<RawGraph> domain = graph_domain(self->cases_->range());
    domain.sample = [self](Random& random, const Scope& scope) {
      return self->cases_->sample(random, scope, self->budget_);
    };
    domain.shrinks = [self](const RawGraph& graph) {
      return self->may_shrink() && !self->shrinks_weights() ? self->cases_->shrinks(graph)
                                                            : generators::Shrinks<RawGraph>();
    };
    Claim claim =
        make_claim("stress", "", domain, generators::Ladder::rungs,
                   [self](const RawGraph& graph, Budget& budget) {
                     return self->unless_invalid([&] { return self->test(graph, budget); });
                   });
    // Past a program's limit nearly every rung times out, so a long stage would be a long wait.
    if (self->cases_->climbs()) claim.longest_stage = 4;
    claim.prepare = [self](RawGraph& graph) { self->cases_->prepare(graph); };
    claim.growth = self->cases_->growth();
    return self->as_stress_claim(std::move(claim));
  }

  static Claim text_claim(const std::shared_ptr<Tester>& self) {
    const Domain<std::string> domain{
        .sample =
            [self](Random&, const Scope& scope) {
              const StressTest& test = self->test_;
              return run_generator(test.contestant, test.cases.generator,
                                   generator_seed(test.selection.seed, scope.number),
                                   self->budget_);
            },
        .shrinks =
            [self](const std::string& text) {
              return self->may_shrink() ? self->cases_->shrinks(text, self->budget_)
                                        : generators::Shrinks<std::string>();
            },
        .size = [](const std::string& text) { return words_in(text).size(); },
        .save = [](const std::string& text) { return text; }};
    return self->as_stress_claim(make_claim("stress", "", domain, generators::Ladder::rungs,
                                            [self](const std::string& text, Budget& budget) {
                                              std::vector<RawGraph> graphs;
                                              if (self->are_graphs_)
                                                graphs.push_back(self->graph_in(text).value());
                                              return self->unless_invalid([&] {
                                                return self->attempt(graphs, text, budget);
                                              });
                                            }));
  }

  [[nodiscard]] Claim as_stress_claim(Claim claim) const {
    claim.shrink_seconds =
        test_.on_failure ? most_shrink_seconds_in_a_package : most_shrink_seconds;
    claim.exceptions_fail = false;
    return claim;
  }

  /// A graph's weights are drawn anew whenever it changes, so it is shrunk with them, as text.
  static void shrink_weights(const std::shared_ptr<Tester>& self, Counterexample& found,
                             FailedCase& failure, Budget& budget) {
    failure.instance = evidence_of(failure).task.input;
    const std::size_t steps = shrink(failure, text_claim(self), {}, budget);
    if (steps == 0) return;
    const RawGraph& graph = evidence_of(failure).task.graphs.front();
    found = {.reason = failure.finding.reason,
             .size = size_of(graph),
             .graph = graph,
             .details = failure.finding.details,
             .shrunk_from = found.size,
             .shrink_steps = steps};
  }

  [[nodiscard]] bool shrinks_weights() const {
    return test_.cases.weights && !test_.contestant.batch;
  }

  /// It is asked when shrinking begins.
  bool may_shrink() {
    shrinking_ = true;
    return !test_.on_failure || !has_exceeded_a_limit_;
  }

  [[nodiscard]] std::optional<RawGraph> graph_in(const std::string& text) const {
    std::optional<Listing> listing = read_listing(test_.contestant, text);
    if (!listing) return std::nullopt;
    listing->graph.directed = test_.selection.wanted_class().digraph;
    listing->graph.multigraph = test_.cases.repeats;
    return std::move(listing->graph);
  }

  /// Adds where the failure came from, since shrinking may lead away from the first fault.
  void describe(Counterexample& found, const FailedCase& original, const FailedCase& shrunk) {
    const Evidence& first = evidence_of(original);
    const Task& task = evidence_of(shrunk).task;
    if (const auto graph = are_graphs_ ? std::nullopt : graph_in(task.input)) {
      found.size = size_of(*graph);
      const std::optional<RawGraph> whole =
          found.shrunk_from ? graph_in(first.task.input) : std::nullopt;
      if (whole) found.shrunk_from = size_of(*whole);
    }
    if (first.task.input != task.input) {
      found.details.emplace_back("original_input", first.task.input);
      found.details.emplace_back("original_expected", first.task.expected);
    }
    const Selection& cases = test_.selection;
    if (!cases.exhaustive && cases.graphs.empty()) {
      const bool is_generated = !test_.cases.generator.empty();
      const std::uint64_t seed =
          is_generated ? generator_seed(cases.seed, original.number) : cases.seed;
      found.details.emplace_back("seed", std::to_string(seed));
      found.details.emplace_back("number", std::to_string(original.number + 1));
    }
    failed_ = task;
    if (test_.on_failure) {
      test_.on_failure({first.task, task, original.number, exceeds_a_limit(first.kind)});
    }
  }

  /// Runs the failure again, for a sanitizer's report and to see whether it is a matter of chance.
  void replay(std::vector<std::string>& remarks) {
    const Stopwatch stopwatch;
    std::uint64_t replays = 0;
    std::uint64_t failures = 0;
    for (; replays < most_replays && stopwatch.seconds() < most_replay_seconds; ++replays) {
      const Trial trial = try_program(test_.contestant, failed_, budget_);
      if (budget_.expired()) break;
      if (trial.fault && failures++ == 0) add_report(trial.run.errors, remarks);
    }
    if (failures == replays) return;
    remarks.push_back(fmt::format("the failure does not always recur: it did on {} of {}", failures,
                                  counted(replays, "replay")));
  }

  /// Shrinking may make an input that the problem does not allow. The reference or the checker may
  /// refuse that.
  Finding unless_invalid(const std::function<Finding()>& run) const {
    try {
      return run();
    } catch (const ProgramError&) {
      if (!shrinking_) throw;
      return Finding::skip();
    }
  }

  Finding test(const RawGraph& graph, Budget& budget) {
    if (!cases_->within_bounds(graph)) return Finding::skip("outside the bounds on edges");
    std::vector<RawGraph> graphs = cases_->input_for(graph, budget);
    Finding finding = attempt(graphs, cases_->input_text(graphs), budget);
    if (!finding.failed() || finding.details.front().second == "time-out") return finding;

    // Of a batch that fails, drop halves, quarters and so on, while it still fails so.
    for (std::size_t run = 1, tries = 0; graphs.size() > 1 && tries < most_batch_tries; ++run) {
      const generators::Runs runs{graphs.size()};
      if (run >= runs.count()) break;
      const auto [first, last] = runs[run];
      if (first == last) continue;
      std::vector<RawGraph> fewer = graphs;
      fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(first),
                  fewer.begin() + static_cast<std::ptrdiff_t>(last));
      ++tries;
      Finding again = attempt(fewer, cases_->input_text(fewer), budget);
      if (!again.failed() || again.details.front() != finding.details.front()) continue;
      finding = std::move(again);
      graphs = std::move(fewer);
      run = 0;
    }
    return finding;
  }

  Finding attempt(std::span<const RawGraph> graphs, const std::string& input, Budget& budget) {
    const Words& validator = test_.cases.validator;
    if (!validator.empty() && !is_valid(test_.contestant, validator, input, budget)) {
      return Finding::skip("refused by the validator");
    }
    const Task task = make_task(test_.references, test_.contestant, graphs, input, budget);
    if (budget.expired()) return {};
    if (use_) return use_(task);
    const Trial trial = try_program(test_.contestant, task, budget);
    if (budget.expired()) return {};
    if (trial.fault && exceeds_a_limit(trial.fault->kind)) has_exceeded_a_limit_ = true;
    const std::scoped_lock lock(mutex_);
    if (!slowest_ || trial.run.seconds > slowest_->seconds) {
      slowest_ = {trial.run.seconds};
      const auto add = [&](const RawGraph& graph) {
        slowest_->vertices += graph.vertex_count;
        slowest_->edges += graph.edges.size();
      };
      std::ranges::for_each(graphs, add);
      if (graphs.empty()) add(graph_in(input).value_or(RawGraph{}));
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
    Params all = test_.contestant.params();
    const char* otherwise = test_.cases.generator.empty() ? "domain" : "generator";
    all.emplace_back("cases", cases_->climbs() ? "ladder" : otherwise);
    for (auto& setting : params_of(options_of(test_.cases))) all.push_back(std::move(setting));
    if (test_.cases.repeats) all.emplace_back("multigraph", true);
    return all;
  }

  [[nodiscard]] Details digests() const {
    if (!keeps_progress_) return {};
    const Contestant& contestant = test_.contestant;
    return fingerprints({{"program", contestant.command},
                         {"reference", contestant.reference},
                         {"checker", contestant.checker},
                         {"generator", test_.cases.generator},
                         {"validator", test_.cases.validator}});
  }

  void finish(Result& result) {
    std::ranges::for_each(cases_->losses(), on_note_);
    Execution& execution = result.execution;
    if (!result.counterexample) {
      execution.slowest = slowest_;
      if (peak_bytes_ > 0) execution.peak_mib = static_cast<double>(peak_bytes_) / (1U << 20U);
      if (result.checked == 1 && result.skipped_as.contains(repeated_case)) {
        execution.remarks.emplace_back("hint: the generator ignores its last argument, the seed");
      }
      return;
    }
    if (test_.on_failure) return;
    replay(execution.remarks);
    if (!execution.remarks.empty()) return;  // That is no misunderstanding of the format.
    // The probes are plain graphs, which such a problem may not allow.
    const CaseOptions& cases = test_.cases;
    if (!cases.generator.empty() || !cases.validator.empty() || cases.weights) return;
    const bool edgeless = result.counterexample->size && result.counterexample->size->edges == 0U;
    if (const auto hint =
            advise(test_.references, test_.contestant, edgeless, budget_.remaining())) {
      execution.remarks.push_back("hint: " + *hint);
    }
  }

  StressTest test_;
  Budget budget_;  // For what runs outside the campaign's tests.
  NoteListener on_note_;
  std::function<Finding(const Task&)> use_;
  bool keeps_progress_;  // In a checkpoint or a shard, which must not outlive the programs.
  std::optional<StressCases> cases_;
  bool are_graphs_ = true;  // A generator's cases may be more.
  Task failed_;
  std::atomic<bool> has_exceeded_a_limit_ = false;
  std::atomic<bool> shrinking_ = false;

  std::mutex mutex_;  // Guards all that follows.
  std::optional<Execution::Slowest> slowest_;
  std::uint64_t peak_bytes_ = 0;
};

}  // namespace

Experiment stress_experiment(const StressTest& test, const RunOptions& options) {
  if (test.contestant.command.empty()) throw InputError("name the program, after --");
  return Tester::experiment(std::make_shared<Tester>(test, options, nullptr));
}

Result for_each_task(const StressTest& test, const RunOptions& options, const TaskSink& take) {
  // The tasks wait here, while their tickets pass through the campaign and so come in order.
  std::mutex mutex;
  std::map<std::uint64_t, Task> waiting;
  std::uint64_t tickets = 0;
  Experiment experiment =
      Tester::experiment(std::make_shared<Tester>(test, options, [&](const Task& task) {
        const std::scoped_lock lock(mutex);
        waiting[++tickets] = task;
        Finding finding;
        finding.text = fmt::format("{}\n", tickets);
        return finding;
      }));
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
  throw InputError("cannot export the cases: " + printable(listed(causes, causes.size())));
}

}  // namespace gallai::lab
