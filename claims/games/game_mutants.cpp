// Planted bugs in the solvers of geography's variants, Nim and k in a row.

#include <algorithm>
#include <utility>

#include <gallai/claims/games/game_claims.hpp>
#include <gallai/core/graph_edits.hpp>

namespace gallai::claims {
namespace {

void plant_in_variants(Mutants& into) {
  const auto loopless = [](const RawGraph& graph, const brute::GeographyQuery& query,
                           Budget& budget) {
    return brute::search_geography(without_loops(graph), query, budget);
  };
  into.push_back({"edge-rule-drops-loops", "The search drops loops under the edge rule too.",
                  find_claim(variant_claims({.search = loopless}), "search-geography")});

  const auto simplifying = [](const Instance& instance, const GeographyOptions& options) {
    return solve_geography(Instance(without_repeats(instance.raw())), options);
  };
  into.push_back({"repeats-count-once",
                  "A multigraph is handed to the solver without its repeated edges.",
                  find_claim(variant_claims({.solve = simplifying}), "solve-geography")});

  const auto hasty = [](const Graph& graph, std::span<const Side> sides,
                        const solver::KernelQuery& query, Budget& budget) {
    solver::KernelAnswer answer = solver::even_kernels(graph, sides, query, budget);
    if (answer.winning_moves) {
      std::erase_if(*answer.winning_moves,
                    [&](Vertex v) { return answer.outcomes[v] == Outcome::win; });
    }
    return answer;
  };
  into.push_back({"kernel-keeps-used-edge",
                  "A move counts as winning only if it ends on a losing start.",
                  find_claim(variant_claims({.even_kernels = hasty}), "edge-kernel")});

  const auto is_exposed = [](const Graph& graph, Vertex v) {
    return solver::decompose(graph).mate[v] == no_vertex;
  };
  into.push_back({"zeros-from-one-matching",
                  "Only what one maximum matching exposes counts as a zero.",
                  find_claim(variant_claims({.zero_test = is_exposed}), "grundy-pruning")});

  const auto guessing = [](std::uint64_t m, const TorusOptions& options) {
    TorusAnswer answer = solve_torus(m, options);
    if (answer.period > 2) {
      answer.outcomes.resize(6);
      answer.period = 2;
    }
    return answer;
  };
  into.push_back({"torus-period-guessed", "A period is read off the first six tori, unproved.",
                  torus_claim(guessing)});
}

void plant_in_nim(Mutants& into) {
  const auto always_normal = [](const Piles& piles, bool /*misere*/) {
    return solver::nim_sum(piles, false);
  };
  into.push_back({"misere-nim-ends-normally", "Misère Nim is played like normal Nim to the end.",
                  find_claim(nim_claims({.nim_sum = always_normal}), "nim-sum")});

  const auto never_merging = [](const solver::SortedPiles& top, NimRules rules, auto&&... rest) {
    rules.merge = rules.merge && top.size() < 4;
    return solver::LosingPositions::below(top, rules, rest...);
  };
  into.push_back({"table-merges-few-piles", "The table forgets merging from four piles on.",
                  find_claim(nim_claims({.table = never_merging}), "nim-table")});

  into.push_back({"parts-not-independent", "Piles that may be merged are solved one by one.",
                  find_claim(nim_claims({.split_game = {.merge = true}}), "search-sums")});
}

void plant_in_rows(Mutants& into) {
  const auto false_symmetry = [](brute::WinningSets board, const brute::PositionalQuery& query,
                                 Budget& budget) {
    for (brute::Cells& image : board.symmetries) std::swap(image.front(), image[image.size() / 2]);
    return brute::search_positional(board, query, budget);
  };
  into.push_back({"false-symmetry", "The search's symmetries confuse a corner with the centre.",
                  find_claim(positional_claims({.search = false_symmetry}), "search-rows")});

  const auto short_side = [](const MnkBoard& board, const MnkOptions& options) {
    return board.k > board.rows ? MnkAnswer{Outcome::draw} : solve_mnk(board, options);
  };
  into.push_back({"lines-must-fit-rows", "A board with fewer than k rows is taken for a draw.",
                  find_claim(positional_claims({.solve = short_side}), "solve-mnk")});

  const auto forgetful = [](const brute::WinningSets& board, brute::PositionalQuery query,
                            Budget& budget) {
    if (query.theirs.size() > 2) query.theirs.pop_back();
    return brute::search_positional(board, query, budget);
  };
  into.push_back({"search-loses-a-stone",
                  "The search forgets one of the opponent's stones, from the third on.",
                  find_claim(positional_claims({.search = forgetful}), "search-families")});
}

}  // namespace

void add_game_mutants(Mutants& into) {
  plant_in_variants(into);
  plant_in_nim(into);
  plant_in_rows(into);
}

}  // namespace gallai::claims
