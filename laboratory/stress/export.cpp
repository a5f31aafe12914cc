// Writes the cases of a stress test as files: all of them, or a package.

#include <algorithm>
#include <bit>
#include <filesystem>
#include <set>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/text.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/generators/ladder.hpp>
#include <gallai/laboratory/results/message.hpp>
#include <gallai/laboratory/results/saved.hpp>
#include <gallai/laboratory/results/summary.hpp>
#include <gallai/laboratory/stress/fingerprint.hpp>
#include <gallai/laboratory/stress/programs.hpp>
#include <gallai/laboratory/stress/stress.hpp>
#include <gallai/records/record.hpp>
#include <gallai/system/host.hpp>
#include <gallai/system/output.hpp>

namespace gallai::lab {
namespace {

/// A program that is too slow on so many cases is not kept waiting for on the others.
constexpr int most_time_outs = 3;

struct PackedCase {
  std::string name;
  Task task;
  Json kills = Json::array();

  [[nodiscard]] std::size_t bytes() const { return task.input.size(); }
};

/// "greedy-fast" for `python3 wrong/greedy.py fast`: the last file that it names, and what follows.
std::string short_name(const Words& command) {
  constexpr std::size_t longest = 40;
  std::string name;
  for (const std::string& word : command) {
    if (is_file(word)) name.clear();
    name += "-" + std::filesystem::path(word).stem().string();
  }
  std::ranges::replace_if(name, [](char c) { return !is_letter(c) && !is_digit(c); }, '-');
  return name.substr(1, longest);
}

void prepare_export(const RunOptions& options, const std::string& folder) {
  require(!options.shard && options.checkpoint.empty(),
          "<export> numbers the cases of one whole run; leave out <shard> and <checkpoint>");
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

/// The cases that are found against the programs, and then the others from the largest down. So the
/// likeliest killers are first.
std::vector<PackedCase> choose_cases(const StressTest& test, RunOptions options,
                                     const std::vector<Words>& doomed, Export& done) {
  const Budget budget(options.limits);
  std::vector<PackedCase> cases;
  std::map<std::uint64_t, std::string> top_rungs;
  for (const Words& program : doomed) {
    StressTest hunt = test;
    hunt.contestant.command = program;
    const auto keep = [&, name = "against-" + short_name(program)](const StressFailure& failure) {
      cases.insert(cases.begin(), {{name, failure.original}, {name + "-shrunk", failure.shrunk}});
      // The first case that is too slow is barely so, and a quicker judge would pass it.
      if (failure.exceeds_a_limit)
        top_rungs[generators::Ladder::at_the_top(failure.number)] = name + "-largest";
    };
    (void)run_experiment(stress_experiment(hunt, options, keep), options);
    options.limits = budget.remaining();
  }
  // The largest case of each shape, and of the others one for each order of magnitude.
  std::map<std::pair<std::string, std::size_t>, Task> largest;
  const auto consider = [&](const Task& task, const std::string& source, std::uint64_t number) {
    const bool climbs = source == "ladder";
    const std::string shape(climbs ? generators::Ladder::shape_of(number) : "");
    const std::size_t magnitude = std::bit_width(task.input.size()) / (climbs ? 2U : 1U);
    if (climbs && top_rungs.contains(number)) cases.push_back({top_rungs[number], task});
    Task& kept = largest[shape.empty() ? std::pair(climbs ? "random" : source, magnitude)
                                       : std::pair(shape, std::size_t{0})];
    if (task.input.size() >= kept.input.size()) kept = task;
  };
  done.result = for_each_task(test, options, consider);
  const auto found = std::ssize(cases);
  for (auto& [key, task] : largest) cases.push_back({key.first, std::move(task)});
  std::ranges::stable_sort(cases.begin() + found, cases.end(), std::greater{}, &PackedCase::bytes);
  std::set<std::string> met;
  std::erase_if(cases, [&](const PackedCase& each) { return !met.insert(each.task.input).second; });
  return cases;
}

/// Notes the cases on which the contestant fails.
void note_kills(const Contestant& contestant, std::vector<PackedCase>& cases, Budget& budget) {
  int time_outs = 0;
  for (PackedCase& each : cases) {
    const std::optional<Fault> fault = try_program(contestant, each.task, budget).fault;
    if (budget.expired()) break;
    if (!fault) continue;
    each.kills.push_back(
        {{"program", shell_command(contestant.command)}, {"fault", fault->name()}});
    if (fault->kind == Fault::Kind::time_out && ++time_outs == most_time_outs) break;
  }
}

void write_package(const StressTest& test, const RunOptions& options,
                   const std::vector<Words>& doomed, Export& done) {
  Budget budget(options.limits);
  std::vector<PackedCase> cases = choose_cases(test, options, doomed, done);
  Contestant contestant = test.contestant;
  for (const Words& program : doomed) {
    contestant.command = program;
    note_kills(contestant, cases, budget);
  }
  std::ranges::stable_sort(cases, {}, &PackedCase::bytes);
  Json listed = Json::array();
  for (const PackedCase& each : cases) {
    const std::string name = fmt::format("{:02}-{}", ++done.written, each.name);
    write_case(done.folder + "/" + name, each.task);
    listed.push_back({{"name", name}, {"bytes", each.bytes()}, {"kills", each.kills}});
    for (const Json& kill : each.kills) {
      done.kills.emplace(kill["program"], kill["fault"].get<std::string>() + " on " + name);
    }
  }
  for (const Words& program : doomed) {
    if (!done.kills.contains(shell_command(program)))
      done.survivors.push_back(shell_command(program));
  }
  if (budget.expired()) done.result.status = Status::unknown;
  const Json manifest{{"params", export_record(done).params},
                      {"complete", done.result.status != Status::unknown},
                      {"cases", listed},
                      {"survivors", done.survivors}};
  write_file(done.folder + "/manifest.json",
             manifest.dump(2, ' ', false, Json::error_handler_t::replace) + "\n");
}

}  // namespace

Status Export::status() const {
  if (result.status == Status::unknown) return Status::unknown;
  return survivors.empty() ? Status::done : Status::fails;
}

Export export_cases(const StressTest& test, const RunOptions& options, const std::string& folder,
                    const Words& doomed) {
  std::vector<Words> programs;
  for (const std::string& line : doomed) programs.push_back(parse_command("kill", line));
  prepare_export(options, folder);
  Export done{folder};
  if (!programs.empty()) {
    write_package(test, options, programs, done);
    return done;
  }
  const Contestant& contestant = test.contestant;
  const bool judges = !contestant.checker.empty() || contestant.case_mebibytes ||
                      (contestant.files && contestant.reference.empty());
  if (judges && contestant.command.empty()) {
    options.on_note(
        message("<checker>, <case_memory> and <files> have no effect without a program"));
  }

  std::set<std::size_t> met;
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
