#include <algorithm>
#include <string_view>

#include <gallai/claims/invariants/invariant_claims.hpp>

namespace gallai::claims {

void add_invariant_mutants(Mutants& into) {
  const auto mistake = [&](const char* id, const char* bug, std::string_view name,
                           std::string_view taken_for) {
    const Variables all = every_variable();
    Variable faulty = *std::ranges::find(all, name, &Variable::name);
    faulty.fast = std::ranges::find(all, taken_for, &Variable::name)->fast;
    into.push_back({id, bug, invariant_claim(faulty)});
  };
  mistake("maximal-is-maximum", "Takes every maximal matching for a maximum one.",
          "min_maximal_matching", "matching");
  mistake("residue-is-independence",
          "Takes the residue, a lower bound, for the independence number.", "independence",
          "residue");
}

}  // namespace gallai::claims
