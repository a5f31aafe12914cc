#pragma once

#include <cstdint>
#include <vector>

#include <gallai/core/wide.hpp>

/// What the methods for weights give. LEMON compiles only as C++17, and so must this header.
namespace gallai::solver {

/// A heaviest matching, and duals as MatchingDuals describes them, but `dual_scale` times as large.
struct Heaviest {
  struct Blossom {
    std::uint32_t first = 0;
    std::uint32_t size = 0;
    Wide value = 0;
  };

  std::vector<std::uint32_t> edges;  ///< Their places in the list of edges.
  std::vector<Wide> potentials;
  std::vector<std::uint32_t> order;
  std::vector<Blossom> blossoms;
  Wide dual_scale = 1;

  /// For a cheapest matching: it is heaviest if each edge weighs this, less its cost. It is
  /// scaled as the duals are.
  Wide reward = 0;
};

/// A minimum cut, and a flow of the same value.
struct Cut {
  std::vector<bool> with_source;  ///< For each node.
  std::vector<Wide> flow;         ///< For each arc.
};

}  // namespace gallai::solver
