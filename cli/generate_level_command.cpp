#include <algorithm>

#include <fmt/core.h>

#include <gallai/cli/draw_flag.hpp>
#include <gallai/cli/generate.hpp>
#include <gallai/cli/printer.hpp>
#include <gallai/core/error.hpp>
#include <gallai/core/text.hpp>
#include <gallai/formats/graph_io.hpp>
#include <gallai/problems/level.hpp>
#include <gallai/problems/level/picture.hpp>
#include <gallai/records/record.hpp>

namespace gallai::cli {
namespace {

/// In the output's name, it stands for the number of each level of a series.
constexpr std::string_view number_mark = "{}";

struct LevelFlags {
  std::uint64_t places = LevelOptions{}.places;
  std::optional<std::uint64_t> gyms;
  std::optional<std::uint64_t> series;
  std::optional<std::uint64_t> last_gyms;
  std::uint64_t seed = 1;
  bool unique = false;
  std::string to;
  OutputFlags output;
  DrawFlag picture;
};

Vertex narrowed(std::uint64_t count) {
  return static_cast<Vertex>(std::min<std::uint64_t>(count, no_vertex));
}

std::vector<LevelOptions> requested_levels(const LevelFlags& arguments) {
  if (arguments.last_gyms && !arguments.series) throw InputError("--last-gyms needs --series");
  const Vertex places = narrowed(arguments.places);
  const GymRange range = gym_range(places, arguments.unique);
  const auto percent = [&](Vertex share) {
    return std::clamp((places * share + 50) / 100, range.least, range.most);
  };
  LevelOptions first{places, narrowed(arguments.gyms.value_or(percent(arguments.series ? 34 : 40))),
                     arguments.unique, arguments.seed};
  if (!arguments.series) return {first};
  // An end that was not given makes room for a long series.
  const Vertex rise =
      std::min(range.most, narrowed(std::max<std::uint64_t>(*arguments.series, 1) - 1));
  const Vertex usual = first.gyms < percent(60) ? percent(60) : range.most;
  const Vertex last = narrowed(
      arguments.last_gyms.value_or(std::min(std::max(usual, first.gyms + rise), range.most)));
  if (!arguments.gyms)
    first.gyms = std::max(range.least, std::min(first.gyms, last - std::min(last, rise)));
  return level_series(first, last, *arguments.series);
}

void print(std::span<const LevelOptions> levels, GraphFormat format, const OutputFlags& output,
           const DrawFlag& picture) {
  Printer printer(output);
  const bool as_list = levels.size() > 1 && format == GraphFormat::json &&
                       lower_case(output.path).ends_with(".json");
  for (const LevelOptions& options : levels) {
    if (as_list) printer.text(&options == levels.data() ? "[" : ",", "json");
    const Level level = generate_level(options);
    if (output.json) {
      printer.record(level_record(level));
    } else if (format == GraphFormat::json) {
      printer.text(level_json(level), "json");
    } else {
      write_graph(
          level.map, format,
          [&](std::string_view text) { printer.text(text, format_name(format)); }, note);
    }
    if (!picture) continue;
    picture.draw(level.map, problems::level_picture(level.centres, level.gyms),
                 [&] { return level_record(level); });
  }
  if (as_list) printer.text("]\n", "json");
  printer.finish();
}

ExitCode generate(const LevelFlags& arguments) {
  const OutputFlags& output = arguments.output;
  if (output.json && !arguments.to.empty() && arguments.to != "json") {
    throw InputError("--json prints records, and so cannot go with --to");
  }
  const GraphFormat format = arguments.to.empty()
                                 ? format_of_extension(output.path).value_or(GraphFormat::json)
                                 : parse_format(arguments.to);
  const std::vector<LevelOptions> levels = requested_levels(arguments);
  arguments.picture.check(levels.size() > 1);
  if (const std::size_t mark = output.path.find(number_mark); mark != std::string::npos) {
    for (std::size_t i = 0; i < levels.size(); ++i) {
      OutputFlags numbered = output;
      numbered.path.replace(mark, number_mark.size(), std::to_string(i + 1));
      print({&levels[i], 1}, format, numbered, arguments.picture);
    }
    return ExitCode::done;
  }
  if (levels.size() > 1 && !output.json && format != GraphFormat::json &&
      !holds_many_graphs(format)) {
    throw InputError(fmt::format("a {} file holds one graph; write a series with -o 'level-{}.ext'",
                                 format_name(format), number_mark));
  }
  print(levels, format, output, arguments.picture);
  return ExitCode::done;
}

}  // namespace

void add_generate_level_command(Command& program) {
  Command command = generate_group(program).subcommand(
      "level", "A planar map of named places, with room for exactly so many gyms");
  auto& arguments = command.arguments<LevelFlags>();
  command.option("--places", "N", arguments.places, "The number of places (default: 20)");
  command.option("--gyms", "K", arguments.gyms,
                 "The size of the maximum independent set, from N/4 to 2N/3 (default: 0.4 N)");
  command.flag("--unique", arguments.unique, "Let only one set of places be the gyms");
  command.option("--series", "COUNT", arguments.series,
                 "So many levels, whose gyms rise from --gyms (default: N/3) to --last-gyms");
  command.option("--last-gyms", "K", arguments.last_gyms, "Of a series (default: 0.6 N)");
  command.option("--seed", "S", arguments.seed, "The same seed gives the same level (default: 1)");
  command.choice("--to", format_names(), arguments.to,
                 "Write this format; only json, the default, marks the gyms");
  arguments.picture.add_to(command);
  arguments.output.add_to(command);
  command.example("gallai generate level --places 30 --gyms 12 --seed 7 -o level.json");
  command.example("gallai generate level --places 40 --series 5 --unique -o 'level-{}.json'");
  generate_action(command, [&arguments] { return generate(arguments); });
}

}  // namespace gallai::cli
