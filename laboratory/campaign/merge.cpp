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

struct SavedShard : Result {
  std::string source;
};

/// The shards of one run that have been met so far, by index.
using Shards = std::map<std::uint64_t, SavedShard>;

[[noreturn]] void refuse_damaged(const std::string& source, std::string_view flaw) {
  throw InputError(fmt::format("{}: the shard is damaged ({})", source, flaw));
}

void add_shard(Shards& shards, const SavedShard& shard) {
  const auto [index, count] = *shard.run.shard;
  const std::string& source = shard.source;
  if (!shard.stages) {
    throw InputError(
        fmt::format("{}: shard {}/{} did not finish; run it again", source, index, count));
  }
  const SavedShard& first = shards.empty() ? shard : shards.begin()->second;
  const std::string difference = first_difference(common_part(first), common_part(shard));
  if (!difference.empty()) {
    throw InputError(fmt::format("{} and {} are shards of different runs: {}", first.source, source,
                                 difference));
  }
  if (index >= count) throw InputError(fmt::format("{}: there is no shard {}", source, index));
  if (const auto flaw = flaw_in_shard(shard)) refuse_damaged(source, *flaw);
  if (const auto [met, is_new] = shards.emplace(index, shard); !is_new) {
    throw InputError(fmt::format("shard {}/{} is repeated: it is in {} and in {}", index, count,
                                 met->second.source, source));
  }
}

void require_all(const Shards& shards, std::uint64_t count, const std::string& source) {
  const std::uint64_t absent = count - shards.size();
  if (absent == 0) return;
  std::vector<std::string> shown;
  for (std::uint64_t index = 0; shown.size() < std::min<std::uint64_t>(absent, 10); ++index) {
    if (!shards.contains(index)) shown.push_back(std::to_string(index));
  }
  throw InputError(fmt::format("the run of {} has {} shards, and {} missing: {}", source, count,
                               counted(absent, "is", "are"), listed(shown, absent)));
}

Result joined(const Shards& shards) {
  const SavedShard& first = shards.begin()->second;
  require_all(shards, first.run.shard->count, first.source);
  std::vector<Tally> stages;
  for (const auto& [index, shard] : shards) {
    stages.resize(std::max(stages.size(), shard.stages->size()));
    for (std::size_t i = 0; i < shard.stages->size(); ++i) stages[i].add((*shard.stages)[i]);
  }
  // Shards that met no failure ran on, past the stage where one run would have stopped.
  const auto failed = std::ranges::find_if(stages, has_failure);
  if (failed != stages.end()) stages.erase(failed + 1, stages.end());
  Execution worst;
  worst.shards = shards.size();
  for (const auto& [index, shard] : shards) {
    if (shard.stages->size() < stages.size())
      refuse_damaged(shard.source, "it lacks a stage that others have");
    const Execution& part = shard.execution;
    worst.peak_mib = std::max(worst.peak_mib, part.peak_mib);
    if (part.slowest && (!worst.slowest || part.slowest->seconds > worst.slowest->seconds)) {
      worst.slowest = part.slowest;
    }
  }
  if (const auto flaw = flaw_in_totals(first.run, first.input, stages)) {
    throw InputError(
        fmt::format("the shards of the run of {} are damaged: {}", first.source, *flaw));
  }
  Run run = first.run;
  run.shard.reset();
  Result whole = conclude(std::move(run), stages, true);
  whole.input = first.input;
  whole.version = first.version;
  whole.execution = worst;
  return whole;
}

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
    refuse_damaged(source, error.what());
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
  std::vector<Shards> runs;
  std::map<std::string, std::size_t> by_claim;
  for (const std::string& path : paths) {
    const std::string source = source_name(path);
    for (const Record& record : parse_records(read_text(path), source)) {
      const SavedShard shard{read_shard(record, source), source};
      const std::string claim = shard.run.kind == Run::Kind::claim ? shard.run.subject : "";
      const auto [place, is_new] = by_claim.emplace(claim, runs.size());
      if (is_new) runs.emplace_back();
      add_shard(runs[place->second], shard);
    }
  }
  std::vector<Result> merged(runs.size());
  std::ranges::transform(runs, merged.begin(), joined);
  return merged;
}

}  // namespace gallai::lab
