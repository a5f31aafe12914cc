#pragma once

#include <optional>
#include <span>

#include <gallai/core/cover.hpp>
#include <gallai/core/instance.hpp>
#include <gallai/core/verdict.hpp>
#include <gallai/core/weighted_certificate.hpp>

/// Checkers for weighted answers, in exact fractions and near-linear time. Reasons name vertices as
/// the certificate does, from 0.
namespace gallai::check {

/// Whether `matching` is a matching of the graph, which has weights, and the duals show that none
/// weighs more. With a `reward`, each edge weighs that less its weight, so that no matching of the
/// same size is lighter. Of repeated edges the best counts, and `total` is set to their own weight.
Verdict check_heaviest(const RawGraph& graph, std::span<const Edge> matching,
                       const MatchingDuals& duals, const std::optional<Rational>& reward,
                       Rational& total);

/// Whether the payments and the forced vertices show that every cover under the constraints costs
/// at least `bound`.
Verdict check_cost_bound(const Graph& graph, const Weights& costs,
                         const CoverConstraints& constraints, std::span<const EdgePayment> payments,
                         const Rational& bound);

}  // namespace gallai::check
