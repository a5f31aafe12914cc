#include <gallai/laboratory/conjecture/syntax.hpp>

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/text.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/laboratory/results/message.hpp>

namespace gallai::lab {
namespace {

constexpr std::size_t longest_expression = 20'000;
constexpr int deepest_nesting = 200;

/// What people write who come from other languages, and what to write here.
constexpr auto advice = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"=>", "write >= for at least, and !a || b for an implication"},
    {"=<", "write <= for at most"},
    {"=", "= compares nothing; write == for equality, and !a || b for an implication"},
    {",", "a comma only parts a function's arguments; && means and"},
    {"&", "write && for and"},
    {"|", "write || for or, and abs(x) for an absolute value"},
    {"and ", "write && for and"},
    {"or ", "write || for or"},
    {"xor ", "write xor(a, b)"},
    {"mod ", "write % for the remainder"},
});

/// In the order of Derivation.
constexpr auto derivation_names =
    std::to_array<std::string_view>({"complement", "line_graph", "without_vertex", "without_edge"});

constexpr std::string_view edge_prefix = "edge_";
constexpr auto edge_aggregate_names =
    std::to_array<std::string_view>({"edge_sum", "edge_max", "edge_min"});

/// Stands among an expression's variables for the words that speak of a simple graph's edges.
const Variable edge_words{.name = "an edge aggregate, complement or line_graph"};

bool in_name(char c) { return is_letter(c) || is_digit(c) || c == '_'; }

bool is_bare_chain(const Node& node) {
  return node.kind == Node::Kind::chain && !node.parenthesised;
}

bool gives_truth(const Node& node) {
  if (node.variable != nullptr) return node.variable->kind == Variable::Kind::truth;
  if (node.function != nullptr) return node.function->gives_truth;
  if (node.kind == Node::Kind::derived) return gives_truth(node.operands[0]);
  return node.kind == Node::Kind::chain || node.kind == Node::Kind::logic ||
         node.kind == Node::Kind::negation;
}

/// 0, 1 and a remainder modulo 2 may stand for truth values.
bool may_give_truth(const Node& node) {
  if (node.kind == Node::Kind::literal) {
    return node.literal.short_integer() == 0 || node.literal.short_integer() == 1;
  }
  if (node.kind != Node::Kind::arithmetic) return gives_truth(node);
  return node.operators.back()->name == "%" && node.operands.back().literal.short_integer() == 2;
}

bool names_a_grundy_value(const Node& node) {
  return (node.variable != nullptr && node.variable->kind == Variable::Kind::grundy) ||
         std::ranges::any_of(node.operands, names_a_grundy_value);
}

void adopt(Node& parent, Node operand) {
  parent.per_start = parent.per_start || operand.per_start;
  parent.per_edge = parent.per_edge || operand.per_edge;
  parent.operands.push_back(std::move(operand));
}

Node node_over(Node::Kind kind, Node operand) {
  Node node{.kind = kind};
  adopt(node, std::move(operand));
  return node;
}

/// `a <= b == c` as one chain, and not as a comparison of `a <= b` with `c`.
Node flattened(Node equality) {
  Node chain{
      .kind = Node::Kind::chain, .per_start = equality.per_start, .per_edge = equality.per_edge};
  for (std::size_t i = 0; i < equality.operands.size(); ++i) {
    Node& operand = equality.operands[i];
    if (i > 0) chain.operators.push_back(equality.operators[i - 1]);
    if (is_bare_chain(operand)) {
      std::ranges::move(operand.operands, std::back_inserter(chain.operands));
      std::ranges::copy(operand.operators, std::back_inserter(chain.operators));
    } else {
      chain.operands.push_back(std::move(operand));
    }
  }
  return chain;
}

/// Recursive descent. The members that read a part are in the order of precedence, loosest first.
class Parser {
 public:
  Parser(Variables variables, Expression& made)
      : variables_(variables), text_(made.text), made_(made) {}

  Node whole() {
    Node root = choice();
    if (!rest().empty()) refuse_next("an operator");
    return root;
  }

