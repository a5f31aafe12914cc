#include <gallai/cli/printer.hpp>

#include <cstdio>
#include <set>

#include <fmt/core.h>

#include <gallai/cli/output_name.hpp>
#include <gallai/records/packed_list.hpp>
#include <gallai/records/record.hpp>
#include <gallai/records/run_info.hpp>
#include <gallai/records/streamed_record.hpp>
#include <gallai/system/host.hpp>

namespace gallai::cli {

void OutputFlags::add_to(Command& command) {
  command.option("-o,--output", "FILE", path, "Write the result to FILE, whole or not at all");
  command.flag("--json", json, "Print records, one JSON object a line");
}

void add_limit_flags(Command& command, Limits& limits) {
  command.option("--time-limit", "SECONDS", limits.seconds, "Then give up, with exit code 3");
  command.option("--memory-limit", "MIB", limits.mebibytes, "The most that a search may hold");
}

void Printer::record(Record record) {
  complete(record);
  write_record(record, [this](std::string_view piece) { text(piece, "json"); });
}

void Printer::record(Record record, const std::string& field,
                     const std::function<bool()>& print_items) {
  this->record(std::move(record), field, [&](Record& begun) {
    if (!print_items()) begun.result["status"] = "unknown";
  });
}

void Printer::record(Record record, const std::string& field,
                     const std::function<void(Record&)>& print_items) {
  const auto print_list = [&] {
    print_items(record);
    complete(record);
  };
  write_streamed(record, field, print_list,
                 [this](std::string_view piece) { text(piece, "json"); });
}

void Printer::finish() {
  output_.commit();
  note_misleading_name(path_, content_);
}

void Printer::complete(Record& record) const {
  static const Json common =
      describe_run({shell_command(invocation()), processor_name(), system_name()});
  Json run = common;
  run["seconds"] = stopwatch_.seconds();
  run.update(record.run);
  record.run = std::move(run);
}

void note(std::string_view remark) {
  constexpr std::size_t most_notes = 20;
  static std::set<std::string, std::less<>> made;
  if (made.size() > most_notes || !made.emplace(remark).second) return;
  const std::string_view shown = made.size() > most_notes ? "further notes are left out" : remark;
  std::fputs(fmt::format("gallai: note: {}\n", shown).c_str(), stderr);
}

}  // namespace gallai::cli
