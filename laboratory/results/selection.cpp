#include <gallai/laboratory/results/selection.hpp>

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

#include <fmt/format.h>

#include <gallai/core/wording.hpp>
#include <gallai/formats/text/words.hpp>
#include <gallai/generators/all_graphs.hpp>
#include <gallai/laboratory/results/message.hpp>
#include <gallai/system/host.hpp>

namespace gallai::lab {
namespace {

constexpr std::uint64_t most_jobs = 1024;
constexpr std::uint64_t most_relabellings = 10'000;
constexpr double most_sweep_values = 10'000;

/// The numbers between the separators, or none if any piece is not one.
std::vector<double> numbers_in(std::string_view text, char separator) {
  std::vector<double> numbers;
  for (const auto piece : std::views::split(text, separator)) {
    const std::string_view word(piece.begin(), piece.end());
    const auto number = formats::is_real(word) ? formats::to_real(word) : std::nullopt;
    if (!number) return {};
    numbers.push_back(*number);
  }
  return numbers;
}

std::pair<std::string, std::string_view> name_and_value(std::string_view text) {
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos) return {};
  return {std::string(text.substr(0, equals)), text.substr(equals + 1)};
}

Shard parse_shard(std::string_view text) {
  const std::size_t slash = text.find('/');
  const auto index = formats::to_natural(text.substr(0, slash));
  const auto count = formats::to_natural(text.substr(slash + 1));
  require(index && index < count, "<shard> needs I/N with I from 0 to N - 1, not {}",
          in_quotes(text));
  return {*index, *count};
}

Option settings_option(generators::Settings& settings) {
  const auto get = [&]() -> std::optional<OptionValue> {
    Words words;
    for (const auto& [name, value] : settings) words.push_back(fmt::format("{}={}", name, value));
    return words.empty() ? std::nullopt : std::optional(words);
  };
  const auto set = [&](const OptionValue& words) {
    for (const std::string& text : std::get<Words>(words)) {
      const auto [name, value] = name_and_value(text);
      const auto numbers = numbers_in(value, ',');
      require(numbers.size() == 1, "<set> needs NAME=NUMBER, not {}", in_quotes(text));
      settings[name] = numbers[0];
    }
  };
  return {"set", Option::Type::list, "NAME=X", "Set one of the family's parameters", {}, get, set};
}

Sweep parse_sweep(std::string_view text) {
  const auto [name, values] = name_and_value(text);
  Sweep sweep{name, numbers_in(values, ',')};
  if (!sweep.values.empty()) return sweep;

  std::vector<double> range = numbers_in(values, ':');
  if (range.size() == 2) range.push_back(1);
  require(range.size() == 3 && range[1] >= range[0] && range[2] > 0,
          "<sweep> needs NAME=FROM:TO:STEP, rising, or NAME=A,B,C, not {}", in_quotes(text));
  const double steps = std::floor((range[1] - range[0]) / range[2] + 1e-9);
  require(steps < most_sweep_values, "<sweep> takes at most 10000 values");
  for (int step = 0; step <= steps; ++step) {
    // Through decimal text, so that 0.1:0.5:0.1 gives 0.3 and not 0.30000000000000004.
    sweep.values.push_back(std::stod(fmt::format("{:.12g}", range[0] + step * range[2])));
  }
  return sweep;
}

}  // namespace

std::string with_options_spelt(std::string_view format) {
  std::string text(format);
  for (std::size_t open = 0; (open = text.find('<', open)) != text.npos; ++open) {
    const std::string named = text.substr(open + 1, text.find('>', open) - open - 1);
    const std::size_t blank = named.find(' ');
    text.replace(
        open, named.size() + 2,
        option(named.substr(0, blank), blank == named.npos ? "" : named.substr(blank + 1)));
  }
  return text;
}

void Selection::validate() const {
  const bool from_files = !graphs.empty();
  require(!(random && exhaustive) && !(from_files && (random || exhaustive)),
          "give only one of <random>, <exhaustive> and <graphs>");
  require(exhaustive != 0U, "<exhaustive> needs a size of at least 1");
  require(exhaustive <= generators::max_listed_vertices, "<exhaustive> takes at most 32");
  require(!graph_class.max_degree || graph_class.min_degree <= graph_class.max_degree,
          "<min_degree> must not be above <max_degree>");
  require(graph_class.min_degree < gallai::max_vertices, "<min_degree> is too large");
  require(max_vertices != 0U, "<max_vertices> needs at least 1");
  require(!(exhaustive && max_vertices), "<exhaustive> sets the size, so leave out <max_vertices>");
  require(!relabellings || exhaustive || from_files || (relabellings == 0U && !family.empty()),
          "<relabellings> needs <exhaustive> or <graphs>");
  require(relabellings <= most_relabellings, "<relabellings> takes at most 10000");
  require(family.empty() || random, "<family> needs <random> COUNT");
  require(!family.empty() || (settings.empty() && !sweep), "<set> and <sweep> need <family>");
  require(from_files || reading.multigraph != true,
          "<multigraph> needs <graphs>: listed and random graphs are not read as multigraphs");
  require(from_files || reading.bipartite != true,
          "<bipartite> says how to read a table, and needs <graphs>; for bipartite graphs give "
          "<class> bipartite");
  require(family.empty() || !reading.directed,
          "<directed> does not turn the graphs of a <family> into digraphs; save them, and read "
          "them with <graphs>");
  if (family.empty()) return;
  const generators::Family& chosen = generators::find_family(family);
  (void)chosen.arguments(settings);
  if (!sweep) return;
  require(!settings.contains(sweep->parameter), "<set> and <sweep> name the same parameter");
  for (const double value : sweep->values) (void)chosen.arguments({{sweep->parameter, value}});
}

