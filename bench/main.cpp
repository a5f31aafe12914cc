#include <algorithm>
#include <string>
#include <vector>

#include <fmt/format.h>

#include <gallai/bench/topic.hpp>
#include <gallai/cli/printer.hpp>
#include <gallai/core/error.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/records/record.hpp>
#include <gallai/report/figures/figures.hpp>
#include <gallai/report/sections/scaling.hpp>
#include <gallai/system/host.hpp>

namespace gallai::bench {
namespace {

struct Flags {
  Words topics;
  Words inputs;
  Sizes sizes{.edges = 100'000};
  double cap = 4;
  double min_time = 0.25;
  std::string chart;
  cli::OutputFlags output;
};

/// By default, all but the hard families.
std::vector<Topic> chosen_topics(const Flags& flags) {
  std::vector<Topic> topics = matching_topics(flags.sizes);
  for (const auto topic : {reading_topic, cover_topic, game_topic, matrix_topic}) {
    topics.push_back(topic(flags.sizes));
  }
  for (const std::string& name : flags.topics) {
    if (std::ranges::count(topics, name, &Topic::name) != 0) continue;
    throw InputError("no topic is named " + in_quotes(name));
  }
  for (Topic& topic : topics) {
    const bool is_chosen = flags.topics.empty() ? topic.name != "hard"
                                                : std::ranges::count(flags.topics, topic.name) != 0;
    std::erase_if(topic.races, [&](const Race& race) {
      return !is_chosen ||
             (!flags.inputs.empty() && std::ranges::count(flags.inputs, race.name) == 0);
    });
  }
  std::erase_if(topics, [](const Topic& topic) { return topic.races.empty(); });
  if (topics.empty()) throw InputError("there is no such input; `real` and `blocks` need --graphs");
  return topics;
}

lab::Scaling time_topic(const Topic& topic, const Flags& flags) {
  lab::Runner runner(flags.min_time, {});
  lab::Scaling found{.problem = "other", .topic = topic.title};
  for (const Race& race : topic.races) {
    const lab::Workload workload{race.name, {[&](Budget&) { return race.graph(); }}};
    for (lab::TimeSeries& series : runner.time(subjects_of(race, flags.cap), workload)) {
      if (!series.points.empty() || series.stopped) found.series.push_back(std::move(series));
    }
  }
  found.failure = runner.failure();
  return found;
}

std::string markdown(const std::string& title, const report::Table& table) {
  std::string head = "|";
  std::string rule = "|";
  for (const report::Table::Column& column : table.columns) {
    head += " " + column.heading + " |";
    rule += column.holds == report::Table::Holds::numbers ? "--:|" : "---|";
  }
  std::string text = fmt::format("## {}\n\n{}\n{}\n", title, head, rule);
  for (const auto& row : table.rows) text += fmt::format("| {} |\n", fmt::join(row, " | "));
  return text + "\n";
}

/// The ratios of all topics.
struct Summary {
  void add(const std::string& title, const report::PeerComparison& comparison) {
    const std::vector<report::PeerRatio>& ratios = comparison.ratios;
    if (ratios.empty()) return;
    const auto [least, most] = std::ranges::minmax(ratios, {}, &report::PeerRatio::ratio);
    table.rows.push_back({title, with_commas(ratios.size()), ratio_text(comparison.mean()),
                          ratio_text(least), ratio_text(most)});
    for (const report::PeerRatio& each : ratios)
      dots.push_back({title, each.ratio, each.is_lower_bound});
  }

  void draw(const std::string& path) const {
    report::Section section;
    add_chart(section, report::peer_chart(dots));
    if (section.blocks.empty()) throw InputError("no peer was timed, so there is no chart");
    write_file(path, render(std::get<report::Figure>(section.blocks.front()), "svg"));
  }

  report::Table table{"",
                      {{"Task", report::Table::Holds::labels},
                       {"Inputs"},
                       {"Geometric mean"},
                       {"Least"},
                       {"Greatest"}}};
  std::vector<report::PeerRatio> dots;
};

Flags parse_flags(cli::Command& command) {
  using options::value;
  Flags flags;
  Sizes& sizes = flags.sizes;
  command.add(
      cli::positional("TOPIC", flags.topics,
                      "real, families, hard, contest, blocks, reading, covers, games or matrix"));
  command.add({
      value("graphs", "PATH", sizes.graphs, "A real graph, or a folder of them; repeatable"),
      value("input", "NAME", flags.inputs, "Time only this input; repeatable"),
      value("edges", "M", sizes.edges, "Of each family's graph (default: 100000)"),
      options::flag("natural", sizes.natural, "Do not shuffle the families"),
      value("build", "PROGRAM", sizes.other_build,
            "Match with this gallai in place of the peers, as whole processes"),
      value("cap", "SECONDS", flags.cap, "The time for a peer's run (default: 4)"),
      value("min_time", "SECONDS", flags.min_time,
            "For a code's runs on one input (default: 0.25)"),
      options::flag("smoke", sizes.smoke, "Only try it out, on tiny inputs"),
      value("chart", "FILE", flags.chart, "Draw all the ratios, as SVG"),
  });
  command.add(options_of(flags.output));
  command.example("gallai-bench --graphs FOLDER --chart speed.svg");
  command.example("gallai-bench hard --edges 1e6 --input chords+odd-edges");
  command.parse();
  if (sizes.smoke) {
    sizes.edges = 1000;
    flags.min_time = 0.001;
  }
  if (flags.cap < 0.001 || flags.min_time <= 0 || sizes.edges < 100) {
    throw InputError(
        "--cap needs at least 0.001, --min-time more than 0, and --edges at least 100");
  }
  return flags;
}

cli::ExitCode time_topics(cli::Command& command) {
  const Flags flags = parse_flags(command);
  cli::Printer printer(flags.output);
  Summary summary;
  bool agree = true;
  for (const Topic& topic : chosen_topics(flags)) {
    const lab::Scaling found = time_topic(topic, flags);
    const report::PeerComparison comparison(found);
    summary.add(topic.title, comparison);
    agree = agree && !found.failure;
    for (const std::string& finding : report::scaling_findings(found)) cli::note(finding);
    if (flags.output.json) {
      Record record = lab::scaling_record(found);
      record.params["seed"] = 1;
      printer.record(std::move(record));
    } else {
      printer.text(markdown(topic.title, comparison.table));
    }
    printer.flush();
  }
  if (!flags.output.json) printer.text(markdown("Summary, on " + processor_name(), summary.table));
  printer.finish();
  if (!flags.chart.empty()) summary.draw(flags.chart);
  return agree ? cli::ExitCode::done : cli::ExitCode::wrong;
}

}  // namespace
}  // namespace gallai::bench

int main(int argc, char** argv) {
  return gallai::cli::run_as_program("gallai-bench", "Time gallai beside its peers.",
                                     {argv, static_cast<std::size_t>(argc)},
                                     gallai::bench::time_topics);
}
