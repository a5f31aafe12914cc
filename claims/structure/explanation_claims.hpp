#pragma once

#include <functional>

#include <gallai/claims/catalogue.hpp>
#include <gallai/problems/geography.hpp>
#include <gallai/problems/nim.hpp>

namespace gallai::claims {

/// The functions under test, which by default are the ones that users run.
struct Explainer {
  std::function<decltype(solve_geography)> geography = solve_geography;
  std::function<decltype(solve_nim)> nim = solve_nim;
};

[[nodiscard]] Claims explanation_claims(const Explainer& explainer);

}  // namespace gallai::claims
