// Geography on directed tori: the pattern for all lengths against the search on each graph.

#include <vector>

#include <gallai/brute/plain/geography.hpp>
#include <gallai/brute/plain/minimax.hpp>
#include <gallai/brute/tuned/geography/search.hpp>
#include <gallai/claims/require.hpp>
#include <gallai/generators/family.hpp>
#include <gallai/problems/torus.hpp>

namespace gallai::claims {
namespace {

struct TorusSolver {
  decltype(&solve_torus) solve = solve_torus;
};

struct Tori {
  Vertex rows;
  Vertex most_columns;
};

/// By the plain minimax while that is quick, and then by the tuned search.
Outcome outcome_on_torus(Vertex rows, Vertex columns, Budget& budget) {
  constexpr Vertex most_plain_cells = 28;
  const RawGraph torus =
      generators::generate("directed-torus", {{"rows", rows}, {"columns", columns}});
  if (torus.vertex_count > most_plain_cells) {
    return brute::search_geography(torus, {.start = 0}, budget).outcomes.front();
  }
  const brute::Geography game(torus, {});
  return brute::Minimax(game, budget).outcome(brute::Geography::start(0));
}

void pattern_agrees(const TorusSolver& solver, const Tori& tori, Budget& budget) {
  const TorusAnswer answer = solver.solve(tori.rows, {budget.remaining()});
  if (answer.period == 0) return budget.spend();
  for (Vertex columns = 1; columns <= tori.most_columns; ++columns) {
    std::uint64_t n = columns;
    while (n > answer.outcomes.size()) n -= answer.period;
    const Outcome truth = outcome_on_torus(tori.rows, columns, budget);
    require(answer.outcomes[n - 1] == truth, "on C{} x C{} the pattern says {} and the search {}",
            tori.rows, columns, letter(answer.outcomes[n - 1]), letter(truth));
  }
}

Claims torus_claims(const TorusSolver& solver) {
  const auto in_words = [](const Tori& tori) {
    return fmt::format("C{} x Cn for n up to {}", tori.rows, tori.most_columns);
  };
  const std::vector<Tori> all{{1, 10}, {2, 20}, {3, 46}, {4, 14}};
  return {claim("torus-pattern",
                "The periodic pattern of geography on the directed tori Cm x Cn agrees with the "
                "search on each torus.",
                all, in_words, pattern_agrees, solver)};
}

TorusAnswer guessing_the_period(std::uint64_t m, const TorusOptions& options) {
  TorusAnswer answer = solve_torus(m, options);
  if (answer.period > 2) {
    answer.outcomes.resize(6);
    answer.period = 2;
  }
  return answer;
}

}  // namespace

void add_torus_claims(Catalogue& into) {
  const Topic topic(into, torus_claims);
  topic.plant("torus-period-guessed", "A period is read off the first six tori, unproved.",
              "torus-pattern", {guessing_the_period});
}

}  // namespace gallai::claims
