#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <compare>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include <gallai/laboratory/hunt/quarry.hpp>

namespace gallai::lab {

/// A confirmed counterexample, or the most extreme graph so far.
struct Trophy {
  Shape shape;
  RawGraph graph;
  double score = 0;  ///< Of an extremal graph; 0 for any counterexample.
  Confirmation confirmation;
};

/// Whether a graph with this score and order would be better than the trophy, if there is one.
[[nodiscard]] inline bool would_beat(const std::optional<Trophy>& trophy, double score,
                                     Vertex vertices) {
  if (!trophy) return true;
  const double rounding = rough_rounding * std::abs(trophy->score);
  if (std::abs(score - trophy->score) > rounding) return score > trophy->score;
  return vertices < trophy->graph.vertex_count;
}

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

  Walker(const Quarry& quarry, const Terms& terms, Style style, std::uint64_t seed)
      : quarry_(quarry), terms_(terms), style_(style), random_(seed) {}
  Walker(const Walker&) = delete;
  Walker& operator=(const Walker&) = delete;

  /// Works for a few milliseconds, as counted in steps of a budget, but tries at most `most_steps`
  /// graphs. `best` is the hunt's, and `clock` stops it early.
  void take_turn(const std::optional<Trophy>& best, std::uint64_t most_steps, Budget clock) {
    clock_ = std::move(clock);
    if (best && would_beat(trophy, best->score, best->graph.vertex_count)) trophy = best;
    const std::uint64_t end = readings_ + readings_in_a_turn;
    for (; most_steps > 0 && readings_ < end && !clock_.spent(); --most_steps) {
      if (terms_.stops_at_a_find && trophy) return;
      ++steps;
      last_reading_ = readings_ + std::max(readings_for_a_graph, readings_ / share_for_a_graph);
      now_ ? step() : begin_walk();
      if (budget_.spent()) budget_ = fresh_budget();
    }
  }

  std::optional<Trophy> trophy;
  std::uint64_t steps = 0;
  std::uint64_t scored = 0;  ///< The graphs in the class that met the hypothesis and got a score.

 private:
  /// A budget reads its clock every few thousand steps. So many readings take a few milliseconds.
  static constexpr std::uint64_t readings_in_a_turn = 128;

  /// One graph may take this many readings, or this share of all the work so far if that is more.
  static constexpr std::uint64_t readings_for_a_graph = 500;
  static constexpr std::uint64_t share_for_a_graph = 16;

  /// Below this order a walk has too little room to find what listing all graphs would not.
  static constexpr Vertex smallest_range = 9;

  // The chances and lengths below were chosen on published spectral and distance bounds, all with
  // the same values.

  /// That a walk keeps near the top of its range. Many bounds are nearest to failing on small
  /// graphs, and fail only on large ones.
  static constexpr double chance_of_a_floor = 0.75;
  static constexpr double chance_of_the_top = 0.2;

  /// Regular graphs meet many bounds with equality, and would hold every walk. But where the values
  /// are integers, the ties are the way up.
  static constexpr double chance_to_shun_ties = 0.7;

  /// That a walk begins at the trophy, and that it begins where the last one peaked.
  static constexpr double chance_to_resume = 0.25;

  /// That a step makes one more change, as it takes to stay in a narrow class.
  static constexpr double chance_of_a_further_change = 0.35;

  /// The longest memories. A blow-up only grows ragged if it is left to drift.
  static constexpr Vertex longest_memory = 40;
  static constexpr Vertex longest_memory_for_blow_ups = 8;

  /// A walk has stalled after so many steps without a new peak, or so many readings.
  static constexpr std::uint64_t idle_steps_for_a_part = 40;
  static constexpr std::uint64_t idle_steps_for_memory = 10;
  static constexpr std::uint64_t idle_readings = 1'000;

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

  /// An integer from `low` to `high`, whose logarithm is about uniform.
  Vertex of_any_magnitude(Vertex low, Vertex high) {
    for (;;) {
      const Vertex drawn = random_.between(low, high);
      if (random_.below(drawn) < low) return drawn;
    }
  }

  /// Counts what it takes to make a graph and ask the simplest things about it.
  void pay_for(const RawGraph& graph) {
    constexpr std::uint64_t piece = 1'000;
    for (std::uint64_t left = 200 + 6 * graph.vertex_count + 4 * graph.edges.size(); left > 0;) {
      const std::uint64_t paid = std::min(left, piece);
      left = budget_.tick(paid) ? 0 : left - paid;
    }
  }

