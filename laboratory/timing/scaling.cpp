#include <gallai/laboratory/timing/scaling.hpp>

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/text/text_file.hpp>
#include <gallai/laboratory/results/message.hpp>
#include <gallai/laboratory/stress/programs.hpp>
#include <gallai/records/option_json.hpp>
#include <gallai/records/record.hpp>
#include <gallai/system/host.hpp>

namespace gallai::lab {
namespace {

constexpr double allowed_percent = 25;
constexpr std::size_t most_output_bytes = std::size_t{1} << 32U;

/// A slow spell of the machine passes, and a slower program does not.
constexpr int attempts_at_baseline = 3;

Options own_options(ScalingOptions& options) {
  using options::value;
  return {
      value("family", "NAME", options.families,
            "perfect-matching, no-perfect-matching or one of `generate`; repeatable"),
      value("max_vertices", "N", options.max_vertices, "Of the largest graph (default: 1000)"),
      value("max_edges", "M", options.max_edges, "Of the largest graph (default: 50000)"),
      value("seed", "S", options.seed, "Of the graphs (default: 1)"),
      options::toggle("shuffle", options.shuffle,
                      "Permute labels and edges (default: in all families but the *-worst)"),
      value("min_time", "SECONDS", options.min_time,
            "Repeat the runs on one graph for so long (default: 0.2)"),
      value("baseline", "RECORD", options.baseline,
            "Time the graphs of this record again, and exit with 1 if a series is slower"),
      value("allow", "PERCENT", options.allow,
            "How much slower than the baseline a series may be, beyond the noise (default: 25)"),
  };
}

/// Reads the baseline, and takes from it the options that are not set.
Scaling adopt_baseline(ScalingOptions& options) {
  const std::string name = source_name(options.baseline);
  const Record record = parse_records(read_text(options.baseline), name).front();
  const Entry entry(record, name);
  if (record.kind != "bench.scaling") throw InputError(name + " is no record of `gallai bench`");
  Scaling baseline = read_scaling(entry);
  require(baseline.problem == options.contestant.problem_in_records(),
          "the baseline {} is of another problem: {}", name, printable(baseline.problem));
  require(baseline.program.empty() == options.contestant.command.empty(), "the baseline {} {}",
          name,
          baseline.program.empty() ? "has no times of a program"
                                   : "is of a program: name yours after --");
  Options unset = own_options(options);
  std::erase_if(unset, [](const Option& each) { return each.get() || each.name == "allow"; });
  set_options(unset, record.params);
  if (options.families.empty()) options.families = entry.params["families"].texts();
  return baseline;
}

void complete(ScalingOptions& options) {
  Words families;
  for (const std::string& name : options.families) {
    if (std::ranges::count(families, name) == 0) families.push_back(name);
  }
  if (families.empty() && options.contestant.format == GraphFormat::grid) families = {"grid"};
  if (families.empty()) {
    families = {"no-perfect-matching", "perfect-matching", "kuhn-worst", "phased-kuhn-trap"};
  }
  options.families = families;
  options.max_vertices = options.max_vertices.value_or(contest_size.vertices);
  options.max_edges = options.max_edges.value_or(contest_size.edges);
  options.seed = options.seed.value_or(1);
  options.min_time = options.min_time.value_or(0.2);
}

void validate(const ScalingOptions& options) {
  const Contestant& contestant = options.contestant;
  if (const std::string cause = contestant.contradiction(); !cause.empty()) throw InputError(cause);
  require(options.max_vertices >= 8U && options.max_vertices <= max_vertices &&
              options.max_edges >= 4U && options.max_edges <= max_edges,
          "<max_vertices> takes 8 to {}, and <max_edges> takes 4 to {}", with_commas(max_vertices),
          with_commas(max_edges));
  require(options.min_time > 0, "<min_time> needs more than 0 seconds");
  require(!options.allow || !options.baseline.empty(), "<allow> needs <baseline>");
  const Contestant unfed{.problem = contestant.problem, .case_seconds = contestant.case_seconds};
  require(!contestant.command.empty() || contestant.params() == unfed.params(),
          "the options for feeding and judging a program need one: name it after --");
}

Lap lap_of(const Trial& trial) {
  Lap lap{.seconds = trial.run.seconds, .fault = trial.fault};
  if (trial.run.peak_bytes > 0)
    lap.peak_mib = static_cast<double>(trial.run.peak_bytes) / (1U << 20U);
  return lap;
}

/// The contestant's program, whose answer is judged as in a stress test.
Subject program_subject(const Contestant& contestant) {
  const auto prepare = [&](RawGraph graph, Budget& budget) -> Job {
    fit_for(contestant, graph);
    const Task task = make_task(contestant, {fed_case(contestant, std::move(graph))}, budget);
    return [&contestant, task](bool checked, Budget& left) {
      return lap_of(checked
                        ? try_program(contestant, task, left)
                        : run_contestant(contestant, task.input, most_output_bytes, false, left));
    };
  };
  return {"program", Subject::Kind::process, prepare};
}

/// gallai's `solve`, on the contestant's problem and within its time for a case. It reads the
/// program's format, where that says what it holds.
Subject own_process_subject(const Contestant& contestant) {
  const auto prepare = [&](RawGraph graph, Budget&) -> Job {
    Contestant own{.format = contestant.format, .case_seconds = contestant.case_seconds};
    if (contestant.command.empty() || contestant.format == GraphFormat::edges) {
      own.format = graph.left_count() ? GraphFormat::contest : GraphFormat::dimacs;
    }
    if (graph.directed) own.format = GraphFormat::json;
    const bool by_cover = contestant.problem == Problem::independent_set;
    own.command = {own_program(), "solve", by_cover ? "cover" : problem_name(contestant.problem),
                   "--format", std::string(format_name(own.format))};
    fit_for(own, graph);
    return [own, input = fed_case(own, std::move(graph)).text](bool checked, Budget& budget) {
      Lap lap = lap_of(run_contestant(own, input, most_output_bytes, checked, budget));
      lap.gave_up = std::exchange(lap.fault, {}).has_value();
      return lap;
    };
  };
  return {"gallai", Subject::Kind::process, prepare};
}

class ScalingRun {
 public:
  ScalingRun(const ScalingOptions& options, std::optional<Scaling> baseline,
             const std::vector<Subject>& methods)
      : options_(options),
        baseline_(std::move(baseline)),
        runner_(*options.min_time, options.limits),
        found_{.problem = options.contestant.problem_in_records(),
               .program = shell_command(options.contestant.command),
               .limit_seconds = options.limit_seconds} {
    const Contestant& contestant = options.contestant;
    if (contestant.command.empty()) {
      small_subjects_ = {{"fast", Subject::Kind::model, methods.front().prepare}};
      for (const Subject& method : methods) {
        (method.kind == Subject::Kind::exponential ? small_subjects_ : subjects_).push_back(method);
      }
      subjects_.push_back(own_process_subject(contestant));
      return;
    }
    subjects_ = {program_subject(contestant)};
    if (!contestant.reference.empty()) return;
    subjects_.insert(subjects_.end(), {own_process_subject(contestant), methods.front()});
  }

