#include <gallai/brute/tuned/positional/search.hpp>

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <utility>
#include <vector>

#include <gallai/brute/game.hpp>
#include <gallai/brute/item_set.hpp>
#include <gallai/brute/tuned/search.hpp>

namespace gallai::brute {
namespace {

/// A positional game for the tuned search, on up to `64 * Words` cells. A set is open to a player
/// while the other has no stone in it. It does not assume that a stone is worth having, so it owes
/// nothing to strategy stealing:
///
/// - Symmetric positions share a key. Cells in no open set are all alike, so they are only counted,
///   and one move stands for them all.
/// - A player who can complete a set does so, and otherwise blocks one that lacks a single cell.
///   Two such threats at once win.
/// - Give each open set that lacks n cells the weight 2^-n. A player whose sets weigh less than 1,
///   or less than 1/2 when on the move, can be blocked for ever (Erdős and Selfridge).
/// - The cell with the most weight through it is tried first. A mover who is after a win favours
///   their own sets, and those that are nearly complete.
///
/// Checked against the plain rules by the claim `search-rows`.
template <std::size_t Words>
class TunedPositionalGame {
 public:
  using Set = ItemSet<Words>;
  using Move = Item;
  static constexpr Move spare_cell = std::numeric_limits<Move>::max();

  struct Position {
    Set mine;  ///< The stones of the player to move. A key has its useless cells in both sets.
    Set theirs;
    Item spare = 0;  ///< How many of those are empty.
    auto operator<=>(const Position&) const = default;
  };

  explicit TunedPositionalGame(const WinningSets& board)
      : symmetries_(board.symmetries), weight_(board.cell_count), partner_(board.cell_count) {
    for (Item cell = 0; cell < board.cell_count; ++cell) cells_.insert(cell);
    for (const Cells& set : board.sets) sets_.push_back(set_of(set));
  }

  [[nodiscard]] static Set set_of(const Cells& cells) {
    Set set;
    for (const Item cell : cells) set.insert(cell);
    return set;
  }

  /// Valid until the next call.
  [[nodiscard]] std::span<const Move> moves(const Position& at, Score aim = Score::draw) const {
    const Prospects mine = prospects(at.mine, at.theirs);
    const Prospects theirs = prospects(at.theirs, at.mine);
    moves_.clear();
    if (theirs.has_won) return moves_;
    const Set& forced = mine.last_cells.empty() ? theirs.last_cells : mine.last_cells;
    if (forced.empty()) {
      list_by_weight(at, aim);
    } else {
      forced.for_each([&](Item cell) { moves_.assign(1, cell); });
    }
    return moves_;
  }

  [[nodiscard]] static Position play(const Position& at, Move cell) {
    if (cell == spare_cell) return {at.theirs, at.mine, at.spare - 1};
    Position next{at.theirs, at.mine, at.spare};
    next.theirs.insert(cell);
    return next;
  }

  [[nodiscard]] Outcome final_outcome(const Position& at) const {
    return prospects(at.theirs, at.mine).has_won ? Outcome::loss : Outcome::draw;
  }
  [[nodiscard]] static std::uint64_t hash(const Position& at) {
    return at.mine.hash(at.theirs.hash(at.spare));
  }

  [[nodiscard]] Position key(Position at) const {
    Set useless = cells_;
    for (const Set& set : sets_) {
      if ((set & at.mine).empty() || (set & at.theirs).empty()) useless = useless - set;
    }
    at = {at.mine | useless, at.theirs | useless,
          at.spare + (useless - at.mine - at.theirs).size()};
    Position least = at;
    for (const Cells& image : symmetries_) {
      const Set mine = mapped(at.mine, image);
      if (mine > least.mine) continue;
      least = std::min(least, Position{mine, mapped(at.theirs, image), at.spare});
    }
    return least;
  }

  [[nodiscard]] Bounds bounds(const Position& at) const {
    const Prospects mine = prospects(at.mine, at.theirs);
    const Prospects theirs = prospects(at.theirs, at.mine);
    if (theirs.has_won) return Bounds::exactly(Outcome::loss);
    if (!mine.last_cells.empty()) return Bounds::exactly(Outcome::win);
    if (theirs.last_cells.size() > 1) return Bounds::exactly(Outcome::loss);
    if (theirs.last_cells.empty() ? !mine.forks.empty()
                                  : !(mine.forks & theirs.last_cells).empty()) {
      return Bounds::exactly(Outcome::win);
    }
    return {theirs.weight < whole ? Score::draw : Score::loss,
            mine.weight < whole / 2 ? Score::draw : Score::win};
  }

