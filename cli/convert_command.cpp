#include <gallai/cli/graph_flags.hpp>
#include <gallai/cli/output_name.hpp>
#include <gallai/cli/printer.hpp>
#include <gallai/core/error.hpp>
#include <gallai/formats/conversion.hpp>
#include <gallai/system/output.hpp>

namespace gallai::cli {
namespace {

struct ConvertFlags {
  GraphFileFlags input;
  std::string to;
  std::string path;
  Conversion conversion;
};

ExitCode run_convert(const ConvertFlags& flags) {
  const auto format = output_format(
      flags.path, flags.to.empty() ? std::nullopt : std::optional(parse_format(flags.to)));
  if (!format) throw InputError("give --to FORMAT, or -o FILE with a format's extension");
  if (flags.path.ends_with(".gz")) throw InputError("gzip is not written; pipe the output to gzip");
  Conversion conversion = flags.conversion;
  conversion.to = *format;
  conversion.on_note = note;

  Output output(flags.path);
  GraphReader reader(flags.input.path, flags.input.reading.options());
  convert(reader, conversion, [&](std::string_view text) { output.write(text); });
  output.commit();
  note_misleading_name(flags.path, format_name(*format));
  return ExitCode::done;
}

}  // namespace

void add_convert_command(Command& program) {
  Command command = program.subcommand("convert", "Write a graph in another format");
  auto& flags = command.arguments<ConvertFlags>();
  flags.input.add_to(command);
  command.choice("--to", format_names(), flags.to,
                 "Write this format (default: by the name of -o)");
  command.flag("--no-loops", flags.conversion.drop_loops, "Leave out the loops");
  command.option("-o,--output", "FILE", flags.path, "Write the graph to FILE, whole or not at all");
  command.example("gallai convert map.csv -o map.dot");
  command.example("gallai convert matrix.mtx --adjacency --to sparse6");
  command.action([&flags] { return run_convert(flags); });
}

}  // namespace gallai::cli
