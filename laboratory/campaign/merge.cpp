#include <gallai/laboratory/campaign/merge.hpp>

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/option.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/text/text_file.hpp>
#include <gallai/generators/all_graphs.hpp>
#include <gallai/laboratory/results/saved.hpp>
#include <gallai/records/record.hpp>

namespace gallai::lab {
namespace {

bool has_failure(const Tally& stage) { return stage.least_failure.has_value(); }

/// How many stages a run has if nothing fails. Those of random cases depend on the claim.
std::optional<std::size_t> stage_count(const Selection& cases) {
  if (cases.sweep) return cases.sweep->values.size();
  if (cases.random) return std::nullopt;
  return cases.exhaustive.value_or(1);
}

/// What is wrong with the number of a finished run's or shard's stages, or nothing.
std::optional<std::string> flaw_in_stages(const Selection& cases, std::span<const Tally> stages) {
  if (stages.empty()) return "it has no stage";
  if (std::ranges::any_of(stages.first(stages.size() - 1), has_failure)) {
    return "it goes on after a stage that failed";
  }
  const std::size_t due = stage_count(cases).value_or(stages.size());
  if (stages.size() == due || (stages.size() < due && has_failure(stages.back()))) return {};
  return fmt::format("it has {}, and the run has {}", counted(stages.size(), "stage"), due);
}

/// What a shard's result says otherwise than its tallies do, or nothing.
std::optional<std::string> flaw_in_shard(const Result& shard) {
  if (auto flaw = flaw_in_stages(shard.run.cases, *shard.stages)) return flaw;
  const std::string difference = first_difference(
      as_record(shard).result, as_record(conclude(shard.run, *shard.stages, true)).result);
  if (difference.empty()) return std::nullopt;
  return "its result and its stages disagree: " + difference;
}

/// What the shards of one run have in common. Their files may lie in different places.
Json common_part(const Result& shard) {
  Json common{{"kind", record_kind(shard.run.kind)}, {"version", shard.version}};
  common.update(identity(shard.run));
  common.erase("shard");
  common["shards"] = shard.run.shard->count;
  common["digest of the graphs"] = shard.input.digest;
  return common;
}

/// The shards of one run that have been met so far.
class Merger {
 public:
  void add(Result shard, const std::string& source) {
    const auto [index, count] = *shard.run.shard;
    if (!shard.stages) {
      throw InputError(
          fmt::format("{}: shard {}/{} did not finish; run it again", source, index, count));
    }
    if (!shards_.empty()) {
      const auto& [first, first_source] = shards_.begin()->second;
      const std::string difference = first_difference(common_part(first), common_part(shard));
      if (!difference.empty()) {
        throw InputError(fmt::format("{} and {} are shards of different runs: {}", first_source,
                                     source, difference));
      }
    }
    if (index >= count) throw InputError(fmt::format("{}: there is no shard {}", source, index));
    if (const auto flaw = flaw_in_shard(shard)) {
      throw InputError(fmt::format("{}: the shard is damaged ({})", source, *flaw));
    }
    if (const auto [met, is_new] = shards_.try_emplace(index, std::move(shard), source); !is_new) {
      throw InputError(fmt::format("shard {}/{} is repeated: it is in {} and in {}", index, count,
                                   met->second.second, source));
    }
  }

  [[nodiscard]] Result finish() const {
    const auto& [first, first_source] = shards_.begin()->second;
    require_all(first.run.shard->count, first_source);
    const std::vector<Tally> stages = joined_stages();
    if (const auto flaw = flaw_in_totals(first.run, first.input, stages)) {
      throw InputError(
          fmt::format("the shards of the run of {} are damaged: {}", first_source, *flaw));
    }
    Run run = first.run;
    run.shard.reset();
    Result whole = conclude(std::move(run), stages, true);
    whole.input = first.input;
    whole.version = first.version;
    whole.execution.shards = shards_.size();
    for (const auto& [index, shard] : shards_) take_worst(whole.execution, shard.first.execution);
    return whole;
  }

 private:
  static void take_worst(Execution& whole, const Execution& part) {
    whole.peak_mib = std::max(whole.peak_mib, part.peak_mib);
    if (part.slowest && (!whole.slowest || part.slowest->seconds > whole.slowest->seconds)) {
      whole.slowest = part.slowest;
    }
  }

