#pragma once

#include <span>
#include <string>
#include <vector>

#include <gallai/core/matching_certificate.hpp>
#include <gallai/problems/fields.hpp>
#include <gallai/proofs/check/require.hpp>
#include <gallai/records/record.hpp>

/// How certificates stand in records, and what each problem's check.cpp needs to tie those to the
/// checkers of proofs/check. In a certificate, a vertex is its place in the vertex order, from 0.
namespace gallai {

void to_json(Json& json, Edge edge);

/// Pairs of names, as a result gives them.
[[nodiscard]] Json named_edges_json(const Instance& instance, std::span<const Edge> edges,
                                    Lists lists);

[[nodiscard]] Json certificate_json(const MatchingCertificate& certificate, Lists lists);
[[nodiscard]] Json certificate_json(const GeographyCertificate& certificate, Lists lists);

/// Why a record proves nothing. All the functions below throw it.
using check::Rejection;
using check::require;

/// `object[name]`, which must be there.
[[nodiscard]] const Json& field(const Json& object, const char* name);

/// The beginning of a value's text, for a message.
[[nodiscard]] std::string excerpt(const Json& json);

template <typename Read>
[[nodiscard]] auto read_list(const Json& json, Read read_item) {
  if (!json.is_array()) throw Rejection("the certificate has " + excerpt(json) + " for a list");
  std::vector<decltype(read_item(json))> items;
  for (const Json& item : json) items.push_back(read_item(item));
  return items;
}

/// Only as records spell them, and of any length.
[[nodiscard]] Rational read_fraction(const Json& json);

/// The lists among these may be packed.
[[nodiscard]] Vertex read_vertex(const Json& json);
[[nodiscard]] std::vector<Vertex> read_vertices(const Json& json);
[[nodiscard]] std::vector<Edge> read_edges(const Json& json);
[[nodiscard]] MatchingCertificate read_matching_certificate(const Json& json);
[[nodiscard]] GeographyCertificate read_geography_certificate(const Json& json);

/// The vertex of this name, and those that a parameter names, if it is there.
[[nodiscard]] Vertex named_vertex(const Instance& instance, const Json& name);
[[nodiscard]] std::vector<Vertex> named_vertices(const Instance& instance, const Json& params,
                                                 const char* name);

/// The record's `input` must describe this instance, with its names, and its edges in any order.
void check_input(const Instance& instance, const Record& record);

/// The record's `result`, apart from its certificate, must be exactly what is `proved`.
void check_result(const Record& record, const Instance* graph, const problems::FieldWriter& proved);

}  // namespace gallai
