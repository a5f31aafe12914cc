// Nim and Amalgamation Nim: the nim-sum and the tables against the plain rules.

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>
#include <utility>

#include <fmt/ranges.h>

#include <gallai/brute/plain/grundy.hpp>
#include <gallai/brute/plain/minimax.hpp>
#include <gallai/brute/plain/nim.hpp>
#include <gallai/brute/tuned/grundy.hpp>
#include <gallai/claims/catalogue.hpp>
#include <gallai/problems/nim.hpp>
#include <gallai/solver/nim/nim_sum.hpp>
#include <gallai/solver/nim/sieve.hpp>

namespace gallai::claims {
namespace {

using brute::Nim;
using Position = Nim::Position;

struct NimSolver {
  std::function<decltype(solver::nim_sum)> nim_sum = solver::nim_sum;
  std::function<decltype(solver::LosingPositions::below)> table = solver::LosingPositions::below;
  std::function<decltype(solver::merge_grundy)> merge_grundy = solver::merge_grundy;
  std::function<NimAnswer(const Piles&, const NimOptions&)> solve = solve_nim;

  /// The game whose piles the search takes for independent parts.
  Nim split_game;
};

/// Merging comes last, since a run counts the losing positions of the last game.
constexpr std::array every_game{Nim{false, true}, Nim{false, false}, Nim{true, true},
                                Nim{true, false}};

std::string spaced(const Position& piles) { return fmt::to_string(fmt::join(piles, " ")); }

std::string game_name(const Nim& game) {
  return fmt::format("{}Nim{}", game.misere ? "misère " : "", game.merge ? " with merging" : "");
}

/// Up to five piles, some of them empty. The more piles, the smaller they are.
Domain<Position> positions() {
  return {
      .noun = "position",
      .sample =
          [](Random& random, const Scope& scope) {
            Position piles(random.between(1U, 5U));
            const auto most = scope.ramp(1U, 24U / static_cast<unsigned>(piles.size()));
            for (solver::Pile& pile : piles) pile = random.between(0U, most);
            return piles;
          },
      .shrinks = [](const Position& piles) { return Nim{}.moves(piles); },
      .size = [](const Position& piles) { return std::accumulate(piles.begin(), piles.end(), 0U); },
      .save = spaced};
}

/// Whether `outcome` and `moves` are exactly minimax's.
Finding agrees_with_minimax(const Nim& game, const Position& piles, Outcome outcome,
                            const std::vector<NimMove>& moves, Budget& budget) {
  brute::Minimax minimax(game, budget);
  if (const Outcome truth = minimax.outcome(piles); outcome != truth) {
    return Finding::fails(fmt::format("in {} the solver says {} and minimax says {}",
                                      game_name(game), static_cast<char>(outcome),
                                      static_cast<char>(truth)));
  }
  std::vector<Piles> winning;
  for (const Position& next : game.moves(piles)) {
    if (minimax.outcome(next) == Outcome::loss) winning.emplace_back(next.begin(), next.end());
  }
  const auto reached = [&](const NimMove& move) {
    return move.applied_to({piles.begin(), piles.end()});
  };
  if (!std::ranges::equal(moves, winning, {}, reached)) {
    return Finding::fails(
        fmt::format("in {} the winning moves are not minimax's", game_name(game)));
  }
  return Finding::holds().noting("losing", outcome == Outcome::loss);
}

Finding nim_sum_agrees(const NimSolver& solver, bool merge, const Position& piles, Budget& budget) {
  Finding finding;
  for (const bool misere : {true, false}) {
    const Nim game{merge, misere};
    const solver::NimSum found = solver.nim_sum({piles.begin(), piles.end()}, misere);
    finding = agrees_with_minimax(game, piles, found.outcome, found.winning_moves, budget);
    if (finding.failed()) break;
    if (!merge && !misere &&
        found.sum != brute::PlainGrundy(game, budget).value(piles).value_or(0)) {
      return Finding::fails("the nim-sum is not the Grundy value");
    }
  }
  return finding;
}

Finding table_agrees(const NimSolver& solver, const Position& piles, Budget& budget) {
  const solver::SortedPiles top = solver::sorted_piles(piles);
  Finding finding;
  for (const Nim game : every_game) {
    const auto table = solver.table(top, {game.merge, game.misere}, budget, {});
    if (!table) return Finding::skip();
    finding = agrees_with_minimax(game, piles, table->contains(top) ? Outcome::loss : Outcome::win,
                                  table->winning_moves(piles), budget);
    if (finding.failed()) break;
  }
  return finding;
}

Finding merge_grundy_agrees(const NimSolver& solver, const Position& piles, Budget& budget) {
  const Nim game{.merge = true};
  const auto truth = brute::PlainGrundy(game, budget).value(piles);
  const auto given = solver.merge_grundy(solver::sorted_piles(piles),
                                         std::numeric_limits<double>::infinity(), budget);
  if (given == truth) return {};
  return Finding::fails(fmt::format("the table gives {} and the definition {}", given.value_or(0),
                                    truth.value_or(0)));
}

Finding nim_search_agrees(const Position& piles, Budget& budget) {
  const Nim misere{true, true};
  if (brute::Search(misere, budget).outcome(piles) !=
      brute::Minimax(misere, budget).outcome(piles)) {
    return Finding::fails("the searches differ on who wins " + game_name(misere));
  }
  const Nim normal{.merge = true};
  if (brute::GrundySearch(normal, budget).value(piles) !=
      brute::PlainGrundy(normal, budget).value(piles)) {
    return Finding::fails("the searches differ on the Grundy value of " + game_name(normal));
  }
  return {};
}

/// Nim with each pile as a part.
struct SplitNim : Nim {
  [[nodiscard]] static std::vector<Position> parts(const Position& at) {
    std::vector<Position> piles;
    piles.reserve(at.size());
    for (const solver::Pile pile : at) piles.push_back({pile});
    return piles;
  }
};

Finding sum_agrees(const NimSolver& solver, const Position& piles, Budget& budget) {
  const SplitNim game{solver.split_game};
  const auto truth = brute::PlainGrundy(game, budget).value(piles);
  brute::GrundySearch search(game, budget);
  if ((search.outcome(piles) == Outcome::loss) == (truth == 0U) && search.value(piles) == truth) {
    return Finding::holds().noting("losing", truth == 0U);
  }
  return Finding::fails(
      fmt::format("the sum of the parts is not the defined value, {}", truth.value_or(0)));
}

/// Both minimax and the solver must give `loser` as P and `winner` as N.
Claim example_claim(const NimSolver& solver, std::string id, std::string statement, Nim game,
                    const Position& loser, const Position& winner) {
  const auto test = [=](const Position& piles, Budget& budget) {
    const Outcome stated = piles == loser ? Outcome::loss : Outcome::win;
    if (brute::Minimax(game, budget).outcome(piles) != stated) {
      return Finding::fails("minimax gives the other outcome");
    }
    return game.merge ? table_agrees(solver, piles, budget)
                      : nim_sum_agrees(solver, false, piles, budget);
  };
  return list_claim(std::move(id), std::move(statement), std::vector{loser, winner}, spaced, test);
}

Domain<Position> pairs() {
  return {.noun = "position",
          .enumerate =
              [](std::uint64_t size) {
                std::vector<Position> all;
                const auto larger = static_cast<solver::Pile>(size);
                for (solver::Pile pile = 0; pile <= larger; ++pile) all.push_back({pile, larger});
                return all;
              },
          .size = [](const Position& piles) { return piles.back(); },
          .save = spaced,
          .largest = 100};
}

Finding nim_front_door_agrees(const NimSolver& solver, const Position& piles, Budget& budget) {
  for (const Nim game : every_game) {
    const NimAnswer answer =
        solver.solve({piles.begin(), piles.end()}, {{game.merge, game.misere}, budget.remaining()});
    if (answer.outcome == Outcome::unknown) budget.spend();
    Finding finding =
        agrees_with_minimax(game, piles, answer.outcome, answer.winning_moves, budget);
    if (finding.failed()) return finding;
    if (!game.misere &&
        answer.grundy != brute::PlainGrundy(game, budget).value(piles).value_or(0)) {
      return Finding::fails(fmt::format("in {} the Grundy value is another", game_name(game)));
    }
  }
  return {};
}

Claims nim_claims(const NimSolver& solver) {
  return {
      make_claim("nim-sum",
                 "The nim-sum gives Nim's Grundy value, and its winner and all its winning moves "
                 "under normal and misère play.",
                 positions(), 200, std::bind_front(nim_sum_agrees, solver, /*merge=*/false)),
      example_claim(solver, "nim-examples", "In Nim, (3,2,1) is P and (4,2,1) is N.", {}, {3, 2, 1},
                    {4, 2, 1}),
      example_claim(solver, "merge-nim-examples", "With merging, (3,2,1) is N and (4,2,1) is P.",
                    {.merge = true}, {4, 2, 1}, {3, 2, 1}),
      make_claim("merge-nim-two-piles",
                 "With two piles, merging changes neither the winner nor the winning moves.",
                 pairs(), 14, std::bind_front(nim_sum_agrees, solver, /*merge=*/true)),
      make_claim("nim-table",
                 "The table of losing positions agrees with minimax, with and without merging, "
                 "under normal and misère play.",
                 positions(), 200, std::bind_front(table_agrees, solver)),
      make_claim("merge-nim-grundy",
                 "With merging, the tabulated Grundy values are the defined ones.", positions(),
                 200, std::bind_front(merge_grundy_agrees, solver)),
      make_claim("solve-nim",
                 "Under each of the four rules, solve_nim gives minimax's winner and winning "
                 "moves, and the defined Grundy value.",
                 positions(), 100, std::bind_front(nim_front_door_agrees, solver)),
      make_claim("nim-search", "The tuned search and the plain minimax agree on Nim with merging.",
                 positions(), 40, nim_search_agrees),
      make_claim("search-sums",
                 "The search that splits a position into parts finds the Grundy value that the "
                 "definition gives for the whole.",
                 positions(), 40, std::bind_front(sum_agrees, solver)),
  };
}

solver::NimSum always_normal(const Piles& piles, bool /*misere*/) {
  return solver::nim_sum(piles, false);
}

constexpr auto merging_few = [](const solver::SortedPiles& top, NimRules rules, auto&&... rest) {
  rules.merge = rules.merge && top.size() < 4;
  return solver::LosingPositions::below(top, rules, rest...);
};

}  // namespace

void add_nim_claims(Catalogue& into) {
  const Topic topic(into, nim_claims);
  topic.plant("misere-nim-ends-normally", "Misère Nim is played like normal Nim to the end.",
              "nim-sum", {.nim_sum = always_normal});
  topic.plant("table-merges-few-piles", "The table forgets merging from four piles on.",
              "nim-table", {.table = merging_few});
  topic.plant("parts-not-independent", "Piles that may be merged are solved one by one.",
              "search-sums", {.split_game = {.merge = true}});
}

}  // namespace gallai::claims
