#pragma once

#include <vector>

#include <gallai/core/budget.hpp>
#include <gallai/core/outcome.hpp>
#include <gallai/core/raw_graph.hpp>

namespace gallai::lab {

/// The right answers, with which a program's are compared. Each takes the graph as it is, with its
/// loops, repeated edges and direction. If the budget runs out, the answer has no meaning.
struct References {
  Outcomes (*geography)(const RawGraph&, Budget&);
  std::vector<Edge> (*matching)(const RawGraph&, Budget&);
  std::vector<Vertex> (*cover)(const RawGraph&, Budget&);
};

}  // namespace gallai::lab
