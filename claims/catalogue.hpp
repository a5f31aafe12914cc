#pragma once

#include <functional>
#include <utility>
#include <vector>

#include <gallai/laboratory/campaign/claim.hpp>

/// What gallai hands its laboratory: the claims about its own solvers, and the planted bugs.
///
/// A file TOPIC_claims.cpp adds to both by defining `void add_TOPIC_claims(Catalogue&)`.
namespace gallai::claims {

using namespace lab;

struct Catalogue {
  Claims claims;
  std::vector<std::function<Mutant()>> mutants;  ///< Few runs need them, so they are made late.
};

/// The claims on a `Solver`: a struct of the functions under test, which by default are the ones
/// that users run. A planted bug replaces one of them.
template <typename Solver>
class Topic {
 public:
  /// Adds the claims on the real solver.
  Topic(Catalogue& into, Claims (*claims_on)(const Solver&)) : into_(into), claims_on_(claims_on) {
    for (Claim& claim : claims_on({})) into.claims.push_back(std::move(claim));
  }

  /// Adds a bug that the claim with the id `caught_by` must find.
  void plant(const char* id, const char* bug, const char* caught_by, const Solver& faulty) const {
    into_.mutants.emplace_back([=, claims_on = claims_on_] {
      return Mutant{id, bug, find_claim(claims_on(faulty), caught_by)};
    });
  }

 private:
  Catalogue& into_;
  Claims (*claims_on_)(const Solver&);
};

/// Every claim about gallai's own solvers, with `geography-equivalence` first.
[[nodiscard]] const Claims& every_claim();

[[nodiscard]] Mutants every_mutant();

}  // namespace gallai::claims
