#include <gallai/laboratory/stress/package.hpp>

#include <algorithm>
#include <bit>
#include <cctype>
#include <filesystem>
#include <map>
#include <set>
#include <utility>

#include <fmt/core.h>

#include <gallai/generators/ladder.hpp>
#include <gallai/laboratory/stress/fingerprint.hpp>
#include <gallai/laboratory/stress/judge.hpp>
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
};

/// "greedy-fast" for `python3 wrong/greedy.py fast`: the last file that it names, and what follows.
std::string short_name(const Words& command) {
  constexpr std::size_t longest = 40;
  std::string name;
  for (const std::string& word : command) {
    if (is_file(word)) name.clear();
    name += "-" + std::filesystem::path(word).stem().string();
  }
  std::ranges::replace_if(name, [](unsigned char c) { return std::isalnum(c) == 0; }, '-');
  return name.substr(1, longest);
}

class Packer {
 public:
  Packer(const StressTest& test, const RunOptions& options)
      : test_(test), options_(options), budget_(options.limits) {}

  /// Adds the first case on which the program fails, and what that shrinks to.
  void add_killers(const Words& program) {
    StressTest hunt = test_;
    hunt.contestant.command = program;
    const std::string name = "against-" + short_name(program);
    std::vector<PackedCase> found;
    std::optional<std::uint64_t> slow_rung;
    hunt.on_failure = [&](const StressFailure& failure) {
      found = {{name + "-shrunk", failure.shrunk}, {name, failure.original}};
      if (failure.exceeds_a_limit) slow_rung = failure.number;
    };
    (void)run_experiment(stress_experiment(hunt, remaining()), remaining());
    cases_.insert(cases_.begin(), found.rbegin(), found.rend());
    // The first case that is too slow is barely so, and a quicker judge would pass it.
    if (slow_rung) top_rungs_[generators::Ladder::at_the_top(*slow_rung)] = name + "-largest";
  }

  /// Adds the largest case of each shape, and of the others one for each order of magnitude.
  Result add_variety() {
    std::map<std::pair<std::string, std::size_t>, Task> largest;
    const auto consider = [&](const Task& task, const std::string& source, std::uint64_t number) {
      const bool climbs = source == "ladder";
      const std::string shape(climbs ? generators::Ladder::shape_of(number) : "");
      const std::size_t magnitude = std::bit_width(task.input.size()) / (climbs ? 2U : 1U);
      if (climbs && top_rungs_.contains(number)) cases_.push_back({top_rungs_[number], task});
      Task& kept = largest[shape.empty() ? std::pair(climbs ? "random" : source, magnitude)
                                         : std::pair(shape, std::size_t{0})];
      if (task.input.size() >= kept.input.size()) kept = task;
    };
    Result result = for_each_task(test_, remaining(), consider);
    std::vector<PackedCase> variety;
    variety.reserve(largest.size());
    for (auto& [key, task] : largest) variety.push_back({key.first, std::move(task)});
    std::ranges::stable_sort(variety, std::greater{}, size_of);
    cases_.insert(cases_.end(), variety.begin(), variety.end());
    std::set<std::string> met;
    std::erase_if(cases_,
                  [&](const PackedCase& each) { return !met.insert(each.task.input).second; });
    return result;
  }

  /// Notes the cases on which the program fails, and says whether there is one.
  bool kills(const Words& program) {
    Contestant contestant = test_.contestant;
    contestant.command = program;
    bool killed = false;
    int time_outs = 0;
    for (PackedCase& each : cases_) {
      const std::optional<Fault> fault = try_program(contestant, each.task, budget_).fault;
      if (budget_.expired()) break;
      if (!fault) continue;
      killed = true;
      each.kills.push_back({{"program", shell_command(program)}, {"fault", fault->name()}});
      if (fault->kind == Fault::Kind::time_out && ++time_outs == most_time_outs) break;
    }
    return killed;
  }

  void write(Export& done) {
    std::ranges::stable_sort(cases_, {}, size_of);
    Json listed = Json::array();
    for (const PackedCase& each : cases_) {
      const std::string name = fmt::format("{:02}-{}", ++done.written, each.name);
      write_case(done.folder + "/" + name, each.task);
      listed.push_back({{"name", name}, {"bytes", each.task.input.size()}, {"kills", each.kills}});
      for (const Json& kill : each.kills) {
        done.kills.emplace(kill["program"], kill["fault"].get<std::string>() + " on " + name);
      }
    }
    if (budget_.expired()) done.result.status = Status::unknown;
    const Json manifest{{"params", export_record(done).params},
                        {"complete", done.result.status != Status::unknown},
                        {"cases", listed},
                        {"survivors", done.survivors}};
    write_file(done.folder + "/manifest.json",
               manifest.dump(2, ' ', false, Json::error_handler_t::replace) + "\n");
  }

 private:
  static std::size_t size_of(const PackedCase& each) { return each.task.input.size(); }

  [[nodiscard]] RunOptions remaining() const {
    RunOptions left = options_;
    left.limits = budget_.remaining();
    return left;
  }

  const StressTest& test_;
  const RunOptions& options_;
  Budget budget_;
  std::vector<PackedCase> cases_;  // The likeliest killers are first.
  std::map<std::uint64_t, std::string> top_rungs_;
};

}  // namespace

Export export_package(const StressTest& test, const RunOptions& options, const std::string& folder,
                      const std::vector<Words>& doomed) {
  prepare_export(options, folder);
  Packer packer(test, options);
  for (const Words& program : doomed) packer.add_killers(program);
  Export done{.folder = folder, .result = packer.add_variety()};
  for (const Words& program : doomed) {
    if (!packer.kills(program)) done.survivors.push_back(shell_command(program));
  }
  packer.write(done);
  return done;
}

}  // namespace gallai::lab
