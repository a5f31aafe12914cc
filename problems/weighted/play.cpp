#include <algorithm>
#include <array>
#include <map>
#include <tuple>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/weight_numbers.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/problems/lists.hpp>
#include <gallai/problems/play/match.hpp>
#include <gallai/problems/weighted/parts.hpp>

namespace gallai::problems {
namespace {

/// Whoever has the higher score at the end wins.
class ScoredMatch : public play::Match {
 public:
  ScoredMatch(const Instance& instance, Vertex start) : instance_(instance), states_{{{start}}} {}

  [[nodiscard]] std::string introduction() const override {
    return fmt::format(
        "This is the scored game. Move the token to an unvisited neighbour, and gain the weight of "
        "the edge.\nType its name, or \"{}\" to end the game. The higher score wins.\n",
        stop_word());
  }

  [[nodiscard]] std::string position() const override {
    const auto spell = [&](const auto& move) {
      return fmt::format("{} ({})", instance_.name(move.first), exact_text(move.second));
    };
    return fmt::format("The first player has {}, and the second {}. The token is on {}.{}\n",
                       exact_text(now().scores[0]), exact_text(now().scores[1]),
                       printable(instance_.name(now().trail.back())),
                       result() ? "" : " Moves: " + first_few(moves(), most_offered, spell));
  }

  [[nodiscard]] Picture picture() const override { return play::trail_picture(now().trail, true); }

  [[nodiscard]] std::vector<play::Choice> choices() const override {
    std::vector<play::Choice> all;
    for (const auto& [v, gain] : moves()) all.push_back({instance_.name(v), Edge{v, v}});
    all.push_back({stop_word()});
    return all;
  }

  [[nodiscard]] std::optional<Outcome> result() const override {
    if (!now().stopped && !moves().empty()) return std::nullopt;
    return outcome_with(0);
  }

  [[nodiscard]] play::Advice advise(const Limits& limits) const override {
    const std::vector<Vertex>& trail = now().trail;
    const ScoredAnswer answer = solve_scored_game(
        instance_,
        {.start = trail.back(), .visited = {trail.begin(), trail.end() - 1}, .limits = limits});
    if (answer.unknown) return {Outcome::unknown, stop_word()};
    const Rational& value = answer.values.front();
    return {outcome_with(value),
            value == 0 ? stop_word() : instance_.name(answer.best_moves->front())};
  }

  std::string play(std::string_view typed) override {
    State next = now();
    if (typed == stop_word()) {
      next.stopped = true;
    } else {
      const std::map<Vertex, Rational> legal = moves();
      const auto move = legal.find(instance_.raw().vertex(typed));
      if (move == legal.end()) throw InputError(in_quotes(typed) + " is no unvisited neighbour");
      next.trail.push_back(move->first);
      next.scores[mover()] += move->second;
    }
    states_.push_back(std::move(next));
    return std::string(typed);
  }

  void take_back() override { states_.pop_back(); }

 private:
  struct State {
    std::vector<Vertex> trail;
    std::array<Rational, 2> scores;
    bool stopped = false;
  };

  [[nodiscard]] const State& now() const { return states_.back(); }
  [[nodiscard]] std::size_t mover() const { return (states_.size() - 1) % 2; }

  [[nodiscard]] std::string stop_word() const {
    const RawGraph& raw = instance_.raw();
    return find_vertex(raw.names, raw.vertex_count, "stop") ? "/stop" : "stop";
  }

  /// For the player to move, who will gain so much more than the other from here on.
  [[nodiscard]] Outcome outcome_with(const Rational& value) const {
    const Rational lead = now().scores[mover()] - now().scores[1 - mover()] + value;
    if (lead == 0) return Outcome::draw;
    return lead > 0 ? Outcome::win : Outcome::loss;
  }

  [[nodiscard]] std::map<Vertex, Rational> moves() const {
    const RawGraph& raw = instance_.raw();
    const Vertex token = now().trail.back();
    std::map<Vertex, Rational> legal;
    for (std::size_t i = 0; i < raw.edges.size(); ++i) {
      const auto [u, v] = raw.edges[i];
      const Vertex next = u == token ? v : u;
      if ((u != token && v != token) || std::ranges::count(now().trail, next) != 0) continue;
      const Rational gain = number_at(*raw.weights, i);
      Rational& best = legal.try_emplace(next, gain).first->second;
      best = std::max(best, gain);
    }
    return legal;
  }

  const Instance& instance_;
  std::vector<State> states_;
};

}  // namespace

void play_scored_game(const Instance& instance, Vertex start, const PlayOptions& options) {
  // It refuses what cannot be played.
  std::ignore = solve_scored_game(instance, {.start = start, .limits = {.seconds = 0}});
  ScoredMatch match(instance, start);
  play::host(match, options);
}

}  // namespace gallai::problems
