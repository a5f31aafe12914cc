// The commands that write a problem's input: a graph, a level or a matrix game.

#include <algorithm>
#include <cstdio>
#include <functional>
#include <map>

#include <fmt/core.h>

#include <gallai/cli/commands.hpp>
#include <gallai/cli/draw_flag.hpp>
#include <gallai/core/error.hpp>
#include <gallai/core/text.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/conversion.hpp>
#include <gallai/formats/matrix_io.hpp>
#include <gallai/generators/family.hpp>
#include <gallai/generators/matrix_games.hpp>
#include <gallai/laboratory/results/summary.hpp>
#include <gallai/problems/level.hpp>
#include <gallai/problems/picture.hpp>
#include <gallai/records/record.hpp>

namespace gallai::cli {
namespace {

/// In the output's name, it stands for the number of each level of a series.
constexpr std::string_view number_mark = "{}";

Option format_option(std::optional<GraphFormat>& to) {
  return options::choice("to", format_names(), to,
                         "Write this format (default: by the name of -o)");
}

Option graph_output_option(std::string& path) {
  return value("output", "FILE", path, "Write the graph to FILE, whole or not at all");
}

Printer graph_printer(const std::string& path) {
  if (path.ends_with(".gz")) throw InputError("gzip is not written; pipe the output to gzip");
  return Printer({path});
}

/// Adds the flags of the limits, parses, and keeps `write` within them.
ExitCode parse_and_write(Command& command, const std::function<void()>& write) {
  Limits limits;
  command.add(limit_options(limits));
  command.parse();
  const std::jthread watchdog = start_watchdog(limits, [] {
    std::fputs("gallai: the time or memory limit ran out before the result was written\n", stderr);
    return ExitCode::unknown;
  });
  write();
  return ExitCode::done;
}

/// A format that keeps the sides or the direction.
GraphFormat fitting_format(const RawGraph& graph) {
  if (graph.directed) return GraphFormat::dot;
  return graph.left_count() ? GraphFormat::contest : GraphFormat::dimacs;
}

ExitCode family_command(const generators::Family& family, Command& command) {
  std::map<std::string, std::optional<double>> given;
  std::uint64_t seed = 1;
  bool shuffle = false;
  std::optional<GraphFormat> to;
  std::string path;
  for (const generators::Parameter& parameter : family.parameters) {
    std::string help = parameter.help;
    if (parameter.default_value) help += fmt::format(" (default: {})", *parameter.default_value);
    const bool is_count = parameter.kind == generators::Parameter::Kind::count;
    command.add(value(parameter.name, is_count ? "N" : "X", given[parameter.name], help));
  }
  command.add(value("seed", "S", seed, "The same seed gives the same graph (default: 1)"));
  command.add(flag("shuffle", shuffle, "Permute the labels and the order of the edges"));
  command.add(format_option(to));
  command.add(graph_output_option(path));
  command.example(fmt::format("gallai generate {} --shuffle --seed 2 -o graph.dot", family.name));
  return parse_and_write(command, [&] {
    generators::Settings settings;
    for (const auto& [name, number] : given) {
      if (number) settings[name] = *number;
    }
    Printer printer = graph_printer(path);
    const RawGraph graph =
        generators::generate(family.name, settings, seed,
                             shuffle ? generators::Order::shuffled : generators::Order::natural);
    const GraphFormat format = output_format(path, to).value_or(fitting_format(graph));
    write_graph(graph, format, printer.writer(format_name(format)), note);
    printer.finish();
  });
}

/// One level, or a series whose gyms rise.
struct LevelFlags {
  LevelOptions common;
  std::optional<Vertex> gyms;
  std::optional<std::uint64_t> series;
  std::optional<Vertex> last_gyms;
};

std::vector<LevelOptions> requested_levels(const LevelFlags& flags) {
  if (flags.last_gyms && !flags.series) throw InputError("--last-gyms needs --series");
  LevelOptions first = flags.common;
  const GymRange range = gym_range(first.places, first.unique);
  const auto percent = [&](Vertex share) {
    return std::clamp((first.places * share + 50) / 100, range.least, range.most);
  };
  first.gyms = flags.gyms.value_or(percent(flags.series ? 34 : 40));
  if (!flags.series) return {first};
  // An end that was not given makes room for a long series.
  const auto rise =
      static_cast<Vertex>(std::clamp<std::uint64_t>(*flags.series, 1, range.most + 1ULL) - 1);
  const Vertex usual = first.gyms < percent(60) ? percent(60) : range.most;
  const Vertex last =
      flags.last_gyms.value_or(std::min(std::max(usual, first.gyms + rise), range.most));
  if (!flags.gyms)
    first.gyms = std::max(range.least, std::min(first.gyms, last - std::min(last, rise)));
  return level_series(first, last, *flags.series);
}

void print_levels(std::span<const LevelOptions> levels, GraphFormat format,
                  const OutputFlags& output, const DrawFlag& picture) {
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
      write_graph(level.map, format, printer.writer(format_name(format)), note);
    }
    if (!picture) continue;
    picture.draw(level.map, problems::level_picture(level.centres, level.gyms),
                 [&] { return level_record(level); });
  }
  if (as_list) printer.text("]\n", "json");
  printer.finish();
}