  Scaling run() {
    // What is wrong with a family should not show only after those before it are timed.
    std::vector<Sweeps> families;
    for (const std::string& name : options_.families)
      families.push_back(sweeps_of(name, options_, runner_.budget()));
    std::vector<Subject> processes = subjects_;
    std::erase_if(processes,
                  [](const Subject& each) { return each.kind != Subject::Kind::process; });
    for (const Sweeps& family : families) {
      starts_ = runner_.time(processes, family.start);
      sweep(subjects_, family.vertices);
      sweep(small_subjects_, family.small);
      sweep(subjects_, family.edges);
    }
    for (TimeSeries& series : found_.series) series.margin = margin_of(series, found_);
    found_.failure = runner_.failure();
    found_.cut_short = runner_.budget().spent();
    if (baseline_ && !found_.failure) judge_by_baseline();
    if (runner_.found_wrong() && !found_.program.empty()) {
      found_.hint = advise(options_.contestant, /*edgeless=*/false, runner_.budget().remaining());
    }
    return std::move(found_);
  }

 private:
  void sweep(std::span<const Subject> subjects, const Workload& workload) {
    std::vector<TimeSeries> timed = runner_.time(subjects, workload);
    for (std::size_t i = 0; i < subjects.size(); ++i) {
      TimeSeries& series = timed[i];
      if (subjects[i].kind == Subject::Kind::model) continue;
      if (series.points.empty() && !series.stopped) continue;
      compare_with_baseline(series, subjects[i], workload);
      const auto start = std::ranges::find(starts_, series.name, &TimeSeries::name);
      if (start != starts_.end() && !start->points.empty()) {
        series.start_seconds = start->points.front().seconds;
      }
      series.exponent = exponent_of(series);
      found_.series.push_back(std::move(series));
    }
  }

