#include <gallai/laboratory/conjecture/evaluation.hpp>

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/wording.hpp>
#include <gallai/laboratory/conjecture/spectrum.hpp>
#include <gallai/laboratory/conjecture/spelling.hpp>

namespace gallai::lab {
namespace {

/// The exact eigenvalues of a larger graph take too long for what is only to be read.
constexpr Vertex most_shown_exactly = 64;
constexpr int fewest_shown_digits = 5;

/// A complement or a line graph may be far larger than its graph. This many edges take 1 GB.
constexpr std::uint64_t most_derived_edges = 30'000'000;

bool is_spectral(const Variable* variable) {
  return variable->kind == Variable::Kind::eigenvalue || variable->kind == Variable::Kind::energy;
}

/// The spectra of the graph in hand, by the method that gave the matrix.
using Spectra = std::map<OfGraph, Spectrum>;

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

/// The part of an expression that may be a bound: all of it, or its last alternative.
const Node& conclusion(const Node& node) {
  const bool alternatives = node.kind == Node::Kind::logic && node.operators.back()->fold == either;
  return alternatives ? conclusion(node.operands.back()) : node;
}

std::uint64_t pairs_among(std::uint64_t count) { return count * (count - 1) / 2; }

bool has_room_for(std::uint64_t edges, Budget& budget) {
  return edges <= most_derived_edges && !budget.tick(edges) &&
         budget.affords(4 * edges * sizeof(Edge));
}

std::optional<RawGraph> complement_of(const Graph& graph, Budget& budget) {
  const Vertex n = graph.vertex_count();
  if (!has_room_for(pairs_among(n) - graph.edge_count(), budget)) return std::nullopt;
  RawGraph complement{.vertex_count = n};
  std::vector<Vertex> marked_by(n, no_vertex);
  for (Vertex v = 0; v < n; ++v) {
    for (const Vertex next : graph.neighbours(v)) marked_by[next] = v;
    for (Vertex u = 0; u < v; ++u) {
      if (marked_by[u] != v) complement.edges.push_back({u, v});
    }
  }
  return complement;
}

std::optional<RawGraph> line_graph_of(const Graph& graph, Budget& budget) {
  std::uint64_t edges = 0;
  for (Vertex v = 0; v < graph.vertex_count(); ++v) edges += pairs_among(graph.degree(v));
  if (!has_room_for(edges, budget)) return std::nullopt;
  RawGraph line;
  std::vector<std::vector<Vertex>> meeting_at(graph.vertex_count());
  for (const auto [u, v] : graph.edges()) {
    for (const Vertex end : {u, v}) {
      for (const Vertex earlier : meeting_at[end])
        line.edges.push_back({earlier, line.vertex_count});
      meeting_at[end].push_back(line.vertex_count);
    }
    ++line.vertex_count;
  }
  return line;
}

/// It keeps direction, loops and repeated edges, which geography may need.
RawGraph without_vertex(const RawGraph& graph, Vertex gone) {
  RawGraph rest{.vertex_count = graph.vertex_count - 1,
                .directed = graph.directed,
                .multigraph = graph.multigraph};
  for (const auto [u, v] : graph.edges) {
    if (u != gone && v != gone) rest.edges.push_back({u > gone ? u - 1 : u, v > gone ? v - 1 : v});
  }
  return rest;
}

/// What the derivation makes of the graph in hand, unless that is too large. `removed` is the edge
/// to go, with its lesser end first, or has the vertex to go at both ends.
std::optional<RawGraph> derived_graph(Derivation derivation, Facts& facts, Edge removed) {
  if (derivation == Derivation::complement) return complement_of(facts.graph(), facts.budget);
  if (derivation == Derivation::line_graph) return line_graph_of(facts.graph(), facts.budget);
  if (facts.budget.tick(facts.raw().edges.size())) return std::nullopt;
  if (derivation == Derivation::without_vertex) return without_vertex(facts.raw(), removed.u);
  RawGraph rest{.vertex_count = facts.raw().vertex_count, .edges = facts.graph().edges()};
  std::erase(rest.edges, removed);
  return rest;
}

}  // namespace

/// A graph made from the one in hand, and what is known of it.
struct Evaluation::Derived {
  Derived(const Expression& whole, RawGraph made, Edge part, Budget& budget)
      : removed(part), graph(std::move(made)), facts(graph, budget), evaluation(whole, facts) {}

