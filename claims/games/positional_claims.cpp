// k in a row and other positional games: strategy stealing, and the tuned search. The truth is the
// plain minimax, which assumes neither.

#include <algorithm>
#include <numeric>
#include <utility>

#include <fmt/ranges.h>

#include <gallai/brute/plain/minimax.hpp>
#include <gallai/brute/tuned/positional/search.hpp>
#include <gallai/claims/require.hpp>
#include <gallai/problems/mnk.hpp>

namespace gallai::claims {
namespace {

using brute::Bounds;
using brute::Cells;
using brute::Item;
using brute::PositionalGame;
using brute::SmallSet;
using Stones = PositionalGame::Position;

struct PositionalSolver {
  std::function<decltype(brute::search_positional)> search = brute::search_positional;
  std::function<MnkAnswer(const MnkBoard&, const MnkOptions&)> solve = solve_mnk;
};

/// A board, and an order of its cells: its beginnings are the positions to try.
struct Board {
  brute::WinningSets sets;
  Cells order;
  std::string name;  ///< "M N K", if it is such a board.
};

std::string braced(const Cells& cells) { return fmt::format("{{{}}}", fmt::join(cells, " ")); }

std::string describe(const Board& board) {
  if (!board.name.empty()) return board.name;
  std::string text = fmt::format("{} cells, with the winning sets", board.sets.cell_count);
  for (const Cells& set : board.sets.sets) text += " " + braced(set);
  return text;
}

Cells shuffled_cells(Item count, Random& random) {
  Cells cells(count);
  std::iota(cells.begin(), cells.end(), 0);
  random.shuffle(cells);
  return cells;
}

/// Every m,n,k board with so many cells on which a line fits.
std::vector<Board> rectangles(std::uint64_t size) {
  const auto cells = static_cast<Item>(size);
  Random random(size);
  std::vector<Board> all;
  for (Item rows = 1; rows * rows <= cells; ++rows) {
    for (Item k = 1; cells % rows == 0 && k <= cells / rows; ++k) {
      all.push_back({brute::k_in_a_row(rows, cells / rows, k), shuffled_cells(cells, random),
                     fmt::format("{} {} {}", rows, cells / rows, k)});
    }
  }
  return all;
}

Board random_family(Random& random, const Scope& scope) {
  const Item cells = scope.ramp(Item{2}, Item{10});
  Board board{{cells, std::vector<Cells>(random.between(Item{1}, 2 * cells)), {}},
              shuffled_cells(cells, random),
              {}};
  const Item least = random.chance(0.7) ? 3 : 2;
  for (Cells& set : board.sets.sets) {
    set = shuffled_cells(cells, random);
    set.resize(std::min(cells, random.between(least, Item{4})));
    std::ranges::sort(set);
  }
  return board;
}

std::vector<Board> with_a_set_fewer(const Board& board) {
  std::vector<Board> all(board.name.empty() ? board.sets.sets.size() : 0, board);
  for (std::size_t i = 0; i < all.size(); ++i) {
    all[i].sets.sets.erase(all[i].sets.sets.begin() + static_cast<std::ptrdiff_t>(i));
  }
  return all;
}

/// A board's game, with the plain minimax on it.
struct Reference {
  Reference(const brute::WinningSets& sets, Budget& budget) : game(sets), minimax(game, budget) {}

  /// The positions in which somebody has a move, as the cells are taken in this order.
  [[nodiscard]] std::vector<Stones> positions_along(const Cells& order) const {
    std::vector<Stones> line;
    for (Stones at; !game.moves(at).empty();
         at = PositionalGame::play(at, order[line.size() - 1])) {
      line.push_back(at);
    }
    return line;
  }

  [[nodiscard]] Finding noting_draws() {
    return Finding::holds().noting("drawn", minimax.outcome({}) == Outcome::draw);
  }

