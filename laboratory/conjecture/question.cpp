#include <gallai/laboratory/conjecture/question.hpp>

#include <utility>

#include <fmt/core.h>

#include <gallai/laboratory/results/saved.hpp>

namespace gallai::lab {

Question::Question(Variables variables, std::span<const std::string> texts,
                   const Selection& selection, const NoteListener& on_note) {
  for (const std::string& text : texts) {
    const Expression& expression = expressions_.emplace_back(variables, text);
    per_start_ = per_start_ || expression.per_start();
    for (const std::string& note : expression.syntax().notes) {
      if (on_note) on_note(note);
    }
  }
  if (!per_start_ || !selection.where.is_expression) return;
  Expression hypothesis(variables, selection.where.text);
  if (hypothesis.per_start()) start_hypothesis_ = std::move(hypothesis);
}

std::string why_unsettled(const Number& value) {
  if (value.kind() == Number::Kind::too_close) return "too close to call";
  return fmt::format("out of reach ({})", value.cause());
}

Experiment experiment_on_graphs(Run::Kind kind, Selection selection,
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
