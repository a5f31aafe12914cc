#pragma once

#include <optional>
#include <span>

#include <gallai/problems/geography.hpp>

/// An explanation follows from the certificates with no further search, so `check_record` can
/// confirm it.
namespace gallai {

/// For the game on `graph`, in which the `visited` are isolated. `whole` is of that graph. With a
/// `start`, `after_start` is a maximum matching of the graph without it.
[[nodiscard]] GeographyExplanation explain_geography(const Graph& graph,
                                                     const MatchingCertificate& whole,
                                                     std::optional<Vertex> start = {},
                                                     std::span<const Edge> after_start = {},
                                                     std::span<const Vertex> visited = {});

[[nodiscard]] std::string explanation_text(const Instance& instance,
                                           const GeographyExplanation& explanation);

}  // namespace gallai
