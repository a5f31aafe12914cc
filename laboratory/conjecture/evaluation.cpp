#include <gallai/laboratory/conjecture/evaluation.hpp>

#include <algorithm>
#include <list>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/wording.hpp>
#include <gallai/laboratory/conjecture/derivation.hpp>
#include <gallai/laboratory/conjecture/spelling.hpp>

namespace gallai::lab {
namespace {

/// The exact eigenvalues of a larger graph take too long for what is only to be read.
constexpr Vertex most_shown_exactly = 64;
constexpr int fewest_shown_digits = 5;

bool is_spectral(const Variable* variable) {
  return variable->kind == Variable::Kind::eigenvalue || variable->kind == Variable::Kind::energy;
}

/// The spectra of the graph in hand, by the method that gave the matrix.
using Spectra = std::list<std::pair<OfGraph, Spectrum>>;

std::unique_ptr<Spectra> no_spectra_yet(Facts& /*facts*/) { return std::make_unique<Spectra>(); }

Number sum_of_roots(Value::InverseRoots roots, Precision precision) {
  std::vector<std::uint64_t>& all = roots.radicands;
  std::ranges::sort(all);
  Number sum;
  for (auto first = all.begin(); first != all.end();) {
    const auto last = std::upper_bound(first, all.end(), *first);
    sum = sum + Number(last - first) / square_root(*first, precision);
    first = last;
  }
  return sum;
}

bool satisfies(std::strong_ordering order, Operator comparison) {
  switch (comparison) {
    case Operator::less:
      return order < 0;
    case Operator::at_most:
      return order <= 0;
    case Operator::greater:
      return order > 0;
    case Operator::at_least:
      return order >= 0;
    case Operator::equal:
      return order == 0;
    default:
      return order != 0;
  }
}

Number calculate(const Number& a, Operator operation, const Number& b) {
  switch (operation) {
    case Operator::plus:
      return a + b;
    case Operator::minus:
      return a - b;
    case Operator::times:
      return a * b;
    case Operator::over:
      return a / b;
    default:
      return a % b;
  }
}

/// The part of an expression that may be a bound: all of it, or its last alternative.
const Node& conclusion(const Node& node) {
  const bool alternatives =
      node.kind == Node::Kind::logic && node.operators.back() == Operator::logical_or;
  return alternatives ? conclusion(node.operands.back()) : node;
}

}  // namespace

/// A graph made from the one in hand, and what is known of it.
struct Evaluation::Derived {
  Derived(const Syntax& syntax, RawGraph made, Edge part, Budget& budget)
      : removed(part), graph(std::move(made)), facts(graph, budget), evaluation(syntax, facts) {}