generators::GraphClass Selection::wanted_class() const {
  return graph_class & generators::GraphClass{.digraph = reading.directed && graphs.empty()};
}

const char* Selection::source_name() const {
  if (random) return "random";
  return exhaustive ? "exhaustive" : "file";
}

Option parsed_option(std::string name, std::string placeholder, std::function<std::string()> get,
                     std::function<void(const std::string&)> set, std::string help) {
  return {
      .name = std::move(name),
      .type = Option::Type::text,
      .placeholder = std::move(placeholder),
      .help = std::move(help),
      .get = [get = std::move(get)]() -> std::optional<OptionValue> {
        if (std::string text = get(); !text.empty()) return text;
        return std::nullopt;
      },
      .set = [set = std::move(set)](const OptionValue& word) { set(std::get<std::string>(word)); }};
}

Options options_of(Selection& selection) {
  using options::value;
  return {
      value("random", "COUNT", selection.random, "Try so many random cases"),
      value("exhaustive", "N", selection.exhaustive,
            "Try each graph on 1 to N vertices once, up to isomorphism"),
      value("graphs", "FILE", selection.graphs,
            "Try the graphs of a file or a folder; - for standard input (repeatable)"),
      value("seed", "S", selection.seed, "Of the cases and the relabellings (default: 1)"),
      parsed_option(
          "class", "A,B...", [&] { return selection.graph_class.name(); },
          [&](const std::string& names) {
            generators::GraphClass& chosen = selection.graph_class;
            chosen = generators::parse_class(names) &
                     generators::GraphClass{.min_degree = chosen.min_degree,
                                            .max_degree = chosen.max_degree};
          },
          fmt::format("Only the graphs in each of these classes: {}",
                      fmt::join(generators::class_names(), ", "))),
      value("min_degree", "D", selection.graph_class.min_degree,
            "Only the graphs whose degrees are all at least D"),
      value("max_degree", "D", selection.graph_class.max_degree,
            "Only the graphs whose degrees are all at most D"),
      value("max_vertices", "N", selection.max_vertices, "The largest graph to try"),
      value("relabellings", "K", selection.relabellings,
            "Try each listed graph under K random labellings and edge orders; 0 for its own"),
      value("family", "NAME", selection.family, "Draw the random graphs from this family"),
      settings_option(selection.settings),
      parsed_option(
          "sweep", "NAME=FROM:TO:STEP",
          [&sweep = selection.sweep] {
            return sweep ? fmt::format("{}={}", sweep->parameter, fmt::join(sweep->values, ","))
                         : "";
          },
          [&](const std::string& text) { selection.sweep = parse_sweep(text); },
          "Draw COUNT graphs for each value of one parameter; or NAME=A,B,C"),
      value("where", "EXPR", selection.where.text, "Only the graphs that satisfy this expression")};
}

Options options_of(RunOptions& running) {
  return {options::value("jobs", "J", running.jobs, "The number of threads (default: one a core)"),
          parsed_option(
              "shard", "I/N",
              [&shard = running.shard] {
                return shard ? fmt::format("{}/{}", shard->index, shard->count) : "";
              },
              [&](const std::string& text) { running.shard = parse_shard(text); },
              "Do part I of N, from 0, for `gallai merge` to join"),
          options::value("checkpoint", "FILE", running.checkpoint,
                         "Keep the progress in FILE, and go on from there")};
}

unsigned RunOptions::threads() const {
  require(!jobs || (*jobs >= 1 && *jobs <= most_jobs), "<jobs> takes 1 to 1024");
  return jobs ? static_cast<unsigned>(*jobs) : usable_cores();
}

Params params_of(const Options& options) {
  Params params;
  for (const Option& each : options) {
    if (std::optional<OptionValue> value = each.get()) params.emplace_back(each.name, *value);
  }
  return params;
}

std::string Run::setting(std::string_view name) const {
  const auto found = std::ranges::find(settings, name, &Params::value_type::first);
  const auto* held = found == settings.end() ? nullptr : std::get_if<std::string>(&found->second);
  return held != nullptr ? *held : "";
}

}  // namespace gallai::lab
