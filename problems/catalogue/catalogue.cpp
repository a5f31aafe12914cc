#include <utility>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/matrix_io.hpp>
#include <gallai/formats/saved_reading.hpp>
#include <gallai/problems/description.hpp>
#include <gallai/records/record.hpp>

namespace gallai {

using problems::Problems;
#include "every_problem.inc"

namespace problems {

const Problems& every_problem() {
  static const Problems all = [] {
    Problems found;
    add_every_problem(found);
    return found;
  }();
  return all;
}

const Problem* problem_of_kind(std::string_view kind) {
  for (const Problem& each : every_problem()) {
    if (kind == "solve." + each.name) return &each;
  }
  return nullptr;
}

Words ignored_parts(const Problem& problem, const Request& request) {
  if (!request.graph) return {};
  const Instance& graph = *request.graph;
  const Keeps keeps = problem.keeps(request);
  if (keeps.repeats && request.provenance)
    require_settled_repeats(graph.raw(), *request.provenance);
  if (graph.raw().weights && !keeps.weights) {
    throw InputError(fmt::format(
        "{} takes no weights of edges{}", problem.name,
        keeps.costs ? "; for the costs of vertices, give " + option("costs", "FILE") : ""));
  }
  if (graph.raw().costs && !keeps.costs)
    throw InputError(problem.name + " takes no costs of vertices");
  const bool counts_repeats = keeps.repeats && graph.raw().multigraph;
  const bool arcs = graph.raw().directed;
  Words notes;
  if (arcs && !keeps.direction) {
    notes.emplace_back("the graph is directed, and this problem ignores direction");
  }
  if (!keeps.loops && !graph.looped().empty()) {
    notes.push_back("dropped " + counted(graph.looped().size(), "loop"));
  }
  if (!counts_repeats && !(arcs && keeps.direction) && graph.repeat_count() > 0) {
    notes.push_back("dropped " + counted(graph.repeat_count(), "repeated edge") +
                    (graph.raw().weights ? ", keeping the best of each" : ""));
  }
  return notes;
}

Solution solve(const Problem& problem, const Request& request) {
  Words notes = request.game ? request.game->notes : ignored_parts(problem, request);
  if (const auto& source = request.provenance) {
    notes.insert(notes.begin(), source->notes.begin(), source->notes.end());
  }
  Solution solution = problem.solve(request);
  solution.notes = notes;
  solution.record = [bare = std::move(solution.record), notes,
                     source = request.provenance](Lists lists) {
    Record record = bare(lists);
    if (source) save_reading(*source, record);
    if (!notes.empty()) record.input["notes"] = notes;
    return record;
  };
  return solution;
}

}  // namespace problems
}  // namespace gallai