  Edge removed;
  RawGraph graph;
  Facts facts;
  Evaluation evaluation;
};

Number Evaluation::settled(const Node& node, Place at, Number (*finish)(const Number&)) {
  for (const Precision precision : {Precision::doubles, Precision::balls, Precision::exact}) {
    precision_ = precision;
    tight_ = false;
    Number result = finish(of(node, at));
    if (result.kind() != Number::Kind::too_close) return result;
  }
  return Number::too_close();
}

Number Evaluation::value(Vertex start) { return settled(expression_.root, {start}, identified); }

Number Evaluation::shown(const Node& node, Place at) {
  if (facts_.raw().vertex_count <= most_shown_exactly ||
      !std::ranges::any_of(expression_.variables, is_spectral)) {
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

Number Evaluation::truth(Vertex start) { return settled(expression_.root, {start}, truth_of); }

std::string Evaluation::bindings(Vertex start) {
  std::vector<std::string> bound;
  bind(expression_.root, {start}, bound);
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
    case Node::Kind::derived:
      return of_derived(node, at);
    case Node::Kind::negative:
      return -of(node.operands[0], at);
    case Node::Kind::negation:
      return 1 - truth_of(of(node.operands[0], at));
    case Node::Kind::arithmetic:
      return folded(node, at);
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
  if (is_spectral(node.variable)) return of_spectrum(node, at, std::get<OfGraph>(method));
  const Value& value = facts_.value(std::get<OfGraph>(method));
  const auto* roots = std::get_if<Value::InverseRoots>(&value.held);
  return roots != nullptr ? sum_of_roots(*roots, precision_) : Number(value);
}

Number Evaluation::of_spectrum(const Node& node, Place at, OfGraph method) {
  Spectra& known = *facts_.shared<no_spectra_yet>();
  if (!known.contains(method)) {
    const Value& value = facts_.value(method);
    const auto* matrix = std::get_if<Value::Matrix>(&value.held);
    if (matrix == nullptr) return Number(value);
    known.try_emplace(method, *matrix, node.plain, facts_.budget);
  }
  if (facts_.budget.spent()) return 0;
  Spectrum& all = known.at(method);
  return node.operands.empty() ? all.energy(precision_)
                               : all.eigenvalue(of(node.operands[0], at), precision_);
}

Number Evaluation::of_call(const Node& node, Place at) {
  const Function& function = *node.function;
  if (function.constant != nullptr) return function.constant(precision_);
  if (function.unary != nullptr) return function.unary(of(node.operands[0], at), precision_);
  if (function.binary != nullptr) {
    const Number second = of(node.operands[1], at);
    return function.binary(of(node.operands[0], at), second, precision_);
  }
  const Number result = folded(node, at);
  return function.finish != nullptr ? function.finish(result, node.operands.size()) : result;
}

Number Evaluation::of_aggregate(const Node& node, Place at) {
  if (node.per_edge) return over_places(node, at);
  // The operand is evaluated at the same precision, so it does not move the slots.
  const std::size_t first = static_cast<std::size_t>(precision_) * expression_.aggregates;
  aggregates_.resize(std::max(aggregates_.size(), first + expression_.aggregates));
  std::optional<Number>& result = aggregates_[first + node.slot];
  if (!result) result = over_places(node, at);
  return *result;
}

Number Evaluation::over_places(const Node& node, Place at) {
  const Function& function = *node.function;
  std::optional<Number> result;
  const auto take = [&](Place place) {
    if (facts_.budget.spent()) return;
    const Number term = of(node.operands[0], place);
    result = result ? paid_for(function.fold(*result, term)) : term;
  };
  if (node.kind == Node::Kind::edge_aggregate) {
    if (function.of_none) result = *function.of_none;
    // No value may depend on which end of an edge is called u, so each has its turn.
    for (const auto [u, v] : facts_.graph().edges()) {
      for (const Edge arc : {Edge{u, v}, Edge{v, u}}) take({0, arc});
    }
    return result.value_or(Number::undefined()) / (function.name == "sum" ? 2 : 1);
  }
  const Vertex starts = facts_.raw().vertex_count;
  for (Vertex start = 0; start < starts; ++start) take({start, at.edge});
  if (!result) return function.of_none ? *function.of_none : Number::undefined();
  return function.finish != nullptr ? function.finish(*result, starts) : *result;
}

Number Evaluation::of_derived(const Node& node, Place at) {
  Edge removed{};
  if (node.derivation == Derivation::without_vertex) removed = {at.start, at.start};
  if (node.derivation == Derivation::without_edge)
    removed = {std::min(at.edge.u, at.edge.v), std::max(at.edge.u, at.edge.v)};
  derived_.resize(expression_.derivations);
  std::shared_ptr<Derived>& other = derived_[node.slot];
  if (!other || other->removed != removed) {
    std::optional<RawGraph> made = derived_graph(node.derivation, facts_, removed);
    if (!made)
      return Number::unknown(
          fmt::format("a derived graph has more than {} edges", with_commas(most_derived_edges)));
    other = std::make_shared<Derived>(expression_, std::move(*made), removed, facts_.budget);
  }
  other->evaluation.precision_ = precision_;
  Number result = other->evaluation.of(node.operands[0], at);
  divided_by_zero_ = divided_by_zero_ || other->evaluation.divided_by_zero_;
  return result;
}

Number Evaluation::folded(const Node& node, Place at) {
  Number result = of(node.operands[0], at);
  for (std::size_t i = 0; i < node.operators.size(); ++i) {
    const Number operand = of(node.operands[i + 1], at);
    if (facts_.budget.spent()) break;
    const Function& join = *node.operators[i];
    if (operand.short_integer() == 0 && (join.name == "/" || join.name == "%"))
      divided_by_zero_ = true;
    result = paid_for(join.fold(result, operand));
  }
  return result;
}

Number Evaluation::of_logic(const Node& node, Place at) {
  const bool is_and = node.operators[0]->fold == both;
  Number result = is_and;
  for (const Node& operand : node.operands) {
    result = node.operators[0]->fold(result, of(operand, at));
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
    const Function& comparison = *node.operators[i];
    const std::optional<std::strong_ordering> order = compare(left, right);
    if (order && !comparison.holds(*order)) return 0;
    if (!order) result = both(result, missing_of(left, right));
    if (order == std::strong_ordering::equal && comparison.name != "==" && left.is_finite())
      tight = true;
    left = std::move(right);
  }
  if (tight && &node == &conclusion(expression_.root)) tight_ = true;
  return result;
}

Number Evaluation::paid_for(Number result) {
  constexpr std::uint64_t steps_for_a_long_number = 512;
  if (!result.is_light() && facts_.budget.tick(steps_for_a_long_number)) return 0;
  return result;
}

}  // namespace gallai::lab
