#include <gallai/laboratory/hunt/quarry.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/laboratory/conjecture/spelling.hpp>

namespace gallai::lab {

Quarry::Quarry(Variables variables, const HuntSubject& subject, const HuntOptions& options,
               const Selection& cases, const NoteListener& on_note)
    : cases_(cases),
      quick_class_(cases.graph_class),
      sign_(static_cast<int>(options.maximize) - static_cast<int>(options.minimize)),
      function_(subject.function) {
  if (cases.graph_class.digraph) throw InputError("a hunt searches only undirected graphs");
  if (!function_) question_.emplace(variables, std::span(&subject.text, 1), cases, on_note);
  if (cases.where.is_expression) hypothesis_.emplace(variables, cases.where.text);
  if (std::exchange(quick_class_.planar, false)) planarity_.emplace(variables, "planar");
}

bool Quarry::is_in_class(const Specimen& specimen, Facts& facts) const {
  return quick_class_.contains(specimen.graph, facts.budget) &&
         (!planarity_ || Evaluation(*planarity_, facts).truth().short_integer() == 1);
}

double Quarry::shortfall(const Specimen& specimen, Facts& facts) const {
  if (!hypothesis_) {
    const auto& test = cases_.where.test;
    return !test || test(specimen.graph, facts.budget) == Hypothesis::Answer::met ? 0 : 1;
  }
  Guide guide(*hypothesis_, specimen, facts);
  double least = std::numeric_limits<double>::infinity();
  for (const Vertex start : guide.starts()) {
    least = std::fmin(least, guide.violation(start));
    if (!hypothesis_->per_start()) break;
  }
  return std::max(least, 0.0);
}

double Quarry::score(const Specimen& specimen, Facts& facts, bool relative) const {
  const auto signed_value = [&](double value) {
    return std::isfinite(value) ? sign_ * value : no_score;
  };
  if (function_) {
    const double value = function_(specimen.graph, facts.budget);
    return is_extremal() ? signed_value(value) : std::fmax(value, no_score);
  }
  Guide guide(question_->expressions()[0], specimen, facts);
  std::optional<Guide> chooser;
  if (per_start() && hypothesis_ && hypothesis_->per_start())
    chooser.emplace(*hypothesis_, specimen, facts);
  double best = no_score;
  for (const Vertex start : guide.starts()) {
    if (chooser && !(chooser->violation(start) <= 0)) continue;
    best = std::fmax(
        best, is_extremal() ? signed_value(guide.value(start)) : guide.violation(start, relative));
    if (!per_start()) break;
  }
  return best;
}

std::optional<Confirmation> Quarry::confirm(const RawGraph& graph, Budget& budget) const {
  if (!cases_.graph_class.contains(graph, budget)) return std::nullopt;
  if (cases_.where.test && cases_.where.test(graph, budget) != Hypothesis::Answer::met)
    return std::nullopt;
  if (function_) {
    const double value = function_(graph, budget);
    if (is_extremal()) return Confirmation{.reason = fmt::format("{}", value), .value = value};
    return value > 0 ? std::optional(Confirmation{fmt::format("its score is {}", value)})
                     : std::nullopt;
  }
  Facts facts(graph, budget);
  if (is_extremal()) return extreme_value(facts);
  const Finding finding = judge_conjecture(*question_, facts);
  return finding.failed() ? std::optional(Confirmation{finding.reason, finding.start})
                          : std::nullopt;
}

std::optional<Confirmation> Quarry::extreme_value(Facts& facts) const {
  Evaluation evaluation(question_->expressions()[0], facts);
  std::optional<Confirmation> best;
  Gaps gaps;
  question_->for_each_start(facts, gaps, [&](Vertex start) {
    const Number value = evaluation.shown_value(start);
    if (value.is_finite() && (!best || sign_ * value.to_double() > sign_ * best->value)) {
      best = {exact_text(value), per_start() ? std::optional(start) : std::nullopt,
              value.to_double()};
    }
    return true;
  });
  return best;
}

}  // namespace gallai::lab
