#pragma once

#include <functional>
#include <optional>
#include <vector>

#include <gallai/claims/catalogue.hpp>
#include <gallai/core/cover.hpp>
#include <gallai/problems/cover.hpp>
#include <gallai/solver/cover/minimum.hpp>
#include <gallai/solver/cover/optima.hpp>

namespace gallai::claims {

/// The functions that the claims on vertex covers put to the test.
struct CoverSolver {
  using Plan = solver::cover::Plan;

  std::function<solver::cover::BoundedCover(const Graph&, Budget&, std::optional<Vertex>,
                                            const Plan&)>
      minimum;
  std::function<std::optional<solver::cover::Optima>(const Graph&, Budget&, const Plan&)> optima;
  std::function<std::vector<Vertex>(const Graph&, const CoverConstraints&)> forced;
  std::function<std::optional<CoverCertificate>(const Graph&)> konig;
  std::function<std::vector<CoverRole>(const Graph&)> bipartite_roles;
  std::function<CoverAnswer(const Instance&, const CoverOptions&)> solve;

  /// The ones that users run.
  [[nodiscard]] static CoverSolver real();
};

[[nodiscard]] Claims cover_claims(const CoverSolver& solver);

}  // namespace gallai::claims
