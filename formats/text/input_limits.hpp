#pragma once

#include <cstddef>
#include <cstdint>

/// What a file may hold, beside `max_vertices` and `max_edges`. docs/reference/formats.md lists
/// them all.
namespace gallai::formats {

/// Vertices beyond two an edge. They cost memory that the file's size does not pay for.
inline constexpr std::uint64_t max_isolated_vertices = 100'000'000;

inline constexpr std::size_t max_name_bytes = 65'536;
inline constexpr std::size_t max_nesting = 500;

/// The names and edges that Graphviz is asked to hold. A plain edge statement counts five.
inline constexpr std::uint64_t max_dot_objects = 100'000'000;

/// One line, or the whole text of a format that is not read line by line.
inline constexpr std::size_t max_held_bytes = std::size_t{1} << 31U;

inline constexpr std::uint64_t max_unpacked_bytes = std::uint64_t{1} << 36U;

}  // namespace gallai::formats