 private:
  Node choice() {
    Node condition = infix(0);
    if (!take("?")) return condition;
    Node node = node_over(Node::Kind::choice, std::move(condition));
    adopt(node, nested(&Parser::choice));
    expect(":");
    adopt(node, nested(&Parser::choice));
    return node;
  }

  Node infix(std::size_t level) {
    if (level == power_level) return prefix();
    rest();
    const std::size_t begin = at_;
    Node node = infix(level + 1);
    const Function* next = take_operator(level);
    if (next == nullptr) return node;
    Node::Kind kind = level < equality_level ? Node::Kind::logic : Node::Kind::chain;
    if (level > order_level) kind = Node::Kind::arithmetic;
    node = node_over(kind, std::move(node));
    for (; next != nullptr; next = take_operator(level)) {
      node.operators.push_back(next);
      adopt(node, infix(level + 1));
    }
    if (level == equality_level) settle_mixed_comparison(node, since(begin));
    return node;
  }

  /// In C, `wins == grundy > 0` compares two truth values. In mathematics, `m < n == 4` is a chain.
  void settle_mixed_comparison(Node& node, std::string_view text) {
    if (std::ranges::none_of(node.operands, is_bare_chain) ||
        std::ranges::all_of(node.operands, gives_truth)) {
      return;
    }
    if (std::ranges::all_of(node.operands, may_give_truth)) {
      return note(
          "{} is read as in C, where == and != compare the truth of < and >; write && between the "
          "comparisons for a chain",
          text);
    }
    node = flattened(std::move(node));
    note(
        "{} is read as one chain, each term against the next; put a comparison in parentheses to "
        "use its truth as a number",
        text);
  }

  Node prefix() {
    if (take("+")) return nested(&Parser::prefix);
    if (take("-")) return node_over(Node::Kind::negative, nested(&Parser::prefix));
    if (take("!")) return node_over(Node::Kind::negation, nested(&Parser::prefix));
    Node base = operand();
    if (rest().starts_with("**")) refuse(at_, "write ^ for a power");
    const Function* power = take_operator(power_level);
    if (power == nullptr) return base;
    Node node{.kind = Node::Kind::call, .operators = {power}, .function = power};
    adopt(node, std::move(base));
    adopt(node, nested(&Parser::prefix));
    if (names_a_grundy_value(node)) note("^ is a power; the nim-sum of Grundy values is xor(A, B)");
    return node;
  }

  Node operand() {
    const std::string_view ahead = rest();
    if (ahead.starts_with('(')) return argument();
    if (!ahead.empty() && (is_digit(ahead[0]) || ahead[0] == '.')) return literal();
    const std::size_t begin = at_;
    skip(in_name);
    const std::string_view name = text_.substr(begin, at_ - begin);
    if (name.empty()) refuse_next("a number, a name or (");
    if (name == "plain") return argument_with(plain_);
    if ((name == "u" || name == "v") && take_here("."))
      return at_an_end(name == "u" ? &Edge::u : &Edge::v, begin);
    if (const auto found = std::ranges::find(variables_, name, &Variable::name);
        found != variables_.end()) {
      return variable(*found, begin);
    }
    if (std::ranges::count(edge_aggregate_names, name) != 0) return edge_aggregate(name, begin);
    if (const auto found = std::ranges::find(derivation_names, name);
        found != derivation_names.end()) {
      return derived(static_cast<Derivation>(found - derivation_names.begin()), begin);
    }
    const auto function = std::ranges::find(every_function(), name, &Function::name);
    if (function != every_function().end()) return call(*function, begin);
    refuse_name(name, begin);
  }

  Node variable(const Variable& named, std::size_t begin) {
    Node node{.kind = Node::Kind::variable,
              .variable = &named,
              .plain = plain_,
              .per_start = named.per_start(),
              .slot = slot_of(named)};
    if (named.kind == Variable::Kind::eigenvalue) {
      if (!rest().starts_with('(')) refuse(at_, "write {}(1) for the largest", named.name);
      adopt(node, argument());
    }
    node.text = plain_ ? fmt::format("plain({})", since(begin)) : since(begin);
    return node;
  }

