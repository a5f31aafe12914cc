#include <gallai/laboratory/timing/processes.hpp>

#include <memory>
#include <utility>

namespace gallai::lab {
namespace {

Lap lap_of(const ProgramRun& run) {
  Lap lap{run.seconds};
  if (run.peak_bytes > 0) lap.peak_mib = static_cast<double>(run.peak_bytes) / (1U << 20U);
  return lap;
}

/// The program's format, where that says what it holds; otherwise one that holds the graph.
GraphFormat own_format(const Contestant& contestant, const RawGraph& graph) {
  if (graph.directed) return GraphFormat::json;
  if (!contestant.command.empty() && contestant.format != GraphFormat::edges) {
    return contestant.format;
  }
  return graph.left_count() ? GraphFormat::contest : GraphFormat::dimacs;
}

}  // namespace

Subject program_subject(const Contestant& contestant, const References& references) {
  const auto prepare = [&](const RawGraph& graph, Budget& budget) -> Job {
    const auto fitted = std::make_shared<RawGraph>(graph);
    fit_for(contestant, *fitted);
    return
        [&contestant, fitted, task = make_task(references, contestant, {fitted.get(), 1}, budget)](
            bool checked, Budget& left) {
          Trial trial = (checked ? try_program : time_program)(contestant, task, left);
          Lap lap = lap_of(trial.run);
          lap.fault = std::move(trial.fault);
          return lap;
        };
  };
  return {"program", Subject::Kind::process, prepare};
}

Subject own_process_subject(const Contestant& contestant) {
  constexpr std::size_t most_output_bytes = std::size_t{1} << 32U;
  const auto prepare = [&](RawGraph graph, Budget&) -> Job {
    Contestant own{.format = own_format(contestant, graph),
                   .case_seconds = contestant.case_seconds};
    const bool by_cover = contestant.problem == Problem::independent_set;
    own.command = {own_program(), "solve", by_cover ? "cover" : problem_name(contestant.problem),
                   "--format", std::string(format_name(own.format))};
    fit_for(own, graph);
    return [own, input = case_text(own, graph)](bool checked, Budget& budget) {
      const ProgramRun run = run_contestant(own, input, most_output_bytes, checked, budget).run;
      Lap lap = lap_of(run);
      lap.gave_up = !run.succeeded();
      return lap;
    };
  };
  return {"gallai", Subject::Kind::process, prepare};
}

}  // namespace gallai::lab
