#include <gallai/laboratory/timing/runner.hpp>

#include <algorithm>
#include <array>
#include <utility>

#include <benchmark/benchmark.h>

namespace gallai::lab {
namespace {

constexpr std::size_t rounds = 5;
constexpr std::size_t rounds_of_long_runs = 3;

/// Past this time, an exponential method's next size would take many times as long.
constexpr double last_exponential_seconds = 0.05;

/// Google Benchmark takes its settings from BENCHMARK_* in the environment, unless flags are given.
void override_environment() {
  std::array flags = std::to_array<std::string>({
      "gallai",
      "--v=0",
      "--benchmark_filter=.",
      "--benchmark_list_tests=false",
      "--benchmark_dry_run=false",
      "--benchmark_min_warmup_time=0",
      "--benchmark_repetitions=1",
      "--benchmark_report_aggregates_only=false",
      "--benchmark_display_aggregates_only=false",
      "--benchmark_format=json",
      "--benchmark_out=",
      "--benchmark_out_format=json",
      "--benchmark_color=false",
      "--benchmark_perf_counters=",
      "--benchmark_time_unit=s",
#ifdef GALLAI_BENCHMARK_WANTS_UNITS
      "--benchmark_min_time=1s",
#endif
  });
  std::array<char*, flags.size() + 1> words{};
  std::ranges::transform(flags, words.begin(), [](std::string& flag) { return flag.data(); });
  int count = flags.size();
  benchmark::Initialize(&count, words.data());
}

/// Keeps the mean time, and prints nothing.
struct MeanReporter : benchmark::BenchmarkReporter {
  bool ReportContext(const Context& /*context*/) override { return true; }

  void ReportRuns(const std::vector<Run>& runs) override {
    seconds = runs.at(0).real_accumulated_time / static_cast<double>(runs.at(0).iterations);
  }

  double seconds = 0;
};

/// `run` gives its seconds, or nothing to call the timing off.
double mean_seconds(const std::function<std::optional<double>()>& run, double least_seconds) {
  const auto repeat = [&run](benchmark::State& state) {
    for ([[maybe_unused]] auto iteration : state) {
      const std::optional<double> seconds = run();
      if (!seconds) {
        state.SkipWithError("called off");
        break;
      }
      state.SetIterationTime(*seconds);
    }
  };
  benchmark::ClearRegisteredBenchmarks();
  benchmark::RegisterBenchmark("run", repeat)->UseManualTime()->MinTime(least_seconds);
  MeanReporter reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter);
  return reporter.seconds;
}

}  // namespace

/// A subject in a workload.
struct Runner::Entrant {
  const Subject* subject;
  TimeSeries series;
  bool has_ended = false;

  // On the graph at hand.
  Job job;
  Lap first;
  std::vector<double> means;

  void add_point(GraphSize size) {
    std::ranges::sort(means);
    const std::size_t quartile = means.size() / 4;
    const double median = means[means.size() / 2];
    const double spread = (means[means.size() - 1 - quartile] - means[quartile]) / 2;
    series.points.push_back({size, median, spread, first.peak_mib});
    has_ended = series.exponential && median > last_exponential_seconds;
  }
};

Runner::Runner(double least_seconds, Limits limits)
    : least_seconds_(least_seconds), budget_(std::move(limits)) {
  override_environment();
}

std::vector<TimeSeries> Runner::time(std::span<const Subject> subjects, const Workload& workload) {
  std::vector<Entrant> entrants;
  for (const Subject& subject : subjects) {
    entrants.push_back({&subject,
                        {.name = subject.name,
                         .family = workload.family,
                         .sweep = workload.sweep,
                         .exponential = subject.kind == Subject::Kind::exponential}});
  }
  const auto is_idle = [](const Entrant& entrant) {
    return entrant.has_ended || entrant.subject->kind == Subject::Kind::model;
  };
  std::optional<GraphSize> previous;
  for (const auto& make : workload.graphs) {
    if (is_over() || std::ranges::all_of(entrants, is_idle)) break;
    const std::optional<RawGraph> graph = make(budget_);
    if (!graph) continue;
    size_ = {graph->vertex_count, graph->edges.size()};
    if (std::exchange(previous, size_) == size_) continue;

    budget_.report({"timing", "graphs", graphs_++, std::nullopt, workload.family});
    check(entrants, *graph);
    for (std::size_t round = 0; round < rounds; ++round) {
      for (Entrant& entrant : entrants) time_round(entrant);
    }
    for (Entrant& entrant : entrants) {
      if (!entrant.has_ended && entrant.means.size() >= rounds_of_long_runs) {
        entrant.add_point(size_);
      }
      entrant.job = nullptr;
      entrant.means.clear();
    }
  }
  std::vector<TimeSeries> series;
  series.reserve(entrants.size());
  for (Entrant& entrant : entrants) series.push_back(std::move(entrant.series));
  return series;
}

void Runner::check(std::span<Entrant> entrants, const RawGraph& graph) {
  const Entrant* model = nullptr;
  for (Entrant& entrant : entrants) {
    if (entrant.has_ended || is_over()) continue;
    entrant.job = entrant.subject->prepare(graph, budget_);
    if (!entrant.job) continue;
    Lap& lap = entrant.first = entrant.job(/*checked=*/true, budget_);
    if (lap.answer && model == nullptr) model = &entrant;
    if (lap.answer && lap.answer != model->first.answer) {
      lap.fault = {Fault::Kind::wrong_answer,
                   entrant.series.name + " and " + model->series.name + " differ"};
    }
    if (!went_well(entrant, lap) || entrant.subject->kind == Subject::Kind::model) {
      entrant.job = nullptr;
    }
  }
}

void Runner::time_round(Entrant& entrant) {
  const bool runs_long = entrant.first.seconds >= least_seconds_;
  if (!entrant.job || entrant.has_ended || is_over()) return;
  if (runs_long && entrant.means.size() == rounds_of_long_runs) return;
  const auto run = [&] {
    const Lap lap = entrant.job(/*checked=*/false, budget_);
    return went_well(entrant, lap) ? std::optional(lap.seconds) : std::nullopt;
  };
  entrant.means.push_back(mean_seconds(run, least_seconds_ / rounds));
}

bool Runner::went_well(Entrant& entrant, const Lap& lap) {
  if (!budget_.expired() && !lap.fault && !lap.gave_up) return true;
  entrant.has_ended = true;
  if (budget_.spent()) return false;
  entrant.series.stopped = size_;
  if (lap.seconds > 0) entrant.series.stopped_seconds = lap.seconds;
  if (!lap.fault) return false;
  found_wrong_ = !lap.fault->exceeds_a_limit();
  if (found_wrong_ || !failure_) {
    failure_ = {lap.fault->name(), lap.fault->reason(), entrant.series.family, size_};
  }
  return false;
}

}  // namespace gallai::lab
