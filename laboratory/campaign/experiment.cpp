#include <gallai/laboratory/campaign/experiment.hpp>

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/option.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/saved_reading.hpp>
#include <gallai/laboratory/campaign/campaign.hpp>
#include <gallai/laboratory/campaign/checkpoint.hpp>
#include <gallai/laboratory/campaign/merge.hpp>
#include <gallai/laboratory/campaign/source.hpp>
#include <gallai/laboratory/results/saved.hpp>
#include <gallai/records/record.hpp>

namespace gallai::lab {
namespace {

/// The options with only the time that is left.
RunOptions remaining(RunOptions options, const Budget& budget) {
  options.limits = budget.remaining();
  return options;
}

/// Why a claim of the catalogue cannot be tried on the selection, or nothing if it can.
std::optional<std::string> claim_obstacle(const Selection& selection, const Claim& claim) {
  if (claim.domain.graphs && !claim.domain.graphs->raw && selection.wanted_class().digraph) {
    return claim.id + " is a claim about undirected graphs, and says nothing about digraphs";
  }
  return claim.obstacle(selection);
}

bool is_fixed_list(const Claim& claim) { return claim.domain.largest == 1; }

/// The options that have no effect on this claim, each as the beginning of a note.
std::vector<std::string> idle_options(const Selection& selection, const Claim& claim) {
  const Selection fitted = claim.fit(selection);
  std::vector<std::string> notes;
  const auto idle = [&](bool given, const char* name, const char* because) {
    if (given) notes.push_back(fmt::format("{} has no effect where {}", option(name), because));
  };
  if (!claim.domain.graphs) {
    const char* because = "the cases are no graphs";
    idle(selection.graph_class != generators::GraphClass{}, "class", because);
    idle(selection.reading.directed, "directed", because);
    idle(selection.max_vertices.has_value(), "max_vertices", because);
    idle(selection.relabellings.has_value(), "relabellings", because);
  }
  idle(selection.random && !fitted.random, "random", "the cases are a fixed list");
  idle(selection.exhaustive && is_fixed_list(claim), "exhaustive", "the cases are a fixed list");
  idle(selection.seed != Selection().seed && !fitted.uses_seed(), "seed",
       "no case is drawn or relabelled");
  return notes;
}

/// Notes each option that has no effect, with the claims concerned if there is a choice.
void note_idle_options(std::span<const Experiment> experiments, const RunOptions& options) {
  constexpr std::size_t most_named = 5;
  if (experiments.empty()) return;
  std::map<std::string, std::vector<std::string>> concerned;
  for (const Experiment& each : experiments) {
    for (const std::string& note : idle_options(each.run.cases, each.claim)) {
      concerned[note].push_back(each.claim.id);
    }
  }
  for (const auto& [note, ids] : concerned) {
    options.on_note(experiments.size() == 1 ? note : note + ": " + some_of(ids, most_named));
  }
  const Selection& selection = experiments.front().run.cases;
  const Json reading = reading_json(selection.reading);
  for (const auto& given : reading.items()) {
    if (!selection.graphs.empty() || given.key() == "directed") continue;
    options.on_note(
        fmt::format("{} has no effect without {}", option(given.key()), option("graphs")));
  }
}

/// Runs an experiment whose run is fitted.
bool conduct(const Experiment& experiment, const RunOptions& options, Progress& progress,
             const std::function<void(const Progress&)>& save) {
  // Hooks would be called in the copy of the process, and what they gathered would end with it.
  if (options.survive_crashes && !experiment.on_text && !experiment.finish) {
    return run_campaign_apart(experiment.claim, experiment.run.cases, options, progress, save);
  }
  return run_campaign(experiment.claim, experiment.run.cases, options, progress,
                      {save, experiment.on_text});
}

/// A user's code may depend on what no digest sees, so its saved progress is put to the test.
Progress trusted_progress(Experiment& experiment, const RunOptions& options, Progress saved) {
  const Tally so_far = saved.total();
  if (experiment.run.digests.empty() || so_far.cases() == 0) return saved;
  if (so_far.least_failure) return {};
  Selection& cases = experiment.run.cases = made_rereadable(experiment.run.cases);
  const Claim& claim = experiment.claim;
  if (sample_agrees(options.survive_crashes ? isolated(claim, options.case_seconds) : claim, cases,
                    options, saved)) {
    return saved;
  }
  options.on_note("a case of the checkpoint now comes out otherwise, so the run starts afresh");
  return {};
}

Result result_of(Experiment experiment, const RunOptions& options, Checkpoint* checkpoint,
                 bool is_last) {
  const Stopwatch stopwatch;
  const Budget budget(options.limits);
  const Run& run = experiment.run;
  Progress progress;
  std::function<void(const Progress&)> save;
  if (checkpoint != nullptr) {
    progress = trusted_progress(experiment, options, checkpoint->progress(experiment.claim.id));
    save = [&](const Progress& now) { checkpoint->save(experiment.claim.id, now); };
  }
  Tally before = progress.total();
  bool finished = conduct(experiment, remaining(options, budget), progress, save);
  // A checkpoint may be finished without saying so, as when its run was killed at the very end.
  if (is_last && finished && !run.digests.empty() && before.cases() > 0 &&
      before.cases() == progress.total().cases()) {
    options.on_note(finished_checkpoint_note);
    progress = {};
    before = {};
    finished = conduct(experiment, remaining(options, budget), progress, save);
  }
  if (checkpoint != nullptr && finished && is_last) checkpoint->finish();

  const std::uint64_t checked_before = before.total().checked;
  InputFiles input;
  if (finished && !run.cases.graphs.empty())
    input = {digest_text(progress.digest), progress.graphs};
  if (finished && !run.shard) {
    if (const auto flaw = flaw_in_totals(run, input, progress.stages)) {
      throw InputError(*flaw + (checked_before > 0 ? "; the checkpoint is damaged" : ""));
    }
  }
  Result result = conclude(run, progress.stages, finished);
  result.run.cases.held.reset();
  result.input = std::move(input);
  result.execution = {.threads = options.threads(), .seconds = stopwatch.seconds()};
  if (checked_before > 0) result.execution.resumed_after = checked_before;
  if (experiment.finish) experiment.finish(result);
  return result;
}

Mutants choose_mutants(const Mutants& mutants, std::span<const std::string> ids) {
  if (ids.empty()) return mutants;
  std::vector<std::string> known;
  for (const Mutant& mutant : mutants) known.push_back(mutant.id);
  Mutants chosen;
  for (const std::string& id : ids) {
    const auto found = std::ranges::find(mutants, id, &Mutant::id);
    if (found == mutants.end()) {
      throw InputError("no mutant is named " + in_quotes(id) + did_you_mean(id, known));
    }
    chosen.push_back(*found);
  }
  return chosen;
}

Catch try_to_catch(const Mutant& mutant, const Selection& selection, const RunOptions& options) {
  Progress progress;
  const bool finished =
      conduct({{.cases = mutant.claim.fit(selection)}, mutant.claim}, options, progress, {});
  const Tally tally = progress.total();
  Catch found{mutant.id, mutant.bug, mutant.claim.id,
              finished ? Catch::Status::survived : Catch::Status::unknown, tally.passed_first};
  if (tally.least_failure) {
    found.status = Catch::Status::caught;
    ++found.cases;
    found.counterexample = tally.least_failure->counterexample;
  }
  return found;
}

void note_left_out(std::span<const std::string> ids, const NoteListener& on_note) {
  if (ids.empty()) return;
  on_note("left out, since their cases cannot come from there: " + listed(ids));
}

}  // namespace

Run Experiment::fitted(const RunOptions& options) const {
  Run whole = run;
  whole.cases = claim.fit(run.cases);
  whole.cases.graphs = graph_files(whole.cases);
  whole.plural = claim.domain.plural;
  whole.of_graphs = claim.domain.graphs.has_value();
  whole.shard = options.shard;
  return whole;
}

std::vector<Experiment> claim_experiments(const Claims& claims, std::span<const std::string> ids,
                                          const Selection& selection, const NoteListener& on_note) {
  Claims chosen = ids.empty() ? claims : Claims{};
  for (const std::string& id : ids) {
    if (std::ranges::count(chosen, id, &Claim::id) == 0) chosen.push_back(find_claim(claims, id));
  }
  const Selection shared = chosen.size() > 1 ? made_rereadable(selection) : selection;
  std::vector<Experiment> experiments;
  std::vector<std::string> left_out;
  std::vector<std::string> held_back;
  for (const Claim& claim : chosen) {
    if (const std::optional<std::string> obstacle = claim_obstacle(selection, claim)) {
      if (!ids.empty()) throw InputError(*obstacle);
      left_out.push_back(claim.id);
      continue;
    }
    const Selection fitted = claim.fit(selection);
    if ((selection.exhaustive > fitted.exhaustive && !is_fixed_list(claim)) ||
        (claim.domain.graphs && selection.max_vertices > fitted.max_vertices)) {
      held_back.push_back(
          fmt::format("{} goes no higher than {}", claim.id,
                      *(fitted.exhaustive ? fitted.exhaustive : fitted.max_vertices)));
    }
    experiments.push_back({{.subject = claim.id,
                            .statement = claim.statement,
                            .among_all = ids.empty(),
                            .cases = shared},
                           claim});
  }
  // Claims about other things must not pass for a run over the graphs that were asked for.
  const auto has_graphs = [](const Experiment& each) {
    return each.claim.domain.graphs.has_value();
  };
  if (!left_out.empty() && std::ranges::none_of(experiments, has_graphs)) {
    throw InputError(*claim_obstacle(selection, find_claim(claims, left_out.front())));
  }
  if (!held_back.empty()) on_note(listed(held_back));
  note_left_out(left_out, on_note);
  return experiments;
}

void run_experiments(std::vector<Experiment> experiments, const RunOptions& options,
                     const std::function<void(const Result&)>& on_result) {
  const Budget budget(options.limits);
  for (const Experiment& each : experiments) {
    if (const auto obstacle = each.claim.obstacle(each.run.cases)) throw InputError(*obstacle);
    if (each.on_text && !options.checkpoint.empty()) {
      throw InputError(
          fmt::format("a {} cannot keep the lines that were written; cut the run up with {}",
                      option("checkpoint"), option("shard")));
    }
  }
  note_idle_options(experiments, options);
  for (Experiment& each : experiments) each.run = each.fitted(options);
  std::optional<Checkpoint> checkpoint;
  if (!options.checkpoint.empty()) checkpoint.emplace(experiments, options);
  for (const Experiment& each : experiments) {
    on_result(result_of(each, remaining(options, budget), checkpoint ? &*checkpoint : nullptr,
                        &each == &experiments.back()));
  }
}

Result run_experiment(Experiment experiment, const RunOptions& options) {
  Result only;
  run_experiments({std::move(experiment)}, options, [&](const Result& result) { only = result; });
  return only;
}

Hunt hunt_mutants(const Mutants& mutants, std::span<const std::string> ids,
                  const Selection& selection, const RunOptions& options) {
  if (options.shard || !options.checkpoint.empty()) {
    throw InputError(fmt::format("{} takes seconds, and has no use for {} or {}", option("mutants"),
                                 option("shard"), option("checkpoint")));
  }
  const Budget budget(options.limits);
  const Selection shared = made_rereadable(selection);
  Hunt hunt{.seed = selection.seed, .execution = {.threads = options.threads()}};
  std::vector<std::string> left_out;
  std::vector<Experiment> tried;
  for (const Mutant& mutant : choose_mutants(mutants, ids)) {
    if (const std::optional<std::string> obstacle = claim_obstacle(selection, mutant.claim)) {
      if (!ids.empty()) throw InputError(*obstacle);
      left_out.push_back(mutant.id);
      continue;
    }
    tried.push_back({{.cases = selection}, mutant.claim});
    hunt.mutants.push_back(try_to_catch(mutant, shared, remaining(options, budget)));
  }
  note_left_out(left_out, options.on_note);
  note_idle_options(tried, options);

  const auto count = [&](Catch::Status status) {
    return static_cast<std::uint64_t>(std::ranges::count(hunt.mutants, status, &Catch::status));
  };
  hunt.planted = hunt.mutants.size();
  hunt.caught = count(Catch::Status::caught);
  hunt.status = count(Catch::Status::unknown) > 0 ? Status::unknown : Status::holds;
  if (count(Catch::Status::survived) > 0 || hunt.planted == 0) hunt.status = Status::fails;
  return hunt;
}

}  // namespace gallai::lab