  Node at_an_end(Vertex Edge::* end, std::size_t begin) {
    const std::size_t after_point = at_;
    skip(in_name);
    const auto found = std::ranges::find(variables_, since(after_point), &Variable::name);
    if (found == variables_.end() || !found->per_start()) {
      refuse(after_point, "u. and v. take a per-start variable, as in u.degree");
    }
    Node node = variable(*found, begin);
    node.end = end;
    node.per_start = false;
    need_an_edge(node, begin);
    return node;
  }

  Node edge_aggregate(std::string_view name, std::size_t begin) {
    Node node = node_over(Node::Kind::edge_aggregate, argument_with(has_edge_));
    node.function =
        &*std::ranges::find(every_function(), name.substr(edge_prefix.size()), &Function::name);
    node.per_edge = false;
    node.slot = made_.aggregates++;
    node.text = since(begin);
    slot_of(edge_words);
    if (node.per_start) {
      refuse(begin, "in {}, say at which end a per-start variable is meant, as in u.degree", name);
    }
    return node;
  }

  Node derived(Derivation derivation, std::size_t begin) {
    Node node = node_over(Node::Kind::derived, argument());
    node.derivation = derivation;
    node.slot = made_.derivations++;
    node.text = since(begin);
    const bool renumbers =
        derivation == Derivation::line_graph || derivation == Derivation::without_vertex;
    if (renumbers && (node.per_start || node.per_edge)) {
      refuse(begin,
             "that graph has other vertices, so the expression on it must be per graph; use "
             "an aggregate such as max");
    }
    if (derivation == Derivation::without_edge) need_an_edge(node, begin);
    if (derivation == Derivation::without_vertex) {
      node.per_start = true;
    } else {
      slot_of(edge_words);
    }
    return node;
  }

  void need_an_edge(Node& node, std::size_t begin) {
    node.per_edge = true;
    if (!has_edge_)
      refuse(begin, "{} has a meaning only within edge_sum, edge_max or edge_min", node.text);
  }

  std::size_t slot_of(const Variable& named) {
    std::vector<const Variable*>& all = made_.variables;
    if (std::ranges::count(all, &named) == 0) all.push_back(&named);
    return static_cast<std::size_t>(std::ranges::find(all, &named) - all.begin());
  }

  Node argument() {
    expect("(");
    Node inner = nested(&Parser::choice);
    expect(")");
    inner.parenthesised = true;
    return inner;
  }

  /// Within it, `mode` is set.
  Node argument_with(bool& mode) {
    const bool before = std::exchange(mode, true);
    Node inner = argument();
    mode = before;
    return inner;
  }

  Node literal() {
    const std::size_t begin = at_;
    skip([](char c) { return is_digit(c) || c == '.'; });
    const std::size_t before_exponent = at_;
    if (take_here("eE")) {
      take_here("+-");
      if (!skip(is_digit)) at_ = before_exponent;
    }
    const std::string_view digits = since(begin);
    const ParsedNumber number = parse_rational(digits);
    if (number) return {.literal = Number(number.value)};
    refuse(begin, "{} {}", in_quotes(digits), number.complaint());
  }

  Node call(const Function& function, std::size_t begin) {
    Node node{.kind = Node::Kind::call, .function = &function};
    if (function.constant != nullptr) return node;
    expect("(");
    do {
      adopt(node, nested(&Parser::choice));
    } while (take(","));
    expect(")");
    const std::size_t wanted = function.binary != nullptr ? 2 : 1;
    if (function.fold == nullptr && node.operands.size() != wanted) {
      refuse(begin, "{} takes {}", function.name, counted(wanted, "argument"));
    }
    node.operators.assign(node.operands.size() - 1, &function);
    if (function.fold == nullptr || node.operands.size() > 1) return node;
    if (std::exchange(node.per_start, false)) {
      node.kind = Node::Kind::aggregate;
      node.slot = made_.aggregates++;
      node.text = since(begin);
    } else {
      note("{} has no per-start variable, so it ranges over one value only", since(begin));
    }
    return node;
  }

