#pragma once

#include <any>
#include <cstdint>
#include <optional>

#include <gallai/core/budget.hpp>
#include <gallai/laboratory/campaign/claim.hpp>
#include <gallai/laboratory/results/selection.hpp>
#include <gallai/laboratory/results/tally.hpp>

/// Making a random case, and shrinking one that failed.
namespace gallai::lab {

/// Fills in the graph, its size and its code.
void describe_graph(Counterexample& found, RawGraph graph, std::optional<Vertex> start);

/// The random case with this number, which derives from the number and the seed alone.
[[nodiscard]] std::any sample_case(const Claim& claim, const Selection& selection,
                                   std::uint64_t number);

/// Shrinks the case within the class and the hypothesis, and gives the number of steps.
std::size_t shrink(FailedCase& failure, const Claim& claim, const Selection& selection,
                   Budget& budget);

/// Shrinks the failure to a local minimum within the class and the hypothesis, and fills in its
/// `counterexample`. The least failure of an exhaustive run needs no shrinking, and gets none.
void explain(Failure& failure, const Claim& claim, const Selection& selection, Budget budget);

}  // namespace gallai::lab
