#include <algorithm>
#include <variant>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/problems/kayles.hpp>
#include <gallai/problems/kayles/words.hpp>
#include <gallai/problems/lists.hpp>
#include <gallai/problems/play/match.hpp>
#include <gallai/solver/cover/subgraphs.hpp>

namespace gallai {
namespace {

using namespace problems;

class KaylesMatch : public play::Match {
 public:
  KaylesMatch(const RawGraph& graph, KaylesRule rule)
      : instance_(graph), rule_(rule), taken_(graph.vertex_count) {}

  [[nodiscard]] std::string introduction() const override {
    return fmt::format("This is {}. {}\nWhoever cannot move loses. Type {}.\n", kayles_name(rule_),
                       by_node() ? "Take a vertex that is not next to a taken one."
                                 : "Take an edge that does not touch a taken one.",
                       by_node() ? "the name of a vertex" : "the names of an edge's two ends");
  }

  [[nodiscard]] std::string position() const override {
    if (std::string picture = board(); !picture.empty()) return picture;
    const std::vector<Edge> legal = moves();
    return (played_.empty() ? "" : "Taken: " + some_of(played_) + "\n") +
           (legal.empty() ? "No move is left.\n" : "Moves: " + some_of(legal) + "\n");
  }

  [[nodiscard]] Picture picture() const override {
    Picture picture;
    for (Vertex v = 0; by_node() && v < taken_.size(); ++v) {
      if (!taken_[v] && !is_free(v)) picture.add(Look::faded, "next to a taken vertex", {v});
    }
    for (std::size_t i = 0; const Edge move : played_) {
      const bool first = i++ % 2 == 0;
      const char* meaning = first ? "taken by the first player" : "taken by the second player";
      picture.add(first ? Look::blue_oval : Look::orange_box, meaning, {move.u, move.v});
      if (!by_node()) picture.add(Stroke::bold, "a taken edge", {move});
    }
    return picture;
  }

  [[nodiscard]] std::vector<play::Choice> choices() const override {
    std::vector<play::Choice> all;
    for (const Edge move : moves()) all.push_back({name_of(move), move});
    return all;
  }

  [[nodiscard]] std::optional<Outcome> result() const override {
    return moves().empty() ? std::optional(Outcome::loss) : std::nullopt;
  }

  [[nodiscard]] play::Advice advise(const Limits& limits) const override {
    std::vector<Vertex> left;
    for (Vertex v = 0; v < taken_.size(); ++v) {
      if (is_free(v)) left.push_back(v);
    }
    const Graph rest = solver::cover::Subgraphs(instance_.graph()).induced(left);
    const KaylesAnswer answer = solve_kayles(Instance({rest.vertex_count(), rest.edges()}),
                                             {.rule = rule_, .table = &table_, .limits = limits});
    if (answer.unknown) return {Outcome::unknown, name_of(moves().front())};
    if (answer.winning_moves->empty()) return {Outcome::loss, name_of(moves().front())};
    const auto [u, v] = answer.winning_moves->front();
    return {Outcome::win, name_of({left[u], left[v]})};
  }

  std::string play(std::string_view typed) override {
    const Edge move = move_named(typed);
    if (!is_free(move.u) || !is_free(move.v)) {
      throw InputError(fmt::format("{} is taken, or {} a taken one", printable(name_of(move)),
                                   by_node() ? "is next to" : "touches"));
    }
    taken_[move.u] = taken_[move.v] = true;
    played_.push_back(move);
    return name_of(move);
  }

  void take_back() override {
    taken_[played_.back().u] = taken_[played_.back().v] = false;
    played_.pop_back();
  }

 private:
  [[nodiscard]] bool by_node() const { return rule_ == KaylesRule::node; }
  [[nodiscard]] std::string name_of(Edge move) const { return kayles_move_name(instance_, move); }

  [[nodiscard]] bool is_free(Vertex v) const {
    const auto is_taken = [&](Vertex w) -> bool { return taken_[w]; };
    return !is_taken(v) &&
           !(by_node() && std::ranges::any_of(instance_.graph().neighbours(v), is_taken));
  }

  [[nodiscard]] std::vector<Edge> first_moves() const {
    std::vector<Edge> all = by_node() ? std::vector<Edge>() : instance_.graph().edges();
    for (Vertex v = 0; by_node() && v < taken_.size(); ++v) all.push_back({v, v});
    std::ranges::sort(all);
    return all;
  }

  [[nodiscard]] std::vector<Edge> moves() const {
    std::vector<Edge> legal = first_moves();
    std::erase_if(legal, [&](Edge move) { return !is_free(move.u) || !is_free(move.v); });
    return legal;
  }

  /// The exact name wins. Failing that, case, spacing, dashes and the order of the ends may differ
  /// if only one move fits.
  [[nodiscard]] Edge move_named(std::string_view typed) const {
    const auto loosely = [](std::string_view text) {
      std::vector<std::string> words = play::words_of(text);
      std::erase(words, "-");
      return words;
    };
    const std::vector<std::string> words = loosely(typed);
    std::vector<Edge> near;
    for (const Edge move : first_moves()) {
      if (name_of(move) == typed) return move;
      if (loosely(name_of(move)) == words || loosely(name_of({move.v, move.u})) == words) {
        near.push_back(move);
      }
    }
    if (near.size() == 1) return near.front();
    if (!near.empty()) throw InputError("it could be any of " + some_of(near));
    throw InputError(fmt::format("no {} is named {}; type a move such as {}",
                                 by_node() ? "vertex" : "edge", in_quotes(typed),
                                 printable(name_of(moves().front()))));
  }

  [[nodiscard]] std::string some_of(const std::vector<Edge>& list) const {
    return first_few(list, most_offered, [&](Edge move) { return name_of(move); });
  }

  /// A small grid as a picture: X is taken, - is next to a taken vertex, and # is a hole.
  [[nodiscard]] std::string board() const {
    constexpr std::uint64_t longest_side = 30;
    const auto* grid = std::get_if<GridNames>(&instance_.raw().names);
    if (grid == nullptr || std::max(grid->rows, grid->columns) > longest_side) return "";
    std::string marks(static_cast<std::size_t>(grid->rows * grid->columns), '#');
    for (Vertex v = 0; v < taken_.size(); ++v) {
      const char unused = is_free(v) ? '.' : '-';
      marks[static_cast<std::size_t>(grid->cells[v])] = taken_[v] ? 'X' : unused;
    }
    return play::grid_text(marks, static_cast<std::size_t>(grid->columns), 3, 3);
  }

  Instance instance_;
  KaylesRule rule_;
  std::vector<bool> taken_;
  std::vector<Edge> played_;
  mutable KaylesTable table_;
};

}  // namespace

void play_kayles(const RawGraph& graph, KaylesRule rule, const PlayOptions& options) {
  KaylesMatch match(graph, rule);
  play::host(match, options);
}

}  // namespace gallai
