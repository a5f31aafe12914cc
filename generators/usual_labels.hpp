#pragma once

#include <gallai/core/raw_graph.hpp>

namespace gallai::generators {

/// The graph, renumbered by colour refinement so that isomorphic graphs come out the same. It never
/// backtracks, so highly regular graphs, such as some strongly regular ones, may not. O(n^2 m).
[[nodiscard]] RawGraph with_usual_labels(const RawGraph& graph);

}  // namespace gallai::generators
