#include <gallai/claims/catalogue.hpp>

#include <algorithm>

namespace gallai::claims {

#include "every_claims.inc"
#include "every_mutants.inc"

const Claims& every_claim() {
  static const Claims all = [] {
    Claims collected;
    add_every_claims(collected);
    const auto main_claim = std::ranges::find(collected, "geography-equivalence", &Claim::id);
    std::rotate(collected.begin(), main_claim, collected.end());
    return collected;
  }();
  return all;
}

const Mutants& every_mutant() {
  static const Mutants all = [] {
    Mutants collected;
    add_every_mutants(collected);
    return collected;
  }();
  return all;
}

}  // namespace gallai::claims