  PositionalGame game;
  brute::Minimax<PositionalGame> minimax;
};

std::string where(const Stones& at) {
  return fmt::format("with {} to move against {}", braced(at.mine.listed()),
                     braced(at.theirs.listed()));
}

Finding second_never_wins(const Board& board, Budget& budget) {
  Reference plain(board.sets, budget);
  require(plain.minimax.outcome({}) != Outcome::loss, "the second player wins");
  return plain.noting_draws();
}

Finding stones_never_hurt(const Board& board, Budget& budget) {
  Reference plain(board.sets, budget);
  const auto value = [&](const Stones& at) {
    return Bounds::exactly(plain.minimax.outcome(at)).lower;
  };
  for (const Stones& at : plain.positions_along(board.order)) {
    const std::string place = where(at);
    for (const Item cell : plain.game.moves(at)) {
      const SmallSet more = at.mine.with(cell);
      require(plain.game.has_won(more) || value({more, at.theirs}) >= value(at),
              "{}, a stone on {} hurts the mover", place, cell);
      require(value({at.mine, at.theirs.with(cell)}) <= value(at),
              "{}, a stone on {} hurts the opponent", place, cell);
    }
  }
  return plain.noting_draws();
}

Finding board_search_agrees(const PositionalSolver& solver, const Board& board, Budget& budget) {
  Reference plain(board.sets, budget);
  for (const Stones& at : plain.positions_along(board.order)) {
    const auto [outcome, move, positions] =
        solver.search(board.sets, {at.mine.listed(), at.theirs.listed(), true}, budget);
    const Outcome truth = plain.minimax.outcome(at);
    require(outcome == truth, "{}, the search says {} and minimax says {}", where(at),
            letter(outcome), letter(truth));
    require(move && plain.game.moves(at).contains(*move) &&
                plain.minimax.outcome(PositionalGame::play(at, *move)) == opposite(truth),
            "{}, the search's move is not a best one", where(at));
  }
  return plain.noting_draws();
}

std::vector<MnkBoard> small_boards() {
  constexpr std::uint64_t most_cells = 10;
  std::vector<MnkBoard> all;
  for (std::uint64_t rows = 1; rows <= most_cells; ++rows) {
    for (std::uint64_t columns = 1; rows * columns <= most_cells; ++columns) {
      for (std::uint64_t k = 1; k <= std::max(rows, columns) + 1; ++k)
        all.push_back({rows, columns, k});
    }
  }
  return all;
}

Finding mnk_front_door_agrees(const PositionalSolver& solver, const MnkBoard& board,
                              Budget& budget) {
  const brute::WinningSets sets = brute::k_in_a_row(
      static_cast<Item>(board.rows), static_cast<Item>(board.columns), static_cast<Item>(board.k));
  Reference plain(sets, budget);
  const Outcome truth = plain.minimax.outcome({});
  const Outcome given = solver.solve(board, {budget.remaining()}).outcome;
  if (given == Outcome::unknown) budget.spend();
  require(given == truth, "the solver says {} and minimax says {}", letter(given), letter(truth));
  return plain.noting_draws();
}

Claims positional_claims(const PositionalSolver& solver) {
  const auto size = [](const Board& board) { return board.sets.cell_count; };
  const Domain<Board> boards{
      .noun = "board", .enumerate = rectangles, .size = size, .save = describe, .largest = 16};
  const Domain<Board> families{.noun = "family",
                               .plural = "families",
                               .sample = random_family,
                               .shrinks = with_a_set_fewer,
                               .size = size,
                               .save = describe};
  Claims all;
  const auto add = [&](const std::string& id, const std::string& statement, const auto& test) {
    all.push_back(claim(id + "-rows", "In k in a row, " + statement, boards, 10, test));
    all.push_back(claim(id + "-families", "For any family of winning sets, " + statement, families,
                        200, test));
  };
  add("strategy-stealing", "the second player has no winning strategy.", second_never_wins);
  add("extra-stone", "an extra stone never hurts its owner.", stones_never_hurt);
  add("search", "the tuned search finds the plain minimax's outcome, and a best move.",
      std::bind_front(board_search_agrees, solver));
  all.push_back(claim(
      "solve-mnk",
      "On each board of up to 10 cells, either way round and for any k, solve_mnk agrees with the "
      "plain minimax.",
      small_boards(),
      [](MnkBoard board) { return fmt::format("{} {} {}", board.rows, board.columns, board.k); },
      mnk_front_door_agrees, solver));
  return all;
}

brute::PositionalValue with_false_symmetry(brute::WinningSets board,
                                           const brute::PositionalQuery& query, Budget& budget) {
  for (Cells& image : board.symmetries) std::swap(image.front(), image[image.size() / 2]);
  return brute::search_positional(board, query, budget);
}

MnkAnswer drawn_if_short(const MnkBoard& board, const MnkOptions& options) {
  return board.k > board.rows ? MnkAnswer{Outcome::draw} : solve_mnk(board, options);
}

brute::PositionalValue losing_a_stone(const brute::WinningSets& board, brute::PositionalQuery query,
                                      Budget& budget) {
  if (query.theirs.size() > 2) query.theirs.pop_back();
  return brute::search_positional(board, query, budget);
}

}  // namespace

void add_positional_claims(Catalogue& into) {
  const Topic topic(into, positional_claims);
  topic.plant("false-symmetry", "The search's symmetries confuse a corner with the centre.",
              "search-rows", {.search = with_false_symmetry});
  topic.plant("lines-must-fit-rows", "A board with fewer than k rows is taken for a draw.",
              "solve-mnk", {.solve = drawn_if_short});
  topic.plant("search-loses-a-stone",
              "The search forgets one of the opponent's stones, from the third on.",
              "search-families", {.search = losing_a_stone});
}

}  // namespace gallai::claims
