#include <gallai/laboratory/stress/stress.hpp>

#include <algorithm>
#include <atomic>
#include <memory>
#include <mutex>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/option.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/text/unicode.hpp>
#include <gallai/generators/ladder.hpp>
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
constexpr std::size_t most_batch_tries = 40;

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
    selection.validate();
    test_.contestant.validate();
    std::optional<std::vector<RawGraph>> samples = std::vector<RawGraph>();
    if (!test_.cases.generator.empty()) {
      samples = first_graphs(test_.contestant, test_.cases, selection, budget_);
    }
    if (samples) cases_.emplace(test_.contestant, test_.cases, selection, std::move(*samples));
  }

  /// The claim keeps `self` alive.
  static Experiment experiment(const std::shared_ptr<Tester>& self) {
    const StressTest& test = self->test_;
    Claim claim = self->cases_ ? graph_claim(self) : text_claim(self);
    claim.shrink_seconds = most_shrink_seconds;
    claim.exceptions_fail = false;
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
      self->shrinking_ = true;
      return self->cases_->shrinks(graph);
    };
    Claim claim =
        make_claim("stress", "", domain, generators::Ladder::rungs,
                   [self](const RawGraph& graph, Budget& budget) {
                     return self->unless_invalid([&] { return self->test(graph, budget); });
                   });
    // Past a program's limit nearly every rung times out, so a long stage would be a long wait.
    if (self->cases_->climbs()) claim.longest_stage = 4;
    claim.prepare = [self](RawGraph& graph) { self->cases_->prepare(graph); };
    return claim;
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
              self->shrinking_ = true;
              return text_shrinks(text);
            },
        .size = [](const std::string& text) { return words_in(text).size(); },
        .save = [](const std::string& text) { return text; }};
    return make_claim("stress", "", domain, generators::Ladder::rungs,
                      [self](const std::string& text, Budget& budget) {
                        return self->unless_invalid([&] {
                          const Task task = make_task(self->test_.contestant, text, budget);
                          return self->attempt(task, {}, budget);
                        });
                      });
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
    Finding finding = attempt(graphs, budget);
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
      Finding again = attempt(fewer, budget);
      if (!again.failed() || again.details.front() != finding.details.front()) continue;
      finding = std::move(again);
      graphs = std::move(fewer);
      run = 0;
    }
    return finding;
  }

  Finding attempt(std::span<const RawGraph> graphs, Budget& budget) {
    Execution::Slowest size;
    for (const RawGraph& graph : graphs) {
      size.vertices += graph.vertex_count;
      size.edges += graph.edges.size();
    }
    return attempt(make_task(test_.references, test_.contestant, graphs, budget), size, budget);
  }

  Finding attempt(const Task& task, Execution::Slowest size, Budget& budget) {
    if (budget.expired()) return {};
    if (use_) return use_(task);
    const Trial trial = try_program(test_.contestant, task, budget);
    if (budget.expired()) return {};
    size.seconds = trial.run.seconds;
    const std::scoped_lock lock(mutex_);
    if (!slowest_ || size.seconds > slowest_->seconds) slowest_ = size;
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
    all.emplace_back("cases", cases_ && cases_->climbs() ? "ladder" : otherwise);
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
                         {"generator", test_.cases.generator}});
  }

  void finish(Result& result) const {
    if (cases_) std::ranges::for_each(cases_->losses(), on_note_);
    Execution& execution = result.execution;
    if (!result.counterexample) {
      execution.slowest = slowest_;
      if (peak_bytes_ > 0) execution.peak_mib = static_cast<double>(peak_bytes_) / (1U << 20U);
      if (result.checked == 1 && result.skipped_as.contains(repeated_case)) {
        execution.remarks.emplace_back("hint: the generator ignores its last argument, the seed");
      }
      return;
    }
    if (!test_.cases.generator.empty()) return;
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
  std::optional<StressCases> cases_;  // Not set if the generator's cases are more than graphs.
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

Experiment task_experiment(const StressTest& test, const RunOptions& options,
                           std::function<Finding(const Task&)> use) {
  return Tester::experiment(std::make_shared<Tester>(test, options, std::move(use)));
}

}  // namespace gallai::lab
