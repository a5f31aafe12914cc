#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <utility>

#include <fmt/format.h>

#include <gallai/core/wording.hpp>
#include <gallai/laboratory/results/summary.hpp>
#include <gallai/report/sections/builders.hpp>
#include <gallai/report/sections/scaling.hpp>

namespace gallai::report {
namespace {

using lab::TimeSeries;

std::string measure_in_words(lab::GraphSize size) {
  return lab::size_in_words(lab::CaseSize{size.vertices, size.edges});
}

std::string timed_name(const std::string& name) {
  static const std::map<std::string, std::string> names{{"fast", "the fast method"},
                                                        {"kuhn", "Kuhn's method"},
                                                        {"brute", "the search of all subsets"},
                                                        {"program", "the program"},
                                                        {"gallai", "gallai as a whole process"}};
  return names.contains(name) ? names.at(name) : name;
}

std::string limit_in_words(const lab::Scaling& scaling) {
  if (scaling.limit_seconds == lab::contest_seconds) return "the contest's 2 s";
  return "the limit of " + duration(scaling.limit_seconds);
}

/// "12.5 ms ± 3%".
std::string time_with_spread(const TimeSeries::Point& point) {
  if (!point.spread || point.seconds <= 0) return duration(point.seconds);
  return fmt::format("{} ± {:.0f}%", duration(point.seconds), 100 * *point.spread / point.seconds);
}

std::string figure_or_dash(std::optional<double> figure) { return figure ? rounded(*figure) : "–"; }

/// What all the series with this name come to, or nothing if they have no time.
std::string finding_for(const lab::Scaling& scaling, const std::string& name) {
  const TimeSeries* slowest = nullptr;
  TimeSeries::Point longest;
  for (const TimeSeries& series : scaling.series) {
    if (series.name != name) continue;
    if (series.stopped && !series.exponential) {
      return fmt::format("{} was stopped on {} of the family {}", timed_name(name),
                         measure_in_words(*series.stopped), series.family);
    }
    for (const TimeSeries::Point& point : series.points) {
      if (point.seconds <= longest.seconds) continue;
      slowest = &series;
      longest = point;
    }
  }
  if (slowest == nullptr) return {};
  if (slowest->exponential) {
    return fmt::format("{} takes exponential time, and needed {} for only {}", timed_name(name),
                       duration(longest.seconds),
                       counted(longest.size.vertices, "vertex", "vertices"));
  }
  std::string finding =
      fmt::format("{} took at most {}, on {} of the family {}", timed_name(name),
                  duration(longest.seconds), measure_in_words(longest.size), slowest->family);
  if (name != "program" && name != "gallai") return finding;
  const double margin = scaling.limit_seconds / longest.seconds;
  return fmt::format("{}: {} {}", finding,
                     margin >= 1 ? fmt::format("a margin of {} to", rounded(margin)) : "more than",
                     limit_in_words(scaling));
}

/// The peak memory of a program's series, and gallai's time on its last graph.
std::vector<std::string> program_cells(const lab::Scaling& scaling, const TimeSeries& series) {
  std::optional<double> peak;
  for (const TimeSeries::Point& point : series.points) peak = std::max(peak, point.peak_mib);
  const TimeSeries* own = scaling.find("gallai", series);
  const auto* point = own != nullptr ? own->point_at(series.points.back().size) : nullptr;
  return {figure_or_dash(peak), point != nullptr ? duration(point->seconds) : "–"};
}

/// A row for each series; with a program, for each of the program's.
Table scaling_table(const lab::Scaling& scaling) {
  using enum Table::Holds;
  Table table{
      "Each row ends at its largest graph. The exponent is the k of time ~ size^k, for the size "
      "that grows. The margin is " +
          limit_in_words(scaling) + " over the row's longest time.",
      {{"Family", labels},
       {"Growing", labels},
       {"Timed", labels},
       {"Vertices"},
       {"Edges"},
       {"Time"},
       {"Exponent"},
       {"Margin"}}};
  const bool has_program = !scaling.program.empty();
  const bool has_baseline = std::ranges::any_of(
      scaling.series, [](const TimeSeries& series) { return series.slowdown.has_value(); });
  if (has_program) table.columns.insert(table.columns.end(), {{"Peak MiB"}, {"gallai's time"}});
  if (has_baseline) table.columns.push_back({"Over baseline"});
  for (const TimeSeries& series : scaling.series) {
    if (series.points.empty() || (has_program && series.name != "program")) continue;
    const TimeSeries::Point& last = series.points.back();
    std::vector<std::string> row{
        series.family,
        series.sweep_name(),
        series.name,
        with_commas(last.size.vertices),
        with_commas(last.size.edges),
        time_with_spread(last),
        series.exponent ? fmt::format("{:.2f}", *series.exponent) : "–",
        series.stopped && !series.exponential ? "STOPPED" : figure_or_dash(series.margin)};
    if (has_program) std::ranges::move(program_cells(scaling, series), std::back_inserter(row));
    if (has_baseline)
      row.push_back((series.too_slow ? "SLOWER " : "") + figure_or_dash(series.slowdown));
    table.rows.push_back(std::move(row));
  }
  return table;
}

/// A method keeps its colour and its symbol in every chart.
std::size_t look_of(const std::string& name) {
  const std::vector<std::string> names{"fast", "kuhn", "minimax", "gallai", "program", "brute"};
  return static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
}

/// All the series with the family and the sweep of `first`.
Chart scaling_chart(const lab::Scaling& scaling, const TimeSeries& first) {
  Chart chart{
      fmt::format("Time against {} on the family {}, on logarithmic axes. Each k is the "
                  "exponent of time ~ {}^k, fitted to the largest graphs. A bar reaches half the "
                  "interquartile range of the rounds either way.",
                  first.sweep_name(), first.family, first.sweep_name()),
      {first.sweep_name(), Axis::Scale::log},
      {"time", Axis::Scale::seconds}};
  std::set<double> sizes;
  for (const TimeSeries& series : scaling.series) {
    if (series.family != first.family || series.sweep != first.sweep) continue;
    Series& line =
        chart.series.emplace_back(Series{.label = series.name, .look = look_of(series.name)});
    if (series.exponent && !series.exponential) {
      line.label += fmt::format(", k = {:.2f}", *series.exponent);
    }
    for (const TimeSeries::Point& point : series.points) {
      line.points.push_back({series.size_of(point), point.seconds, point.spread.value_or(0)});
      sizes.insert(series.size_of(point));
    }
  }
  if (sizes.empty()) return chart;
  chart.series.push_back(
      {limit_in_words(scaling),
       Series::Style::reference,
       {{*sizes.begin(), scaling.limit_seconds}, {*sizes.rbegin(), scaling.limit_seconds}}});
  return chart;
}

/// The quickest that finished, or else the one that was stopped soonest; null if all crashed.
const TimeSeries* fastest_of(std::span<const TimeSeries> peers) {
  const auto rank = [](const TimeSeries& peer) {
    if (!peer.points.empty()) return std::pair(0, peer.points.front().seconds);
    return std::pair(1, peer.stopped_seconds.value_or(HUGE_VAL));
  };
  const auto best = std::ranges::min_element(peers, {}, rank);
  return best == peers.end() || rank(*best).second == HUGE_VAL ? nullptr : &*best;
}

void describe_timings(Section& section, const Entry& entry) {
  const lab::Scaling scaling = lab::read_scaling(entry);
  for (const std::string& finding : scaling_findings(scaling)) say(section, finding);
  if (!scaling.topic.empty()) {
    section.title = scaling.topic + ", against the fastest peer";
    const PeerComparison peers(scaling);
    say(section,
        peers.ratios.empty()
            ? "No peer was timed."
            : fmt::format("On {}, the peer's time over gallai's has a geometric mean of {}.",
                          counted(peers.ratios.size(), "input"), ratio_text(peers.mean())));
    add_chart(section, peer_chart(peers.ratios));
    return add_table(section, peers.table);
  }
  section.title =
      "Scaling of " + (scaling.program.empty() ? scaling.problem : code(scaling.program));
  add_table(section, scaling_table(scaling));
  std::set<std::pair<std::string, TimeSeries::Growth>> drawn;
  for (const TimeSeries& series : scaling.series) {
    if (drawn.emplace(series.family, series.sweep).second)
      add_chart(section, scaling_chart(scaling, series));
  }
}

}  // namespace

std::vector<std::string> scaling_findings(const lab::Scaling& scaling) {
  std::vector<std::string> findings;
  if (const std::optional<lab::Scaling::Failure>& failure = scaling.failure) {
    findings.push_back(fmt::format("FAILS on {} of the family {}, with {}.",
                                   measure_in_words(failure->size), failure->family,
                                   failure->reason));
  }
  if (scaling.cut_short) findings.emplace_back("A limit ran out before the last graph.");
  if (!scaling.topic.empty()) return findings;
  std::set<std::string> met;
  if (!scaling.program.empty()) met.insert("fast");
  for (const TimeSeries& series : scaling.series) {
    if (!met.insert(series.name).second) continue;
    const std::string finding = finding_for(scaling, series.name);
    if (!finding.empty())
      findings.push_back(series.name == "gallai" ? finding + "." : sentence(finding));
  }
  return findings;
}

std::string scaling_text(const lab::Scaling& scaling) {
  const Table table = scaling_table(scaling);
  lab::TextTable cells(1);
  for (const Table::Column& column : table.columns) cells[0].push_back(column.heading);
  cells.insert(cells.end(), table.rows.begin(), table.rows.end());
  std::string text = table.rows.empty() ? "" : lab::aligned(cells) + "\n";
  for (const std::string& finding : scaling_findings(scaling)) text += printable(finding) + "\n";
  if (scaling.hint) text += "Hint: " + *scaling.hint + "\n";
  return text;
}

PeerComparison::PeerComparison(const lab::Scaling& scaling)
    : table{"Where every peer was stopped, the ratio is a lower bound.",
            {{"Input", Holds::labels},
             {"Edges"},
             {"gallai"},
             {"Fastest peer", Holds::labels},
             {"Its time"},
             {"Ratio"}}} {
  const std::vector<TimeSeries>& all = scaling.series;
  for (auto own = all.begin(), next = own; own != all.end(); own = next) {
    next = std::ranges::find(own + 1, all.end(), "gallai", &TimeSeries::name);
    if (own->points.empty()) continue;
    const TimeSeries::Point& point = own->points.front();
    std::vector<std::string>& row = table.rows.emplace_back(std::vector<std::string>{
        own->family, with_commas(point.size.edges), time_with_spread(point)});
    if (const TimeSeries* peer = fastest_of({own + 1, next})) {
      const bool stopped = peer->points.empty();
      const double seconds = stopped ? *peer->stopped_seconds : peer->points.front().seconds;
      ratios.push_back({own->family, seconds / point.seconds, stopped});
      row.push_back(stopped ? "none finished" : peer->name);
      row.push_back(stopped ? "over " + duration(seconds) : time_with_spread(peer->points.front()));
      row.push_back(ratio_text(ratios.back()));
    }
    row.resize(table.columns.size(), "–");
  }
}

PeerRatio PeerComparison::mean() const {
  double logarithms = 0;
  for (const PeerRatio& each : ratios) logarithms += std::log(each.ratio);
  return {"mean", std::exp(logarithms / static_cast<double>(ratios.size())),
          std::ranges::any_of(ratios, &PeerRatio::is_lower_bound)};
}

std::string ratio_text(const PeerRatio& ratio) {
  return fmt::format("{}{:.{}f}", ratio.is_lower_bound ? "over " : "", ratio.ratio,
                     ratio.ratio < 10 ? 1 : 0);
}

Chart peer_chart(std::span<const PeerRatio> ratios) {
  Chart chart{"To the right of the dashed line, gallai is faster than every peer.",
              {"the fastest peer's time over gallai's", Axis::Scale::log},
              {},
              {{"one input", Series::Style::points},
               {"at least: no peer finished", Series::Style::points}}};
  std::vector<std::string>& labels = chart.y.categories;
  for (const PeerRatio& each : ratios) {
    auto label = std::ranges::find(labels, each.label);
    if (label == labels.end()) label = labels.insert(label, each.label);
    chart.series[each.is_lower_bound ? 1 : 0].points.push_back(
        {each.ratio, static_cast<double>(label - labels.begin())});
  }
  chart.series.push_back(
      {"", Series::Style::reference, {{1, -1}, {1, static_cast<double>(labels.size())}}});
  return chart;
}

void add_scaling_sections(Builders& builders) {
  builders["bench.scaling"] = {describe_timings};
  builders["bench.ratios"] = {describe_timings, Status::holds};
}

}  // namespace gallai::report
