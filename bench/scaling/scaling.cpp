#include <gallai/bench/scaling/scaling.hpp>

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include <gallai/bench/scaling/subjects.hpp>
#include <gallai/bench/scaling/sweeps.hpp>
#include <gallai/claims/references.hpp>
#include <gallai/core/error.hpp>
#include <gallai/core/option.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/generators/building.hpp>
#include <gallai/laboratory/stress/advice.hpp>
#include <gallai/report/figures/chart.hpp>
#include <gallai/report/sections/scaling.hpp>
#include <gallai/system/host.hpp>

namespace gallai::bench {
namespace {

using lab::TimeSeries;
using Growth = TimeSeries::Growth;

constexpr int repetitions = 3;

/// An exponential method's next size would take many times as long.
constexpr double last_exponential_seconds = 0.05;

void validate_scaling(const ScalingOptions& options) {
  const lab::Contestant& contestant = options.contestant;
  contestant.validate();
  if (options.top.vertices < 8 || options.top.vertices > max_vertices || options.top.edges < 4 ||
      options.top.edges > max_edges) {
    throw InputError(fmt::format("{} takes 8 to {}, and {} takes 4 to {}", option("max_vertices"),
                                 with_commas(max_vertices), option("max_edges"),
                                 with_commas(max_edges)));
  }
  if (options.least_seconds <= 0)
    throw InputError(option("min_time") + " needs more than 0 seconds");
  const bool has_habits = contestant.format != GraphFormat::contest || !contestant.habits().empty();
  if (contestant.command.empty() && has_habits) {
    throw InputError("the options for feeding and judging a program need one: name it after --");
  }
}

std::vector<std::string> family_names(const ScalingOptions& options) {
  std::vector<std::string> names;
  for (const std::string& name : options.families) {
    if (std::ranges::count(names, name) == 0) names.push_back(name);
  }
  if (!names.empty()) return names;
  if (options.contestant.format == GraphFormat::grid) return {"grid"};
  return {"no-perfect-matching", "perfect-matching", "kuhn-worst", "phased-kuhn-trap"};
}

lab::Params settings_of(const ScalingOptions& options) {
  lab::Params settings{{"families", family_names(options)},
                       {"max_vertices", options.top.vertices},
                       {"max_edges", options.top.edges},
                       {"seed", options.seed},
                       {"shuffle", options.shuffle},
                       {"min_time", options.least_seconds},
                       {"case_timeout", options.contestant.case_seconds}};
  if (options.contestant.command.empty()) return settings;
  settings.emplace_back("to", std::string(format_name(options.contestant.format)));
  for (auto& habit : options.contestant.habits()) settings.push_back(std::move(habit));
  return settings;
}

class Benchmark {
 public:
  explicit Benchmark(const ScalingOptions& options)
      : options_(options), subjects_(subjects_for(options.contestant)), budget_(options.limits) {
    found_.problem = options.contestant.problem_in_records();
    found_.program = shell_command(options.contestant.command);
    found_.settings = settings_of(options);
  }

  lab::Scaling run() {
    std::vector<SizedFamily> families;
    for (const std::string& name : family_names(options_)) {
      require_graphs(families.emplace_back(sized_family(name, options_.seed)));
    }
    for (const SizedFamily& family : families) {
      sweep(family, Growth::vertices, growing_vertices(options_.top), /*exponential=*/false);
      sweep(family, Growth::vertices, small_sizes(options_.top), /*exponential=*/true);
      if (family.has_density) sweep(family, Growth::edges, growing_edges(options_.top), false);
    }
    std::erase_if(found_.series, [](const TimeSeries& series) {
      return series.points.empty() && !series.stopped;
    });
    for (TimeSeries& series : found_.series) fit(series);
    found_.cut_short = budget_.spent();
    if (is_wrong_ && !found_.program.empty()) {
      found_.hint = lab::advise(claims::reference_answers(), options_.contestant,
                                /*edgeless=*/false, budget_.remaining());
    }
    return std::move(found_);
  }

 private:
  std::optional<RawGraph> graph_of(const SizedFamily& family, GraphSize bounds) {
    std::optional<RawGraph> graph = family.make(bounds, budget_);
    Random random(options_.seed);
    if (graph && options_.shuffle) generators::shuffle(*graph, random);
    return graph;
  }

  /// Refuses at once what would otherwise show only after the families before it.
  void require_graphs(const SizedFamily& family) {
    constexpr GraphSize modest{1'000, 50'000};
    const GraphSize bounds{std::min(options_.top.vertices, modest.vertices),
                           std::min(options_.top.edges, modest.edges)};
    std::optional<RawGraph> graph = graph_of(family, bounds);
    if (budget_.spent()) return;
    if (!graph) {
      throw InputError(fmt::format("the family {} has no graph within {} and {}", family.name,
                                   counted(bounds.vertices, "vertex", "vertices"),
                                   counted(bounds.edges, "edge")));
    }
    if (!found_.program.empty()) lab::fit_for(options_.contestant, *graph);
  }

