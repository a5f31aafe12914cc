#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <gallai/laboratory/conjecture/evaluation.hpp>
#include <gallai/laboratory/conjecture/expression.hpp>

namespace gallai::lab {

/// What kept a question from an answer at some starts.
struct Gaps {
  std::optional<Number> unsettled;
  bool undefined = false;

  void note(const Number& value) {
    if (value.is_unsettled()) unsettled = value;
    undefined = undefined || value.is_undefined();
  }
};

/// The expressions that a run asks of each graph, and the starts at which it asks them.
class Question {
 public:
  /// Throws InputError if a text cannot be read, and tells `on_note` how doubtful ones were.
  Question(Variables variables, std::span<const std::string> texts, const Selection& selection,
           const NoteListener& on_note);

  [[nodiscard]] std::span<const Expression> expressions() const { return expressions_; }
  [[nodiscard]] bool per_start() const { return per_start_; }

  /// Throws InputError if one variable, of the expressions or the hypothesis, would see an arc, a
  /// loop or a repeated edge of this graph that another does not.
  void require_one_view(const RawGraph& graph) const;

  /// The name of some variable that sees graphs so, or nothing.
  [[nodiscard]] std::string_view one_that_sees(Variable::Sees sees) const;

  /// Visits the graph once, or if the question is per start, each start that meets the hypothesis,
  /// for as long as `visit` returns true. It notes the gaps in the hypothesis.
  template <typename Visit>
  void for_each_start(Facts& facts, Gaps& gaps, Visit visit) const {
    std::optional<Evaluation> hypothesis;
    if (start_hypothesis_) hypothesis.emplace(*start_hypothesis_, facts);
    const Vertex starts = per_start_ ? facts.raw().vertex_count : 1;
    for (Vertex start = 0; start < starts && !facts.budget.spent(); ++start) {
      const Number met = hypothesis ? hypothesis->truth(start) : 1;
      gaps.note(met);
      if (met.short_integer() == 1 && !visit(start)) break;
    }
  }

 private:
  std::vector<Expression> expressions_;
  bool per_start_ = false;
  std::optional<Expression> start_hypothesis_;
  std::vector<const Variable*> variables_;
};

[[nodiscard]] bool has_loop(const RawGraph& graph);

/// Whether the question's one expression is true of the graph in hand, at every start.
[[nodiscard]] Finding judge_conjecture(const Question& question, Facts& facts);

/// "too close to call", or "out of reach" and why.
[[nodiscard]] std::string why_unsettled(const Number& value);

/// An experiment of this kind that examines graphs of any size, as they come. With no source in the
/// selection, it goes through all graphs of up to 7 vertices.
[[nodiscard]] Experiment experiment_on_graphs(Run::Kind kind, const Question& question,
                                              Selection selection,
                                              std::function<Finding(Facts&)> examine);

}  // namespace gallai::lab
