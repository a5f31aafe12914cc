#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include <gallai/solver/weighted/solutions.hpp>

/// The two algorithms that gallai takes from LEMON. It compiles only as C++17.
namespace gallai::solver::lemon {

struct Link {
  std::uint32_t from = 0;
  std::uint32_t to = 0;
  Wide value = 0;  ///< Its weight, or its capacity.
};

/// Edmonds's weighted blossom algorithm, in O(nm log n) time. No link is a loop. `should_stop` is
/// asked at each look at a weight; if it says so, there is no result.
[[nodiscard]] std::optional<Heaviest> heaviest_matching(std::uint32_t vertex_count,
                                                        const std::vector<Link>& edges,
                                                        const std::function<bool()>& should_stop);

/// By push-relabel, from node 0 to node 1.
[[nodiscard]] std::optional<Cut> minimum_cut(std::uint32_t node_count,
                                             const std::vector<Link>& arcs,
                                             const std::function<bool()>& should_stop);

}  // namespace gallai::solver::lemon
