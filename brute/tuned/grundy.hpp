#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include <gallai/brute/game.hpp>
#include <gallai/brute/tuned/search.hpp>
#include <gallai/brute/tuned/sum_search.hpp>
#include <gallai/core/grundy_value.hpp>
#include <gallai/core/random.hpp>

/// Grundy values of impartial games under normal play, where whoever cannot move loses.
namespace gallai::brute {
namespace detail {

/// The sum of a game and one Nim pile: a move is made in either. The mover loses exactly when the
/// pile equals the game's Grundy value.
template <Game G>
class WithPile {
 public:
  struct Position {
    [[no_unique_address]] typename G::Position game{};
    Grundy pile = 0;
    bool operator==(const Position&) const = default;
  };
  struct Move {
    std::optional<typename G::Move> in_game;
    Grundy pile = 0;  ///< Afterwards.
  };

  explicit WithPile(const G& game) : game_(game) {}

  /// Valid until the next call. No value exceeds the number of moves, so a larger pile is a win as
  /// it stands, and has no moves listed.
  [[nodiscard]] std::span<const Move> moves(const Position& at) const {
    moves_.clear();
    for (Grundy smaller = 0; smaller < at.pile; ++smaller) moves_.push_back({{}, smaller});
    for (const auto& move : game_.moves(at.game)) moves_.push_back({move, at.pile});
    if (moves_.size() - at.pile < at.pile) moves_.clear();
    return moves_;
  }
  [[nodiscard]] Position play(const Position& at, const Move& move) const {
    return {move.in_game ? game_.play(at.game, *move.in_game) : at.game, move.pile};
  }
  [[nodiscard]] static Outcome final_outcome(const Position& at) {
    return at.pile == 0 ? Outcome::loss : Outcome::win;
  }
  [[nodiscard]] std::uint64_t hash(const Position& at) const {
    return game_.hash(at.game) + at.pile * golden_ratio_step;
  }

  [[nodiscard]] Position key(Position at) const {
    return {key_of(game_, std::move(at.game)), at.pile};
  }
  [[nodiscard]] Bounds bounds(const Position& at) const {
    return at.pile == 0 ? bounds_of(game_, at.game) : Bounds{};
  }
  [[nodiscard]] std::uint64_t heap_bytes() const { return detail::heap_bytes(game_); }

 private:
  const G& game_;
  mutable std::vector<Move> moves_;
};

}  // namespace detail

/// The tuned search for Grundy values. It asks whether a position has the value 0, 1, 2..., which
/// one good move refutes, where the definition would visit every position. The game's `key` must
/// keep Grundy values, and its `moves` must be complete. It keeps its own stack, and has the
/// bounded table of Search.
template <Game G>
class GrundySearch {
 public:
  using Position = typename G::Position;

  GrundySearch(const G& game, Budget& budget) : game_(game), sum_(game), search_(sum_, budget) {}
  GrundySearch(const GrundySearch&) = delete;
  GrundySearch& operator=(const GrundySearch&) = delete;

  /// Nothing if the budget runs out.
  [[nodiscard]] std::optional<Grundy> value(const Position& at) {
    const auto most = static_cast<Grundy>(std::ranges::distance(game_.moves(at)));
    for (Grundy pile = 0; pile < most; ++pile) {
      const Outcome sum = search_.outcome({at, pile});
      if (sum == Outcome::unknown) return std::nullopt;
      if (sum == Outcome::loss) return pile;
    }
    return most;
  }

  /// A loss exactly where the value is 0, which is often much quicker to tell than the value.
  [[nodiscard]] Outcome outcome(const Position& at) { return search_.outcome({at, 0}); }

  [[nodiscard]] std::uint64_t positions_searched() const { return search_.positions_searched(); }

 private:
  const G& game_;
  detail::WithPile<G> sum_;
  Search<detail::WithPile<G>> search_;
};

/// Of a SumGame it solves each part once and keeps them all, so the answer is unknown when they
/// fill the memory.
template <SumGame G>
class GrundySearch<G> : public detail::SumSearch<G> {
 public:
  GrundySearch(const G& game, Budget& budget) : detail::SumSearch<G>(game, budget) {}
};

}  // namespace gallai::brute
