#include <algorithm>
#include <cstdio>
#include <map>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include <gallai/cli/generate.hpp>
#include <gallai/cli/output_name.hpp>
#include <gallai/cli/printer.hpp>
#include <gallai/core/error.hpp>
#include <gallai/formats/graph_io.hpp>
#include <gallai/generators/family.hpp>
#include <gallai/system/output.hpp>
#include <gallai/system/watchdog.hpp>

namespace gallai::cli {
namespace {

struct GenerateFlags {
  std::map<std::string, std::optional<double>> values;
  std::uint64_t seed = 1;
  bool shuffle = false;
  std::optional<GraphFormat> to;
  std::string path;
};

/// What the flags ask for, or else a format that keeps the sides or the direction.
GraphFormat choose_format(const GenerateFlags& flags, const RawGraph& graph) {
  if (const auto asked = output_format(flags.path, flags.to)) return *asked;
  if (graph.directed) return GraphFormat::dot;
  return graph.left_count() ? GraphFormat::contest : GraphFormat::dimacs;
}

ExitCode write_family(const std::string& family, const GenerateFlags& flags) {
  generators::Settings settings;
  for (const auto& [name, value] : flags.values) {
    if (value) settings[name] = *value;
  }
  if (flags.path.ends_with(".gz")) throw InputError("gzip is not written; pipe the output to gzip");
  Output output(flags.path);
  const RawGraph graph = generators::generate(
      family, settings, flags.seed,
      flags.shuffle ? generators::Order::shuffled : generators::Order::natural);
  const GraphFormat format = choose_format(flags, graph);
  write_graph(graph, format, [&](std::string_view text) { output.write(text); }, note);
  output.commit();
  note_misleading_name(flags.path, format_name(format));
  return ExitCode::done;
}

void add_family(Command& group, const generators::Family& family) {
  Command command = group.subcommand(family.name, family.summary);
  auto& flags = command.arguments<GenerateFlags>();
  for (const generators::Parameter& parameter : family.parameters) {
    std::string help = parameter.help;
    if (parameter.default_value) help += fmt::format(" (default: {})", *parameter.default_value);
    command.option("--" + parameter.name,
                   parameter.kind == generators::Parameter::Kind::count ? "N" : "X",
                   flags.values[parameter.name], help);
  }
  command.options({
      options::value("seed", "S", flags.seed, "The same seed gives the same graph (default: 1)"),
      options::flag("shuffle", flags.shuffle, "Permute the labels and the order of the edges"),
      options::choice("to", format_names(), flags.to,
                      "Write this format (default: by the name of -o)"),
  });
  command.option("-o,--output", "FILE", flags.path, "Write the graph to FILE, whole or not at all");
  command.example(fmt::format("gallai generate {} --shuffle --seed 2 -o graph.dot", family.name));
  generate_action(command, [&family, &flags] { return write_family(family.name, flags); });
}

ExitCode list_families(const Command& group) {
  auto entries = group.subcommands();
  std::ranges::sort(entries, {}, [](const auto& entry) { return entry.name; });
  std::size_t width = 0;
  for (const auto& entry : entries) width = std::max(width, entry.name.size());
  std::string text;
  for (const auto& [name, summary] : entries)
    text += fmt::format("{:{}}  {}\n", name, width, summary);
  write_file("-", text);
  return ExitCode::done;
}

}  // namespace

Command generate_group(Command& program) {
  return program.group("generate", "Make a graph of a family, a level or a matrix game");
}

void generate_action(Command& command, std::function<ExitCode()> write) {
  auto& limits = command.arguments<Limits>();
  add_limit_flags(command, limits);
  command.action([&limits, write = std::move(write)] {
    Watchdog watchdog(limits, [] {
      std::fputs("gallai: the time or memory limit ran out before the result was written\n",
                 stderr);
      return static_cast<int>(ExitCode::unknown);
    });
    watchdog.look();
    return write();
  });
}

void add_generate_command(Command& program) {
  Command group = generate_group(program);
  for (const generators::Family& family : generators::families()) add_family(group, family);
  auto& list = group.arguments<bool>();
  group.flag("--list", list, "List the families");
  group.example("gallai generate bipartite --left 500 --right 500 --edges 50000");
  group.example("gallai generate path --vertices 1000000 --shuffle --to sparse6");
  group.action([&list, &program] {
    if (!list) throw InputError("name a family; `gallai generate --list` shows them");
    return list_families(generate_group(program));
  });
}

}  // namespace gallai::cli
