#pragma once

#include <span>
#include <vector>

#include <gallai/core/instance.hpp>
#include <gallai/core/matching_certificate.hpp>
#include <gallai/core/rational.hpp>
#include <gallai/records/packed_list.hpp>

/// How certificates stand in records. A vertex is its place in the vertex order, from 0. The
/// readers take packed lists too, and throw MalformedResult.
namespace gallai {

/// Pairs of names, as a result gives them.
[[nodiscard]] Json named_edges_json(const Instance& instance, std::span<const Edge> edges,
                                    Lists lists = Lists::expanded);

[[nodiscard]] Json edges_json(std::span<const Edge> edges, Lists lists = Lists::expanded);
[[nodiscard]] Json certificate_json(const MatchingCertificate& certificate,
                                    Lists lists = Lists::expanded);
[[nodiscard]] Json certificate_json(const GeographyCertificate& certificate,
                                    Lists lists = Lists::expanded);

/// Only as records spell them, and of any length.
[[nodiscard]] Rational read_fraction(const Json& json);

[[nodiscard]] std::vector<Vertex> read_vertices(const Json& json);
[[nodiscard]] std::vector<Edge> read_edges(const Json& json);
[[nodiscard]] MatchingCertificate read_matching_certificate(const Json& json);
[[nodiscard]] GeographyCertificate read_geography_certificate(const Json& json);

}  // namespace gallai
