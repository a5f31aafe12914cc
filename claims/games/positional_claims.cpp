// k in a row and other positional games: strategy stealing, and the tuned search. The truth is the
// plain minimax, which assumes neither.

#include <algorithm>
#include <numeric>
#include <utility>

#include <fmt/ranges.h>

#include <gallai/brute/plain/minimax.hpp>
#include <gallai/brute/tuned/positional/search.hpp>
#include <gallai/claims/catalogue.hpp>
#include <gallai/problems/mnk.hpp>

namespace gallai::claims {
namespace {

using brute::Cells;
using brute::Item;
using brute::PositionalGame;
using brute::SmallSet;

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

Domain<Board> boards() {
  return {.noun = "board",
          .enumerate = rectangles,
          .size = [](const Board& board) { return board.sets.cell_count; },
          .save = describe,
          .largest = 16};
}

Domain<Board> families() {
  return {.noun = "family",
          .plural = "families",
          .sample = random_family,
          .shrinks = with_a_set_fewer,
          .size = boards().size,
          .save = describe};
}

int worth(Outcome outcome) {
  return outcome == Outcome::win ? 1 : outcome == Outcome::loss ? -1 : 0;
}

Cells listed_cells(SmallSet stones) { return {stones.begin(), SmallSet::end()}; }

/// Runs `test(game, value, position)` on each position of the board's own game until one fails.
template <typename Test>
Finding along_a_game(const Board& board, Budget& budget, Test test) {
  const PositionalGame game(board.sets);
  brute::Minimax minimax(game, budget);
  const auto value = [&](const PositionalGame::Position& at) { return minimax.outcome(at); };
  PositionalGame::Position at;
  for (const Item cell : board.order) {
    if (game.moves(at).empty()) break;
    if (const std::string fault = test(game, value, at); !fault.empty()) {
      return Finding::fails(fmt::format("with {} to move against {}, {}",
                                        braced(listed_cells(at.mine)),
                                        braced(listed_cells(at.theirs)), fault));
    }
    at = PositionalGame::play(at, cell);
  }
  return Finding::holds().noting("drawn", value({}) == Outcome::draw);
}

Finding second_never_wins(const Board& board, Budget& budget) {
  const PositionalGame game(board.sets);
  const Outcome outcome = brute::Minimax(game, budget).outcome({});
  if (outcome == Outcome::loss) return Finding::fails("the second player wins");
  return Finding::holds().noting("drawn", outcome == Outcome::draw);
}

Finding stones_never_hurt(const Board& board, Budget& budget) {
  const auto test = [](const PositionalGame& game, const auto& value,
                       const PositionalGame::Position& at) -> std::string {
    const int before = worth(value(at));
    for (const Item cell : game.moves(at)) {
      const SmallSet more = at.mine.with(cell);
      if (!game.has_won(more) && worth(value({more, at.theirs})) < before) {
        return fmt::format("a stone on {} hurts the mover", cell);
      }
      if (worth(value({at.mine, at.theirs.with(cell)})) > before) {
        return fmt::format("a stone on {} hurts the opponent", cell);
      }
    }
    return {};
  };
  return along_a_game(board, budget, test);
}

Finding board_search_agrees(const PositionalSolver& solver, const Board& board, Budget& budget) {
  const auto test = [&](const PositionalGame& game, const auto& value,
                        const PositionalGame::Position& at) -> std::string {
    const brute::PositionalValue found =
        solver.search(board.sets, {listed_cells(at.mine), listed_cells(at.theirs), true}, budget);
    if (found.outcome != value(at)) {
      return fmt::format("the search says {} and minimax says {}", static_cast<char>(found.outcome),
                         static_cast<char>(value(at)));
    }
    const bool is_best = found.move && game.moves(at).contains(*found.move) &&
                         value(PositionalGame::play(at, *found.move)) == opposite(found.outcome);
    return is_best ? "" : "the search's move is not a best one";
  };
  return along_a_game(board, budget, test);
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
  const PositionalGame game(brute::k_in_a_row(
      static_cast<Item>(board.rows), static_cast<Item>(board.columns), static_cast<Item>(board.k)));
  const Outcome truth = brute::Minimax(game, budget).outcome({});
  const Outcome given = solver.solve(board, {budget.remaining()}).outcome;
  if (given == Outcome::unknown) budget.spend();
  if (given == truth) return Finding::holds().noting("drawn", truth == Outcome::draw);
  return Finding::fails(fmt::format("the solver says {} and minimax says {}",
                                    static_cast<char>(given), static_cast<char>(truth)));
}

Claims positional_claims(const PositionalSolver& solver) {
  Claims all;
  const auto add = [&](const std::string& id, const std::string& statement, const auto& test) {
    all.push_back(make_claim(id + "-rows", "In k in a row, " + statement, boards(), 10, test));
    all.push_back(make_claim(id + "-families", "For any family of winning sets, " + statement,
                             families(), 200, test));
  };
  add("strategy-stealing", "the second player has no winning strategy.", second_never_wins);
  add("extra-stone", "an extra stone never hurts its owner.", stones_never_hurt);
  add("search", "the tuned search finds the plain minimax's outcome, and a best move.",
      std::bind_front(board_search_agrees, solver));
  all.push_back(list_claim(
      "solve-mnk",
      "On each board of up to 10 cells, either way round and for any k, solve_mnk agrees with the "
      "plain minimax.",
      small_boards(),
      [](MnkBoard board) { return fmt::format("{} {} {}", board.rows, board.columns, board.k); },
      std::bind_front(mnk_front_door_agrees, solver)));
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
