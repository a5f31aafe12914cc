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
#include <gallai/claims/require.hpp>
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
  decltype(&solve_nim) solve = solve_nim;

  /// The game whose piles the search takes for independent parts.
  Nim split_game;
};

/// Merging comes last, since a run counts the losing positions of the last game.
constexpr std::array every_game{Nim{false, true}, Nim{false, false}, Nim{true, true},
                                Nim{true, false}};

std::string spaced(const Position& piles) { return fmt::to_string(fmt::join(piles, " ")); }

Piles as_piles(const Position& piles) { return {piles.begin(), piles.end()}; }

std::string game_name(const Nim& game) {
  return fmt::format("{}Nim{}", game.misere ? "misère " : "", game.merge ? " with merging" : "");
}

/// Up to five piles, some of them empty. The more piles, the smaller they are.
Position some_piles(Random& random, const Scope& scope) {
  Position piles(random.between(1U, 5U));
  const auto most = scope.ramp(1U, 24U / static_cast<unsigned>(piles.size()));
  for (solver::Pile& pile : piles) pile = random.between(0U, most);
  return piles;
}

Position few_piles(Random& random, const Scope& scope) {
  Position piles(random.between(1U, 4U));
  for (solver::Pile& pile : piles) pile = random.between(0U, scope.ramp(1U, 5U));
  return piles;
}

Domain<Position> positions(decltype(&some_piles) sample = some_piles) {
  return {.noun = "position",
          .sample = sample,
          .shrinks = [](const Position& piles) { return Nim{}.moves(piles); },
          .size = [](const Position& piles) { return std::reduce(piles.begin(), piles.end()); },
          .save = spaced};
}

/// `outcome` and `moves` must be exactly minimax's.
void require_minimax(const Nim& game, const Position& piles, Outcome outcome,
                     const std::vector<NimMove>& moves, Budget& budget) {
  brute::Minimax minimax(game, budget);
  const Outcome truth = minimax.outcome(piles);
  require(outcome == truth, "in {} the solver says {} and minimax says {}", game_name(game),
          letter(outcome), letter(truth));
  std::vector<Piles> winning;
  for (const Position& next : game.moves(piles)) {
    if (minimax.outcome(next) == Outcome::loss) winning.push_back(as_piles(next));
  }
  const auto reached = [&](const NimMove& move) { return move.applied_to(as_piles(piles)); };
  require(std::ranges::equal(moves, winning, {}, reached),
          "in {} the winning moves are not minimax's", game_name(game));
}

Grundy defined_value(const Nim& game, const Position& piles, Budget& budget) {
  return finished(brute::PlainGrundy(game, budget).value(piles));
}

Finding nim_sum_agrees(const NimSolver& solver, bool merge, const Position& piles, Budget& budget) {
  solver::NimSum found;
  for (const bool misere : {true, false}) {
    found = solver.nim_sum(as_piles(piles), misere);
    require_minimax({merge, misere}, piles, found.outcome, found.winning_moves, budget);
  }
  require(merge || found.sum == defined_value({}, piles, budget),
          "the nim-sum is not the Grundy value");
  return Finding::holds().noting("losing", found.outcome == Outcome::loss);
}

Finding table_agrees(const NimSolver& solver, const Position& piles, Budget& budget) {
  const solver::SortedPiles top = solver::sorted_piles(piles);
  Outcome outcome = Outcome::unknown;
  for (const Nim game : every_game) {
    const auto table = finished(solver.table(top, {game.merge, game.misere}, budget, {}));
    outcome = table.contains(top) ? Outcome::loss : Outcome::win;
    require_minimax(game, piles, outcome, table.winning_moves(piles), budget);
  }
  return Finding::holds().noting("losing", outcome == Outcome::loss);
}

void merge_grundy_agrees(const Position& piles, Budget& budget) {
  const Grundy truth = defined_value({.merge = true}, piles, budget);
  const auto given = solver::merge_grundy(solver::sorted_piles(piles),
                                          std::numeric_limits<double>::infinity(), budget);
  require(given == truth, "the table gives {} and the definition {}", given.value_or(0), truth);
}

void nim_search_agrees(const Position& piles, Budget& budget) {
  const Nim misere{true, true};
  const Outcome truth = brute::Minimax(misere, budget).outcome(piles);
  require(brute::Search(misere, budget).outcome(piles) == truth,
          "the searches differ on who wins {}", game_name(misere));
  const Nim normal{.merge = true};
  require(brute::GrundySearch(normal, budget).value(piles) == defined_value(normal, piles, budget),
          "the searches differ on the Grundy value of {}", game_name(normal));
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
  const Grundy truth = defined_value(game, piles, budget);
  brute::GrundySearch search(game, budget);
  require((search.outcome(piles) == Outcome::loss) == (truth == 0) && search.value(piles) == truth,
          "the sum of the parts is not the defined value, {}", truth);
  return Finding::holds().noting("losing", truth == 0);
}

/// Both minimax and the solver must give `loser` as P and `winner` as N.
Claim example_claim(const NimSolver& solver, std::string id, std::string statement, Nim game,
                    const Position& loser, const Position& winner) {
  const auto test = [=](const Position& piles, Budget& budget) {
    const Outcome stated = piles == loser ? Outcome::loss : Outcome::win;
    require(brute::Minimax(game, budget).outcome(piles) == stated, "minimax says otherwise");
    return game.merge ? table_agrees(solver, piles, budget)
                      : nim_sum_agrees(solver, false, piles, budget);
  };
  return claim(std::move(id), std::move(statement), std::vector{loser, winner}, spaced, test);
}

