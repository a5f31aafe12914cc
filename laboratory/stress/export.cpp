#include <gallai/laboratory/stress/export.hpp>

#include <algorithm>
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
namespace {

/// Ends each text on its way through the campaign. UTF-8 has no such byte.
constexpr char end_of_text = '\xFF';

std::string_view take_text(std::string_view& texts) {
  const std::string_view text = texts.substr(0, texts.find(end_of_text));
  texts.remove_prefix(text.size() + 1);
  return text;
}

/// Earlier cases would be replaced, or would pass for new ones.
void prepare_folder(const std::string& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error)
    throw OutputError(fmt::format("cannot make {}: {}", printable(folder), error.message()));
  for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
    const std::filesystem::path& file = entry.path();
    if (std::ranges::all_of(file.stem().string(), is_digit) &&
        (file.extension() == ".in" || file.extension() == ".ans")) {
      throw OutputError(
          fmt::format("{} holds numbered cases already, such as {}; name another folder",
                      printable(folder), printable(file.filename().string())));
    }
  }
}

}  // namespace

Export export_cases(const StressTest& test, const RunOptions& options, const std::string& folder) {
  if (options.shard || !options.checkpoint.empty()) {
    throw InputError(fmt::format("{} numbers the cases of one whole run; leave out {} and {}",
                                 option("export"), option("shard"), option("checkpoint")));
  }
  Experiment experiment = task_experiment(test, options, [](const Task& task) {
    Finding finding;
    finding.text = task.input + end_of_text + task.expected + end_of_text;
    return finding;
  });
  prepare_folder(folder);
  const Contestant& contestant = test.contestant;
  const bool judges = !contestant.checker.empty() || contestant.case_mebibytes ||
                      (contestant.files && contestant.reference.empty());
  if (judges && contestant.command.empty()) {
    options.on_note(fmt::format("{}, {} and {} have no effect without a program", option("checker"),
                                option("case_memory"), option("files")));
  }

  Export done{folder};
  const bool climbs = experiment.run.setting("cases") == "ladder";
  std::unordered_set<std::size_t> met;
  experiment.on_text = [&](std::string_view texts) {
    while (!texts.empty()) {
      const std::string_view input = take_text(texts);
      const std::string_view answer = take_text(texts);
      if (climbs && !met.insert(std::hash<std::string_view>()(input)).second) continue;
      const std::string stem = fmt::format("{}/{:03}", folder, ++done.written);
      write_file(stem + ".in", input);
      write_file(stem + ".ans", answer);
    }
  };
  done.result = run_experiment(std::move(experiment), options);
  if (done.result.status == Status::fails) {
    const std::optional<Counterexample>& failure = done.result.counterexample;
    const std::vector<std::string> causes =
        failure ? std::vector{failure->reason} : why_nothing_was_checked(done.result);
    throw InputError("cannot export the cases: " + printable(listed(causes, causes.size())));
  }
  return done;
}

Record export_record(const Export& done) {
  Record record = as_record(done.result);
  record.kind = "stress.export";
  record.params.erase("program");
  record.params["export"] = done.folder;
  record.result = {{"status", done.result.status == Status::unknown ? "unknown" : "done"},
                   {"cases", done.written},
                   {"skipped", done.result.skipped}};
  return record;
}

std::string export_text(const Export& done) {
  std::string text =
      fmt::format("wrote {} to {}", counted(done.written, "case"), printable(done.folder));
  for (const std::string& phrase : unchecked_in_words(done.result))
    text += "; " + printable(phrase);
  return done.result.status == Status::unknown ? text + "; then a limit ran out" : text;
}

}  // namespace gallai::lab
