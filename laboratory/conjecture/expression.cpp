#include <gallai/laboratory/conjecture/expression.hpp>

#include <algorithm>
#include <memory>
#include <mutex>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/graph_edits.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/graph/graph6.hpp>
#include <gallai/formats/graph_io.hpp>
#include <gallai/laboratory/conjecture/spelling.hpp>
#include <gallai/laboratory/results/saved.hpp>
#include <gallai/laboratory/results/summary.hpp>

namespace gallai::lab {
namespace {

bool is_loop(Edge edge) { return edge.u == edge.v; }

Finding note_values(const Question& question, Facts& facts) {
  Evaluation evaluation(question.expressions[0], facts);
  Finding finding;
  finding.notes.reserve(question.per_start ? facts.raw().vertex_count : 1);
  Starts starts(question, facts);
  while (const std::optional<Vertex> start = starts.next()) {
    finding.notes.push_back(census_key(starts.noted(evaluation.value(*start))));
    if (starts.unsettled) break;
  }
  if (starts.unsettled) return Finding::undecided(why_unsettled(*starts.unsettled));
  return finding;
}

std::string line_for(const RawGraph& graph, Budget& budget) {
  constexpr Vertex most_in_graph6 = 10'000;
  if (!graph.directed && (std::ranges::any_of(graph.edges, is_loop) || graph.multigraph ||
                          graph.vertex_count > most_in_graph6)) {
    return graph_text(graph, GraphFormat::sparse6);
  }
  const std::uint64_t characters = std::uint64_t{graph.vertex_count} * graph.vertex_count / 6;
  return budget.affords(characters) ? encode_nauty_line(graph) + '\n' : "";
}

Finding look_for(const Question& question, Facts& facts) {
  Evaluation evaluation(question.expressions[0], facts);
  Starts starts(question, facts);
  while (const std::optional<Vertex> start = starts.next()) {
    if (starts.noted(evaluation.truth(*start)).short_integer() != 1) continue;
    Finding finding = Finding::holds().showing("found");
    finding.text = line_for(facts.raw(), facts.budget);
    return finding;
  }
  if (starts.unsettled) return Finding::undecided(why_unsettled(*starts.unsettled));
  return starts.undefined ? Finding::skip(undefined_case) : Finding::holds();
}

}  // namespace

Question::Question(Variables known, std::span<const std::string> texts, const Selection& selection,
                   const NoteListener& on_note) {
  const auto note_views = [&](const Expression& expression) {
    for (const Variable* each : expression.variables) seers.emplace(each->sees, each->name);
  };
  for (const std::string& text : texts) {
    note_views(expressions.emplace_back(known, text));
    per_start = per_start || expressions.back().root.per_start;
    for (const std::string& note : expressions.back().notes) {
      if (on_note) on_note(note);
    }
  }
  if (!selection.where.is_expression) return;
  Expression hypothesis(known, selection.where.text);
  note_views(hypothesis);
  if (per_start && hypothesis.root.per_start) start_hypothesis = std::move(hypothesis);
}

void Question::require_one_view(const RawGraph& graph) const {
  using enum Variable::Sees;
  const auto refuse = [&](Variable::Sees keen, Variable::Sees blind, std::string_view what) {
    if (!seers.contains(keen) || !seers.contains(blind)) return;
    throw InputError(fmt::format(
        "a graph has {}, which {} takes into account and {} does not, so they would speak of "
        "different graphs; use simple undirected graphs, or leave out one of the two",
        what, seers.at(keen), seers.at(blind)));
  };
  if (graph.directed && !graph.edges.empty()) {
    for (const auto keen : {arcs, every_edge}) refuse(keen, simple_graph, "arcs");
  }
  if (!seers.contains(every_edge)) return;
  if (std::ranges::any_of(graph.edges, is_loop)) {
    for (const auto blind : {simple_graph, undirected}) refuse(every_edge, blind, "a loop");
  }
  if (graph.multigraph && Instance(graph).repeat_count() > 0)
    refuse(every_edge, simple_graph, "a repeated edge");
}

Starts::Starts(const Question& question, Facts& facts)
    : budget_(facts.budget), end_(question.per_start ? facts.raw().vertex_count : 1) {
  if (question.start_hypothesis) hypothesis_.emplace(*question.start_hypothesis, facts);
}

std::optional<Vertex> Starts::next() {
  while (next_ < end_ && !budget_.spent()) {
    const Vertex start = next_++;
    if (!hypothesis_ || noted(hypothesis_->truth(start)).short_integer() == 1) return start;
  }
  return std::nullopt;
}

Number Starts::noted(Number value) {
  if (value.is_unsettled()) unsettled = value;
  undefined = undefined || value.is_undefined();
  return value;
}

Finding judge_conjecture(const Question& question, Facts& facts) {
  Evaluation evaluation(question.expressions[0], facts);
  bool holds_somewhere = false;
  bool tight = false;
  Starts starts(question, facts);
  while (const std::optional<Vertex> start = starts.next()) {
    const Number truth = starts.noted(evaluation.truth(*start));
    if (truth.is_missing()) continue;
    if (truth.short_integer() != 1) {
      const std::string bindings = evaluation.bindings(*start);
      const std::string reason = "it is false" + (bindings.empty() ? "" : " with " + bindings);
      if (!question.per_start) return Finding::fails(reason);
      return Finding::fails(fmt::format("from {}, {}", facts.raw().name(*start), reason), start);
    }
    tight = tight || evaluation.was_tight();
    holds_somewhere = true;
  }
  if (starts.unsettled) return Finding::undecided(why_unsettled(*starts.unsettled));
  if (!holds_somewhere) return Finding::skip(undefined_case);
  return Finding::holds()
      .noting("divided by zero", evaluation.has_divided_by_zero())
      .noting("undefined at some start", starts.undefined)
      .showing("tight", tight);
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
    if (kind == Run::Kind::find || question.seers.contains(Variable::Sees::every_edge)) return;
    std::erase_if(graph.edges, is_loop);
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
  return {{.kind = kind, .per_start = question.per_start, .cases = std::move(selection)},
          std::move(claim)};
}

Experiment expression_experiment(Run::Kind kind, Variables variables, const std::string& expression,
                                 Selection selection, const NoteListener& on_note) {
  const Question question(variables, {&expression, 1}, selection, on_note);
  auto* examine = kind == Run::Kind::census ? note_values : judge_conjecture;
  if (kind == Run::Kind::find) examine = look_for;
  Experiment experiment = experiment_on_graphs(kind, question, std::move(selection),
                                               std::bind_front(examine, question));
  experiment.run.subject = expression;
  return experiment;
}

std::vector<std::string> listing_remarks(const Result& result) {
  if (result.status == Status::fails) {
    return result.counterexample ? std::vector{result.counterexample->reason}
                                 : why_nothing_was_checked(result);
  }
  std::vector<std::string> remarks = result.execution.remarks;
  if (result.run.kind == Run::Kind::find) {
    remarks.push_back(fmt::format("found {} of {}", with_commas(sum_of(result.coverage)),
                                  cases_in_words(result)));
  }
  for (std::string& phrase : unchecked_in_words(result)) remarks.push_back(std::move(phrase));
  if (result.status == Status::unknown) remarks.push_back("unknown: " + why_unknown(result));
  return remarks;
}

Hypothesis expression_hypothesis(Variables variables, const std::string& expression,
                                 const NoteListener& on_note) {
  using enum Hypothesis::Answer;
  const auto test = [question = Question(variables, {&expression, 1}, {}, on_note), on_note,
                     told = std::make_shared<std::once_flag>()](const RawGraph& graph,
                                                                Budget& budget) {
    question.require_one_view(graph);
    Facts facts(graph, budget);
    Evaluation evaluation(question.expressions[0], facts);
    Number truth = 0;
    for (Vertex start = 0; start < (question.per_start ? graph.vertex_count : 1); ++start) {
      truth = either(truth, evaluation.truth(start));
      if (truth.short_integer() == 1) return met;
    }
    if (!truth.is_unsettled()) return truth.is_missing() ? undefined : unmet;
    if (on_note && !budget.spent()) {
      std::call_once(*told, on_note, "on some graph the hypothesis is " + why_unsettled(truth));
    }
    return unsettled;
  };
  return {expression, true, test};
}

}  // namespace gallai::lab
