#include <gallai/laboratory/hunt/quarry.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/laboratory/conjecture/spectrum.hpp>
#include <gallai/laboratory/conjecture/spelling.hpp>

namespace gallai::lab {
namespace {

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

/// By how much a strict inequality fails between equal numbers.
constexpr double just_false = std::numeric_limits<double>::min();

/// How much worse it is to be stuck at an earlier alternative than to be anywhere at the next.
constexpr double earlier_alternative = 1e4;

double as_double(const Value& value) {
  const auto* terms = std::get_if<Value::Fraction>(&value.held);
  if (terms == nullptr) return Number(value).to_double();
  return static_cast<double>(terms->numerator) / static_cast<double>(terms->denominator);
}

/// The violation of the opposite statement.
double denial(double violation) {
  if (violation == 0) return just_false;
  return violation == just_false ? 0 : -violation;
}

double violation_between(double a, const Function& comparison, double b, bool relative) {
  const double size = 1 + (std::isfinite(a - b) ? std::abs(a) + std::abs(b) : 0);
  double excess = a == b || std::abs(a - b) <= rough_rounding * size ? 0 : a - b;
  if (relative) excess /= size;
  // A comparison that a tie does not meet is the denial of one that it does.
  const bool allows_a_tie = comparison.holds(std::partial_ordering::equivalent);
  if (comparison.level == equality_level) {
    excess = std::abs(excess);
  } else if (comparison.holds(std::partial_ordering::greater) == allows_a_tie) {
    excess = -excess;
  }
  return allows_a_tie ? excess : denial(excess);
}

/// The violation of two statements together. One that is false settles it.
double violation_of_both(double a, double b) {
  return std::isunordered(a, b) && !(std::fmax(a, b) > 0) ? not_a_number : std::fmax(a, b);
}

/// An expression on one graph in plain doubles, with one vertex standing for each cell. It steers a
/// hunt, and decides nothing. What is undefined or out of reach is not a number.
class Guide {
 public:
  /// `facts` must be those of the specimen's graph.
  Guide(const Expression& expression, const Specimen& specimen, Facts& facts)
      : root_(expression.root),
        specimen_(specimen),
        facts_(facts),
        evaluation_(expression, facts),
        variables_(expression.variables.size()),
        aggregates_(expression.aggregates) {
    starts_.reserve(specimen.cell_sizes.size());
    cell_of_.reserve(specimen.graph.vertex_count);
    for (const Vertex size : specimen.cell_sizes) {
      starts_.push_back(static_cast<Vertex>(cell_of_.size()));
      cell_of_.resize(cell_of_.size() + size, static_cast<Vertex>(starts_.size() - 1));
    }
  }

  /// The first vertex of each cell; or of the first cell, if the start makes no difference.
  [[nodiscard]] std::span<const Vertex> starts() const {
    return std::span(starts_).first(root_.per_start ? starts_.size() : 1);
  }

  [[nodiscard]] double value(Vertex start) { return of(root_, {start}); }

  /// By how much it is false: positive if it is, 0 for a bound that is met with equality, and
  /// otherwise negative. If `relative`, each difference is divided by the size of its two sides.
  [[nodiscard]] double violation(Vertex start, bool relative = false) {
    relative_ = relative;
    return violation_of(root_, {start}, false);
  }

 private:
  struct Arc {
    Edge edge;
    double weight;  ///< How many edges it stands for. Each counts half in either direction.
  };

  double of(const Node& node, Place at) {
    switch (node.kind) {
      case Node::Kind::literal:
        return node.literal.to_double();
      case Node::Kind::variable:
        return of_variable(node, at);
      case Node::Kind::call:
        return of_call(node, at);
      case Node::Kind::aggregate:
      case Node::Kind::edge_aggregate:
        return of_aggregate(node, at);
      case Node::Kind::negative:
        return -of(node.operands[0], at);
      case Node::Kind::arithmetic:
        return folded(node, at);
      case Node::Kind::negation:
      case Node::Kind::logic:
      case Node::Kind::chain: {
        const double violation = violation_of(node, at, false);
        return std::isnan(violation) ? violation : static_cast<double>(violation <= 0);
      }
      case Node::Kind::choice: {
        const double violation = violation_of(node.operands[0], at, false);
        return std::isnan(violation) ? violation : of(node.operands[violation <= 0 ? 1 : 2], at);
      }
      case Node::Kind::derived:
        break;
    }
    return evaluation_.rough_value(node, at);
  }