  Budget fresh_budget() {
    return Budget({.mebibytes = terms_.mebibytes, .cancelled = [this] {
                     return ++readings_ > last_reading_ || clock_.expired();
                   }});
  }

  [[nodiscard]] Vertex most_useful_vertices() const {
    if (!trophy || quarry_.is_extremal()) return terms_.most_vertices;
    return std::max<Vertex>(1, trophy->graph.vertex_count - 1);
  }

  void draw_plan() {
    const generators::GraphClass& wanted = quarry_.graph_class();
    const Vertex top = most_useful_vertices();
    const Vertex bottom =
        std::min(top, std::max(smallest_range, wanted.min_degree.value_or(0) + 1));
    plan_.most = of_any_magnitude(bottom, top);
    if (style_ == Style::graph) plan_.most = std::min(plan_.most, of_any_magnitude(bottom, top));
    if (style_ == Style::blow_up) plan_.most = std::max(plan_.most, of_any_magnitude(bottom, top));
    if (random_.chance(chance_of_the_top)) plan_.most = top;
    plan_.fewest = random_.chance(chance_of_a_floor) ? plan_.most - plan_.most / 4 : 0;

    plan_.degrees = {wanted.min_degree.value_or(0), wanted.max_degree.value_or(no_vertex)};
    if (wanted.biconnected) plan_.degrees.least = std::max(plan_.degrees.least, 2U);
    if (wanted.regular || wanted.cubic) {
      const Vertex least = std::max(plan_.degrees.least, 2U);
      const Vertex most = std::max(least, std::min(plan_.degrees.most, plan_.most - 1));
      plan_.degrees.least = plan_.degrees.most = wanted.cubic ? 3 : of_any_magnitude(least, most);
    }

    plan_.relative = random_.chance(0.5);
    plan_.shuns_ties = !quarry_.is_extremal() && random_.chance(chance_to_shun_ties);
    plan_.memory = of_any_magnitude(
        1, style_ == Style::blow_up ? longest_memory_for_blow_ups : longest_memory);
    // As in Luby's restarts, walks of each length get about the same share of the time.
    plan_.patience = std::uint64_t{1} << (std::countr_zero(++walks_) / 2);
  }

  Shape first_shape() {
    if (!terms_.origins.empty() && style_ == Style::graph && random_.chance(trophy ? 0.2 : 0.8)) {
      const RawGraph& origin = terms_.origins[random_.below(terms_.origins.size())];
      plan_.most = std::clamp(2 * origin.vertex_count, plan_.most,
                              std::max(plan_.most, most_useful_vertices()));
      plan_.fewest = 0;
      return BlowUp(origin);
    }
    if (trophy && random_.chance(chance_to_resume)) {
      plan_.most = most_useful_vertices();
      plan_.fewest = 0;
      return style_ == Style::graph ? BlowUp(trophy->graph) : trophy->shape;
    }
    if (peak_ && random_.chance(chance_to_resume)) return peak_->shape;
    if (style_ == Style::equitable) return Equitable(random_);
    if (style_ == Style::blow_up) {
      // Two draws among a call's arguments would come in an order of the compiler's choosing.
      const Vertex vertices = random_.between(plan_.fewest, plan_.most);
      return BlowUp(random_, std::min(plan_.most, random_.between(2U, 7U)), vertices);
    }
    // Few random graphs lie in a narrow class, and many of those with few kinds of vertices do.
    if (random_.chance(0.15)) {
      if (const auto made = Equitable(random_).specimen(plan_.most)) return BlowUp(made->graph);
    }
    BlowUp graph(random_, std::min(plan_.most, plan_.degrees.least + random_.between(1U, 8U)), 0);
    graph.mend(random_, plan_.degrees);
    return graph;
  }

  void mark_peak() {
    peak_ = now_;
    idle_steps_ = 0;
    peak_reading_ = readings_;
  }

  void begin_walk() {
    draw_plan();
    now_ = visit(first_shape(), terms_.most_vertices);
    if (!now_) return;
    mark_peak();
    history_.assign(plan_.memory, now_->merit);
  }