  static void fit(TimeSeries& series) {
    std::vector<report::Point> points;
    points.reserve(series.points.size());
    for (const TimeSeries::Point& point : series.points) {
      points.push_back({series.size_of(point), point.seconds});
    }
    series.exponent = report::fitted_exponent(points);
  }

  void sweep(const SizedFamily& family, Growth growth, const std::vector<GraphSize>& sizes,
             bool exponential) {
    // The subjects that still run, with the places of their series.
    std::vector<std::pair<const Subject*, std::size_t>> running;
    for (const Subject& subject : subjects_) {
      if (subject.exponential != exponential) continue;
      running.emplace_back(&subject, found_.series.size());
      found_.series.push_back({.name = subject.name,
                               .family = family.name,
                               .sweep = growth,
                               .exponential = exponential});
    }
    GraphSize previous;
    for (const GraphSize bounds : sizes) {
      if (running.empty() || is_over()) return;
      const std::optional<RawGraph> graph = graph_of(family, bounds);
      if (!graph || std::exchange(previous, size_of(*graph)) == size_of(*graph)) continue;
      std::erase_if(running, [&](const auto& each) {
        return is_over() || !add_point(found_.series[each.second], *each.first, *graph);
      });
    }
  }

  static GraphSize size_of(const RawGraph& graph) {
    return {graph.vertex_count, graph.edges.size()};
  }

  bool is_over() { return is_wrong_ || budget_.expired(); }

  /// Gives whether the series should go on.
  bool add_point(TimeSeries& series, const Subject& subject, const RawGraph& graph) {
    const std::string detail = fmt::format("{} on {}", subject.name, series.family);
    budget_.report({"timing", "graphs", timed_++, std::nullopt, detail});
    const Runner runner = subject.prepare(graph, budget_);
    if (!runner) return true;

    const Lap first = runner(/*checked=*/true, budget_);
    Lap last = first;
    const auto went_well = [&] { return !last.fault && !last.gave_up && !budget_.expired(); };
    const TimedRun again = [&]() -> std::optional<double> {
      if (went_well()) last = runner(/*checked=*/false, budget_);
      return went_well() ? std::optional(last.seconds) : std::nullopt;
    };
    const int times = first.seconds < options_.least_seconds ? repetitions : 1;
    const double seconds = measure(again, options_.least_seconds / repetitions, times);
    if (went_well()) {
      series.points.push_back({size_of(graph), seconds, first.peak_mib});
      return !subject.exponential || seconds < last_exponential_seconds;
    }
    series.stopped = size_of(graph);
    if (last.fault && !budget_.spent()) note_failure(*last.fault, series);
    return false;
  }

  void note_failure(const lab::Fault& fault, const TimeSeries& series) {
    using enum lab::Fault::Kind;
    is_wrong_ = fault.kind != time_out && fault.kind != memory;
    if (found_.failure && !is_wrong_) return;
    found_.failure = {fault.name(), fault.reason(), series.family, *series.stopped};
  }

  const ScalingOptions& options_;
  std::vector<Subject> subjects_;
  Budget budget_;
  lab::Scaling found_;
  std::uint64_t timed_ = 0;
  bool is_wrong_ = false;
};

std::string table_text(const report::Table& table) {
  std::vector<std::vector<std::string>> rows(1);
  for (const report::Table::Column& column : table.columns) rows[0].push_back(column.heading);
  rows.insert(rows.end(), table.rows.begin(), table.rows.end());
  std::vector<std::size_t> widths(table.columns.size());
  for (const std::vector<std::string>& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  std::string text;
  for (const std::vector<std::string>& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      text += table.columns[i].holds == report::Table::Holds::numbers
                  ? fmt::format("{:>{}}", row[i], widths[i])
                  : fmt::format("{:<{}}", row[i], widths[i]);
      text += i + 1 < row.size() ? "  " : "\n";
    }
  }
  return text;
}

}  // namespace

lab::Scaling run_scaling(const ScalingOptions& options) {
  validate_scaling(options);
  return Benchmark(options).run();
}

std::string scaling_text(const lab::Scaling& scaling) {
  const report::Table table = report::scaling_table(scaling);
  std::string text = table.rows.empty() ? "" : table_text(table) + "\n";
  for (const std::string& finding : report::scaling_findings(scaling)) {
    text += printable(finding) + "\n";
  }
  if (scaling.hint) text += "Hint: " + *scaling.hint + "\n";
  return text;
}

}  // namespace gallai::bench
