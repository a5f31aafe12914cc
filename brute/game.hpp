#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <ranges>
#include <utility>

#include <gallai/core/outcome.hpp>
#include <gallai/core/random.hpp>

/// How to describe a game, so that gallai's searches can solve it:
///
///                  From the definitions            Fast
///   Who wins       Minimax, plain/minimax.hpp      Search, tuned/search.hpp
///   Grundy values  PlainGrundy, plain/grundy.hpp   GrundySearch, tuned/grundy.hpp
///
/// Each is made from a game and a Budget, which must both outlive it, and remembers what it has
/// solved from one call to the next.
namespace gallai::brute {

/// The rules of a finite game for two players who move in turn. Positions are values, and are
/// always judged for the player to move. No line of play may repeat a position.
///
/// A game may add these members. The fast searches use them and the plain ones do not, so comparing
/// the two on small positions tests each of them.
///
/// - `key(at)`: one position for all that are worth the same for a plain reason, such as symmetry.
/// - `bounds(at)`: the Bounds that can be told without trying a move.
/// - `moves(at, aim)`: the moves in an order that suits a mover who is after the Score `aim`.
/// - `parts(at)` and `size(part)`: see SumGame.
/// - `heap_bytes()`: the memory that a position holds outside itself, for the memory limit.
template <typename G>
concept Game =
    std::regular<typename G::Position> &&
    requires(const G& game, const typename G::Position& at, const typename G::Move& move) {
      /// The legal moves, the most promising first. The game is over when there is none.
      { game.moves(at) } -> std::ranges::input_range;
      { game.play(at, move) } -> std::same_as<typename G::Position>;
      /// Who has won, when the game is over.
      { game.final_outcome(at) } -> std::same_as<Outcome>;
      /// Equal for equal positions, and well mixed, as `gallai::mix` makes it.
      { game.hash(at) } -> std::same_as<std::uint64_t>;
    };

/// An impartial game whose positions fall into independent parts: each move is made in one part and
/// changes no other, and whoever cannot move loses. The Grundy value of a position is then the
/// nim-sum of the values of its parts, and GrundySearch solves each part once.
///
/// `parts(at)` gives a range of positions: `at` alone if it does not split. A part without moves
/// may be left out. If the game has `size(part)`, a number below 2^32 that grows with the work of
/// solving a part, the search avoids the large ones.
template <typename G>
concept SumGame = Game<G> && requires(const G& game, const typename G::Position& at) {
  { game.parts(at) } -> std::ranges::input_range;
};

/// An outcome as a number, so that the better one is the larger.
enum class Score : std::int8_t { loss = -1, draw = 0, win = 1 };

/// The least and the most that a position can be worth to the player to move.
struct Bounds {
  Score lower = Score::loss;
  Score upper = Score::win;

  [[nodiscard]] static Bounds exactly(Outcome outcome) {
    if (outcome == Outcome::draw) return {Score::draw, Score::draw};
    return outcome == Outcome::win ? Bounds{Score::win, Score::win}
                                   : Bounds{Score::loss, Score::loss};
  }
};

/// The optional members of a game, with their defaults. Not part of the interface.
namespace detail {

template <Game G>
[[nodiscard]] typename G::Position key_of(const G& game, typename G::Position at) {
  if constexpr (requires { game.key(at); }) {
    return game.key(std::move(at));
  } else {
    return at;
  }
}

template <Game G>
[[nodiscard]] Bounds bounds_of(const G& game, const typename G::Position& at) {
  if constexpr (requires { game.bounds(at); }) {
    return game.bounds(at);
  } else {
    return {};
  }
}

template <Game G>
[[nodiscard]] auto moves_of(const G& game, const typename G::Position& at, Score aim) {
  if constexpr (requires { game.moves(at, aim); }) {
    return game.moves(at, aim);
  } else {
    return game.moves(at);
  }
}

template <Game G>
[[nodiscard]] std::uint64_t size_of(const G& game, const typename G::Position& part) {
  if constexpr (requires { game.size(part); }) {
    return static_cast<std::uint64_t>(game.size(part));
  } else {
    return 1;
  }
}

template <Game G>
[[nodiscard]] std::uint64_t heap_bytes(const G& game) {
  if constexpr (requires { game.heap_bytes(); }) {
    return game.heap_bytes();
  } else {
    return 0;
  }
}

template <Game G>
struct PositionHash {
  const G* game;
  std::size_t operator()(const typename G::Position& at) const {
    return static_cast<std::size_t>(game->hash(at));
  }
};

}  // namespace detail
}  // namespace gallai::brute
