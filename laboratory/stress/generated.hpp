#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <gallai/generators/family.hpp>
#include <gallai/laboratory/stress/listing.hpp>

/// The cases that somebody's generator prints, or a family makes.
namespace gallai::lab {

/// The seed for the generator's case with this number. It fits a signed 32-bit integer, and the
/// run with seed 1 counts 1, 2, 3 and on.
[[nodiscard]] std::uint64_t generator_seed(std::uint64_t run_seed, std::uint64_t number);

/// The graph of a case in the contestant's format, with all its edges in their order. Gives nothing
/// if the text is no such graph, or holds more than the graph, such as weights.
[[nodiscard]] std::optional<RawGraph> case_graph(const Contestant& contestant,
                                                 const std::string& text, bool directed);

/// A bit for each promise that a statement may make of its graphs, and that this one keeps: that it
/// is connected, has no cycle, is bipartite, has no loops, and the like.
[[nodiscard]] unsigned promises_kept(const RawGraph& graph);

/// The range of each column of weights that holds only integers, up to the first that does not.
[[nodiscard]] std::vector<Interval> weight_ranges(std::span<const Listing> samples);

/// Settings for ever larger graphs of the family, up to these bounds. There are none if `given`
/// sets its size already.
[[nodiscard]] std::vector<generators::Settings> growing_settings(const std::string& family,
                                                                 const generators::Settings& given,
                                                                 std::uint64_t most_vertices,
                                                                 std::uint64_t most_edges);

}  // namespace gallai::lab
