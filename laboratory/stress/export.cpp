#include <gallai/laboratory/stress/export.hpp>

#include <filesystem>
#include <unordered_set>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/option.hpp>
#include <gallai/core/text.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/laboratory/results/phrases.hpp>
#include <gallai/laboratory/results/saved.hpp>
#include <gallai/records/record.hpp>
#include <gallai/system/output.hpp>

namespace gallai::lab {
Status Export::status() const {
  if (result.status == Status::unknown) return Status::unknown;
  return survivors.empty() ? Status::done : Status::fails;
}

void prepare_export(const RunOptions& options, const std::string& folder) {
  if (options.shard || !options.checkpoint.empty()) {
    throw InputError(fmt::format("{} numbers the cases of one whole run; leave out {} and {}",
                                 option("export"), option("shard"), option("checkpoint")));
  }
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error)
    throw OutputError(fmt::format("cannot make {}: {}", printable(folder), error.message()));
  // Earlier cases would be replaced, or would pass for new ones.
  for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
    const std::filesystem::path& file = entry.path();
    if (file.filename() == "manifest.json" ||
        (is_digit(file.filename().string()[0]) &&
         (file.extension() == ".in" || file.extension() == ".ans"))) {
      throw OutputError(
          fmt::format("{} holds numbered cases already, such as {}; name another folder",
                      printable(folder), printable(file.filename().string())));
    }
  }
}

void write_case(const std::string& stem, const Task& task) {
  write_file(stem + ".in", task.input);
  write_file(stem + ".ans", task.expected);
}

Export export_cases(const StressTest& test, const RunOptions& options, const std::string& folder) {
  prepare_export(options, folder);
  const Contestant& contestant = test.contestant;
  const bool judges = !contestant.checker.empty() || contestant.case_mebibytes ||
                      (contestant.files && contestant.reference.empty());
  if (judges && contestant.command.empty()) {
    options.on_note(fmt::format("{}, {} and {} have no effect without a program", option("checker"),
                                option("case_memory"), option("files")));
  }

  Export done{folder};
  std::unordered_set<std::size_t> met;
  done.result =
      for_each_task(test, options, [&](const Task& task, const std::string& source, auto) {
        const bool may_repeat = source == "ladder" || source == "generator";
        if (may_repeat && !met.insert(std::hash<std::string>()(task.input)).second) return;
        write_case(fmt::format("{}/{:03}", folder, ++done.written), task);
      });
  return done;
}

Record export_record(const Export& done) {
  Record record = as_record(done.result);
  record.kind = "stress.export";
  record.params.erase("program");
  record.params["export"] = done.folder;
  record.result = {{"status", status_name(done.status())},
                   {"cases", done.written},
                   {"skipped", done.result.skipped}};
  if (!done.kills.empty() || !done.survivors.empty()) {
    record.result.update({{"kills", done.kills}, {"survivors", done.survivors}});
  }
  return record;
}

std::string export_text(const Export& done) {
  std::string text =
      fmt::format("wrote {} to {}", counted(done.written, "case"), printable(done.folder));
  for (const std::string& phrase : unchecked_in_words(done.result))
    text += "; " + printable(phrase);
  if (done.status() == Status::unknown) text += "; then a limit ran out";
  for (const auto& [program, how] : done.kills) {
    text += fmt::format("\n  killed: {}, by {}", printable(program), printable(how));
  }
  for (const std::string& program : done.survivors) text += "\n  SURVIVES: " + printable(program);
  return text;
}

}  // namespace gallai::lab
