#include <gallai/laboratory/conjecture/evaluation.hpp>

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/wording.hpp>
#include <gallai/laboratory/conjecture/spelling.hpp>

namespace gallai::lab {
namespace {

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

Expression::Expression(Variables variables, std::string text)
    : text_(std::move(text)),
      syntax_(std::make_shared<const Syntax>(parse_expression(variables, text_))) {}

Number Evaluation::settled(const Node& node, Vertex start, Number (*finish)(const Number&)) {
  for (const Precision precision : {Precision::doubles, Precision::balls, Precision::exact}) {
    precision_ = precision;
    tight_ = false;
    Number result = finish(of(node, start));
    if (result.kind() != Number::Kind::too_close) return result;
  }
  return Number::too_close();
}

Number Evaluation::value_of(const Node& node, Vertex start) {
  return settled(node, start, identified);
}

Number Evaluation::truth(Vertex start) { return settled(syntax_.root, start, truth_of); }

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
  bind(syntax_.root, start, bound);
  return listed(bound, bound.size());
}

void Evaluation::bind(const Node& node, Vertex start, std::vector<std::string>& bound) {
  if (node.text.empty()) {
    for (const Node& operand : node.operands) bind(operand, start, bound);
    return;
  }
  const Number number = value_of(node, start);
  std::string binding =
      fmt::format("{} = {}", node.text, number.is_undefined() ? "undefined" : exact_text(number));
  if (std::ranges::count(bound, binding) == 0) bound.push_back(std::move(binding));
}

Number Evaluation::of(const Node& node, Vertex start) {
  if (facts_.budget.tick()) return 0;
  switch (node.kind) {
    case Node::Kind::literal:
      return node.literal;
    case Node::Kind::variable:
      return of_variable(node, start);
    case Node::Kind::call:
      return paid_for(of_call(node, start));
    case Node::Kind::aggregate:
      return of_aggregate(node);
    case Node::Kind::negative:
      return -of(node.operands[0], start);
    case Node::Kind::negation:
      return 1 - truth_of(of(node.operands[0], start));
    case Node::Kind::power:
      return paid_for(power(of(node.operands[0], start), of(node.operands[1], start), precision_));
    case Node::Kind::arithmetic:
      return of_arithmetic(node, start);
    case Node::Kind::logic:
      return of_logic(node, start);
    case Node::Kind::chain:
      return of_chain(node, start);
    case Node::Kind::choice:
      break;
  }
  Number condition = truth_of(of(node.operands[0], start));
  if (!condition.is_rational()) return condition;
  return of(node.operands[condition.short_integer() == 1 ? 1 : 2], start);
}

Number Evaluation::of_variable(const Node& node, Vertex start) {
  const auto& method = node.plain ? node.variable->plain : node.variable->fast;
  if (const OfGraph* of_graph = std::get_if<OfGraph>(&method))
    return Number(facts_.value(*of_graph));
  return Number(std::get<OfStart>(method)(facts_, start));
}

Number Evaluation::of_call(const Node& node, Vertex start) {
  const Function& function = *node.function;
  if (function.constant != nullptr) return function.constant(precision_);
  Number result = of(node.operands[0], start);
  if (function.unary != nullptr) return function.unary(result, precision_);
  if (function.binary != nullptr)
    return function.binary(result, of(node.operands[1], start), precision_);
  for (std::size_t i = 1; i < node.operands.size(); ++i) {
    result = paid_for(function.fold(result, of(node.operands[i], start)));
  }
  return function.finish != nullptr ? function.finish(result, node.operands.size()) : result;
}

Number Evaluation::of_aggregate(const Node& node) {
  // The operand is evaluated at the same precision, so it does not move the slots.
  const std::size_t first = static_cast<std::size_t>(precision_) * syntax_.aggregates;
  aggregates_.resize(std::max(aggregates_.size(), first + syntax_.aggregates));
  std::optional<Number>& result = aggregates_[first + node.slot];
  if (result) return *result;
  const Function& function = *node.function;
  const Vertex starts = facts_.raw().vertex_count;
  if (starts == 0) return function.of_none ? *function.of_none : Number::undefined();
  result = of(node.operands[0], 0);
  for (Vertex start = 1; start < starts && !facts_.budget.spent(); ++start) {
    result = paid_for(function.fold(*result, of(node.operands[0], start)));
  }
  if (function.finish != nullptr) result = function.finish(*result, starts);
  return *result;
}

Number Evaluation::of_arithmetic(const Node& node, Vertex start) {
  Number result = of(node.operands[0], start);
  for (std::size_t i = 0; i < node.operators.size(); ++i) {
    const Number operand = of(node.operands[i + 1], start);
    if (facts_.budget.spent()) break;
    const Operator operation = node.operators[i];
    if (operation == Operator::over || operation == Operator::modulo) {
      divided_by_zero_ = divided_by_zero_ || operand.short_integer() == 0;
    }
    result = paid_for(calculate(result, operation, operand));
  }
  return result;
}

Number Evaluation::of_logic(const Node& node, Vertex start) {
  const bool is_and = node.operators[0] == Operator::logical_and;
  Number result = is_and;
  for (const Node& operand : node.operands) {
    result = (is_and ? both : either)(result, of(operand, start));
    if (result.short_integer() == (is_and ? 0 : 1)) break;
  }
  return result;
}

Number Evaluation::of_chain(const Node& node, Vertex start) {
  Number result = 1;
  bool tight = false;
  Number left = of(node.operands[0], start);
  for (std::size_t i = 0; i < node.operators.size(); ++i) {
    Number right = of(node.operands[i + 1], start);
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
