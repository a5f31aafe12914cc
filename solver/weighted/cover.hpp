#pragma once

#include <span>
#include <utility>
#include <vector>

#include <gallai/core/budget.hpp>
#include <gallai/core/graph.hpp>
#include <gallai/core/wide.hpp>

namespace gallai::solver {

struct CheapCover {
  std::vector<Vertex> cover;  ///< In ascending order. None of its vertices is isolated.
  bool is_cheapest = false;   ///< It is not known to be, if the budget ran out.

  /// As EdgePayment describes them. With two sides, they add up to the cost of the cheapest cover.
  std::vector<std::pair<Edge, Wide>> payments;
};

/// A cover of the least cost, for costs that are not negative. With two sides it is a minimum cut.
/// Otherwise, or if `always_search`, a search takes time that is exponential in the size of the
/// graph's separators, which are small in maps. Checked by the claim `cheapest-cover`.
[[nodiscard]] CheapCover cheapest_cover(const Graph& graph, std::span<const Wide> costs,
                                        Budget& budget, bool always_search = false);

}  // namespace gallai::solver
