#pragma once

#include <string_view>

#include <gallai/formats/graph/format.hpp>

namespace gallai::formats {

/// Prepares a graph for a format's writer: finds its two sides, its cells or its numbers. Where
/// the names already spell those, they keep their meaning. Only names, sides, coordinates and the
/// declaration of direction may be lost; for any other loss it throws InputError.
[[nodiscard]] Fit fit_to(const Format& format, const RawGraph& graph);

[[nodiscard]] Fit as_contest(const RawGraph& graph);
[[nodiscard]] Fit as_matrix(const RawGraph& graph);
[[nodiscard]] Fit as_grid(const RawGraph& graph);

/// Whether a format without escapes gives the name back, though reading cleans its lines.
[[nodiscard]] bool survives_cleaning(std::string_view name);

}  // namespace gallai::formats
