#include <algorithm>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/problems/geography.hpp>
#include <gallai/problems/geography/board.hpp>
#include <gallai/problems/lists.hpp>
#include <gallai/problems/play/match.hpp>
#include <gallai/solver/geography/outcomes.hpp>

namespace gallai {
namespace {

class GeographyMatch : public play::Match {
 public:
  GeographyMatch(const RawGraph& graph, Vertex start, GeographyVariant variant)
      : left_(playable(graph, variant.rule)),
        variant_(variant),
        trail_{start},
        board_(as_board(graph)) {}

  [[nodiscard]] std::string introduction() const override {
    return fmt::format(
        "This is {}. Move the token along an {}; {} is deleted.\nWhoever cannot move {}. Type the "
        "name of the vertex to move to.\n",
        variant_name(variant_, left_.directed), left_.directed ? "arc" : "edge",
        variant_.rule == GeographyRule::edge ? "the one used" : "the vertex left",
        variant_.misere ? "wins" : "loses");
  }

  [[nodiscard]] std::string position() const override {
    constexpr std::size_t longest_trail = 8;
    const std::size_t first = trail_.size() - std::min(trail_.size(), longest_trail);
    std::string trail = first > 0 ? "..." : "";
    for (std::size_t i = first; i < trail_.size(); ++i) {
      trail += (trail.empty() ? "" : " > ") + shown(trail_[i]);
    }
    const auto name = [&](Vertex v) { return left_.name(v); };
    const std::string legal = problems::first_few(moves(), problems::most_offered, name);
    return fmt::format("{}{}The token is on {}. {}\n",
                       board_ ? board_text(*board_, left_, trail_, variant_.rule) : "",
                       trail_.size() > 1 ? "Trail: " + trail + "\n" : "", shown(trail_.back()),
                       result() ? "It cannot move." : "Moves: " + legal);
  }

  [[nodiscard]] problems::Picture picture() const override {
    return play::trail_picture(trail_, variant_.rule == GeographyRule::vertex);
  }

  [[nodiscard]] std::vector<play::Choice> choices() const override {
    std::vector<play::Choice> all;
    for (const Vertex v : moves()) all.push_back({left_.name(v), Edge{v, v}});
    return all;
  }

  [[nodiscard]] std::optional<Outcome> result() const override {
    if (!moves().empty()) return std::nullopt;
    return variant_.misere ? Outcome::win : Outcome::loss;
  }

  [[nodiscard]] play::Advice advise(const Limits& limits) const override {
    const GeographyAnswer answer = solve_geography(
        Instance({left_.vertex_count, left_.edges, {}, left_.directed, left_.multigraph}),
        {.start = trail_.back(), .limits = limits, .variant = variant_});
    if (!answer.winning_moves) return {Outcome::unknown, left_.name(moves().front())};
    const bool wins = !answer.winning_moves->empty();
    return {answer.outcomes.front(),
            left_.name(wins ? answer.winning_moves->front() : moves().front())};
  }

  [[nodiscard]] play::Advice choose(const Limits& limits) const override {
    if (variant_ != GeographyVariant{} || left_.directed) return advise(limits);
    const solver::WinningStrategy strategy(Graph(left_.vertex_count, left_.edges), trail_.back());
    const bool wins = strategy.outcome() == Outcome::win;
    return {strategy.outcome(), left_.name(wins ? strategy.reply(trail_.back()) : moves().front())};
  }

  std::string play(std::string_view typed) override {
    const Vertex next = destination(typed);
    const Vertex token = trail_.back();
    std::vector<Edge>& edges = left_.edges;
    auto used = edges.end() - 1;
    if (variant_.rule == GeographyRule::edge) {
      std::iter_swap(std::ranges::find_if(edges, [&](Edge edge) { return end_of(edge) == next; }),
                     used);
    } else {
      used = std::partition(edges.begin(), edges.end(),
                            [token](Edge edge) { return edge.u != token && edge.v != token; });
    }
    deleted_.emplace_back(used, edges.end());
    edges.erase(used, edges.end());
    trail_.push_back(next);
    return left_.name(next);
  }

  void take_back() override {
    left_.edges.insert(left_.edges.end(), deleted_.back().begin(), deleted_.back().end());
    deleted_.pop_back();
    trail_.pop_back();
  }

 private:
  [[nodiscard]] std::string shown(Vertex v) const { return printable(left_.name(v)); }

  /// Where this edge takes the token, or `no_vertex`.
  [[nodiscard]] Vertex end_of(Edge edge) const {
    if (edge.u == trail_.back()) return edge.v;
    return edge.v == trail_.back() && !left_.directed ? edge.u : no_vertex;
  }

  [[nodiscard]] std::vector<Vertex> moves() const {
    std::vector<Vertex> legal;
    for (const Edge edge : left_.edges) {
      if (const Vertex end = end_of(edge); end != no_vertex) legal.push_back(end);
    }
    std::ranges::sort(legal);
    legal.erase(std::ranges::unique(legal).begin(), legal.end());
    return legal;
  }

  /// The exact name wins. Failing that, case and spacing may differ if only one move fits.
  [[nodiscard]] Vertex destination(std::string_view typed) const {
    const std::vector<std::string> words = play::words_of(typed);
    std::vector<Vertex> near;
    for (const Vertex v : moves()) {
      if (left_.name(v) == typed) return v;
      if (play::words_of(left_.name(v)) == words) near.push_back(v);
    }
    if (near.size() == 1 && !find_vertex(left_.names, left_.vertex_count, typed)) return near[0];

    const Vertex named = left_.vertex(typed);
    if (variant_.rule == GeographyRule::vertex && std::ranges::count(trail_, named) != 0) {
      throw InputError(fmt::format("{} has been visited", shown(named)));
    }
    throw InputError(
        fmt::format("nothing leads from {} to {}", shown(trail_.back()), shown(named)));
  }

  RawGraph left_;
  GeographyVariant variant_;
  std::vector<Vertex> trail_;
  std::optional<Board> board_;
  std::vector<std::vector<Edge>> deleted_;  // By each move.
};

}  // namespace

void play_geography(const RawGraph& graph, Vertex start, GeographyVariant variant,
                    const PlayOptions& options) {
  if (start >= graph.vertex_count) throw InputError("the graph has no vertex to start from");
  GeographyMatch match(graph, start, variant);
  play::host(match, options);
}

}  // namespace gallai
