#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include <gallai/core/random.hpp>
#include <gallai/core/raw_graph.hpp>
#include <gallai/generators/graph_class.hpp>

namespace gallai::generators {

/// A shuffled test graph of the class, with at least 1 and at most `vertices` vertices, and nearly
/// always that many. It is drawn from a mixture of planted structures, uniform graphs and textbook
/// families, at a mean degree of up to 100, so that most have both winning and losing starts. In a
/// bipartite class it declares its sides; in the others, over half of the graphs are bipartite.
///
/// A class that is not basic must have no obstacle. Its graphs are varied, and not uniform. They
/// have about so many vertices, and no more unless the class has none so small.
[[nodiscard]] RawGraph sample_graph(GraphClass graph_class, Vertex vertices, Random& random);

/// Why there are no random graphs of the class with at most so many vertices, or nothing.
[[nodiscard]] std::optional<std::string> sampling_obstacle(GraphClass graph_class, Vertex most);

/// What seeds the random case with this number in the run with this seed. It is the first word that
/// RapidCheck's `Random` gives for the key (seed, number, 0, 0), worked out here because Debian's
/// RapidCheck cannot be linked into a shared library. Checkpoints and shards count on these cases,
/// so it must never change.
[[nodiscard]] std::uint64_t case_seed(std::uint64_t seed, std::uint64_t number);

}  // namespace gallai::generators
