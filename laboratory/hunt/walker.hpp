#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <gallai/laboratory/hunt/quarry.hpp>
#include <gallai/laboratory/hunt/shapes.hpp>

namespace gallai::lab {

/// A confirmed counterexample, or the most extreme graph so far.
struct Trophy {
  Shape shape;
  RawGraph graph;
  double score = 0;  ///< Of an extremal graph; 0 for any counterexample.
  Confirmation confirmation;
};

/// Whether a graph with this score and order would be better than the trophy, if there is one.
[[nodiscard]] bool would_beat(const std::optional<Trophy>& trophy, double score, Vertex vertices);

/// One of a hunt's local searches. It takes one walk after another, each from a new graph and with
/// its own range of orders, by late acceptance (Burke and Bykov): a change stands if the graph is
/// no worse than it is now or was some steps ago. That needs no temperature, and so no scale of
/// scores. All that it does follows from its seed and from the trophies that it is shown.
class Walker {
 public:
  /// What its walks change.
  enum class Style : std::uint8_t { graph, blow_up, equitable };

  struct Terms {
    Vertex most_vertices = 0;
    bool stops_at_a_find = false;
    std::span<const RawGraph> origins;  ///< The user's graphs to start from.
    std::optional<std::uint64_t> mebibytes;
  };

  Walker(const Quarry& quarry, const Terms& terms, Style style, std::uint64_t seed);
  Walker(const Walker&) = delete;
  Walker& operator=(const Walker&) = delete;

  /// Works for a few milliseconds, as counted in steps of a budget, but tries at most `most_steps`
  /// graphs. `best` is the hunt's, and `clock` stops it early.
  void take_turn(const std::optional<Trophy>& best, std::uint64_t most_steps, Budget clock);

  [[nodiscard]] const std::optional<Trophy>& trophy() const { return trophy_; }
  [[nodiscard]] std::uint64_t steps() const { return steps_; }

  /// How many graphs were in the class, met the hypothesis and were scored.
  [[nodiscard]] std::uint64_t scored() const { return scored_; }

 private:
  /// Greater is better. A walk first meets the hypothesis, then its range, and then climbs.
  struct Merit {
    double hypothesis = no_score;
    double range = 0;
    double height = no_score;

    auto operator<=>(const Merit&) const = default;
  };

  struct Position {
    Shape shape;
    Vertex vertices = 0;
    Merit merit;
  };

  /// What is drawn anew for each walk.
  struct Plan {
    Vertex fewest = 0;
    Vertex most = 0;
    DegreeRange degrees;
    bool relative = false;
    bool shuns_ties = false;
    std::size_t memory = 1;
    std::uint64_t patience = 1;
  };

  void begin_walk();
  void draw_plan();
  [[nodiscard]] Shape first_shape();
  void step();
  [[nodiscard]] bool has_stalled() const;
  [[nodiscard]] double range_merit(Vertex vertices) const;

  /// Nothing if the shape is no graph of the class, or cannot match the present position.
  [[nodiscard]] std::optional<Position> visit(Shape shape, Vertex most_vertices);

  /// Keeps the graph as a trophy if it is one, and gives its score without the guide's shortcuts.
  [[nodiscard]] double examine(const Shape& shape, const Specimen& specimen, double score);

  [[nodiscard]] Vertex most_useful_vertices() const;
  [[nodiscard]] Budget fresh_budget();

  const Quarry& quarry_;
  const Terms& terms_;
  Style style_;
  Random random_;

  Budget clock_;
  std::uint64_t readings_ = 0;  // Of `budget_`, which measure the work done.
  std::uint64_t last_reading_ = 0;
  Budget budget_;
  Facts facts_{budget_};

  std::uint64_t steps_ = 0;
  std::uint64_t scored_ = 0;
  std::uint64_t walks_ = 0;
  Plan plan_;
  std::optional<Position> now_;
  std::optional<Position> peak_;  // Of this walk, or else of the last.
  std::uint64_t idle_steps_ = 0;  // Since the peak.
  std::uint64_t peak_reading_ = 0;
  std::vector<Merit> history_;
  std::optional<Trophy> trophy_;
};

}  // namespace gallai::lab
