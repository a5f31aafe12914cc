#include <gallai/laboratory/hunt/guide.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <string_view>

namespace gallai::lab {
namespace {

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

/// Numbers this close for their size are taken to be equal, and to differ by rounding alone.
constexpr double rounding = 1e-11;

/// By how much a strict inequality fails between equal numbers.
constexpr double just_false = std::numeric_limits<double>::min();

/// How much worse it is to be stuck at an earlier alternative than to be anywhere at the next.
constexpr double earlier_alternative = 1e4;

double least_of_two(double a, double b) { return a < b || std::isnan(a) ? a : b; }
double greatest_of_two(double a, double b) { return a > b || std::isnan(a) ? a : b; }

/// The functions that conjectures use most. The others are left to an Evaluation.
struct Rough {
  std::string_view name;
  double (*unary)(double) = nullptr;
  double (*fold)(double, double) = nullptr;
  bool adds = false;
};

constexpr auto rough_functions = std::to_array<Rough>({
    {"sqrt", [](double x) { return x < 0 && x > -rounding ? 0 : std::sqrt(x); }},
    {"abs", [](double x) { return std::abs(x); }},
    {"floor", [](double x) { return std::floor(x + rounding); }},
    {"ceil", [](double x) { return std::ceil(x - rounding); }},
    {"exp", [](double x) { return std::exp(x); }},
    {"ln", [](double x) { return std::log(x); }},
    {"log", [](double x) { return std::log(x); }},
    {"log2", [](double x) { return std::log2(x); }},
    {"min", nullptr, least_of_two},
    {"max", nullptr, greatest_of_two},
    {"sum", nullptr, [](double a, double b) { return a + b; }, true},
    {"avg", nullptr, [](double a, double b) { return a + b; }, true},
});

/// Null if there is none.
const Rough* rough_form(const Function& function) {
  static const std::vector<const Rough*> by_place = [] {
    std::vector<const Rough*> all;
    for (const Function& each : every_function()) {
      const auto found = std::ranges::find(rough_functions, each.name, &Rough::name);
      all.push_back(found == rough_functions.end() ? nullptr : found);
    }
    return all;
  }();
  return by_place[static_cast<std::size_t>(&function - every_function().data())];
}

double rough_power(double base, double exponent) {
  if (exponent == 2) return base * base;
  return exponent == 3 ? base * base * base : std::pow(base, exponent);
}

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

double violation_between(double a, Operator comparison, double b, bool relative) {
  const double size = 1 + (std::isfinite(a - b) ? std::abs(a) + std::abs(b) : 0);
  double excess = a == b || std::abs(a - b) <= rounding * size ? 0 : a - b;
  if (relative) excess /= size;
  switch (comparison) {
    case Operator::at_most:
      return excess;
    case Operator::at_least:
      return -excess;
    case Operator::equal:
      return std::abs(excess);
    case Operator::greater:
      return denial(excess);
    case Operator::less:
      return denial(-excess);
    default:
      return denial(std::abs(excess));
  }
}

/// The violation of two statements together. One that is false settles it.
double violation_of_both(double a, double b) {
  return std::fmax(a, b) > 0 ? std::fmax(a, b) : greatest_of_two(a, b);
}

}  // namespace

Guide::Guide(const Expression& expression, const Specimen& specimen, Facts& facts)
    : root_(expression.syntax().root),
      specimen_(specimen),
      facts_(facts),
      evaluation_(expression, facts),
      variables_(expression.syntax().variables.size()),
      aggregates_(expression.syntax().aggregates) {
  starts_.reserve(specimen.cell_sizes.size());
  cell_of_.reserve(specimen.graph.vertex_count);
  for (const Vertex size : specimen.cell_sizes) {
    starts_.push_back(static_cast<Vertex>(cell_of_.size()));
    cell_of_.resize(cell_of_.size() + size, static_cast<Vertex>(starts_.size() - 1));
  }
}

double Guide::of(const Node& node, Place at) {
  switch (node.kind) {
    case Node::Kind::literal:
      return node.literal.to_double();
    case Node::Kind::variable:
      return of_variable(node, at);
    case Node::Kind::eigenvalue:
      return of_eigenvalue(node, at);
    case Node::Kind::call:
      return of_call(node, at);
    case Node::Kind::aggregate:
    case Node::Kind::edge_aggregate:
      return of_aggregate(node, at);
    case Node::Kind::negative:
      return -of(node.operands[0], at);
    case Node::Kind::power:
      return rough_power(of(node.operands[0], at), of(node.operands[1], at));
    case Node::Kind::arithmetic:
      return of_arithmetic(node, at);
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

double Guide::of_variable(const Node& node, Place at) {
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
double Guide::of_eigenvalue(const Node& node, Place at) {
  if (specimen_.cells_are_twins || node.operands[0].literal.short_integer() != 1) {
    return evaluation_.rough_value(node, at);
  }
  std::vector<double>& known = variables_[node.slot];
  if (known.empty()) {
    const auto* matrix =
        std::get_if<Value::Matrix>(&facts_.value(std::get<OfGraph>(node.variable->fast)).held);
    known.push_back(matrix == nullptr ? not_a_number
                                      : greatest_on_cells(*matrix, specimen_.cell_sizes));
  }
  return known[0];
}

double Guide::of_call(const Node& node, Place at) {
  const Rough* rough = rough_form(*node.function);
  if (rough == nullptr) return evaluation_.rough_value(node, at);
  double result = of(node.operands[0], at);
  if (rough->unary != nullptr) return rough->unary(result);
  for (std::size_t i = 1; i < node.operands.size(); ++i)
    result = rough->fold(result, of(node.operands[i], at));
  return rough->name == "avg" ? result / static_cast<double>(node.operands.size()) : result;
}

double Guide::of_aggregate(const Node& node, Place at) {
  // About what one term costs, in the steps of a budget.
  constexpr std::uint64_t steps_for_a_term = 12;
  const Rough* rough = rough_form(*node.function);
  if (rough == nullptr) return evaluation_.rough_value(node, at);
  if (aggregates_[node.slot] && !node.per_edge) return *aggregates_[node.slot];
  std::optional<double> result;
  const auto take = [&](Place place, double weight) {
    if (facts_.budget.tick(steps_for_a_term)) return;
    const double term = of(node.operands[0], place) * (rough->adds ? weight : 1);
    result = result ? rough->fold(*result, term) : term;
  };
  if (node.kind == Node::Kind::edge_aggregate) {
    for (const Arc& arc : arcs()) take({0, arc.edge}, arc.weight);
  } else {
    const double share = rough->name == "avg" ? 1.0 / specimen_.graph.vertex_count : 1;
    for (std::size_t cell = 0; cell < starts_.size(); ++cell)
      take({starts_[cell], at.edge}, specimen_.cell_sizes[cell] * share);
  }
  return aggregates_[node.slot].emplace(result.value_or(rough->adds ? 0 : not_a_number));
}

double Guide::of_arithmetic(const Node& node, Place at) {
  double result = of(node.operands[0], at);
  for (std::size_t i = 0; i < node.operators.size(); ++i) {
    const double operand = of(node.operands[i + 1], at);
    switch (node.operators[i]) {
      case Operator::plus:
        result += operand;
        break;
      case Operator::minus:
        result -= operand;
        break;
      case Operator::times:
        result *= operand;
        break;
      case Operator::over:
        result /= operand;
        break;
      default:
        result = std::fmod(result, operand);
    }
  }
  return result;
}

const std::vector<Guide::Arc>& Guide::arcs() {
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

double Guide::violation_of(const Node& node, Place at, bool denied) {
  if (node.kind == Node::Kind::negation) return violation_of(node.operands[0], at, !denied);
  if (node.kind == Node::Kind::logic) return violation_of_logic(node, at, denied);
  double violation = -std::numeric_limits<double>::infinity();
  if (node.kind == Node::Kind::chain) {
    double left = of(node.operands[0], at);
    for (std::size_t i = 0; i < node.operators.size(); ++i) {
      const double right = of(node.operands[i + 1], at);
      violation = violation_of_both(violation,
                                    violation_between(left, node.operators[i], right, relative_));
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

/// Alternatives must all be made false, and are worked on in turn, as if the first were hypotheses.
double Guide::violation_of_logic(const Node& node, Place at, bool denied) {
  const bool needs_all = (node.operators[0] == Operator::logical_and) != denied;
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

}  // namespace gallai::lab
