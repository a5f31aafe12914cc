#pragma once

#include <optional>
#include <span>

#include <gallai/problems/fields.hpp>
#include <gallai/problems/geography.hpp>

/// What the files of this folder share.
namespace gallai {

/// Undirected vertex geography under normal play.
[[nodiscard]] inline bool is_decided_by_matching(const Instance& instance,
                                                 const GeographyOptions& options) {
  return options.variant == GeographyVariant{} && !instance.raw().directed;
}

/// Throws InputError unless the token can stand on `start` once the `visited` are deleted.
void require_position(const Instance& instance, std::optional<Vertex> start,
                      std::span<const Vertex> visited);

/// An explanation follows from the certificates with no further search, so `check_record` can
/// confirm it. `whole` is of `graph`, in which the `visited` are isolated. With a `start`,
/// `after_start` is a maximum matching of the graph without it.
[[nodiscard]] GeographyExplanation explain_geography(const Graph& graph,
                                                     const MatchingCertificate& whole,
                                                     std::optional<Vertex> start,
                                                     std::span<const Edge> after_start,
                                                     std::span<const Vertex> visited);

[[nodiscard]] std::string explanation_text(const Instance& instance,
                                           const GeographyExplanation& explanation);

void geography_fields(const GeographyOptions& options, const GeographyAnswer& answer,
                      problems::Fields& out);

void check_geography_record(const Instance& instance, const Record& record);

}  // namespace gallai