  void step() {
    Shape shape = now_->shape;
    std::visit(
        [&](auto& form) {
          do {
            form.change(random_);
          } while (random_.chance(chance_of_a_further_change));
        },
        shape);
    if (auto* graph = std::get_if<BlowUp>(&shape)) graph->mend(random_, plan_.degrees);
    std::optional<Position> next = visit(std::move(shape), std::max(plan_.most, now_->vertices));
    const bool is_scored = next.has_value();
    Merit& earlier = history_[steps % history_.size()];
    if (next && (next->merit >= now_->merit || next->merit > earlier)) {
      if (next->merit.hypothesis > now_->merit.hypothesis ||
          next->merit.range > now_->merit.range) {
        std::ranges::fill(history_, next->merit);
      }
      now_ = std::move(next);
    }
    if (is_scored) earlier = now_->merit;
    if (now_->merit > peak_->merit) mark_peak();
    ++idle_steps_;
    if (has_stalled()) {
      now_.reset();
    } else if (plan_.most > most_useful_vertices()) {
      // There is a counterexample now, so this walk goes on among smaller graphs.
      plan_.most = most_useful_vertices();
      plan_.fewest = 0;
      now_->merit.range = range_merit(now_->vertices);
      peak_->merit = now_->merit;
      std::ranges::fill(history_, now_->merit);
    }
  }

  [[nodiscard]] bool has_stalled() const {
    const std::size_t parts =
        std::visit([](const auto& form) { return form.parts(); }, now_->shape);
    const std::uint64_t usual_steps =
        idle_steps_for_a_part * parts + idle_steps_for_memory * plan_.memory;
    return idle_steps_ > plan_.patience * usual_steps ||
           readings_ - peak_reading_ > plan_.patience * idle_readings;
  }

  [[nodiscard]] double range_merit(Vertex vertices) const {
    return -std::abs(static_cast<double>(vertices) -
                     std::clamp(vertices, plan_.fewest, plan_.most));
  }

  /// Nothing if the shape is no graph of the class, or cannot match the present position.
  std::optional<Position> visit(Shape shape, Vertex most_vertices) {
    const std::optional<Specimen> specimen =
        std::visit([&](const auto& form) { return form.specimen(most_vertices); }, shape);
    pay_for(specimen ? specimen->graph : RawGraph{});
    if (!specimen) return std::nullopt;
    const Vertex n = specimen->graph.vertex_count;
    Merit merit{.range = range_merit(n)};
    if (now_ && now_->merit.hypothesis == 0 && merit.range < now_->merit.range) return std::nullopt;
    facts_.turn_to(specimen->graph);
    if (!quarry_.is_in_class(*specimen, facts_)) return std::nullopt;
    merit.hypothesis = -quarry_.shortfall(*specimen, facts_);
    if (now_ && merit.hypothesis < now_->merit.hypothesis) return std::nullopt;
    if (merit.hypothesis == 0) {
      const double score =
          examine(shape, *specimen, quarry_.score(*specimen, facts_, plan_.relative));
      if (score != 0 || !plan_.shuns_ties) merit.height = score;
    }
    if (budget_.spent()) return std::nullopt;
    return Position{std::move(shape), n, merit};
  }

  /// Keeps the graph as a trophy if it is one, and gives its score without the guide's shortcuts.
  double examine(const Shape& shape, const Specimen& specimen, double score) {
    const Vertex n = specimen.graph.vertex_count;
    const auto is_promising = [&] {
      if (budget_.spent()) return false;
      return quarry_.is_extremal() ? score > no_score && would_beat(trophy, score, n)
                                   : score > 0 && would_beat(trophy, 0, n);
    };
    if (!specimen.cells_are_twins && is_promising()) {
      score = quarry_.score({specimen.graph, std::vector<Vertex>(n, 1)}, facts_, plan_.relative);
    }
    if (is_promising()) {
      // A find may be the whole point, so it gets all the time that it needs.
      if (!quarry_.is_extremal()) last_reading_ = std::numeric_limits<std::uint64_t>::max();
      std::optional<Confirmation> confirmed = quarry_.confirm(specimen.graph, budget_);
      if (!confirmed || budget_.spent()) return no_score;
      trophy = {shape, specimen.graph, quarry_.is_extremal() ? score : 0, std::move(*confirmed)};
    }
    if (!budget_.spent() && score > no_score) ++scored;
    return score;
  }

  const Quarry& quarry_;
  const Terms& terms_;
  Style style_;
  Random random_;

  Budget clock_;
  std::uint64_t readings_ = 0;  // Of `budget_`, which measure the work done.
  std::uint64_t last_reading_ = 0;
  Budget budget_ = fresh_budget();
  Facts facts_{budget_};

  std::uint64_t walks_ = 0;
  Plan plan_;
  std::optional<Position> now_;
  std::optional<Position> peak_;  // Of this walk, or else of the last.
  std::uint64_t idle_steps_ = 0;  // Since the peak.
  std::uint64_t peak_reading_ = 0;
  std::vector<Merit> history_;
};

}  // namespace gallai::lab