  void require_all(std::uint64_t count, const std::string& source) const {
    const std::uint64_t absent = count - shards_.size();
    if (absent == 0) return;
    std::vector<std::string> shown;
    for (std::uint64_t index = 0; shown.size() < std::min<std::uint64_t>(absent, 10); ++index) {
      if (!shards_.contains(index)) shown.push_back(std::to_string(index));
    }
    throw InputError(fmt::format("the run of {} has {} shards, and {} missing: {}", source, count,
                                 counted(absent, "is", "are"), listed(shown, absent)));
  }

  [[nodiscard]] std::vector<Tally> joined_stages() const {
    std::vector<Tally> stages;
    for (const auto& [index, shard] : shards_) {
      const std::vector<Tally>& own = *shard.first.stages;
      stages.resize(std::max(stages.size(), own.size()));
      for (std::size_t i = 0; i < own.size(); ++i) stages[i].add(own[i]);
    }
    // Shards that met no failure ran on, past the stage where one run would have stopped.
    const auto failed = std::ranges::find_if(stages, has_failure);
    if (failed != stages.end()) stages.erase(failed + 1, stages.end());
    for (const auto& [index, shard] : shards_) {
      if (shard.first.stages->size() >= stages.size()) continue;
      throw InputError(fmt::format("{}: the shard is damaged (it lacks a stage that others have)",
                                   shard.second));
    }
    return stages;
  }

  std::map<std::uint64_t, std::pair<Result, std::string>> shards_;  // By index, with their sources.
};

Result read_shard(const Record& record, const std::string& source) {
  if (!record.params.contains("shard")) {
    throw InputError(fmt::format("{}: this record is not a shard; {} with {} makes one", source,
                                 option("shard", "I/N"), option("json")));
  }
  try {
    const Entry entry(record, "record");
    (void)entry.params["shard"].required();
    return read_result(entry);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: the shard is damaged ({})", source, error.what()));
  }
}

std::optional<std::string> flaw_in_listing(const Selection& cases, std::span<const Tally> stages) {
  for (Vertex n = 1; n <= stages.size() && !has_failure(stages[n - 1]); ++n) {
    const std::uint64_t met = stages[n - 1].cases();
    const std::uint64_t due = generators::graph_count(cases.graph_class, n).value_or(met);
    if (met == due) continue;
    return fmt::format("the run met {} of {}, and there are {}", counted(met, "graph"),
                       counted(n, "vertex", "vertices"), with_commas(due));
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> flaw_in_totals(const Run& run, const InputFiles& input,
                                          std::span<const Tally> stages) {
  const Selection& cases = run.cases;
  if (auto flaw = flaw_in_stages(cases, stages)) return flaw;
  if (cases.exhaustive) return run.of_graphs ? flaw_in_listing(cases, stages) : std::nullopt;
  if (has_failure(stages.back())) return std::nullopt;
  std::uint64_t met = 0;
  for (const Tally& stage : stages) met += stage.cases();
  const std::uint64_t due =
      cases.random ? *cases.random * stage_count(cases).value_or(1) : input.graphs.value_or(met);
  if (met == due) return std::nullopt;
  return fmt::format("the run met {}, and it has {}", counted(met, "case"), with_commas(due));
}

std::vector<Result> merge_files(std::span<const std::string> paths) {
  std::vector<Merger> mergers;
  std::map<std::string, std::size_t> by_claim;
  for (const std::string& path : paths) {
    const std::string source = source_name(path);
    for (const Record& record : parse_records(read_text(path), source)) {
      Result shard = read_shard(record, source);
      const std::string claim = shard.run.kind == Run::Kind::claim ? shard.run.subject : "";
      const auto [place, is_new] = by_claim.emplace(claim, mergers.size());
      if (is_new) mergers.emplace_back();
      mergers[place->second].add(std::move(shard), source);
    }
  }
  std::vector<Result> merged;
  merged.reserve(mergers.size());
  for (const Merger& merger : mergers) merged.push_back(merger.finish());
  return merged;
}

}  // namespace gallai::lab
