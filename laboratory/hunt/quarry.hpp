#pragma once

#include <limits>
#include <optional>
#include <string>

#include <gallai/laboratory/conjecture/expression.hpp>
#include <gallai/laboratory/hunt/hunt.hpp>
#include <gallai/laboratory/hunt/shapes.hpp>

namespace gallai::lab {

/// The score of a graph on which the expression is undefined.
inline constexpr double no_score = -std::numeric_limits<double>::infinity();

/// What exact arithmetic says of a graph that the guide liked.
struct Confirmation {
  std::string reason;           ///< Why it is a counterexample, or the value in words.
  std::optional<Vertex> start;  ///< Of an expression that is per start.
  double value = 0;             ///< Of an extremal graph.
};

/// What a hunt is after. A higher score is better, and a counterexample's is positive. Threads may
/// share it. On a spent budget its answers mean nothing.
class Quarry {
 public:
  /// Throws InputError if the expression cannot be read, or the class is one of digraphs.
  Quarry(Variables variables, const HuntSubject& subject, const HuntOptions& options,
         const Selection& cases, const NoteListener& on_note);

  [[nodiscard]] bool is_extremal() const { return sign_ != 0; }
  [[nodiscard]] bool per_start() const { return question_ && question_->per_start; }
  [[nodiscard]] const generators::GraphClass& graph_class() const { return cases_.graph_class; }

  [[nodiscard]] bool is_in_class(const Specimen& specimen, Facts& facts) const;

  /// How far the graph is from meeting the hypothesis: 0 if it does.
  [[nodiscard]] double shortfall(const Specimen& specimen, Facts& facts) const;

  /// In plain doubles. If `relative`, a difference is divided by the size of its two sides.
  [[nodiscard]] double score(const Specimen& specimen, Facts& facts, bool relative = false) const;

  /// Nothing unless the graph is certainly in the class, meets the hypothesis, and is a
  /// counterexample or has a finite value.
  [[nodiscard]] std::optional<Confirmation> confirm(const RawGraph& graph, Budget& budget) const;

 private:
  const Selection& cases_;
  generators::GraphClass quick_class_;  // Without planarity, for which nauty would start a program.
  int sign_;                            // 1 to maximise, -1 to minimise, and 0 to refute.
  ScoreFunction function_;
  std::optional<Question> question_;
  std::optional<Expression> hypothesis_;
  std::optional<Expression> planarity_;
};

}  // namespace gallai::lab
