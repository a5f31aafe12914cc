#include <vector>

#include <gallai/claims/structure/explanation_claims.hpp>

namespace gallai::claims {
namespace {

GeographyAnswer with_unswapped_matching(const Instance& instance, const GeographyOptions& options) {
  GeographyAnswer answer = solve_geography(instance, options);
  for (ExplainedStart& start : answer.explanation->starts) {
    start.matching = answer.explanation->maximum.matching;
  }
  return answer;
}

NimAnswer with_merges_unanswered(const Piles& piles, const NimOptions& options) {
  NimAnswer answer = solve_nim(piles, options);
  std::erase_if(answer.replies->replies,
                [](const NimReplies::Reply& each) { return each.move.joined.has_value(); });
  return answer;
}

}  // namespace

void add_explanation_mutants(Mutants& into) {
  into.push_back({"explain-unswapped", "Has the second player keep to a matching with the start.",
                  find_claim(explanation_claims({.geography = with_unswapped_matching}),
                             "geography-explanation")});
  into.push_back(
      {"explain-no-merges", "Lists no reply to a merge.",
       find_claim(explanation_claims({.nim = with_merges_unanswered}), "nim-explanation")});
}

}  // namespace gallai::claims