  double of_variable(const Node& node, Place at) {
    if (!node.operands.empty()) return of_eigenvalue(node, at);
    if (node.plain) return evaluation_.rough_value(node, at);
    std::vector<double>& known = variables_[node.slot];
    const OfStart* of_start = std::get_if<OfStart>(&node.variable->fast);
    if (of_start == nullptr) {
      if (known.empty()) known.push_back(evaluation_.rough_value(node, at));
      return known[0];
    }
    if (known.empty()) {
      known.reserve(starts_.size());
      for (const Vertex start : starts_) known.push_back(as_double((*of_start)(facts_, start)));
    }
    return known[cell_of_[node.end != nullptr ? at.edge.*node.end : at.start]];
  }

  /// The quotient matrix gives the largest eigenvalue, or for the Laplacian at least a lower bound.
  double of_eigenvalue(const Node& node, Place at) {
    if (specimen_.cells_are_twins || node.operands[0].literal.short_integer() != 1) {
      return evaluation_.rough_value(node, at);
    }
    std::vector<double>& known = variables_[node.slot];
    if (known.empty()) {
      const auto* matrix =
          std::get_if<Value::Matrix>(&facts_.value(std::get<OfGraph>(node.variable->fast)).held);
      known.push_back(matrix == nullptr ? not_a_number : greatest_on_cells(*matrix, cell_of_));
    }
    return known[0];
  }

  double of_call(const Node& node, Place at) {
    const Function& function = *node.function;
    if (function.rough_unary != nullptr) return function.rough_unary(of(node.operands[0], at));
    if (function.rough_fold == nullptr) return evaluation_.rough_value(node, at);
    return folded(node, at) /
           static_cast<double>(function.name == "avg" ? node.operands.size() : 1);
  }

  double of_aggregate(const Node& node, Place at) {
    // About what one term costs, in the steps of a budget.
    constexpr std::uint64_t steps_for_a_term = 12;
    const Function& function = *node.function;
    if (function.rough_fold == nullptr) return evaluation_.rough_value(node, at);
    if (aggregates_[node.slot] && !node.per_edge) return *aggregates_[node.slot];
    const bool adds = function.name == "sum" || function.name == "avg";
    std::optional<double> result;
    const auto take = [&](Place place, double weight) {
      if (facts_.budget.tick(steps_for_a_term)) return;
      const double term = of(node.operands[0], place) * (adds ? weight : 1);
      result = result ? function.rough_fold(*result, term) : term;
    };
    if (node.kind == Node::Kind::edge_aggregate) {
      for (const Arc& arc : arcs()) take({0, arc.edge}, arc.weight);
    } else {
      const double share = function.name == "avg" ? 1.0 / specimen_.graph.vertex_count : 1;
      for (std::size_t cell = 0; cell < starts_.size(); ++cell)
        take({starts_[cell], at.edge}, specimen_.cell_sizes[cell] * share);
    }
    return aggregates_[node.slot].emplace(result.value_or(adds ? 0 : not_a_number));
  }

  double folded(const Node& node, Place at) {
    double result = of(node.operands[0], at);
    for (std::size_t i = 0; i < node.operators.size(); ++i)
      result = node.operators[i]->rough_fold(result, of(node.operands[i + 1], at));
    return result;
  }