Position as_position(const Piles& piles) {
  Position small;
  for (const mpz_class& pile : piles) small.push_back(static_cast<solver::Pile>(pile.get_ui()));
  return small;
}

void replies_win(const NimSolver& solver, const Position& piles, Budget& budget) {
  for (const bool misere : {false, true}) {
    const Nim game{.merge = true, .misere = misere};
    brute::Minimax minimax(game, budget);
    const auto wins = [&](const Position& from, const Position& to) {
      return std::ranges::count(game.moves(from), to) != 0 && minimax.outcome(to) == Outcome::loss;
    };
    skip_if(game.moves(piles).empty());
    const NimOptions options{.rules = {true, misere}, .grundy = false, .explain = true};
    const NimReplies listed = solver.solve(as_piles(piles), options).replies.value();
    const Position losing = as_position(listed.position);
    require(losing == piles ? minimax.outcome(piles) == Outcome::loss : wins(piles, losing),
            "the replies are not for this position or a winning move from it");
    std::vector<Position> answered;
    for (const auto& [move, reply] : listed.replies) {
      const Piles next = move.applied_to(listed.position);
      const Position& from = answered.emplace_back(as_position(next));
      require(reply || (misere && game.moves(from).empty()), "a move has no reply");
      require(!reply || wins(from, as_position(reply->applied_to(next))),
              "a reply breaks the rules, or does not win");
    }
    require(std::ranges::is_permutation(answered, game.moves(losing)),
            "the replies are not to exactly the legal moves");
  }
}

std::vector<Position> pairs_up_to(std::uint64_t size) {
  std::vector<Position> all;
  const auto larger = static_cast<solver::Pile>(size);
  for (solver::Pile pile = 0; pile <= larger; ++pile) all.push_back({pile, larger});
  return all;
}

void nim_front_door_agrees(const Position& piles, Budget& budget) {
  for (const Nim game : every_game) {
    const auto answer = solve_nim(as_piles(piles), {{game.merge, game.misere}, budget.remaining()});
    if (answer.outcome == Outcome::unknown) budget.spend();
    require_minimax(game, piles, answer.outcome, answer.winning_moves, budget);
    require(game.misere || answer.grundy == defined_value(game, piles, budget),
            "in {} the Grundy value is another", game_name(game));
  }
}

Claims nim_claims(const NimSolver& solver) {
  const Domain<Position> pairs{.noun = "position",
                               .enumerate = pairs_up_to,
                               .size = [](const Position& piles) { return piles.back(); },
                               .save = spaced,
                               .largest = 100};
  return {
      claim("nim-sum",
            "The nim-sum gives Nim's Grundy value, and its winner and all its winning moves under "
            "normal and misère play.",
            positions(), 200, nim_sum_agrees, solver, /*merge=*/false),
      example_claim(solver, "nim-examples", "In Nim, (3,2,1) is P and (4,2,1) is N.", {}, {3, 2, 1},
                    {4, 2, 1}),
      example_claim(solver, "merge-nim-examples", "With merging, (3,2,1) is N and (4,2,1) is P.",
                    {.merge = true}, {4, 2, 1}, {3, 2, 1}),
      claim("merge-nim-two-piles",
            "With two piles, merging changes neither the winner nor the winning moves.", pairs, 14,
            nim_sum_agrees, solver, /*merge=*/true),
      claim("nim-table",
            "The table of losing positions agrees with minimax, with and without merging, under "
            "normal and misère play.",
            positions(), 200, table_agrees, solver),
      claim("merge-nim-grundy", "With merging, the tabulated Grundy values are the defined ones.",
            positions(), 200, merge_grundy_agrees),
      claim("solve-nim",
            "Under each of the four rules, solve_nim gives minimax's winner and winning moves, and "
            "the defined Grundy value.",
            positions(), 100, nim_front_door_agrees),
      claim("nim-search", "The tuned search and the plain minimax agree on Nim with merging.",
            positions(), 40, nim_search_agrees),
      claim("search-sums",
            "The search that splits a position into parts finds the Grundy value that the "
            "definition gives for the whole.",
            positions(), 40, sum_agrees, solver),
      claim("nim-explanation",
            "With merging, an explanation answers every move from a losing position, and each "
            "reply wins by minimax.",
            positions(few_piles), 100, replies_win, solver),
  };
}

solver::NimSum always_normal(const Piles& piles, bool /*misere*/) {
  return solver::nim_sum(piles, false);
}

constexpr auto merging_few = [](const solver::SortedPiles& top, NimRules rules, auto&&... rest) {
  rules.merge = rules.merge && top.size() < 4;
  return solver::LosingPositions::below(top, rules, rest...);
};

NimAnswer with_merges_unanswered(const Piles& piles, const NimOptions& options) {
  NimAnswer answer = solve_nim(piles, options);
  std::erase_if(answer.replies->replies, [](const auto& it) { return it.move.joined.has_value(); });
  return answer;
}

}  // namespace

void add_nim_claims(Catalogue& into) {
  const Topic topic(into, nim_claims);
  topic.plant("misere-nim-ends-normally", "Misère Nim is played like normal Nim to the end.",
              "nim-sum", {.nim_sum = always_normal});
  topic.plant("table-merges-few-piles", "The table forgets merging from four piles on.",
              "nim-table", {.table = merging_few});
  topic.plant("parts-not-independent", "Piles that may be merged are solved one by one.",
              "search-sums", {.split_game = {.merge = true}});
  topic.plant("explain-no-merges", "Lists no reply to a merge.", "nim-explanation",
              {.solve = with_merges_unanswered});
}

}  // namespace gallai::claims