 private:
  static constexpr unsigned precision = 40;
  static constexpr std::uint64_t whole = std::uint64_t{1} << precision;

  /// Rounded up, so that the bounds stay true.
  static std::uint64_t weight_of(Item lacking) { return whole >> std::min(lacking, precision); }

  /// What one player's open sets offer.
  struct Prospects {
    bool has_won = false;
    Set last_cells;  ///< Each completes a set.
    Set forks;       ///< Each leaves two such cells.
    std::uint64_t weight = 0;
  };

  Prospects prospects(const Set& own, const Set& other) const {
    Prospects found;
    Set paired;
    for (const Set& set : sets_) {
      if (!(set & other).empty()) continue;
      const Set lacking = set - own;
      const Item count = lacking.size();
      found.weight += weight_of(count);
      found.has_won = found.has_won || count == 0;
      if (count == 1) found.last_cells = found.last_cells | lacking;
      if (count != 2) continue;
      lacking.for_each([&](Item cell) {
        if (paired.contains(cell) && partner_[cell] != lacking) found.forks.insert(cell);
        paired.insert(cell);
        partner_[cell] = lacking;
      });
    }
    return found;
  }

  void list_by_weight(const Position& at, Score aim) const {
    std::ranges::fill(weight_, 0);
    const bool attacks = aim == Score::win;
    const auto weigh = [&](const Set& lacking, std::uint64_t factor) {
      const std::uint64_t weight = factor * weight_of(lacking.size() * (attacks ? 2 : 1));
      lacking.for_each([&](Item cell) { weight_[cell] += weight; });
    };
    for (const Set& set : sets_) {
      if ((set & at.theirs).empty()) weigh(set - at.mine, attacks ? 4 : 1);
      if ((set & at.mine).empty()) weigh(set - at.theirs, 1);
    }
    (cells_ - at.mine - at.theirs).for_each([&](Item cell) { moves_.push_back(cell); });
    std::ranges::sort(moves_, [&](Item a, Item b) {
      return std::pair(weight_[b], a) < std::pair(weight_[a], b);
    });
    if (at.spare > 0) moves_.push_back(spare_cell);
  }

  static Set mapped(const Set& cells, const Cells& image) {
    Set moved;
    cells.for_each([&](Item cell) { moved.insert(image[cell]); });
    return moved;
  }

  Set cells_;
  std::vector<Set> sets_;
  std::vector<Cells> symmetries_;

  mutable std::vector<Move> moves_;
  mutable std::vector<std::uint64_t> weight_;
  mutable std::vector<Set> partner_;  // The last pair of lacking cells that each cell was in.
};

template <std::size_t Words>
PositionalValue search_at_width(const WinningSets& board, const PositionalQuery& query,
                                Budget& budget) {
  using Tuned = TunedPositionalGame<Words>;
  const Tuned game(board);
  const typename Tuned::Position root{Tuned::set_of(query.mine), Tuned::set_of(query.theirs)};
  Search search(game, budget);
  PositionalValue value{search.outcome(root)};
  value.positions = search.positions_searched();
  if (!query.move) return value;

  const auto listed = game.moves(root, value.outcome == Outcome::win ? Score::win : Score::draw);
  const Cells moves(listed.begin(), listed.end());
  if (moves.empty()) return value;
  value.move = moves.front();
  if (value.outcome != Outcome::win && value.outcome != Outcome::draw) return value;

  const Score denied = value.outcome == Outcome::win ? Score::draw : Score::win;
  const auto best = std::ranges::find_if(moves, [&](Item cell) {
    return !search.achieves(Tuned::play(root, cell), denied).value_or(true);
  });
  if (best == moves.end()) {
    value.outcome = Outcome::unknown;
  } else {
    value.move = *best;
  }
  return value;
}

}  // namespace

PositionalValue search_positional(const WinningSets& board, const PositionalQuery& query,
                                  Budget& budget) {
  assert(board.cell_count <= most_cells);
  if (board.cell_count <= 64) return search_at_width<1>(board, query, budget);
  if (board.cell_count <= 128) return search_at_width<2>(board, query, budget);
  return search_at_width<most_cells / 64>(board, query, budget);
}

}  // namespace gallai::brute
