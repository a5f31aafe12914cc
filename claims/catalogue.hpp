#pragma once

#include <gallai/laboratory/campaign/claim.hpp>

/// What gallai hands its laboratory: the claims about its own solvers.
///
/// A file TOPIC_claims.cpp adds to the catalogue by defining `void add_TOPIC_claims(Claims&)`. It
/// makes its claims from a struct of the functions under test, so that
/// `add_TOPIC_mutants(Mutants&)` in TOPIC_mutants.cpp can make the same claims from a faulty
/// struct.
namespace gallai::claims {

using namespace lab;

/// Every claim about gallai's own solvers, with `geography-equivalence` first.
[[nodiscard]] const Claims& every_claim();

[[nodiscard]] const Mutants& every_mutant();

}  // namespace gallai::claims