  Node nested(Node (Parser::*part)()) {
    if (++depth_ > deepest_nesting) {
      refuse(at_, "it is nested more than {} deep", deepest_nesting);
    }
    Node node = (this->*part)();
    --depth_;
    return node;
  }

  /// What is still to be read, from its first character that is not blank.
  std::string_view rest() {
    skip([](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); });
    return text_.substr(at_);
  }

  [[nodiscard]] std::string_view since(std::size_t begin) const {
    return trimmed(text_.substr(begin, at_ - begin));
  }

  bool skip(bool (*wanted)(char)) {
    const std::size_t begin = at_;
    while (at_ < text_.size() && wanted(text_[at_])) ++at_;
    return at_ > begin;
  }

  bool take_here(std::string_view choices) {
    const bool found = at_ < text_.size() && choices.find(text_[at_]) != std::string_view::npos;
    at_ += found ? 1 : 0;
    return found;
  }

  bool take(std::string_view token) {
    const bool found = rest().starts_with(token);
    if (found) at_ += token.size();
    return found;
  }

  const Function* take_operator(std::size_t level) {
    for (const Function& sign : every_operator()) {
      if (sign.level == level && take(sign.name)) return &sign;
    }
    return nullptr;
  }

  void expect(std::string_view token) {
    if (!take(token)) refuse_next(token);
  }

  /// Any {} stands for that part of the expression.
  void note(std::string_view format, std::string_view part = {}) {
    std::string remark = fmt::format(fmt::runtime(format), in_quotes(part));
    if (std::ranges::count(made_.notes, remark) == 0) made_.notes.push_back(std::move(remark));
  }

  template <typename... Parts>
  [[noreturn]] void refuse(std::size_t at, std::string_view format, const Parts&... parts) const {
    const std::string place = at < text_.size() ? fmt::format("character {}", at + 1) : "its end";
    throw InputError(fmt::format("in the expression {}, at {}: {}", in_quotes(text_), place,
                                 fmt::format(fmt::runtime(format), parts...)));
  }

  [[noreturn]] void refuse_next(std::string_view wanted) {
    const std::string_view ahead = rest();
    if (ahead.empty()) refuse(at_, "{} is missing", wanted);
    if (static_cast<unsigned char>(ahead[0]) >= 0x80) {
      refuse(at_, "only ASCII is understood; write <=, >= and != for the comparisons");
    }
    for (const auto& [mistake, remedy] : advice) {
      if (ahead.starts_with(mistake)) refuse(at_, remedy);
    }
    refuse(at_, "expected {} before {}", wanted, in_quotes(ahead));
  }

  [[noreturn]] void refuse_name(std::string_view name, std::size_t begin) const {
    std::vector<std::string> known;
    for (const Variable& variable : variables_) known.emplace_back(variable.name);
    const std::string choices = "; the variables are " + listed(known);
    for (const Function& function : every_function()) known.emplace_back(function.name);
    known.emplace_back("plain");
    known.insert(known.end(), derivation_names.begin(), derivation_names.end());
    known.insert(known.end(), edge_aggregate_names.begin(), edge_aggregate_names.end());
    std::string hint = did_you_mean(name, known);
    if (name == "and" || name == "or" || name == "not") hint = "; write &&, || and !";
    refuse(begin, "nothing is named {}{}", in_quotes(name), hint.empty() ? choices : hint);
  }

  Variables variables_;
  std::string_view text_;
  Expression& made_;
  std::size_t at_ = 0;
  int depth_ = 0;
  bool plain_ = false;
  bool has_edge_ = false;  // Within an edge aggregate.
};

}  // namespace

Expression::Expression(Variables known, std::string source) : text(std::move(source)) {
  require(text.size() <= longest_expression, "an expression may have at most {} characters",
          with_commas(longest_expression));
  root = Parser(known, *this).whole();
}

}  // namespace gallai::lab
