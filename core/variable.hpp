#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include <gallai/core/budget.hpp>
#include <gallai/core/instance.hpp>
#include <gallai/core/rational.hpp>

/// What a variable of expressions is. problems/ defines them, and the laboratory is handed them.
namespace gallai {

/// A variable's value on one graph. True is 1 and false is 0.
struct Value {
  struct Fraction {
    std::int64_t numerator;
    std::int64_t denominator;  ///< Positive.
  };
  struct Infinite {};
  struct Undefined {};
  struct OutOfReach {
    std::string cause;  ///< A sentence without its full stop.
  };

  /// The sum of 1 / sqrt(x) over these positive integers.
  struct InverseRoots {
    std::vector<std::uint64_t> radicands;
  };

  /// Symmetric, and row by row. The Variable's kind says what to take of its eigenvalues.
  struct Matrix {
    Vertex order = 0;
    std::vector<std::int32_t> entries;

    explicit Matrix(Vertex rows) : order(rows), entries(std::size_t{rows} * rows) {}
    std::int32_t& at(Vertex u, Vertex v) { return entries[std::size_t{u} * order + v]; }
    [[nodiscard]] std::int32_t at(Vertex u, Vertex v) const {
      return entries[std::size_t{u} * order + v];
    }
  };

  using Held =
      std::variant<Fraction, Rational, InverseRoots, Matrix, Infinite, Undefined, OutOfReach>;

  explicit Value(Held what) : held(std::move(what)) {}
  explicit(false) Value(std::integral auto whole)
      : held(Fraction{static_cast<std::int64_t>(whole), 1}) {}

  /// The number, or undefined.
  template <std::integral Integer>
  explicit(false) Value(std::optional<Integer> whole)
      : Value(whole ? Value(*whole) : Value(Undefined{})) {}

  /// Of a value that was made from an integer.
  [[nodiscard]] std::int64_t integer() const { return std::get<Fraction>(held).numerator; }

  Held held;
};

class Facts;

/// Once the budget is spent, what these give is ignored.
using OfGraph = Value (*)(Facts&);
using OfStart = Value (*)(Facts&, Vertex);

struct Variable {
  enum class Kind : std::uint8_t {
    number,
    truth,
    grundy,
    eigenvalue,  ///< It gives a matrix, and `name(k)` is the k-th largest eigenvalue.
    energy,      ///< It gives a matrix, and stands for the sum of the eigenvalues' sizes.
  };

  /// Which graph it is about, if the given one is not simple and undirected.
  enum class Sees : std::uint8_t {
    simple_graph,  ///< That beneath, without direction, loops and repeated edges.
    undirected,    ///< The same, but a digraph is bipartite, say, just if that graph is.
    any,           ///< All agree, as on the number of vertices or of components.
    arcs,          ///< That with its direction. Loops and repeated edges make no difference.
    every_edge,    ///< That as given.
  };

  std::string_view name;
  std::string_view meaning;
  std::variant<OfGraph, OfStart> fast;

  /// The same by plain search or from the definition, which `plain(...)` asks for.
  std::variant<OfGraph, OfStart> plain;

  Kind kind = Kind::number;
  Sees sees = Sees::simple_graph;
  Vertex checked_up_to = 16;  ///< The most vertices on which a claim compares the two.

  [[nodiscard]] bool per_start() const { return std::holds_alternative<OfStart>(fast); }
};

using Variables = std::span<const Variable>;

/// What is known of the graph in hand. Each fact is computed when it is first asked for. One Facts
/// serves one thread, for many graphs in turn.
class Facts {
 public:
  explicit Facts(Budget& limits) : budget(limits) {}
  Facts(const RawGraph& graph, Budget& limits) : budget(limits), raw_(&graph) {}

  /// Forgets all but the memory. The graph must last until the next call.
  void turn_to(const RawGraph& graph);

  [[nodiscard]] const RawGraph& raw() const { return *raw_; }

  /// The graph without its loops.
  [[nodiscard]] const Instance& instance();
  [[nodiscard]] const Graph& graph() { return instance().graph(); }

  /// The reference lasts until the next call.
  [[nodiscard]] const Value& value(OfGraph variable);

  /// The result of `Make(facts)`: a structure that several variables or starts share.
  template <auto Make>
  [[nodiscard]] const auto& shared() {
    using Structure = std::invoke_result_t<decltype(Make), Facts&>;
    static char key = 0;
    if (const void* found = find(structures_, &key)) return *static_cast<const Structure*>(found);
    auto made = std::make_shared<Structure>(Make(*this));
    return std::as_const(*static_cast<Structure*>(hold(structures_, &key, std::move(made))));
  }

  /// A `State` that lasts from graph to graph, such as a search's table along a sweep. It is made
  /// from the arguments at the first call.
  template <typename State, typename... Arguments>
  [[nodiscard]] State& memory(Arguments&&... arguments) {
    static char key = 0;
    void* found = find(memory_, &key);
    if (found == nullptr) {
      found = hold(memory_, &key, std::make_shared<State>(std::forward<Arguments>(arguments)...));
    }
    return *static_cast<State*>(found);
  }

  Budget& budget;

 private:
  using Shelf = std::vector<std::pair<const void*, std::shared_ptr<void>>>;

  [[nodiscard]] static void* find(const Shelf& shelf, const void* key);
  static void* hold(Shelf& shelf, const void* key, std::shared_ptr<void> thing);

  const RawGraph* raw_ = nullptr;
  std::optional<Instance> instance_;
  std::vector<std::pair<OfGraph, Value>> values_;
  Shelf structures_;
  Shelf memory_;
};

}  // namespace gallai
