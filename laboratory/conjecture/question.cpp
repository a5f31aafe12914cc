#include <gallai/laboratory/conjecture/question.hpp>

#include <algorithm>
#include <iterator>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/graph_edits.hpp>
#include <gallai/laboratory/results/saved.hpp>

namespace gallai::lab {

Question::Question(Variables variables, std::span<const std::string> texts,
                   const Selection& selection, const NoteListener& on_note) {
  for (const std::string& text : texts) {
    const Expression& expression = expressions_.emplace_back(variables, text);
    std::ranges::copy(expression.syntax().variables, std::back_inserter(variables_));
    per_start_ = per_start_ || expression.per_start();
    for (const std::string& note : expression.syntax().notes) {
      if (on_note) on_note(note);
    }
  }
  if (!selection.where.is_expression) return;
  Expression hypothesis(variables, selection.where.text);
  std::ranges::copy(hypothesis.syntax().variables, std::back_inserter(variables_));
  if (per_start_ && hypothesis.per_start()) start_hypothesis_ = std::move(hypothesis);
}

std::string_view Question::one_that_sees(Variable::Sees sees) const {
  const auto found = std::ranges::find(variables_, sees, &Variable::sees);
  return found == variables_.end() ? "" : (*found)->name;
}

void Question::require_one_view(const RawGraph& graph) const {
  using enum Variable::Sees;
  const auto refuse = [&](Variable::Sees keen, Variable::Sees blind, std::string_view what) {
    if (one_that_sees(keen).empty() || one_that_sees(blind).empty()) return;
    throw InputError(fmt::format(
        "a graph has {}, which {} takes into account and {} does not, so they would speak of "
        "different graphs; use simple undirected graphs, or leave out one of the two",
        what, one_that_sees(keen), one_that_sees(blind)));
  };
  if (graph.directed && !graph.edges.empty()) {
    for (const auto keen : {arcs, every_edge}) refuse(keen, simple_graph, "arcs");
  }
  if (one_that_sees(every_edge).empty()) return;
  if (has_loop(graph)) {
    for (const auto blind : {simple_graph, undirected}) refuse(every_edge, blind, "a loop");
  }
  if (graph.multigraph && Instance(graph).repeat_count() > 0)
    refuse(every_edge, simple_graph, "a repeated edge");
}

bool has_loop(const RawGraph& graph) {
  return std::ranges::any_of(graph.edges, [](Edge edge) { return edge.u == edge.v; });
}

std::string why_unsettled(const Number& value) {
  if (value.kind() == Number::Kind::too_close) return "too close to call";
  return fmt::format("out of reach ({})", value.cause());
}

Experiment experiment_on_graphs(Run::Kind kind, const Question& question, Selection selection,
                                std::function<Finding(Facts&)> examine) {
  // There are 9,608 digraphs on 5 vertices, and nearly a billion on 7.
  const generators::GraphClass wanted = selection.wanted_class();
  const std::uint64_t default_vertices = wanted.digraph && !wanted.tournament ? 5 : 7;
  if (!selection.random && !selection.exhaustive && selection.graphs.empty()) {
    selection.exhaustive = std::exchange(selection.max_vertices, {}).value_or(default_vertices);
    selection.validate();
  }
  if (!selection.random && !selection.relabellings) selection.relabellings = 0;

  Claim claim{.id = kind == Run::Kind::conjecture ? "conjecture" : record_kind(kind),
              .domain = erase_type(graph_domain({.ceiling = max_vertices}))};
  // A conjecture about chosen graphs is not refuted by a part of one.
  if (!selection.graphs.empty() || !selection.family.empty()) claim.domain.shrinks = nullptr;
  claim.prepare = [question, kind](RawGraph& graph) {
    question.require_one_view(graph);
    // A graph is reported as the variables saw it, but a search passes on what it was given.
    if (kind == Run::Kind::find || !question.one_that_sees(Variable::Sees::every_edge).empty())
      return;
    std::erase_if(graph.edges, [](Edge edge) { return edge.u == edge.v; });
    if (std::exchange(graph.multigraph, false)) graph = without_repeats(std::move(graph));
  };
  claim.test = [one = std::move(examine)](std::span<const std::any> cases, Budget& budget,
                                          std::span<Finding> findings) {
    Facts facts(budget);
    for (std::size_t i = 0; i < cases.size(); ++i) {
      facts.turn_to(std::any_cast<const RawGraph&>(cases[i]));
      if (budget.tick(facts.raw().vertex_count)) return;
      findings[i] = one(facts);
    }
  };
  return {{.kind = kind, .cases = std::move(selection)}, std::move(claim)};
}

}  // namespace gallai::lab