  const std::vector<Arc>& arcs() {
    if (!arcs_.empty()) return arcs_;
    for (const Vertex start : starts_) {
      const double weight = specimen_.cell_sizes[cell_of_[start]] / 2.0;
      for (const Vertex next : facts_.graph().neighbours(start)) {
        const bool repeats = !arcs_.empty() && arcs_.back().edge.u == start &&
                             cell_of_[arcs_.back().edge.v] == cell_of_[next];
        if (!repeats) arcs_.push_back({{start, next}, 0});
        arcs_.back().weight += weight;
      }
    }
    return arcs_;
  }

  /// The violation of the node, or if `denied`, of its negation.
  double violation_of(const Node& node, Place at, bool denied) {
    if (node.kind == Node::Kind::negation) return violation_of(node.operands[0], at, !denied);
    if (node.kind == Node::Kind::logic) return violation_of_logic(node, at, denied);
    double violation = -std::numeric_limits<double>::infinity();
    if (node.kind == Node::Kind::chain) {
      double left = of(node.operands[0], at);
      for (std::size_t i = 0; i < node.operators.size(); ++i) {
        const double right = of(node.operands[i + 1], at);
        violation = violation_of_both(
            violation, violation_between(left, *node.operators[i], right, relative_));
        left = right;
      }
    } else if (node.kind == Node::Kind::aggregate && node.function->gives_truth) {
      // "Any" denies that all are false.
      const bool is_any = node.function->name == "any";
      for (const Vertex start : starts_) {
        violation =
            violation_of_both(violation, violation_of(node.operands[0], {start, at.edge}, is_any));
      }
      denied = denied != is_any;
    } else {
      const double truth = of(node, at);
      violation = std::isnan(truth) ? truth : 1 - 2 * static_cast<double>(truth != 0);
    }
    return denied ? denial(violation) : violation;
  }

  /// Alternatives must all be made false, and are worked on in turn, as if the first were
  /// hypotheses.
  double violation_of_logic(const Node& node, Place at, bool denied) {
    const bool needs_all = (node.operators[0]->fold == both) != denied;
    double violation = violation_of(node.operands[0], at, denied);
    for (std::size_t i = 1; i < node.operands.size(); ++i) {
      if (!needs_all && violation <= 0)
        return violation - earlier_alternative * static_cast<double>(node.operands.size() - i);
      const double next = violation_of(node.operands[i], at, denied);
      if (needs_all) {
        violation = violation_of_both(violation, next);
      } else if (next <= 0 || !std::isnan(violation)) {
        violation = next;
      }
    }
    return violation;
  }

  const Node& root_;
  const Specimen& specimen_;
  Facts& facts_;
  Evaluation evaluation_;  // For all that is rare, or slow anyway.
  bool relative_ = false;
  std::vector<Vertex> starts_;
  std::vector<Vertex> cell_of_;
  std::vector<Arc> arcs_;
  std::vector<std::vector<double>> variables_;  // Each one's value, or those at all cells.
  std::vector<std::optional<double>> aggregates_;
};

}  // namespace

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
  for (const Vertex start : guide.starts()) least = std::fmin(least, guide.violation(start));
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
  Guide guide(question_->expressions[0], specimen, facts);
  std::optional<Guide> chooser;
  if (question_->start_hypothesis) chooser.emplace(*hypothesis_, specimen, facts);
  double best = no_score;
  for (const Vertex start : guide.starts()) {
    if (chooser && !(chooser->violation(start) <= 0)) continue;
    best = std::fmax(
        best, is_extremal() ? signed_value(guide.value(start)) : guide.violation(start, relative));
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
  std::optional<Confirmation> best;
  if (!is_extremal()) {
    const Finding finding = judge_conjecture(*question_, facts);
    if (finding.failed()) best = {finding.reason, finding.start};
    return best;
  }
  Evaluation evaluation(question_->expressions[0], facts);
  Starts starts(*question_, facts);
  while (const std::optional<Vertex> start = starts.next()) {
    const Number value = evaluation.shown_value(*start);
    if (value.is_finite() && (!best || sign_ * value.to_double() > sign_ * best->value)) {
      best = {exact_text(value), per_start() ? start : std::nullopt, value.to_double()};
    }
  }
  return best;
}

}  // namespace gallai::lab