  /// Of a run with a program, only the program is judged.
  void compare_with_baseline(TimeSeries& series, const Subject& subject, const Workload& workload) {
    const TimeSeries* earlier = baseline_ ? baseline_->find(series.name, series) : nullptr;
    if (earlier == nullptr || (!found_.program.empty() && series.name != "program")) return;
    const double allowed = options_.allow.value_or(allowed_percent) / 100;
    compare(series, *earlier, allowed);
    for (int attempt = 1; attempt < attempts_at_baseline; ++attempt) {
      if (!series.too_slow || series.stopped) return;
      TimeSeries again = runner_.time({&subject, 1}, workload).front();
      if (runner_.budget().spent()) return;
      compare(again, *earlier, allowed);
      if (again.slowdown && again.slowdown < series.slowdown) series = std::move(again);
    }
  }

  void judge_by_baseline() {
    const auto slow = std::ranges::find_if(found_.series, &TimeSeries::too_slow);
    if (slow != found_.series.end()) {
      found_.failure = {"slowdown",
                        fmt::format("slowdown: {} takes {:.1f} times as long as in the baseline",
                                    slow->name, *slow->slowdown),
                        slow->family, slow->stopped ? *slow->stopped : slow->points.back().size};
    }
    const auto is_compared = [](const TimeSeries& series) { return series.slowdown.has_value(); };
    require(
        found_.cut_short || std::ranges::any_of(found_.series, is_compared),
        "the baseline {} has none of these graphs; leave out the families and sizes to use its own",
        source_name(options_.baseline));
  }

  const ScalingOptions& options_;
  std::optional<Scaling> baseline_;
  Runner runner_;
  Scaling found_;
  std::vector<Subject> subjects_;
  std::vector<Subject> small_subjects_;  ///< The exponential methods, and their model.
  std::vector<TimeSeries> starts_;       ///< On the family at hand.
};

}  // namespace

Options options_of(ScalingOptions& options) {
  Options all = own_options(options) + options_of(options.contestant);
  Option& timeout = *std::ranges::find(all, "case_timeout", &Option::name);
  timeout.help = "The time for one input (default: 5); if given, the margins refer to it";
  timeout.set = [&options, set = timeout.set](const OptionValue& seconds) {
    set(seconds);
    options.limit_seconds = options.contestant.case_seconds;
  };
  return all;
}

Record run_scaling(ScalingOptions options, const std::vector<Subject>& methods) {
  std::optional<Scaling> baseline;
  if (!options.baseline.empty()) baseline = adopt_baseline(options);
  complete(options);
  validate(options);
  Record record = scaling_record(ScalingRun(options, std::move(baseline), methods).run());
  Json settings = options_json(options_of(options));
  settings["families"] = options.families;
  settings.erase("family");
  settings.erase("problem");
  record.params.update(settings);
  return record;
}

}  // namespace gallai::lab