ExitCode level_command(Command& command) {
  LevelFlags flags;
  std::optional<GraphFormat> to;
  OutputFlags output;
  DrawFlag picture;
  command.add(value("places", "N", flags.common.places, "The number of places (default: 20)"));
  command.add(value("gyms", "K", flags.gyms,
                    "The size of the maximum independent set, from N/4 to 2N/3 (default: 0.4 N)"));
  command.add(flag("unique", flags.common.unique, "Let only one set of places be the gyms"));
  command.add(value("series", "COUNT", flags.series,
                    "So many levels, whose gyms rise from --gyms (default: N/3) to --last-gyms"));
  command.add(value("last_gyms", "K", flags.last_gyms, "Of a series (default: 0.6 N)"));
  command.add(
      value("seed", "S", flags.common.seed, "The same seed gives the same level (default: 1)"));
  command.add(options::choice("to", format_names(), to,
                              "Write this format; only json, the default, marks the gyms"));
  picture.add_to(command);
  command.add(options_of(output));
  command.example("gallai generate level --places 30 --gyms 12 --seed 7 -o level.json");
  command.example("gallai generate level --places 40 --series 5 --unique -o 'level-{}.json'");
  return parse_and_write(command, [&] {
    if (output.json && to && to != GraphFormat::json) {
      throw InputError("--json prints records, and so cannot go with --to");
    }
    const GraphFormat format =
        to.value_or(format_of_extension(output.path).value_or(GraphFormat::json));
    const std::vector<LevelOptions> levels = requested_levels(flags);
    picture.check(levels.size() > 1);
    if (const std::size_t mark = output.path.find(number_mark); mark != std::string::npos) {
      for (std::size_t i = 0; i < levels.size(); ++i) {
        OutputFlags numbered = output;
        numbered.path.replace(mark, number_mark.size(), std::to_string(i + 1));
        print_levels({&levels[i], 1}, format, numbered, picture);
      }
      return;
    }
    if (levels.size() > 1 && !output.json && format != GraphFormat::json &&
        !holds_many_graphs(format)) {
      throw InputError(
          fmt::format("a {} file holds one graph; write a series with -o 'level-{}.ext'",
                      format_name(format), number_mark));
    }
    print_levels(levels, format, output, picture);
  });
}

/// Adds the flags that the matrix games share, parses, and writes the game.
ExitCode write_game(Command& command, const std::function<MatrixGame(std::uint64_t seed)>& make) {
  std::uint64_t seed = 1;
  MatrixFormat to = MatrixFormat::csv;
  std::string path;
  const Words names(matrix_format_names.begin(), matrix_format_names.end());
  command.add(value("seed", "S", seed, "The same seed gives the same game (default: 1)"));
  command.add(options::choice("to", names, to, "Write this format"));
  command.add(value("output", "FILE", path, "Write the game to FILE, whole or not at all"));
  return parse_and_write(command, [&] {
    Printer printer({path});
    printer.text(matrix_game_text(make(seed), to), names.at(static_cast<std::size_t>(to)));
    printer.finish();
  });
}