  Edge removed;
  RawGraph graph;
  Facts facts;
  Evaluation evaluation;
};

Expression::Expression(Variables variables, std::string text)
    : text_(std::move(text)),
      syntax_(std::make_shared<const Syntax>(parse_expression(variables, text_))) {}

Number Evaluation::settled(const Node& node, Place at, Number (*finish)(const Number&)) {
  for (const Precision precision : {Precision::doubles, Precision::balls, Precision::exact}) {
    precision_ = precision;
    tight_ = false;
    Number result = finish(of(node, at));
    if (result.kind() != Number::Kind::too_close) return result;
  }
  return Number::too_close();
}

Number Evaluation::value(Vertex start) { return settled(syntax_.root, {start}, identified); }

Number Evaluation::shown(const Node& node, Place at) {
  if (facts_.raw().vertex_count <= most_shown_exactly ||
      !std::ranges::any_of(syntax_.variables, is_spectral)) {
    return settled(node, at, identified);
  }
  precision_ = Precision::doubles;
  Number rough = of(node, at);
  const bool is_good = rough.kind() == Number::Kind::estimate &&
                       certain_digits(rough.estimate()) >= fewest_shown_digits;
  if (is_good && floor(rough).is_rational()) return rough;
  Number exact = settled(node, at, identified);
  return is_good && exact.is_unsettled() ? rough : exact;
}

double Evaluation::rough_value(const Node& node, Place at) {
  precision_ = Precision::doubles;
  const Number rough = of(node, at);
  return (rough.kind() == Number::Kind::too_close ? settled(node, at, identified) : rough)
      .to_double();
}

Number Evaluation::truth(Vertex start) { return settled(syntax_.root, {start}, truth_of); }

Number Evaluation::truth_anywhere() {
  if (!syntax_.root.per_start) return truth();
  Number found = 0;
  for (Vertex start = 0; start < facts_.raw().vertex_count && found.short_integer() != 1; ++start) {
    found = either(found, truth(start));
  }
  return found;
}

std::string Evaluation::bindings(Vertex start) {
  std::vector<std::string> bound;
  bind(syntax_.root, {start}, bound);
  return listed(bound);
}

void Evaluation::bind(const Node& node, Place at, std::vector<std::string>& bound) {
  if (node.text.empty()) {
    for (const Node& operand : node.operands) bind(operand, at, bound);
    return;
  }
  const Number number = shown(node, at);
  std::string binding =
      fmt::format("{} = {}", node.text, number.is_undefined() ? "undefined" : exact_text(number));
  if (std::ranges::count(bound, binding) == 0) bound.push_back(std::move(binding));
}

Number Evaluation::of(const Node& node, Place at) {
  if (facts_.budget.tick()) return 0;
  switch (node.kind) {
    case Node::Kind::literal:
      return node.literal;
    case Node::Kind::variable:
      return of_variable(node, at);
    case Node::Kind::call:
      return paid_for(of_call(node, at));
    case Node::Kind::aggregate:
    case Node::Kind::edge_aggregate:
      return of_aggregate(node, at);
    case Node::Kind::eigenvalue:
      return of_spectrum(node, at);
    case Node::Kind::derived:
      return of_derived(node, at);
    case Node::Kind::negative:
      return -of(node.operands[0], at);
    case Node::Kind::negation:
      return 1 - truth_of(of(node.operands[0], at));
    case Node::Kind::power:
      return paid_for(power(of(node.operands[0], at), of(node.operands[1], at), precision_));
    case Node::Kind::arithmetic:
      return of_arithmetic(node, at);
    case Node::Kind::logic:
      return of_logic(node, at);
    case Node::Kind::chain:
      return of_chain(node, at);
    case Node::Kind::choice:
      break;
  }
  Number condition = truth_of(of(node.operands[0], at));
  if (!condition.is_rational()) return condition;
  return of(node.operands[condition.short_integer() == 1 ? 1 : 2], at);
}

Number Evaluation::of_variable(const Node& node, Place at) {
  const auto& method = node.plain ? node.variable->plain : node.variable->fast;
  if (const OfStart* of_start = std::get_if<OfStart>(&method)) {
    return Number((*of_start)(facts_, node.end != nullptr ? at.edge.*node.end : at.start));
  }
  if (node.variable->kind == Variable::Kind::energy) return of_spectrum(node, at);
  const Value& value = facts_.value(std::get<OfGraph>(method));
  const auto* roots = std::get_if<Value::InverseRoots>(&value.held);
  return roots != nullptr ? sum_of_roots(*roots, precision_) : Number(value);
}

std::variant<Spectrum*, Number> Evaluation::spectrum(const Node& node) {
  const OfGraph method = std::get<OfGraph>(node.plain ? node.variable->plain : node.variable->fast);
  Spectra& known = *facts_.shared<no_spectra_yet>();
  const auto found = std::ranges::find(known, method, &Spectra::value_type::first);
  if (found != known.end()) return &found->second;
  const Value& value = facts_.value(method);
  const auto* matrix = std::get_if<Value::Matrix>(&value.held);
  if (matrix == nullptr) return Number(value);
  return &known.emplace_back(method, Spectrum(*matrix, node.plain, facts_.budget)).second;
}

Number Evaluation::of_spectrum(const Node& node, Place at) {
  const std::variant<Spectrum*, Number> found = spectrum(node);
  if (const Number* missing = std::get_if<Number>(&found)) return *missing;
  if (facts_.budget.spent()) return 0;
  Spectrum& all = *std::get<Spectrum*>(found);
  return node.operands.empty() ? all.energy(precision_)
                               : all.eigenvalue(of(node.operands[0], at), precision_);
}

Number Evaluation::of_call(const Node& node, Place at) {
  const Function& function = *node.function;
  if (function.constant != nullptr) return function.constant(precision_);
  Number result = of(node.operands[0], at);
  if (function.unary != nullptr) return function.unary(result, precision_);
  if (function.binary != nullptr)
    return function.binary(result, of(node.operands[1], at), precision_);
  for (std::size_t i = 1; i < node.operands.size(); ++i) {
    result = paid_for(function.fold(result, of(node.operands[i], at)));
  }
  return function.finish != nullptr ? function.finish(result, node.operands.size()) : result;
}

Number Evaluation::of_aggregate(const Node& node, Place at) {
  if (node.per_edge) return over_starts(node, at);
  // The operand is evaluated at the same precision, so it does not move the slots.
  const std::size_t first = static_cast<std::size_t>(precision_) * syntax_.aggregates;
  aggregates_.resize(std::max(aggregates_.size(), first + syntax_.aggregates));
  std::optional<Number>& result = aggregates_[first + node.slot];
  if (!result)
    result = node.kind == Node::Kind::aggregate ? over_starts(node, at) : over_edges(node);
  return *result;
}

Number Evaluation::over_starts(const Node& node, Place at) {
  const Function& function = *node.function;
  const Vertex starts = facts_.raw().vertex_count;
  if (starts == 0) return function.of_none ? *function.of_none : Number::undefined();
  Number result = of(node.operands[0], {0, at.edge});
  for (at.start = 1; at.start < starts && !facts_.budget.spent(); ++at.start) {
    result = paid_for(function.fold(result, of(node.operands[0], at)));
  }
  return function.finish != nullptr ? function.finish(result, starts) : result;
}

// No value may depend on which end of an edge is called u, so each has its turn.
Number Evaluation::over_edges(const Node& node) {
  const Function& function = *node.function;
  std::optional<Number> result;
  if (function.of_none) result = *function.of_none;
  for (const auto [u, v] : facts_.graph().edges()) {
    if (facts_.budget.spent()) break;
    for (const Edge arc : {Edge{u, v}, Edge{v, u}}) {
      const Number term = of(node.operands[0], {0, arc});
      result = result ? paid_for(function.fold(*result, term)) : term;
    }
  }
  return result.value_or(Number::undefined()) / (function.name == "sum" ? 2 : 1);
}

Number Evaluation::of_derived(const Node& node, Place at) {
  Edge removed{};
  if (node.derivation == Derivation::without_vertex) removed = {at.start, at.start};
  if (node.derivation == Derivation::without_edge)
    removed = {std::min(at.edge.u, at.edge.v), std::max(at.edge.u, at.edge.v)};
  derived_.resize(syntax_.derivations);
  std::shared_ptr<Derived>& other = derived_[node.slot];
  if (!other || other->removed != removed) {
    std::optional<RawGraph> made = derived_graph(node.derivation, facts_, removed);
    if (!made)
      return Number::unknown(
          fmt::format("a derived graph has more than {} edges", with_commas(most_derived_edges)));
    other = std::make_shared<Derived>(syntax_, std::move(*made), removed, facts_.budget);
  }
  other->evaluation.precision_ = precision_;
  Number result = other->evaluation.of(node.operands[0], at);
  divided_by_zero_ = divided_by_zero_ || other->evaluation.divided_by_zero_;
  return result;
}

Number Evaluation::of_arithmetic(const Node& node, Place at) {
  Number result = of(node.operands[0], at);
  for (std::size_t i = 0; i < node.operators.size(); ++i) {
    const Number operand = of(node.operands[i + 1], at);
    if (facts_.budget.spent()) break;
    const Operator operation = node.operators[i];
    if (operation == Operator::over || operation == Operator::modulo) {
      divided_by_zero_ = divided_by_zero_ || operand.short_integer() == 0;
    }
    result = paid_for(calculate(result, operation, operand));
  }
  return result;
}

Number Evaluation::of_logic(const Node& node, Place at) {
  const bool is_and = node.operators[0] == Operator::logical_and;
  Number result = is_and;
  for (const Node& operand : node.operands) {
    result = (is_and ? both : either)(result, of(operand, at));
    if (result.short_integer() == (is_and ? 0 : 1)) break;
  }
  return result;
}

Number Evaluation::of_chain(const Node& node, Place at) {
  Number result = 1;
  bool tight = false;
  Number left = of(node.operands[0], at);
  for (std::size_t i = 0; i < node.operators.size(); ++i) {
    Number right = of(node.operands[i + 1], at);
    const Operator comparison = node.operators[i];
    const std::optional<std::strong_ordering> order = compare(left, right);
    if (order && !satisfies(*order, comparison)) return 0;
    if (!order) result = both(result, missing_of(left, right));
    tight = tight || (order == std::strong_ordering::equal && comparison != Operator::equal &&
                      left.is_finite());
    left = std::move(right);
  }
  if (tight && &node == &conclusion(syntax_.root)) tight_ = true;
  return result;
}

Number Evaluation::paid_for(Number result) {
  constexpr std::uint64_t steps_for_a_long_number = 512;
  if (!result.is_light() && facts_.budget.tick(steps_for_a_long_number)) return 0;
  return result;
}

}  // namespace gallai::lab
