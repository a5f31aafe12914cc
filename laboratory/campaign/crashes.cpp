#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <cstdlib>
#include <list>
#include <memory>
#include <mutex>
#include <thread>
#include <utility>

#include <fmt/core.h>

#include <gallai/laboratory/campaign/campaign.hpp>
#include <gallai/laboratory/campaign/counterexample.hpp>
#include <gallai/laboratory/campaign/examiner.hpp>
#include <gallai/laboratory/campaign/source.hpp>
#include <gallai/laboratory/results/saved.hpp>
#include <gallai/records/graph_json.hpp>
#include <gallai/records/record.hpp>
#include <gallai/system/forked.hpp>

namespace gallai::lab {
namespace {

/// Each step that shrinks a hang costs a time-out, so those are this much shorter. The last case is
/// then given the whole time.
constexpr double shrinking_haste = 20;

std::string message(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json finding_json(const Finding& finding) {
  return {finding.status, finding.reason,        finding.start.value_or(no_vertex),
          finding.notes,  Json(finding.details), finding.shown_as};
}

Finding finding_from(const Json& json) {
  Finding finding;
  json[0].get_to(finding.status);
  json[1].get_to(finding.reason);
  if (json[2] != no_vertex) finding.start = json[2].get<Vertex>();
  json[3].get_to(finding.notes);
  json[4].get_to(finding.details);
  json[5].get_to(finding.shown_as);
  return finding;
}

Finding faulted(const char* fault, const std::string& how) {
  Finding failure = Finding::fails("the test " + how);
  failure.details = {{"fault", fault}};
  return failure;
}

Finding timed_out(double seconds) {
  return faulted("time-out", fmt::format("still ran after {:.3g} s", seconds));
}

/// Times the test of each case. Nothing can stop a thread that hangs, so then the process ends.
class CaseTimer {
 public:
  using Farewell = std::function<void(const std::any& instance)>;

  CaseTimer(double seconds, Farewell farewell)
      : seconds_(seconds),
        farewell_(std::move(farewell)),
        watcher_([this](std::stop_token stop) { watch(std::move(stop)); }) {}

  void test(const Claim& claim, std::span<const std::any> cases, Budget& budget,
            std::span<Finding> findings) {
    for (std::size_t i = 0; i < cases.size(); ++i) {
      std::unique_lock lock(mutex_);
      const auto call = calls_.emplace(calls_.end(), &cases[i], Stopwatch());
      lock.unlock();
      run_test(claim, cases.subspan(i, 1), budget, findings.subspan(i, 1));
      lock.lock();
      calls_.erase(call);
    }
  }

 private:
  void watch(std::stop_token stop) {
    const std::chrono::duration<double> pause(std::min(seconds_, 1.0) / 10);
    std::condition_variable_any sleeper;
    std::unique_lock lock(mutex_);
    while (!sleeper.wait_for(lock, stop, pause, [&] { return stop.stop_requested(); })) {
      if (calls_.empty() || calls_.front().second.seconds() < seconds_) continue;
      farewell_(*calls_.front().first);
      std::_Exit(EXIT_FAILURE);
    }
  }

  double seconds_;
  Farewell farewell_;
  std::mutex mutex_;
  std::list<std::pair<const std::any*, Stopwatch>> calls_;  // The oldest is first.
  std::jthread watcher_;
};

Claim timed(Claim claim, std::optional<double> seconds, CaseTimer::Farewell farewell) {
  if (!seconds) return claim;
  claim.test = std::bind_front(&CaseTimer::test,
                               std::make_shared<CaseTimer>(*seconds, std::move(farewell)), claim);
  return claim;
}

void test_apart(const Claim& claim, std::optional<double> seconds, std::span<const std::any> cases,
                Budget& budget, std::span<Finding> findings) {
  if (budget.expired()) return;
  std::size_t received = 0;
  bool hung = false;
  const std::optional<std::string> crash = run_forked(
      [&](const LineWriter& send) {
        silence_errors();  // The first crash has had its say.
        run_test(timed(claim, seconds, [&](const std::any&) { send({}); }), cases, budget,
                 findings);
        if (budget.spent()) return;
        for (const Finding& finding : findings) send(message(finding_json(finding)));
      },
      [&](std::string_view line) {
        hung = line.empty();
        if (!hung) findings[received++] = finding_from(Json::parse(line));
      });
  if (!crash) {
    if (received < cases.size()) budget.spend();
    return;
  }
  assign_blame(hung ? timed_out(*seconds) : faulted("crash", *crash), cases, findings,
               [&](auto one, auto finding) { test_apart(claim, seconds, one, budget, finding); });
}

Failure explained_hang(const RawGraph& graph, const Claim& claim, Selection selection,
                       double seconds) {
  const Failure whole{{graph.vertex_count, graph.edges.size()},
                      FailedCase{graph, timed_out(seconds)}};
  Claim hasty = isolated(claim, seconds / shrinking_haste);
  hasty.shrink_seconds = seconds;
  selection.exhaustive.reset();  // The run has not seen the smaller graphs of this size.
  Failure shrunk = whole;
  Budget unlimited;
  explain(shrunk, hasty, selection, unlimited);

  if (shrunk.counterexample->shrink_steps == 0) return shrunk;
  const std::any smaller = *shrunk.counterexample->graph;
  Finding again;
  test_apart(claim, seconds, {&smaller, 1}, unlimited, {&again, 1});
  if (again.failed()) {
    shrunk.counterexample->reason = again.reason;
    return shrunk;
  }
  hasty.domain.shrinks = nullptr;
  explain(shrunk = whole, hasty, selection, unlimited);
  return shrunk;
}

using Saver = std::function<void(const Progress&)>;

/// The campaign in a copy of the process, which sends all that its callers would hear.
void campaign_in_copy(const Claim& claim, const Selection& selection, RunOptions options,
                      Progress progress, const LineWriter& send) {
  if (options.limits.on_progress) {
    options.limits.on_progress = [&](const ProgressReport& now) {
      send(message({{"done", now.done}, {"total", now.total ? Json(*now.total) : Json()}}));
    };
  }
  const auto save = [&](const Progress& now) {
    send(message({{"progress", as_json(now)},
                  {"graphs", now.graphs},
                  {"passed_first", now.total().passed_first}}));
  };
  Selection noting = selection;
  noting.reading.on_note = [&, last = std::string()](std::string_view note) mutable {
    if (note != std::exchange(last, note)) send(message({{"note", note}}));
  };
  const Claim watched = timed(claim, options.case_seconds, [&](const std::any& graph) {
    send(message({{"hung_on", to_node_link(std::any_cast<const RawGraph&>(graph))}}));
  });
  send(message({{"finished", run_campaign(watched, noting, options, progress, {save})}}));
}

struct CopysEnd {
  std::optional<std::string> crash;
  std::optional<RawGraph> hung_on;
  bool finished = false;
};

CopysEnd relay(const Claim& claim, const Selection& selection, const RunOptions& options,
               Progress& progress, const Saver& save) {
  CopysEnd end;
  const auto hear = [&](std::string_view line) {
    const Json json = Json::parse(line);
    const Field said(&json, "message");
    if (said["note"]) options.on_note(said["note"].text());
    if (said["hung_on"]) end.hung_on = from_node_link(said["hung_on"]);
    if (said["finished"]) end.finished = said["finished"].is_true();
    if (said["done"]) {
      ProgressReport now{claim.id, claim.domain.plural, said["done"].count()};
      if (said["total"]) now.total = said["total"].count();
      options.limits.on_progress(now);
    }
    if (!said["progress"]) return;
    progress = read_progress(said["progress"]);
    progress.graphs = said["graphs"].count();
    progress.stages.front().passed_first = said["passed_first"].count();
    if (save) save(progress);
  };
  end.crash =
      run_forked(std::bind_front(campaign_in_copy, claim, selection, options, progress), hear);
  return end;
}

}  // namespace

Claim isolated(const Claim& claim, std::optional<double> seconds) {
  Claim careful = claim;
  careful.test = std::bind_front(test_apart, std::cref(claim), seconds);
  return careful;
}

bool run_campaign_apart(const Claim& claim, const Selection& selection, const RunOptions& options,
                        Progress& progress, const Saver& save) {
  const Budget budget(options.limits);
  const auto [crash, hung_on, finished] = relay(claim, selection, options, progress, save);
  if (!crash) return finished;
  if (progress.stages.empty()) progress.stages.emplace_back();
  if (hung_on) {
    progress.stages.back().least_failure =
        explained_hang(*hung_on, claim, selection, *options.case_seconds);
    return false;
  }

  std::string cause = "its graphs came from a stream; put them in a file to have the case found";
  if (is_rereadable(selection)) {
    options.on_note(fmt::format("{} {}; looking for the case", claim.id, *crash));
    RunOptions alone = options;
    alone.jobs = 1;
    alone.case_seconds.reset();
    alone.limits = budget.remaining();
    // No checkpoint may pass the crash by, unless it holds a failure.
    const CopysEnd again =
        relay(isolated(claim, options.case_seconds), selection, alone, progress, {});
    if (progress.total().least_failure) {
      if (save) save(progress);
      return again.finished;
    }
    cause = again.finished ? "no case made it do so again"
                           : "a limit ran out before the case was found";
    if (again.crash) cause = "it does so outside the test, in making or choosing a case";
  }
  std::optional<Failure>& failure = progress.stages.back().least_failure;
  if (!failure) {
    failure = {
        .rank = {.size = ~std::uint64_t{0}},
        .counterexample = Counterexample{.reason = fmt::format("the run {}, and {}", *crash, cause),
                                         .details = {{"fault", "crash"}}}};
  }
  return false;
}

}  // namespace gallai::lab