ExitCode random_matrix_command(Command& command) {
  std::uint64_t rows = 5;
  std::uint64_t columns = 5;
  std::uint64_t bound = 100;
  command.add(value("rows", "N", rows, "The number of rows (default: 5)"));
  command.add(value("columns", "N", columns, "The number of columns (default: 5)"));
  command.add(value("bound", "N", bound, "Payoffs run from -N to N (default: 100)"));
  command.example("gallai generate random-matrix --rows 20 --columns 30 --seed 2 -o game.csv");
  return write_game(command, [&](std::uint64_t seed) {
    Random random(seed);
    return generators::random_matrix(rows, columns, bound, random);
  });
}

ExitCode blotto_command(Command& command) {
  std::uint64_t soldiers = 5;
  std::optional<std::uint64_t> enemies;
  std::uint64_t fields = 3;
  command.add(value("soldiers", "N", soldiers, "The row player's soldiers (default: 5)"));
  command.add(value("enemies", "N", enemies, "The column player's (default: as many)"));
  command.add(value("fields", "N", fields, "The number of battlefields (default: 3)"));
  command.example("gallai generate blotto --soldiers 6 --enemies 5 | gallai solve matrix");
  return write_game(command, [&](std::uint64_t /*seed*/) {
    return generators::blotto(soldiers, enemies.value_or(soldiers), fields);
  });
}

Rational number_flag(const std::string& name, const std::string& text) {
  const ParsedNumber number = parse_rational(text);
  if (!number) throw InputError(name + ": " + in_quotes(text) + " " + number.complaint());
  return number.value;
}

ExitCode auction_command(Command& command) {
  std::string prize = "100";
  std::string step = "25";
  command.add(value("prize", "X", prize, "What the higher bid takes (default: 100)"));
  command.add(value("step", "X", step, "Bids are its multiples, up to the prize (default: 25)"));
  command.example("gallai generate all-pay-auction --step 20 | gallai solve matrix --all");
  return write_game(command, [&](std::uint64_t /*seed*/) {
    return generators::all_pay_auction(number_flag("--prize", prize), number_flag("--step", step));
  });
}

}  // namespace

ExitCode generate_command(Command& command) {
  std::vector<Subcommand> all;
  for (const generators::Family& family : generators::families()) {
    all.push_back(
        {family.name, family.summary, std::bind_front(family_command, std::cref(family))});
  }
  all.push_back(
      {"level", "A planar map of named places, with room for exactly so many gyms", level_command});
  all.push_back(
      {"random-matrix", "A matrix game with random whole payoffs", random_matrix_command});
  all.push_back({"blotto", "The matrix game Colonel Blotto", blotto_command});
  all.push_back({"all-pay-auction", "A matrix game in which both pay their bids", auction_command});
  bool list = false;
  command.add(flag("list", list, "List the families"));
  command.example("gallai generate bipartite --left 500 --right 500 --edges 50000");
  command.example("gallai generate path --vertices 1000000 --shuffle --to sparse6");
  return command.choose(all, [&] {
    if (!list) throw InputError("name a family; `gallai generate --list` shows them");
    lab::TextTable table;
    for (const Subcommand& each : all) table.push_back({each.name, each.summary});
    std::ranges::sort(table);
    write_file("-", lab::aligned(table));
    return ExitCode::done;
  });
}

ExitCode convert_command(Command& command) {
  std::string input = "-";
  ReadOptions reading{.on_note = note};
  std::optional<GraphFormat> to;
  Conversion conversion{.on_note = note};
  std::string path;
  command.add(positional("FILE", input, "The graph; - or nothing for standard input"));
  command.add(options_of(reading));
  command.add(format_option(to));
  command.add(flag("no_loops", conversion.drop_loops, "Leave out the loops"));
  command.add(graph_output_option(path));
  command.example("gallai convert map.csv -o map.dot");
  command.example("gallai convert matrix.mtx --adjacency --to sparse6");
  command.parse();

  const std::optional<GraphFormat> format = output_format(path, to);
  if (!format) throw InputError("give --to FORMAT, or -o FILE with a format's extension");
  conversion.to = *format;
  Printer printer = graph_printer(path);
  GraphReader reader(input, reading);
  convert(reader, conversion, printer.writer(format_name(*format)));
  printer.finish();
  return ExitCode::done;
}

}  // namespace gallai::cli
