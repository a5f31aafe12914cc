#pragma once

#include <gallai/claims/catalogue.hpp>

namespace gallai::claims {

/// Few edges between any two ends, so with loops and repeats; directed or not, multigraph or not.
[[nodiscard]] RawGraph any_graph(Random& random, const Scope& scope);

/// Graphs from `sample`. A run on a narrower class than the range's gets the usual graphs of it.
[[nodiscard]] Domain<RawGraph> graphs_from(RawGraph (*sample)(Random&, const Scope&),
                                           const GraphRange& range);

}  // namespace gallai::claims
