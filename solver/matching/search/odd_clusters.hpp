#pragma once

#include <optional>
#include <span>

#include <gallai/solver/matching/support/partial_matching.hpp>

/// For graphs with many small odd clusters, such as triangles, which do not overlap. A
/// cluster can pair off all its vertices but any one, so it acts much like one vertex. Once they
/// are merged the graph may be bipartite, and on long augmenting paths push-relabel is far quicker
/// than blossoms. The double cover is no help here, since it matches each odd cycle by halves.
namespace gallai::solver {

/// The radius r of a large graph's clusters, whose cycles have up to 2r + 1 edges. It gives one
/// only if many `witnesses` lie in clusters, and a sample has two sides once those are merged. The
/// witnesses are distinct vertices on odd cycles.
[[nodiscard]] std::optional<Vertex> odd_cluster_radius(const Graph& graph,
                                                       std::span<const Vertex> witnesses,
                                                       Meter& meter);

/// Merges each cluster of up to that radius into one vertex, matches that graph, and pairs off the
/// rest of each cluster. Takes the result if it is larger, and says so. It need not be maximum, for
/// three of a maximum matching's edges may leave one cluster.
bool match_odd_clusters(const Graph& graph, PartialMatching& matching, Vertex radius, Meter& meter);

}  // namespace gallai::solver
