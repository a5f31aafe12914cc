#include <gallai/claims/catalogue.hpp>

#include <algorithm>

namespace gallai::claims {

#include "every_claims.inc"

namespace {

const Catalogue& catalogue() {
  static const Catalogue whole = [] {
    Catalogue all;
    add_every_claims(all);
    const auto main_claim = std::ranges::find(all.claims, "geography-equivalence", &Claim::id);
    std::rotate(all.claims.begin(), main_claim, all.claims.end());
    return all;
  }();
  return whole;
}

}  // namespace

const Claims& every_claim() { return catalogue().claims; }

Mutants every_mutant() {
  Mutants all;
  for (const auto& make : catalogue().mutants) all.push_back(make());
  return all;
}

}  // namespace gallai::claims
