#pragma once

#include <cstdint>
#include <optional>

#include <gallai/laboratory/conjecture/syntax.hpp>

namespace gallai::lab {

/// A complement or a line graph may be far larger than its graph. This many edges take 1 GB.
inline constexpr std::uint64_t most_derived_edges = 30'000'000;

/// What the derivation makes of the graph in hand, unless that is too large. `removed` is the edge
/// to go, with its lesser end first, or has the vertex to go at both ends.
[[nodiscard]] std::optional<RawGraph> derived_graph(Derivation derivation, Facts& facts,
                                                    Edge removed);

}  // namespace gallai::lab
