#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <gallai/laboratory/campaign/experiment.hpp>
#include <gallai/laboratory/conjecture/evaluation.hpp>

/// Conjectures, censuses and searches, over the expressions of syntax.hpp. One that has a
/// per-start variable outside any aggregate ranges over (graph, start) pairs, and any other over
/// graphs. A per-start hypothesis chooses among the starts too.
namespace gallai::lab {

/// The expressions that a run asks of each graph, and the starts at which it asks them.
struct Question {
  /// Throws InputError if a text cannot be read, and tells `on_note` how doubtful ones were.
  Question(Variables known, std::span<const std::string> texts, const Selection& selection,
           const NoteListener& on_note);

  /// Throws InputError if one variable, of the expressions or the hypothesis, would see an arc, a
  /// loop or a repeated edge of this graph that another does not.
  void require_one_view(const RawGraph& graph) const;

  std::vector<Expression> expressions;
  bool per_start = false;
  std::optional<Expression> start_hypothesis;
  std::map<Variable::Sees, std::string_view>
      seers;  ///< For each view of a graph, a variable with it.
};

/// The starts of the graph in hand at which a question is asked, and what kept it from an answer.
class Starts {
 public:
  Starts(const Question& question, Facts& facts);

  /// The next that meets the hypothesis, while the budget lasts. A question that is not per start
  /// has only the start 0.
  [[nodiscard]] std::optional<Vertex> next();

  /// Gives the value back, and notes it here if it is missing.
  Number noted(Number value);

  std::optional<Number> unsettled;
  bool undefined = false;

 private:
  const Budget& budget_;
  Vertex next_ = 0;
  Vertex end_;
  std::optional<Evaluation> hypothesis_;
};

/// Whether the question's one expression is true of the graph in hand, at every start.
[[nodiscard]] Finding judge_conjecture(const Question& question, Facts& facts);

/// "too close to call", or "out of reach" and why.
[[nodiscard]] std::string why_unsettled(const Number& value);

/// An experiment of this kind that examines graphs of any size, as they come. With no source in the
/// selection, it goes through all graphs of up to 7 vertices.
[[nodiscard]] Experiment experiment_on_graphs(Run::Kind kind, const Question& question,
                                              Selection selection,
                                              std::function<Finding(Facts&)> examine);

/// An experiment of one of three kinds.
/// - A conjecture is the claim that the expression is never 0. It says nothing of a graph where
///   that is undefined, and shows those on which a bound is "tight".
/// - A census always holds, and notes each of the expression's values.
/// - A search shows as "found" each graph of which the expression is true at some start. The text
///   of its finding is a line of graph6 or digraph6; or of sparse6, for an undirected graph that
///   has loops or repeated edges or is very large.
[[nodiscard]] Experiment expression_experiment(Run::Kind kind, Variables variables,
                                               const std::string& expression, Selection selection,
                                               const NoteListener& on_note);

/// What to say beside the lines of a search or a table: how many were found, what was left out, and
/// why the run is unknown or failed.
[[nodiscard]] std::vector<std::string> listing_remarks(const Result& result);

/// Whether the expression is true of a graph, or if it is per start, at one of its starts. Threads
/// may call it at once, each with its own budget.
[[nodiscard]] Hypothesis expression_hypothesis(Variables variables, const std::string& expression,
                                               const NoteListener& on_note = {});

}  // namespace gallai::lab
