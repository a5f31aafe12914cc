// A game that a Python function describes.

#include <array>
#include <optional>
#include <utility>

#include <gallai/brute/tuned/grundy.hpp>
#include <gallai/brute/tuned/search.hpp>
#include <gallai/core/budget.hpp>
#include <gallai/core/error.hpp>
#include <gallai/python/extension/watch.hpp>

namespace gallai::python {
namespace {

/// A game whose positions the caller has numbered from 0, in the order in which it met them.
class NumberedGame {
 public:
  struct Position {
    std::uint32_t number = 0;
    std::uint32_t depth = 0;  ///< The moves that led here. They only serve to notice endless play.
    bool operator==(const Position& other) const { return number == other.number; }
  };
  using Move = std::uint32_t;

  NumberedGame(py::function expand, bool misere, const Watch& watch, Budget& budget)
      : expand_(std::move(expand)), misere_(misere), watch_(watch), budget_(budget) {}

  /// Asks the caller once for each position. There is none once the budget is spent.
  [[nodiscard]] std::vector<Move> moves(const Position& at) const {
    if (at.depth >= known_.size()) {
      throw InputError(
          "play can go on for ever, since some moves lead back to an earlier position");
    }
    if (!known_[at.number]) learn(at.number);
    return known_[at.number].value_or(std::vector<Move>{});
  }
  [[nodiscard]] static Position play(const Position& at, Move next) { return {next, at.depth + 1}; }
  [[nodiscard]] Outcome final_outcome(const Position& /*at*/) const {
    return misere_ ? Outcome::win : Outcome::loss;
  }
  [[nodiscard]] static std::uint64_t hash(const Position& at) { return mix(at.number); }

  /// With this, the search for Grundy values keeps each value that it finds.
  [[nodiscard]] static std::array<Position, 1> parts(const Position& at) { return {at}; }

 private:
  static constexpr std::uint64_t bytes_a_position = 400;  // A guess at what Python holds.

  void learn(std::uint32_t number) const {
    std::vector<Move> next;
    if (budget_.expired() ||
        !watch_.call([&] { next = expand_(number).cast<std::vector<Move>>(); })) {
      budget_.spend();
      return;
    }
    for (const Move move : next) {
      if (move >= known_.size()) known_.resize(move + std::size_t{1});
    }
    move_count_ += next.size();
    known_[number] = std::move(next);
    (void)budget_.affords(known_.size() * bytes_a_position + move_count_ * sizeof(Move));
  }

  py::function expand_;
  bool misere_;
  const Watch& watch_;
  Budget& budget_;
  mutable std::vector<std::optional<std::vector<Move>>> known_{1};
  mutable std::uint64_t move_count_ = 0;
};

template <typename Searcher>
std::vector<std::uint32_t> winning_moves(const NumberedGame& game, Searcher& search) {
  std::vector<std::uint32_t> winning;
  for (const NumberedGame::Move move : game.moves({})) {
    if (search.outcome(NumberedGame::play({}, move)) == Outcome::loss) winning.push_back(move);
  }
  return winning;
}

/// The outcome of position 0, its Grundy value under normal play, and its winning moves.
py::tuple solve_game(const py::function& expand, bool misere, const py::tuple& limits) {
  const Watch watch(limits);
  Budget budget(watch.limits());
  const NumberedGame game(expand, misere, watch, budget);
  Outcome outcome = Outcome::unknown;
  std::optional<Grundy> grundy;
  std::vector<std::uint32_t> winning;
  watch.run([&] {
    if (misere) {
      brute::Search search(game, budget);
      outcome = search.outcome({});
      winning = winning_moves(game, search);
    } else {
      brute::GrundySearch search(game, budget);
      grundy = search.value({});
      outcome = search.outcome({});
      winning = winning_moves(game, search);
    }
  });
  if (budget.spent()) return py::make_tuple(outcome_name(Outcome::unknown), py::none(), py::list());
  return py::make_tuple(outcome_name(outcome), grundy, winning);
}

}  // namespace

void bind_games(py::module_& module) { module.def("solve_game", solve_game); }

}  // namespace gallai::python
