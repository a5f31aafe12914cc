#include <gallai/claims/references.hpp>

#include <utility>

#include <gallai/problems/cover.hpp>
#include <gallai/problems/geography.hpp>
#include <gallai/problems/matching.hpp>

namespace gallai::claims {

lab::References reference_answers() {
  return {.geography =
              [](const RawGraph& graph, Budget& budget) {
                GeographyAnswer answer =
                    solve_geography(Instance(graph), {.limits = budget.remaining()});
                if (answer.unknown) budget.spend();
                return std::move(answer.outcomes);
              },
          .matching = [](const RawGraph& graph,
                         Budget&) { return solve_matching(Instance(graph)).maximum.matching; },
          .cover =
              [](const RawGraph& graph, Budget& budget) {
                CoverAnswer answer = solve_cover(Instance(graph), {.limits = budget.remaining()});
                if (answer.unknown) budget.spend();
                return std::move(answer.cover);
              }};
}

}  // namespace gallai::claims
