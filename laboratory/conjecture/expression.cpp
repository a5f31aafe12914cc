#include <gallai/laboratory/conjecture/expression.hpp>

#include <memory>
#include <mutex>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/wording.hpp>
#include <gallai/formats/graph/graph6.hpp>
#include <gallai/formats/graph_io.hpp>
#include <gallai/laboratory/conjecture/question.hpp>
#include <gallai/laboratory/conjecture/spelling.hpp>
#include <gallai/laboratory/results/summary.hpp>

namespace gallai::lab {
namespace {

Finding refutation(const Question& question, Evaluation& evaluation, const RawGraph& graph,
                   Vertex start) {
  const std::string bindings = evaluation.bindings(start);
  const std::string reason =
      fmt::format("it is false{}{}", bindings.empty() ? "" : " with ", bindings);
  if (!question.per_start()) return Finding::fails(reason);
  return Finding::fails(fmt::format("from {}, {}", graph.name(start), reason), start);
}

Finding note_values(const Question& question, Facts& facts) {
  Evaluation evaluation(question.expressions()[0], facts);
  Finding finding;
  finding.notes.reserve(question.per_start() ? facts.raw().vertex_count : 1);
  Gaps gaps;
  question.for_each_start(facts, gaps, [&](Vertex start) {
    const Number value = evaluation.value(start);
    gaps.note(value);
    finding.notes.push_back(census_key(value));
    return !gaps.unsettled;
  });
  if (gaps.unsettled) return Finding::undecided(why_unsettled(*gaps.unsettled));
  return finding;
}

std::string line_for(const RawGraph& graph, Budget& budget) {
  constexpr Vertex most_in_graph6 = 10'000;
  if (!graph.directed &&
      (has_loop(graph) || graph.multigraph || graph.vertex_count > most_in_graph6)) {
    return graph_text(graph, GraphFormat::sparse6);
  }
  const std::uint64_t characters = std::uint64_t{graph.vertex_count} * graph.vertex_count / 6;
  return budget.affords(characters) ? encode_nauty_line(graph) + '\n' : "";
}

Finding look_for(const Question& question, Facts& facts) {
  Evaluation evaluation(question.expressions()[0], facts);
  bool found = false;
  Gaps gaps;
  question.for_each_start(facts, gaps, [&](Vertex start) {
    const Number truth = evaluation.truth(start);
    gaps.note(truth);
    found = truth.short_integer() == 1;
    return !found;
  });
  if (!found && gaps.unsettled) return Finding::undecided(why_unsettled(*gaps.unsettled));
  if (!found) return gaps.undefined ? Finding::skip("undefined") : Finding::holds();
  Finding finding = Finding::holds().showing("found");
  finding.text = line_for(facts.raw(), facts.budget);
  return finding;
}

Experiment asking(Run::Kind kind, Finding (*examine)(const Question&, Facts&),
                  const Question& question, Selection selection) {
  Experiment experiment = experiment_on_graphs(kind, question, std::move(selection),
                                               std::bind_front(examine, question));
  experiment.run.subject = question.expressions()[0].text();
  experiment.run.per_start = question.per_start();
  return experiment;
}

}  // namespace

Finding judge_conjecture(const Question& question, Facts& facts) {
  Evaluation evaluation(question.expressions()[0], facts);
  std::optional<Finding> failure;
  bool holds_somewhere = false;
  bool tight = false;
  Gaps gaps;
  question.for_each_start(facts, gaps, [&](Vertex start) {
    const Number truth = evaluation.truth(start);
    gaps.note(truth);
    if (truth.is_missing()) return true;
    if (truth.short_integer() != 1) {
      failure = refutation(question, evaluation, facts.raw(), start);
      return false;
    }
    tight = tight || evaluation.was_tight();
    return holds_somewhere = true;
  });
  if (failure) return std::move(*failure);
  if (gaps.unsettled) return Finding::undecided(why_unsettled(*gaps.unsettled));
  if (!holds_somewhere) return Finding::skip("undefined");
  return Finding::holds()
      .noting("divided by zero", evaluation.has_divided_by_zero())
      .noting("undefined at some start", gaps.undefined)
      .showing("tight", tight);
}

Experiment conjecture_experiment(Variables variables, const std::string& expression,
                                 Selection selection, const NoteListener& on_note) {
  const Question question(variables, {&expression, 1}, selection, on_note);
  return asking(Run::Kind::conjecture, judge_conjecture, question, std::move(selection));
}

Experiment census_experiment(Variables variables, const std::string& expression,
                             Selection selection, const NoteListener& on_note) {
  const Question question(variables, {&expression, 1}, selection, on_note);
  return asking(Run::Kind::census, note_values, question, std::move(selection));
}

Experiment find_experiment(Variables variables, const std::string& expression, Selection selection,
                           const NoteListener& on_note) {
  const Question question(variables, {&expression, 1}, selection, on_note);
  return asking(Run::Kind::find, look_for, question, std::move(selection));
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
    const Number truth = Evaluation(question.expressions()[0], facts).truth_anywhere();
    if (!truth.is_unsettled()) {
      if (truth.is_missing()) return undefined;
      return truth.short_integer() == 1 ? met : unmet;
    }
    if (on_note && !budget.spent()) {
      std::call_once(*told, on_note, "on some graph the hypothesis is " + why_unsettled(truth));
    }
    return unsettled;
  };
  return {expression, true, test};
}

}  // namespace gallai::lab
